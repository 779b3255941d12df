## The check command

cli-check = Check move lists and saved games
cli-check-files = Files or folders to check; - is standard input
cli-check-pegs = The program’s own names for A, B, C and D, in that order
cli-check-csv = Print a sheet with a row for each list
cli-check-progress = Checking… { $percent }%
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
check-cancelled = The check was cancelled.
check-lost-letters = Its moves cannot be read, because line { $line } is not in UTF-8 and has lost its letters. Save the file as UTF-8.
check-crashed = No moves were found, and line { $line } tells of a crash.
check-planner = Line { $line } is a planner’s output, which moves disks onto other disks. Only moves between pegs are read.
check-one-peg = The moves from line { $line } on give only a direction or one peg. A move must name both pegs, like “A -> C”.
check-unknown-start = The picture on line { $line } is not the puzzle’s start. Give the start with --position.
check-bad-peg-names = Give { $count } different names with commas between them, such as owl,cat,fox.
check-doubt = It cannot be judged. { $doubt } { $remedy }
remedy-pegs = Give the names of A, B and C, in that order, with --pegs.
remedy-disks = Give the intended number with --disks, or correct that line.
remedy-goal = Give the intended goal with --goal, or correct that line.
remedy-start = Give the intended start with --position, or correct that line.
remedy-total = If moves are missing, --disks shows how many; otherwise correct the total.
remedy-crash = If the moves stop early, --disks shows how many are missing.
remedy-encoding = That line is not in UTF-8 and has lost its letters. Save the file as UTF-8.
remedy-line = Correct that line or remove it.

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
}
verdict-to-go = { $verdict }, with { $remaining } to go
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
assumed-goal-by-largest = Assumed that the goal is { $peg }: where the largest disk went, or else the last peg.
assumed-roles = The pegs’ names say where the tower starts and where it must end.
assumed-peg-names = Read the pegs’ names so: { $names }.
assumed-peg-name = “{ $name }” is { $peg }
assumed-disks-from-zero = Read the disks as numbered from 0. This report numbers them from 1.
assumed-disks-from-largest = Read the disks as numbered from the largest. This report numbers them from the smallest.
assumed-pictures = Read the moves from the pictures of the stacks.
check-series = { $list }, { $item }

## Warnings

warning-skipped = { $count ->
    [one] Skipped line { $lines }, which holds no move.
   *[other] Skipped { $count } lines that hold no move: { $lines }
}
warning-unread = Line { $line } has something like a move that was not read as one: “{ $quote }”
warning-move-or-title = Line { $line } could be either a move or a title: “{ $quote }”
warning-crash = Line { $line } tells of a crash or an error: “{ $quote }”
warning-own-names = The pegs’ names do not say which is A, B or C, as on line { $line }: “{ $quote }”
warning-total = Line { $line } gives a total of { $stated }, but the list has { $listed ->
    [one] 1 move
   *[other] { $listed } moves
}.
warning-size = Line { $line } gives the number of disks as { $stated }, but the list was checked with { $disks }.
warning-step = The step number on line { $line } does not follow the one before.
warning-equal-goal = The list fits { $peg } as its goal equally well.
warning-other-goal = Line { $line } says that the tower goes to { $stated }, but the list was checked with another goal.
warning-other-start = Line { $line } says that the tower starts on { $stated }, but the list was checked with another start.
warning-fourth-peg = The list uses a fourth peg. If that is meant, check it under the four-pegs rules.
warning-saved-puzzle = A saved game names its own puzzle, so the one given was not used.

## Diagnoses

slip-title = { $slip ->
    [first-call] First recursive call
    [second-call] Second recursive call
    [printed-pegs] Printed pegs
    [base-case] Base case
    [missing-call] Missing call
    [order] Order of the lines
    [wrong-peg] Wrong peg
    [wrong-size] Wrong number of disks
   *[disk-numbers] Disk numbers
}
slip-first-call = Your first recursive call passes its pegs in the wrong order: it should carry from the source to the spare.
slip-second-call = Your second recursive call passes its pegs in the wrong order: it should carry from the spare to the target.
slip-printed = { $place ->
    [base] Your base case
    [rest] The line between your recursive calls
   *[all] Your program
} { $fault ->
    [backwards] prints its move backwards
   *[spare] prints the spare peg
}: it should print the source, then the target.
slip-silent-base = Your base case returns at one disk without printing its move, so the smallest disk never moves.
slip-base-twice = Your base case prints its move but does not return, so each move of the smallest disk is printed twice.
slip-too-deep = Your recursion runs a level too deep: it prints a move when no disk is left.
slip-missing-first = Your first recursive call is missing: the smaller disks must go to the spare before the move.
slip-missing-second = Your second recursive call is missing: after the move, the smaller disks must go from the spare to the target.
slip-prints-before = Your move is printed before both recursive calls: it belongs between them.
slip-prints-after = Your move is printed after both recursive calls: it belongs between them.
slip-wrong-peg = Your solution is perfect, but it goes from { $from } to { $to }, not from { $source } to { $target }. Check the order of the pegs where you first call the function.
slip-wrong-size = Your solution is perfect, but its number of disks is { $found }, not { $disks }. Check the number that you pass in, and where the recursion stops.
slip-disk-numbers = Your pegs are right, but the disk numbers are not: each move should print n.
slip-lines = { $slip } In hanoi(n, source, target, spare), you have “{ $wrong }” where “{ $right }” belongs.
slip-right-line = { $slip } In hanoi(n, source, target, spare), the line should be “{ $right }”.
slip-first-difference = The output first goes wrong on line { $line }, which should move disk { $disk } from { $from } to { $to }.

## A class

tally = { $files } files: { $optimal } optimal, { $solved } solved with extra moves, { $unfinished } unfinished, { $illegal } illegal, { $unreadable } unreadable.
tally-several = { $tally } Where a file has several lists, each is counted.
tally-puzzle = { $count } × ({ $puzzle })
tally-different = They were judged on different puzzles: { $puzzles }. To mark them all on one, give the number of disks and the goal.
tally-flags = The flags for that are --disks and --goal.
