## The check command

cli-check = Check move lists and saved games
cli-check-files = Files or folders to check; - is standard input
cli-check-pegs = The program’s own names for A, B, C and D, in that order
cli-check-pattern = The wording of a move, with {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"}, and {"{"}{"}"} for anything; may be repeated
cli-check-encoding = The files’ encoding, such as gbk (default: UTF-8, or what a byte-order mark says)
cli-reading-heading = Reading
cli-check-explain = Show how each file was read
cli-check-explained = How it was read:
cli-check-csv = Print a sheet with a row for each list
cli-check-progress = Checking… { $percent }%
cli-check-inferred = Whatever no flag sets is inferred from each list.
cli-check-heading = { $file }: { $verdict } ({ $puzzle })
cli-check-list = { $file }, list { $index } (from line { $line })

## Files that cannot be checked

check-not-text = It is not a text file. Save the moves as plain text, CSV or JSON.
# A move list is the same in every language, so its examples stay in English.
check-no-moves = No moves were found. A move looks like “A -> C” or “Move disk 1 from A to C”. Give any other wording with --pattern.
check-no-match = No line has the wording given with --pattern.
check-source-code = It is a program’s source code, from line { $line } on. Run the program, and check what it prints.
check-out-of-memory = There is not enough memory to check it.
check-too-many-moves = It is over the limit of { $limit } moves.
check-too-many-lists = It is over the limit of { $limit } lists.
# The brackets are those of JSON.
check-too-deep = On line { $line }, brackets nest deeper than the limit of { $limit }.
check-cancelled = The check was cancelled.
check-lost-letters = Line { $line } is in another encoding and has lost its letters. Give the encoding, as in --encoding gbk.
check-crashed = { $crash } No moves were found.
check-crash-line = No moves were found, and line { $line } tells of a crash.
check-planner = Line { $line } is a planner’s output, which moves disks onto other disks. Only moves between pegs are read.
check-one-peg = The lines from { $line } on speak of moves, but their pegs cannot be told. A move needs both pegs, or its disk and destination. If they are there, give the wording with --pattern.
check-bad-encoding = “{ $label }” is not an encoding. Examples: utf-8, gbk, shift_jis, windows-1252.
pattern-incomplete = A pattern needs {"{"}to{"}"}, and {"{"}from{"}"} or {"{"}disk{"}"}, as in “Move {"{"}disk{"}"} from {"{"}from{"}"} to {"{"}to{"}"}”.
pattern-repeated = { $slot } may come only once. Use {"{"}{"}"} for the others.
pattern-unknown-slot = { $slot } is not one of {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"} and {"{"}{"}"}.
pattern-too-long = A pattern may have at most { $limit } characters.
check-unknown-start = The picture on line { $line } is not the puzzle’s start. Give the start with --position.
check-bad-peg-names = Give { $count } different names, separated by commas, such as owl,cat,fox.
# $doubt is a “rival” or “warning” message, and $remedy is a “remedy”.
check-doubt = It cannot be judged. { $doubt } { $remedy }
remedy-pegs = Give their names with --pegs, in the order A, B, C and any D.
remedy-disks = Give the intended number with --disks.
remedy-goal = Give the intended goal with --goal.
remedy-start = Give the intended start with --position.
remedy-position = Give --position { $start } for that start, or --disks for a tower.
remedy-rules = Give --rules four-pegs or --rules classic.
remedy-cut-short = Give --disks, to show whether moves are missing.
remedy-ignore = The moves themselves are a whole solution. To judge them alone, give their wording with --pattern.
remedy-encoding = The file is in another encoding, so first give that, as in --encoding gbk. Otherwise: { $remedy }
remedy-source-code = Run the program, and check what it prints. If the file has that too, give the moves’ wording with --pattern.
remedy-damaged = The output may have been cut off. If the line is a whole move, give each wording its own --pattern.
remedy-pattern = Give the wording of a move with --pattern.
remedy-patterns = Give each wording of a move its own --pattern.
remedy-which-pattern = Give the one that is meant with --pattern.
remedy-anchored-pattern = Give the wording of a move with --pattern. With ^ in front, a move must begin its line.
# $verdict and $rival are each a “verdict-word”.
rival-wording = From line { $line } on, it can be read in two ways. As “{ $chosen }” it is { $verdict }, but as “{ $other }” it is { $rival }.
rival-title = Line { $line } could be either a move or a title: “{ $other }”. With it the list is { $verdict }, and without it { $rival }.
# $other is a number of disks.
rival-disks = With the number of disks that line { $line } mentions, the list is { $verdict }, but with { $other } it is { $rival }.
rival-start = The list on line { $line } does not say where its disks begin. From a tower it is { $verdict }, but from { $other } it is { $rival }.
rival-goal = With a tower as its goal the list is { $verdict }, but with { $other }, as line { $line } pictures it, it is { $rival }.
rival-four-pegs = Line { $line } uses a fourth peg. With three pegs the list is { $verdict }, but with four it is { $rival }.

## Verdicts and faults

verdict-optimal = Optimal: solved in { NUMBER($moves) ->
    [one] 1 move
   *[other] { $moves } moves
}
verdict-solved = Solved in { $moves } moves, with { NUMBER($extra) ->
    [one] 1 extra move
   *[other] { $extra } extra moves
}
verdict-unfinished = Unfinished after { NUMBER($moves) ->
    [one] 1 move
   *[other] { $moves } moves
}
verdict-to-go = { $verdict }, with { $remaining } to go
verdict-illegal = Illegal at move { $number }
verdict-word = { $verdict ->
    [optimal] optimal
    [solved] solved with extra moves
    [unfinished] unfinished
   *[illegal] illegal
}

# These two fill $place, at the start of a sentence.
check-move = Move { $number }
check-move-on-line = Move { $number }, on line { $line },
check-illegal = { $place } is illegal. { $reason }.
check-wasted = { $place } is the first wasted one: disk { $disk } from { $from } to { $to } costs { NUMBER($cost) ->
    [one] 1 extra move
   *[other] { $cost } extra moves
}.
# $waste is “check-wasted”.
check-better = { $waste } Disk { $disk } from { $from } to { $to } was best.
check-past-goal = { $waste } The puzzle was already solved.
check-needs-optimal = This assignment asks for the fewest moves, so extra moves fail.
fault-wrong-disk = It names disk { $named }, but the top disk on { $peg } is disk { $top }
fault-no-such-disk = It names a disk that this puzzle lacks; the top disk on { $peg } is disk { $top }
fault-unknown-peg = It names a peg that this puzzle lacks

## What was assumed

assumed-disks-declared = Assumed { NUMBER($disks) ->
    [one] 1 disk
   *[other] { $disks } disks
}, as line { $line } says.
assumed-disks-named = Assumed { NUMBER($disks) ->
    [one] 1 disk
   *[other] { $disks } disks
}, from the largest that the list names.
assumed-disks-taken = Assumed { NUMBER($disks) ->
    [one] 1 disk
   *[other] { $disks } disks
}, as many as the moves take off the start peg.
assumed-start = Assumed that the tower starts on { $peg }.
assumed-start-pictured = Assumed the start that line { $line } pictures.
assumed-disks-of-bug = Assumed { NUMBER($disks) ->
    [one] 1 disk
   *[other] { $disks } disks
}, for which that slip prints just this list.
assumed-disks-by-width = Read the disks’ numbers as widths. This report numbers them from 1.
assumed-goal = Assumed that the goal is { $peg }, for which the list wastes the fewest moves.
assumed-goal-by-largest = Assumed that the goal is { $peg }: where the largest disk went, or else the last peg.
assumed-roles = The pegs’ names give the start and the goal.
assumed-peg-names = Read the pegs’ names so: { $names }.
assumed-peg-name = “{ $name }” is { $peg }
assumed-disks-from-zero = Read the disks as numbered from 0. This report numbers them from 1.
assumed-disks-from-largest = Read the disks as numbered from the largest. This report numbers them from the smallest.
assumed-pictures = Read the moves from the pictures of the stacks.
series = { $list }, { $item }

## Warnings

warning-skipped = { NUMBER($count) ->
    [one] Skipped line { $lines }, which holds no move.
   *[other] Skipped { $count } lines that hold no move: { $lines }
}
warning-unread = Line { $line } has something like a move that was not read as one: “{ $quote }”
warning-missing-move = Line { $line } was not read as a move: “{ $quote }”. If lines like it are moves, the list may be perfect.
warning-unfamiliar = Nothing but its shape says that line { $line } is a move: “{ $quote }”
warning-source-code = It has a program’s source code, as on line { $line }: “{ $quote }”
warning-null = Line { $line } is only “{ $quote }”. That usually comes of printing a function that returns nothing.
warning-legal-from = Every move would be legal from the start { $start }. If that is meant, give it with --position.
warning-other-puzzle = This saved game is of another puzzle ({ $puzzle }), so none of its moves count.
warning-move-or-title = Line { $line } could be either a move or a title: “{ $quote }”
warning-crash = Line { $line } tells of a crash or an error: “{ $quote }”
warning-own-names = The pegs’ names do not say which is A, B or C, as on line { $line }: “{ $quote }”
warning-total = Line { $line } gives a total of { $stated }, but the list has { NUMBER($listed) ->
    [one] 1 move
   *[other] { $listed } moves
}.
warning-size = Line { $line } gives the number of disks as { $stated }, but the list was checked with { $disks }.
warning-step = The step number on line { $line } does not follow the one before.
warning-equal-goal = The list fits { $peg } as its goal equally well.
warning-other-goal = Line { $line } says that the tower goes to { $stated }, but the list was checked with another goal.
warning-other-start = Line { $line } says that the tower starts on { $stated }, but the list was checked with another start.
warning-fourth-peg = The list uses a fourth peg. If that is meant, check it under four-pegs rules.

## Diagnoses

slip-title = { $slip ->
    [first-call] First recursive call
    [second-call] Second recursive call
    [third-call] Third recursive call
    [classic-solution] Classic solution
    [split] Number of disks parked
    [parked-peg] Parking peg used as a spare
    [ignores-input] Ignores its input
    [printed-pegs] Printed pegs
    [base-case] Base case
    [missing-call] Missing call
    [order] Order of the lines
    [wrong-peg] Wrong peg
    [wrong-size] Wrong number of disks
    [counter] Move counter
   *[disk-numbers] Disk numbers
}
slip-either = More than one slip prints exactly these moves, so look for each.
# $from, $to, $source and $target are each a “slip-role”, which must read well after both “from” and “to”.
slip-call = Your { $call ->
    [first-call] first
    [second-call] second
   *[third-call] third
} recursive call carries the smaller disks from { $from } to { $to }. It should carry them from { $source } to { $target }.
slip-missing = Your { $call ->
    [first-call] first
    [second-call] second
   *[third-call] third
} recursive call is missing. It should carry the smaller disks from { $source } to { $target }.
slip-four-peg-call = Your { $call ->
    [first-call] first
    [second-call] second
   *[third-call] third
} call carries its disks from { $from } to { $to }. It should carry them from { $source } to { $target }.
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
slip-no-return = Your base case prints its move but does not return, so the recursion goes on until the stack overflows.
slip-prints-before = Your move is printed before both recursive calls: it belongs between them.
slip-prints-after = Your move is printed after both recursive calls: it belongs between them.
# Here the four are peg letters.
slip-wrong-peg = Your solution is perfect, but it goes from { $from } to { $to }, not from { $source } to { $target }. Check the order of the pegs where you first call the function.
slip-wrong-size = Your solution is perfect, but for { NUMBER($difference) ->
    [one] 1 disk
   *[other] { $difference } disks
} { $way ->
    [fewer] fewer
   *[more] more
} than was asked. Check the number that you pass in, and where the recursion stops.
slip-disk-numbers = Your pegs are right, but the disk numbers are not: each move should print n.
slip-classic-solution = Your program prints the classic solution, but under the adjacent rules a disk cannot go straight between A and C.
slip-no-offset = Your pegs are right, but your three-peg moves number their disks from 1. The k smallest disks are parked, so those numbers need k added.
slip-split = Your moves park the wrong number of disks. Of a tower of { $disks } they park k = { $parked }, which takes at least { $moves } moves. The best is k = { $best }, which takes { $fewest }.
slip-or = { $one } or { $other }
slip-fourth-peg-unused = Your moves use only three of the four pegs, which takes longer.
slip-parks-on-three-pegs = Your moves carry a parked tower using only three pegs. Parking it and bringing it back can use all four.
slip-parked-peg = Your three-peg call takes the parking peg as its spare, but the smaller disks are waiting there. It should take the other spare.
slip-counter = Your moves are right, but the count that you print is not. Keep one counter for all calls, and add 1 at every move, the base case’s too.
slip-ignores-input = Your program ignores its input: it prints the same moves for every number of disks.
slip-role-source = the source
slip-role-target = the target
slip-role-spare = the spare
slip-role-middle = the middle peg
slip-role-parking = the parking peg
slip-role-free = the other spare
# Code, flags and the parameters’ names stay as they are.
slip-calls = If your function is hanoi(n, source, target, spare), { $call ->
    [first-call] the first call
    [second-call] the second call
   *[only] the call
} is “{ $one }”. If it is hanoi(n, source, spare, target), the call is “{ $other }”.
slip-right-line = The line should be like “{ $right }”.
slip-steps-classic = A call for n disks has three steps: n − 1 disks from the source to the spare, disk n to the target, and the n − 1 disks from the spare to the target.
slip-steps-adjacent = A call for n disks has five steps: n − 1 disks from the source to the target, disk n to the middle peg, the n − 1 disks back to the source, disk n to the target, and the n − 1 disks to the target again.
slip-steps-four-pegs = A call for n disks has three steps. Park the k smallest on one spare, the parking peg, using all four pegs. Carry the rest to the target with the three-peg method, by way of the other spare. Then bring the k from the parking peg to the target, using all four.
slip-first-difference = The output first goes wrong on line { $line }, which should move disk { $disk } from { $from } to { $to }.

## A class

# The five counts are of lists.
tally = { NUMBER($files) ->
    [one] 1 file
   *[other] { $files } files
}: { $optimal } optimal, { $solved } solved with extra moves, { $unfinished } unfinished, { $illegal } illegal, { $unreadable } unreadable.
tally-counters = { $tally } { NUMBER($lists) ->
    [one] 1 solved list fails because it counts its moves wrongly.
   *[other] { $lists } solved lists fail because they count their moves wrongly.
}
tally-several = { $tally } Where a file has several lists, each is counted.
tally-puzzle = { $count } × ({ $puzzle })
tally-different = They were judged on different puzzles: { $puzzles }. To mark them all on one, give the disks and the goal.
tally-flags = The flags for that are --disks and --goal.

## How a file was read

explain-table = It is a table. The headings on line { $line } name its columns.
explain-json = It is JSON, read one record at a time.
explain-pictures = Each move is the change from one picture of the stacks to the next.
explain-template = “{ $pattern }” gives { NUMBER($moves) ->
    [one] 1 move
   *[other] { $moves } moves
}, from line { $line } on.
explain-pattern = The pattern “{ $pattern }” gives { NUMBER($moves) ->
    [one] 1 move
   *[other] { $moves } moves
}.
explain-role = { $role ->
    [step] the step number
    [disk] the disk
    [from] the source
   *[to] the destination
}
# $slot is a placeholder of a pattern, and $role is an “explain-role”.
explain-slot-label = { $slot }, first “{ $example }”, is { $role }: a word or an arrow says so.
explain-slot-order = { $slot }, first “{ $example }”, is taken for { $role }, since the source usually comes first.
explain-slot-behaviour = { $slot }, first “{ $example }”, is taken for { $role } by its place and its values.
explain-slot-other = { $slot }, first “{ $example }”, is passed over.
explain-loose = { NUMBER($moves) ->
    [one] 1 move is in words of its own.
   *[other] { $moves } moves are in words of their own.
}
explain-own-names = These names have no order, so the first move is taken to leave A.
# $reason is one of the “skip” messages.
explain-skipped = { NUMBER($count) ->
    [one] Skipped on line { $lines }: { $reason }.
   *[other] Skipped on { $count } lines ({ $lines }): { $reason }.
}
explain-nothing-skipped = Nothing was skipped.
skip-damaged = a move that is cut off or damaged
skip-similar = text that is much like a move
skip-move-or-title = a prompt or a title, which may hold a move
skip-lookalike = text with a peg or a move’s word, but no whole move
skip-crash = a crash or an error
skip-null = a missing value
skip-commentary = text that comes with the moves, and adds none
skip-statement = a size, a total or a goal
skip-picture = a picture of the stacks
skip-code = source code, or a crash’s trace
skip-text = other text
explain-runner-up = The runner-up was “{ $pattern }”, well behind.
explain-runner-up-tried = The runner-up was “{ $pattern }”, by which it is { $verdict }.
explain-no-runner-up = There was no runner-up.

## Feedback for the student

report-copy = Copy report
report-copied = Report copied
reports-save = Save all reports
feedback-title = Feedback on { $name }
feedback-evidence = What happened
feedback-advice = What to try
feedback-optimal = Your solution is right, and no shorter one exists ({ $puzzle }).
feedback-solved = Your moves solve the puzzle, but they take { $moves } where { $best } would do.
feedback-unfinished = Your moves are legal, but they end with the puzzle unsolved.
feedback-stray-tower = Your moves are legal, but they carry the tower to { $peg }, and the goal is { $goal }.
feedback-illegal = Your move { $number } breaks the rules. { $reason }.
feedback-past-goal = The puzzle is solved after your move { $number }, but more moves follow.
feedback-no-moves = There are no moves, so the puzzle is unsolved.
feedback-which-list = Your file has { $count } lists of moves, with { $passing } passing. This is about the one from line { $line } on.
feedback-verdict = The puzzle: { $puzzle }. { $verdict }.
feedback-before = Just before that illegal move, from the bottom up:
feedback-at-end = At the end, from the bottom up:
feedback-trace = Follow your moves with coins of different sizes, and find the first wrong one.
feedback-trace-on = Work out the move that should come next, and why it is not there.
feedback-trace-to-line = Follow your moves with coins of different sizes as far as line { $line }, and find where that line comes from.
feedback-solution = One shortest solution is: { $moves }.
feedback-unjudged = Your output could not be judged, so it is marked neither right nor wrong.
feedback-unread = No list of moves could be read in it.
feedback-print-plainly = Print only the moves to standard output, one on each line, like “Move disk 1 from A to C”.
feedback-name-pegs = Call the pegs A, B and C, and a fourth one D. The tower starts on A.
feedback-print-one = Print just one solution, for the number of disks asked.
feedback-mend-crash = Run your program the same way, and mend that error first.
