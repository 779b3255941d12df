use std::fs;

use super::*;
use crate::files::saved;
use crate::testing::game_after;

impl Window {
    pub fn give_path(&mut self, path: &Path) -> &mut Self {
        self.type_into("Path", path.to_str().unwrap()).keys("Enter")
    }

    pub fn until_shown(&mut self, words: &str) -> &mut Self {
        self.until(|window| window.shows(words))
    }
}

#[test]
fn the_app_reopens_where_it_was_and_a_flag_destroys_nothing() {
    let home = tempfile::tempdir().unwrap();
    Window::at_home(home.path(), Launch::default()).keys("1 3 1 2 ctrl+Z ctrl+L").wait(3.0);
    Window::at_home(home.path(), Launch::default())
        .see("Show the answer")
        .see("Time: 0:03")
        .settles_on("AAC", 1);
    let flagged = Launch { puzzle: Some(puzzle(&tower(5))), ..Launch::default() };
    Window::at_home(home.path(), flagged).settles_on("AAAAA", 0);
    Window::at_home(home.path(), Launch::default())
        .keys("ctrl+Z")
        .settles_on("AAC", 1)
        .keys("End")
        .settles_on("ABC", 2);
}

#[test]
fn records_are_kept_listed_and_announced() {
    let home = tempfile::tempdir().unwrap();
    let launch = || Launch { puzzle: Some(puzzle(&tower(2))), ..Launch::default() };
    Window::at_home(home.path(), launch())
        .keys("1 3 3 2 1 3 2 3 ctrl+R H 1 2 1 3 2 3")
        .see("with help");
    let mut window = Window::at_home(home.path(), launch());
    window.click("Game").click("Records…").see("2 disks, A to C, Classic: 4 moves").keys("Escape");
    window.keys("1 2 1 3 2 3").see("A new record");
}

#[test]
fn a_damaged_stored_game_is_reported_and_play_goes_on() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("session.json"), "{\"format\":").unwrap();
    let mut window = Window::at_home(home.path(), Launch::default());
    window.see("It is cut off").see("session.set-aside-1.json").keys("1 3").settles_on("AAC", 1);
    let alert = window.0.get_by_role(Role::Alert);
    let counter = window.0.get_by_label("Moves: 1");
    assert!(alert.rect().bottom() <= counter.rect().top());
    window.click("Dismiss");
    assert!(!window.shows("cut off"));
}

#[test]
fn a_game_is_saved_and_opened_through_the_path_box() {
    let folder = tempfile::tempdir().unwrap();
    let typed = folder.path().join("my game");
    let path = folder.path().join("my game.hanoi");
    let mut window = Window::new(&tower(3));
    window
        .keys("1 3 ctrl+S")
        .give_path(&typed)
        .until_shown("Saved")
        .keys("1 2 ctrl+S")
        .until_shown("Saved");
    assert_eq!(saved::decode(&fs::read(&path).unwrap()).unwrap().cursor(), 2);
    window.keys("ctrl+R ctrl+S").give_path(&typed).see("already exists").click("Cancel");
    window
        .keys("ctrl+O")
        .give_path(&path)
        .until_shown("Moves: 2")
        .keys("ctrl+Z")
        .settles_on("AAC", 1);
    window
        .keys("ctrl+shift+S")
        .give_path(&folder.path().join("no/such/folder"))
        .until_shown("could not be written");
}

#[test]
fn save_asks_before_it_replaces_another_windows_moves() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shared.hanoi");
    let moves_on_disk = || saved::decode(&fs::read(&path).unwrap()).unwrap().cursor();
    let mut first = Window::new(&tower(3));
    let mut second = Window::new(&tower(4));
    first.keys("1 3 ctrl+S").give_path(&path).until_shown("Saved");
    second.keys("ctrl+O").give_path(&path).until_shown("Moves: 1");
    second.keys("1 2 ctrl+S 3 2 ctrl+S").until(|_| moves_on_disk() == 3);
    for _ in 0..2 {
        first.keys("Escape ctrl+S").until_shown("This file has changed").keys("Enter").wait(0.5);
        assert_eq!(moves_on_disk(), 3);
    }
    first.click("Replace it").until_shown("Saved").keys("1 2 ctrl+S").until_shown("Saved");
    assert_eq!(moves_on_disk(), 2);
}

#[test]
fn a_dropped_file_opens_and_a_bad_one_leaves_the_game_alone() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl eframe::egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.hanoi");
    let good = saved::encode(game_after("cyclic:AA:C", "AB").attempt());
    let newer = String::from_utf8(good.clone())
        .unwrap()
        .replace("\"version\": 1", "\"version\": 7")
        .into_bytes();
    let mut window = Window::new(&tower(3));
    window.keys("1 3");
    for (bytes, words, letters) in [
        (&good[..60], "cut off", "AAC"),
        (&newer, "format version 7", "AAC"),
        (&good, "Rules: Cyclic", "AB"),
    ] {
        fs::write(&path, bytes).unwrap();
        window.0.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path.clone())));
        window.until_shown(words).settles_on(letters, 1);
    }
}

#[test]
fn an_export_states_its_size_and_can_be_cancelled() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::new(&tower(3));
    window
        .keys("1 3 1 2")
        .click("Game")
        .click("Export Moves…")
        .click("Format: CSV")
        .see("2 moves, about 0.1 kB")
        .click("Export");
    window.give_path(&folder.path().join("moves")).until_shown("Saved");
    assert_eq!(
        fs::read_to_string(folder.path().join("moves.csv")).unwrap(),
        "move,disk,from,to\n1,1,A,C\n2,2,A,B\n"
    );

    let mut window = Window::new(&tower(30));
    window
        .click("Game")
        .click("Export Moves…")
        .see("1,073,741,823 moves, about 34 GB")
        .click("Export");
    window
        .give_path(&folder.path().join("long.txt"))
        .see("Exporting")
        .click("Cancel")
        .until_shown("Export cancelled")
        .see("Assisted");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    Window::new(&tower(64))
        .click("Game")
        .click("Export Moves…")
        .see("about 590 EB, and the limit is 1 TB");
}

#[test]
fn a_pasted_list_becomes_a_game_stopped_before_its_fault() {
    let mut window = Window::new(&tower(5));
    window
        .keys("1 3")
        .send([Event::Paste("My answer\nA->C\nA->B\nA->B\nA->C\n".into())])
        .until_shown("Illegal at move 3");
    assert!(window.message().contains("line 4") && window.message().contains("larger than disk 2"));
    window.see("Assumed").see("Skipped line 1").see("Assisted").see("Moves: 2");
    window
        .send([Event::Paste("no moves here".into())])
        .until_shown("No moves were found")
        .see("Line 1: no moves here")
        .see("Read it another way")
        .see("Peg A: empty");
    window.keys("ctrl+Z").settles_on("AAAAC", 1);
}

#[test]
fn a_checked_file_can_be_read_another_way_list_by_list() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/move-lists");
    let launch = Launch { files: vec![samples.join("two-lists.txt")], ..Launch::default() };
    let settings = Settings { window_size: [1200, 1000], ..Settings::default() };
    let mut window = Window::open(launch, None, Restored { settings, ..Restored::default() });
    window
        .until_shown("List 2 of 2 (1 optimal)")
        .settles_on("CBACC", 20)
        .click("Previous list")
        .until_shown("List 1 of 2")
        .see("Optimal");
    window
        .keys("ctrl+O")
        .give_path(&samples.join("no-disk-goal-b.txt"))
        .until_shown("goal is B")
        .see("Optimal");
    window
        .click("Read it another way")
        .click("Goal peg: C")
        .until_shown("Unfinished")
        .settles_on("AAAA", 0);
    window
        .click("Infer everything again")
        .until_shown("Optimal")
        .click("Check with more disks")
        .until_shown("Peg A: disk 5");
}

#[test]
fn a_record_is_deleted_after_a_question_and_stays_deleted() {
    let home = tempfile::tempdir().unwrap();
    let bin = "Delete the record for 3 disks, A to C";
    let mut window = Window::at_home(home.path(), Launch::default());
    window
        .strike(PERFECT)
        .click("Game")
        .click("Records…")
        .click(bin)
        .click("Cancel")
        .see("7 moves");
    window.click(bin).click("Delete").see("No records yet");
    drop(window);
    let mut window = Window::at_home(home.path(), Launch::default());
    window.click("Game").click("Records…").see("No records yet");
}

#[test]
fn a_second_save_does_not_hide_the_first_ones_error() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::new(&tower(3));
    for name in ["no/such/folder.csv", "fine.csv"] {
        let request = crate::ui::file_jobs::file_request::FileRequest::Sheet(Vec::new());
        window.0.state_mut().file_jobs.use_document(request, folder.path().join(name).into());
    }
    window.until_shown("Saved").see("folder.csv” could not be written");
}

#[test]
fn saved_progress_is_added_to_another_devices_and_replaces_nothing() {
    use crate::ui::request::{Page, Request};
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("progress.json");
    let mut page = Window::new(&tower(2));
    page.strike("1 3 3 2 1 3 2 3").send([Event::Paste(tower(1))]).strike("1 3");
    page.0.state_mut().preferences.settings.lesson_parts.insert(1);
    page.0.state_mut().execute(Request::Show(Page::Records));
    page.wait(0.1).click("Save progress").give_path(&file).until_shown("Saved");

    let mut desktop = Window::new(&tower(2));
    desktop.strike("1 2 1 3 2 3").0.state_mut().execute(Request::Show(Page::Records));
    desktop.wait(0.1).click("Restore progress").give_path(&file).until_shown("Progress restored");
    let records = desktop.app().play.visible().records();
    let moves = [1, 2].map(|disks| records.get(puzzle(&tower(disks))).map(|it| it.moves));
    assert_eq!(moves, [Some(1), Some(3)]);
    assert!(desktop.app().preferences.settings.lesson_parts.contains(&1));
}
