language-name = English
# The number 1234567.8, from which all others take their grouping and their point.
number-sample = 1,234,567.8
# The short name, for the window’s title.
app-title = Hanoi

## Menus and commands

menu-game = Game
menu-edit = Edit
menu-view = View
menu-help = Help
menu-tick = ✓
command-peg = Pick up or drop
command-peg-named = Peg { $peg }
# A verb. “replaying” is the noun.
command-replay = Replay
command-mute = Mute
command-escape = Put the disk back
command-tip-left = Tip left
command-tip-right = Tip right
command-hint = Hint
command-solve = Solve
command-pause = Pause
# Makes the next best move.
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
# Goes back to a mistake, to look for the better move.
command-retry = Retry
# Opens the panel that explains the game. It stands beside “page-play” in the top bar.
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
# Leaves presentation mode.
leave-presentation = Leave
cancel = Cancel
close = Close
# Starts a chosen puzzle.
play = Play
play-named = Play { $name }
# As keyboards label them.
key-space = Space
key-ctrl = Ctrl
key-shift = Shift
key-escape = Esc
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown

## Around the board

# Before a number that can be changed.
disks = Disks
fewer-disks = Fewer disks
more-disks = More disks
goal = Goal
goal-peg = Goal { $peg }
goal-pictured = The goal is { $pegs }
# These four stand over counters, side by side on a phone.
stat-moves = Moves
stat-to-go = To go
stat-best = Best possible
stat-time = Time
named = { $title }: { $value }
percent = { $number }%
seconds = { $seconds } s
byte-size = { $size } { $unit ->
    [1] kB
    [2] MB
    [3] GB
    [4] TB
    [5] PB
   *[6] EB
}
badge-assisted = Assisted
badge-rules = Rules: { $rules }
badge-table = Working out hints: { $percent }%
timeline = Timeline
timeline-show = Show the timeline
timeline-hide = Hide the timeline
timeline-at = Move { $at } of { $total }
move-number = Move number
speed = Speed
# $moves is written already, and may be a decimal, so it has no plural form.
speed-rate = { $moves } moves/s

## The message line

aim-tower = Bring all the disks to peg { $peg }
aim-picture = Arrange the disks as in the goal picture
# These join other messages, in the language’s own punctuation.
sentences = { $first } { $second }
full-stop = { $words }.
# What a screen reader says for the raised part of 2ⁿ.
spoken-power = {" "}to the power { $exponent },
how-to-play = Drag a top disk to another peg, but never onto a smaller disk.
holding = Holding disk { $disk } from { $peg }
holding-detail = Drop it on another peg, or press Esc to put it back.
moved = Disk { $disk } went from { $from } to { $to }
refusal-larger-detail = A disk may only go on a larger disk or an empty peg.
refusal-empty-detail = Pick up from a peg that has a disk.
refusal-not-the-tip-detail = Send the tip left or right. The other disks move by themselves.
stray-tower = The tower is on { $peg }, but the goal is { $goal }
stray-tower-detail = Carry it on to { $goal } to win.
solving = Solving by the shortest way
solving-by-tip = Solving by tip rotation
solving-detail = Touch the board to take over.
waiting-for-table = Working out exact hints…
export-timed-too-tall = This sheet needs exact hints, and a four-peg tower this large has none off its route.
shuffling = Shuffling…
won-in = { NUMBER($moves) ->
    [one] Solved in 1 move
   *[other] Solved in { $moves } moves
}
# $best is a number of moves.
won-best = Fewest possible: { $best }.
bad-move-number = There is no such move
bad-move-number-detail = Type a whole number from 0 to { $last }.
code-copied = Puzzle code copied

## Rules and controls

page-help = Rules and controls
help-rules = Bring all the disks to the goal. Move one top disk at a time, and never put a disk on a smaller one.
help-moving = To move, drag a disk, or click one peg and then another, or type the two pegs’ numbers.
help-moving-touch = To move, drag a disk, or tap one peg and then another.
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
settings-language-detail = The translations are model-written. To send a correction, see “Languages” in the manual.
language-unreachable = That language could not be downloaded
language-unreachable-detail = Check the connection, then choose it again.
language-system = System language
settings-zoom = Interface size
settings-zoom-detail = It grows only as far as the window has room.
settings-sound = Sound
settings-volume = Volume
sound-on = Sound is on
sound-off = Sound is off
page-keys = Keys
keys-detail = Choose an action, then press its new key. Esc cancels.
keys-everywhere = Other keys
keys-reset = Reset all keys
keys-press = Press a key…
keys-none = No key
keys-clash = { $key } is the key for “{ $other }”. Press it again to use it here instead.
keys-reserved = That key is reserved. Try another.
settings-reduced-motion = Reduce motion

## Choosing a puzzle

rules = Rules
editor-detail = Drag the disks, or type each disk’s peg, largest disk first.
editor-start = Start position
editor-goal = Goal position
editor-disks = { NUMBER($disks) ->
    [one] 1 disk
   *[other] { $disks } disks
} (at most { $most })
editor-same = The start and the goal are the same.
editor-best = The shortest solution takes { NUMBER($moves) ->
    [one] 1 move.
   *[other] { $moves } moves.
}
editor-best-later = The shortest solution is worked out when you play.
shuffle-detail = A puzzle that you have not solved before.
shuffle-goal = Shuffle the goal too
difficulty = Difficulty, in moves
difficulty-name = { $level ->
    [0] Easy
    [1] Medium
    [2] Hard
   *[3] Expert
}
# A range of moves.
difficulty-range = { $name }, { $least }–{ $most }

## Records

page-records = Records
records-detail = Only games played here without help set a record. A time counts only if the clock never paused.
records-none = No records yet.
records-delete = Delete
records-delete-named = Delete the record for { $name }
records-delete-question = Delete it and its stars for good?
records-moves = Fewest moves
records-time = Best time
records-no-time = –
records-replay = Replay the best time for { $name }
records-row = { $name }, { $rules }: { NUMBER($moves) ->
    [one] 1 move
   *[other] { $moves } moves
}, { $time }
