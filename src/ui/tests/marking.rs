use std::fs;
use std::path::PathBuf;

use super::*;
use crate::puzzle::PuzzleSpec;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/student-output").join(name)
}

fn opening(files: Vec<PathBuf>, spec: PuzzleSpec) -> Window {
    let settings = Settings { window_size: [1200, 1000], ..Settings::default() };
    Window::open(
        Launch { files, spec, ..Launch::default() },
        None,
        Restored { settings, ..Restored::default() },
    )
}

fn table(window: &Window) -> Vec<String> {
    let rows = window.names().into_iter().filter(|name| name.contains(".txt, "));
    rows.map(|row| row.split(", ").take(2).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn a_folder_is_marked_sorted_stepped_through_and_saved() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("class");
    fs::create_dir(&folder).unwrap();
    fs::copy(sample("slip-second-call.txt"), folder.join("ann.txt")).unwrap();
    fs::copy(sample("slip-wrong-peg.txt"), folder.join("bo.txt")).unwrap();
    fs::write(folder.join("cy.txt"), "").unwrap();
    let mut window = Window::new(&tower(3));
    window.keys("ctrl+shift+O").give_path(&folder).until_shown("3 files");
    assert_eq!(table(&window), ["ann.txt Illegal", "bo.txt Optimal", "cy.txt Unreadable"]);
    window
        .click("Require 4")
        .click("Goal peg: C")
        .until_shown("bo.txt, Unfinished")
        .see("Second recursive call");
    window.click("Sort by Verdict").click("Sort by Verdict");
    assert_eq!(table(&window), ["cy.txt Unreadable", "ann.txt Illegal", "bo.txt Unfinished"]);

    window.keys("Enter").until_shown("Checked: cy.txt").see("1 of 3").see("No moves");
    window
        .keys("N")
        .until_shown("Checked: ann.txt")
        .see("second recursive call")
        .see("the fault: Move");
    window.keys("N N").until_shown("Checked: bo.txt").see("3 of 3").see("Unfinished");
    window
        .keys("T")
        .click("Save the sheet")
        .give_path(&home.path().join("marks"))
        .until_shown("Saved");
    let sheet = fs::read_to_string(home.path().join("marks.csv")).unwrap();
    assert!(
        sheet.lines().count() == 4 && sheet.contains("bo.txt,1,unfinished,4,15,15,15"),
        "{sheet}"
    );
}

#[test]
fn the_assignment_outlasts_the_first_file() {
    let spec = PuzzleSpec { goal: Some("C".parse().unwrap()), ..PuzzleSpec::default() };
    let mut window = opening(vec![sample("right-french.txt")], spec);
    window
        .until_shown("Optimal")
        .keys("ctrl+O")
        .give_path(&sample("slip-wrong-peg.txt"))
        .until_shown("Unfinished");
    opening(vec![sample("right-french.txt"), sample("slip-wrong-peg.txt")], spec)
        .until_shown("2 files: 1 optimal");
}

#[test]
fn the_students_text_marks_the_current_move_and_the_fault() {
    let mut window = Window::new(&tower(3));
    window
        .send([Event::Paste("My answer\nA->C\nA->B\nA->B\nA->C\n".into())])
        .until_shown("Illegal");
    window
        .see("Line 1: My answer")
        .see("Line 3, the current move: A->B")
        .see("Line 4, the fault: A->B");
    window
        .click("Line 2: A->C")
        .see("Line 2, the current move")
        .see("Line 3: A->B")
        .see("Moves: 1");
    assert!(!window.click("Mistakes").see("wasted").shows("Line 1"));
}

#[test]
fn a_refused_list_shows_its_line_and_peg_names_settle_it() {
    let spec = PuzzleSpec { goal: Some("C".parse().unwrap()), ..PuzzleSpec::default() };
    let mut window = opening(vec![sample("wrong-own-names.txt")], spec);
    window.until_shown("cannot be judged").see("Line 1, the fault").click("Read it another way");
    window
        .type_into("The program’s own names for the pegs, in order (--pegs)", "owl,cat,fox")
        .keys("Enter")
        .until_shown("Unfinished");
}

#[test]
fn review_says_how_a_file_was_read_and_takes_a_pattern() {
    let mut window = opening(Vec::new(), PuzzleSpec::default());
    window
        .send([Event::Paste("ota B laita A\nota C laita A\nota C laita B\n".into())])
        .until_shown("two ways")
        .click("How it was read")
        .see("The runner-up was “ota {to} laita {from}”, by which it is optimal")
        .click("How it was read")
        .click("Read it another way");
    let label = "The wording of a move, such as {from} -> {to} (--pattern)";
    window.type_into(label, "{to}").keys("Enter").see("A pattern needs");
    window.type_into(label, "ota {to} laita {from}").keys("Enter").until_shown("Optimal");
    window.see("Wording 2").click("Infer everything again").until_shown("two ways");
    assert!(!window.shows("Wording 2"));
}

#[test]
fn an_export_of_a_scramble_is_checked_from_its_start() {
    let export = "Move disk 2 from peg A to peg C\nMove disk 1 from peg B to peg C\n";
    let mut window = opening(Vec::new(), PuzzleSpec::default());
    window.send([Event::Paste(export.into())]).until_shown("cannot be judged");
    window.click("Check it from AB").until_shown("Optimal: solved in 2");
    // The next file is not held to that start.
    window.send([Event::Paste("A->B\nA->C\nB->C\n".into())]).until_shown("Optimal: solved in 3");
    window.click("Read it another way").type_into("Any start, such as ABCA (--position)", "aaa");
    window.keys("Enter").until_shown("Unfinished");
}

#[test]
fn a_retry_outlasts_a_change_of_tab_and_the_closing_of_learn() {
    let mut window = opening(Vec::new(), PuzzleSpec::default());
    window.keys("1 2 2 3 1 2").click("Learn").click("Review").click("Retry").see("Moves: 0");
    window.click("Map").see("Back to the game").click("Learn").see("Back to the game");
    window.keys("1 3").click("Back to the game").see("Moves: 3");
}

#[test]
fn an_encoding_can_be_given_for_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("latin.txt");
    fs::write(&path, encoding_rs::WINDOWS_1252.encode("à -> é\nà -> ü\né -> ü\n").0).unwrap();
    let mut window = opening(vec![path], PuzzleSpec::default());
    window.until_shown("another encoding").see("? -> ?").click("Read it another way");
    window.type_into("The files’ encoding, such as gbk (--encoding)", "latin1").keys("Enter");
    window.until_shown("Optimal").see("Line 1: à -> é");
}

#[test]
fn long_marking_can_be_cancelled() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("long.txt");
    fs::write(&path, "A->B\nB->A\n".repeat(100_000)).unwrap();
    let mut window = opening(vec![path; 2000], PuzzleSpec::default());
    assert!(
        !window.see("Reading").click("Cancel").shows("Reading")
            && window.app().screen.dialog.is_none()
    );
}

#[test]
fn a_report_is_copied_and_all_are_saved_without_replacing_any() {
    let home = tempfile::tempdir().unwrap();
    let files = vec![sample("slip-second-call.txt"), sample("right-french.txt")];
    let mut window = opening(files, PuzzleSpec::default());
    window.until_shown("2 files");
    for folder in ["feedback", "feedback 2"] {
        window.click("Save all reports").give_path(home.path());
        window.until(|_| home.path().join(folder).join("right-french.feedback.txt").exists());
        window.until_shown("Saved").keys("T");
    }
    let saved = fs::read_to_string(home.path().join("feedback/slip-second-call.feedback.txt"));
    let saved = saved.unwrap();
    let beginning = "Feedback on slip-second-call.txt\n\nYour second recursive call carries";
    assert!(saved.starts_with(beginning), "{saved}");

    window.keys("Enter").until_shown("Checked: slip-second-call.txt");
    let at = window.control("Copy report").rect().center();
    window.0.input_mut().events.extend(click(at));
    let copied = (0..4).find_map(|_| {
        window.0.step();
        window.0.output().platform_output.commands.first().cloned()
    });
    assert_eq!(copied, Some(eframe::egui::OutputCommand::CopyText(saved)));
    window.wait(0.1).see("Report copied");
}

#[test]
fn long_names_keep_the_part_that_differs() {
    let home = tempfile::tempdir().unwrap();
    let named =
        |who| format!("CS101_Autumn_Week3_TowerOfHanoi_Submission_{who}_program_output.txt");
    let files =
        [named("ana"), named("bohdan"), "zoe.txt".to_owned()].map(|it| home.path().join(it));
    for file in &files {
        fs::copy(sample("right-french.txt"), file).unwrap();
    }
    let mut window = opening(files.into(), PuzzleSpec::default());
    window.until_shown("3 files");
    let painted: Vec<String> = (window.0.output().shapes.iter())
        .filter_map(|it| match &it.shape {
            eframe::egui::Shape::Text(text) => Some(text.galley.rows.first()?.text()),
            _ => None,
        })
        .collect();
    for part in ["Submission_ana", "_bohdan", "zoe.txt"] {
        assert!(painted.iter().any(|words| words.contains(part)), "{part}: {painted:?}");
    }
}
