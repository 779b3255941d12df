## Files that cannot be loaded

load-unreadable = 无法读取：{ $cause }。
load-too-large = 文件超过了 { $mebibytes } MiB 的上限。
load-other-format = 它是另一种汉诺塔文件。
load-newer = 它来自更新版本的汉诺塔（格式版本 { $version }）。请更新汉诺塔后再打开。
load-cut-off = 文件不完整，在结尾之前就中断了。
load-damaged = 文件已损坏：{ $damage }
damage-misplaced = 第 { $line } 行第 { $column } 列的内容不应出现在那里。
damage-missing = 缺少“{ $key }”。
damage-not-a-move = 第 { $number } 步不是一对柱子字母。
damage-illegal-move = 第 { $number } 步违规。{ $reason }。
damage-wrong-run = 从第 { $number } 步开始的自动求解没有停在所记录的局面。
damage-field = 其中的“{ $field }”与其余内容不符。

## Opening and saving

choose-open = 打开存档或走法列表
choose-save = 保存游戏
path-name = 路径
path-detail = 请输入或粘贴文件路径。
path-exists = 这个文件已存在。
path-changed-title = 这个文件已有改动
path-changed = 别处写入过它。替换会丢掉那些改动。想两份都留下，请输入另一个名字。
path-replace = 替换
busy-opening = 正在读取：{ $percent }%
command-open-folder = 检查文件夹
cannot-open = 无法打开“{ $name }”
cannot-paste = 无法使用粘贴的文字
cannot-write = 无法写入“{ $path }”
written = 已保存
trouble-unusable = 有一个存储文件无法使用
trouble-set-aside = { $cause }原文件保留为 { $path }
trouble-left-alone = { $cause }你可以继续玩。这个文件会保持原样：{ $path }
alert-one-of = { $title }（另有 { $more } 条）
trouble-cannot-write = 无法把进度留到下次
trouble-cannot-write-detail = 写入 { $path } 失败：{ $cause }。你可以继续玩。

## Export

page-export = 导出走法
export-what = 走法
export-played = 已走的步子
export-timed = 附带用时
export-timed-detail = 一张 CSV 表格，每一步和每次被拒绝的尝试各占一行：时间、之前的停顿，以及还需的步数。
export-best = 最佳收尾
export-format = 格式
export-format-name = { $format ->
    [arrow] 箭头
    [json] JSON
    [csv] CSV
   *[sentence] 英文句子
}
export-sample = 示例：{ $sample }
export-size = 共 { $moves } 步，约 { $size }
export-nothing = 没有可导出的走法。
export-too-large = { $moves } 步约需 { $size }，而上限是 { $limit }。
export-assists = 导出最佳收尾算作用了帮助。
export-one-at-a-time = 还有一项导出正在进行
export-cancelled = 已取消导出
export-cancelled-detail = 没有写出文件。
busy-exporting = 正在导出：{ $percent }%

## A checked move list

report-title = 检查结果：{ $name }
report-pasted = 粘贴的文字
report-list = 第 { $index } 份，共 { $count } 份（{ $optimal } 份最优）
report-previous = 上一份
report-next = 下一份
report-override = 换一种读法
report-start = 起始柱
report-goal = 目标柱
report-infer = 全部重新推断
report-fewer-disks = 按更少的盘子检查
report-more-disks = 按更多的盘子检查
report-text = 原文
report-mistakes = 失误
no-list = 没有可以放到棋盘上的走法
no-list-detail = 你的对局会保持原样。
adopt-game = 保留为我的对局
back-to-the-list = 回到列表
source-scroll = 滚动原文
source-line = 第 { $line } 行：{ $words }
source-current = 第 { $line } 行，当前这一步：{ $words }
source-faulty = 第 { $line } 行，出错处：{ $words }
assignment-any = 不限
assignment-any-disks = 盘子数不限
assignment-require = 定为 { $disks }
assignment-names = 程序对各柱的叫法，按顺序（--pegs）
assignment-position = 任意起始局面，例如 ABCA（--position）
assignment-pattern = 一步的写法，例如 {"{"}from{"}"} -> {"{"}to{"}"}（--pattern）
assignment-further-pattern = 第 { $number } 种写法（如果有）
assignment-encoding = 文件的编码，例如 gbk（--encoding）
report-reading = 读法
report-from-start = 从 { $start } 出发检查
assignment-in-force = 这个文件和之后的文件都按下面的题目检查。

## A class

page-class = 全班结果
class-file = 文件
class-verdict = 结论
class-moves = 已走
class-diagnosis = 诊断
class-sort = 按{ $column }排序
class-scroll = 滚动文件列表
class-list = { $file }，第 { $index } 份
class-verdict-name = { $verdict ->
    [optimal] 最优
    [solved] 多走了
    [unfinished] 未完成
    [illegal] 违规
   *[unreadable] 无法读取
}
class-details = 起始柱、规则和柱名
class-save = 保存表格
class-next = 下一个文件
class-previous = 上一个文件
class-place = { $place } / { $count }
class-all = 全部文件

## Progress as a file

progress-save = 保存进度
progress-restore = 恢复进度
progress-restored = 已恢复进度
progress-restored-detail = 已和你的进度合并，每项纪录都保留较好的一个。
progress-may-be-deleted = 七天没有访问，Safari 就会删除你的对局和纪录。请把这个网页添加到主屏幕，或把进度保存成文件。
