## A set

set-pattern = Find the pattern
set-pattern-about = Find the fewest moves for towers of 1 to 5 disks, then predict the next.
set-planning = Planning test
set-planning-about = Five disks, in puzzles that grow longer. It is not a validated instrument.
set-untitled = Puzzle set
set-count = { NUMBER($count) ->
    [one] 1 puzzle
   *[other] { $count } puzzles
}
# Joined into one sentence.
set-term-no-help = no help
set-term-no-undo = no undo
set-term-seconds = { $seconds } s for each attempt
set-term-moves = at most { NUMBER($moves) ->
    [one] 1 move
   *[other] { $moves } moves
}
set-row = #{ $number }  { $puzzle }
set-error-not-a-set = A set’s code begins with “set:”.
set-error-too-long = A set’s code has at most { $limit } characters.
set-error-too-many = A set has at most { $limit } puzzles.
set-error-title = A set’s title has at most { $limit } characters.
set-error-puzzle = Puzzle { $number } of the set is damaged. { $cause }
set-error-solved = Puzzle { $number } of the set starts at its goal.
set-error-option = The set’s option “{ $option }” is unknown, repeated or damaged.
set-bad = That set cannot be opened

## Working through it

set-place = Puzzle { $number } of { $count }
set-time-left = Time left
set-leave = Leave the set
set-your-fewest = Your fewest so far: { $moves }.
set-your-fewest-alone = Your fewest without help: { $moves }.
set-time-up = Time is up
set-moves-up = No moves are left
set-limit-detail = Try again, or go on.
set-no-help = This set is played without help
set-no-undo = In this set, no move can be taken back
set-fixed = A set’s puzzles cannot be changed
set-attempt-over = This attempt is over
page-set-results = Your table
results-helped = { NUMBER($moves) ->
    [one] 1 move
   *[other] { $moves } moves
}, with help
results-unsolved = Not solved yet
results-name = Your name or code
results-save = Save results
results-afresh = Start afresh
results-afresh-warning = This clears the table and the name for the next pupil. Unsaved results are lost.
results-afresh-sure = Clear the table

## Find the pattern

pattern-offer = Predict the next
pattern-question = How few moves will { $disks } disks take?
pattern-question-detail = Look at your table. Once you answer, any later try counts as helped.
pattern-predict = Show the answer
pattern-right = Yes: { $disks } disks take { $moves } moves. You said { $prediction }.
pattern-wrong = You said { $prediction }, but { $disks } disks take { $moves } moves.
pattern-doubling = Each disk doubles the moves and adds one: the smaller tower moves twice, and the new disk once.
pattern-legend = In the legend, priests move 64 disks. That takes { $moves } moves: at one a second, over { $years } years.

## Making and sharing a set

page-sets = Puzzle sets
sets-about = A set is a list of puzzles for a class. Share it as a link, and each pupil saves a file of results.
# These three are buttons.
sets-start = Start
sets-go-on = Go on
sets-share = Share
sets-make = Make a set
builder-title = Title
builder-remove = Remove puzzle { $number }
builder-add-tower = Add a tower
builder-add-muddle = Add a muddle
builder-draw = Add your own
builder-add = Add to the set
builder-help = Allow help, and show the best count
builder-undo = Allow undo
builder-seconds = Seconds for each attempt, if limited
builder-moves = Moves for each attempt, if limited
builder-empty = Add at least one puzzle.
builder-bad-limit = A limit is a whole number from 1. Leave it empty for none.
builder-impossible = Puzzle { $number } cannot be solved in so few moves.
share-address = The page’s address
share-address-detail = For a link and a QR code, give the address where your pupils open Hanoi.
share-code-only = Without an https:// address, the set is a line of text to paste into Hanoi.
share-too-long = This link is too long for a QR code.
share-qr = QR code of { $link }
share-copy-link = Copy link
share-copy-code = Copy code
share-copied = The set is copied
share-try = Try it

## Marking results

result-name = { $pupil }, puzzle { $number }
result-not-tried = Not tried.
result-first-move = first move after { $seconds } s
# Refused moves.
result-refused = { $count } refused
result-attempts = { NUMBER($count) ->
    [one] 1 attempt
   *[other] { $count } attempts
}
result-helped = with help
result-helped-elsewhere = help in another attempt
tally-several-puzzles = Each puzzle of a pupil’s results is counted.
result-caution = The moves were replayed. Times, names and help are as the files state them, and can be forged.
