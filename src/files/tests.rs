use std::fs;
use std::path::Path;
use std::time::Duration;

use proptest::prelude::*;

use super::records::{Record, Records};
use super::settings::{Settings, Tab, ThemeChoice};
use super::shelf::Trouble;
use super::storage::{Change, Folders, News, Shelves, Storage};
use super::stored::{Damage, LoadError};
use super::{saved, session};
use crate::challenge::Difficulty;
use crate::game::{Action, Attempt, Game, Help, Mode};
use crate::puzzle::{Peg, Puzzle, Refusal, Rules};
use crate::testing::{any_game, game_after, position, puzzle, seeded};

const GAME_V1: &str = include_str!("../../tests/data/formats/v1/game.hanoi");
const SESSION_V1: &str = include_str!("../../tests/data/formats/v1/session.json");

fn folders(home: &Path) -> Folders {
    Folders { data: home.join("data"), config: home.join("config") }
}

fn window(home: &Path) -> Storage {
    Storage::start(Shelves::open(&folders(home)).0, || {})
}

fn keep_game(storage: &Storage, moves: &str) {
    storage.keep(Change::Game(Box::new(game_after("classic:AAA:C", moves).attempts())));
}

fn one_record(code: &str, moves: u128, seconds: u64) -> Records {
    let mut records = Records::default();
    records.offer(puzzle(code), Record { moves, time: Duration::from_secs(seconds) });
    records
}

/// All that a player could notice about an attempt.
fn facts(attempt: &Attempt) -> String {
    let (history, groups) = (attempt.history(), attempt.groups());
    format!(
        "{:?}",
        (
            history,
            groups,
            attempt.cursor(),
            attempt.position(),
            attempt.clock,
            attempt.mode,
            &attempt.help
        )
    )
}

#[test]
fn version_1_games_open_whole() {
    let attempt = saved::decode(GAME_V1.as_bytes()).unwrap();
    assert_eq!(
        (attempt.cursor(), attempt.position(), attempt.history().end()),
        (4, position("AACC"), position("CBBB"))
    );
    assert_eq!(
        (attempt.clock.as_millis(), attempt.groups()),
        (24_500, std::slice::from_ref(&(2..9)))
    );
    assert_eq!(attempt.help, [Help::Hint, Help::Solver].into());
    assert_eq!(String::from_utf8(saved::encode(&attempt)).unwrap(), GAME_V1);
}

#[test]
fn version_1_stored_files_open_whole() {
    let home = tempfile::tempdir().unwrap();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/formats/v1");
    for name in ["session.json", "records.json", "settings.json"] {
        fs::copy(fixtures.join(name), home.path().join(name)).unwrap();
    }
    let (_, restored) =
        Shelves::open(&Folders { data: home.path().into(), config: home.path().into() });
    assert!(restored.troubles.is_empty(), "{:?}", restored.troubles);
    let expected = Settings {
        theme: ThemeChoice::Dark,
        language: Some("zh-CN".into()),
        zoom_percent: 125,
        reduced_motion: true,
        speed_play: true,
        speed: 0.75,
        difficulty: Difficulty::Hard,
        shuffle_goal: true,
        learn_open: true,
        learn_tab: Tab::Map,
        window_size: [900, 700],
        maximized: true,
    };
    assert_eq!(restored.settings, expected);
    assert_eq!(restored.records.sorted().len(), 2);
    assert_eq!(
        restored.records.get(Puzzle::default()),
        Some(Record { moves: 7, time: Duration::from_millis(3120) })
    );
    let attempts = restored.attempts.unwrap();
    assert_eq!(
        (attempts.earlier[0].mode, attempts.earlier[1].mode, attempts.earlier[2].position()),
        (Mode::TipOnly, Mode::Lesson(1), position("CBC"))
    );
    let mut game = Game::resume(attempts);
    assert_eq!((game.position(), game.attempt().clock.as_secs()), (position("AAB"), 5));
    (0..3).for_each(|_| game.apply(Action::Redo).unwrap());
    assert_eq!(
        (game.puzzle(), &game.attempt().help),
        (puzzle("cyclic:AA:C"), &[Help::Import].into())
    );
}

#[test]
fn a_finished_64_disk_run_is_small() {
    let mut game = Game::new(Puzzle::tower(Rules::Classic, 64, Peg::C));
    (0..1000).for_each(|_| game.apply(Action::Run(1 << 55)).unwrap());
    let bytes = saved::encode(game.attempt());
    assert!(bytes.len() < 4000 && saved::decode(&bytes).unwrap().is_solved());
}

#[test]
fn a_bad_file_names_its_cause() {
    let error = |from, to| saved::decode(GAME_V1.replace(from, to).as_bytes()).unwrap_err();
    let damage = |from, to| match error(from, to) {
        LoadError::Damaged(damage) => damage,
        other => panic!("{other:?}"),
    };
    assert!(matches!(error("\"version\": 1", "\"version\": 2"), LoadError::Newer { version: 2 }));
    assert!(matches!(error("hanoi-game", "hanoi-records"), LoadError::OtherFormat));
    assert_eq!(
        damage("AC CB", "AC BC"),
        Damage::IllegalMove { number: 2, refusal: Refusal::EmptyPeg(Peg::B) }
    );
    assert_eq!(damage("AC CB", "AC C"), Damage::NotAMove { number: 2 });
    assert_eq!(damage("CBBB", "CBBA"), Damage::WrongRun { number: 3 });
    assert_eq!(damage("\"at\": 4", "\"at\": 10"), Damage::Field("at"));
    assert_eq!(damage("      9", "      10"), Damage::Field("actions"));
    for length in 0..GAME_V1.trim_end().len() {
        assert!(
            matches!(saved::decode(&GAME_V1.as_bytes()[..length]), Err(LoadError::CutOff)),
            "{length}"
        );
    }
}

#[test]
fn damaged_stored_files_are_set_aside_and_never_overwritten() {
    let home = tempfile::tempdir().unwrap();
    let data = folders(home.path()).data;
    fs::create_dir(&data).unwrap();
    for round in 1..=2 {
        fs::write(data.join("session.json"), format!("broken {round}")).unwrap();
        let (shelves, restored) = Shelves::open(&folders(home.path()));
        assert!(matches!(restored.troubles[..], [Trouble::SetAside { .. }]));
        keep_game(&Storage::start(shelves, || {}), "AC");
    }
    for round in 1..=2 {
        assert_eq!(
            fs::read_to_string(data.join(format!("session.set-aside-{round}.json"))).unwrap(),
            format!("broken {round}")
        );
    }
    assert_eq!(Shelves::open(&folders(home.path())).1.attempts.unwrap().current.cursor(), 1);
}

#[test]
fn an_unwritable_folder_is_reported_once() {
    let home = tempfile::tempdir().unwrap();
    fs::write(folders(home.path()).data, "a file where the folder should be").unwrap();
    let mut storage = window(home.path());
    keep_game(&storage, "AC");
    storage.keep(Change::Records(one_record("classic:A:C", 1, 1)));
    storage.close();
    let troubles: Vec<News> =
        storage.news().into_iter().filter(|news| matches!(news, News::Trouble(_))).collect();
    assert!(matches!(troubles[..], [News::Trouble(Trouble::CannotWrite { .. })]), "{troubles:?}");
}

#[test]
fn two_windows_keep_each_others_games_and_records() {
    let home = tempfile::tempdir().unwrap();
    let (first, second) = (window(home.path()), window(home.path()));
    keep_game(&first, "AC");
    keep_game(&second, "AC AB");
    first.keep(Change::Records(one_record("classic:AAA:C", 7, 30)));
    let mut others = one_record("classic:AAA:C", 9, 12);
    others.merge(&one_record("classic:A:C", 1, 0));
    second.keep(Change::Records(others));
    drop((first, second));
    let ((_held, first), (_, second)) =
        (Shelves::open(&folders(home.path())), Shelves::open(&folders(home.path())));
    assert_eq!(
        [first.attempts, second.attempts].map(|attempts| attempts.unwrap().current.cursor()),
        [1, 2]
    );
    let mut expected = one_record("classic:AAA:C", 7, 12);
    expected.merge(&one_record("classic:A:C", 1, 0));
    assert_eq!(first.records, expected);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn save_then_load_gives_the_same_game(game in any_game()) {
        prop_assert_eq!(facts(&saved::decode(&saved::encode(game.attempt())).unwrap()), facts(game.attempt()));
        let all = |attempts: crate::game::Attempts| {
            let later = attempts.later.iter().map(|(at, attempt)| format!("{at} {}", facts(attempt)));
            attempts.earlier.iter().map(|attempt| facts(attempt)).chain([facts(&attempts.current)]).chain(later).collect::<Vec<_>>()
        };
        prop_assert_eq!(all(session::decode(&session::encode(&game.attempts())).unwrap()), all(game.attempts()));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_mutated_session_is_refused_or_playable(at in 0..SESSION_V1.len(), cut in 0..2_usize, added in "[0-9A-D]{0,2}|9{39}|.") {
        let mutated = [&SESSION_V1[..at], &added, &SESSION_V1[at + cut..]].concat();
        if let Ok(attempts) = session::decode(mutated.as_bytes()) {
            let mut game = Game::resume(attempts);
            for action in [vec![Action::Redo; 20], vec![Action::Undo; 40]].concat() {
                game.apply(action).unwrap();
                prop_assert_eq!(game.position_at(game.timeline_moves()), game.puzzle().goal());
            }
            prop_assert!(!game.can_undo());
        }
    }
}
