//! A record comes only from a whole game played here, by hand, on a running clock.

use super::*;
use crate::files::saved;

impl Play {
    fn opens(&mut self, file: &str) -> &mut Self {
        self.open(saved::decode(file.as_bytes()).unwrap());
        self
    }

    fn saved(&self) -> String {
        String::from_utf8(saved::encode(self.game().attempt())).unwrap()
    }
}

#[test]
fn only_unassisted_games_set_records() {
    let mut play = playing("classic:AA:C");
    assert_eq!(play.does("AC CB 3s AC BC").record(), Some((4, Some(3))));
    assert_eq!(play.does("Restart Hint AB AC BC TipOnly Right Right").record(), Some((4, Some(3))));
    assert_eq!(play.does("TipOnly AB 5s AC BC").record(), Some((3, Some(3))));
    assert_eq!(play.to_beat().record.map(|old| old.moves), Some(4));
}

#[test]
fn an_opened_game_sets_none_even_after_reopening_or_by_its_own_word() {
    let finished = playing(THREE).does(PERFECT).saved();
    let boasting = finished.replace("\"at\"", "\"played_here\": \"timed\", \"at\"");
    for file in [&finished, &boasting] {
        let mut play = playing(THREE);
        assert_eq!(play.opens(file).does("Back AC").shows("CCC", 7).record(), None);
        assert_eq!(play.reopened().does("Back AC").shows("CCC", 7).record(), None);
        assert_eq!(play.does("Restart AC 1s").does(&PERFECT[3..]).record(), Some((7, Some(1))));
    }
}

#[test]
fn a_solver_run_is_help_whatever_the_file_says() {
    let file = r#"{"format": "hanoi-game", "version": 1, "puzzle": "classic:AAA:CCC", "at": 6,
        "history": [{"solver": {"moves": 6, "end": "CCA"}}], "clock_ms": 0, "help": []}"#;
    let mut play = playing(THREE);
    assert_eq!(play.opens(file).does("AC").shows("CCC", 7).record(), None);
    assert!(play.is_assisted());
}

#[test]
fn an_interrupted_game_earns_its_moves_but_no_time() {
    let mut play = playing(THREE);
    PERFECT.split(' ').take(6).for_each(|step| _ = play.does(step).does("Restart 1s Undo"));
    assert_eq!(play.does("AC").record(), Some((7, None)));
    assert_eq!(play.does("Restart AC CA 9s").does(PERFECT).record(), Some((7, Some(9))));
    for pause in ["Lesson:1 Leave", "Start:classic:A:C Undo", "Undo AB Undo Undo"] {
        let mut play = playing(THREE);
        assert_eq!(
            play.does("AC").does(pause).does(&PERFECT[3..]).record(),
            Some((7, None)),
            "{pause}"
        );
    }
    let mut play = playing(THREE).does("AC").reopened();
    assert_eq!(play.does(&PERFECT[3..]).record(), Some((7, None)));
}

#[test]
fn going_back_within_an_attempt_keeps_its_clock_running() {
    let mut play = playing(THREE);
    assert_eq!(play.does("AB 2s Undo 2s").does(PERFECT).record(), Some((7, Some(4))));
}

#[test]
fn a_whole_game_within_one_frame_has_no_time() {
    assert_eq!(playing(THREE).does(PERFECT).record(), Some((7, None)));
}

#[test]
fn help_follows_the_player_back_into_a_line_that_was_played_over() {
    let mut play = playing(THREE);
    assert!(play.does("AC AB CB Home Solve 9s Undo Undo").shows("ABB", 3).is_assisted());
    assert_eq!(play.does("AC BA BC AC").shows("CCC", 7).record(), None);
    let mut play = playing(THREE);
    assert!(!play.does("AB BA").does(PERFECT).does("Home Solve 9s Undo Undo").is_assisted());
    assert_eq!(play.does("Home").does(PERFECT).shows("CCC", 7).record(), Some((9, None)));
}

#[test]
fn a_puzzle_that_starts_at_its_goal_cannot_be_won() {
    let mut play = playing("classic:CCC:C");
    play.does("CA 1s AC").shows("CCC", 2);
    assert_eq!((play.record(), play.visible().outcome()), (None, None));
    assert!(!play.take_events().iter().any(|event| matches!(event, Event::Won { .. })));
}

#[test]
fn a_deleted_record_takes_its_game_and_its_runs_with_it() {
    let mut play = playing(THREE);
    play.under(SPEED_PLAY).does("AC 1s").does(&PERFECT[3..]);
    let stored = play.records.clone();
    play.send(Command::DeleteRecord(puzzle(THREE)));
    // Storage has yet to hear of the deletion.
    play.on_records_stored(stored, 1);
    assert_eq!((play.record(), play.records.runs(puzzle(THREE)).count()), (None, 0));
    assert_eq!(play.does("Restart AC 5s").does(&PERFECT[3..]).record(), Some((7, Some(5))));
}

#[test]
fn a_win_is_compared_with_the_best_before_it() {
    let mut play = playing("classic:AA:C");
    let mut compared =
        |moves: &str| match play.does("Restart").does(moves).outcome().unwrap().reward {
            Reward::Earned { comparison, .. } => comparison,
            other => panic!("{other:?}"),
        };
    assert_eq!(compared("AC 5s CB AC BC"), Comparison::NoNews);
    assert_eq!(compared("AB 6s AC BC"), Comparison::FewerMoves { old: 4 });
    assert_eq!(compared("AB 2s AC BC"), Comparison::Faster { old: Duration::from_secs(5) });
    assert_eq!(compared("AB 2s AC BC"), Comparison::NoNews);
}

#[test]
fn nothing_done_after_a_win_changes_that_win() {
    for afterwards in [
        "Back Hint End",
        "Home Export End",
        "CA 9s Hint Undo",
        "CA AC Back Back",
        "Back 3s Hint AC Undo Undo Undo Undo Undo Undo Undo Undo",
    ] {
        let mut play = playing(THREE);
        let won = |play: &Play| {
            play.outcome().map(|it| (it.win, it.time, outcome::earned(play.game().attempt())))
        };
        let before = won(play.does("AC 2s").does(&PERFECT[3..]));
        assert_eq!(won(play.does(afterwards)), before, "{afterwards}");
        assert_eq!(won(&play.reopened()), before, "{afterwards}");
    }
}

#[test]
fn an_answer_that_was_read_and_put_away_marks_the_next_move() {
    for tab in [Tab::Why, Tab::Code, Tab::Map, Tab::Moves] {
        let mut play = playing(THREE);
        play.does("AC").options.showing = Some(tab);
        play.send(Command::SeeAnswer);
        play.does("1s").options.showing = None;
        assert!(!play.is_assisted(), "looking is no move");
        assert!(play.reopened().does("AB").is_assisted(), "{tab:?}");
        assert_eq!(play.does(&PERFECT[3..]).record(), None);
        assert!(play.does("Restart").does(PERFECT).record().is_some());
    }
}

#[test]
fn review_marks_only_a_player_who_takes_back_a_mistake_that_it_corrected() {
    for (onward, is_assisted) in [("BC", false), ("BC Undo BA", false), ("Undo AC", true)] {
        let mut play = playing(THREE);
        play.does("AB").options.showing = Some(Tab::Review);
        play.does("1s").options.showing = None;
        assert_eq!(play.does(onward).is_assisted(), is_assisted, "{onward}");
    }
}
