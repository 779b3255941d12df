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
    learning("classic:ABC:C", Tab::Code)
        .click("Tip loop")
        .click("Start a whole tower")
        .see("Step into");
    learning("cyclic:AAA:C", Tab::Code).see("needs classic rules");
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
    window.click("Counts").see("Disks: 1. Moves: ?").click("Reveal a row").keys("PageDown I");
    assert!(!window.shows("Best possible") && !window.shows("To go"));
    window
        .see("Disks: 3. Moves: 7")
        .see("Disks: 4. Moves: ?")
        .see("3: the rest aside")
        .see("Disk 1: 4 moves");
    window.keys("PageUp").see("Disks: 3. Moves: ?").settles_on("AAA", 0);
    window.click("Go to 64").see("Disks: 64. Moves: 18,446,744,073,709,551,615");
    window.click("Hide all").see("Disks: 1. Moves: ?");
    window.click("Recursion").see("Best possible: 7");
}

#[test]
fn the_pegs_carry_the_running_calls_roles_for_as_long_as_its_code_is_on_show() {
    let mut window = learning(&tower(3), Tab::Code);
    assert!(!window.shows("is the source"));
    window.keys("I").see("A is the source").see("B is the spare").see("C is the target");
    window.keys("I I").see("A is the source").see("C is the spare").see("B is the target");
    window.keys("U I I").see("B is the source").see("move disks 1–2 from B to C");
    assert!(!window.click("Map").shows("is the source"));
}

#[test]
fn step_over_flies_the_small_tower_as_one_piece() {
    let mut window = learning(&tower(4), Tab::Code);
    window.keys("I I O").see("Disks 1–3 went from A to B").see("hanoi(3, A, B, C) did that in 7");
    assert_eq!(window.app().screen.board.motion.flying_tower(), Some(3));
    window.keys("I").wait(2.0).settles_on("CBBB", 8);
    assert!(!window.shows("Disks 1–3 went"));
    // From the middle of a call, its disks are no tower.
    window.keys("I I O I U").see("Disks 1–3 went from B to C");
    assert_eq!(window.app().screen.board.motion.flying_tower(), None);
    window.settles_on("CCCC", 15);
}

#[test]
fn the_order_of_the_parameters_and_the_base_case_can_be_chosen_midway() {
    let mut window = learning(&tower(2), Tab::Code);
    window.keys("I I").click("Style").click("Order of the parameters: src, spare, dst");
    window.see("Next to run: hanoi(n - 1, src, dst, spare)").see("call hanoi(1, A, C, B)");
    window.see("n = 2, src = A, spare = B, dst = C").click("Base case: n == 0").keys("Escape");
    window.see("if n == 0:").keys("I I I I I").see("n is 0").settles_on("AA", 0);
    window.keys("U U U").settles_on("CC", 3);
}

#[test]
fn a_scrambled_start_runs_the_gathering_program() {
    let mut window = learning("classic:ABCA:C", Tab::Code);
    window.see("Next to run: gather(4, \"C\")").keys("I").see("C is the target");
    assert!(!window.shows("is the source"));
    window.keys("I I").see("Disk 4 is not on C yet").keys("I I").see("call gather(3, B)");
    window.keys("O").see("Disks 1–3 are gathered on B").settles_on("ABBB", 2);
    window.keys("I I I").see("Next to run: if n == 1:").see("hanoi(3, B, C, A): running");
    window.keys("U U").settles_on("CCCC", 10);
}

#[test]
fn a_deep_stack_keeps_both_its_ends() {
    let mut window = learning(&tower(64), Tab::Code);
    window.keys("F11 1 2").see("hanoi(64, A, C, B)").see("more calls").see("hanoi(2, A, C, B)");
}

#[test]
fn a_slip_is_stepped_up_to_the_line_that_goes_wrong() {
    let list = "Move disk 1 from A to C\nMove disk 2 from A to B\nMove disk 1 from A to B\n\
        Move disk 3 from A to C\nMove disk 1 from A to B\nMove disk 2 from A to C\n\
        Move disk 1 from A to C\n";
    let mut window = Window::new(&tower(5));
    window.paste(list).until_shown("Step through the slip");
    window.click("Step through the slip").see("The slip: hanoi(n - 1, src, dst, spare)");
    window.keys("I I I I O I").settles_on("ABC", 2).keys("O O O");
    window.see("This line moves disk 1 from A to B").see("moves disk 1 from C to B now");
    window.see("Next to run: move(1, src, dst)").settles_on("ABC", 2);
    window.click("Back to the game").settles_on("AAAAA", 0);
}

#[test]
fn a_held_clicker_steps_on() {
    let mut window = learning(&tower(2), Tab::Code);
    let press = keys("PageDown").into_iter().next().unwrap();
    window.send(vec![press; 20]).settles_on("CC", 3).see("has ended");
}

#[test]
fn a_presentation_offers_pictures_and_nothing_that_is_for_players() {
    let mut window = learning(&tower(4), Tab::Code);
    window.see("Shuffle").keys("F11");
    assert!(!["Shuffle", "Play", "Drag a top disk"].iter().any(|words| window.shows(words)));
    window.click("Picture for Slides").see("Picture of: Map");
}

#[test]
fn a_tower_without_a_table_shows_its_split_and_counts_that_as_help() {
    let mut window = learning(&format!("four-pegs:{}:D", "A".repeat(64)), Tab::Why);
    window.see("The Frame–Stewart split").see("18,433 moves").keys("1 2").see("Assisted");
    for tab in ["Code", "Map", "Moves", "Review"] {
        window.click(tab).see("is not available for four pegs");
    }
    let mut window = Window::new(&format!("four-pegs:{}:D", "A".repeat(13)));
    window.keys("1 2").click("Learn").see("This shows the answer");
    assert!(!window.shows("Park"));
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
