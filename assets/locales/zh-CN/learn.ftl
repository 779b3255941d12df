tab-why = 原理
tab-map = 地图
tab-moves = 走法
tab-review = 复盘
learn-no-table = 四柱规则下超过 { $disks } 个盘子时，这一页不可用。“原理”页说明了怎样拆分这座塔。
learn-covered = 这里会显示答案。看过再继续走，就只能得一颗星。
learn-reveal = 显示答案
learn-seen = “学习”显示过答案，继续走最多得一颗星。想得三颗，请关闭“学习”再按“重来”。

## Why: the plan

why-plan = 计划
plan-now = 下一步：{ $disk } 号盘从 { $from } 到 { $to }
plan-stages = 整个计划
chain-link = { $disk } 号盘要到 { $to }
chain-link-via = { $disk } 号盘要经过 { $via } 到 { $to }
chain-link-chosen = { $disk } 号盘去 { $to }
chain-so = { $chain }，所以 { $link }
hint-chain = { $reason }所以 { $chain }。

## Why: tip rotation

why-tip = 塔尖循环
tip-detail = 最小的盘子叫作塔尖。把柱子想成一个圆环：每隔一步，塔尖就沿圆环走一格。
turn-left = 逆时针
turn-right = 顺时针
tip-ring = 塔尖在 { $peg } 柱
tip-turn = 现在：轮到塔尖
tip-turn-detail = 它从 { $from } 移到 { $to }。
forced-turn = 现在：塔尖休息
forced-turn-detail = 不动塔尖的走法只有一种，所以是必走的一步：{ $disk } 号盘从 { $from } 到 { $to }。
tip-turns = 塔尖{ $direction }走：
    { $route }。
tip-because-alone = 为什么？按计划，塔尖自己要从 { $from } 到 { $to }，也就是{ $side }。
tip-because-odd = 为什么？按计划，{ $disks } 号盘要从 { $from } 到 { $to }，也就是{ $side }。{ $disks } 是奇数，奇数号盘与塔尖方向相同。
tip-because-even = 为什么？按计划，{ $disks } 号盘要从 { $from } 到 { $to }，也就是{ $side }。{ $disks } 是偶数，偶数号盘与塔尖方向相反。
tip-plan = { $changes ->
    [0] 从这里起，塔尖方向不变
   *[other] 塔尖需要换向 { $changes } 次
}
tip-plan-detail = 计划从最大的盘子想起，但其中最小的先走。每个盘子走完，再把比它小的盘子全搬到它上面。
tip-stretch = 从第 { $first } 步起塔尖{ $direction }走，为了：{ $legs }
tip-leg = { $disk } 号盘 { $from }→{ $to }
tip-more-changes = 之后还要换向 { $more } 次。
tip-done = 塔已到位，塔尖可以休息了。

## Why: Gray code

why-gray = 格雷码
gray-disk = 盘号
gray-now = 现在
gray-next = 下一个
gray-counts = 现在数到 { $now }，下一个是 { $next }。
gray-tip = 现在翻转 1 号盘的那一位（每隔一次都是它）：塔尖移动。
gray-forced = 现在找到最右边的 1，翻转它左边的那一位：{ $disk } 号盘，也就是必走的一步。
gray-detail = 每个盘子对应一位：0 或 1。格雷码数数时（括号里是数到的数），每次只翻转一位。哪一位翻转，就移动哪个盘子。
gray-done = 已经数到头，没有可翻转的位了。

## Why: recursion

why-recursion = 递归
role-from = 起点
role-to = 终点
role-spare = 辅助
recursion-carry = 搬运 { $disks } 个盘子
recursion-gather = 集中 { $disks } 个盘子
recursion-call = { $title }：起点 { $from }，终点 { $to }，辅助 { $spare }
recursion-more = 展开其余 { $calls } 层调用
recursion-fewer = 收起调用
recursion-now = 每一行是这样一项任务，叫作一次调用，它在等下面那一项。最后一项把 { $disk } 号盘从 { $from } 移到 { $to }。
recursion-carry-detail = 递归就是把任务拆成同样但更小的任务来做。搬运一座塔：先把较小的盘子搬到辅助柱，移动最大的盘子，再把它们搬回它上面。
recursion-gather-detail = “集中”是同样的任务，只是盘子分散在各处，没有单一的起点。
recursion-done = 所有任务都完成了。

## Why: other puzzles

plan-rule-other = 找出还没到位的最大的盘子。{ $rules ->
    [adjacent] 它只能走到相邻的柱子，所以在 A 和 C 之间要走两次。它每走一次，较小的盘子都要全部在第三根柱子上等着。
    [cyclic] 它只能朝一个方向转，所以要退回一根柱子就得走两次。它每走一次，较小的盘子都要全部在第三根柱子上等着。
    [four-pegs] 它移动时，较小的盘子可以分放在另外两根柱子上。搜索所有局面，就能找到最好的分法。
   *[classic] 它移动时，较小的盘子要全部在第三根柱子上等着。有时让它走两次反而更快。
}
plan-first = 眼下：{ $chain }。
stage-tower = { $disks ->
    [1] 把 1 号盘移到 { $peg }
   *[other] 把 1–{ $disks } 号盘移到 { $peg }
}
stage-spread = 摆好盘子：{ $places }
stage-home = 把 1–{ $disks } 号盘摆到位
split-title = Frame–Stewart 分法
split-detail = 先用四根柱子把最小的几个盘子暂放到一边，再用三根柱子搬其余的，最后把暂放的搬回来。Frame 和 Stewart 在 1941 年提出这个办法，Bousch 在 2014 年证明了没有比最佳分法更短的解法。
split-park = { $disks ->
    [1] 把 1 号盘暂放到 { $peg }
   *[other] 把 1–{ $disks } 号盘暂放到 { $peg }
}
split-carry = { $count ->
    [1] 把 { $last } 号盘搬到 { $peg }
   *[other] 用三根柱子把 { $first }–{ $last } 号盘搬到 { $peg }
}
split-choice = 暂放不同数量的盘子，总共需要的步数：
split-bar = 暂放 { $parked } 个：{ $moves } 步
split-left = 这一局已经离开了这种分法。计划从当前局面继续。
split-lost = 这一局已经离开了这种分法，接下来没有已知的精确走法。
choices-title = 为什么走这一步？
choices-detail = 把每种合法走法都试一下，数数还需要多少步。剩得最少的就是最佳。
choices-methods = 塔尖循环、格雷码和递归需要经典规则，而且目标是一整座塔。
choices-best = 最佳：还剩 { $left } 步
choices-shortest = 最佳
choices-more = 多剩 { $more } 步
choices-leaves = 还剩 { $left } 步

## Map

map-name = 所有局面的地图
map-detail = 每个点是一个局面，每条线是一步。放大后可以看到各盘子所在的柱子，从最大的盘子写起。
map-four-pegs = 地图只适用于三根柱子。
map-find-me = 我的位置
map-whole = 全图
map-zoom = 地图缩放
map-play = 把 { $disk } 号盘从 { $from } 移到 { $to }
map-corner = 全在 { $peg }
map-you = 你
map-trail = 足迹
map-way = 最短路线
map-here = 你在这里：还需 { $left } 步
map-there = 从那里出发：还需 { $left } 步
map-click = 点击即可走这一步。
map-point = 拖动可以平移，滚动或用两指可以缩放。选一个带圈的点就能走过去。

## Moves

moves-detail = 先是已走的步子，然后是最佳收尾。选一步即可跳过去。
moves-scroll = 滚动走法列表
moves-start = 开局
moves-wasted = 浪费 { $cost } 步
moves-undone = 已撤销
moves-best-finish = 最佳收尾
move-described = { $disk } 号盘从 { $from } 到 { $to }
move-numbered = 第 { $number } 步：{ $what }

## Review

review-nothing-yet = 还没有可复盘的内容
review-nothing-yet-detail = 先走几步吧。浪费的步子会列在这里，并给出更好的走法。
review-summary = { $mistakes ->
    [0] 没有浪费一步
   *[other] { $mistakes } 次失误，多出 { $wasted } 步
}
review-plot-detail = 这条线表示还需要的步数。每走对一步，它就下降一格。
review-scroll = 滚动失误列表
plot-described = 还需的步数：开始时 { $first }，最后 { $last }
plot-to-go = 还需 { $moves } 步
plot-move = 第 { $number } 步
plot-point = 第 { $number } 步之后：还需 { $left } 步
mistake-title = 第 { $number } 步浪费了 { $cost } 步
detour-title = 第 { $first }–{ $last } 步浪费了 { $cost } 步
cause-wrong-start = { $last ->
    [1] 第 1 步
   *[other] 第 1–{ $last } 步
}是去 { $peg } 柱的完美开局，可那不是目标。
cause-wrong-tower = 这几步在把 { $disks ->
    [1] 1
   *[other] 1–{ $disks }
} 号盘搬到 { $peg }，可是没有用。
cause-took-back = 它只是把第 { $earlier } 步走了回去。
stray-missed = { $disk } 号盘本来可以直接去 { $to }。
stray-blocks = { $disk } 号盘挡住了 { $larger } 号盘，后者要从 { $from } 到 { $to }。
stray-in-place = { $disk } 号盘在 { $peg } 柱，眼下正是该待的地方。
stray-too-soon = { $disk } 号盘要到 { $to }，得先让较小的盘子让路。
mistake-played = 实际：{ $disk } 号盘，{ $from } → { $to }
mistake-better = 更好：{ $disk } 号盘，{ $from } → { $to }
mistake-hidden = 更好的走法已隐藏。
retry-title = 重试第 { $number } 步
retry-detail = 找出这里的最佳走法。你的对局会保留。
retry-detail-any-disk = 找出这里的最佳走法。可以移动任何盘子。
retry-right = 对了！
retry-right-detail = 这一步就在最短路线上。
retry-wrong = 这不是最佳走法
retry-wrong-detail = 它会浪费 { $cost } 步。
retry-again = 再试一次
retry-back = 回到对局

## Tip-only play

tip-only-start = 让塔尖循环左移（{ $left }）或循环右移（{ $right }）
tip-only-start-tap = 让塔尖循环左移或循环右移
tip-only-start-detail = 塔尖就是 1 号盘。它每走一步，剩下的唯一走法就会自动完成。
tip-route = 塔尖的路线：{ $route }
tip-only-under-way = 右移是 A → B → C → A，左移则反过来。塔最后会落在哪里呢？
tip-only-elsewhere = 走了 { $moves } 步，塔落在 { $peg } 柱，但这不是目标。
tip-only-shortest = 方向始终不变就是最短的走法：{ $disks } 层的塔用 { $moves } 步到位。再加一个盘子，同样的方向还行吗？
tip-only-longer = 塔用 { $moves } 步到位，多走了 { $extra } 步。
tip-only-changed = 要是塔尖从不换向呢？
tip-only-other-way = 要是塔尖朝另一个方向转呢？

## The guided lessons

lesson-title = 第 { $number } 节（共 { $count } 节）：{ $title }
lesson-next = 下一节
lesson-skip = 跳过
lesson-previous = 上一节
lesson-rules = 怎么玩
lesson-rules-task = 把两个盘子都移到 C 柱。每次拖动最上面的一个盘子，大盘不能压小盘。
lesson-rules-done = 玩法就这么多。接下来学一个诀窍，每一步都能用它找到。
lesson-asked = 哪个挡路了？
ask-largest = 还不在 { $to } 柱的盘子，哪个最大？点它。
ask-yes = 对。
ask-must-go = { $disk } 号盘要去 { $to }。
ask-new-goal = 所以 { $to } 就是 { $disk } 号盘眼下的目标。
ask-in-the-way = 哪个盘子挡路了？点它。
ask-largest-in-the-way = 挡路的盘子哪个最大？点它。
ask-wait = { $disk } 号盘在哪里等，才不挡 { $larger } 号盘的路？点那根柱子。
ask-piece = 把 1、2、3 号盘看成一个整体。它挡了 4 号盘的路。它该在哪里等？点那根柱子。
lesson-free = 没有盘子挡着 { $disk } 号盘。把它拖到 { $to }。
lesson-asked-done = 先看不在目标柱的最大的盘子。挡路的盘子要去另一根柱子上等。
lesson-reminded = 再问一遍
lesson-reminded-task = { $disk } 号盘要去 { $goal }。有盘子挡路吗？想好了再走。
lesson-reminded-done = 盘子该去等的那根柱子，就是它的新目标。对它再问一遍，直到有盘子可以走。
lesson-unprompted = 在心里问
lesson-unprompted-task = 这次的目标是 { $goal }。先在心里问，再走。
lesson-unprompted-done = 不管目标是哪根柱子，问题都一样。
lesson-piece = 三个盘子，一个整体
lesson-piece-task = 现在 { $peg } 就是这个整体的目标。别管 4 号盘，一个一个地把它们搬到 { $peg }。
lesson-piece-aside = 它们让开了。现在移动 4 号盘。
lesson-piece-on-top = 4 号盘到位了。现在把这个整体搬到 { $peg }，放在它上面。
lesson-piece-done = 整体让开，最大的盘子走，整体再放上去。每座塔都是这样。
lesson-first-move = 只走第一步
lesson-first-move-task = 目标是 { $goal }。从最大的盘子想起，只走第一步。
lesson-first-move-done = 对了！这就是最好的第一步。
lesson-alone = 自己来
lesson-scramble-task = 用 { $best } 步把盘子全移到 { $goal }。
lesson-scramble-done = 完美，而且全靠你自己！不管多乱，这个诀窍都管用。
lesson-tip = 塔尖
lesson-tip-task = 最小的 1 号盘叫作塔尖。它沿图中的圆环走：{ $route }。移动它。
lesson-tip-rest = 塔尖刚走过，现在让它休息。跟着箭头走。
lesson-tip-done = 走一步，歇一步。搬一整座塔时，塔尖的方向始终不变。
lesson-forced = 剩下的唯一走法
lesson-forced-tip = 这次的目标是 { $goal }，塔尖的路线是 { $route }。请移动塔尖。
lesson-forced-task = 别动塔尖。另外两根柱子之间只有一种走法。把它找出来。
lesson-forced-done = 塔尖休息时只有一种走法。所以要选的只有塔尖的方向。
lesson-direction = 朝哪边转？
lesson-direction-task = 数一数盘子。奇数：塔尖先去目标柱。偶数：先去另一根空柱。只走这一步。
lesson-direction-done = 对了！接下来塔尖就一直朝这个方向转。
lesson-tower-task = 用 { $best } 步把塔移到 { $goal }。先数盘子，然后轮流走。
lesson-tower-done = 完美，而且全靠你自己！这对任何一整座塔都管用。盘子乱了，就问哪个挡路。
lesson-nearly = 完成了！按“重来”，试试不靠帮助用 { $best } 步完成。
lesson-not-by-hand = 现在请按“重来”，自己来走。
lesson-parts-left = { $left ->
    [0] 这一课学完了。
   *[other] 还有 { $left } 节没完成。
}
lesson-undo = { $cause }请按“撤销”再试一次。
lesson-wrong-answer = 不是这个
answer-empty = { $peg } 柱上没有盘子。
answer-on-the-goal = { $disk } 号盘已经在目标柱上了。
answer-not-largest = 还有比 { $disk } 号更大的盘子要走。
answer-out-of-the-way = { $disk } 号盘用不到 { $peg } 柱。
answer-nothing-smaller = 只有更小的盘子才挡得住 { $disk } 号盘，{ $peg } 柱上没有。
answer-smaller-blocker = { $disk } 号盘是挡路，但还有更大的。
answer-on-top = 在 { $peg } 柱它会压着 { $disk } 号盘。
answer-underneath = { $disk } 号盘要去 { $peg } 柱，它不能压在小盘子上。
lesson-slip = 有更快的走法，所以这一步退回了
lesson-slip-follow-arrow = 请让塔尖沿着箭头，走另一个方向。
lesson-slip-tips-turn = 轮到塔尖了。请移动 1 号盘。
lesson-slip-tip-just-moved = 塔尖刚走过。请走唯一不动塔尖的那一步。
lesson-slip-odd = 这里有 { $disks } 个盘子，是奇数。所以塔尖先去目标柱。
lesson-slip-even = 这里有 { $disks } 个盘子，是偶数。所以塔尖先去不是目标的那根柱子。
lesson-slip-habits = 轮流走：先是塔尖，方向始终不变；然后是剩下的唯一走法。
lesson-over = 这一节已经完成
lesson-over-detail = 按箭头按钮继续，或按“重来”再玩一次。
show-me-how = 教教我
learn-the-rule = 学这个诀窍
page-rule = 诀窍
rule-largest = 找出不在目标柱的最大的盘子。
rule-in-the-way = 在挡它路的盘子里找出最大的。这个盘子要去另一根柱子上等，那就是它的新目标。
rule-free = 对它再问一遍，直到有盘子可以走。走这一步，再从头开始。
rule-tip-ring = 塔尖就是 1 号盘。每隔一步，它沿圆环走一格。
rule-tip-forced = 其余时候，走唯一不动塔尖的那一步。
rule-tip-direction = 盘子是奇数个，塔尖先去目标柱；是偶数个，先去另一根柱子。
