language-name = 简体中文
number-sample = 1,234,567.8
app-title = 汉诺塔

## Menus and commands

menu-game = 游戏
menu-edit = 编辑
menu-view = 视图
menu-help = 帮助
menu-tick = ✓
command-peg = 拿起或放下
command-peg-named = { $peg } 柱
command-replay = 回放
command-mute = 静音
command-escape = 把盘子放回
command-tip-left = 循环左移
command-tip-right = 循环右移
command-hint = 提示
command-solve = 求解
command-pause = 暂停
command-step = 单步
command-forward = 前进一步
command-back = 后退一步
command-home = 回到开头
command-end = 跳到最后一步
command-undo = 撤销
command-redo = 重做
command-restart = 重来
command-shuffle = 打乱
command-next-puzzle = 下一题
command-tip-only = 只动塔尖
command-lesson = 入门课
command-tip-lesson = 塔尖循环课
command-leave-lesson = 退出课程
command-retry = 重试
command-learn = 学习
command-presentation = 演示模式
command-zoom-in = 放大
command-zoom-out = 缩小
command-zoom-reset = 实际大小
command-open = 打开
command-save = 保存
command-save-as = 另存为
command-export = 导出
command-copy-code = 复制谜题代码
command-paste = 粘贴代码或走法列表
command-dismiss = 知道了
command-quit = 退出
leave-presentation = 退出演示
cancel = 取消
close = 关闭
play = 开始
play-named = 开始：{ $name }
key-space = 空格
key-ctrl = Ctrl
key-shift = Shift
key-escape = Esc
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown

## Around the board

disks = 盘子
fewer-disks = 减少盘子
more-disks = 增加盘子
goal = 目标
goal-peg = 目标 { $peg }
goal-pictured = 目标是 { $pegs }
stat-moves = 已走
stat-to-go = 还需
stat-best = 最少步数
stat-time = 用时
named = { $title }：{ $value }
percent = { $number }%
seconds = { $seconds } 秒
byte-size = { $size } { $unit ->
    [1] kB
    [2] MB
    [3] GB
    [4] TB
    [5] PB
   *[6] EB
}
badge-assisted = 用过帮助
badge-rules = 规则：{ $rules }
badge-table = 正在计算提示：{ $percent }%
timeline = 时间轴
timeline-show = 显示时间轴
timeline-hide = 隐藏时间轴
timeline-at = 第 { $at } 步，共 { $total } 步
move-number = 步号
speed = 速度
speed-rate = { $moves } 步/秒

## The message line

aim-tower = 把所有盘子移到 { $peg } 柱
aim-picture = 把盘子摆成目标图中的样子
sentences = { $first }{ $second }
full-stop = { $words }。
spoken-power = {" "}的 { $exponent } 次方，
how-to-play = 把最上面的盘子拖到另一根柱子上，大盘不能压小盘。
holding = 已从 { $peg } 拿起 { $disk } 号盘
holding-detail = 把它放到另一根柱子上，或按 Esc 放回。
moved = { $disk } 号盘从 { $from } 移到了 { $to }
refusal-larger-detail = 盘子只能放在更大的盘子上，或放在空柱上。
refusal-empty-detail = 请从有盘子的柱子上拿。
refusal-not-the-tip-detail = 让塔尖左移或右移，其他盘子会自己走。
stray-tower = 塔在 { $peg } 柱上，但目标是 { $goal }
stray-tower-detail = 继续把它移到 { $goal } 就赢了。
solving = 正在按最短路线求解
solving-by-tip = 正在用塔尖循环法求解
solving-detail = 点一下棋盘即可接手。
waiting-for-table = 正在计算精确提示…
export-timed-too-tall = 这张表需要精确提示，而这么大的四柱塔在路线之外没有提示。
shuffling = 正在打乱…
won-in = 用 { $moves } 步完成
won-best = 最少需要 { $best } 步。
bad-move-number = 没有这一步
bad-move-number-detail = 请输入 0 到 { $last } 之间的整数。
code-copied = 已复制谜题代码

## Rules and controls

page-help = 规则与操作
help-rules = 把所有盘子移到目标位置。每次移动最上面的一个盘子，大盘不能压小盘。
help-moving = 可以拖动盘子，可以先后点击两根柱子，也可以依次按下两根柱子的数字。
help-moving-touch = 可以拖动盘子，也可以先后点两根柱子。
help-hint = 提示；再按则走这一步
help-solve = 求解或暂停
help-version = 汉诺塔 { $version }，采用 MIT 许可证。所用字体 Inter、Noto Sans 和 JetBrains Mono 采用 SIL 开放字体许可证。
class-show-table = 查看表格

## Settings

page-settings = 设置
settings-theme = 主题
theme-system = 跟随系统主题
theme-light = 浅色
theme-dark = 深色
settings-language = 语言
settings-language-detail = 译文由模型撰写。如需更正，请见手册中的“Languages”。
language-unreachable = 无法下载这种语言
language-unreachable-detail = 请检查网络连接，然后再选一次。
language-system = 跟随系统语言
settings-zoom = 界面大小
settings-zoom-detail = 窗口较小时，界面只会放大到放得下为止。
settings-sound = 声音
settings-volume = 音量
sound-on = 声音已打开
sound-off = 声音已关闭
page-keys = 按键
keys-detail = 先选一个操作，再按下它的新按键。按 Esc 取消。
keys-everywhere = 其他按键
keys-reset = 重置全部按键
keys-press = 请按键…
keys-none = 没有按键
keys-clash = { $key } 已用于“{ $other }”。再按一次就改用在这里。
keys-reserved = 这个键另有用途，请换一个。
settings-reduced-motion = 减少动画

## Choosing a puzzle

rules = 规则
editor-detail = 拖动盘子，或从最大的盘子起，输入每个盘子所在的柱子。
editor-start = 起始局面
editor-goal = 目标局面
editor-disks = { $disks } 个盘子（最多 { $most } 个）
editor-same = 起始局面和目标相同。
editor-best = 最短解法需要 { $moves } 步。
editor-best-later = 最短解法会在开局后算出。
shuffle-detail = 一道你还没解过的题。
shuffle-goal = 目标也打乱
difficulty = 难度（按步数）
difficulty-name = { $level ->
    [0] 简单
    [1] 中等
    [2] 困难
   *[3] 专家
}
difficulty-range = { $name } { $least }–{ $most }

## Records

page-records = 纪录
records-detail = 只计在这里不用帮助完成的对局。计时从未暂停，用时才算数。
records-none = 还没有纪录。
records-delete = 删除
records-delete-named = 删除纪录：{ $name }
records-delete-question = 删除这个纪录和它的星？删除后无法恢复。
records-moves = 最少步数
records-time = 最短用时
records-no-time = –
records-replay = 回放最快的一局：{ $name }
records-row = { $name }，{ $rules }：{ $moves } 步，{ $time }
