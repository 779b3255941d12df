## check 命令

cli-check = 检查走法列表和存档
cli-check-files = 要检查的文件；- 表示标准输入
cli-check-inferred = 每个谜题选项只设定它自己的那一部分，其余从每份列表中推断。
cli-check-heading = { $file }：{ $verdict }（{ $puzzle }）
cli-check-list = { $file }，第 { $index } 份（从第 { $line } 行起）
cli-check-rules = { $puzzle }，{ $rules }

## 无法检查的文件

check-not-text = 它不是文本文件。请把走法保存为纯文本、CSV 或 JSON。
check-no-moves = 没有找到任何走法。一步要写出两根柱子，例如“A -> C”或“把1号盘从A移到C”。
check-too-many-moves = 步数超过了 { $limit } 步的上限。
check-too-many-lists = 列表超过了 { $limit } 份的上限。
check-too-deep = 第 { $line } 行的括号嵌套超过了 { $limit } 层的上限。

## 结论与错误

verdict-optimal = 最优：用 { $moves } 步完成
verdict-solved = 用 { $moves } 步完成，多走了 { $extra } 步
verdict-unfinished = 未完成：已走 { $moves } 步，还需 { $remaining } 步
verdict-illegal = 第 { $number } 步违规

check-move = 第 { $number } 步
check-move-on-line = 第 { $number } 步（第 { $line } 行）
check-illegal = { $place }违规。{ $reason }。
check-wasted = { $place }是第一处浪费：把 { $disk } 号盘从 { $from } 移到 { $to }，会多走 { $cost } 步。
check-better = { $waste }最好是把 { $disk } 号盘从 { $from } 移到 { $to }。
check-past-goal = { $waste }此时谜题已经完成了。
fault-wrong-disk = 它写的是 { $named } 号盘，但 { $peg } 柱最上面是 { $top } 号盘
fault-no-such-disk = 它写的盘子在这道题里不存在；{ $peg } 柱最上面是 { $top } 号盘
fault-unknown-peg = 它写的柱子在这道题里不存在

## 所作的假定

assumed-disks-declared = 按第 { $line } 行所写，假定有 { $disks } 个盘子。
assumed-disks-named = 按列表中最大的盘号，假定有 { $disks } 个盘子。
assumed-disks-taken = 起始柱上共被拿走 { $disks } 个盘子，因此假定盘子数就是这么多。
assumed-start = 假定塔起初在 { $peg } 柱。
assumed-goal = 假定目标是 { $peg } 柱，这样列表浪费的步数最少。
assumed-peg-names = 柱子的名称这样理解：{ $names }。
assumed-peg-name = “{ $name }”是 { $peg }
assumed-peg-numbers = 柱子从 { $first } 开始编号，即 { $first } 号柱是 A。
assumed-disks-from-zero = 盘子从 0 开始编号。本报告改为从 1 开始。
assumed-columns = 每一步的各个值依次理解为：{ $columns }。
column-step = 步号
column-disk = 盘号
column-from = 起点
column-to = 终点
column-unused = 未使用
check-series = { $list }、{ $item }

## 警告

warning-skipped = { $count ->
    [1] 跳过了第 { $lines } 行，其中没有走法。
   *[other] 跳过了 { $count } 行没有走法的内容，行号：{ $lines }
}
warning-unread = 第 { $line } 行看起来像走法，但没有读入：“{ $quote }”
warning-total = 第 { $line } 行写的总数是 { $stated }，但列表中有 { $listed } 步。
warning-size = 第 { $line } 行写的盘子数是 { $stated }，但检查时用的是 { $disks }。
warning-lone-number = 第 { $line } 行的数字被当作盘子数，但它也可能是写错的总步数。
warning-step = 第 { $line } 行的步号与前一步不连续。
warning-equal-goal = 把 { $peg } 当作目标也同样说得通。
warning-mostly-text = 大部分文字都不是走法。这是程序的完整输出吗？会不会是源代码或报错信息？
warning-other-goal = 第 { $line } 行说塔应当移到 { $stated }，但这些走法通向另一根柱子。请指定目标，按 { $stated } 重新检查。
warning-fourth-peg = 列表用到了第四根柱子。如果确实如此，请按 four-pegs 规则检查。
warning-pegs-from-zero = 列表既没用到 0 号柱，也没用到最后一根柱子，所以柱子也可能是从 0 开始编号的。
warning-columns = 每一步的各个值也可以理解为：{ $columns }。
warning-unused-numbers = 走法中附带的数字既不像盘号也不像步号，因此没有检查。
warning-saved-puzzle = 存档自带谜题，所以没有使用另外给出的谜题。
