use eframe::egui::OutputCommand;

use super::learning::learning;
use super::*;
use crate::files::settings::Tab;

#[test]
fn calls_and_returns_are_steps_by_button_key_and_clicker() {
    let mut window = learning(&tower(3), Tab::Code);
    window.see("Next to run: hanoi(3, \"A\", \"C\", \"B\")").click("Step into");
    window.see("n = 3, src = A, dst = C, spare = B").keys("PageDown").see("call hanoi(2, A, B, C)");
    window.keys("I").see("n = 2, src = A, dst = B").settles_on("AAA", 0);
    assert!(!window.shows("Assisted"));
    window
        .click("Finish this call")
        .see("move disk 3 from A to C")
        .settles_on("ABB", 3)
        .see("Assisted");
    window.keys("PageUp").see("return to hanoi(3, A, C, B)").keys("I I O").settles_on("CCC", 7);
    window
        .see("the first call returns")
        .keys("U")
        .see("has ended")
        .click("Java")
        .click("Step back");
    window.see("Next to run: }").keys("Home").see("Next to run: hanoi(3, 'A', 'C', 'B');");
}

#[test]
fn the_loops_step_likewise() {
    let mut window = learning(&tower(3), Tab::Code);
    window
        .click("Tip loop")
        .keys("I I I")
        .see("disk = 2")
        .settles_on("AAC", 1)
        .keys("I I")
        .settles_on("ABC", 2);
    window.click("Gray loop").see("gray(k) = 011").see("gray(k + 1) = 010").see("flip = 001");
    window.keys("ArrowRight").see("Next to run: for k in").settles_on("ABB", 3);
}

#[test]
fn the_program_says_where_the_game_left_it_and_loses_no_move() {
    let mut window = learning(&tower(3), Tab::Code);
    window.keys("1 3 3 2").see("Move 2 of this game").click("Go back to just before it");
    window.keys("I").settles_on("ABC", 2).keys("Home ctrl+Z").settles_on("AAB", 2);
    learning("classic:ABC:C", Tab::Code).click("Start a whole tower").see("Step into");
}

#[test]
fn the_tree_tells_calls_apart_and_folds_at_any_size() {
    let mut window = learning(&tower(3), Tab::Code);
    window.click("Call tree").click("hanoi(2, B, C, A): to come").settles_on("CBB", 4);
    window
        .see("hanoi(2, B, C, A): running")
        .see("hanoi(3, A, C, B): waiting")
        .see("hanoi(2, A, B, C): finished");
    let mut window = learning(&tower(64), Tab::Code);
    window
        .click("Call tree")
        .click("hanoi(63, B, C, A): to come")
        .see("Moves: 9,223,372,036,854,775,808");
    window.keys("2 3").see("60 calls above").see("hanoi(2, B, A, C): running");
    assert_eq!(window.names().iter().filter(|name| name.starts_with("hanoi(")).count(), 15);
}

#[test]
fn a_class_reveals_the_counts_row_by_row() {
    let mut window = learning(&tower(3), Tab::Code);
    window
        .click("2 to the power n, − 1")
        .see("Disks: 1. Moves: ?")
        .click("Reveal a row")
        .keys("PageDown PageDown");
    window
        .see("Disks: 3. Moves: 7")
        .see("Disks: 4. Moves: ?")
        .see("3: the rest aside")
        .see("Disk 1: 4 moves");
    window.keys("PageUp").see("Disks: 3. Moves: ?").settles_on("AAA", 0);
    window.click("Go to 64").see("Disks: 64. Moves: 18,446,744,073,709,551,615");
}

#[test]
fn a_view_takes_most_of_the_window_and_a_presentation_shows_no_clock() {
    let mut window = learning(&tower(3), Tab::Map);
    assert!(window.click("Widen the panel").control("Map of all positions").rect().width() > 700.0);
    window.keys("H F11").keys("Space").wait(4.0).see("Solved in 7 moves");
    assert!(!["Time", "0:0", "Assisted", "with help"].iter().any(|words| window.shows(words)));
}

#[test]
fn pictures_are_copied_and_saved_at_a_size_of_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::new(&tower(3));
    window.click("Game").click("Picture for Slides…").click("Picture of: Call tree").click("Save");
    window.give_path(&folder.path().join("tree")).until_shown("Saved");
    let tree =
        eframe::icon_data::from_png_bytes(&std::fs::read(folder.path().join("tree.png")).unwrap())
            .unwrap();
    assert_eq!((tree.width, tree.height), (2560, 1440));

    window.click("Game").click("Picture for Slides…").0.input_mut().events.extend(keys("Enter"));
    window.0.step();
    let [OutputCommand::CopyImage(board)] = &window.0.output().platform_output.commands[..] else {
        panic!()
    };
    let is_coloured = |x| board[(x, 1000)] != board[(0, 0)];
    assert_eq!(
        [300, 1100, 2560 - 1100].map(is_coloured),
        [true, false, false],
        "the tower is on A"
    );
}
