use super::*;
use crate::lesson::{LessonMistake, Stray};

fn touch(play: &mut Play, pegs: &str) {
    pegs.chars().for_each(|peg| play.send(Command::Peg(Peg::from_letter(peg).unwrap())));
}

fn bookmark(play: &mut Play) -> Option<Chapter> {
    let marked = |event| if let Event::Bookmark(chapter) = event { Some(chapter) } else { None };
    play.take_events().into_iter().filter_map(marked).next_back()
}

#[test]
fn the_chain_is_worked_out_by_touching_pegs_before_each_move() {
    let mut play = playing(THREE);
    touch(play.does("Lesson:6"), "C");
    assert!(matches!(
        play.notice.as_ref(),
        Some(Notice::LessonMistake(LessonMistake::Answered(_, Peg::C)))
    ));
    let mut known = Vec::new();
    for peg in ["A", "B", "A", "C"] {
        touch(&mut play, peg);
        known.push(play.shown_chain().len());
    }
    assert_eq!((known, play.question(), play.held()), (vec![1, 1, 2, 3], None, None));
    touch(&mut play, "BA");
    assert!(matches!(
        play.notice.as_ref(),
        Some(Notice::LessonMistake(LessonMistake::Strayed(Stray::Blocks { .. })))
    ));
    touch(&mut play, "BC");
    assert!(play.shows("CAAC", 1).question().is_some() && play.shown_chain().is_empty());
}

#[test]
fn alone_the_chain_shows_only_after_a_slip() {
    let mut play = playing(THREE);
    assert!(play.does("Lesson:7").question().is_none() && play.shown_chain().is_empty());
    assert_eq!(play.does("BA").shows("ACAB", 0).shown_chain().len(), 2);
    assert!(play.does("AC").shows("ACCB", 1).shown_chain().is_empty());
}

#[test]
fn the_lesson_ends_with_a_fresh_scramble_and_remembers_the_way() {
    let mut play = playing(THREE);
    assert_eq!(bookmark(play.does("Lesson:1 AB AC BC")), Some(Chapter::Tip));
    play.options.bookmark = Some(Chapter::Scramble);
    play.send(Command::ResumeLesson);
    let first = play.game().puzzle();
    assert!(first.start().tower_peg().is_none() && play.lesson() == Some(Chapter::Scramble));
    while let Some(hint) = play.game().hint() {
        play.send(Command::Move(hint.step.from, hint.step.to));
    }
    assert_eq!((bookmark(&mut play), play.is_assisted()), (Some(Chapter::Rules), false));
    assert_ne!(play.does("Lesson:8").game().puzzle(), first);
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
