//! Side trips, as a player meets them in the window.

use std::fs;

use super::learning::learning;
use super::*;
use crate::files::settings::Tab;

impl Window {
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send([Event::Paste(text.to_owned())])
    }

    pub fn click_containing(&mut self, words: &str) -> &mut Self {
        let at = self.0.get_all_by_label_contains(words).next().unwrap().rect().center();
        self.send(click(at))
    }
}

#[test]
fn space_pauses_and_resumes_a_replay_and_the_win_stays_perfect() {
    let mut window = Window::new(&tower(3));
    let won = window.strike(PERFECT).wait(0.5).message();
    window.click("Replay").wait(0.6).keys("Space").see("Replay paused").see("Resume");
    let paused_at = window.app().play.game().cursor();
    window.wait(1.0).keys("H").see("off during a replay").see(&format!("Moves: {paused_at}"));
    assert!((1..7).contains(&paused_at) && window.control("Hint").accesskit_node().is_disabled());
    window.keys("Space").wait(2.0).see("End of the replay").click("Back to the game");
    assert!(window.message() == won && won.starts_with("Perfect"));
}

#[test]
fn a_best_time_is_replayed_in_the_middle_of_another_game() {
    let mut window = Window::new(&tower(3));
    window.strike(PERFECT).click("More disks").keys("1 2").click("Game").click("Records…");
    window.click("Replay the best time for 3 disks, A to C").wait(2.0).settles_on("CCC", 7);
    window.see("set your best time").click("Back to the game").settles_on("AAAB", 1);
}

#[test]
fn a_retry_outlasts_a_click_on_its_card_and_on_the_timeline() {
    let mut window = learning(&tower(3), Tab::Review);
    window
        .keys("1 3 3 2 2 3 1 2")
        .click("Retry")
        .click_containing("Move 2 wasted")
        .click("Timeline");
    window.see("Retry move 2").keys("Home").see("off during a Retry");
    window.keys("ArrowLeft ArrowLeft H H").see("Right").click("Back to the game");
    assert!(!window.settles_on("ABC", 4).shows("Assisted"));
}

#[test]
fn a_checked_list_gives_back_the_game_and_the_learn_panel_even_after_quitting() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::at_home(home.path(), Launch::default());
    window.keys("1 2").paste("A->C\nA->B\nA->B\n").until_shown("Illegal").keys("Space").wait(1.0);
    window.click("Back to the game").settles_on("AAB", 1);
    assert!(!window.shows("Assisted") && !window.shows("Review"));
    window.paste("A->C\nA->B\nA->B\n").until_shown("Illegal");
    drop(window);
    let mut window = Window::at_home(home.path(), Launch::default());
    assert!(!window.settles_on("AAB", 1).shows("Review"));
}

#[test]
fn an_unreadable_file_never_stands_beside_the_previous_students_position() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ann.txt"), "A->C\nA->B\n").unwrap();
    fs::write(folder.path().join("bo.txt"), "I did not finish").unwrap();
    fs::write(folder.path().join("cy.hanoi"), "{").unwrap();
    let is_empty = |window: &mut Window| {
        window.see("There is no list").see("Peg A: empty").see("Peg B: empty").see("Peg C: empty");
        assert!(!window.keys("1 3 H Space").shows("Moves: "));
    };
    let mut window = Window::new(&tower(5));
    window.keys("1 2 ctrl+shift+O").give_path(folder.path()).until_shown("3 files");
    window.keys("Enter").until_shown("Checked: ann.txt").see("Peg B: disk 2");
    is_empty(window.keys("N").until_shown("Checked: bo.txt").see("I did not finish"));
    for name in ["cy.hanoi", "missing.txt"] {
        window
            .keys("ctrl+O")
            .give_path(&folder.path().join("ann.txt"))
            .until_shown("Peg B: disk 2");
        is_empty(window.keys("ctrl+O").give_path(&folder.path().join(name)).until_shown(name));
    }
    window.click("Back to the game").settles_on("AAAAB", 1);
}

#[test]
fn cancelling_a_second_folder_keeps_the_first_ones_table() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ann.txt"), "A->C\n").unwrap();
    let mut window = Window::new(&tower(3));
    window.keys("ctrl+shift+O").give_path(folder.path()).until_shown("1 file").keys("Escape");
    let long = folder.path().join("long.txt");
    fs::write(&long, "A->B\nB->A\n".repeat(100_000)).unwrap();
    window.0.state_mut().file_jobs.open(vec![long.into(); 2000]);
    window.wait(0.1).see("Reading").click("Cancel").keys("T").see("ann.txt, Optimal");
}

#[test]
fn the_daily_card_goes_on_with_a_daily_in_progress() {
    let mut window = Window::new(&tower(3));
    let step = window.click("Play").click("Daily puzzle").app().play.game().hint().unwrap().step;
    window.keys(&format!("{} {}", step.from.index() + 1, step.to.index() + 1));
    window.click("Play").click("Daily puzzle").see("Moves: 1");
    window.click("More disks").click("Play").click("Daily puzzle").see("Daily 2").see("Moves: 1");
    assert!(window.app().screen.dialog.is_none());
}

#[test]
fn moves_made_on_a_checked_list_can_be_kept_as_the_players_game() {
    let mut window = Window::new(&tower(5));
    window.keys("1 2").paste("disk 1 from A to C\ndisk 2 from A to B\n").until_shown("Checked: ");
    assert!(!window.shows("Keep as my game"));
    let position = window.keys("End 3 2").app().play.game().position().to_string();
    window.click("Keep as my game").settles_on(&position, 3).see("Assisted");
    assert!(!window.shows("Checked: "));
    window.keys("Home ctrl+Z").settles_on("AAAAB", 1);
}

mod sets;
