tab-code = 代码
learn-widen = 加宽面板
learn-narrow = 收窄面板
topic-tree = 调用树
topic-counting = 步数
topic-tip = 塔尖循环
topic-gray = 格雷码

## Stepping through a program

code-into = 步入
code-over = 步过
code-out = 完成本次调用
code-back = 退一步
code-running = 即将执行：{ $code }
code-calls-above = 上面还有 { $calls } 层调用
code-calls-folded = … 还有 { $calls } 层调用
code-style = 写法
code-language = 语言
code-order = 参数顺序
code-base = 递归出口
code-step-slip = 单步查看这个错误
code-slip-list = 有这个错误的程序会输出这些走法：
code-faulty = 错误所在：{ $code }
code-missing = 这里少了一行
code-past-slip = 有错的程序在第 { $number } 步出错，并停在那里。
code-no-goal = 这个程序需要经典规则，而且目标是一整座塔。
code-not-a-tower = 循环程序需要经典规则，而且起始局面和目标都是一整座塔。
code-start-tower = 开始搬一整座塔
code-left = 本局的第 { $number } 步和程序走的不一样。
code-go-back = 回到这一步之前
copy = 复制
listing-copied = 已复制程序
next-set-up = 接下来：把所有盘子放到起始柱。
next-call = 接下来：调用 { $call }。
next-nothing = n 是 0，没有盘子要移。
next-one-move = n 是 1，走一步就够了。
next-base-case = n 是 { $disks }，到了递归出口。
next-split = n 是 { $disks }，需要把任务拆开。
next-look = 接下来：看 { $disk } 号盘在哪里。
next-in-place = { $disk } 号盘已经在 { $peg } 上。
next-out-of-place = { $disk } 号盘还不在 { $peg } 上。
next-spare = 接下来：用第三根柱子作辅助柱。
next-smaller = 较小的盘子要叠回去。
next-no-smaller = 没有更小的盘子要叠回去。
next-wrong = 程序就在这里出错。
next-return = 接下来：返回 { $call }。
next-last-return = 接下来：最外层的调用返回。
next-move = 接下来：把 { $disk } 号盘从 { $from } 移到 { $to }。
next-find = 接下来：找出别的柱子上最小的盘子。
next-test = 接下来：没有这样的盘子就停止。
next-count = 接下来：继续数，已经走了 k 步。
next-flip = 接下来：找出翻转的那一位。
next-disk = 接下来：它是第几位，就是几号盘。
next-end = 程序结束，共走了 { $moves } 步。
role-label-source = 起点
role-label-spare = 辅助
role-label-target = 终点
role-of-peg = { $peg } 是{ $role }柱
call-carry = { $disks ->
    [1] 任务：把 1 号盘从 { $from } 移到 { $to }。
   *[other] 任务：把 1–{ $disks } 号盘从 { $from } 移到 { $to }。
}
call-gather = { $disks ->
    [1] 任务：让 1 号盘在 { $to } 上。
   *[other] 任务：把 1–{ $disks } 号盘集中到 { $to }。
}
call-nothing = 任务：没有盘子，什么也不用做。
call-carried = 1–{ $disks } 号盘从 { $from } 移到了 { $to }
call-gathered = 1–{ $disks } 号盘已集中到 { $to }
call-took = { $call } 用了 { $moves } 步。
call-wrong = 这一行把 { $disk } 号盘从 { $from } 移到 { $to }
call-right = 正确的程序此时把 { $disk } 号盘从 { $from } 移到 { $to }。
tree-finished = 已完成
tree-running = 执行中
tree-waiting = 等待中
tree-future = 未开始

## Why 2ⁿ − 1

count-reveal = 揭晓一行
count-question = { $disks } 个盘子需要几步？
count-hide = 隐藏一行
count-all = 跳到 64
count-none = 全部隐藏
count-moves = 步数
count-row = { $disks } 个盘子：{ $moves } 步
count-formula = 总是比 2 的幂少一。
    n = { $disks } 时，2ⁿ − 1 = { $power } − 1 = { $moves }。
count-doubling = 翻倍再加一
count-aside = 其余的让开
count-largest = 最大的盘子
count-on-top = 其余的叠回去
count-frequencies = 每个盘子移动几次
count-times = { $disk } 号盘：{ $times } 次

## Pictures

page-picture = 幻灯片用图
picture-what = 内容
picture-board = 棋盘
picture-detail = 当前的样子，{ $size } 像素，使用当前主题。
picture-no-tree = 调用树需要经典规则，目标是一整座塔，而且到目前为止没有浪费一步。
picture-copied = 已复制图片
