## The test command

cli-test = Run a program at several sizes, and judge what it prints
cli-test-no-sandbox = There is no shell and no sandbox: a program can read or delete your files. Test other people’s programs in a container.
cli-test-command = The program and its arguments. {"{"}n{"}"} is the number of disks, which is also a line on standard input
cli-test-each = Test each of these files, as {"{"}file{"}"} in the command
cli-test-goal = The peg that the tower goes to from A (default: the last)
cli-test-sizes = The numbers of disks, such as 5, 1-10 or 1,3,8-10
cli-test-timeout = How long each run may take
cli-test-csv = Print a sheet with a row for each program
test-bad-goal = Give one peg’s letter. The tower starts on A, so that cannot be the goal.
test-bad-sizes = “{ $sizes }” is not a list of sizes from 1 to 64. Examples: 5, 1-10 or 1,3,8-10.
test-too-large = { $disks } disks take more than the limit of { $limit } moves.
test-bad-timeout = “{ $seconds }” is not a number of seconds above 0. Examples: 10 or 0.5.
test-file-without-each = The command has {"{"}file{"}"}, so name the files with --each.
test-each-without-file = With --each, the command needs {"{"}file{"}"}, as in: -- python3 {"{"}file{"}"} {"{"}n{"}"}
test-cannot-start = “{ $command }” cannot be started: { $cause }. There is no shell, so give each argument as its own word, and a program in this folder as ./NAME.
test-fourth-peg = It uses a fourth peg. If that is meant, give --rules four-pegs.
test-progress = Testing… { $ended } of { NUMBER($count) ->
    [one] 1 run
   *[other] { $count } runs
}
test-interrupted = The test was interrupted, and its programs have been stopped.

## Results

# The three results are equally wide, so that the lines align. $disks is written already.
run-line = { $result ->
    [pass] pass
    [fail] FAIL
   *[unknown] {"?   "}
}  n = { $disks }  { $outcome }
run-no-moves = No moves
run-miscounted = { $verdict }, but counted wrongly
run-unreadable = Could not be judged
run-failed = Crashed, with exit status { $status }
run-signalled = Crashed, with signal { $signal }
run-timeout = Stopped, still running after { $seconds } s
run-endless = Stopped, after printing more than { $size }
run-not-started = Could not be started
# These three follow a program’s name and a colon.
test-passes = passes at every size.
test-fails = fails with { NUMBER($disks) ->
    [one] 1 disk
   *[other] { $disks } disks
} ({ $passed } of { NUMBER($count) ->
    [one] 1 size
   *[other] { $count } sizes
} passed).
test-unjudged = cannot be judged at { $unread } of { NUMBER($count) ->
    [one] 1 size
   *[other] { $count } sizes
}.
test-tally = { NUMBER($count) ->
    [one] 1 program
   *[other] { $count } programs
}: { $passed } passed, { $failed } failed, { $unreadable } could not be judged.

## Feedback for the student

test-perfect = Your program is right, in the fewest moves, at every size tested: { $sizes }.
test-smallest-failing = This is about n = { $disks }, the smallest size that fails.
test-smallest-longer = This is about n = { $disks }, the smallest size with extra moves.
test-unread-size = This is about n = { $disks }.
test-sizes-passed = Your program passes for n = { $sizes }.
test-sizes-failed = Your program fails for n = { $sizes }.
test-how-run = It was run as “{ $command }”, with { $disks } as its one line of input.
test-several-lists = Your program prints { $count } lists of moves, and each must solve the puzzle. This is about the one from line { $line } on.
test-solved-first = The moves that it printed before that do solve the puzzle.
test-opening = Its output begins:
test-standard-error = The end of its standard error:
test-prints-nothing = Your program prints nothing to standard output.
test-prints-nothing-advice = Check that your function is called, and that it prints each move rather than returning it.
test-ignores-input-advice = Take the number of disks from the arguments or that line of input. Do not write it into the program.
test-not-started = Your program could not be started: { $cause }.
test-not-started-advice = Check that the file can be run as it is.
test-timeout = Your program did not finish in the time allowed.
test-timeout-advice = Look for a loop that never ends, and leave out any pause. There is only one line of input, and no window or key to wait for.
test-endless = Your program prints far more than the shortest solution needs, so it was stopped.
test-endless-advice = Look for a loop or a recursion that never ends. There is only one line of input.
test-wants-input = Your program waits for more input, but is given only the number of disks.
test-wants-input-advice = Read the number of disks once, and ask for nothing else. Leave out any menu, and any “press Enter” at the end.
test-overflow = Your recursion goes so deep that the stack overflows.
test-segmentation-fault = Your program crashes with a segmentation fault: a bad pointer or index, or a recursion that never stops.
test-segmentation-fault-advice = Check each pointer and index, such as the & in a scanf, and that the base case is reached and returns.
test-overflow-advice = Check that every recursive call passes a smaller n, and that the base case is reached and returns.
test-crashed-with = Your program stops with an error: “{ $error }”
test-crashed = Your program does not end normally.
test-crashed-advice = Run it yourself the same way. It must end with exit status 0: in C, main should be an int function that returns 0.
