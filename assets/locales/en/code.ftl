tab-code = Code
learn-widen = Widen the panel
learn-narrow = Narrow the panel
# The topics share one row with “why-recursion”.
topic-tree = Call tree
topic-counting = Counts
topic-tip = Tip loop
topic-gray = Gray loop

## Stepping through a program

# As a debugger names them. They share one row.
code-into = Step into
code-over = Step over
code-out = Finish this call
code-back = Step back
code-running = Next to run: { $code }
code-calls-above = { NUMBER($calls) ->
    [one] 1 call above
   *[other] { $calls } calls above
}
code-calls-folded = … { NUMBER($calls) ->
    [one] 1 more call
   *[other] { $calls } more calls
}
code-style = Style
code-language = Language
code-order = Order of the parameters
code-base = Base case
# A slip is a usual mistake in a student’s program.
code-step-slip = Step through the slip
code-slip-list = A program with this slip prints these moves:
code-faulty = The slip: { $code }
code-missing = a line is missing here
code-past-slip = The faulty program goes wrong at move { $number }, and stops there.
code-no-goal = This program needs classic rules, with a tower as the goal.
code-not-a-tower = The loops need classic rules, with a tower as the start and as the goal.
code-start-tower = Start a whole tower
code-left = Move { $number } of this game is not the program’s move.
code-go-back = Go back to just before it
copy = Copy
listing-copied = Program copied
next-set-up = Next: put every disk on the first peg.
next-call = Next: call { $call }.
next-nothing = n is 0, so there is nothing to move.
next-one-move = n is 1, so one move will do.
next-base-case = n is { $disks }, which is the base case.
next-split = n is { $disks }, so the job must be split.
next-look = Next: see where disk { $disk } is.
next-in-place = Disk { $disk } is on { $peg } already.
next-out-of-place = Disk { $disk } is not on { $peg } yet.
next-spare = Next: take the third peg as the spare.
next-smaller = The smaller disks must come back on top.
next-no-smaller = There is no smaller disk to bring back.
next-wrong = This is where it goes wrong.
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
# Labels on the pegs. “role-of-peg” speaks them.
role-label-source = source
role-label-spare = spare
role-label-target = target
role-of-peg = { $peg } is the { $role }
call-carry = { NUMBER($disks) ->
    [one] Its job: move disk 1 from { $from } to { $to }.
   *[other] Its job: move disks 1–{ $disks } from { $from } to { $to }.
}
call-gather = { NUMBER($disks) ->
    [one] Its job: have disk 1 on { $to }.
   *[other] Its job: gather disks 1–{ $disks } on { $to }.
}
call-nothing = Its job: nothing, since it has no disks.
call-carried = Disks 1–{ $disks } went from { $from } to { $to }
call-gathered = Disks 1–{ $disks } are gathered on { $to }
call-took = { $call } did that in { NUMBER($moves) ->
    [one] 1 move.
   *[other] { $moves } moves.
}
call-wrong = This line moves disk { $disk } from { $from } to { $to }
call-right = A right program moves disk { $disk } from { $from } to { $to } now.
tree-finished = finished
tree-running = running
tree-waiting = waiting
tree-future = to come

## Why 2ⁿ − 1

# This shares a row with “count-all” and “count-none”.
count-reveal = Reveal a row
count-question = { NUMBER($disks) ->
    [one] How many moves does 1 disk need?
   *[other] How many moves do { $disks } disks need?
}
count-hide = Hide a row
count-all = Go to 64
count-none = Hide all
count-moves = Moves
# $moves is written already, and may be a question mark.
count-row = Disks: { $disks }. Moves: { $moves }
count-formula = Always one less than a power of two.
    For n = { $disks }: 2ⁿ − 1 = { $power } − 1 = { $moves }.
count-doubling = Double, plus one
# These three stand under small pictures.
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
picture-detail = As it is now, { $size } pixels, in the current theme.
picture-no-tree = The call tree needs classic rules, a tower as the goal, and no wasted move so far.
picture-copied = Picture copied
