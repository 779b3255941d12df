## Files that cannot be loaded

load-unreadable = It cannot be read: { $cause }.
load-too-large = It is larger than the limit of { $mebibytes } MiB.
load-other-format = It is another kind of Hanoi file.
load-newer = It comes from a newer Hanoi (format version { $version }). Update Hanoi to open it.
load-cut-off = It is cut off before its end.
# $damage is one of the “damage” messages.
load-damaged = It is damaged: { $damage }
damage-misplaced = there is something unexpected on line { $line }, at column { $column }.
damage-missing = its “{ $key }” is missing.
damage-not-a-move = move { $number } is not a pair of peg letters.
damage-illegal-move = move { $number } is illegal. { $reason }.
damage-wrong-run = the solver run that begins at move { $number } does not end where it says.
damage-field = its “{ $field }” does not fit the rest.

## Opening and saving

choose-open = Open a game, or move lists
choose-save = Save the game
path-name = Path
path-detail = Type or paste the file’s path.
path-exists = This file already exists.
path-changed-title = This file has changed
path-changed = Something else has written to it. Replacing it loses those changes. To keep both, type another name.
path-replace = Replace it
busy-opening = Reading: { $percent }%
command-open-folder = Check a Folder
cannot-open = “{ $name }” could not be opened
cannot-paste = The pasted text could not be used
cannot-write = “{ $path }” could not be written
written = Saved
trouble-unusable = A stored file could not be used
trouble-set-aside = { $cause } It is kept as { $path }
trouble-left-alone = { $cause } You can go on playing. This file is left untouched: { $path }
alert-one-of = { $title } (and { $more } more)
trouble-cannot-write = Your progress cannot be kept for next time
trouble-cannot-write-detail = Writing { $path } failed: { $cause }. You can go on playing.

## Export

page-export = Export Moves
export-what = Moves
export-played = The moves played
export-timed = With their times
export-timed-detail = A CSV sheet of each move and refused try: its time, the pause before it, and the moves to go.
export-best = The best finish
export-format = Format
export-format-name = { $format ->
    [arrow] Arrows
    [json] JSON
    [csv] CSV
   *[sentence] Sentences
}
export-sample = Like this: { $sample }
export-size = { NUMBER($moves) ->
    [one] 1 move
   *[other] { $moves } moves
}, about { $size }
export-nothing = There are no moves to export.
export-too-large = { $moves } moves would take about { $size }, and the limit is { $limit }.
export-assists = Exporting the best finish counts as help.
export-one-at-a-time = Another export is still running
export-cancelled = Export cancelled
export-cancelled-detail = No file was written.
busy-exporting = Exporting: { $percent }%

## A checked move list

report-title = Checked: { $name }
report-pasted = pasted text
report-list = List { $index } of { $count } ({ $optimal } optimal)
report-previous = Previous list
report-next = Next list
report-override = Read it another way
report-start = Start peg
report-goal = Goal peg
# Undoes “report-override”.
report-infer = Infer everything again
report-fewer-disks = Check with fewer disks
report-more-disks = Check with more disks
report-text = The text
report-mistakes = Mistakes
no-list = There is no list to put on the board
no-list-detail = Your own game is kept as it was.
adopt-game = Keep as my game
back-to-the-list = Back to the list
source-scroll = Scroll the text
source-line = Line { $line }: { $words }
source-current = Line { $line }, the current move: { $words }
source-faulty = Line { $line }, the fault: { $words }
# Any start peg, goal peg or rules.
assignment-any = Any
assignment-any-disks = Any number of disks
# $disks is a bare number of disks.
assignment-require = Require { $disks }
assignment-names = The program’s own names for the pegs, in order (--pegs)
assignment-position = Any start, such as ABCA (--position)
assignment-pattern = The wording of a move, such as {"{"}from{"}"} -> {"{"}to{"}"} (--pattern)
assignment-further-pattern = Wording { $number }, if there is another
assignment-encoding = The files’ encoding, such as gbk (--encoding)
report-reading = How it was read
report-from-start = Check it from { $start }
assignment-in-force = This file and later ones are checked against the assignment below.

## A class

page-class = Class Results
# These four head a table’s columns, side by side on a phone.
class-file = File
class-verdict = Verdict
class-moves = Moves
class-diagnosis = Diagnosis
class-sort = Sort by { $column }
class-scroll = Scroll the files
class-list = { $file }, list { $index }
# For a narrow column.
class-verdict-name = { $verdict ->
    [optimal] Optimal
    [solved] Extra moves
    [unfinished] Unfinished
    [illegal] Illegal
   *[unreadable] Unreadable
}
class-details = Start, rules and peg names
class-save = Save the sheet
class-next = Next file
class-previous = Previous file
class-place = { $place } of { $count }
class-all = All files

## Progress as a file

progress-save = Save progress
progress-restore = Restore progress
progress-restored = Progress restored
progress-restored-detail = It was added to yours, keeping the better of each record.
progress-may-be-deleted = Safari deletes your games and records after seven days without a visit. Add this page to your home screen, or save your progress as a file.
