## Puzzles

rules-name = { $rules ->
    [adjacent] 相邻
    [cyclic] 循环
    [four-pegs] 四柱
   *[classic] 经典
}
rules-summary = { $rules ->
    [adjacent] 盘子只能移到相邻的柱子：A 与 B 之间，或 B 与 C 之间。
    [cyclic] 盘子只能沿一个方向移动：A 到 B，B 到 C，C 到 A。
    [four-pegs] 盘子可以移到四根柱子中的任意一根。
   *[classic] 盘子可以移到任意一根柱子。
}
disk-count = { $disks } 个盘
move-count = { $moves } 步
puzzle-tower = { $disks } 个盘子，从 { $from } 到 { $to }
puzzle-gather = 从 { $start } 到 { $to }
puzzle-positions = 从 { $start } 到 { $goal }
peg-name = { $peg } 柱：{ $count ->
    [0] 空
   *[other] { $disks } 号盘
}
error-disk-count = 盘子数应在 1 到 64 之间。
error-not-a-peg = “{ $letter }”不是柱子。请使用字母 A、B、C，四柱时还可用 D。
error-unknown-rules = 没有名为“{ $name }”的规则。请选择 classic、adjacent、cyclic 或 four-pegs。
error-not-a-code = 谜题代码由三部分组成，例如 classic:ABCA:CCCC。
error-sizes-differ = 起始局面和目标的盘子数必须相同，现在分别是 { $start } 个和 { $goal } 个。
error-too-many-disks = 四柱规则下超过 { $limit } 个盘子时，起始局面和目标都必须是整座塔。其他局面的精确提示需要太多内存。
error-missing-peg = “{ $rules }”规则没有 { $peg } 柱。

## Moves that are not allowed

refusal-empty = { $peg } 柱是空的
refusal-same-peg = 盘子已经在 { $peg } 柱上
refusal-no-such-peg = 这道题没有 { $peg } 柱
refusal-larger = { $disk } 号盘比 { $onto } 号盘大
refusal-rules = “{ $rules }”规则不允许从 { $from } 移到 { $to }
refusal-not-the-tip = 在“只动塔尖”玩法中，你只能移动 1 号盘

## Hints

hint-move = 把 { $disk } 号盘从 { $from } 移到 { $to }
reason-goes-home = 没有盘子挡着 { $disk } 号盘，而它正该去 { $to }。
reason-so = { $disk } 号盘要到 { $to }，所以{ $smaller }。
reason-for-that = { $aim }为此，{ $smaller }。
reason-gather = { $smaller ->
    [1] 先让 1 号盘去 { $spare }
   *[other] 先把 1–{ $smaller } 号盘集中到 { $spare }
}
reason-spread = 较小的盘子先让路：{ $places }
reason-makes-way = { $plan }这一步为 { $next } 号盘让路。
reason-twice = { $disk } 号盘要到 { $to }。这里让它经过 { $via }、分两次走反而更快。
reason-not-straight = { $disk } 号盘要到 { $to }，按规则必须经过 { $via }。
reason-stops-over = { $disk } 号盘要到 { $to }，有一种最短走法是让它先到 { $via }。
disks-on = { $count ->
   *[other] { $disks } 号盘在 { $peg }
}
places-and = { $list }；{ $more }
already-solved = 这个局面已经完成了。
off-route = 从这里起没有已知的精确提示
off-route-detail = 这座塔只在 Frame–Stewart 路线上有提示，而第 { $number } 步离开了这条路线。
back-to-route = 回到路线上
ring-route = A → { $second } → { $third } → A
