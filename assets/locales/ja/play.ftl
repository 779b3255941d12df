## Puzzles

rules-name = { $rules ->
    [adjacent] となりだけ
    [cyclic] 一方通行
    [four-pegs] 4本柱
   *[classic] 基本
}
rules-summary = { $rules ->
    [adjacent] 円板は、となりの柱にしか動かせません。AとBの間か、BとCの間だけです。
    [cyclic] 円板は一方向に回ります。AからB、BからC、CからAです。
    [four-pegs] 円板は、4本のどの柱にも動かせます。
   *[classic] 円板は、どの柱にも動かせます。
}
disk-count = 円板{ $disks }枚
move-count = { $moves }手
puzzle-tower = 円板{ $disks }枚、{ $from }から{ $to }へ
puzzle-gather = { $start }から{ $to }へ
puzzle-positions = { $start }から{ $goal }へ
peg-name = 柱{ $peg }：{ NUMBER($count) ->
    [0] 円板なし
   *[other] 円板{ $disks }
}

error-disk-count = パズルの円板は1〜64枚です。
error-not-a-peg = 「{ $letter }」という柱はありません。A、B、C（4本柱ではDも）を使ってください。
error-unknown-rules = 「{ $name }」というルールはありません。classic、adjacent、cyclic、four-pegs から選んでください。
error-not-a-code = パズルコードは、classic:ABCA:CCCC のように3つの部分でできています。
error-sizes-differ = スタートとゴールの円板は、同じ枚数にしてください。今は{ $start }枚と{ $goal }枚です。
error-too-many-disks = 4本柱で円板が{ $limit }枚より多いときは、スタートもゴールも、そろったタワーにしてください。ほかの配置では、正確なヒントにメモリを使いすぎてしまいます。
error-missing-peg = 「{ $rules }」のルールに柱{ $peg }はありません。

## Moves that are not allowed

refusal-empty = 柱{ $peg }には円板がありません
refusal-same-peg = その円板はもう{ $peg }にあります
refusal-no-such-peg = このパズルに柱{ $peg }はありません
refusal-larger = 円板{ $disk }は円板{ $onto }より大きいです
refusal-rules = 「{ $rules }」のルールでは{ $from }から{ $to }へ動かせません
refusal-not-the-tip = ミニだけモードで動かせるのは円板1だけです

## Hints

hint-move = 円板{ $disk }を{ $from }から{ $to }へ動かします
reason-goes-home = 円板{ $disk }の行き先は{ $to }で、じゃまするものはありません。
reason-so = 円板{ $disk }の行き先は{ $to }なので、{ $smaller }。
reason-for-that = { $aim }そのために、{ $smaller }。
reason-gather = { $smaller ->
    [1] まず円板1を{ $spare }へ動かします
   *[other] まず円板1〜{ $smaller }を{ $spare }に集めます
}
reason-spread = まず小さい円板をどかして、{ $places }置きます
reason-makes-way = { $plan }この手で円板{ $next }の道をあけます。
reason-twice = 円板{ $disk }の行き先は{ $to }です。ここでは、{ $via }を通って2回に分けて動かすほうが近道です。
reason-not-straight = 円板{ $disk }の行き先は{ $to }で、このルールでは{ $via }を通ります。
reason-stops-over = 円板{ $disk }の行き先は{ $to }です。いったん{ $via }へ動かすと、最短で進めます。
disks-on = 円板{ $disks }を{ $peg }に
places-and = { $list }、{ $more }
already-solved = この配置は、もう完成しています。
off-route = ここからの正確なヒントはわかりません
off-route-detail = このタワーでヒントが出るのは、フレーム・スチュワートのルートの上だけです。{ $number }手目でルートを外れました。
back-to-route = ルートにもどる
ring-route = A → { $second } → { $third } → A
