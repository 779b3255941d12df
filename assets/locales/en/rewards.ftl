## The Play page

# Opens the page on which a game is chosen.
page-play = Play
card-back = Back
source-journey = Journey
source-tower = Tower
source-custom = Your own puzzle
source-shuffle = Random puzzle
source-daily = Daily puzzle
card-journey = { $level } is next, in { $chapter }.
card-all-levels = All levels
card-lesson-new = Learn one rule for every move, in { $count } short parts.
card-lesson-at = { $done } of { $count } parts done.
card-second-lesson = Second lesson
# $disks is the height of the tallest tower solved.
card-tower = The classic game.{ $disks ->
    [0] {""}
   *[other] {" "}Your tallest: { $disks }.
}
card-other-rules = Other rules
card-daily-open = Not solved yet today.
card-daily-solved = Solved today.
card-daily-helped = Solved with help.
card-earlier-days = Earlier days
card-random = { $name }, { $least }–{ $most } moves. { NUMBER($solved) ->
    [0] None solved yet.
   *[other] Muddles solved: { $solved }.
}
card-options = Options
card-own = Any start, goal and rules.
card-speed-new = Play against the clock.
card-speed-best = Your best for { $name }: { $time }.

## The journey

twist-new-rules = New rule: { $rules }
twist-muddles = New: the disks start in a muddle
twist-picture = New: the goal is not a tower
level-name = Level { $number } of { $count }
chapter-towers = Towers
# A muddle is a start with the disks scattered over the pegs.
chapter-muddles = Muddles
stars-total = Your stars: { $stars }
journey-detail = Your stars: { $stars }. The fewest moves earn three, a few more earn two, and any finish by hand earns one.
journey-level = Level { $number }: { NUMBER($moves) ->
    [one] 1 move
   *[other] { $moves } moves
}, { $stars } of 3 stars
journey-complete = Journey complete!
journey-won = You have finished every level, under all four rules.
journey-ending = All { $levels } levels done. Your stars: { $stars }.
journey-see = See your journey
stakes-alone = On your own
stakes-helped = With help
stakes-spoken = On your own you can earn three stars. With help, one at most.

## The daily puzzle

badge-daily = Daily { $day }
daily-detail = Everyone gets the same puzzle. Solve it on its day, without help, to keep your streak. Earlier days still earn stars.
daily-today = Today
daily-later = Later days
daily-day = { $day }: { NUMBER($moves) ->
    [one] 1 move
   *[other] { $moves } moves
}, { $stars } of 3 stars
daily-copy = Copy result
daily-copied = Result copied
daily-copied-detail = It gives away no move.
daily-result = Hanoi daily { $day } { $stars } { NUMBER($extra) ->
    [0] Perfect!
    [one] 1 extra move.
   *[other] { $extra } extra moves.
}

## The finish

won-perfect = Perfect!
won-extra = Solved, with { NUMBER($extra) ->
    [one] 1 extra move
   *[other] { $extra } extra moves
}
won-with-help = Solved, with help
won-fewest = { NUMBER($moves) ->
    [one] 1 move
   *[other] { $moves } moves
}, the fewest possible.
won-more = It can be done in { $best }.
won-stars = Earned { $stars } of 3 stars.
won-fewer-moves = A new record, down from { $old } moves!
won-faster = A new best time: { $time }, down from { $old }!
streak = { NUMBER($days) ->
    [0] No streak yet
    [one] Streak: 1 day
   *[other] Streak: { $days } days
}
won-one-star = That earns one star. Without help you can earn three.
won-no-stars = Stars are for games that you play to the end yourself.
won-paused = A paused or stalled clock sets no best time.
won-elsewhere = A game from a file or an earlier release sets no record.
# A button. $best is a number of moves.
won-try-for = Try for { $best }
came-home = Disk { $disk } is home!
came-home-detail = It never has to move again.
replaying = Replay
replaying-detail = Your game, at your own pace.
replaying-record = The game that set your best time.
replaying-list = The moves of the checked list.
replay-paused = Replay paused
replay-ended = End of the replay
# These two are buttons.
replay-resume = Resume
replay-again = Watch again
off-in-replay = That is off during a replay
off-in-retry = That is off during a Retry
off-in-trip-detail = Go back first, with the button here.
hidden-in-replay = This is off until you leave the replay.
hidden-in-retry = This is hidden until you leave the Retry.
review-pace = { $count ->
    [0] A steady pace, with no long pause.
   *[other] You hesitated before:
}
# $seconds is written already in these two, so it has no plural form.
review-pause = Move { $number } ({ $seconds } s)
review-pause-named = Hesitated { $seconds } s before move { $number }

## Speed play and the blindfold

speed-play = Speed play
how-to-speed-play = Each key below makes a whole move. The clock starts with the first.
speed-leave = Leave speed play
speed-average = Average of five
speed-per-second = Moves per second
# Split times, as in a race.
speed-splits = Splits, as disks get home
speed-split = { $disk ->
    [1] Finish
   *[other] Disk { $disk }
}
# After the time to beat.
speed-to-beat = to beat
speed-ghost = Ghost of my best
speed-recent = { $count ->
    [0] Your runs will be listed here.
   *[other] Recent runs
}
speed-no-help = Speed play has no keys for Hint and Solve
how-to-speed-play-four = Type two pegs’ numbers to make a move. The clock starts with the first.
blind-learn = Blindfold play hides this too, until you finish.
run-over = This run is finished
run-over-detail = Press { $key } to start another.
run-guarded = That key is off during a run
run-guarded-detail = Finish or restart it first, or use the mouse.
blindfold = Blindfold
how-to-blindfold = Blindfold: remember where the disks are. They show again when you finish.
peg-hidden = Peg { $peg }: hidden
blind-refused = That move is not allowed
blind-holding = Holding a disk from { $peg }
blind-moved = A disk went from { $from } to { $to }
blind-hint = Move a disk from { $from } to { $to }
conditions-wait = The change begins with your next game
conditions-wait-detail = Restart to change now.
