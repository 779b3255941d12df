## A set

set-pattern = 找规律
set-pattern-about = 找出 1 到 5 个盘子的最少步数，再预测下一个。
set-planning = 计划能力测试
set-planning-about = 五个盘子，题目逐渐变长。它不是经过验证的测量工具。
set-untitled = 题组
set-count = { $count } 道题
set-term-no-help = 不能用帮助
set-term-no-undo = 不能撤销
set-term-seconds = 每次限 { $seconds } 秒
set-term-moves = 最多 { $moves } 步
set-row = #{ $number }  { $puzzle }
set-error-not-a-set = 题组代码以“set:”开头。
set-error-too-long = 题组代码最多 { $limit } 个字符。
set-error-too-many = 一个题组最多 { $limit } 道题。
set-error-title = 题组的标题最多 { $limit } 个字符。
set-error-puzzle = 题组的第 { $number } 题有误。{ $cause }
set-error-solved = 题组第 { $number } 题的起始局面就是目标。
set-error-option = 题组的选项“{ $option }”无法识别、重复或有误。
set-bad = 无法打开这个题组

## Working through it

set-place = 第 { $number } 题，共 { $count } 题
set-time-left = 剩余时间
set-leave = 退出题组
set-your-fewest = 你目前的最少步数：{ $moves }。
set-your-fewest-alone = 你不用帮助的最少步数：{ $moves }。
set-time-up = 时间到
set-moves-up = 步数用完了
set-limit-detail = 可以再试一次，也可以继续。
set-no-help = 这个题组不能用帮助
set-no-undo = 这个题组里，走了就不能撤销
set-fixed = 题组里的题目不能更改
set-attempt-over = 这次尝试已经结束
page-set-results = 你的成绩表
results-helped = { $moves } 步，用了帮助
results-unsolved = 还没有完成
results-name = 你的名字或编号
results-save = 保存成绩
results-afresh = 从头开始
results-afresh-warning = 这会清空成绩表和名字，留给下一位同学。没有保存的成绩会丢失。
results-afresh-sure = 清空成绩表

## Find the pattern

pattern-offer = 预测下一个
pattern-question = { $disks } 个盘子最少要多少步？
pattern-question-detail = 看一看你的成绩表。回答之后，再做题就算用了帮助。
pattern-predict = 显示答案
pattern-right = 对：{ $disks } 个盘子要 { $moves } 步，你的回答正是 { $prediction }。
pattern-wrong = 你的回答是 { $prediction }，但 { $disks } 个盘子要 { $moves } 步。
pattern-doubling = 每多一个盘子，步数就变成两倍再加一：小塔要搬两次，新盘子移一次。
pattern-legend = 传说中，僧人要搬 64 个盘子，需要 { $moves } 步。每秒走一步，也要 { $years } 年以上。

## Making and sharing a set

page-sets = 题组
sets-about = 题组是给全班做的一组题目。用链接分享，每位同学保存一个成绩文件。
sets-start = 开始
sets-go-on = 继续
sets-share = 分享
sets-make = 制作题组
builder-title = 标题
builder-remove = 删除第 { $number } 题
builder-add-tower = 加一座塔
builder-add-muddle = 加一道乱局
builder-draw = 自己出题
builder-add = 加入题组
builder-help = 允许帮助，并显示最少步数
builder-undo = 允许撤销
builder-seconds = 每次的秒数上限（可不填）
builder-moves = 每次的步数上限（可不填）
builder-empty = 请至少加一道题。
builder-bad-limit = 上限是从 1 起的整数，不限制就不填。
builder-impossible = 第 { $number } 题无法在这么少的步数内完成。
share-address = 网页的地址
share-address-detail = 要得到链接和二维码，请填写同学们打开汉诺塔的网址。
share-code-only = 没有 https:// 网址时，题组是一行文字，粘贴到汉诺塔里即可。
share-too-long = 这个链接太长，无法做成二维码。
share-qr = { $link } 的二维码
share-copy-link = 复制链接
share-copy-code = 复制代码
share-copied = 已复制题组
share-try = 试一试

## Marking results

result-name = { $pupil }，第 { $number } 题
result-not-tried = 没有做。
result-first-move = { $seconds } 秒后走第一步
result-refused = { $count } 步被拒绝
result-attempts = 做了 { $count } 次
result-helped = 用了帮助
result-helped-elsewhere = 另一次用了帮助
tally-several-puzzles = 每位同学成绩里的每道题都计入。
result-caution = 走法已重新验证。时间、名字和是否用过帮助以文件所写为准，可能被伪造。
