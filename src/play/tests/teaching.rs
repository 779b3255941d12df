use super::*;
use crate::lesson::{Lesson, LessonMistake, PartsDone, Stray, WrongAnswer};

fn touch(play: &mut Play, pegs: &str) {
    pegs.chars().for_each(|peg| play.send(Command::Peg(Peg::from_letter(peg).unwrap())));
}

fn parts_done(play: &mut Play) -> Vec<u8> {
    let done = |event| if let Event::PartDone(part) = event { Some(part.id) } else { None };
    play.take_events().into_iter().filter_map(done).collect()
}

#[test]
fn the_chain_is_worked_out_by_touching_pegs_and_then_the_prompts_fade() {
    let mut play = playing(THREE);
    touch(play.does("Lesson:10"), "DB");
    assert!(matches!(
        play.notice,
        Some(Notice::LessonMistake(LessonMistake::Answered(_, WrongAnswer::NotTheLargest(1))))
    ));
    let mut known = Vec::new();
    for peg in ["A", "A", "B", "B", "C"] {
        touch(&mut play, peg);
        known.push(play.shown_chain().len());
    }
    assert_eq!((known, play.question(), play.held()), (vec![1, 1, 2, 2, 3], None, None));
    touch(&mut play, "BA");
    assert!(matches!(
        play.notice,
        Some(Notice::LessonMistake(LessonMistake::Strayed(Stray::Blocks { .. })))
    ));
    touch(&mut play, "BC");
    assert!(play.shows("AAC", 1).question().is_none() && play.shown_chain().len() == 1);
    assert!(play.does("Lesson:11").question().is_none() && play.shown_chain().is_empty());
    assert_eq!(play.does("BA").shows("BBAB", 0).shown_chain().len(), 2);
    assert!(play.does("BC").shows("BBAC", 1).shown_chain().is_empty());
}

#[test]
fn a_part_is_done_only_when_it_is_finished_by_hand() {
    for part in Part::all() {
        let mut play = playing(THREE);
        play.send(Command::Lesson(part));
        assert!(play.does("Solve 9s").is_part_finished());
        assert_eq!(parts_done(&mut play), [0_u8; 0], "{part:?}");
        assert_eq!(parts_done(play.does("Restart").plays_best()), [part.id]);
    }
}

#[test]
fn a_lesson_goes_on_where_it_was_left_and_comes_back_for_what_was_skipped() {
    let resumed = |play: &mut Play, lesson| {
        play.does("Leave").send(Command::ResumeLesson(lesson));
        play.lesson().unwrap().number()
    };
    let mut play = playing(THREE);
    assert_eq!(resumed(play.does("Lesson:12 AB Lesson:3"), Lesson::Chain), 5);
    assert_eq!(resumed(play.shows("AAAB", 1), Lesson::Tip), 2);
    play.options.parts_done = PartsDone::new([1, 8, 9], 0);
    let scramble = play.does("Lesson:8").game().puzzle();
    assert_eq!(resumed(play.plays_best(), Lesson::Chain), 3);
    assert_ne!(play.does("Lesson:8").game().puzzle(), scramble);
}

#[test]
fn every_retry_in_tip_only_play_accepts_its_best_move() {
    let mut larger_disks = 0;
    for route in 0..1 << 5 {
        let mut play = playing(THREE);
        play.does("TipOnly");
        (0..5).for_each(|at| _ = play.does(if route >> at & 1 == 1 { "Left" } else { "Right" }));
        for mistake in play.game().attempt().review().mistakes().to_vec() {
            play.send(Command::Retry(mistake.number));
            let Some(Hint { step, .. }) = play.game().hint() else { continue };
            assert!(play.visible().mode() != crate::game::Mode::TipOnly, "no tip button is shown");
            play.send(Command::Move(step.from, step.to));
            assert_eq!(play.retry().unwrap().cost, Some(0));
            larger_disks += usize::from(step.disk > 1);
        }
    }
    assert!(larger_disks > 0);
}

#[test]
fn circling_or_getting_no_nearer_brings_an_offer_that_costs_nothing() {
    let for_b = "AC AB CB AC BA BC AC AB CB CA BA CB AC";
    for (stuck, not_yet) in
        [("AB BA AB BA AB", "AB BA AB BA"), (for_b, &for_b[..35]), ("AB 91s", "AB 80s AC 80s")]
    {
        assert!(!playing("classic:AAAA:C").does(not_yet).is_stuck(), "{not_yet}");
        let mut play = playing("classic:AAAA:C");
        assert!(play.does(stuck).is_stuck() && !play.is_assisted(), "{stuck}");
        for conditions in [SPEED_PLAY, BLINDFOLD] {
            assert!(!playing("classic:AAAA:C").under(conditions).does(stuck).is_stuck());
        }
    }
    let mut play = playing(THREE);
    assert!(play.does("AC CA AC CA AC").is_stuck() && !play.does("AB").is_stuck());
    assert!(outcome::earned(play.does(&PERFECT[6..]).game().attempt()).is_some());
}
