## The test command

cli-test = 用不同的盘子数运行程序，并判定它的输出
cli-test-no-sandbox = 不经过 shell，也没有沙箱：程序可以读取或删除你的文件。请在容器里测试别人的程序。
cli-test-command = 程序及其参数。{"{"}n{"}"} 是盘子数，它同时也是标准输入里的一行
cli-test-each = 逐个测试这些文件，命令里用 {"{"}file{"}"} 表示
cli-test-goal = 塔从 A 搬到哪根柱子（默认：最后一根）
cli-test-sizes = 盘子数，例如 5、1-10 或 1,3,8-10
cli-test-timeout = 每次运行的时间上限
cli-test-csv = 输出表格，每个程序一行
test-bad-goal = 请给出一根柱子的字母。塔从 A 出发，所以目标不能是 A。
test-bad-sizes = “{ $sizes }”不是 1 到 64 之间的盘子数列表。示例：5、1-10 或 1,3,8-10。
test-too-large = { $disks } 个盘子需要的步数超过了 { $limit } 步的上限。
test-bad-timeout = “{ $seconds }”不是大于 0 的秒数。示例：10 或 0.5。
test-file-without-each = 命令里有 {"{"}file{"}"}，请用 --each 指定文件。
test-each-without-file = 使用 --each 时，命令里要有 {"{"}file{"}"}，例如：-- python3 {"{"}file{"}"} {"{"}n{"}"}
test-cannot-start = 无法启动“{ $command }”：{ $cause }。命令不经过 shell，所以每个参数要分开写，当前文件夹里的程序要写成 ./NAME。
test-fourth-peg = 它用到了第四根柱子。如果本意如此，请加上 --rules four-pegs。
test-progress = 正在测试… 已运行 { $ended } / { $count } 次
test-interrupted = 测试已中断，被测程序都已停止。

## Results

run-line = { $result ->
    [pass] 通过
    [fail] 失败
   *[unknown] 未知
}  n = { $disks }  { $outcome }
run-no-moves = 没有走法
run-miscounted = { $verdict }，但计数不对
run-unreadable = 无法判定
run-failed = 崩溃，退出状态为 { $status }
run-signalled = 崩溃，信号为 { $signal }
run-timeout = 运行 { $seconds } 秒后仍未结束，已停止
run-endless = 输出超过 { $size }，已停止
run-not-started = 无法启动
test-passes = 每种盘子数都通过。
test-fails = { $disks } 个盘子时失败（{ $count } 种盘子数中有 { $passed } 种通过）。
test-unjudged = { $count } 种盘子数中有 { $unread } 种无法判定。
test-tally = 共 { $count } 个程序：通过 { $passed }，失败 { $failed }，无法判定 { $unreadable }。

## Feedback for the student

test-perfect = 在测试的每种盘子数（{ $sizes }）下，你的程序都正确，而且步数最少。
test-smallest-failing = 这里说的是 n = { $disks }，即失败的最小盘子数。
test-smallest-longer = 这里说的是 n = { $disks }，即多走的最小盘子数。
test-unread-size = 这里说的是 n = { $disks }。
test-sizes-passed = n = { $sizes } 时通过。
test-sizes-failed = n = { $sizes } 时失败。
test-how-run = 运行方式是“{ $command }”，输入只有一行：{ $disks }。
test-several-lists = 你的程序输出了 { $count } 份走法列表，每一份都必须完成谜题。这里说的是从第 { $line } 行开始的那一份。
test-solved-first = 在此之前输出的走法确实完成了谜题。
test-opening = 输出的开头：
test-standard-error = 标准错误的结尾：
test-prints-nothing = 你的程序没有向标准输出写任何内容。
test-prints-nothing-advice = 请检查函数是否被调用，以及它是否输出每一步，而不是把它返回。
test-ignores-input-advice = 请从参数或那一行输入里读取盘子数，不要把它写在程序里。
test-not-started = 你的程序无法启动：{ $cause }。
test-not-started-advice = 请检查这个文件能否直接运行。
test-timeout = 你的程序没有在规定时间内结束。
test-timeout-advice = 请找一找停不下来的循环，并去掉所有暂停。输入只有一行，也没有窗口或按键可以等待。
test-endless = 你的程序输出的内容远远超过最短解法所需，所以被停止了。
test-endless-advice = 请找一找停不下来的循环或递归。输入只有一行。
test-wants-input = 你的程序在等待更多的输入，但给它的只有盘子数。
test-wants-input-advice = 只读取一次盘子数，不要再要求别的输入。请去掉菜单，以及结尾的“按回车键”。
test-overflow = 你的递归太深，导致栈溢出。
test-segmentation-fault = 你的程序因段错误而崩溃：指针或下标有误，或者递归停不下来。
test-segmentation-fault-advice = 请检查每个指针和下标，比如 scanf 里的 &，以及是否能到达递归出口并返回。
test-overflow-advice = 请检查每次递归调用传入的 n 是否更小，以及是否能到达递归出口并返回。
test-crashed-with = 你的程序因错误而停止：“{ $error }”
test-crashed = 你的程序没有正常结束。
test-crashed-advice = 请用同样的方式自己运行。程序必须以退出状态 0 结束：在 C 语言里，main 应当是返回 0 的 int 函数。
