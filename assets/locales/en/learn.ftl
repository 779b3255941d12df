tab-why = Why
tab-map = Map
tab-moves = Moves
tab-review = Review

## Why: tip rotation

why-tip = Tip rotation
turn-left = left
turn-right = right
step-left = a step left on the ring
step-right = a step right on the ring
tip-ring = The tip is on { $peg }
tip-turn = Now: the tip’s turn
tip-turn-detail = The tip is disk 1, the smallest. It goes from { $from } to { $to }.
forced-turn = Now: the forced move
forced-turn-detail = Only one move leaves the tip alone: disk { $disk } from { $from } to { $to }.
tip-turns = The tip turns { $direction }: { $route }.
tip-because-alone = Why this way? The tip itself must go from { $from } to { $to }, which is { $side }.
tip-because-odd = Why this way? Disk { $disks } must go from { $from } to { $to }, { $side }, to build a tower of { $disks } there. { $disks } is odd, so the tip turns that same way.
tip-because-even = Why this way? Disk { $disks } must go from { $from } to { $to }, { $side }, to build a tower of { $disks } there. { $disks } is even, so the tip turns the opposite way.
tip-plan = { $changes ->
    [0] A new plan, in one direction
    [one] The tip must change direction once
    [2] The tip must change direction twice
   *[other] The tip must change direction { $changes } times
}
tip-plan-detail = Each leg moves one disk and carries the smaller ones onto it.
tip-stretch = From move { $first }, { $direction }: { $legs }
tip-leg = disk { $disk } { $from }→{ $to }
tip-more-changes = { $more ->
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
gray-tip = Now the last bit flips: the tip’s move. Next time it is the bit left of the last 1: the forced move.
gray-forced = Now the bit left of the last 1 flips: disk { $disk }, the forced move. Next time it is the last bit: the tip.
gray-detail = A Gray code counts by flipping one bit (a 0 or a 1) at a time. That bit’s disk moves.
gray-done = The count has reached its end, so no bit is left to flip.

## Why: recursion

why-recursion = Recursion
role-from = from
role-to = to
role-spare = spare
recursion-carry = Carry { $disks ->
    [one] 1 disk
   *[other] { $disks } disks
}
recursion-gather = Gather { $disks } disks
recursion-call = { $title }: from { $from }, to { $to }, spare { $spare }
recursion-more = Show { $calls } more calls
recursion-fewer = Show fewer calls
recursion-now = Each line is a call: a job that waits for the smaller job under it. The last call moves disk { $disk } from { $from } to { $to }.
recursion-carry-detail = To carry a tower: carry its smaller disks to the spare peg, move its largest disk, then carry them back on top. Point at a call to see its disks.
recursion-gather-detail = Gathering is the same job for scattered disks, so it has no single “from” peg.
recursion-done = Every job is finished.

## Why: other puzzles

choices-title = Why this move?
choices-not-a-tower = Tip rotation, Gray code and recursion each build one tower. This goal is not a tower, so they do not apply.
choices-other-rules = Tip rotation, Gray code and recursion are for the classic rules. They do not apply under the “{ $rules }” rules.
choices-detail = Instead, try every legal move and count the moves still needed after it. The best move leaves the fewest.
choices-best = best: leaves { $left }
choices-leaves = leaves { $left }
choices-reason = { $instruction }. { $reason }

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
map-point = Drag to look around, and scroll to zoom. Click a ringed dot to move there.

## Moves

moves-detail = The moves played, then the best finish. Click one to jump there.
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
review-summary = { $mistakes ->
    [0] No wasted moves
    [one] 1 mistake added { $wasted ->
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
mistake-title = Move { $number } wasted { $cost ->
    [one] 1 move
   *[other] { $cost } moves
}
mistake-played = Played: disk { $disk }, { $from } → { $to }
mistake-better = Better: disk { $disk }, { $from } → { $to }
mistake-hidden = The better move is hidden.
retry-title = Retry move { $number }
retry-detail = Find the best move here. Your game is kept as it was.
retry-right = Right!
retry-right-detail = That move is on the shortest way.
retry-wrong = Not the best move
retry-wrong-detail = It wastes { $cost ->
    [one] 1 move.
   *[other] { $cost } moves.
}
retry-again = Try again
retry-back = Back to the game

## Tip-only play

tip-only-start = Send the tip left (Z) or right (X)
tip-only-start-detail = The tip is disk 1. After each of its moves, the only other move plays itself.
tip-route = Tip’s route: { $route }
tip-only-under-way = Right is A → B → C → A, and left is the other way round. Where will the tower end up?
tip-only-elsewhere = After { $moves ->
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
lesson-rules-done = You know the rules. Three simple habits will now solve any tower.
lesson-tip = The tip moves every other turn
lesson-tip-task = The tip is disk 1, the smallest. It is the tip’s turn. It always goes the same way round: { $route }.
lesson-tip-rest = The tip has just moved, so now it rests. Follow the arrow.
lesson-tip-done = Move, rest, move, rest. The tip moved on turns 1, 3, 5 and 7, and always went the same way round.
lesson-forced = The other move is forced
lesson-forced-tip = This time the goal is B, and the tip goes { $route }. Move the tip.
lesson-forced-task = Now leave the tip alone. Look at the other two pegs: only one move between them is legal. Find it.
lesson-forced-done = You never had to choose. When the tip rests, there is only one move, so we call it forced.
lesson-parity = Odd or even sets the direction
lesson-parity-task = Count the disks. If the number is odd, the tip starts towards the goal. If it is even, it starts towards the other peg. Your move!
lesson-parity-go-on = Good. Now take turns: the forced move, then the tip, which keeps going { $route }.
lesson-parity-done = Being odd or even is called parity. It picks the tip’s direction, and that is the only choice in the whole game.
lesson-alone = On your own
lesson-alone-task = Bring the tower to B in 15 moves. Count the disks, pick the tip’s direction, then take turns.
lesson-alone-done = Perfect, and all by yourself. The same three habits solve a tower of any height.
lesson-alone-nearly = Solved! For a real test, press Restart and try for 15 moves without help. Or go on to a taller tower.
lesson-over = This lesson is finished
lesson-over-detail = Go on with the button on the right, or press Restart to play it again.
lesson-slip = Allowed, but not the quickest way, so it was taken back
lesson-slip-follow-arrow = Send the tip the other way, along the arrow.
lesson-slip-tips-turn = It is the tip’s turn. Move disk 1.
lesson-slip-tip-just-moved = The tip has just moved. Make the only move that leaves it alone.
lesson-slip-first-stop = There are { $disks } disks. With an odd number, the tip starts towards the goal. With an even number, it starts towards the other peg.
lesson-slip-wrong-way = The tip never turns back. Send it on to the peg that it did not just come from.
