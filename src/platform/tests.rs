use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use crate::files::records::{Record, RecordChange, Records};
use crate::files::settings::{Settings, ThemeChoice};
use crate::files::stored::{LoadError, Trouble};
use crate::platform::document::Document;
use crate::platform::persistence::{Change, Persistence, Reply, Restored};
use crate::platform::system::Folders;
use crate::testing::{MemoryStore, game_after, puzzle};

fn window(home: &Path) -> (Persistence, Restored) {
    Persistence::open(Box::new(Folders::new(home.into(), home.into())))
}

fn game(moves: &str) -> Change {
    Change::Session(Box::new(game_after("classic:AAA:C", moves).attempts().clone().into()))
}

fn add(records: Records) -> Change {
    Change::Records(RecordChange::Add(records))
}

fn one_record(code: &str, moves: u128, seconds: u64) -> Records {
    let mut records = Records::default();
    records.offer(puzzle(code), Record { moves, time: Some(Duration::from_secs(seconds)) });
    records
}

fn everything() -> [Change; 3] {
    let settings = Settings { speed_play: true, ..Settings::default() };
    [game("AC"), add(one_record("classic:A:C", 1, 1)), Change::Settings(settings)]
}

fn troubles(persistence: &mut Persistence) -> Vec<Trouble> {
    let trouble = |reply| if let Reply::Trouble(trouble) = reply { Some(trouble) } else { None };
    persistence.replies.drain(..).filter_map(trouble).collect()
}

#[test]
fn the_first_releases_files_are_found_where_it_left_them() {
    let home = tempfile::tempdir().unwrap();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/formats/v1");
    for name in ["session.json", "records.json", "settings.json"] {
        fs::copy(fixtures.join(name), home.path().join(name)).unwrap();
    }
    let (persistence, Restored { session, settings, records }) = window(home.path());
    assert!(persistence.replies.is_empty(), "{:?}", persistence.replies);
    assert_eq!((session.unwrap().own.earlier.len(), records.sorted().len()), (2, 2));
    assert_eq!(settings.zoom_percent, 125);
}

#[test]
fn damaged_stored_files_are_set_aside_and_never_overwritten() {
    let home = tempfile::tempdir().unwrap();
    for round in 1..=2 {
        fs::write(home.path().join("session.json"), format!("broken {round}")).unwrap();
        let mut persistence = window(home.path()).0;
        assert!(matches!(troubles(&mut persistence)[..], [Trouble::SetAside { .. }]));
        persistence.save([game("AC")]);
    }
    for round in 1..=2 {
        let kept = home.path().join(format!("session.set-aside-{round}.json"));
        assert_eq!(fs::read_to_string(kept).unwrap(), format!("broken {round}"));
    }
    assert_eq!(window(home.path()).1.session.unwrap().own.current.cursor(), 1);
}

#[test]
fn a_newer_releases_files_are_left_untouched_and_the_game_is_still_kept() {
    let home = tempfile::tempdir().unwrap();
    let files = ["session", "records", "settings"].map(|name| {
        (
            home.path().join(format!("{name}.json")),
            format!(r#"{{"format":"hanoi-{name}","version":2}}"#),
        )
    });
    for (path, text) in &files {
        fs::write(path, text).unwrap();
    }
    let mut persistence = window(home.path()).0;
    persistence.save(everything());
    let is_newer = |trouble: &Trouble| {
        matches!(trouble, Trouble::LeftAlone { cause: LoadError::Newer { version: 2 }, .. })
    };
    assert_eq!(troubles(&mut persistence).iter().map(is_newer).collect::<Vec<_>>(), [true; 3]);
    drop(persistence);
    assert!(files.iter().all(|(path, text)| fs::read_to_string(path).unwrap() == *text));
    assert_eq!(window(home.path()).1.session.unwrap().own.current.cursor(), 1);
}

#[test]
fn each_file_tells_of_each_spell_of_failure_once_and_is_written_after_it() {
    let store = MemoryStore::default();
    let mut persistence = Persistence::open(Box::new(store.clone())).0;
    for _spell in 0..2 {
        store.fail(true);
        for change in everything() {
            assert!(!persistence.save([change]) && !persistence.save([]));
            assert!(matches!(troubles(&mut persistence)[..], [Trouble::CannotWrite { .. }]));
        }
        store.fail(false);
        assert!(persistence.save([]));
    }
    let Restored { session, settings, records } = Persistence::open(Box::new(store)).1;
    assert!(session.is_some() && settings.speed_play && records.sorted().len() == 1);
}

#[test]
fn an_unwritable_folder_is_reported() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut persistence = window(file.path()).0;
    persistence.save([game("AC")]);
    assert!(matches!(troubles(&mut persistence)[..], [Trouble::CannotWrite { .. }]));
}

#[test]
fn two_windows_keep_each_others_games_records_and_settings() {
    let home = tempfile::tempdir().unwrap();
    let mut first = window(home.path()).0;
    let mut second = window(home.path()).0;
    let dark = Settings { theme: ThemeChoice::Dark, ..Settings::default() };
    let resized = |width| Settings { window_size: [width, 600], ..Settings::default() };
    let mut others = one_record("classic:AAA:C", 9, 12);
    others.merge(&one_record("classic:A:C", 1, 0));
    second.save([Change::Settings(resized(700))]);
    first.save([game("AC"), add(one_record("classic:AAA:C", 7, 30)), Change::Settings(dark)]);
    second.save([game("AC AB"), add(others), Change::Settings(resized(800))]);
    drop((first, second));
    let (_held, first) = window(home.path());
    let (_, second) = window(home.path());
    let cursors = [first.session, second.session].map(|it| it.unwrap().own.current.cursor());
    assert_eq!(cursors, [1, 2]);
    let mut expected = one_record("classic:AAA:C", 7, 12);
    expected.merge(&one_record("classic:A:C", 1, 0));
    assert_eq!(first.records, expected);
    assert_eq!(first.settings, Settings { theme: ThemeChoice::Dark, ..resized(800) });
}

#[test]
fn two_windows_keep_each_others_key_bindings() {
    let home = tempfile::tempdir().unwrap();
    let bound = |pairs: &[(&str, &str)]| {
        let keys = pairs.iter().map(|&(name, key)| (name.to_owned(), vec![key.to_owned()]));
        Settings { keys: keys.collect(), ..Settings::default() }
    };
    let mut first = window(home.path()).0;
    let mut second = window(home.path()).0;
    first.save([Change::Settings(bound(&[("hint", "G")]))]);
    second.save([Change::Settings(bound(&[("mute", "Q")]))]);
    assert_eq!(window(home.path()).1.settings, bound(&[("hint", "G"), ("mute", "Q")]));
    first.save([Change::Settings(bound(&[]))]);
    assert_eq!(window(home.path()).1.settings, bound(&[("mute", "Q")]));
}

#[test]
fn another_window_does_not_bring_a_deleted_record_back_but_can_set_it_anew() {
    let home = tempfile::tempdir().unwrap();
    let three = puzzle("classic:AAA:C");
    let mut first = window(home.path()).0;
    first.save([add(one_record("classic:AAA:C", 7, 1))]);
    let mut second = window(home.path()).0;
    first.save([Change::Records(RecordChange::Delete(three))]);
    second.save([add(one_record("classic:A:C", 1, 0))]);
    assert_eq!(window(home.path()).1.records, one_record("classic:A:C", 1, 0));
    second.save([add(one_record("classic:AAA:C", 9, 30))]);
    assert_eq!(window(home.path()).1.records.get(three).unwrap().moves, 9);
}

#[test]
fn a_write_clears_away_what_a_kill_left_in_its_folder_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let names = [
        ".hanoi-unfinished-7-0",
        "..hanoi-unfinished-7-1.Ab3xYz",
        ".hanoi-unfinished-8-0",
        ".game.hanoi.backup",
    ];
    let files = names.map(|name| {
        let file = fs::File::create(folder.path().join(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_mins(1)).unwrap();
        file
    });
    // Its writer is still alive.
    files[2].lock().unwrap();
    Document::from(folder.path().join("game.hanoi")).write(b"moves").unwrap();
    assert_eq!(names.map(|name| folder.path().join(name).exists()), [false, false, true, true]);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    Document::from(&file).write(b"moves").unwrap();
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn abandoned_temporary_files_are_swept_from_the_store() {
    let home = tempfile::tempdir().unwrap();
    let files = [(".session.json.Ab3xYz", 2), (".records.json.Qq9rTt", 0), ("mine.json.old", 2)];
    for (name, hours) in files {
        let file = fs::File::create(home.path().join(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_hours(hours)).unwrap();
    }
    window(home.path());
    assert_eq!(files.map(|(name, _)| home.path().join(name).exists()), [false, true, true]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_being_written_has_no_name_for_a_kill_to_leave() {
    let folder = tempfile::tempdir().unwrap();
    let written = Document::from(folder.path().join("moves.txt")).stream(|out| {
        out.write_all(b"half").map(|()| assert_eq!(folder.path().read_dir().unwrap().count(), 0))
    });
    assert!(written.is_ok() && folder.path().read_dir().unwrap().count() == 1);
}

#[cfg(unix)]
#[test]
fn writing_through_symbolic_links_keeps_them() {
    let folder = tempfile::tempdir().unwrap();
    let [near, far, real] = ["near", "far", "real"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink("far", &near).unwrap();
    std::os::unix::fs::symlink(&real, &far).unwrap();
    for bytes in ["while it dangles", "once it is there"] {
        Document::from(&near).write(bytes.as_bytes()).unwrap();
        assert!(
            near.is_symlink() && far.is_symlink() && fs::read_to_string(&real).unwrap() == bytes
        );
    }
}

#[test]
fn a_folder_in_a_files_place_refuses_the_write_and_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("game.hanoi")).unwrap();
    assert!(Document::from(folder.path().join("game.hanoi")).write(b"moves").is_err());
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
