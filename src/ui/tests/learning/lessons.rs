//! The guided lessons.

use super::*;
use crate::lesson::{Lesson, Part};

impl Window {
    /// Slowly enough not to be the second half of a double click.
    fn go_on(&mut self, button: &str) -> &mut Self {
        self.wait(0.5).click(button)
    }

    /// Answers what is asked and makes the best moves, until the part is finished.
    fn play_part(&mut self) -> &mut Self {
        while !self.app().play.visible().is_part_finished() {
            let play = &self.app().play;
            let step = play.game().hint().unwrap().step;
            let answer = play.visible().question().map(|question| vec![question.answer()]);
            for peg in answer.unwrap_or(vec![step.from, step.to]) {
                self.keys(&(peg.index() + 1).to_string());
            }
        }
        self
    }

    fn skip_to_the_last_part(&mut self) -> &mut Self {
        while self.shows("Skip") {
            self.go_on("Skip");
        }
        self
    }
}

fn in_lesson(name: &str) -> Window {
    let mut window = Window::new(&tower(5));
    window.click("Help").click(name);
    window
}

#[test]
fn the_first_lesson_is_played_from_what_it_says() {
    let mut window = in_lesson("Guided lesson");
    let [a, b, c] = ['A', 'B', 'C'].map(|peg| window.peg(peg));
    window.see("Part 1 of 9").keys("1 2 1 3 2 3").go_on("Next");
    window.send(click(c)).see("Disk 3 is on the goal already. Which is the largest");
    window.send(click(a)).see("Disk 2 must go to C. Which disk is in the way?");
    window.send(click(a)).see("there is none on A").send(click(c)).see("Where can disk 1 wait");
    window.send(flick(c, b)).see("Drag it to B").send(flick(c, b)).settles_on("CAB", 1);
    window
        .send(flick(a, c))
        .settles_on("CCB", 2)
        .keys("ctrl+Z")
        .send(click(a))
        .settles_on("CAB", 1);
    window.click("The rule").see("which is now its goal").keys("Escape");
    window.play_part().go_on("Next").keys("1 1 2").see("So B is now the goal for disk 2");
    window.play_part().go_on("Next").keys("2 1").see("Disk 1 landed in the way of disk 2");
    window.play_part().go_on("Next").see("as one piece").keys("3").see("Disk 4 is going to C");
    window.keys("2").see("B is the goal for the piece");
    for _ in 0..4 {
        window.play_part().go_on("Next");
    }
    window.see("Part 9 of 9").play_part().see("all by yourself").see("That ends the lesson");
    window.go_on("Next puzzle").see("Level 1 of").click("Play").see("9 of 9 parts done");
    window.click("Second lesson").see("Part 1 of 5");
}

#[test]
fn the_second_lesson_draws_the_ring_and_says_which_rule_was_broken() {
    let mut window = in_lesson("Tip rotation lesson");
    window.see("The tip is on A").keys("1 3 3 2").see("The tip has just moved");
    window.see("The tip is on C").play_part().go_on("Next").play_part().go_on("Next");
    window.keys("1 2").see("5 disks, an odd number").play_part().go_on("Next");
    window.keys("1 3").see("4 disks, an even number").play_part().go_on("Next");
    window.keys("1 2").see("an even number").see("Press Undo").keys("ctrl+R");
    window.play_part().see("all by yourself").see("That ends the lesson");
}

#[test]
fn only_what_happened_is_praised() {
    for (help, words) in [
        ("", "all by yourself"),
        ("H", "without help"),
        ("ctrl+L ctrl+L", "without help"),
        ("Space", "make the moves yourself"),
    ] {
        let mut window = in_lesson("Guided lesson");
        window.skip_to_the_last_part().strike(help).wait(4.0).play_part().see(words);
        assert_eq!(window.shows("all by yourself"), help.is_empty());
        assert!(!window.shows("ends the lesson"));
        let done = if help == "Space" { "in 9 short parts" } else { "1 of 9 parts done" };
        window.click("Play").see(done);
    }
}

#[test]
fn the_first_lesson_uses_no_word_of_the_trade() {
    let mut window = in_lesson("Guided lesson");
    for &part in Lesson::Chain.parts() {
        let solving = window.strike("Space").message();
        let said =
            solving + &window.keys("Escape ctrl+R").message() + &window.play_part().message();
        assert!(["spare", "tip", "parity", "chain"].iter().all(|word| !said.contains(word)));
        if part.next().is_some() {
            window.go_on("Next");
        }
    }
}

#[test]
fn a_double_click_goes_on_by_one_part() {
    let mut window = in_lesson("Guided lesson");
    window.play_part();
    for (button, reached) in [("Next", "Part 2 of"), ("Skip", "Part 3 of")] {
        let at = window.wait(0.5).control(button).rect().center();
        window.send(click(at)).send(click(at)).see(reached);
    }
}

#[test]
fn the_lesson_survives_undo_a_playful_hand_and_reopening() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::at_home(home.path(), Launch::default());
    window.click("Help").click("Guided lesson").keys("1 3 1 2 3 2").see("The tower is on B");
    window.keys("ctrl+R 1 2 1 3 2 3 3 1").see("This part is finished");
    window.click("Next").keys("ctrl+Z").see("Part 2 of 9");
    drop(window);
    let mut window = Window::at_home(home.path(), Launch::default());
    window.see("Part 2 of 9").click("Play").see("1 of 9 parts done");
}

#[test]
fn a_stuck_player_is_shown_the_chain_and_then_its_lesson() {
    let mut window = Window::new(&tower(5));
    assert!(!window.keys("1 2 2 1 1 2 2 1").shows("Show me how"));
    assert!(!window.keys("1 2").see("Show me how").shows("Assisted"));
    window.click("Show me how").see(
        "gather on B. So 4 must reach B, so 3 must reach C, so 2 must reach B, so 1 must reach C.",
    );
    window.go_on("Learn this rule").see("Which is the largest disk that is not on C yet?");
    assert_eq!(window.app().play.visible().lesson(), Some(Part::FIRST_MUDDLE));
    window.skip_to_the_last_part().play_part().go_on("Back to the game").settles_on("AAAAB", 5);
}
