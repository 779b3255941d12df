//! Speed play and the blindfold belong to the attempt, and so does the way that it began.

use jiff::civil::date;

use super::*;

const BOTH: Conditions = Conditions { speed_play: true, blindfold: true };

#[test]
fn switching_speed_play_on_during_a_game_stores_no_run() {
    let mut play = playing(THREE);
    play.does("AC 1s AB CB AC BA BC").under(SPEED_PLAY);
    assert_eq!(play.notice, Some(Notice::ConditionsWait));
    assert_eq!(play.does("AC").shows("CCC", 7).records.runs(puzzle(THREE)).count(), 0);
    assert_eq!(
        play.does("Restart AC 1s").does(&PERFECT[3..]).records.runs(puzzle(THREE)).count(),
        1
    );
}

#[test]
fn a_blindfold_stays_with_its_attempt_whatever_the_settings_say() {
    let mut play = playing(THREE);
    play.under(BLINDFOLD).does("AC").under(Conditions::default());
    assert!(play.visible().is_blindfolded() && play.reopened().visible().is_blindfolded());
    assert!(!play.does("Restart").visible().is_blindfolded());
    assert!(play.does("Undo").visible().is_blindfolded());
}

#[test]
fn the_daily_puzzle_and_a_link_begin_plain_whatever_went_before() {
    let linked = puzzle("classic:AAAA:B");
    for before in ["", "AC", "Lesson:1", "Lesson:2 AC", "AC Replay"] {
        for command in [
            Command::Daily(date(2027, 3, 4)),
            Command::Link(linked),
            Command::PastedCode(linked),
            Command::PastedCode(puzzle(THREE)),
        ] {
            let mut play = playing(THREE);
            play.under(BOTH).does(before).send(command);
            for onward in ["", "Hint Hint Restart"] {
                let visible = play.does(onward).visible();
                assert!(visible.is_own_game(), "{before}, {command:?}");
                assert_eq!((visible.conditions(), visible.mode()), Default::default());
            }
        }
    }
}

#[test]
fn a_link_to_a_lessons_puzzle_leaves_the_lesson_and_one_to_the_game_resumes_it() {
    let mut play = playing("classic:AAAA:C");
    assert_eq!(play.does("AB Lesson:2 AC Link:classic:AAA:C").shows("AAA", 0).lesson(), None);
    play.does("AB Lesson:1 Link:classic:AAA:C").shows("AAB", 1);
}

#[test]
fn the_lesson_is_played_plain_and_gives_a_run_its_conditions_back() {
    let mut play = playing(THREE);
    play.under(BOTH).does("AC Lesson:1 AB Restart");
    assert_eq!(play.visible().conditions(), Conditions::default());
    assert_eq!(play.does("Leave").visible().conditions(), BOTH);
}

#[test]
fn a_card_goes_on_with_its_unfinished_game_wherever_that_lies() {
    for away in ["", "Lesson:1", "Start:classic:A:C AB", "Undo Undo Undo"] {
        let mut play = playing("classic:AA:B");
        play.does("AC Continue:classic:AAA:C AC AB").does(away).does("Continue:classic:AAA:C End");
        play.shows("ABC", 2).does(&PERFECT[6..]).does("Continue:classic:AAA:C").shows("AAA", 0);
    }
}
