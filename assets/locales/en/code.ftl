tab-code = Code
learn-widen = Widen the panel
learn-narrow = Narrow the panel
topic-recursion = Recursion
topic-tree = Call tree
topic-counting = 2ⁿ − 1
topic-tip = Tip loop
topic-gray = Gray loop

## Stepping through a program

code-into = Step into
code-over = Step over
code-out = Finish this call
code-back = Step back
code-running = Next to run: { $code }
code-calls-above = { NUMBER($calls) ->
    [one] 1 call above
   *[other] { $calls } calls above
}
code-not-a-tower = These programs need the classic rules, and all the disks on one peg at the start and at the goal.
code-start-tower = Start a whole tower
code-left = Move { $number } of this game is not the one that the program makes.
code-go-back = Go back to just before it
copy = Copy
listing-copied = Program copied
next-set-up = Next: put every disk on the first peg.
next-call = Next: call { $call }.
next-enter = { NUMBER($disks) ->
    [one] n is 1, so one move will do.
   *[other] n is { $disks }, so the job must be split.
}
next-return = Next: return to { $call }.
next-last-return = Next: the first call returns.
next-move = Next: move disk { $disk } from { $from } to { $to }.
next-find = Next: find the smallest disk on another peg.
next-test = Next: stop if there is no such disk.
next-count = Next: count on, with k moves made.
next-flip = Next: find the bit that flips.
next-disk = Next: that bit’s place names the disk.
next-end = { NUMBER($moves) ->
    [one] The program has ended, after 1 move.
   *[other] The program has ended, after { $moves } moves.
}
tree-finished = finished
tree-running = running
tree-waiting = waiting
tree-future = to come

## Why 2ⁿ − 1

count-reveal = Reveal a row
count-question = { NUMBER($disks) ->
    [one] How many moves does 1 disk need?
   *[other] How many moves do { $disks } disks need?
}
count-hide = Hide a row
count-all = Go to 64
count-sum = Double, plus one
count-moves = Moves
count-row = Disks: { $disks }. Moves: { $moves }
count-formula = Always one less than a power of two.
    For n = { $disks }: 2ⁿ − 1 = { $power } − 1 = { $moves }.
count-doubling = Double, plus one
count-aside = the rest aside
count-largest = the largest
count-on-top = the rest on top
count-frequencies = How often each disk moves
count-times = Disk { $disk }: { NUMBER($times) ->
    [one] 1 move
   *[other] { $times } moves
}

## Pictures

page-picture = Picture for Slides
picture-what = Picture of
picture-board = Board
picture-detail = As it stands now, { $size } pixels, in the colours of the current theme.
picture-no-tree = The call tree needs a whole classic tower, and a game with no wasted move so far.
picture-copied = Picture copied
