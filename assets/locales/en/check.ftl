## The check command

cli-check = Check move lists and saved games
cli-check-files = Files to check; - is standard input
cli-check-inferred = Each puzzle flag sets only its own part. The rest is inferred from each list.
cli-check-heading = { $file }: { $verdict } ({ $puzzle })
cli-check-list = { $file }, list { $index } (from line { $line })
cli-check-rules = { $puzzle }, { $rules }

## Files that cannot be checked

check-not-text = It is not a text file. Save the moves as plain text, CSV or JSON.
check-no-moves = No moves were found. A move names two pegs, like “A -> C” or “Move disk 1 from A to C”.
check-too-many-moves = It has more than the limit of { $limit } moves.
check-too-many-lists = It has more than the limit of { $limit } lists.
check-too-deep = On line { $line }, brackets nest deeper than the limit of { $limit }.

## Verdicts and faults

verdict-optimal = Optimal: solved in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
verdict-solved = Solved in { $moves } moves, with { $extra ->
    [one] 1 extra move
   *[other] { $extra } extra moves
}
verdict-unfinished = Unfinished after { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}, with { $remaining } to go
verdict-illegal = Illegal at move { $number }

check-move = Move { $number }
check-move-on-line = Move { $number }, on line { $line },
check-illegal = { $place } is illegal. { $reason }.
check-wasted = { $place } is the first wasted one: disk { $disk } from { $from } to { $to } costs { $cost ->
    [one] 1 extra move
   *[other] { $cost } extra moves
}.
check-better = { $waste } Disk { $disk } from { $from } to { $to } was best.
check-past-goal = { $waste } The puzzle was already solved.
fault-wrong-disk = It names disk { $named }, but the top disk on { $peg } is disk { $top }
fault-no-such-disk = It names a disk that this puzzle lacks; the top disk on { $peg } is disk { $top }
fault-unknown-peg = It names a peg that this puzzle lacks

## What was assumed

assumed-disks-declared = Assumed { $disks ->
    [one] 1 disk
   *[other] { $disks } disks
}, as line { $line } says.
assumed-disks-named = Assumed { $disks ->
    [one] 1 disk
   *[other] { $disks } disks
}, from the largest that the list names.
assumed-disks-taken = Assumed { $disks ->
    [one] 1 disk
   *[other] { $disks } disks
}, as many as the moves take off the start peg.
assumed-start = Assumed that the tower starts on { $peg }.
assumed-goal = Assumed that the goal is { $peg }, for which the list wastes the fewest moves.
assumed-peg-names = Read the pegs’ names so: { $names }.
assumed-peg-name = “{ $name }” is { $peg }
assumed-peg-numbers = Read the pegs as numbered from { $first }, so peg { $first } is A.
assumed-disks-from-zero = Read the disks as numbered from 0. This report numbers them from 1.
assumed-columns = Read each move’s values as: { $columns }.
column-step = step
column-disk = disk
column-from = from
column-to = to
column-unused = unused
check-series = { $list }, { $item }

## Warnings

warning-skipped = { $count ->
    [one] Skipped line { $lines }, which holds no move.
   *[other] Skipped { $count } lines that hold no move: { $lines }
}
warning-unread = Line { $line } has something like a move that was not read as one: “{ $quote }”
warning-total = Line { $line } gives a total of { $stated }, but the list has { $listed ->
    [one] 1 move
   *[other] { $listed } moves
}.
warning-size = Line { $line } gives the number of disks as { $stated }, but the list was checked with { $disks }.
warning-lone-number = The number on line { $line } was taken for the number of disks, but it could be a wrong total of moves.
warning-step = The step number on line { $line } does not follow the one before.
warning-equal-goal = The list fits { $peg } as its goal equally well.
warning-mostly-text = Most of the text is not moves. Is this the program’s whole output, rather than its source or an error?
warning-other-goal = Line { $line } says that the tower should go to { $stated }, but the moves head for another peg. Set the goal to check them against { $stated }.
warning-fourth-peg = The list uses a fourth peg. If that is meant, check it under the four-pegs rules.
warning-pegs-from-zero = The list uses neither peg 0 nor the last peg, so its pegs could also be numbered from 0.
warning-columns = Each move’s values could also be read as: { $columns }.
warning-unused-numbers = The moves come with numbers that fit neither disks nor steps. They were not checked.
warning-saved-puzzle = A saved game names its own puzzle, so the one given was not used.
