//! Each move's time, and what follows from it: Replay, splits, runs and the streak.

use jiff::civil::date;

use super::*;
use crate::challenge::daily;
use crate::files::timed_sheet;
use crate::game::TimedGame;

const UNEVEN: &str = "AC 1s AB 1s CB 6s AC 1s BA 1s BC 1s AC";

impl Play {
    fn seconds(&self) -> Vec<(u128, u64)> {
        let stamps = self.game().attempt().log.stamps().iter();
        stamps.map(|stamp| (stamp.number, stamp.at.as_secs())).collect()
    }

    fn wins(&mut self, puzzle: crate::Puzzle) -> &mut Self {
        self.send(Command::Start(puzzle));
        self.finishes()
    }

    fn finishes(&mut self) -> &mut Self {
        while let Some(hint) = self.game().hint() {
            self.send(Command::Move(hint.step.from, hint.step.to));
            self.does("1s");
        }
        self
    }
}

#[test]
fn only_moves_by_hand_are_timed_and_a_replaced_move_takes_its_time_with_it() {
    let mut play = playing(THREE);
    assert_eq!(play.does("AC 2s AB 1s Step 1s AC").seconds(), [(1, 0), (2, 2), (4, 4)]);
    assert_eq!(play.does("Undo Undo 3s CA").seconds(), [(1, 0), (2, 2), (3, 7)]);
    assert_eq!(play.reopened().does("Home Undo").seconds(), [(1, 0), (2, 2), (4, 4)]);
}

#[test]
fn a_replay_keeps_the_players_pace_and_changes_nothing() {
    let mut play = playing(THREE);
    let before = play.does(UNEVEN).records.clone();
    play.does("Replay").shows("AAA", 0).does("1s").shows("AAC", 1).does("2s").shows("ABB", 3);
    play.does("5s").shows("ABB", 3).does("1s").shows("CBB", 4);
    assert_eq!(play.visible().time().unwrap(), Duration::from_millis(8400));
    assert!(play.does("3s").shows("CCC", 7).replay().unwrap().has_ended);
    assert!(!play.does("Leave").is_assisted());
    assert_eq!((&play.records, play.game().attempt().clock.as_secs()), (&before, 11));
    play.does("Replay 2s Escape").shows("CCC", 7);
    assert!(!play.does("Replay 2s Solve 9s").shows("ABC", 2).is_assisted());
}

#[test]
fn a_replay_passes_through_the_solvers_moves_and_skips_an_absence() {
    let mut play = playing(THREE);
    play.does("AC Step Step 600s AC Back Replay 3s").shows("ABB", 3);
    assert!(play.replay().unwrap().has_ended);
    play.does("Leave End Replay 14s").shows("ABB", 3).does("4s").shows("CBB", 4);
}

#[test]
fn a_long_pause_is_a_hesitation_and_a_steady_slow_pace_is_none() {
    let pauses = |moves: &str| -> Vec<u128> {
        playing(THREE).does(moves).game().attempt().log.hesitations().map(|it| it.number).collect()
    };
    assert_eq!(pauses(UNEVEN), [4]);
    assert_eq!(pauses(&PERFECT.replace(' ', " 5s ")), []);
}

#[test]
fn the_sheet_has_every_move_and_every_refusal() {
    let mut play = playing("classic:AA:C");
    play.send(Command::Peg(Peg::B));
    let play = play.does("4s AC 1s AC CA Undo 2s CB Step BA BA").reopened();
    let mut sheet = Vec::new();
    timed_sheet::write(&mut sheet, play.game().attempt(), play.game().solver().unwrap(), |_| true)
        .unwrap();
    let rows = [
        "move,event,disk,from,to,time_ms,pause_ms,moves_to_go,wasted,taken_back,refusal,puzzle",
        "1,refused,,B,,0,,3,,,empty_peg",
        "1,move,1,A,C,0,4000,3,1,0,",
        "2,refused,2,A,C,1000,1000,3,,,larger_on_smaller",
        "2,move,1,C,B,3000,3000,2,0,1,",
        "3,untimed_move,2,A,C,,,1,0,,",
        "4,move,1,B,A,3000,0,1,1,0,",
        "5,refused,,B,A,3000,0,1,,,empty_peg",
    ];
    assert_eq!(
        String::from_utf8(sheet).unwrap(),
        rows.join(",classic:AA:CC\n").replacen(",classic:AA:CC", "", 1) + ",classic:AA:CC\n"
    );
}

#[test]
fn a_run_is_split_and_shadowed_by_the_best_one() {
    let splits = |timed_game: &TimedGame| -> Vec<_> {
        timed_game.splits().iter().map(|it| (it.disk, it.at.map(|at| at.as_secs()))).collect()
    };
    let mut play = playing(THREE);
    play.under(SPEED_PLAY).options.ghost = true;
    play.records = Records::decode(&play.does(UNEVEN).records.encode()).unwrap();
    play.does("Restart AC AB CB 1s AC");
    assert_eq!(splits(&play.to_beat().game.unwrap()), [(3, Some(8)), (2, Some(10)), (1, Some(11))]);
    assert_eq!(
        splits(&TimedGame::of(play.game().attempt()).unwrap()),
        [(3, Some(1)), (2, None), (1, None)]
    );
    assert_eq!(
        play.visible().ghost(),
        Some((crate::testing::position("ABC"), Some(Duration::from_secs(1))))
    );
    assert_eq!(play.does("BA BC AC").to_beat().game.unwrap().time().as_secs(), 11);
    assert_eq!(play.does("Restart").to_beat().game.unwrap().time().as_secs(), 1);
}

#[test]
fn runs_are_bounded_and_merge_and_their_average_drops_the_best_and_the_worst() {
    let mut play = playing(THREE);
    let three = puzzle(THREE);
    play.under(SPEED_PLAY);
    for (minute, seconds) in (0..).zip([7, 7, 7, 7, 7, 7, 7, 7, 7, 30, 2, 3, 1, 7]) {
        assert_eq!(play.records.average_of_five(three).is_some(), minute >= 5);
        play.options.now = date(2027, 1, 1).at(9, minute, 0, 0);
        play.does(&format!("Restart AC {seconds}s")).does(&PERFECT[3..]);
    }
    let stored =
        Records::decode(&play.does("Restart Hint AC 1s").does(&PERFECT[3..]).records.encode());
    play.records.merge(&stored.unwrap());
    assert_eq!(
        (play.records.runs(three).count(), play.records.average_of_five(three)),
        (12, Some(Duration::from_secs(4)))
    );
}

#[test]
fn a_streak_counts_days_solved_on_the_day() {
    let mut play = playing(THREE);
    let day = |day: i8| date(2027, 3, day);
    let mut streak = |today: i8, solved: Option<i8>| {
        play.options.now = day(today).at(12, 0, 0, 0);
        if let Some(solved) = solved {
            play.wins(daily(day(solved)));
        }
        play.records = Records::decode(&play.records.encode()).unwrap();
        play.streak()
    };
    assert_eq!(
        [streak(2, Some(1)), streak(2, Some(2)), streak(3, None), streak(3, Some(3))],
        [0, 1, 1, 2]
    );
    assert_eq!([streak(5, None), streak(5, Some(4)), streak(5, Some(5))], [0, 0, 1]);
}

#[test]
fn dailies_solved_in_the_first_release_begin_a_streak() {
    let mut play = playing(THREE);
    play.options.now = date(2027, 3, 3).at(12, 0, 0, 0);
    let record = crate::files::records::Record { moves: 40, time: None };
    for day in [1, 2] {
        play.records.offer(daily(date(2027, 3, day)), record);
    }
    assert_eq!((play.streak(), play.wins(daily(date(2027, 3, 3))).streak()), (2, 3));
    play.send(Command::DeleteRecord(daily(date(2027, 3, 1))));
    assert_eq!(play.streak(), 3, "a streak outlives its records");
}

#[test]
fn a_blindfold_shows_only_a_start_to_be_learnt_and_the_finish() {
    let mut play = playing("classic:AB:C");
    play.under(BLINDFOLD);
    assert_eq!(
        ["", "AC", "Undo", "Redo BC"].map(|words| play.does(words).visible().is_blindfolded()),
        [false, true, true, false]
    );
    assert!(play.does("Start:classic:AA:C").visible().is_blindfolded());
}

#[test]
fn a_daily_begun_before_midnight_counts_after_a_restart_but_not_days_later() {
    for (finished_on, streak) in [(5, 2), (6, 0)] {
        let mut play = playing(THREE);
        play.options.now = date(2027, 3, 3).at(12, 0, 0, 0);
        play.wins(daily(date(2027, 3, 3))).options.now = date(2027, 3, 4).at(23, 55, 0, 0);
        play.send(Command::Daily(date(2027, 3, 4)));
        let first = play.game().hint().unwrap().step;
        play.send(Command::Move(first.from, first.to));
        let mut reopened = play.reopened();
        reopened.records = play.records.clone();
        reopened.options.now = date(2027, 3, finished_on).at(8, 0, 0, 0);
        assert_eq!(reopened.finishes().streak(), streak);
    }
}

#[test]
fn moves_that_arrive_together_set_no_time() {
    let moves: Vec<Command> = PERFECT.split(' ').map(command_named).collect();
    for (frame_millis, together, time) in
        [(5000, 6, None), (16, 3, None), (900, 2, None), (16, 2, Some(1))]
    {
        let mut play = playing(THREE);
        play.under(SPEED_PLAY).tick(Duration::from_millis(frame_millis));
        for &command in &moves[..together] {
            play.execute(command, Source::Key);
        }
        play.does("1s");
        moves[together..].iter().for_each(|&command| play.send(command));
        assert_eq!(play.record(), Some((7, time)), "{together} in {frame_millis} ms");
        assert_eq!(play.records.runs(puzzle(THREE)).count(), time.iter().count());
    }
}

#[test]
fn a_stall_or_a_sleep_between_two_moves_sets_no_time() {
    let stall: fn(&mut Play) = |play| play.tick(Duration::from_secs(3));
    let sleep: fn(&mut Play) = |play| play.options.now = date(2027, 1, 1).at(9, 0, 0, 0);
    for interruption in [stall, sleep] {
        let mut play = playing(THREE);
        interruption(play.does("AC 1s"));
        assert_eq!(play.does(&PERFECT[3..]).record(), Some((7, None)));
        let mut play = playing(THREE);
        interruption(play.does("1s"));
        assert_eq!(play.does("AC 1s").does(&PERFECT[3..]).record(), Some((7, Some(1))));
    }
}
