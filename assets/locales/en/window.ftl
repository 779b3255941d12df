language-name = English
# The number 1234567.8, from which all others take their grouping and their point.
number-sample = 1,234,567.8
app-title = Hanoi

## Menus and commands

menu-game = Game
menu-edit = Edit
menu-view = View
menu-help = Help
menu-tick = ✓
command-peg = Pick up or drop
command-peg-named = Peg { $peg }
command-replay = Replay
command-mute = Mute
command-escape = Put the disk back
command-tip-left = Tip left
command-tip-right = Tip right
command-hint = Hint
command-solve = Solve
command-pause = Pause
command-step = Step
command-forward = One move forward
command-back = One move back
command-home = Go to the start
command-end = Go to the last move
command-undo = Undo
command-redo = Redo
command-restart = Restart
command-shuffle = Shuffle
command-next-puzzle = Next puzzle
command-tip-only = Tip-only play
command-lesson = Guided lesson
command-tip-lesson = Tip rotation lesson
command-leave-lesson = Leave the lesson
command-retry = Retry
command-learn = Learn
command-presentation = Presentation mode
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-zoom-reset = Actual size
command-open = Open
command-save = Save
command-save-as = Save As
command-export = Export
command-copy-code = Copy the puzzle code
command-paste = Paste a code or a move list
command-dismiss = Dismiss
command-quit = Quit
leave-presentation = Leave
cancel = Cancel
close = Close
play = Play
play-named = Play { $name }
key-space = Space

## Around the board

disks = Disks
fewer-disks = Fewer disks
more-disks = More disks
goal = Goal
goal-peg = Goal { $peg }
goal-pictured = The goal is { $pegs }
stat-moves = Moves
stat-to-go = To go
stat-best = Best possible
stat-time = Time
stat-named = { $title }: { $value }
badge-assisted = Assisted
badge-rules = Rules: { $rules }
badge-table = Working out hints: { $percent }%
timeline = Timeline
timeline-show = Show the timeline
timeline-hide = Hide the timeline
timeline-at = Move { $at } of { $total }
move-number = Move number
speed = Speed
speed-rate = { $moves } moves/s

## The message line

aim-tower = Bring all the disks to peg { $peg }
aim-picture = Arrange the disks as in the goal picture
aim-reminder = { $aim }.
sentences = { $first } { $second }
spoken = { $title }. { $detail }
spoken-power = {" "}to the power { $exponent },
how-to-play = Drag a top disk to another peg, but never onto a smaller disk.
holding = Holding disk { $disk } from { $peg }
holding-detail = Drop it on another peg, or press Esc to put it back.
moved = Disk { $disk } went from { $from } to { $to }
refusal-larger-detail = A disk may only go on a larger disk or on an empty peg.
refusal-empty-detail = Pick up from a peg that has a disk.
refusal-not-the-tip-detail = Send the tip left or right. The other disks move by themselves.
stray-tower = The tower is on { $peg }, but the goal is { $goal }
stray-tower-detail = That is not a win yet. Carry it on to { $goal }.
solving = Solving by the shortest way
solving-by-tip = Solving by tip rotation
solving-detail = Touch the board to take over.
waiting-for-table = Working out exact hints…
waiting-for-table-detail = Your request will be answered in a moment.
export-timed-too-tall = This sheet needs an exact hint for every position, and a four-peg tower this large has none off its route.
shuffling = Shuffling…
won-presenting = { NUMBER($moves) ->
    [one] Solved in 1 move
   *[other] Solved in { $moves } moves
}
won-presenting-detail = Fewest possible: { $best }.
bad-move-number = There is no such move
bad-move-number-detail = Type a whole number from 0 to { $last }.
code-copied = Puzzle code copied

## Rules and controls

page-help = Rules and controls
help-rules = Bring all the disks to the goal. Move one disk at a time, always the top one of its peg, and never put a disk on a smaller one.
help-moving = To move, drag a disk, or tap or click one peg and then another, or type the two pegs’ numbers.
help-moving-touch = To move, drag a disk, or tap one peg and then another.
help-keys = Keys
help-hint = Hint; again to play it
help-solve = Solve or pause
help-version = Hanoi { $version }, under the MIT licence. Its fonts, Inter, Noto Sans and JetBrains Mono, are under the SIL Open Font License.

class-show-table = Show the table

## Settings

page-settings = Settings
settings-theme = Theme
theme-system = System theme
theme-light = Light
theme-dark = Dark
settings-language = Language
language-system = System language
settings-zoom = Interface size
settings-zoom-detail = In a small window, the interface grows only as far as there is room.
settings-sound = Sound
settings-volume = Volume
sound-on = Sound is on
sound-off = Sound is off
page-keys = Keys
keys-detail = Choose an action, then press its new key. Esc leaves it as it is.
keys-everywhere = Other keys
keys-reset = Reset all keys
keys-press = Press a key…
keys-none = No key
keys-clash = { $key } is already the key for “{ $other }”. Press it again to take it from there.
keys-reserved = That key is needed for something else. Try another.
settings-reduced-motion = Reduce motion

## Choosing a puzzle

rules = Rules
editor-detail = Drag any disk to any peg, or type one peg letter per disk, largest disk first.
editor-letters = { $side } position
editor-disks = { NUMBER($disks) ->
    [one] 1 disk
   *[other] { $disks } disks
} (at most { $most })
editor-same = The start and the goal are the same, so there is nothing to solve.
editor-best = The shortest solution takes { NUMBER($moves) ->
    [one] 1 move.
   *[other] { $moves } moves.
}
editor-best-later = The shortest solution is worked out when the game begins.
shuffle-detail = A random puzzle that you have not solved before.
shuffle-goal = Shuffle the goal too
difficulty = Difficulty, in moves
difficulty-name = { $level ->
    [0] Easy
    [1] Medium
    [2] Hard
   *[3] Expert
}, { $least }–{ $most }

## Records

page-records = Records
records-detail = Only games played here, by hand and without help, set a record. A time counts only if the clock never paused.
records-none = No records yet. Solve a puzzle without help to set one.
records-delete = Delete
records-delete-named = Delete the record for { $name }
records-delete-question = Delete it and its stars for good?
records-moves = Fewest moves
records-time = Best time
records-no-time = –
records-replay = Replay the best time for { $name }
records-row = { $name }, { $rules }: { $moves } moves, { $time }
