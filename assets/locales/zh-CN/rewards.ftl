## The Play page

page-play = 开始玩
card-back = 返回
source-journey = 闯关
source-tower = 整座塔
source-custom = 自定义谜题
source-shuffle = 随机谜题
source-daily = 每日一题
card-journey = 接下来：{ $chapter }，{ $level }。
card-all-levels = 全部关卡
card-lesson-new = { $count } 节小课，学会一个总是管用的诀窍。
card-lesson-at = 已完成 { $done } 节，共 { $count } 节。
card-second-lesson = 第二课
card-tower = 经典玩法。{ $disks ->
    [0] {""}
   *[other] 你解过的最高的塔：{ $disks } 层。
}
card-other-rules = 其他规则
card-daily-open = 今天还没完成。
card-daily-solved = 今天已完成。
card-daily-helped = 在帮助下完成了。
card-earlier-days = 往日题目
card-random = { $name }，{ $least }–{ $most } 步。{ NUMBER($solved) ->
    [0] 还没有解出过。
   *[other] 已解出 { $solved } 道乱局。
}
card-options = 选项
card-own = 起始局面、目标和规则都由你定。
card-speed-new = 和时间比赛。
card-speed-best = { $name }，你最快用了 { $time }。

## The journey

twist-new-rules = 新规则：{ $rules }
twist-muddles = 新花样：盘子一开始是乱的
twist-picture = 新花样：目标不是一座塔
level-name = 第 { $number } 关（共 { $count } 关）
chapter-towers = 整座塔
chapter-muddles = 乱局
stars-total = 你的星：{ $stars } 颗
journey-detail = 你的星：{ $stars } 颗。步数最少得三颗，多走几步得两颗，亲手完成就得一颗。
journey-level = 第 { $number } 关：{ $moves } 步，已得 { $stars } 颗星（满分 3 颗）
journey-complete = 全部通关！
journey-won = 四种规则的每一关，你都完成了。
journey-ending = { $levels } 关全部完成。你的星：{ $stars } 颗。
journey-see = 看看全部关卡
stakes-alone = 靠自己
stakes-helped = 用帮助
stakes-spoken = 靠自己可以得三颗星。用了帮助，最多一颗。

## The daily puzzle

badge-daily = 每日一题 { $day }
daily-detail = 所有人做的都是同一道题。当天不用帮助解出，就能保持连续记录。往日的题目也能得星。
daily-today = 今天
daily-later = 较近的题目
daily-day = { $day }：{ $moves } 步，已得 { $stars } 颗星（满分 3 颗）
daily-copy = 复制成绩
daily-copied = 已复制成绩
daily-copied-detail = 里面不含任何走法。
daily-result = 汉诺塔每日一题 { $day } { $stars } { $extra ->
    [0] 完美！
   *[other] 多走了 { $extra } 步。
}

## The finish

won-perfect = 完美！
won-extra = 完成，多走了 { $extra } 步
won-with-help = 在帮助下完成
won-fewest = { $moves } 步，已是最少。
won-more = 最少只需 { $best } 步。
won-stars = 获得 { $stars } 颗星（满分 3 颗）。
won-fewer-moves = 新纪录！原来是 { $old } 步。
won-faster = 最快纪录：{ $time }！原来是 { $old }。
streak = { NUMBER($days) ->
    [0] 还没有连续记录
   *[other] 已连续 { $days } 天
}
won-one-star = 得一颗星。不用帮助可以得三颗。
won-no-stars = 自己走到最后才能得星。
won-paused = 计时中途暂停或中断过，所以这个用时不计入纪录。
won-elsewhere = 来自文件或旧版本的对局不计纪录。
won-try-for = 挑战 { $best } 步
came-home = { $disk } 号盘到位了！
came-home-detail = 它再也不用动了。
replaying = 回放
replaying-detail = 按你自己的节奏重现这一局。
replaying-record = 这是你用时最短的一局。
replaying-list = 这是所检查的列表中的走法。
replay-paused = 回放已暂停
replay-ended = 回放结束
replay-resume = 继续
replay-again = 再看一次
off-in-replay = 回放时不能这样做
off-in-retry = 重试时不能这样做
off-in-trip-detail = 请先用这里的按钮返回。
hidden-in-replay = 退出回放后才能使用。
hidden-in-retry = 退出重试后才会显示。
review-pace = { $count ->
    [0] 节奏平稳，没有长时间停顿。
   *[other] 你在这几步之前犹豫了：
}
review-pause = 第 { $number } 步，{ $seconds } 秒
review-pause-named = 第 { $number } 步之前犹豫了 { $seconds } 秒

## Speed play and the blindfold

speed-play = 竞速模式
how-to-speed-play = 下面每个键都直接走一步。走第一步时开始计时。
speed-leave = 退出竞速模式
speed-average = 五局平均
speed-per-second = 每秒步数
speed-splits = 分段用时（各盘到位时）
speed-split = { $disk ->
    [1] 完成
   *[other] { $disk } 号盘
}
speed-to-beat = 纪录
speed-ghost = 我的纪录影子
speed-recent = { $count ->
    [0] 你的成绩会列在这里。
   *[other] 最近几局
}
speed-no-help = 竞速模式下，提示和求解没有按键
how-to-speed-play-four = 依次按下两根柱子的数字来走一步。走第一步时开始计时。
blind-learn = 盲玩时这里也会隐藏，直到你完成为止。
run-over = 这一局已经结束
run-over-detail = 按 { $key } 再来一局。
run-guarded = 竞速时这个键已停用
run-guarded-detail = 请先完成或重来，也可以用鼠标操作。
blindfold = 盲玩
how-to-blindfold = 盲玩：记住盘子的位置。完成后它们才会重新出现。
peg-hidden = { $peg } 柱：已隐藏
blind-refused = 不能这样走
blind-holding = 已从 { $peg } 拿起一个盘子
blind-moved = 一个盘子从 { $from } 移到了 { $to }
blind-hint = 把一个盘子从 { $from } 移到 { $to }
conditions-wait = 这个改动从下一局开始
conditions-wait-detail = 想现在就改，请重来。
