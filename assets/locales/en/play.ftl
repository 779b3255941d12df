## Puzzles

rules-name = { $rules ->
    [adjacent] Adjacent
    [cyclic] Cyclic
    [four-pegs] Four pegs
   *[classic] Classic
}
rules-summary = { $rules ->
    [adjacent] A disk may only go to the next peg: between A and B, or between B and C.
    [cyclic] Disks travel one way round: A to B, B to C, C to A.
    [four-pegs] A disk may go to any of the four pegs.
   *[classic] A disk may go to any peg.
}
disk-count = { NUMBER($disks) ->
    [one] 1 disk
   *[other] { $disks } disks
}
move-count = { NUMBER($moves) ->
    [one] 1 move
   *[other] { $moves } moves
}
puzzle-tower = { NUMBER($disks) ->
    [one] 1 disk
   *[other] { $disks } disks
}, { $from } to { $to }
# $start and $goal are rows of peg letters, such as ABCA.
puzzle-gather = { $start } to { $to }
puzzle-positions = { $start } to { $goal }
# $disks is a list, such as “3, 2, 1”.
peg-name = Peg { $peg }: { NUMBER($count) ->
    [0] empty
    [one] disk { $disks }
   *[other] disks { $disks }
}

error-disk-count = A puzzle has 1 to 64 disks.
error-not-a-peg = “{ $letter }” is not a peg. Use the letters A, B and C, and D with four pegs.
error-unknown-rules = No rules are called “{ $name }”. Choose classic, adjacent, cyclic or four-pegs.
error-not-a-code = A puzzle code has three parts, like classic:ABCA:CCCC.
error-sizes-differ = The start and the goal need the same number of disks, not { $start } and { $goal }.
error-too-many-disks = With four pegs and more than { $limit } disks, the start and the goal must be whole towers. Exact hints for any other position would need too much memory.
error-missing-peg = The “{ $rules }” rules have no peg { $peg }.

## Moves that are not allowed

refusal-empty = Peg { $peg } is empty
refusal-same-peg = The disk is already on { $peg }
refusal-no-such-peg = This puzzle has no peg { $peg }
refusal-larger = Disk { $disk } is larger than disk { $onto }
# $rules is a “rules-name”.
refusal-rules = { $rules } rules allow no move from { $from } to { $to }
refusal-not-the-tip = In tip-only play you move only disk 1

## Hints

hint-move = Move disk { $disk } from { $from } to { $to }
reason-goes-home = The way is clear for disk { $disk }, and it belongs on { $to }.
# $smaller is “reason-gather” or “reason-spread”.
reason-so = Disk { $disk } must reach { $to }, so { $smaller }.
reason-for-that = { $aim } For that, { $smaller }.
reason-gather = { $smaller ->
    [1] disk 1 first goes to { $spare }
   *[other] disks 1–{ $smaller } first gather on { $spare }
}
# $places is one or more “disks-on”.
reason-spread = the smaller ones first make room: { $places }
reason-makes-way = { $plan } This makes way for disk { $next }.
reason-twice = Disk { $disk } must reach { $to }. Here it is quicker to move it twice, by way of { $via }.
reason-not-straight = Disk { $disk } must reach { $to }, and the rules send it by way of { $via }.
reason-stops-over = Disk { $disk } must reach { $to }, and a shortest way takes it to { $via } first.
disks-on = { NUMBER($count) ->
    [one] disk
   *[other] disks
} { $disks } on { $peg }
places-and = { $list }; { $more }
already-solved = This position is already solved.
off-route = No exact hint is known from here
off-route-detail = This tower has hints only on the Frame–Stewart route, which move { $number } left.
back-to-route = Back to the route
# The spaces are no-break ones.
ring-route = A → { $second } → { $third } → A
