tab-code = 코드
learn-widen = 패널 넓히기
learn-narrow = 패널 좁히기
topic-tree = 호출 트리
topic-counting = 횟수
topic-tip = 꼬마 루프
topic-gray = 그레이 루프

## Stepping through a program

code-into = 들어가기
code-over = 넘어가기
code-out = 호출 끝내기
code-back = 뒤로 가기
code-running = 다음에 실행: { $code }
code-calls-above = 위에 호출 { $calls }개
code-calls-folded = … 호출 { $calls }개 더
code-style = 스타일
code-language = 언어
code-order = 매개변수 순서
code-base = 종료 조건
code-step-slip = 버그 따라가 보기
code-slip-list = 이 버그가 있는 프로그램은 다음 이동을 출력해요:
code-faulty = 버그: { $code }
code-missing = 여기에 한 줄이 빠졌어요
code-past-slip = 버그가 있는 프로그램은 { $number }번째 이동에서 틀리고 거기서 멈춰요.
code-no-goal = 이 프로그램은 기본 규칙에서 목표가 탑일 때만 쓸 수 있어요.
code-not-a-tower = 루프는 기본 규칙에서 시작과 목표가 모두 탑일 때만 쓸 수 있어요.
code-start-tower = 온전한 탑으로 시작
code-left = 이 게임의 { $number }번째 이동이 프로그램과 달라요.
code-go-back = 그 직전으로 돌아가기
copy = 복사
listing-copied = 프로그램을 복사했어요
next-set-up = 다음: 모든 원판을 첫 기둥에 놓아요.
next-call = 다음: { $call } 호출을 시작해요.
next-nothing = n이 0이라서 옮길 것이 없어요.
next-one-move = n이 1이라서 한 번만 옮기면 돼요.
next-base-case = n = { $disks }, 종료 조건에 해당해요.
next-split = n = { $disks }, 일을 나누어야 해요.
next-look = 다음: { $disk }번 원판이 어디 있는지 봐요.
next-in-place = { $disk }번 원판은 이미 { $peg } 기둥에 있어요.
next-out-of-place = { $disk }번 원판은 아직 { $peg } 기둥에 없어요.
next-spare = 다음: 남은 기둥을 보조로 삼아요.
next-smaller = 작은 원판들을 다시 위에 올려야 해요.
next-no-smaller = 다시 올릴 작은 원판이 없어요.
next-wrong = 바로 여기서 잘못돼요.
next-return = 다음: { $call } 호출로 돌아가요.
next-last-return = 다음: 첫 호출이 끝나고 반환해요.
next-move = 다음: { $disk }번 원판을 { $from } 기둥에서 { $to } 기둥으로 옮겨요.
next-find = 다음: 다른 기둥에 있는 가장 작은 원판을 찾아요.
next-test = 다음: 그런 원판이 없으면 멈춰요.
next-count = 다음: 이어서 세어요. 지금까지 k회 옮겼어요.
next-flip = 다음: 뒤집히는 비트를 찾아요.
next-disk = 다음: 그 비트의 자리로 원판을 정해요.
next-end = { $moves }회 옮기고 프로그램이 끝났어요.
role-label-source = 출발
role-label-spare = 보조
role-label-target = 도착
role-of-peg = { $peg } 기둥은 { $role } 기둥
call-carry = { NUMBER($disks) ->
    [1] 할 일: 1번 원판을 { $from } 기둥에서 { $to } 기둥으로 옮기기.
   *[other] 할 일: 1~{ $disks }번 원판을 { $from } 기둥에서 { $to } 기둥으로 옮기기.
}
call-gather = { NUMBER($disks) ->
    [1] 할 일: 1번 원판을 { $to } 기둥에 두기.
   *[other] 할 일: 1~{ $disks }번 원판을 { $to } 기둥에 모으기.
}
call-nothing = 할 일: 없음. 맡은 원판이 없어요.
call-carried = 1~{ $disks }번 원판이 { $from } 기둥에서 { $to } 기둥으로 갔어요
call-gathered = 1~{ $disks }번 원판이 { $to } 기둥에 모였어요
call-took = { $call } 호출이 이동 { $moves }회로 해냈어요.
call-wrong = 이 줄은 { $disk }번 원판을 { $from } 기둥에서 { $to } 기둥으로 옮겨요
call-right = 올바른 프로그램은 지금 { $disk }번 원판을 { $from } 기둥에서 { $to } 기둥으로 옮겨요.
tree-finished = 완료
tree-running = 실행 중
tree-waiting = 대기 중
tree-future = 예정

## Why 2ⁿ − 1

count-reveal = 한 줄 보기
count-question = 원판 { $disks }개는 몇 번 옮겨야 할까요?
count-hide = 한 줄 숨기기
count-all = 64개까지
count-none = 모두 숨기기
count-moves = 이동
count-row = 원판: { $disks }개. 이동 횟수: { $moves }
count-formula = 언제나 2의 거듭제곱보다 1 작아요.
    n = { $disks }일 때: 2ⁿ − 1 = { $power } − 1 = { $moves }.
count-doubling = 두 배 하고 1 더하기
count-aside = 나머지를 옆에
count-largest = 가장 큰 원판
count-on-top = 나머지를 위에
count-frequencies = 원판별 이동 횟수
count-times = { $disk }번 원판: { $times }회

## Pictures

page-picture = 슬라이드용 그림
picture-what = 그릴 내용
picture-board = 게임판
picture-detail = 지금 모습 그대로, { $size } 픽셀, 현재 테마.
picture-no-tree = 호출 트리는 기본 규칙에서 목표가 탑이고, 지금까지 낭비한 이동이 없을 때만 볼 수 있어요.
picture-copied = 그림을 복사했어요
