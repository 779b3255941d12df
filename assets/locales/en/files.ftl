## Files that cannot be loaded

load-unreadable = It cannot be read: { $cause }
load-too-large = It is larger than the limit of { $mebibytes } MiB.
load-other-format = It is not the kind of Hanoi file that was expected.
load-newer = It was written by a newer Hanoi (format version { $version }). Update Hanoi to open it.
load-cut-off = It is cut off before its end.
load-damaged = It is damaged: { $damage }
damage-not-a-move = move { $number } is not a pair of peg letters.
damage-illegal-move = move { $number } is illegal. { $reason }.
damage-wrong-run = the solver run that begins at move { $number } does not end where it says.
damage-field = its “{ $field }” does not fit the rest.
