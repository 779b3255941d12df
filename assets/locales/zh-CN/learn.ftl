tab-why = 原理
tab-map = 地图
tab-moves = 走法
tab-review = 复盘

## 原理：计划

why-plan = 计划
plan-rule = 找出还不在目标柱的最大的盘子。比它小的盘子要先到中转柱上等着：既不是它所在的，也不是它要去的那根。那就是它们眼下的目标，再对它们问同样的问题。
plan-chain = { $chain }。
plan-same = 每条提示给出的都是这个计划。下面的三种方法是执行它的不同办法，走法完全相同。
plan-lesson = 第一次玩？上入门课
chain-link = { $disk } 号盘要到 { $to }
chain-link-via = { $disk } 号盘要经过 { $via } 到 { $to }
chain-link-chosen = { $disk } 号盘去 { $to }
chain-so = { $chain }，所以 { $link }
hint-chain = { $reason }所以 { $chain }。

## 原理：塔尖循环

why-tip = 塔尖循环
tip-detail = 这种方法不用多想就能执行计划。最小的盘子叫作塔尖。把三根柱子想成一个圆环：每隔一步，塔尖就沿圆环走一格。
turn-left = 逆时针
turn-right = 顺时针
tip-ring = 塔尖在 { $peg } 柱
tip-turn = 现在：轮到塔尖
tip-turn-detail = 它从 { $from } 移到 { $to }。
forced-turn = 现在：塔尖休息
forced-turn-detail = 不动塔尖的走法只有一种，所以叫“必走的一步”：{ $disk } 号盘从 { $from } 到 { $to }。
tip-turns = 塔尖{ $direction }走：
    { $route }。
tip-because-alone = 为什么是这个方向？按计划，塔尖自己要从 { $from } 到 { $to }，在圆环上是{ $side }。
tip-because-odd = 为什么是这个方向？按计划，{ $disks } 号盘要从 { $from } 到 { $to }，在圆环上是{ $side }。{ $disks } 是奇数，奇数号盘与塔尖方向相同。
tip-because-even = 为什么是这个方向？按计划，{ $disks } 号盘要从 { $from } 到 { $to }，在圆环上是{ $side }。{ $disks } 是偶数，偶数号盘与塔尖方向相反。
tip-plan = { $changes ->
    [0] 从这里起，塔尖方向不变
   *[other] 塔尖需要换向 { $changes } 次
}
tip-plan-detail = 计划从最大的盘子想起，但其中最小的先走。每个盘子走完，再把比它小的盘子全搬到它上面。
tip-stretch = 从第 { $first } 步起塔尖{ $direction }走，为了：{ $legs }
tip-leg = { $disk } 号盘 { $from }→{ $to }
tip-more-changes = 之后还要换向 { $more } 次。
tip-done = 塔已到位，塔尖可以休息了。

## 原理：格雷码

why-gray = 格雷码
gray-disk = 盘号
gray-now = 现在
gray-next = 下一个
gray-counts = 现在数到 { $now }，下一个是 { $next }。
gray-tip = 现在翻转 1 号盘的那一位（每隔一次都是它）：塔尖移动。
gray-forced = 现在找到最右边的 1，翻转它左边的那一位：{ $disk } 号盘，也就是必走的一步。
gray-detail = 给每个盘子一个开关，取 0 或 1，叫作一位。格雷码是一种每次只翻转一位的数法（括号里是数到的数）。哪个盘子的那一位翻转，就移动哪个盘子。
gray-done = 已经数到头，没有可翻转的位了。

## 原理：递归

why-recursion = 递归
role-from = 起点
role-to = 终点
role-spare = 中转
recursion-carry = 搬运 { $disks } 个盘子
recursion-gather = 集中 { $disks } 个盘子
recursion-call = { $title }：起点 { $from }，终点 { $to }，中转 { $spare }
recursion-more = 展开其余 { $calls } 层调用
recursion-fewer = 收起调用
recursion-now = 每一行是这样一项任务，叫作一次调用，它正等着下面更小的任务。最后一项把 { $disk } 号盘从 { $from } 移到 { $to }。
recursion-carry-detail = 递归就是靠做同一件事的小号版本来完成它。搬运一座塔：先把较小的盘子搬到中转柱（第三根柱子），移动最大的盘子，再把它们搬回它上面。
recursion-gather-detail = “集中”是同样的任务，只是盘子分散在各处，所以没有单一的起点。
recursion-done = 所有任务都完成了。

## 原理：其他谜题

plan-rule-other = 找出还没到位的最大的盘子。{ $rules ->
    [adjacent] 它只能走到相邻的柱子，所以在 A 和 C 之间要走两次。它每走一次，较小的盘子都要全部在第三根柱子上等着。
    [cyclic] 它只能朝一个方向转，所以要退回一根柱子就得走两次。它每走一次，较小的盘子都要全部在第三根柱子上等着。
    [four-pegs] 它移动时，较小的盘子可以分放在另外两根柱子上。搜索所有局面，就能找到最好的分法。
   *[classic] 它移动时，较小的盘子要全部在第三根柱子上等着。有时让它走两次反而更快。
}
plan-first = 眼下：{ $chain }。
plan-moves = { $moves } 步
stage-tower = { $disks ->
    [1] 把 1 号盘移到 { $peg }
   *[other] 把 1–{ $disks } 号盘移到 { $peg }
}
stage-spread = 摆好较小的盘子：{ $places }
stage-home = 把 1–{ $disks } 号盘摆到位
split-title = Frame–Stewart 分法
split-detail = 先用四根柱子把最小的几个盘子停到一边，再用三根柱子搬其余的，最后把停着的搬回来。Frame 和 Stewart 在 1941 年提出这个办法，Bousch 在 2014 年证明了最好的分法就是最短的。
split-park = { $disks ->
    [1] 把 1 号盘停到 { $peg }
   *[other] 把 1–{ $disks } 号盘停到 { $peg }
}
split-carry = { $count ->
    [1] 把 { $last } 号盘搬到 { $peg }
   *[other] 用三根柱子把 { $first }–{ $last } 号盘搬到 { $peg }
}
split-choice = 停放不同数量的盘子，总共需要的步数：
split-bar = 停放 { $parked } 个：{ $moves } 步
split-left = 这一局已经离开了这种分法。下面的计划从当前局面继续。
choices-title = 为什么走这一步？
choices-detail = 把每种合法走法都试一下，数数之后还需要多少步。剩得最少的就是最佳走法。
choices-methods = 在经典规则下、目标是一整座塔时，这里会显示塔尖循环、格雷码和递归。
choices-best = 最佳：还剩 { $left } 步
choices-shortest = 最佳
choices-more = 多剩 { $more } 步
choices-leaves = 还剩 { $left } 步

## 地图

map-name = 所有局面的地图
map-detail = 每个点是一个局面，每条线是一步。放大后可以看到各盘子所在的柱子，从最大的盘子写起。
map-four-pegs = 地图只适用于三根柱子。四根柱子的局面无法平铺成三角形。
map-find-me = 我的位置
map-whole = 全图
map-zoom = 地图缩放
map-play = 把 { $disk } 号盘从 { $from } 走到 { $to }
map-you = 你
map-trail = 足迹
map-way = 最短路线
map-here = 你在这里：还需 { $left } 步
map-there = 从那里出发：还需 { $left } 步
map-click = 点击即可走这一步。
map-point = 拖动可以平移，滚动可以缩放。点击带圈的点就能走过去。

## 走法

moves-detail = 先是已走的步子，然后是最佳的收尾。点击任意一步即可跳过去。
moves-scroll = 滚动走法列表
moves-start = 起点
moves-wasted = 浪费 { $cost } 步
moves-undone = 已撤销
moves-best-finish = 最佳收尾
move-described = { $disk } 号盘从 { $from } 到 { $to }
move-numbered = 第 { $number } 步：{ $what }

## 复盘

review-nothing-yet = 还没有可复盘的内容
review-nothing-yet-detail = 先走几步吧。凡是让对局变长的走法都会列在这里，并给出更好的走法。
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
cause-wrong-tower = 这几步在 { $peg } 柱上搭 { $disks } 层的塔，可是搭错了柱子。
cause-took-back = 它只是退回了第 { $earlier } 步。
stray-missed = { $disk } 号盘本来可以直接去 { $to }。
stray-blocks = { $disk } 号盘挡住了 { $larger } 号盘，后者要从 { $from } 到 { $to }。
stray-in-place = { $disk } 号盘在 { $peg } 柱，眼下正是该待的地方。
stray-too-soon = { $disk } 号盘要到 { $to }，得先让较小的盘子让路。
mistake-played = 实际：{ $disk } 号盘，{ $from } → { $to }
mistake-better = 更好：{ $disk } 号盘，{ $from } → { $to }
mistake-hidden = 更好的走法已隐藏。
retry-title = 重试第 { $number } 步
retry-detail = 找出这里的最佳走法。你的对局会保持原样。
retry-right = 对了！
retry-right-detail = 这一步正在最短路线上。
retry-wrong = 这不是最佳走法
retry-wrong-detail = 它会浪费 { $cost } 步。
retry-again = 再试一次
retry-back = 回到对局

## 只动塔尖

tip-only-start = 让塔尖循环左移（{ $left }）或循环右移（{ $right }）
tip-only-start-tap = 让塔尖循环左移或循环右移
tip-only-start-detail = 塔尖就是 1 号盘。它每走一步，另一种唯一的走法就会自动完成。
tip-route = 塔尖的路线：{ $route }
tip-only-under-way = 右移是 A → B → C → A，左移则反过来。塔最后会落在哪里呢？
tip-only-elsewhere = 走了 { $moves } 步，塔落在 { $peg } 柱，但这不是目标。重来一次，试试另一个方向。
tip-only-shortest = 方向始终不变就是最短的走法：{ $disks } 层的塔用 { $moves } 步到位。再加一个盘子，同样的方向还行吗？
tip-only-longer = 塔用 { $moves } 步到位，多走了 { $extra } 步。要是塔尖从不换向呢？

## 入门课

lesson-title = 第 { $number } 课（共 { $count } 课）：{ $title }
lesson-next = 下一课
lesson-skip = 跳过
lesson-rules = 规则
lesson-rules-task = 把两个盘子都移到 C 柱。每次拖动最上面的一个盘子，大盘不能压小盘。
lesson-rules-done = 你已经懂规则了。再学三个简单的习惯，就能解开任何一座整齐的塔。
lesson-tip = 塔尖每隔一步走一次
lesson-tip-task = 塔尖就是最小的 1 号盘，现在轮到它了。它总是朝同一个方向转：{ $route }。
lesson-tip-rest = 塔尖刚走过，现在让它休息。跟着箭头走。
lesson-tip-done = 走一步，歇一步。塔尖在第 1、3、5、7 步移动，而且方向始终不变。
lesson-forced = 另一步是必走的
lesson-forced-tip = 这次的目标是 B，塔尖的路线是 { $route }。请移动塔尖。
lesson-forced-task = 现在别动塔尖。看看另外两根柱子：它们之间只有一种合法走法。把它找出来。
lesson-forced-done = 你根本不用选。塔尖休息时只有一种走法，所以叫作“必走的一步”。
lesson-parity = 奇偶决定方向
lesson-parity-task = 数一数盘子。如果是奇数，塔尖第一步去目标柱；如果是偶数，就先去另一根柱子。该你了！
lesson-parity-go-on = 很好。现在轮流走：必走的一步，然后是塔尖，它继续沿 { $route } 转。
lesson-parity-done = 一个数是奇是偶，叫作奇偶性。它决定塔尖的方向，而这就是整局中唯一的选择。
lesson-alone = 自己来
lesson-alone-task = 用 15 步把塔移到 B。数一数盘子，定好塔尖的方向，然后轮流走。
lesson-alone-done = 完美，而且全靠你自己。这三个习惯能解开任何一座整齐的塔。接下来：盘子乱了怎么办。
lesson-alone-nearly = 完成了！想真正考考自己，就按“重来”，不靠帮助用 15 步完成。也可以继续，学学盘子乱了怎么办。
lesson-chain = 再乱也能解
ask-largest = 找出还不在 { $to } 柱的最大的盘子，点它所在的柱子。
ask-first-time = 盘子乱了，塔尖可能得掉头，所以要学个新诀窍。{ $question }
ask-next-time = 很好。每走一步，就再问一遍。{ $question }
ask-third-peg = { $disk } 号盘要从 { $from } 到 { $to }。{ $smaller ->
    [1] 1 号盘
   *[other] 较小的盘子
}在哪里等着才不挡路？点那根柱子。
ask-again = 对，{ $to } 就是它们眼下的目标。1–{ $among } 号盘里，不在 { $to } 柱的哪个最大？点它所在的柱子。
lesson-chain-move = 没有盘子挡着 { $disk } 号盘了。把它从 { $from } 移到 { $to }。
lesson-chain-done = 诀窍就是：找出还不在目标柱的最大的盘子，较小的盘子去中转柱给它让路。那就是它们眼下的目标，再问一遍。
lesson-chain-alone = 自己来问
lesson-chain-alone-task = 先在心里回答，再拖动。不在 B 柱的盘子哪个最大？较小的盘子该在哪里等？再问一遍，直到有盘子可以走。
lesson-chain-alone-done = 这些问题都是你自己问的。不管多乱，它们总能找到最短的走法。
lesson-scramble = 一个没见过的乱局
lesson-scramble-task = 用 { $best } 步把盘子全移到 C。每走一步之前，都从最大的盘子起再问一遍。
lesson-scramble-done = 完美，而且全靠你自己。现在不管多乱的塔，你都能解开了。
lesson-scramble-nearly = 完成了！想确定自己学会了，就按“重来”，不靠帮助用 { $best } 步完成。
lesson-previous = 上一课
lesson-undo = { $cause }请按“撤销”再试一次。
lesson-slip-habits = 轮流走：先是塔尖，方向始终不变；然后是另一种唯一的走法。
lesson-wrong-answer = 不是这根柱子
answer-not-largest = 从 { $among } 号盘往小数，跳过已经在 { $to } 柱的。第一个不在那里的盘子，点它所在的柱子。
answer-on-top = 在 { $peg } 柱它们会压着 { $disk } 号盘，它就走不了了。换一根柱子试试。
answer-underneath = { $disk } 号盘要去 { $peg } 柱，它不能压在小盘子上。换一根柱子试试。
show-me-how = 教教我
learn-the-rule = 学这个诀窍
lesson-over = 这一课已经完成
lesson-over-detail = 按右边的按钮继续，或按“重来”再玩一次。
lesson-slip = 这样走可以，但不是最快的，所以退回了
lesson-slip-follow-arrow = 请让塔尖沿着箭头，走另一个方向。
lesson-slip-tips-turn = 轮到塔尖了。请移动 1 号盘。
lesson-slip-tip-just-moved = 塔尖刚走过。请走唯一不动塔尖的那一步。
lesson-slip-first-stop = 这里有 { $disks } 个盘子，是偶数。所以塔尖第一步要去不是目标的那根空柱。
lesson-slip-wrong-way = 塔尖从不走回头路。把它送到另一根柱子，别回到它刚离开的那根。
