tab-why = Why
tab-map = Map
tab-moves = Moves
tab-review = Review
learn-no-table = This tab is not available for four pegs with more than { $disks } disks. The Why tab shows how to split the tower.
learn-covered = This shows the answer. If you look and then play on, you can earn only one star.
learn-reveal = Show the answer
learn-seen = Learn showed the answer, so playing on earns one star at most. For three, close Learn and press Restart.

## Why: the plan

why-plan = The plan
plan-now = Next move: disk { $disk } from { $from } to { $to }
plan-stages = The whole plan
# $disk is a bare number. “chain-so” joins the links, for “hint-chain” and “plan-first”.
chain-link = { $disk } must reach { $to }
chain-link-via = { $disk } must reach { $to } by way of { $via }
chain-link-chosen = { $disk } goes to { $to }
chain-so = { $chain }, so { $link }
hint-chain = { $reason } So { $chain }.

## Why: tip rotation

why-tip = Tip rotation
tip-detail = The smallest disk is called the tip. Picture the pegs in a ring: on every other move, the tip goes one step round it.
# These two fill $direction and $side.
turn-left = anticlockwise
turn-right = clockwise
tip-ring = The tip is on { $peg }
tip-turn = Now: the tip’s turn
tip-turn-detail = It goes from { $from } to { $to }.
forced-turn = Now: the tip rests
forced-turn-detail = Only one move leaves the tip alone, so it is forced: disk { $disk } from { $from } to { $to }.
tip-turns = The tip goes { $direction }: { $route }.
tip-because-alone = Why? The plan sends the tip itself from { $from } to { $to }, which is { $side }.
tip-because-odd = Why? The plan sends disk { $disks } from { $from } to { $to }, which is { $side }. { $disks } is odd, and odd disks go the same way as the tip.
tip-because-even = Why? The plan sends disk { $disks } from { $from } to { $to }, which is { $side }. { $disks } is even, and even disks go the opposite way to the tip.
tip-plan = { NUMBER($changes) ->
    [0] From here, the tip keeps one direction
    [one] The tip must change direction once
    [2] The tip must change direction twice
   *[other] The tip must change direction { $changes } times
}
tip-plan-detail = We plan from the largest disk, but the smallest in the plan moves first. After each one’s move, the smaller disks are piled on it.
# $direction is “turn-left” or “turn-right”, and $legs is a list of “tip-leg”.
tip-stretch = From move { $first }, { $direction }, for { $legs }
tip-leg = disk { $disk } { $from }→{ $to }
tip-more-changes = { NUMBER($more) ->
    [one] One more change follows.
   *[other] { $more } more changes follow.
}
tip-done = The tower is home, and the tip can rest.

## Why: Gray code

why-gray = Gray code
# These three head the rows of a narrow table.
gray-disk = disk
gray-now = now
gray-next = next
gray-counts = The count is { $now }, and next comes { $next }.
gray-tip = Now disk 1’s bit flips, as it does every other time: the tip moves.
gray-forced = Now find the 1 furthest to the right, and flip the bit to its left: disk { $disk }, the forced move.
gray-detail = Each disk has a bit: 0 or 1. A Gray code counts (the number in brackets) by flipping one bit at a time. The disk whose bit flips moves.
gray-done = The count has ended, so no bit is left to flip.

## Why: recursion

why-recursion = Recursion
# These three head narrow columns of peg letters.
role-from = from
role-to = to
role-spare = spare
recursion-carry = Carry { NUMBER($disks) ->
    [one] 1 disk
   *[other] { $disks } disks
}
recursion-gather = Gather { NUMBER($disks) ->
    [one] 1 disk
   *[other] { $disks } disks
}
recursion-call = { $title }: from { $from }, to { $to }, spare { $spare }
recursion-more = Show { NUMBER($calls) ->
    [one] 1 more call
   *[other] { $calls } more calls
}
recursion-fewer = Show fewer calls
recursion-now = Each line is one such job, called a call, and waits for the one under it. The last moves disk { $disk } from { $from } to { $to }.
recursion-carry-detail = Recursion does a job by doing smaller copies of it. To carry a tower: carry its smaller disks to the spare peg, move its largest disk, then carry them back on top.
recursion-gather-detail = To gather is the same job for scattered disks, with no single “from” peg.
recursion-done = Every job is finished.

## Why: other puzzles

plan-rule-other = Find the largest disk that is not in its place. { $rules ->
    [adjacent] It may only go to the next peg, so between A and C it moves twice. For each move, the smaller disks must all wait on the third peg.
    [cyclic] It may only go one way round, so to get one peg back it moves twice. For each move, the smaller disks must all wait on the third peg.
    [four-pegs] While it moves, the smaller disks can share the two other pegs. A search of every position finds the best way to share them.
   *[classic] While it moves, the smaller disks must all wait on the third peg. Sometimes it is quicker to move it twice.
}
plan-first = Right now: disk { $chain }.
stage-tower = { NUMBER($disks) ->
    [one] Bring disk 1 to { $peg }
   *[other] Bring disks 1–{ $disks } to { $peg }
}
stage-spread = Put { $places }
stage-home = Bring disks 1–{ $disks } to their places
split-title = The Frame–Stewart split
split-detail = Park the smallest disks using all four pegs, carry the rest using three, then bring the parked ones back. Frame and Stewart found this in 1941. In 2014 Bousch proved that the best split cannot be beaten.
split-park = { NUMBER($disks) ->
    [one] Park disk 1 on { $peg }
   *[other] Park disks 1–{ $disks } on { $peg }
}
split-carry = { NUMBER($count) ->
    [one] Carry disk { $last } to { $peg }
   *[other] Carry disks { $first }–{ $last } to { $peg }, on three pegs
}
split-choice = Moves in all, by how many disks are parked:
split-bar = Parking { $parked }: { NUMBER($moves) ->
    [one] 1 move
   *[other] { $moves } moves
}
split-left = This game has left that split. The plan goes on from here.
split-lost = This game has left that split, and no exact way on is known.
choices-title = Why this move?
choices-detail = Try every legal move, and count the moves still needed. The best leaves the fewest.
choices-methods = Tip rotation, Gray code and recursion need classic rules, with a tower as the goal.
# $left and $more are numbers of moves.
choices-best = best: leaves { $left }
choices-shortest = best
choices-more = leaves { $more } more
choices-leaves = leaves { $left }

## Map

map-name = Map of all positions
map-detail = Each dot is a position, and each line is a move. Zoom in to see a dot’s pegs, largest disk first.
map-four-pegs = The map is only for three pegs.
map-find-me = Find me
map-whole = Whole map
map-zoom = Map zoom
map-play = Play disk { $disk } from { $from } to { $to }
map-corner = All on { $peg }
map-you = You
map-trail = Trail
map-way = Shortest way
map-here = You are here: { $left } to go
map-there = From there: { $left } to go
map-click = Click to play this move.
map-point = Drag to look around. Scroll or pinch to zoom. Choose a ringed dot to move there.

## Moves

moves-detail = The moves played, then the best finish. Choose one to jump there.
moves-scroll = Scroll the moves
# The position before move 1.
moves-start = Start
# $cost is a number of moves.
moves-wasted = wasted { $cost }
moves-undone = undone
moves-best-finish = best finish
move-described = disk { $disk } from { $from } to { $to }
move-numbered = Move { $number }: { $what }

## Review

review-nothing-yet = Nothing to review yet
review-nothing-yet-detail = Play some moves. Any wasted one will show here, with a better one.
review-summary = { NUMBER($mistakes) ->
    [0] No wasted moves
    [one] 1 mistake added { NUMBER($wasted) ->
        [one] 1 move
       *[other] { $wasted } moves
    }
   *[other] { $mistakes } mistakes added { $wasted } moves
}
review-plot-detail = The line shows the moves to go. Each good move lowers it by one.
review-scroll = Scroll the mistakes
plot-described = Moves to go, from { $first } at the start to { $last } at the end
# $moves is written already, so it has no plural form.
plot-to-go = { $moves } to go
plot-move = move { $number }
plot-point = After move { $number }: { $left } to go
mistake-title = Move { $number } wasted { NUMBER($cost) ->
    [one] 1 move
   *[other] { $cost } moves
}
detour-title = Moves { $first }–{ $last } wasted { $cost } moves
cause-wrong-start = { NUMBER($last) ->
    [one] Move 1 was
   *[other] Moves 1–{ $last } were
} a perfect start for peg { $peg }, but that is not the goal.
cause-wrong-tower = These moves were bringing { NUMBER($disks) ->
    [one] disk 1
   *[other] disks 1–{ $disks }
} to { $peg }, which did not help.
cause-took-back = It only took back move { $earlier }.
stray-missed = Disk { $disk } was free to go straight to { $to }.
stray-blocks = Disk { $disk } landed in the way of disk { $larger }, which must go from { $from } to { $to }.
stray-in-place = Disk { $disk } was already in the right place for now, on { $peg }.
stray-too-soon = Disk { $disk } needs to go to { $to }, so smaller disks must clear the way first.
# These three are one short line each.
mistake-played = Played: disk { $disk }, { $from } → { $to }
mistake-better = Better: disk { $disk }, { $from } → { $to }
mistake-hidden = The better move is hidden.
retry-title = Retry move { $number }
retry-detail = Find the best move here. Your game is kept.
retry-detail-any-disk = Find the best move here. You may move any disk.
retry-right = Right!
retry-right-detail = That move is on the shortest way.
retry-wrong = Not the best move
retry-wrong-detail = It wastes { NUMBER($cost) ->
    [one] 1 move.
   *[other] { $cost } moves.
}
retry-again = Try again
retry-back = Back to the game

## Tip-only play

# $left and $right are keys.
tip-only-start = Send the tip left ({ $left }) or right ({ $right })
tip-only-start-tap = Send the tip left or right
tip-only-start-detail = The tip is disk 1. After each of its moves, the only other move plays itself.
tip-route = Tip’s route: { $route }
tip-only-under-way = Right is A → B → C → A. Left is the other way round. Where will the tower end up?
tip-only-elsewhere = After { NUMBER($moves) ->
    [one] 1 move
   *[other] { $moves } moves
} the tower is on { $peg }, which is not the goal.
tip-only-shortest = One steady direction is the shortest way: a tower of { $disks } was home by move { $moves }. Does the same direction work with one more disk?
tip-only-longer = The tower is home after { $moves } moves, with { $extra } extra.
tip-only-changed = What if the tip never changed direction?
tip-only-other-way = What if the tip went the other way round?

## The guided lessons

lesson-title = Part { $number } of { $count }: { $title }
# A button.
lesson-next = Next
lesson-skip = Skip
lesson-previous = Previous part
lesson-rules = How to play
lesson-rules-task = Bring both disks to peg C. Drag one top disk at a time, and never put a disk on a smaller one.
lesson-rules-done = That is the whole game. Next: one rule that finds every move.
lesson-asked = What is in the way?
# The lessons are for a child of ten.
ask-largest = Which is the largest disk that is not on { $to } yet? Tap it.
ask-yes = Yes.
ask-must-go = Disk { $disk } must go to { $to }.
ask-new-goal = So { $to } is now the goal for disk { $disk }.
ask-in-the-way = Which disk is in the way? Tap it.
ask-largest-in-the-way = Which is the largest disk in the way? Tap it.
ask-wait = Where can disk { $disk } wait, out of the way of disk { $larger }? Tap that peg.
ask-piece = See disks 1, 2 and 3 as one piece. It is in the way of disk 4. Where can it wait? Tap that peg.
lesson-free = Nothing is in the way of disk { $disk }. Drag it to { $to }.
lesson-asked-done = Start with the largest disk that is not on the goal. A disk in its way must wait on the other peg.
lesson-reminded = Ask again
lesson-reminded-task = Disk { $disk } must go to { $goal }. Is a disk in the way? Work it out, then move.
lesson-reminded-done = The peg where a disk must wait is its new goal. Ask again for that disk, until one is free to move.
lesson-unprompted = Ask in your head
lesson-unprompted-task = This time the goal is { $goal }. Ask the questions in your head, then move.
lesson-unprompted-done = The same questions work for any goal.
lesson-piece = Three disks, one piece
lesson-piece-task = Now { $peg } is the goal for the piece. Forget disk 4, and build the piece on { $peg }, one disk at a time.
lesson-piece-aside = The piece is out of the way. Now move disk 4.
lesson-piece-on-top = Disk 4 is done. Now build the piece on top of it, on { $peg }.
lesson-piece-done = The piece steps aside, the largest disk moves, and the piece goes on top. Every tower works like that.
lesson-first-move = First move only
lesson-first-move-task = The goal is { $goal }. Think about the largest disk, then make just the first move.
lesson-first-move-done = Right! That is the best first move.
lesson-alone = On your own
lesson-scramble-task = Bring all the disks to { $goal } in { $best } moves.
lesson-scramble-done = Perfect, and all by yourself! The rule works for any muddle.
lesson-tip = The tip
lesson-tip-task = Disk 1, the smallest, is called the tip. It goes round the ring in the picture: { $route }. Move it.
lesson-tip-rest = The tip has just moved, so now it rests. Follow the arrow.
lesson-tip-done = Move, rest, move, rest. For a whole tower, the tip goes the same way round every time.
lesson-forced = The only other move
lesson-forced-tip = This time the goal is { $goal }, and the tip goes { $route }. Move the tip.
lesson-forced-task = Leave the tip alone. Only one move is allowed between the other two pegs. Find it.
lesson-forced-done = While the tip rests, there is only one move. So all you choose is the tip’s way round.
lesson-direction = Which way round?
lesson-direction-task = Count the disks. Odd: the tip goes to the goal first. Even: it goes to the other empty peg. Make just that move.
lesson-direction-done = Right! From here the tip keeps going that way round the ring.
lesson-tower-task = Bring the tower to { $goal } in { $best } moves. Count the disks first, then take turns.
lesson-tower-done = Perfect, and all by yourself! This works for any whole tower. In a muddle, ask what is in the way.
lesson-nearly = Solved! Press Restart to try for { $best } moves without help.
lesson-not-by-hand = Now press Restart, and make the moves yourself.
lesson-parts-left = { NUMBER($left) ->
    [0] That ends the lesson.
    [one] 1 part is still to do.
   *[other] { $left } parts are still to do.
}
lesson-undo = { $cause } Press Undo and try again.
lesson-wrong-answer = Not that one
answer-empty = There is no disk on { $peg }.
answer-on-the-goal = Disk { $disk } is on the goal already.
answer-not-largest = A disk larger than { $disk } must move too.
answer-out-of-the-way = Disk { $disk } does not need peg { $peg }.
answer-nothing-smaller = Only a smaller disk can stop disk { $disk }, and there is none on { $peg }.
answer-smaller-blocker = Disk { $disk } is in the way, but so is a larger one.
answer-on-top = On { $peg } it would sit on top of disk { $disk }.
answer-underneath = Disk { $disk } is going to { $peg }, and may not land on a smaller disk.
lesson-slip = There is a quicker way, so that move went back
lesson-slip-follow-arrow = Send the tip the other way, along the arrow.
lesson-slip-tips-turn = It is the tip’s turn. Move disk 1.
lesson-slip-tip-just-moved = The tip has just moved. Make the only move that leaves it alone.
lesson-slip-odd = There are { $disks } disks, an odd number. So the tip goes to the goal first.
lesson-slip-even = There are { $disks } disks, an even number. So the tip first goes to the peg that is not the goal.
lesson-slip-habits = Take turns: the tip, always the same way round, and then the only other move.
lesson-over = This part is finished
lesson-over-detail = Go on with the arrow button, or press Restart to play it again.
show-me-how = Show me how
learn-the-rule = Learn this rule
page-rule = The rule
rule-largest = Find the largest disk that is not on the goal.
rule-in-the-way = Find the largest disk in its way. That one must wait on the other peg, which is now its goal.
rule-free = Ask again for that disk, until one is free. Move it, and start again from the top.
rule-tip-ring = The tip is disk 1. Every other move, it goes one step round the ring.
rule-tip-forced = In between, make the only move that leaves the tip alone.
rule-tip-direction = With an odd number of disks, the tip goes to the goal first. With an even number, to the other peg.
