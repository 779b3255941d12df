## The check command

cli-check = 이동 목록과 저장된 게임 검사
cli-check-files = 검사할 파일이나 폴더(- 기호는 표준 입력)
cli-check-pegs = 프로그램이 A, B, C, D 대신 쓰는 이름(이 순서대로)
cli-check-pattern = 이동을 나타내는 문구. {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"}, {"{"}{"}"}(아무 내용) 사용. 여러 번 지정 가능
cli-check-encoding = gbk 같은 파일 인코딩(기본값: UTF-8 또는 BOM이 나타내는 인코딩)
cli-reading-heading = 읽기
cli-check-explain = 각 파일을 읽은 방법 표시
cli-check-explained = 읽은 방법:
cli-check-csv = 목록마다 한 행씩 표로 출력
cli-check-progress = 검사 중… { $percent }%
cli-check-inferred = 옵션으로 정하지 않은 것은 각 목록에서 추정해요.
cli-check-heading = { $file }: { $verdict } ({ $puzzle })
cli-check-list = { $file }, 목록 { $index } ({ $line }행부터)

## Files that cannot be checked

check-not-text = 텍스트 파일이 아니에요. 이동을 일반 텍스트, CSV 또는 JSON으로 저장하세요.
check-no-moves = 이동을 찾지 못했어요. 이동은 “A -> C” 또는 “Move disk 1 from A to C” 같은 형식이에요. 다른 문구는 --pattern 옵션으로 지정하세요.
check-no-match = --pattern 옵션의 문구와 맞는 행이 없어요.
check-source-code = { $line }행부터 프로그램 소스 코드예요. 프로그램을 실행해서 그 출력을 검사하세요.
check-out-of-memory = 검사할 메모리가 부족해요.
check-too-many-moves = 이동 한도 { $limit }회를 넘었어요.
check-too-many-lists = 목록 한도 { $limit }개를 넘었어요.
check-too-deep = { $line }행의 괄호가 중첩 한도인 { $limit }겹을 넘었어요.
check-cancelled = 검사를 취소했어요.
check-lost-letters = { $line }행은 인코딩이 달라서 글자가 깨졌어요. --encoding gbk처럼 인코딩을 지정하세요.
check-crashed = { $crash } 이동을 찾지 못했어요.
check-crash-line = 이동을 찾지 못했고, { $line }행에 비정상 종료 메시지가 있어요.
check-planner = { $line }행은 원판을 다른 원판 위로 옮기는 플래너의 출력이에요. 기둥 사이의 이동만 읽을 수 있어요.
check-one-peg = { $line }행부터 이동에 관한 내용이 있지만 어느 기둥인지 알 수 없어요. 이동에는 두 기둥이 모두 있거나, 원판과 도착 기둥이 있어야 해요. 이미 있다면 --pattern 옵션으로 문구를 지정하세요.
check-bad-encoding = “{ $label }” 인코딩은 없어요. 예: utf-8, gbk, shift_jis, windows-1252.
pattern-incomplete = 패턴에는 {"{"}to{"}"} 자리와 함께 {"{"}from{"}"} 또는 {"{"}disk{"}"} 자리가 있어야 해요. 예: “Move {"{"}disk{"}"} from {"{"}from{"}"} to {"{"}to{"}"}”
pattern-repeated = { $slot } 자리는 한 번만 쓸 수 있어요. 나머지에는 {"{"}{"}"} 기호를 쓰세요.
pattern-unknown-slot = { $slot } 자리는 {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"}, {"{"}{"}"} 중 어느 것도 아니에요.
pattern-too-long = 패턴은 { $limit }자까지 쓸 수 있어요.
check-unknown-start = { $line }행의 그림은 퍼즐의 시작 배치가 아니에요. --position 옵션으로 시작 배치를 지정하세요.
check-bad-peg-names = owl,cat,fox처럼 서로 다른 이름 { $count }개를 쉼표로 구분해 지정하세요.
check-doubt = 판정할 수 없어요. { $doubt } { $remedy }
remedy-pegs = --pegs 옵션으로 A, B, C(있다면 D까지) 순서대로 이름을 지정하세요.
remedy-disks = 의도한 개수를 --disks 옵션으로 지정하세요.
remedy-goal = 의도한 목표를 --goal 옵션으로 지정하세요.
remedy-start = 의도한 시작 배치를 --position 옵션으로 지정하세요.
remedy-position = 그 배치에서 시작하려면 --position { $start } 옵션을, 탑에서 시작하려면 --disks 옵션을 지정하세요.
remedy-rules = --rules four-pegs 또는 --rules classic 옵션을 지정하세요.
remedy-cut-short = 빠진 이동이 있는지 알 수 있게 --disks 옵션을 지정하세요.
remedy-ignore = 이동 자체는 완전한 풀이예요. 이동만 판정하려면 --pattern 옵션으로 문구를 지정하세요.
remedy-encoding = 파일의 인코딩이 다르니 먼저 --encoding gbk처럼 지정하세요. 그래도 안 되면: { $remedy }
remedy-source-code = 프로그램을 실행해서 그 출력을 검사하세요. 파일에 출력도 들어 있다면 --pattern 옵션으로 이동 문구를 지정하세요.
remedy-damaged = 출력이 잘렸을 수 있어요. 그 행이 온전한 이동이라면 문구마다 --pattern 옵션을 따로 지정하세요.
remedy-pattern = --pattern 옵션으로 이동 문구를 지정하세요.
remedy-patterns = 이동 문구마다 --pattern 옵션을 따로 지정하세요.
remedy-which-pattern = 의도한 쪽을 --pattern 옵션으로 지정하세요.
remedy-anchored-pattern = --pattern 옵션으로 이동 문구를 지정하세요. 앞에 ^ 기호를 붙이면 행 맨 앞에서 시작하는 이동만 읽어요.
rival-wording = { $line }행부터 두 가지로 읽을 수 있어요. “{ $chosen }” 형식으로는 ‘{ $verdict }’, “{ $other }” 형식으로는 ‘{ $rival }’ 판정이에요.
rival-title = { $line }행은 이동일 수도, 제목일 수도 있어요: “{ $other }”. 이 행을 넣으면 ‘{ $verdict }’, 빼면 ‘{ $rival }’ 판정이에요.
rival-disks = { $line }행에 나온 원판 개수로는 ‘{ $verdict }’ 판정이지만, { $other }개로는 ‘{ $rival }’ 판정이에요.
rival-start = { $line }행의 목록에는 원판의 시작 위치가 없어요. 탑에서 시작하면 ‘{ $verdict }’, { $other } 배치에서 시작하면 ‘{ $rival }’ 판정이에요.
rival-goal = 목표가 탑이면 ‘{ $verdict }’ 판정이지만, { $line }행의 그림처럼 { $other } 배치이면 ‘{ $rival }’ 판정이에요.
rival-four-pegs = { $line }행에서 네 번째 기둥을 써요. 기둥이 3개면 ‘{ $verdict }’, 4개면 ‘{ $rival }’ 판정이에요.

## Verdicts and faults

verdict-optimal = 최적: { $moves }회 만에 해결
verdict-solved = { $moves }회 만에 해결, { $extra }회 초과
verdict-unfinished = { $moves }회 이동 후 미완성
verdict-to-go = { $verdict }, { $remaining }회 남음
verdict-illegal = { $number }번째 이동에서 규칙 위반
verdict-word = { $verdict ->
    [optimal] 최적
    [solved] 초과 이동으로 해결
    [unfinished] 미완성
   *[illegal] 규칙 위반
}

check-move = { $number }번째 이동
check-move-on-line = { $number }번째 이동({ $line }행)
check-illegal = { $place }에서 규칙을 어겼어요. { $reason }.
check-wasted = { $place }에서 처음 낭비가 생겼어요. { $disk }번 원판을 { $from } 기둥에서 { $to } 기둥으로 옮겨서 { $cost }회가 더 들어요.
check-better = { $waste } { $disk }번 원판을 { $from } 기둥에서 { $to } 기둥으로 옮기는 것이 최선이었어요.
check-past-goal = { $waste } 퍼즐은 이미 풀려 있었어요.
check-needs-optimal = 최소 횟수로 풀어야 하는 과제라서 초과 이동이 있으면 실패예요.
fault-wrong-disk = { $named }번 원판이라고 했지만 { $peg } 기둥의 맨 위는 { $top }번 원판이에요
fault-no-such-disk = 이 퍼즐에 없는 원판을 가리켜요. { $peg } 기둥의 맨 위는 { $top }번 원판이에요
fault-unknown-peg = 이 퍼즐에 없는 기둥을 가리켜요

## What was assumed

assumed-disks-declared = { $line }행에 적힌 대로 원판을 { $disks }개로 가정했어요.
assumed-disks-named = 목록에 나온 가장 큰 원판을 보고 원판을 { $disks }개로 가정했어요.
assumed-disks-taken = 시작 기둥에서 빼낸 개수에 맞춰 원판을 { $disks }개로 가정했어요.
assumed-start = 탑이 { $peg } 기둥에서 시작한다고 가정했어요.
assumed-start-pictured = { $line }행의 그림을 시작 배치로 가정했어요.
assumed-disks-of-bug = 원판을 { $disks }개로 가정했어요. 이때 그 버그가 바로 이 목록을 출력해요.
assumed-disks-by-width = 원판의 숫자를 너비로 읽었어요. 이 보고서에서는 1번부터 번호를 매겨요.
assumed-goal = 낭비한 이동이 가장 적어지는 { $peg } 기둥을 목표로 가정했어요.
assumed-goal-by-largest = { $peg } 기둥을 목표로 가정했어요. 가장 큰 원판이 간 곳이고, 그런 곳이 없으면 마지막 기둥이에요.
assumed-roles = 기둥 이름으로 시작과 목표를 정했어요.
assumed-peg-names = 기둥 이름을 이렇게 읽었어요: { $names }.
assumed-peg-name = “{ $name }” = { $peg }
assumed-disks-from-zero = 원판 번호가 0부터 시작한다고 읽었어요. 이 보고서에서는 1번부터 매겨요.
assumed-disks-from-largest = 원판 번호가 가장 큰 원판부터 시작한다고 읽었어요. 이 보고서에서는 가장 작은 원판부터 매겨요.
assumed-pictures = 원판이 쌓인 그림에서 이동을 읽었어요.
series = { $list }, { $item }

## Warnings

warning-skipped = { NUMBER($count) ->
    [1] 이동이 없는 { $lines }행을 건너뛰었어요.
   *[other] 이동이 없는 행 { $count }개를 건너뛰었어요: { $lines }
}
warning-unread = { $line }행에 이동처럼 보이지만 이동으로 읽지 않은 내용이 있어요: “{ $quote }”
warning-missing-move = { $line }행은 이동으로 읽지 않았어요: “{ $quote }”. 이런 행도 이동이라면 완벽한 목록일 수 있어요.
warning-unfamiliar = { $line }행이 이동이라는 근거는 형태뿐이에요: “{ $quote }”
warning-source-code = { $line }행처럼 프로그램 소스 코드가 들어 있어요: “{ $quote }”
warning-null = { $line }행에는 “{ $quote }”만 있어요. 보통 반환값이 없는 함수의 결과를 출력하면 이렇게 돼요.
warning-legal-from = { $start } 배치에서 시작하면 모든 이동이 규칙에 맞아요. 그런 의도라면 --position 옵션으로 지정하세요.
warning-other-puzzle = 다른 퍼즐({ $puzzle })을 저장한 게임이라서 이동이 하나도 인정되지 않아요.
warning-move-or-title = { $line }행은 이동일 수도, 제목일 수도 있어요: “{ $quote }”
warning-crash = { $line }행에 비정상 종료나 오류 메시지가 있어요: “{ $quote }”
warning-own-names = { $line }행처럼 기둥 이름만으로는 A, B, C 중 어느 것인지 알 수 없어요: “{ $quote }”
warning-total = { $line }행에는 총 { $stated }회라고 되어 있지만 목록의 이동은 { $listed }회예요.
warning-size = { $line }행에는 원판이 { $stated }개라고 되어 있지만 { $disks }개로 검사했어요.
warning-step = { $line }행의 순번이 앞 번호와 이어지지 않아요.
warning-equal-goal = { $peg } 기둥을 목표로 보아도 똑같이 잘 맞아요.
warning-other-goal = { $line }행에는 탑이 { $stated } 기둥으로 간다고 되어 있지만 다른 목표로 검사했어요.
warning-other-start = { $line }행에는 탑이 { $stated } 기둥에서 시작한다고 되어 있지만 다른 시작 배치로 검사했어요.
warning-fourth-peg = 목록에서 네 번째 기둥을 써요. 그런 의도라면 ‘기둥 4개’ 규칙(four-pegs)으로 검사하세요.

## Diagnoses

slip-title = { $slip ->
    [first-call] 첫 번째 재귀 호출
    [second-call] 두 번째 재귀 호출
    [third-call] 세 번째 재귀 호출
    [classic-solution] 기본 규칙의 풀이
    [split] 보관하는 원판 개수
    [parked-peg] 보관 기둥을 보조로 사용
    [ignores-input] 입력 무시
    [printed-pegs] 출력한 기둥
    [base-case] 종료 조건
    [missing-call] 호출 누락
    [order] 코드 순서
    [wrong-peg] 잘못된 기둥
    [wrong-size] 잘못된 원판 개수
    [counter] 이동 카운터
   *[disk-numbers] 원판 번호
}
slip-either = 이와 똑같은 이동을 출력하는 버그가 여러 가지이니 하나씩 찾아보세요.
slip-call = { $call ->
    [first-call] 첫
    [second-call] 두
   *[third-call] 세
} 번째 재귀 호출이 작은 원판들을 { $from } 기둥에서 { $to } 기둥으로 옮겨요. { $source } 기둥에서 { $target } 기둥으로 옮겨야 해요.
slip-missing = { $call ->
    [first-call] 첫
    [second-call] 두
   *[third-call] 세
} 번째 재귀 호출이 빠졌어요. 이 호출은 작은 원판들을 { $source } 기둥에서 { $target } 기둥으로 옮겨야 해요.
slip-four-peg-call = { $call ->
    [first-call] 첫
    [second-call] 두
   *[third-call] 세
} 번째 호출이 원판들을 { $from } 기둥에서 { $to } 기둥으로 옮겨요. { $source } 기둥에서 { $target } 기둥으로 옮겨야 해요.
slip-printed = { $place ->
    [base] 종료 조건에서
    [rest] 재귀 호출 사이의 줄에서
   *[all] 프로그램이
} { $fault ->
    [backwards] 이동을 거꾸로 출력해요
   *[spare] 보조 기둥을 출력해요
}. 출발 기둥, 도착 기둥 순으로 출력해야 해요.
slip-silent-base = 종료 조건에서 원판이 1개일 때 이동을 출력하지 않고 반환해서, 가장 작은 원판이 전혀 움직이지 않아요.
slip-base-twice = 종료 조건에서 이동을 출력한 뒤 반환하지 않아서, 가장 작은 원판의 이동이 두 번씩 출력돼요.
slip-too-deep = 재귀가 한 단계 더 깊이 들어가서, 남은 원판이 없을 때도 이동을 출력해요.
slip-no-return = 종료 조건에서 이동을 출력한 뒤 반환하지 않아서, 스택 오버플로가 날 때까지 재귀가 계속돼요.
slip-prints-before = 이동을 두 재귀 호출보다 먼저 출력해요. 두 호출 사이에서 출력해야 해요.
slip-prints-after = 이동을 두 재귀 호출이 끝난 뒤에 출력해요. 두 호출 사이에서 출력해야 해요.
slip-wrong-peg = 풀이는 완벽하지만 { $source } 기둥에서 { $target } 기둥으로 가지 않고 { $from } 기둥에서 { $to } 기둥으로 가요. 함수를 처음 호출하는 곳에서 기둥 순서를 확인하세요.
slip-wrong-size = 풀이는 완벽하지만 요구한 것보다 원판이 { $difference }개 { $way ->
    [fewer] 적어요
   *[more] 많아요
}. 전달하는 수와 재귀가 멈추는 곳을 확인하세요.
slip-disk-numbers = 기둥은 맞지만 원판 번호가 틀렸어요. 이동마다 n을 출력해야 해요.
slip-classic-solution = 프로그램이 기본 규칙의 풀이를 출력하지만, 인접 규칙에서는 원판이 A와 C 사이를 바로 오갈 수 없어요.
slip-no-offset = 기둥은 맞지만 기둥 3개로 옮길 때 원판 번호를 1부터 매겨요. 가장 작은 원판 k개는 보관 중이니 번호에 k를 더해야 해요.
slip-split = 보관하는 원판 개수가 틀렸어요. 원판 { $disks }개 중 k = { $parked }개를 보관하는데, 그러면 적어도 { $moves }회가 필요해요. 최선은 k = { $best }개로, { $fewest }회면 돼요.
slip-or = { $one } 또는 { $other }
slip-fourth-peg-unused = 기둥 4개 중 3개만 써서 더 오래 걸려요.
slip-parks-on-three-pegs = 보관할 탑을 기둥 3개만으로 옮겨요. 보관할 때와 다시 가져올 때는 4개를 모두 쓸 수 있어요.
slip-parked-peg = 기둥 3개를 쓰는 호출이 보관 기둥을 보조로 쓰는데, 거기에는 작은 원판들이 기다리고 있어요. 다른 보조 기둥을 써야 해요.
slip-counter = 이동은 맞지만 출력한 횟수가 틀렸어요. 모든 호출이 카운터 하나를 함께 쓰게 하고, 종료 조건을 포함해 이동할 때마다 1을 더하세요.
slip-ignores-input = 프로그램이 입력을 무시해요. 원판이 몇 개든 같은 이동을 출력해요.
slip-role-source = 출발
slip-role-target = 도착
slip-role-spare = 보조
slip-role-middle = 가운데
slip-role-parking = 보관
slip-role-free = 다른 보조
slip-calls = 함수가 hanoi(n, source, target, spare) 형태라면 { $call ->
    [first-call] 첫 번째 호출은
    [second-call] 두 번째 호출은
   *[only] 호출은
} “{ $one }”, hanoi(n, source, spare, target) 형태라면 “{ $other }”처럼 써요.
slip-right-line = 코드의 그 줄은 “{ $right }”처럼 써야 해요.
slip-steps-classic = 원판 n개를 옮기는 호출은 세 단계예요. n − 1개를 출발 기둥에서 보조 기둥으로, n번 원판을 도착 기둥으로, 다시 n − 1개를 보조 기둥에서 도착 기둥으로 옮겨요.
slip-steps-adjacent = 원판 n개를 옮기는 호출은 다섯 단계예요. n − 1개를 출발 기둥에서 도착 기둥으로, n번 원판을 가운데 기둥으로, n − 1개를 도로 출발 기둥으로, n번 원판을 도착 기둥으로, n − 1개를 다시 도착 기둥으로 옮겨요.
slip-steps-four-pegs = 원판 n개를 옮기는 호출은 세 단계예요. 기둥 4개를 모두 써서 가장 작은 k개를 보조 기둥 하나(보관 기둥)에 보관해요. 나머지는 다른 보조 기둥을 거쳐 기둥 3개 방식으로 도착 기둥에 옮겨요. 그다음 4개를 모두 써서 k개를 보관 기둥에서 도착 기둥으로 가져와요.
slip-first-difference = 출력이 처음 틀린 곳은 { $line }행이에요. 여기서는 { $disk }번 원판을 { $from } 기둥에서 { $to } 기둥으로 옮겨야 해요.

## A class

tally = 파일 { $files }개: 최적 { $optimal }, 초과 이동으로 해결 { $solved }, 미완성 { $unfinished }, 규칙 위반 { $illegal }, 읽기 불가 { $unreadable }.
tally-counters = { $tally } 해결한 목록 중 { $lists }개는 이동 횟수를 잘못 세어 실패예요.
tally-several = { $tally } 한 파일에 목록이 여러 개면 각각 세었어요.
tally-puzzle = { $count } × ({ $puzzle })
tally-different = 서로 다른 퍼즐로 판정했어요: { $puzzles }. 모두 같은 퍼즐로 채점하려면 원판 개수와 목표를 지정하세요.
tally-flags = --disks 옵션과 --goal 옵션을 쓰면 돼요.

## How a file was read

explain-table = 표 형식이에요. { $line }행의 머리글이 각 열의 이름이에요.
explain-json = JSON 형식이라 레코드를 하나씩 읽었어요.
explain-pictures = 원판이 쌓인 그림이 다음 그림으로 바뀔 때의 차이가 이동 하나예요.
explain-template = “{ $pattern }” 형식으로 { $line }행부터 이동 { $moves }회를 읽었어요.
explain-pattern = “{ $pattern }” 패턴으로 이동 { $moves }회를 읽었어요.
explain-role = { $role ->
    [step] 순번
    [disk] 원판
    [from] 출발 기둥
   *[to] 도착 기둥
}
explain-slot-label = { $slot }(첫 값 “{ $example }”): 단어나 화살표로 보아 { $role } 자리예요.
explain-slot-order = { $slot }(첫 값 “{ $example }”): 보통 출발 기둥이 먼저 나오므로 { $role } 자리로 보았어요.
explain-slot-behaviour = { $slot }(첫 값 “{ $example }”): 위치와 값을 근거로 { $role } 자리로 보았어요.
explain-slot-other = { $slot }(첫 값 “{ $example }”): 무시했어요.
explain-loose = 이동 { $moves }회는 별도의 문구로 적혀 있어요.
explain-own-names = 이 이름들에는 순서가 없어서 첫 이동이 A에서 출발한다고 보았어요.
explain-skipped = { NUMBER($count) ->
    [1] { $lines }행에서 건너뜀: { $reason }.
   *[other] { $count }개 행({ $lines })에서 건너뜀: { $reason }.
}
explain-nothing-skipped = 건너뛴 내용이 없어요.
skip-damaged = 잘리거나 손상된 이동
skip-similar = 이동과 매우 비슷한 텍스트
skip-move-or-title = 이동이 들어 있을 수도 있는 입력 안내나 제목
skip-lookalike = 기둥이나 이동 관련 단어는 있지만 온전한 이동은 없는 텍스트
skip-crash = 비정상 종료나 오류
skip-null = 빈 값
skip-commentary = 이동에 딸려 있지만 새 이동은 없는 텍스트
skip-statement = 개수, 합계 또는 목표
skip-picture = 원판이 쌓인 그림
skip-code = 소스 코드나 오류 추적 정보
skip-text = 기타 텍스트
explain-runner-up = 2순위는 “{ $pattern }” 형식이었지만 크게 뒤처졌어요.
explain-runner-up-tried = 2순위는 “{ $pattern }” 형식이고, 그렇게 읽으면 ‘{ $verdict }’ 판정이에요.
explain-no-runner-up = 2순위 후보는 없었어요.

## Feedback for the student

report-copy = 보고서 복사
report-copied = 보고서를 복사했어요
reports-save = 보고서 모두 저장
feedback-title = { $name } 피드백
feedback-evidence = 확인한 내용
feedback-advice = 이렇게 해 보세요
feedback-optimal = 올바른 풀이이고, 이보다 짧은 풀이는 없어요({ $puzzle }).
feedback-solved = 퍼즐은 풀었지만 { $moves }회를 옮겼어요. { $best }회면 풀 수 있어요.
feedback-unfinished = 이동은 규칙에 맞지만 퍼즐을 다 풀지 못하고 끝나요.
feedback-stray-tower = 이동은 규칙에 맞지만 탑을 { $peg } 기둥으로 옮겼어요. 목표는 { $goal } 기둥이에요.
feedback-illegal = { $number }번째 이동이 규칙에 어긋나요. { $reason }.
feedback-past-goal = { $number }번째 이동으로 퍼즐이 풀렸는데 이동이 더 이어져요.
feedback-no-moves = 이동이 없어서 퍼즐이 풀리지 않았어요.
feedback-which-list = 파일에 이동 목록이 { $count }개 있고 그중 { $passing }개가 통과했어요. 다음은 { $line }행에서 시작하는 목록에 관한 내용이에요.
feedback-verdict = 퍼즐: { $puzzle }. { $verdict }.
feedback-before = 규칙을 어기기 직전의 배치(아래부터):
feedback-at-end = 마지막 배치(아래부터):
feedback-trace = 크기가 다른 동전으로 이동을 따라 해 보며 처음 틀린 곳을 찾아보세요.
feedback-trace-on = 다음에 와야 할 이동이 무엇이고 왜 빠졌는지 생각해 보세요.
feedback-trace-to-line = 크기가 다른 동전으로 { $line }행까지 이동을 따라 해 보고, 그 행이 어디서 출력되는지 찾아보세요.
feedback-solution = 최단 풀이의 한 예: { $moves }.
feedback-unjudged = 출력을 판정할 수 없어서 정답으로도 오답으로도 처리하지 않았어요.
feedback-unread = 출력에서 이동 목록을 읽지 못했어요.
feedback-print-plainly = 표준 출력에는 “Move disk 1 from A to C”처럼 이동만 한 줄에 하나씩 출력하세요.
feedback-name-pegs = 기둥 이름은 A, B, C로 하고, 네 번째 기둥은 D로 하세요. 탑은 A에서 시작해요.
feedback-print-one = 요구한 원판 개수에 맞는 풀이 하나만 출력하세요.
feedback-mend-crash = 프로그램을 같은 방법으로 실행해 보고 그 오류부터 고치세요.
