//! The Play page, the finish, and the sounds.

use std::cell::RefCell;
use std::rc::Rc;

use eframe::egui::OutputCommand;

use super::*;
use crate::sound::Sound;

impl Window {
    fn listen(&mut self) -> Rc<RefCell<Vec<Sound>>> {
        let heard = Rc::<RefCell<Vec<Sound>>>::default();
        let ear = Rc::clone(&heard);
        self.0.state_mut().sounds.speaker = Box::new(move |sound, _| ear.borrow_mut().push(sound));
        heard
    }
}

#[test]
fn each_card_begins_its_game_in_one_click() {
    for (card, sign) in [
        ("Guided lesson", "Part 1 of 9"),
        ("Daily puzzle", "Daily 2"),
        ("Tower", "Level 1 of 27"),
        ("Random puzzle", "Bring all the disks"),
        ("Speed play", "Average of five"),
    ] {
        let mut window = Window::new(&tower(3));
        assert!(
            window.keys("1 3").click("Play").click(card).see(sign).app().screen.dialog.is_none()
        );
        window.keys("ctrl+Z").settles_on("AAC", 1);
    }
}

#[test]
fn a_sloppy_win_offers_another_try_and_a_better_one_is_told() {
    let mut window = Window::new(&tower(3));
    window
        .strike("1 2 2 1")
        .wait(3.0)
        .strike(PERFECT)
        .see("It can be done in 7. Earned 2 of 3 stars.");
    window
        .click("Learn")
        .see("before move 3")
        .click("Learn")
        .click("Replay")
        .wait(1.0)
        .see("Moves: 2");
    window.click("Back to the game").click("Try for 7").settles_on("AAA", 0);
    window.strike(PERFECT).see("A new record, down from 9 moves! Earned 3 of 3 stars.");
    assert!(!window.shows("Try for 7"));
    window
        .keys("ctrl+R 1 2 2 1 1 2 2 1")
        .wait(4.0)
        .strike(PERFECT)
        .see("It can be done in 7. Earned 1 of 3 stars.");
}

#[test]
fn the_dailys_result_names_no_move() {
    let mut window = Window::new(&tower(3));
    window.click("Play").click("Daily puzzle");
    while let Some(hint) = window.app().play.game().hint() {
        window.keys(&format!("{} {}", hint.step.from.index() + 1, hint.step.to.index() + 1));
    }
    let day = window.app().play.visible().day().unwrap();
    let at = window.see("Streak: 1 day").control("Copy result").rect().center();
    window.0.input_mut().events.extend(click(at));
    let copied = (0..4).find_map(|_| {
        window.0.step();
        window.0.output().platform_output.commands.first().cloned()
    });
    assert_eq!(
        copied,
        Some(OutputCommand::CopyText(format!("Hanoi daily {day} ★★★ Perfect! Streak: 1 day.")))
    );
}

#[test]
fn a_landing_sounds_when_the_disk_lands_and_the_tune_after_the_last() {
    let mut window = Window::new("classic:AB:C");
    let heard = window.listen();
    let landing = |disk| Sound::Landing { disk, disks: 2 };
    window.keys("3 1").wait(1.0).keys("3");
    assert_eq!(heard.take(), [Sound::Refusal, Sound::PickUp]);
    window.wait(0.3).keys("2 3");
    assert_eq!(heard.take(), [landing(2), Sound::Home, Sound::PickUp]);
    window.wait(0.3);
    assert_eq!(heard.take(), [landing(1), Sound::PerfectWin]);
    window.keys("M ctrl+R 1 2 1 3 2 3").wait(1.0).see("Perfect");
    assert_eq!(heard.take(), []);
}

#[test]
fn fast_playback_thins_out_and_ends_with_the_plain_tune() {
    let mut window = Window::with(&tower(9), Settings { speed: 1.0, ..Settings::default() });
    let heard = window.listen();
    window.keys("Space").wait(3.0).see("To go: 0");
    let heard = heard.take();
    assert!((8..22).contains(&heard.len()) && heard.last() == Some(&Sound::Win), "{heard:?}");
}

#[test]
fn the_first_screen_has_no_instruments_until_they_have_something_to_say() {
    let mut window = Window::new(&tower(3));
    let shown =
        |window: &Window| ["Moves: ", "Timeline", "Speed", "With help"].map(|it| window.shows(it));
    let peg = window.peg('A');
    assert_eq!(shown(&window), [false, false, false, true]);
    assert_eq!(shown(window.keys("1 3")), [true, true, false, true]);
    assert_eq!(
        shown(window.keys("1 2 3 2 1 3").see("Disk 3 is home").click("Step")),
        [true, true, true, false]
    );
    assert_eq!(window.peg('A'), peg);
}

#[test]
fn the_journey_ends_and_its_page_says_so() {
    let mut records = crate::files::records::Records::default();
    for level in &crate::challenge::journey::levels()[1..] {
        records.offer_stars(level.puzzle, 2);
    }
    let mut window =
        Window::open(Launch::default(), None, Restored { records, ..Restored::default() });
    window.strike(PERFECT).see("Journey complete").click("See your journey");
    window.see("All 27 levels done. Your stars: 55.").click("Back");
    assert!(!window.see("Journey complete!").shows("is next"));
}
