//! Nothing played is lost.

use super::*;
use crate::game::{Attempt, History};

#[test]
fn playing_on_from_the_past_leaves_the_old_moves_to_undo() {
    let by_hand = playing(THREE).does(PERFECT).game().attempt().history().clone();
    for back in ["Home", "Seek:4", "Back Back Back", "Undo Undo Undo"] {
        for onward in ["Solve 9s", "Step", "Hint Hint", "AB BA", "Step Seek:99"] {
            let mut play = playing(THREE);
            assert_ne!(
                play.does(PERFECT).does(back).does(onward).game().attempt().history(),
                &by_hand
            );
            let mut undone = (0..9).map(|_| play.does("Undo").game().attempt().clone());
            let old = undone.find(|attempt| *attempt.history() == by_hand);
            assert!(old.is_some_and(|old| old.is_solved()), "{back}, {onward}");
        }
    }
    let mut play = playing(THREE);
    play.does(PERFECT).does("Home Solve 1s Undo").shows("AAA", 0).does("Undo").shows("CCC", 7);
    assert!(!play.is_assisted() && play.does("Redo Redo").shows("ABB", 3).is_assisted());
}

#[test]
fn undo_walks_no_move_twice_and_a_move_made_again_is_no_new_line() {
    let mut play = playing("classic:AA:B");
    play.does("AC Start:classic:AAA:C AC AB Undo AB CA Undo CB Undo Undo Undo").shows("AAA", 0);
    play.does("Undo").shows("ABA", 3).does("Undo").shows("ABC", 2).does("Undo").shows("AC", 1);
}

#[test]
fn a_move_by_hand_outlives_the_solvers_copy_of_it() {
    playing(THREE).does("AC Back Step Back AB Undo Undo").shows("AAC", 1);
}

#[test]
fn a_later_game_outlives_a_move_or_a_restart_in_an_earlier_one() {
    for (onward, undos) in [("AB", "Undo Undo Undo"), ("Restart", "Undo Undo Undo")] {
        let mut play = playing(THREE);
        play.does("AC Start:classic:AA:C AB AC Undo Undo Undo").shows("AAC", 1);
        play.does(onward).does(undos).shows("CB", 2);
    }
}

#[test]
fn past_the_limits_the_oldest_and_the_longest_attempts_go() {
    let mut play = playing("classic:A:C");
    (0..1001).for_each(|_| _ = play.does("AB Start:classic:AA:C"));
    let earlier = &play.game().attempts().earlier;
    assert_eq!((earlier.len(), earlier[0].puzzle().disks()), (1000, 2));

    let mut long = History::new(puzzle("classic:A:C"));
    let there = Move { disk: 1, from: Peg::A, to: Peg::B };
    let steps = [there, Move { from: Peg::B, to: Peg::A, ..there }];
    steps.into_iter().cycle().take(500_000).for_each(|step| long.push(step));
    let mut play = playing(THREE);
    play.does("AC").open(Attempt::from_history(long, Vec::new()));
    (0..12).for_each(|_| _ = play.does("End Back Back AC BC Undo Undo Redo"));
    let earlier = &play.game().attempts().earlier;
    let listed: usize = earlier.iter().map(|attempt| attempt.history().listed_moves()).sum();
    assert!(earlier[0].puzzle() == puzzle(THREE) && (4_000_000..4_500_000).contains(&listed));
}

#[test]
fn leaving_the_lesson_brings_the_game_back_and_keeps_the_lessons_moves() {
    let mut play = playing("classic:AAAAA:C");
    play.does("AC AB Lesson:1 AB AC BC Lesson:2 AC Restart AC AB Leave").shows("AAABC", 2);
    assert_eq!(play.lesson(), None);
    let mut play = play.reopened();
    play.does("Lesson:2").shows("ABC", 2).does("Undo Undo Undo").shows("AAC", 1);
    play.does("Lesson:1").shows("AA", 0).does("Undo").shows("CC", 3);
    play.does("Start:classic:AAA:C Undo").shows("AAABC", 2);
}

#[test]
fn undo_stays_inside_a_part() {
    let mut play = playing(THREE);
    play.does("Lesson:1 AB AC BC Lesson:2 AC Restart Undo").shows("AAC", 1).does("Undo Undo Undo");
    assert_eq!((play.lesson(), play.game().can_undo()), (Part::with_id(2), false));
    assert_eq!(playing(THREE).does("AB Lesson:1 Undo").shows("AAB", 1).lesson(), None);
}

#[test]
fn a_finished_part_stays_finished() {
    let mut play = playing(THREE);
    assert_eq!(
        play.does("Lesson:1 AB AC BC CA").shows("CC", 3).notice.as_ref(),
        Some(&Notice::Forbidden(Restriction::FinishedLesson))
    );
}

#[test]
fn a_finished_speed_run_stays_until_restart() {
    let mut play = playing(THREE);
    play.under(SPEED_PLAY);
    play.does("AC 2s AB CB AC BA BC AC Restart AC 1s AB CB AC BA BC AC");
    play.does("CA AB Forward End 3s").send(Command::Peg(Peg::C));
    assert_eq!(
        (play.shows("CCC", 7).held(), play.notice.as_ref(), play.to_beat().record.is_some()),
        (None, None, true)
    );
    assert_eq!(
        play.does("Back AB").shows("CCA", 6).notice.as_ref(),
        Some(&Notice::Forbidden(Restriction::FinishedRun))
    );
    assert_eq!(play.game().attempt().clock.as_secs(), 1);
    play.does("Restart AC").execute(Command::Forward, Source::Key);
    assert!(!play.shows("AAC", 1).is_assisted());
}

#[test]
fn the_clock_alone_asks_for_no_write() {
    let mut play = playing(THREE);
    assert!(play.does("AC").take_events().iter().any(|event| matches!(event, Event::SaveSession)));
    assert!(play.does("5s").take_events().is_empty() && play.game().attempt().clock.as_secs() == 5);
}
