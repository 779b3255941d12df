tab-why = Why
tab-map = Map
tab-moves = Moves
tab-review = Review

## Why: the plan

why-plan = The plan
plan-rule = Find the largest disk that is not on the goal. The smaller disks must wait on the spare peg: the one it is not on, and not going to. That is their goal for now, so ask the same of them.
plan-chain = Disk { $chain }.
plan-same = Every hint shows this plan. The three methods below are other ways to run it, and make the same moves.
plan-lesson = New to this? Take the lesson
chain-link = { $disk } must reach { $to }
chain-link-via = { $disk } must reach { $to } by way of { $via }
chain-link-chosen = { $disk } goes to { $to }
chain-so = { $chain }, so { $link }
hint-chain = { $reason } So { $chain }.

## Why: tip rotation

why-tip = Tip rotation
tip-detail = This method runs the plan with little thinking. The smallest disk is called the tip. Picture the pegs in a ring: on every other move, the tip goes one step round it.
turn-left = anticlockwise
turn-right = clockwise
tip-ring = The tip is on { $peg }
tip-turn = Now: the tip’s turn
tip-turn-detail = It goes from { $from } to { $to }.
forced-turn = Now: the tip rests
forced-turn-detail = Only one move leaves the tip alone, so we call it forced: disk { $disk } from { $from } to { $to }.
tip-turns = The tip goes { $direction }: { $route }.
tip-because-alone = Why this way? The plan sends the tip itself from { $from } to { $to }, which is { $side } on the ring.
tip-because-odd = Why this way? The plan sends disk { $disks } from { $from } to { $to }, which is { $side } on the ring. { $disks } is odd, and odd disks go the same way as the tip.
tip-because-even = Why this way? The plan sends disk { $disks } from { $from } to { $to }, which is { $side } on the ring. { $disks } is even, and even disks go the opposite way to the tip.
tip-plan = { NUMBER($changes) ->
    [0] From here, the tip keeps one direction
    [one] The tip must change direction once
    [2] The tip must change direction twice
   *[other] The tip must change direction { $changes } times
}
tip-plan-detail = We plan from the largest disk, but the smallest in the plan moves first. After each one’s move, the smaller disks are piled on it.
tip-stretch = From move { $first }, { $direction }, for { $legs }
tip-leg = disk { $disk } { $from }→{ $to }
tip-more-changes = { NUMBER($more) ->
    [one] One more change follows.
   *[other] { $more } more changes follow.
}
tip-done = The tower is home, and the tip can rest.

## Why: Gray code

why-gray = Gray code
gray-disk = disk
gray-now = now
gray-next = next
gray-counts = The count is { $now }, and next comes { $next }.
gray-tip = Now disk 1’s bit flips, as it does every other time: the tip moves.
gray-forced = Now find the 1 furthest to the right, and flip the bit to its left: disk { $disk }, the forced move.
gray-detail = Give each disk a switch, 0 or 1, called a bit. A Gray code is a way to count (the number in brackets) that flips just one bit at a time. The disk whose bit flips is the one to move.
gray-done = The count has reached its end, so no bit is left to flip.

## Why: recursion

why-recursion = Recursion
role-from = from
role-to = to
role-spare = spare
recursion-carry = Carry { NUMBER($disks) ->
    [one] 1 disk
   *[other] { $disks } disks
}
recursion-gather = Gather { $disks } disks
recursion-call = { $title }: from { $from }, to { $to }, spare { $spare }
recursion-more = Show { $calls } more calls
recursion-fewer = Show fewer calls
recursion-now = Each line is one such job, called a call, and waits for the smaller one under it. The last moves disk { $disk } from { $from } to { $to }.
recursion-carry-detail = Recursion does a job by doing smaller copies of it. To carry a tower: carry its smaller disks to the spare peg, move its largest disk, then carry them back on top.
recursion-gather-detail = To gather is the same job for scattered disks, so it has no single “from” peg.
recursion-done = Every job is finished.

## Why: other puzzles

plan-rule-other = Find the largest disk that is not in its place. { $rules ->
    [adjacent] It may only go to the next peg, so between A and C it moves twice. For each move, the smaller disks must all wait on the third peg.
    [cyclic] It may only go one way round, so to get one peg back it moves twice. For each move, the smaller disks must all wait on the third peg.
    [four-pegs] While it moves, the smaller disks can share the two other pegs. A search of every position finds the best way to share them.
   *[classic] While it moves, the smaller disks must all wait on the third peg. Sometimes it is quicker to move it twice.
}
plan-first = Right now: disk { $chain }.
plan-moves = { NUMBER($moves) ->
    [one] 1 move
   *[other] { $moves } moves
}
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
split-bar = Parking { $parked }: { $moves } moves
split-left = This game has left that split. The plan below goes on from here.
choices-title = Why this move?
choices-detail = Try every legal move, and count the moves still needed after it. The best move leaves the fewest.
choices-methods = Tip rotation, Gray code and recursion are shown for classic rules with a tower as the goal.
choices-best = best: leaves { $left }
choices-shortest = best
choices-more = leaves { $more } more
choices-leaves = leaves { $left }

## Map

map-name = Map of all positions
map-detail = Each dot is a position, and each line is a move. Zoom in to see a dot’s pegs, largest disk first.
map-four-pegs = The map is for three pegs. With four, the positions do not lie flat in a triangle.
map-find-me = Find me
map-whole = Whole map
map-zoom = Map zoom
map-play = Play disk { $disk } from { $from } to { $to }
map-you = You
map-trail = Trail
map-way = Shortest way
map-here = You are here: { $left } to go
map-there = From there: { $left } to go
map-click = Click to play this move.
map-point = Drag to look around, and scroll or pinch to zoom. Choose a ringed dot to move there.

## Moves

moves-detail = The moves played, then the best finish. Choose one to jump there.
moves-scroll = Scroll the moves
moves-start = Start
moves-wasted = wasted { $cost }
moves-undone = undone
moves-best-finish = best finish
move-described = disk { $disk } from { $from } to { $to }
move-numbered = Move { $number }: { $what }

## Review

review-nothing-yet = Nothing to review yet
review-nothing-yet-detail = Play some moves. Any move that makes the game longer will show up here, with the better move.
review-summary = { NUMBER($mistakes) ->
    [0] No wasted moves
    [one] 1 mistake added { NUMBER($wasted) ->
        [one] 1 move
       *[other] { $wasted } moves
    }
   *[other] { $mistakes } mistakes added { $wasted } moves
}
review-plot-detail = The line shows the moves still to go. Each good move takes it down by one.
review-scroll = Scroll the mistakes
plot-described = Moves to go, from { $first } at the start to { $last } at the end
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
cause-wrong-tower = They were building a tower of { $disks } on { $peg }, the wrong peg for it.
cause-took-back = It only took back move { $earlier }.
stray-missed = Disk { $disk } was free to go straight to { $to }.
stray-blocks = Disk { $disk } landed in the way of disk { $larger }, which must go from { $from } to { $to }.
stray-in-place = Disk { $disk } was already in the right place for now, on { $peg }.
stray-too-soon = Disk { $disk } must reach { $to }, so smaller disks had to clear the way first.
mistake-played = Played: disk { $disk }, { $from } → { $to }
mistake-better = Better: disk { $disk }, { $from } → { $to }
mistake-hidden = The better move is hidden.
retry-title = Retry move { $number }
retry-detail = Find the best move here. Your game is kept as it was.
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

tip-only-start = Send the tip left ({ $left }) or right ({ $right })
tip-only-start-tap = Send the tip left or right
tip-only-start-detail = The tip is disk 1. After each of its moves, the only other move plays itself.
tip-route = Tip’s route: { $route }
tip-only-under-way = Right is A → B → C, and then round to A again. Left is the other way round. Where will the tower end up?
tip-only-elsewhere = After { NUMBER($moves) ->
    [one] 1 move
   *[other] { $moves } moves
} the tower is on { $peg }, which is not the goal. Restart and try the other direction.
tip-only-shortest = One steady direction is the shortest way: it brought a tower of { $disks } home by move { $moves }. Does the same direction work with one more disk?
tip-only-longer = The tower is home after { $moves } moves, with { $extra } extra. What if the tip never changed direction?

## The guided lesson

lesson-title = Lesson { $number } of { $count }: { $title }
lesson-next = Next
lesson-skip = Skip
lesson-rules = The rules
lesson-rules-task = Bring both disks to peg C. Drag one top disk at a time, and never put a disk on a smaller one.
lesson-rules-done = You know the rules. The next three lessons teach one habit each, and together they move a whole tower.
lesson-tip = The tip moves every other turn
lesson-tip-task = The tip is disk 1, the smallest. It is the tip’s turn. It always goes the same way round: { $route }.
lesson-tip-rest = The tip has just moved, so now it rests. Follow the arrow.
lesson-tip-done = Move, rest, move, rest. The tip moved on turns 1, 3, 5 and 7, and always went the same way round.
lesson-forced = The other move is forced
lesson-forced-tip = This time the goal is B, and the tip goes { $route }. Move the tip.
lesson-forced-task = Now leave the tip alone. Look at the other two pegs: only one move between them is legal. Find it.
lesson-forced-done = You never had to choose. When the tip rests, there is only one move, so we call it forced.
lesson-parity = Odd or even sets the direction
lesson-parity-task = Count the disks. If the number is odd, the tip’s first move is onto the goal peg. If it is even, it is onto the other empty peg. Your move!
lesson-parity-go-on = Good. Now take turns: the forced move, then the tip, which keeps going { $route }.
lesson-parity-done = Being odd or even is called parity. It picks the tip’s direction, and that is the only choice in the whole game.
lesson-alone = On your own
lesson-alone-task = Bring the tower to B in 15 moves. Count the disks, pick the tip’s direction, then take turns.
lesson-alone-done = Perfect, and all by yourself. That works for any tower that starts on one peg. Next: what to do when the disks are in a muddle.
lesson-alone-nearly = Solved! For a real test, press Restart and try for 15 moves without help. Or go on, to learn what to do in a muddle.
lesson-chain = Out of any muddle
ask-largest = Find the largest disk that is not on { $to } yet, and tap or click its peg.
ask-first-time = In a muddle the tip may have to turn back, so here is a new rule. { $question }
ask-next-time = Good. After each move, ask again. { $question }
ask-third-peg = Disk { $disk } must go from { $from } to { $to }. Where can { $smaller ->
    [1] disk 1
   *[other] the smaller disks
} wait, out of its way? Click that peg.
ask-again = Yes, { $to } is their goal for now. Of disks 1–{ $among }, which is the largest that is not on { $to }? Click its peg.
lesson-chain-move = Nothing is in the way of disk { $disk }. Move it from { $from } to { $to }.
lesson-chain-done = That is the rule. Find the largest disk that is not on its goal. The smaller ones must wait on the spare peg, out of its way. That is their goal for now, so ask again.
lesson-chain-alone = Ask the questions yourself
lesson-chain-alone-task = Answer in your head, then drag. Which is the largest disk that is not on B? Where must the smaller ones wait? Ask again, until a disk is free to move.
lesson-chain-alone-done = You asked the questions yourself. They work from any muddle, and they always find the shortest way.
lesson-scramble = A muddle you have never seen
lesson-scramble-task = Bring everything to C in { $best } moves. Before each move, ask the questions again, from the largest disk down.
lesson-scramble-done = Perfect, and all by yourself. Now you can solve any tower, from any muddle.
lesson-scramble-nearly = Solved! To be sure of the rule, press Restart and try for { $best } moves without help.
lesson-previous = Previous lesson
lesson-undo = { $cause } Press Undo and try again.
lesson-slip-habits = Take turns: the tip, always the same way round, and then the only other move.
lesson-wrong-answer = Not that peg
answer-not-largest = Start at disk { $among } and count down. Ignore any disk that is on { $to } already. Click the peg of the first one that is not.
answer-on-top = On { $peg } they would sit on top of disk { $disk }, and it could not leave. Try another peg.
answer-underneath = Disk { $disk } is going to { $peg }, and it may not land on a smaller disk. Try another peg.
show-me-how = Show me how
learn-the-rule = Learn this rule
lesson-over = This lesson is finished
lesson-over-detail = Go on with the button on the right, or press Restart to play it again.
lesson-slip = Allowed, but not the quickest way, so it was taken back
lesson-slip-follow-arrow = Send the tip the other way, along the arrow.
lesson-slip-tips-turn = It is the tip’s turn. Move disk 1.
lesson-slip-tip-just-moved = The tip has just moved. Make the only move that leaves it alone.
lesson-slip-first-stop = There are { $disks } disks, an even number. So the tip’s first move is onto the empty peg that is not the goal.
lesson-slip-wrong-way = The tip never turns back. Send it on to the peg that it did not just come from.
