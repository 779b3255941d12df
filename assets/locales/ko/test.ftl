## The test command

cli-test = 프로그램을 여러 크기로 실행하고 출력을 판정
cli-test-no-sandbox = 셸도 샌드박스도 쓰지 않으며, 프로그램이 내 파일을 읽거나 삭제할 수 있어요. 다른 사람의 프로그램은 컨테이너에서 테스트하세요.
cli-test-command = 프로그램과 인수. {"{"}n{"}"} 자리는 원판 개수이며, 표준 입력에도 한 줄로 전달
cli-test-each = 이 파일들을 명령의 {"{"}file{"}"} 자리에 하나씩 넣어 테스트
cli-test-goal = A에서 출발한 탑이 갈 기둥(기본값: 마지막 기둥)
cli-test-sizes = 원판 개수(예: 5, 1-10 또는 1,3,8-10)
cli-test-timeout = 실행당 제한 시간
cli-test-csv = 프로그램마다 한 행씩 표로 출력
test-bad-goal = 기둥 문자 하나를 지정하세요. 탑이 A에서 시작하므로 A는 목표가 될 수 없어요.
test-bad-sizes = “{ $sizes }” 값은 1~64 범위의 크기 목록이 아니에요. 예: 5, 1-10 또는 1,3,8-10.
test-too-large = 원판 { $disks }개는 이동 한도 { $limit }회를 넘어요.
test-bad-timeout = “{ $seconds }” 값은 0보다 큰 초 단위 숫자가 아니에요. 예: 10 또는 0.5.
test-file-without-each = 명령에 {"{"}file{"}"} 자리가 있으니 --each 옵션으로 파일을 지정하세요.
test-each-without-file = --each 옵션을 쓰려면 명령에 {"{"}file{"}"} 자리가 있어야 해요. 예: -- python3 {"{"}file{"}"} {"{"}n{"}"}
test-cannot-start = “{ $command }” 명령을 시작할 수 없어요: { $cause }. 셸을 쓰지 않으니 인수는 하나씩 따로 쓰고, 이 폴더의 프로그램은 ./NAME 형태로 지정하세요.
test-fourth-peg = 네 번째 기둥을 써요. 그런 의도라면 --rules four-pegs 옵션을 지정하세요.
test-progress = 테스트 중… 실행 { $ended }/{ $count }
test-interrupted = 테스트가 중단되어 실행 중이던 프로그램을 멈췄어요.

## Results

run-line = { $result ->
    [pass] 통과
    [fail] 실패
   *[unknown] {"?   "}
}  n = { $disks }  { $outcome }
run-no-moves = 이동 없음
run-miscounted = { $verdict }, 단 횟수를 잘못 셈
run-unreadable = 판정 불가
run-failed = 비정상 종료, 종료 코드 { $status }
run-signalled = 비정상 종료, 시그널 { $signal }
run-timeout = { $seconds }초 후에도 실행 중이어서 중단
run-endless = { $size } 넘게 출력해서 중단
run-not-started = 시작 불가
test-passes = 모든 크기에서 통과해요.
test-fails = 원판 { $disks }개에서 실패해요(크기 { $count }가지 중 { $passed }가지 통과).
test-unjudged = 크기 { $count }가지 중 { $unread }가지에서 판정할 수 없어요.
test-tally = 프로그램 { $count }개: 통과 { $passed }, 실패 { $failed }, 판정 불가 { $unreadable }.

## Feedback for the student

test-perfect = 테스트한 모든 크기({ $sizes })에서 프로그램이 최소 횟수로 올바르게 풀어요.
test-smallest-failing = 다음은 실패한 크기 중 가장 작은 n = { $disks }에 관한 내용이에요.
test-smallest-longer = 다음은 초과 이동이 있는 크기 중 가장 작은 n = { $disks }에 관한 내용이에요.
test-unread-size = 다음은 n = { $disks }에 관한 내용이에요.
test-sizes-passed = 프로그램이 n = { $sizes }에서 통과해요.
test-sizes-failed = 프로그램이 n = { $sizes }에서 실패해요.
test-how-run = “{ $command }” 명령으로 실행했고, 입력으로는 “{ $disks }” 한 줄만 주었어요.
test-several-lists = 프로그램이 이동 목록을 { $count }개 출력하는데, 목록마다 퍼즐을 풀어야 해요. 다음은 { $line }행에서 시작하는 목록에 관한 내용이에요.
test-solved-first = 그 전까지 출력한 이동으로는 퍼즐이 풀려요.
test-opening = 출력의 첫 부분:
test-standard-error = 표준 오류의 끝부분:
test-prints-nothing = 프로그램이 표준 출력에 아무것도 출력하지 않아요.
test-prints-nothing-advice = 함수가 호출되는지, 각 이동을 반환하는 대신 출력하는지 확인하세요.
test-ignores-input-advice = 원판 개수는 인수나 그 입력 줄에서 받으세요. 프로그램에 직접 적어 두지 마세요.
test-not-started = 프로그램을 시작하지 못했어요: { $cause }.
test-not-started-advice = 파일을 그대로 실행할 수 있는지 확인하세요.
test-timeout = 프로그램이 제한 시간 안에 끝나지 않았어요.
test-timeout-advice = 무한 루프가 있는지 찾아보고, 잠시 멈추는 부분은 모두 빼세요. 입력은 한 줄뿐이고, 기다릴 창이나 키 입력은 없어요.
test-endless = 프로그램이 최단 풀이에 필요한 것보다 훨씬 많이 출력해서 중단했어요.
test-endless-advice = 끝나지 않는 루프나 재귀가 있는지 찾아보세요. 입력은 한 줄뿐이에요.
test-wants-input = 프로그램이 입력을 더 기다리지만, 주어지는 것은 원판 개수뿐이에요.
test-wants-input-advice = 원판 개수만 한 번 읽고 다른 것은 묻지 마세요. 메뉴나 마지막의 “Enter 키를 누르세요” 같은 부분은 빼세요.
test-overflow = 재귀가 너무 깊어져 스택 오버플로가 나요.
test-segmentation-fault = 프로그램이 세그멘테이션 오류로 비정상 종료돼요. 잘못된 포인터나 인덱스, 또는 끝나지 않는 재귀 때문이에요.
test-segmentation-fault-advice = scanf의 & 같은 포인터와 인덱스를 하나씩 살펴보고, 종료 조건에 도달해 반환하는지 확인하세요.
test-overflow-advice = 모든 재귀 호출이 더 작은 n을 전달하는지, 종료 조건에 도달해 반환하는지 확인하세요.
test-crashed-with = 프로그램이 오류로 멈춰요: “{ $error }”
test-crashed = 프로그램이 정상적으로 끝나지 않아요.
test-crashed-advice = 같은 방법으로 직접 실행해 보세요. 종료 코드 0으로 끝나야 해요. C에서는 main이 0을 반환하는 int 함수여야 해요.
