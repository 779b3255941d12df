//! A record comes only from a whole game played here, by hand, on a running clock.

use super::*;
use crate::files::{saved, session};

impl Play {
    /// The fewest moves, and the best time in seconds.
    fn record(&self) -> Option<(u128, Option<u64>)> {
        let record = self.records.get(self.game.puzzle())?;
        Some((record.moves, record.time.map(|time| time.as_secs())))
    }

    fn opens(&mut self, file: &str) -> &mut Self {
        self.begin(saved::decode(file.as_bytes()).unwrap());
        self
    }

    pub(super) fn reopened(&self) -> Self {
        let attempts = session::decode(&session::encode(self.game.attempts())).unwrap();
        Self::new(Game::resume(attempts), Records::default(), 1)
    }

    fn saved(&self) -> String {
        String::from_utf8(saved::encode(self.game.attempt())).unwrap()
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
