tab-why = 이유
tab-map = 지도
tab-moves = 이동
tab-review = 분석
learn-no-table = 기둥 4개에 원판이 { $disks }개보다 많으면 이 탭을 쓸 수 없어요. 탑을 나누는 방법은 ‘이유’ 탭에서 볼 수 있어요.
learn-covered = 여기에는 정답이 나와요. 보고 나서 계속하면 별은 1개만 받을 수 있어요.
learn-reveal = 정답 보기
learn-seen = ‘배우기’에서 정답을 봐서, 계속하면 별은 최대 1개예요. 3개를 받으려면 ‘배우기’를 닫고 ‘다시 시작’을 누르세요.

## Why: the plan

why-plan = 계획
plan-now = 다음 이동: { $disk }번 원판 { $from } → { $to }
plan-stages = 전체 계획
chain-link = { $disk }번은 { $to }까지 가야 해요
chain-link-via = { $disk }번은 { $via } 기둥을 거쳐 { $to }까지 가야 해요
chain-link-chosen = { $disk }번은 { $to } 기둥으로 가요
chain-so = { $chain }. 그래서 { $link }
hint-chain = { $reason } 그래서 { $chain }.

## Why: tip rotation

why-tip = 꼬마 돌리기
tip-detail = 가장 작은 원판을 꼬마라고 불러요. 기둥이 둥글게 서 있다고 생각해 보세요. 꼬마는 두 번에 한 번씩 원을 따라 한 칸 가요.
turn-left = 시계 반대
turn-right = 시계
tip-ring = 꼬마는 { $peg } 기둥에 있어요
tip-turn = 지금: 꼬마 차례
tip-turn-detail = { $from } 기둥에서 { $to } 기둥으로 가요.
forced-turn = 지금: 꼬마는 쉬어요
forced-turn-detail = 꼬마를 건드리지 않는 이동은 하나뿐이에요. { $disk }번 원판이 { $from } 기둥에서 { $to } 기둥으로 갈 수밖에 없어요.
tip-turns = 꼬마는 { $direction } 방향으로 돌아요: { $route }.
tip-because-alone = 왜일까요? 계획에서 꼬마가 { $from } 기둥에서 { $to } 기둥으로, 즉 { $side } 방향으로 가기 때문이에요.
tip-because-odd = 왜일까요? 계획에서 { $disks }번 원판은 { $from } 기둥에서 { $to } 기둥으로, 즉 { $side } 방향으로 가요. { $disks }번처럼 번호가 홀수인 원판은 꼬마와 같은 방향으로 가요.
tip-because-even = 왜일까요? 계획에서 { $disks }번 원판은 { $from } 기둥에서 { $to } 기둥으로, 즉 { $side } 방향으로 가요. { $disks }번처럼 번호가 짝수인 원판은 꼬마와 반대 방향으로 가요.
tip-plan = { NUMBER($changes) ->
    [0] 여기서부터 꼬마는 한 방향으로만 돌아요
    [1] 꼬마가 방향을 한 번 바꿔야 해요
    [2] 꼬마가 방향을 두 번 바꿔야 해요
   *[other] 꼬마가 방향을 { $changes }번 바꿔야 해요
}
tip-plan-detail = 계획은 가장 큰 원판부터 세우지만, 옮길 때는 계획에 나온 가장 작은 원판부터 옮겨요. 하나를 옮길 때마다 그 위에 더 작은 원판들을 쌓아요.
tip-stretch = { $first }번째 이동부터 { $direction } 방향: { $legs }
tip-leg = { $disk }번 원판 { $from }→{ $to }
tip-more-changes = 그 뒤로 방향이 { $more }번 더 바뀌어요.
tip-done = 탑이 목표에 도착했으니 꼬마도 쉴 수 있어요.

## Why: Gray code

why-gray = 그레이 코드
gray-disk = 원판
gray-now = 지금
gray-next = 다음
gray-counts = 지금 센 수는 { $now }, 다음 수는 { $next }.
gray-tip = 이번에는 1번 원판의 비트가 뒤집혀서 꼬마가 움직여요. 이 비트는 두 번에 한 번씩 뒤집혀요.
gray-forced = 이번에는 가장 오른쪽에 있는 1을 찾아 그 왼쪽 비트를 뒤집어요. { $disk }번 원판이 움직일 수밖에 없어요.
gray-detail = 원판마다 0 또는 1인 비트가 하나씩 있어요. 그레이 코드는 비트를 한 번에 하나씩 뒤집으며 수(괄호 안의 숫자)를 세어요. 비트가 뒤집힌 원판이 움직여요.
gray-done = 끝까지 다 세어서 더 뒤집을 비트가 없어요.

## Why: recursion

why-recursion = 재귀
role-from = 출발
role-to = 도착
role-spare = 보조
recursion-carry = 원판 { $disks }개 옮기기
recursion-gather = 원판 { $disks }개 모으기
recursion-call = { $title }: 출발 { $from }, 도착 { $to }, 보조 { $spare }
recursion-more = 호출 { $calls }개 더 보기
recursion-fewer = 호출 접기
recursion-now = 줄마다 이런 일이 하나씩 있는데, 이것을 호출이라고 해요. 각 호출은 바로 아래 호출을 기다려요. 마지막 호출은 { $disk }번 원판을 { $from } 기둥에서 { $to } 기둥으로 옮겨요.
recursion-carry-detail = 재귀는 어떤 일을 크기만 작은 똑같은 일로 나누어 하는 방법이에요. 탑을 옮기려면 작은 원판들을 보조 기둥으로 옮기고, 가장 큰 원판을 옮긴 다음, 작은 원판들을 그 위에 다시 올려요.
recursion-gather-detail = 모으기는 흩어진 원판으로 같은 일을 하는 거예요. ‘출발’ 기둥이 하나로 정해져 있지 않아요.
recursion-done = 모든 일이 끝났어요.

## Why: other puzzles

plan-rule-other = 제자리에 없는 원판 중 가장 큰 것을 찾으세요. { $rules ->
    [adjacent] 바로 옆 기둥으로만 갈 수 있어서 A와 C 사이는 두 번 움직여야 해요. 움직일 때마다 작은 원판들은 모두 남은 기둥에서 기다려야 해요.
    [cyclic] 한 방향으로만 돌 수 있어서 한 칸 뒤로 가려면 두 번 움직여야 해요. 움직일 때마다 작은 원판들은 모두 남은 기둥에서 기다려야 해요.
    [four-pegs] 그 원판이 움직이는 동안 작은 원판들은 다른 두 기둥에 나누어 둘 수 있어요. 가장 좋게 나누는 방법은 모든 배치를 탐색해서 찾아요.
   *[classic] 그 원판이 움직이는 동안 작은 원판들은 모두 남은 기둥에서 기다려야 해요. 두 번 옮기는 편이 더 빠를 때도 있어요.
}
plan-first = 지금 할 일: { $chain }.
stage-tower = { NUMBER($disks) ->
    [1] 1번 원판을 { $peg } 기둥으로 옮기기
   *[other] 1~{ $disks }번 원판을 { $peg } 기둥으로 옮기기
}
stage-spread = { $places } 놓기
stage-home = 1~{ $disks }번 원판을 제자리로 옮기기
split-title = 프레임–스튜어트 분할
split-detail = 기둥 4개를 모두 써서 가장 작은 원판들을 보관하고, 나머지를 기둥 3개로 옮긴 다음, 보관한 원판들을 다시 가져와요. 1941년에 프레임과 스튜어트가 찾은 방법이에요. 2014년에 부슈(Bousch)가 최선의 분할보다 빠른 방법은 없음을 증명했어요.
split-park = { NUMBER($disks) ->
    [1] 1번 원판을 { $peg } 기둥에 보관하기
   *[other] 1~{ $disks }번 원판을 { $peg } 기둥에 보관하기
}
split-carry = { NUMBER($count) ->
    [1] { $last }번 원판을 { $peg } 기둥으로 옮기기
   *[other] 기둥 3개로 { $first }~{ $last }번 원판을 { $peg }에 옮기기
}
split-choice = 보관하는 원판 개수에 따른 총 이동 횟수:
split-bar = { $parked }개 보관: { $moves }회
split-left = 이 게임은 그 분할에서 벗어났어요. 계획은 여기서부터 이어져요.
split-lost = 이 게임은 그 분할에서 벗어났고, 여기서부터는 정확한 길을 알 수 없어요.
choices-title = 왜 이렇게 옮길까요?
choices-detail = 규칙에 맞는 이동을 모두 해 보고 남은 횟수를 세어요. 가장 적게 남는 이동이 최선이에요.
choices-methods = 꼬마 돌리기, 그레이 코드, 재귀는 기본 규칙에서 목표가 탑일 때만 쓸 수 있어요.
choices-best = 최선: { $left }회 남음
choices-shortest = 최선
choices-more = { $more }회 더 남음
choices-leaves = { $left }회 남음

## Map

map-name = 모든 배치의 지도
map-detail = 점은 배치, 선은 이동이에요. 확대하면 원판이 어느 기둥에 있는지 큰 원판부터 차례로 보여요.
map-four-pegs = 지도는 기둥이 3개일 때만 볼 수 있어요.
map-find-me = 내 위치
map-whole = 전체 지도
map-zoom = 지도 배율
map-play = { $disk }번 원판을 { $from } 기둥에서 { $to } 기둥으로 옮기기
map-corner = 모두 { $peg }에
map-you = 나
map-trail = 지나온 길
map-way = 최단 경로
map-here = 현재 위치: { $left }회 남음
map-there = 거기서부터: { $left }회 남음
map-click = 클릭하면 이대로 옮겨요.
map-point = 끌어서 둘러보세요. 스크롤하거나 두 손가락으로 확대·축소해요. 동그라미 친 점을 고르면 그리로 가요.

## Moves

moves-detail = 지금까지의 이동과 그 뒤의 최단 마무리예요. 하나를 고르면 그리로 가요.
moves-scroll = 이동 목록 스크롤
moves-start = 시작
moves-wasted = { $cost }회 낭비
moves-undone = 되돌림
moves-best-finish = 최단 마무리
move-described = { $disk }번 원판을 { $from }에서 { $to } 기둥으로
move-numbered = { $number }번째 이동: { $what }

## Review

review-nothing-yet = 아직 분석할 것이 없어요
review-nothing-yet-detail = 원판을 옮겨 보세요. 낭비한 이동이 있으면 더 나은 이동과 함께 여기에 나와요.
review-summary = { NUMBER($mistakes) ->
    [0] 낭비한 이동이 없어요
   *[other] { $mistakes }번의 실수로 이동이 { $wasted }회 늘었어요
}
review-plot-detail = 선은 남은 이동 횟수예요. 잘 옮길 때마다 하나씩 내려가요.
review-scroll = 실수 목록 스크롤
plot-described = 남은 이동 횟수, 처음 { $first }회에서 마지막 { $last }회까지
plot-to-go = { $moves }회 남음
plot-move = { $number }번째 이동
plot-point = { $number }번째 이동 후: { $left }회 남음
mistake-title = { $number }번째 이동: { $cost }회 낭비
detour-title = { $first }~{ $last }번째 이동: { $cost }회 낭비
cause-wrong-start = { NUMBER($last) ->
    [1] 첫 번째 이동은
   *[other] 1~{ $last }번째 이동은
} { $peg } 기둥이 목표라면 완벽한 출발이지만, 목표는 그 기둥이 아니에요.
cause-wrong-tower = { NUMBER($disks) ->
    [1] 1번
   *[other] 1~{ $disks }번
} 원판을 { $peg } 기둥으로 옮기던 이동인데, 도움이 되지 않았어요.
cause-took-back = { $earlier }번째 이동을 되돌렸을 뿐이에요.
stray-missed = { $disk }번 원판은 { $to } 기둥으로 바로 갈 수 있었어요.
stray-blocks = { $disk }번 원판이 { $from } 기둥에서 { $to } 기둥으로 가야 하는 { $larger }번 원판의 길을 막았어요.
stray-in-place = { $disk }번 원판은 일단 { $peg } 기둥에 그대로 있는 게 맞았어요.
stray-too-soon = { $disk }번 원판이 { $to } 기둥으로 가야 하니, 작은 원판들이 먼저 길을 비켜야 해요.
mistake-played = 내 이동: { $disk }번 원판, { $from } → { $to }
mistake-better = 더 나은 이동: { $disk }번 원판, { $from } → { $to }
mistake-hidden = 더 나은 이동은 숨겨 두었어요.
retry-title = { $number }번째 이동 재도전
retry-detail = 여기서 최선의 이동을 찾아보세요. 하던 게임은 그대로 있어요.
retry-detail-any-disk = 여기서 최선의 이동을 찾아보세요. 어느 원판이든 옮겨도 돼요.
retry-right = 맞았어요!
retry-right-detail = 최단 경로에 있는 이동이에요.
retry-wrong = 최선의 이동이 아니에요
retry-wrong-detail = { $cost }회를 낭비하게 돼요.
retry-again = 다시 해 보기
retry-back = 게임으로 돌아가기

## Tip-only play

tip-only-start = 꼬마를 왼쪽({ $left })이나 오른쪽({ $right })으로 보내세요
tip-only-start-tap = 꼬마를 왼쪽이나 오른쪽으로 보내세요
tip-only-start-detail = 꼬마는 1번 원판이에요. 꼬마를 옮기고 나면 다른 이동은 하나뿐이라서 저절로 이어져요.
tip-route = 꼬마의 경로: { $route }
tip-only-under-way = 오른쪽은 A → B → C → A, 왼쪽은 그 반대예요. 탑은 어디에 쌓일까요?
tip-only-elsewhere = { $moves }회 옮기니 탑이 목표가 아닌 { $peg } 기둥에 쌓였어요.
tip-only-shortest = 한 방향으로만 도는 게 가장 빨라요. { $disks }층 탑이 { $moves }회 만에 도착했어요. 원판이 하나 더 많아도 같은 방향으로 될까요?
tip-only-longer = 탑이 { $moves }회 만에 도착했어요. 최소 횟수보다 { $extra }회 더 옮겼어요.
tip-only-changed = 꼬마가 방향을 한 번도 바꾸지 않으면 어떻게 될까요?
tip-only-other-way = 꼬마가 반대 방향으로 돌면 어떻게 될까요?

## The guided lessons

lesson-title = { $number }/{ $count }단계: { $title }
lesson-next = 다음
lesson-skip = 건너뛰기
lesson-previous = 이전 단계
lesson-rules = 게임 방법
lesson-rules-task = 두 원판을 모두 C 기둥으로 옮기세요. 맨 위 원판만 하나씩 끌어 옮기고, 더 작은 원판 위에 놓으면 안 돼요.
lesson-rules-done = 게임 방법은 이게 다예요. 이제 무엇을 어디로 옮길지 늘 알려 주는 규칙 하나를 배워요.
lesson-asked = 무엇이 길을 막나요?
ask-largest = 아직 { $to } 기둥에 없는 원판 중 가장 큰 것은 무엇일까요? 눌러 보세요.
ask-yes = 맞아요.
ask-must-go = { $disk }번 원판은 { $to } 기둥으로 가야 해요.
ask-new-goal = 그러니 이제 { $disk }번 원판의 목표는 { $to } 기둥이에요.
ask-in-the-way = 어느 원판이 길을 막고 있나요? 눌러 보세요.
ask-largest-in-the-way = 길을 막는 원판 중 가장 큰 것은 무엇일까요? 눌러 보세요.
ask-wait = { $larger }번 원판의 길을 막지 않으려면 { $disk }번 원판은 어디서 기다려야 할까요? 그 기둥을 눌러 보세요.
ask-piece = 1, 2, 3번 원판을 한 덩어리로 보세요. 이 덩어리가 4번 원판의 길을 막고 있어요. 어디서 기다리면 될까요? 그 기둥을 눌러 보세요.
lesson-free = { $disk }번 원판을 막는 것이 없어요. { $to } 기둥으로 끌어 옮기세요.
lesson-asked-done = 목표 기둥에 없는 원판 중 가장 큰 것부터 생각해요. 그 길을 막는 원판은 남은 기둥에서 기다려야 해요.
lesson-reminded = 다시 물어보기
lesson-reminded-task = { $disk }번 원판은 { $goal } 기둥으로 가야 해요. 길을 막는 원판이 있나요? 생각해 보고 옮기세요.
lesson-reminded-done = 기다려야 하는 기둥이 그 원판의 새 목표예요. 움직일 수 있는 원판이 나올 때까지 같은 질문을 계속해요.
lesson-unprompted = 마음속으로 물어보기
lesson-unprompted-task = 이번 목표는 { $goal } 기둥이에요. 마음속으로 물어보고 옮기세요.
lesson-unprompted-done = 목표가 어디든 같은 질문으로 풀 수 있어요.
lesson-piece = 세 원판을 한 덩어리로
lesson-piece-task = 이제 덩어리의 목표는 { $peg } 기둥이에요. 4번 원판은 잊고, 원판을 하나씩 옮겨 { $peg } 기둥에 덩어리를 쌓으세요.
lesson-piece-aside = 덩어리가 길을 비켰어요. 이제 4번 원판을 옮기세요.
lesson-piece-on-top = 4번 원판은 끝났어요. 이제 { $peg } 기둥의 4번 원판 위에 덩어리를 쌓으세요.
lesson-piece-done = 덩어리가 비키고, 가장 큰 원판이 움직이고, 덩어리가 그 위로 올라가요. 어떤 탑이든 이렇게 옮겨요.
lesson-first-move = 첫 이동만
lesson-first-move-task = 목표는 { $goal } 기둥이에요. 가장 큰 원판부터 생각해서 처음 한 번만 옮겨 보세요.
lesson-first-move-done = 맞았어요! 가장 좋은 첫 이동이에요.
lesson-alone = 혼자 힘으로
lesson-scramble-task = { $best }회 만에 모든 원판을 { $goal } 기둥으로 옮기세요.
lesson-scramble-done = 혼자 힘으로 완벽하게 해냈어요! 이 규칙은 어떤 뒤죽박죽 퍼즐에도 통해요.
lesson-tip = 꼬마
lesson-tip-task = 가장 작은 1번 원판을 꼬마라고 불러요. 꼬마는 그림의 원을 따라 { $route } 순서로 돌아요. 꼬마를 옮겨 보세요.
lesson-tip-rest = 꼬마는 방금 움직였으니 이번에는 쉬어요. 화살표를 따라 옮기세요.
lesson-tip-done = 가고, 쉬고, 가고, 쉬고. 탑을 통째로 옮길 때 꼬마는 늘 같은 방향으로 돌아요.
lesson-forced = 다른 이동은 하나뿐
lesson-forced-tip = 이번 목표는 { $goal } 기둥이고, 꼬마는 { $route } 순서로 돌아요. 꼬마를 옮기세요.
lesson-forced-task = 꼬마는 그대로 두세요. 다른 두 기둥 사이에서 할 수 있는 이동은 하나뿐이에요. 찾아보세요.
lesson-forced-done = 꼬마가 쉴 때 할 수 있는 이동은 하나뿐이에요. 그러니 꼬마가 돌 방향만 고르면 돼요.
lesson-direction = 어느 쪽으로 돌까요?
lesson-direction-task = 원판을 세어 보세요. 홀수면 꼬마는 먼저 목표로 가고, 짝수면 다른 빈 기둥으로 가요. 그렇게 한 번만 옮기세요.
lesson-direction-done = 맞았어요! 이제부터 꼬마는 계속 그 방향으로 돌아요.
lesson-tower-task = { $best }회 만에 탑을 { $goal } 기둥으로 옮기세요. 먼저 원판을 세고, 꼬마 한 번, 다른 원판 한 번씩 옮겨요.
lesson-tower-done = 혼자 힘으로 완벽하게 해냈어요! 다 쌓인 탑이라면 언제나 통해요. 뒤죽박죽일 때는 무엇이 길을 막는지 생각해 보세요.
lesson-nearly = 풀었어요! ‘다시 시작’을 눌러 도움 없이 { $best }회에 도전해 보세요.
lesson-not-by-hand = 이제 ‘다시 시작’을 누르고 직접 옮겨 보세요.
lesson-parts-left = { NUMBER($left) ->
    [0] 이것으로 수업이 끝났어요.
   *[other] 아직 단계가 { $left }개 남았어요.
}
lesson-undo = { $cause } ‘되돌리기’를 누르고 다시 해 보세요.
lesson-wrong-answer = 그건 아니에요
answer-empty = { $peg } 기둥에는 원판이 없어요.
answer-on-the-goal = { $disk }번 원판은 이미 목표에 있어요.
answer-not-largest = { $disk }번보다 큰 원판도 옮겨야 해요.
answer-out-of-the-way = { $disk }번 원판은 { $peg } 기둥을 쓰지 않아도 돼요.
answer-nothing-smaller = { $disk }번 원판을 막을 수 있는 건 더 작은 원판뿐인데, { $peg } 기둥에는 그런 원판이 없어요.
answer-smaller-blocker = { $disk }번 원판도 길을 막지만, 길을 막는 원판 중에 더 큰 것이 있어요.
answer-on-top = { $peg } 기둥에서 기다리면 { $disk }번 원판 위에 놓이게 돼요.
answer-underneath = { $disk }번 원판이 { $peg } 기둥으로 갈 텐데, 더 작은 원판 위에는 놓을 수 없어요.
lesson-slip = 더 빠른 길이 있어서 원판을 되돌렸어요
lesson-slip-follow-arrow = 화살표를 따라 꼬마를 반대쪽으로 보내세요.
lesson-slip-tips-turn = 꼬마 차례예요. 1번 원판을 옮기세요.
lesson-slip-tip-just-moved = 꼬마는 방금 움직였어요. 다른 원판을 옮기세요. 방법은 하나뿐이에요.
lesson-slip-odd = 원판이 { $disks }개로 홀수예요. 그러니 꼬마는 먼저 목표로 가요.
lesson-slip-even = 원판이 { $disks }개로 짝수예요. 그러니 꼬마는 먼저 목표가 아닌 기둥으로 가요.
lesson-slip-habits = 번갈아 옮기세요. 꼬마는 늘 같은 방향으로 가고, 그다음 다른 원판을 옮기는 방법은 하나뿐이에요.
lesson-over = 이 단계는 끝났어요
lesson-over-detail = 화살표 버튼으로 넘어가거나, ‘다시 시작’을 눌러 한 번 더 해 보세요.
show-me-how = 방법 보기
learn-the-rule = 이 규칙 배우기
page-rule = 풀이 규칙
rule-largest = 목표 기둥에 없는 원판 중 가장 큰 것을 찾아요.
rule-in-the-way = 그 길을 막는 원판 중 가장 큰 것을 찾아요. 이 원판은 남은 기둥에서 기다려야 하고, 이제 그 기둥이 이 원판의 목표예요.
rule-free = 움직일 수 있는 원판이 나올 때까지 “그 원판은 무엇이 막지?” 하고 물어요. 나오면 옮기고, 처음부터 다시 해요.
rule-tip-ring = 꼬마는 1번 원판이에요. 두 번에 한 번씩 원을 따라 한 칸 가요.
rule-tip-forced = 그 사이에는 꼬마 말고 다른 원판을 옮겨요. 방법은 하나뿐이에요.
rule-tip-direction = 원판이 홀수 개면 꼬마는 먼저 목표로 가요. 짝수 개면 다른 기둥으로 가요.
