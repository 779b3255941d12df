use std::fs;

use super::*;
use crate::set::Shipped;

const SET: &str = "set:classic:AA:C,classic:AAAA:C;help=off;title=%3Cb%3EWeek%203";
const FOUR_DISKS: &str = "1 2 1 3 2 3 1 2 3 1 3 2 1 2 1 3 2 3 2 1 3 1 2 3 1 2 1 3 2 3";

fn pasting(code: &str) -> Window {
    let mut window = Window::new(&tower(3));
    window.keys("1 2").send([Event::Paste(code.to_owned())]);
    window
}

#[test]
fn a_pupil_works_through_a_set_and_the_teacher_marks_the_file() {
    let home = tempfile::tempdir().unwrap();
    let mut window = pasting(SET);
    window.see("<b>Week 3").see("Puzzle 1 of 2").keys("1 2 1 2 1 3 2 3").see("Solved in 3 moves");
    window.click("Next puzzle").see("Puzzle 2 of 2").strike(FOUR_DISKS).wait(1.0);
    window.click("Save results").see("3 moves").see("15 moves");
    window.type_into("Your name or code", "=Ana").keys("Enter");
    window.give_path(&home.path().join("ana")).until_shown("Saved");
    window.click("Leave the set").settles_on("AAB", 1);

    fs::copy(home.path().join("ana.json"), home.path().join("copy.json")).unwrap();
    window.keys("ctrl+shift+O").give_path(home.path()).until_shown("=Ana, puzzle 2, Optimal");
    window.see("1 refused, 1 attempt").see("can be forged");
    window.click("Save the sheet").give_path(&home.path().join("marks")).until_shown("Saved");
    let sheet = fs::read_to_string(home.path().join("marks.csv")).unwrap();
    assert!(sheet.lines().count() == 5 && sheet.contains(",'=Ana,<b>Week 3,true,"), "{sheet}");
}

#[test]
fn without_help_no_key_brings_up_the_best_count_or_a_move() {
    let mut window = Window::new(&tower(4));
    window.strike(FOUR_DISKS).click("Learn").send([Event::Paste(SET.to_owned())]);
    window.click("Next puzzle").keys("1 2");
    for key in "H Space ArrowRight PageDown End ctrl+L ctrl+N ctrl+O ctrl+E F11 I O F1".split(' ') {
        let mut names = window.keys(key).names();
        names.retain(|name| !name.starts_with("Time: "));
        let names = names.join("\n");
        for leak in ["15", "14", "To go:", "Best possible", "Move disk", "Timeline", "★"] {
            assert!(!names.contains(leak), "{key} shows {leak}: {names}");
        }
        window.keys("Escape").settles_on("AAAB", 1).see("Puzzle 2 of 2");
    }
}

#[test]
fn the_pattern_is_revealed_only_after_a_prediction_and_the_next_pupil_starts_afresh() {
    let mut window = pasting(&Shipped::Pattern.set().to_string());
    window.see("Find the pattern").keys("1 3");
    for _ in 0..4 {
        window.wait(1.0).click("Next puzzle");
    }
    window.wait(1.0).click("Predict the next");
    assert!(!window.shows("31"));
    window.type_into("How few moves will 6 disks take?", "63").keys("Enter");
    window
        .keys("Escape")
        .click("Your table")
        .see("Yes: 6 disks take 63 moves")
        .see("5 disks: 31 moves");
    window.see("over 584,542,046,090 years");
    window.click("Start afresh").click("Cancel").see("Yes: 6 disks");
    window.click("Start afresh").click("Clear the table").see("Puzzle 1 of 5").settles_on("A", 0);
    assert!(!window.click("Your table").shows("1 move"));
}

#[test]
fn a_damaged_code_gets_a_message_and_changes_nothing() {
    pasting("set:classic:AA:C;help=maybe").see("“help=maybe”").settles_on("AAB", 1);
    pasting("https://example.org/#set:classic:AA:C,classic:A").see("Puzzle 2 of the set");
    pasting("https://example.org/#set:classic:AA:C;title=Hi%22).").see("Hi\"");
}

#[test]
fn a_teacher_builds_a_set_and_gives_the_pages_address_once() {
    let mut window = Window::new(&tower(3));
    window.keys("ctrl+N").click("Puzzle sets").click("Make a set").type_into("Title", "Week 3");
    window.click("Add a tower").click("Add a tower").click("Add a tower").click("Remove puzzle 1");
    window.type_into("Moves for each attempt, if limited", "5").see("Puzzle 2 cannot be solved");
    window.click("Close").keys("ctrl+N").click("Puzzle sets").click("Make a set");
    window.type_into("Moves for each attempt, if limited", "9").click("Share").see("Copy code");
    window.type_into("The page’s address", "https://example.org/hanoi/#classic:A:C");
    let link = "https://example.org/hanoi/#set:classic:AA:CC,classic:AAA:CCC;help=off;moves=9;title=Week%203";
    window.see(&format!("QR code of {link}")).click("Copy link").see("The set is copied");
    window.click("Try it").see("Puzzle 1 of 2").click("Leave the set");
    window.keys("ctrl+N").click("Puzzle sets").click("Share: Planning test");
    window.see("QR code of https://example.org/hanoi/#set:");
}
