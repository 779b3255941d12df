## Puzzles

rules-name = { $rules ->
    [adjacent] 인접
    [cyclic] 순환
    [four-pegs] 기둥 4개
   *[classic] 기본
}
rules-summary = { $rules ->
    [adjacent] 원판은 바로 옆 기둥으로만, 즉 A와 B 사이나 B와 C 사이만 오갈 수 있어요.
    [cyclic] 원판은 한 방향으로만 돌아요. A에서 B로, B에서 C로, C에서 A로 가요.
    [four-pegs] 원판은 네 기둥 중 어디로든 갈 수 있어요.
   *[classic] 원판은 어느 기둥으로든 갈 수 있어요.
}
disk-count = 원판 { $disks }개
move-count = { $moves }회 이동
puzzle-tower = 원판 { $disks }개, { $from } → { $to }
puzzle-gather = { $start } → { $to }
puzzle-positions = { $start } → { $goal }
peg-name = { $peg } 기둥: { NUMBER($count) ->
    [0] 비어 있음
   *[other] { $disks }번 원판
}

error-disk-count = 퍼즐의 원판은 1~64개여야 해요.
error-not-a-peg = “{ $letter }” 기둥은 없어요. A, B, C를 쓰고, 기둥이 4개면 D도 쓰세요.
error-unknown-rules = “{ $name }” 규칙은 없어요. classic, adjacent, cyclic, four-pegs 중에서 고르세요.
error-not-a-code = 퍼즐 코드는 classic:ABCA:CCCC처럼 세 부분으로 되어 있어요.
error-sizes-differ = 시작과 목표의 원판 개수가 같아야 하는데 { $start }개와 { $goal }개예요.
error-too-many-disks = 기둥 4개에 원판이 { $limit }개보다 많으면 시작과 목표가 온전한 탑이어야 해요. 다른 배치에서는 정확한 힌트를 구하는 데 메모리가 너무 많이 들어요.
error-missing-peg = “{ $rules }” 규칙에는 { $peg } 기둥이 없어요.

## Moves that are not allowed

refusal-empty = { $peg } 기둥은 비어 있어요
refusal-same-peg = 원판이 이미 { $peg } 기둥에 있어요
refusal-no-such-peg = 이 퍼즐에는 { $peg } 기둥이 없어요
refusal-larger = { $disk }번 원판은 { $onto }번 원판보다 커요
refusal-rules = { $rules } 규칙으로는 { $from } 기둥에서 { $to } 기둥으로 못 가요
refusal-not-the-tip = ‘꼬마만 옮기기’에서는 1번 원판만 옮겨요

## Hints

hint-move = { $disk }번 원판을 { $from } 기둥에서 { $to } 기둥으로 옮기세요
reason-goes-home = { $disk }번 원판의 길이 열렸고, 갈 자리는 { $to } 기둥이에요.
reason-so = { $disk }번 원판이 { $to }까지 가야 하니, { $smaller }.
reason-for-that = { $aim } 그러기 위해 { $smaller }.
reason-gather = { $smaller ->
    [1] 먼저 1번 원판을 { $spare } 기둥으로 옮겨요
   *[other] 먼저 1~{ $smaller }번 원판을 { $spare }에 모아요
}
reason-spread = 먼저 작은 원판들을 치워요: { $places }
reason-makes-way = { $plan } 이렇게 하면 { $next }번 원판의 길이 열려요.
reason-twice = { $disk }번 원판은 { $to }까지 가야 해요. 여기서는 { $via } 기둥을 거쳐 두 번 옮기는 게 더 빨라요.
reason-not-straight = { $disk }번 원판은 { $to }까지 가야 하는데, 규칙상 { $via } 기둥을 거쳐야 해요.
reason-stops-over = { $disk }번 원판은 { $to }까지 가야 하는데, 먼저 { $via } 기둥에 들르는 최단 경로가 있어요.
disks-on = { $disks }번 원판은 { $peg }에
places-and = { $list }, { $more }
already-solved = 이미 풀린 배치예요.
off-route = 여기서는 정확한 힌트를 알 수 없어요
off-route-detail = 이 탑은 프레임–스튜어트 경로에서만 힌트가 나오는데, { $number }번째 이동에서 그 경로를 벗어났어요.
back-to-route = 경로로 돌아가기
ring-route = A → { $second } → { $third } → A
