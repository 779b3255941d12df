## The check command

cli-check = 检查走法列表和存档
cli-check-files = 要检查的文件或文件夹；- 表示标准输入
cli-check-pegs = 程序对 A、B、C、D 各柱的叫法，按此顺序
cli-check-pattern = 一步的写法，可用 {"{"}from{"}"}、{"{"}to{"}"}、{"{"}disk{"}"}、{"{"}step{"}"}，{"{"}{"}"} 表示任意内容；可以多次给出
cli-check-encoding = 文件的编码，例如 gbk（默认：UTF-8，或按字节顺序标记）
cli-reading-heading = 读法
cli-check-explain = 说明每个文件是怎样读的
cli-check-explained = 读法：
cli-check-csv = 输出表格，每份列表一行
cli-check-progress = 正在检查… { $percent }%
cli-check-inferred = 选项没有指定的，都从每份列表中推断。
cli-check-heading = { $file }：{ $verdict }（{ $puzzle }）
cli-check-list = { $file }，第 { $index } 份（从第 { $line } 行起）

## Files that cannot be checked

check-not-text = 它不是文本文件。请把走法保存为纯文本、CSV 或 JSON。
check-no-moves = 没有找到走法。一步应当像“A -> C”或“Move disk 1 from A to C”。其他写法请用 --pattern 给出。
check-no-match = 没有一行符合 --pattern 给出的写法。
check-source-code = 从第 { $line } 行起是程序的源代码。请运行程序，再检查它的输出。
check-out-of-memory = 内存不足，无法检查。
check-too-many-moves = 步数超过了 { $limit } 步的上限。
check-too-many-lists = 列表超过了 { $limit } 份的上限。
check-too-deep = 第 { $line } 行的括号嵌套超过了 { $limit } 层的上限。
check-cancelled = 检查已取消。
check-lost-letters = 第 { $line } 行是另一种编码，文字已丢失。请指定编码，例如 --encoding gbk。
check-crashed = { $crash }没有找到任何走法。
check-crash-line = 没有找到任何走法，而且第 { $line } 行表明程序崩溃了。
check-planner = 第 { $line } 行是规划器的输出，它把盘子移到别的盘子上。只能读取柱子之间的走法。
check-one-peg = 从第 { $line } 行起像是走法，但看不出是哪些柱子。一步要写出两根柱子，或者盘号和目的地。如果已经写出，请用 --pattern 给出写法。
check-bad-encoding = “{ $label }”不是编码。示例：utf-8、gbk、shift_jis、windows-1252。
pattern-incomplete = 写法中要有 {"{"}to{"}"}，还要有 {"{"}from{"}"} 或 {"{"}disk{"}"}，例如“Move {"{"}disk{"}"} from {"{"}from{"}"} to {"{"}to{"}"}”。
pattern-repeated = { $slot } 只能出现一次。其余的请用 {"{"}{"}"}。
pattern-unknown-slot = { $slot } 不是 {"{"}from{"}"}、{"{"}to{"}"}、{"{"}disk{"}"}、{"{"}step{"}"} 或 {"{"}{"}"}。
pattern-too-long = 写法最多 { $limit } 个字符。
check-unknown-start = 第 { $line } 行画的不是谜题的起始局面。请用 --position 指定起始局面。
check-bad-peg-names = 请给出 { $count } 个不同的名称，用逗号分隔，例如 owl,cat,fox。
check-doubt = 无法判定。{ $doubt }{ $remedy }
remedy-pegs = 请用 --pegs 按 A、B、C、D（如果有）的顺序给出柱子的名称。
remedy-disks = 请用 --disks 指定盘子数。
remedy-goal = 请用 --goal 指定目标。
remedy-start = 请用 --position 指定起始局面。
remedy-position = 如果是这个起始局面，请加上 --position { $start }；如果是整座塔，请加上 --disks。
remedy-rules = 请加上 --rules four-pegs 或 --rules classic。
remedy-cut-short = 请加上 --disks，就能看出是否少了走法。
remedy-ignore = 走法本身是完整的解法。如果只想判定走法，请用 --pattern 给出写法。
remedy-encoding = 文件是另一种编码，请先指定编码，例如 --encoding gbk。否则：{ $remedy }
remedy-source-code = 请运行程序，再检查它的输出。如果文件里也有输出，请用 --pattern 给出走法的写法。
remedy-damaged = 输出可能被截断了。如果这一行是完整的一步，请为每种写法各给一个 --pattern。
remedy-pattern = 请用 --pattern 给出一步的写法。
remedy-patterns = 请为每种写法各给一个 --pattern。
remedy-which-pattern = 请用 --pattern 给出正确的那一种。
remedy-anchored-pattern = 请用 --pattern 给出一步的写法。前面加上 ^，则走法必须在行首。
rival-wording = 从第 { $line } 行起有两种读法。按“{ $chosen }”读，结论是{ $verdict }；按“{ $other }”读，结论是{ $rival }。
rival-title = 第 { $line } 行可能是走法，也可能是标题：“{ $other }”。算上它，结论是{ $verdict }；不算它，结论是{ $rival }。
rival-disks = 按第 { $line } 行提到的盘子数，结论是{ $verdict }；按 { $other } 个盘子，结论是{ $rival }。
rival-start = 第 { $line } 行起的列表没有说明起始局面。从整座塔出发，结论是{ $verdict }；从 { $other } 出发，结论是{ $rival }。
rival-goal = 以整座塔为目标，结论是{ $verdict }；以第 { $line } 行画的 { $other } 为目标，结论是{ $rival }。
rival-four-pegs = 第 { $line } 行用到了第四根柱子。按三根柱子，结论是{ $verdict }；按四根柱子，结论是{ $rival }。

## Verdicts and faults

verdict-optimal = 最优：用 { $moves } 步完成
verdict-solved = 用 { $moves } 步完成，多走了 { $extra } 步
verdict-unfinished = 未完成：已走 { $moves } 步
verdict-to-go = { $verdict }，还需 { $remaining } 步
verdict-illegal = 第 { $number } 步违规
verdict-word = { $verdict ->
    [optimal] 最优
    [solved] 完成但多走
    [unfinished] 未完成
   *[illegal] 违规
}
check-move = 第 { $number } 步
check-move-on-line = 第 { $number } 步（第 { $line } 行）
check-illegal = { $place }违规。{ $reason }。
check-wasted = { $place }是第一处浪费：把 { $disk } 号盘从 { $from } 移到 { $to }，会多走 { $cost } 步。
check-better = { $waste }最好是把 { $disk } 号盘从 { $from } 移到 { $to }。
check-past-goal = { $waste }此时谜题已经完成了。
check-needs-optimal = 这道题要求步数最少，所以多走就不通过。
fault-wrong-disk = 它写的是 { $named } 号盘，但 { $peg } 柱最上面是 { $top } 号盘
fault-no-such-disk = 它写的盘子在这道题里不存在；{ $peg } 柱最上面是 { $top } 号盘
fault-unknown-peg = 它写的柱子在这道题里不存在

## What was assumed

assumed-disks-declared = 按第 { $line } 行所写，假定有 { $disks } 个盘子。
assumed-disks-named = 按列表中最大的盘号，假定有 { $disks } 个盘子。
assumed-disks-taken = 起始柱上共被拿走 { $disks } 个盘子，因此假定盘子数就是这么多。
assumed-start = 假定塔起初在 { $peg } 柱。
assumed-start-pictured = 假定起始局面就是第 { $line } 行所画的。
assumed-disks-of-bug = 假定有 { $disks } 个盘子，此时这个错误恰好会输出这份列表。
assumed-disks-by-width = 盘号按宽度理解。本报告改为从 1 开始编号。
assumed-goal = 假定目标是 { $peg } 柱，这样列表浪费的步数最少。
assumed-goal-by-largest = 假定目标是 { $peg } 柱：即最大的盘子所到的柱子，否则就是最后一根。
assumed-roles = 柱子的名称表明了起始柱和目标柱。
assumed-peg-names = 柱子的名称这样理解：{ $names }。
assumed-peg-name = “{ $name }”是 { $peg }
assumed-disks-from-zero = 盘子从 0 开始编号。本报告改为从 1 开始。
assumed-disks-from-largest = 盘子从最大的开始编号。本报告改为从最小的开始。
assumed-pictures = 走法是从各柱的状态图中读出的。
series = { $list }、{ $item }

## Warnings

warning-skipped = { $count ->
    [1] 跳过了第 { $lines } 行，其中没有走法。
   *[other] 跳过了 { $count } 行没有走法的内容，行号：{ $lines }
}
warning-unread = 第 { $line } 行看起来像走法，但没有读入：“{ $quote }”
warning-missing-move = 第 { $line } 行没有被读作走法：“{ $quote }”。如果这样的行也是走法，列表可能完全正确。
warning-unfamiliar = 第 { $line } 行只是形式上像走法：“{ $quote }”
warning-source-code = 文件里有程序的源代码，例如第 { $line } 行：“{ $quote }”
warning-null = 第 { $line } 行只有“{ $quote }”。这通常是因为输出了无返回值函数的结果。
warning-legal-from = 如果起始局面是 { $start }，每一步都合法。如果确实如此，请用 --position 指定。
warning-other-puzzle = 这个存档是另一道谜题（{ $puzzle }），所以其中的走法都不算。
warning-move-or-title = 第 { $line } 行可能是走法，也可能是标题：“{ $quote }”
warning-crash = 第 { $line } 行表明程序崩溃或出错：“{ $quote }”
warning-own-names = 从柱子的名称看不出哪根是 A、B、C，例如第 { $line } 行：“{ $quote }”
warning-total = 第 { $line } 行写的总数是 { $stated }，但列表中有 { $listed } 步。
warning-size = 第 { $line } 行写的盘子数是 { $stated }，但检查时用的是 { $disks }。
warning-step = 第 { $line } 行的步号与前一步不连续。
warning-equal-goal = 把 { $peg } 当作目标也同样说得通。
warning-other-goal = 第 { $line } 行说塔要移到 { $stated }，但检查时用的是另一个目标。
warning-other-start = 第 { $line } 行说塔起初在 { $stated }，但检查时用的是另一个起始局面。
warning-fourth-peg = 列表用到了第四根柱子。如果确实如此，请按 four-pegs 规则检查。

## Diagnoses

slip-title = { $slip ->
    [first-call] 第一次递归调用
    [second-call] 第二次递归调用
    [third-call] 第三次递归调用
    [classic-solution] 经典规则的解法
    [split] 暂放的盘子数
    [parked-peg] 把暂放柱当作辅助柱
    [ignores-input] 没有使用输入
    [printed-pegs] 输出的柱子
    [base-case] 递归出口
    [missing-call] 缺少调用
    [order] 语句顺序
    [wrong-peg] 柱子不对
    [wrong-size] 盘子数不对
    [counter] 步数计数
   *[disk-numbers] 盘号
}
slip-either = 不止一种错误会恰好输出这些走法，请逐一检查。
slip-call = 你的第{ $call ->
    [first-call] 一
    [second-call] 二
   *[third-call] 三
}次递归调用把较小的盘子从{ $from }搬到{ $to }。应当从{ $source }搬到{ $target }。
slip-missing = 缺少第{ $call ->
    [first-call] 一
    [second-call] 二
   *[third-call] 三
}次递归调用。它应当把较小的盘子从{ $source }搬到{ $target }。
slip-four-peg-call = 你的第{ $call ->
    [first-call] 一
    [second-call] 二
   *[third-call] 三
}次调用把盘子从{ $from }搬到{ $to }。应当从{ $source }搬到{ $target }。
slip-printed = { $place ->
    [base] 你的递归出口
    [rest] 两次递归调用之间的那一行
   *[all] 你的程序
}{ $fault ->
    [backwards] 把走法输出反了
   *[spare] 输出了辅助柱
}：应当先输出起始柱，再输出目标柱。
slip-silent-base = 你的递归出口在只剩一个盘子时没有输出就返回了，所以最小的盘子从未移动。
slip-base-twice = 你的递归出口输出之后没有返回，所以最小盘子的每一步都输出了两次。
slip-too-deep = 你的递归多了一层：已经没有盘子时仍然输出了一步。
slip-no-return = 你的递归出口输出之后没有返回，所以递归一直进行，直到栈溢出。
slip-prints-before = 输出语句写在了两次递归调用之前：它应当在两次调用之间。
slip-prints-after = 输出语句写在了两次递归调用之后：它应当在两次调用之间。
slip-wrong-peg = 你的解法本身完全正确，但它是从 { $from } 到 { $to }，而不是从 { $source } 到 { $target }。请检查最初调用函数时柱子的顺序。
slip-wrong-size = 你的解法本身完全正确，但盘子比要求的{ $way ->
    [fewer] 少
   *[more] 多
} { $difference } 个。请检查传入的数，以及递归在哪里停止。
slip-disk-numbers = 柱子都对，但盘号不对：每一步应当输出 n。
slip-classic-solution = 你的程序输出的是经典规则的解法，但在相邻规则下，盘子不能在 A 和 C 之间直接移动。
slip-no-offset = 柱子都对，但三柱部分的盘号是从 1 开始的。最小的 k 个盘子已经暂放，所以这些盘号都要加上 k。
slip-split = 暂放的盘子数不对。对于 { $disks } 个盘子的塔，你暂放了 k = { $parked } 个，至少需要 { $moves } 步。最好的是 k = { $best }，只需 { $fewest } 步。
slip-or = { $one } 或 { $other }
slip-fourth-peg-unused = 你的走法只用了四根柱子中的三根，所以步数更多。
slip-parks-on-three-pegs = 你的走法只用三根柱子搬运暂放的盘子。把它们搬去和搬回时，四根柱子都可以用。
slip-parked-peg = 你的三柱调用把暂放柱当作辅助柱，但较小的盘子正放在那里。应当使用另一根辅助柱。
slip-counter = 走法都对，但输出的计数不对。所有调用应当共用一个计数器，每走一步加 1，递归出口里的那一步也要算。
slip-ignores-input = 你的程序没有使用输入：无论给它多少个盘子，它输出的走法都一样。
slip-role-source = 起始柱
slip-role-target = 目标柱
slip-role-spare = 辅助柱
slip-role-middle = 中间柱
slip-role-parking = 暂放柱
slip-role-free = 另一根辅助柱
slip-calls = 如果函数是 hanoi(n, source, target, spare)，{ $call ->
    [first-call] 第一次应当
    [second-call] 第二次应当
   *[only] 应当
}调用“{ $one }”；如果是 hanoi(n, source, spare, target)，应当调用“{ $other }”。
slip-right-line = 这一行应当类似“{ $right }”。
slip-steps-classic = 搬 n 个盘子有三个步骤：把 n − 1 个盘子从起始柱搬到辅助柱，把 n 号盘移到目标柱，再把那 n − 1 个盘子从辅助柱搬到目标柱。
slip-steps-adjacent = 搬 n 个盘子有五个步骤：把 n − 1 个盘子从起始柱搬到目标柱，把 n 号盘移到中间柱，把那 n − 1 个盘子搬回起始柱，把 n 号盘移到目标柱，再把那 n − 1 个盘子搬到目标柱。
slip-steps-four-pegs = 搬 n 个盘子有三个步骤。先用四根柱子把最小的 k 个盘子放到一根辅助柱（暂放柱）上。再借助另一根辅助柱，用三柱的方法把其余盘子搬到目标柱。最后用四根柱子把那 k 个盘子从暂放柱搬到目标柱。
slip-first-difference = 输出从第 { $line } 行开始出错，这一行应当把 { $disk } 号盘从 { $from } 移到 { $to }。

## A class

tally = 共 { $files } 个文件：最优 { $optimal }，完成但多走 { $solved }，未完成 { $unfinished }，违规 { $illegal }，无法读取 { $unreadable }。
tally-counters = { $tally }有 { $lists } 份已完成的列表因计数错误而不通过。
tally-several = { $tally }一个文件有多份列表时，每份都计入。
tally-puzzle = { $count } ×（{ $puzzle }）
tally-different = 它们是按不同的谜题判定的：{ $puzzles }。要按同一道题评分，请指定盘子数和目标。
tally-flags = 请使用 --disks 和 --goal。

## How a file was read

explain-table = 这是一张表格，第 { $line } 行的表头说明了各列。
explain-json = 这是 JSON，逐条读取。
explain-pictures = 每一步是相邻两幅状态图之间的变化。
explain-template = 从第 { $line } 行起，“{ $pattern }”给出 { $moves } 步。
explain-pattern = 指定的写法“{ $pattern }”给出 { $moves } 步。
explain-role = { $role ->
    [step] 步号
    [disk] 盘号
    [from] 出发的柱子
   *[to] 到达的柱子
}
explain-slot-label = { $slot }（第一处是“{ $example }”）是{ $role }：有文字或箭头说明。
explain-slot-order = { $slot }（第一处是“{ $example }”）被当作{ $role }，因为通常先写出发的柱子。
explain-slot-behaviour = { $slot }（第一处是“{ $example }”）按位置和取值被当作{ $role }。
explain-slot-other = { $slot }（第一处是“{ $example }”）被略过。
explain-loose = 有 { $moves } 步各有自己的写法。
explain-own-names = 这些名称没有顺序，因此假定第一步从 A 出发。
explain-skipped = 跳过 { $count } 行（行号：{ $lines }）：{ $reason }。
explain-nothing-skipped = 没有跳过任何内容。
skip-damaged = 被截断或残缺的走法
skip-similar = 很像走法的文字
skip-move-or-title = 提示或标题，其中可能有走法
skip-lookalike = 带有柱子或走法用词、但不是完整一步的文字
skip-crash = 崩溃或错误信息
skip-null = 空值
skip-commentary = 伴随走法出现、但不是新一步的文字
skip-statement = 盘子数、总数或目标
skip-picture = 各柱的状态图
skip-code = 源代码或崩溃的调用记录
skip-text = 其他文字
explain-runner-up = 排第二的读法是“{ $pattern }”，但差得很远。
explain-runner-up-tried = 排第二的读法是“{ $pattern }”，按它读，结论是{ $verdict }。
explain-no-runner-up = 没有第二种读法。

## Feedback for the student

report-copy = 复制报告
report-copied = 已复制报告
reports-save = 保存全部报告
feedback-title = 关于 { $name } 的反馈
feedback-evidence = 具体情况
feedback-advice = 可以这样做
feedback-optimal = 你的解法正确，而且没有更短的解法（{ $puzzle }）。
feedback-solved = 你的走法完成了谜题，但用了 { $moves } 步，而 { $best } 步就够了。
feedback-unfinished = 你的走法都合法，但结束时谜题还没有完成。
feedback-stray-tower = 你的走法都合法，但把塔搬到了 { $peg }，而目标是 { $goal }。
feedback-illegal = 你的第 { $number } 步违反了规则。{ $reason }。
feedback-past-goal = 第 { $number } 步之后谜题已经完成，但后面还有走法。
feedback-no-moves = 没有任何走法，所以谜题没有完成。
feedback-which-list = 你的文件里有 { $count } 份走法列表，其中 { $passing } 份通过。这里说的是从第 { $line } 行开始的那一份。
feedback-verdict = 谜题：{ $puzzle }。{ $verdict }。
feedback-before = 违规的那一步之前，从下往上：
feedback-at-end = 结束时，从下往上：
feedback-trace = 用大小不同的硬币照着走一遍，找出最先走错的那一步。
feedback-trace-on = 想一想下一步应当是什么，以及它为什么没有出现。
feedback-trace-to-line = 用大小不同的硬币照着走到第 { $line } 行，找出这一行是怎么来的。
feedback-solution = 一种最短的解法是：{ $moves }。
feedback-unjudged = 你的输出无法判定，所以既不算对也不算错。
feedback-unread = 其中没有读到走法列表。
feedback-print-plainly = 请只向标准输出写走法，每一步单独一行，例如“Move disk 1 from A to C”。
feedback-name-pegs = 请把柱子叫作 A、B、C，第四根叫作 D。塔从 A 出发。
feedback-print-one = 请只输出一份解法，盘子数按题目要求。
feedback-mend-crash = 请用同样的方式运行程序，先改正这个错误。
