use std::time::Duration;

use proptest::prelude::*;

use super::records::{Record, Records};
use super::saved;
use super::session::Session;
use super::settings::{Settings, Tab, ThemeChoice};
use super::stored::{Damage, LoadError};
use crate::challenge::Difficulty;
use crate::game::{Action, Attempt, Attempts, Conditions, Game, Help, Mode, Origin};
use crate::lesson::{Lesson, Part};
use crate::puzzle::{Peg, Puzzle, Refusal, Rules};
use crate::testing::{any_game, position, puzzle, seeded};
use crate::text::Text;

const GAME_V1: &str = include_str!("../../tests/data/formats/v1/game.hanoi");
const SESSION_V1: &str = include_str!("../../tests/data/formats/v1/session.json");

/// The player's own game.
fn decode_session(bytes: &[u8]) -> Result<Attempts, LoadError> {
    Ok(Session::decode(bytes, Conditions::default())?.own)
}

/// All that a player could notice about an attempt.
fn facts(attempt: &Attempt) -> String {
    let history = attempt.history();
    let groups = attempt.groups();
    format!(
        "{:?}",
        (
            history,
            groups,
            attempt.cursor(),
            attempt.position(),
            attempt.clock,
            attempt.mode,
            &attempt.help,
            &attempt.log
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
    let settings = Settings::decode(include_bytes!("../../tests/data/formats/v1/settings.json"));
    let records = Records::decode(include_bytes!("../../tests/data/formats/v1/records.json"));
    let settings = settings.unwrap();
    let records = records.unwrap();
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
        ..Settings::default()
    };
    assert_eq!(settings, expected);
    assert_eq!(records.sorted().len(), 2);
    assert_eq!(
        records.get(Puzzle::default()),
        Some(Record { moves: 7, time: Some(Duration::from_millis(3120)) })
    );
    let Session { own: attempts, lesson_games, in_lesson, .. } =
        Session::decode(SESSION_V1.as_bytes(), settings.conditions()).unwrap();
    assert!(attempts.current.conditions.speed_play && !in_lesson);
    assert_eq!(
        (attempts.earlier[0].mode, lesson_games[0].current.mode, attempts.earlier[1].position()),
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
    for rules in [Rules::Classic, Rules::Adjacent, Rules::Cyclic] {
        let mut game = Game::new(Puzzle::tower(rules, 64, Peg::C));
        let part = game.to_go().unwrap() / 999;
        (0..1000).for_each(|_| game.apply(Action::Run(part)).unwrap());
        let bytes = saved::encode(game.attempt());
        assert!(bytes.len() < 4000 && saved::decode(&bytes).unwrap().is_solved());
    }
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
fn damage_is_told_in_a_players_words() {
    let told =
        |file: &str| Text::new("en").load_error(&saved::decode(file.as_bytes()).unwrap_err());
    for (file, words) in [
        ("7 ".to_owned(), "something unexpected on line 1, at column 1."),
        (GAME_V1.replace("\"at\": 4", "\"at\": \"x\""), "on line 22"),
        (GAME_V1.replace("\"hint\"", "\"luck\""), "on line 25"),
        (GAME_V1.replace("\"at\": 4,", ""), "its “at” is missing."),
        (GAME_V1.replace("\"at\": 4,", "\"at\": 4"), "on line 23, at column 3."),
    ] {
        assert!(told(&file).contains(words), "{}", told(&file));
    }
}

#[test]
fn the_optional_keys_of_version_1_open_whole() {
    let bytes = include_bytes!("../../tests/data/formats/v1-optional-keys/records.json");
    let records = Records::decode(bytes).unwrap();
    assert_eq!(records.get(puzzle("classic:AA:C")), Some(Record { moves: 3, time: None }));
    assert_eq!(records.encode(), bytes);
    let bytes = include_bytes!("../../tests/data/formats/v1-optional-keys/session.json");
    let Attempts { earlier, current, .. } = decode_session(bytes).unwrap();
    assert_eq!((earlier[0].origin, earlier[0].shared_moves), (Origin::Timed, Some(1)));
    assert_eq!(current.origin, Origin::Paused);
    let settings =
        Settings::decode(include_bytes!("../../tests/data/formats/v1-optional-keys/settings.json"))
            .unwrap();
    assert!(settings.muted && settings.ghost && settings.blindfold && settings.lesson_finished);
    assert_eq!((settings.volume_percent, &settings.keys["hint"][0][..]), (40, "Ctrl+G"));
}

#[test]
fn a_records_game_opens_with_its_times_and_damage_to_them_is_named() {
    let file = include_str!("../../tests/data/formats/v1-optional-keys/timed-records.json");
    let records = Records::decode(file.as_bytes()).unwrap();
    let two = puzzle("classic:AA:C");
    let log = records.best_game(two).unwrap().attempt().log;
    assert_eq!(
        (log.time_of(2), log.refused()[0].to),
        (Some(Duration::from_millis(900)), Some(Peg::B))
    );
    assert_eq!((records.runs(two).count(), records.days.as_ref().unwrap().len()), (1, 1));
    assert_eq!(Records::decode(&records.encode()).unwrap(), records);
    for (from, to, key) in [
        ("0 900", "0 1900", "times"),
        ("1450\"", "1450 1500\"", "times"),
        ("\"AB\"", "\"AX\"", "refused"),
    ] {
        let error = Records::decode(file.replace(from, to).as_bytes()).unwrap_err();
        assert!(matches!(error, LoadError::Damaged(Damage::Field(named)) if named == key), "{to}");
    }
}

#[test]
fn a_session_with_side_trips_and_conditions_opens_whole() {
    let file = include_str!("../../tests/data/formats/v1-side-trips/session.json");
    let session = Session::decode(file.as_bytes(), Conditions::default()).unwrap();
    let Attempts { earlier, current, .. } = &session.own;
    assert_eq!(current.conditions, Conditions { speed_play: true, blindfold: true });
    assert_eq!(current.began, Some(jiff::civil::date(2027, 3, 4).at(23, 55, 0, 0)));
    assert!(current.seen.answer && current.seen.corrections_up_to == 1);
    assert!(!earlier[0].is_assisted() && earlier[0].help.contains(&Help::Hint));
    assert!(session.in_lesson && session.lesson_games[0].current.cursor() == 1);
    assert_eq!(String::from_utf8(session.encode()).unwrap(), file);
    for (from, to, key) in [
        ("T23:55", "T25:55", "began"),
        ("\"moves\": 1,", "\"moves\": 2,", "wins"),
        ("\"lesson\": 1", "\"lesson\": 99", "lesson_games"),
    ] {
        let error = decode_session(file.replace(from, to).as_bytes()).unwrap_err();
        assert!(matches!(error, LoadError::Damaged(Damage::Field(named)) if named == key), "{to}");
    }
}

#[test]
fn an_earlier_releases_session_in_the_lesson_keeps_the_lesson_and_the_game_before_it() {
    let attempt = |code: &str, lesson: &str| {
        format!(
            r#"{{"puzzle": "{code}", {lesson} "history": [{{"moves": "AB"}}], "at": 1, "clock_ms": 0, "help": []}}"#
        )
    };
    let file = format!(
        r#"{{"format": "hanoi-session", "version": 1, "earlier": [{}, {}, {}], "current": {}, "later": []}}"#,
        attempt("classic:A:C", ""),
        attempt("classic:AAAAA:C", ""),
        attempt("classic:AAA:C", r#""lesson": 2,"#),
        attempt("classic:AA:C", r#""lesson": 1,"#),
    );
    let session = Session::decode(file.as_bytes(), Conditions::default()).unwrap();
    let chapters: Vec<Mode> = session.lesson_games.iter().map(|game| game.current.mode).collect();
    assert_eq!((session.in_lesson, chapters), (true, vec![Mode::Lesson(2), Mode::Lesson(1)]));
    assert_eq!((session.own.current.position(), session.own.earlier.len()), (position("AAAAB"), 1));
}

#[test]
fn the_eight_chapters_of_earlier_releases_carry_over() {
    let file = include_bytes!("../../tests/data/formats/v1-eight-chapters/session.json");
    let Session { own, lesson_games, in_lesson, .. } =
        Session::decode(file, Conditions::default()).unwrap();
    let freed: Vec<_> = own.earlier.iter().map(|it| (it.position(), it.mode)).collect();
    assert_eq!(freed, [(position("AACB"), Mode::Free), (position("CAAC"), Mode::Free)]);
    assert_eq!((own.current.position(), in_lesson), (position("AAC"), false));
    assert_eq!(Part::of(&lesson_games[0].current), Some(Lesson::Tip.parts()[1]));

    let done = |file: &[u8]| {
        let done = Settings::decode(file).unwrap().parts_done();
        [Lesson::Chain, Lesson::Tip].map(|lesson| done.count(lesson))
    };
    assert_eq!(done(include_bytes!("../../tests/data/formats/v1/settings.json")), [0, 0]);
    assert_eq!(
        done(include_bytes!("../../tests/data/formats/v1-eight-chapters/settings.json")),
        [1, 5]
    );
    assert_eq!(
        done(include_bytes!("../../tests/data/formats/v1-optional-keys/settings.json")),
        [5, 5]
    );
    assert_eq!(
        done(include_bytes!("../../tests/data/formats/v1-optional-keys/lesson-settings.json")),
        [3, 0]
    );
}

#[test]
fn a_session_in_one_of_todays_parts_opens_whole() {
    let file = include_bytes!("../../tests/data/formats/v1-optional-keys/lesson-session.json");
    let session = Session::decode(file, Conditions::default()).unwrap();
    assert_eq!(Part::of(&session.lesson_games[0].current), Some(Part::FIRST_MUDDLE));
    assert_eq!(session.encode(), file);
}

#[test]
fn stars_follow_from_old_records_and_are_kept_for_wins_with_help() {
    let file = include_bytes!("../../tests/data/formats/v1-optional-keys/starred-records.json");
    let records = Records::decode(file).unwrap();
    assert_eq!((records.total_stars(), records.next_level().unwrap().number), (3 + 2 + 1, 3));
    assert_eq!(records.encode(), file);
}

#[test]
fn each_key_that_a_game_must_have_is_named_when_it_is_missing() {
    for key in ["puzzle", "history", "at", "clock_ms", "help"] {
        let error = saved::decode(GAME_V1.replace(&format!("\"{key}\""), "\"x\"").as_bytes());
        assert!(matches!(error, Err(LoadError::Damaged(Damage::Missing(named))) if named == key));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn save_then_load_gives_the_same_game(game in any_game()) {
        prop_assert_eq!(facts(&saved::decode(&saved::encode(game.attempt())).unwrap()), facts(game.attempt()));
        let all = |attempts: &Attempts| {
            let later = attempts.later.iter().map(|(at, attempt)| format!("{at} {}", facts(attempt)));
            attempts.earlier.iter().map(|attempt| facts(attempt)).chain([facts(&attempts.current)]).chain(later).collect::<Vec<_>>()
        };
        prop_assert_eq!(all(&decode_session(&Session::from(game.attempts().clone()).encode()).unwrap()), all(game.attempts()));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_mutated_session_is_refused_or_playable(at in 0..SESSION_V1.len(), cut in 0..2_usize, added in "[0-9A-D]{0,2}|9{39}|.") {
        let mutated = [&SESSION_V1[..at], &added, &SESSION_V1[at + cut..]].concat();
        if let Ok(attempts) = decode_session(mutated.as_bytes()) {
            let mut game = Game::resume(attempts);
            for action in [vec![Action::Redo; 20], vec![Action::Undo; 40]].concat() {
                game.apply(action).unwrap();
                prop_assert_eq!(game.position_at(game.timeline_moves()), game.puzzle().goal());
            }
            prop_assert!(!game.can_undo());
        }
    }
}

#[test]
fn version_1_sets_and_progress_open_whole() {
    let session = include_bytes!("../../tests/data/formats/v1-sets/session.json");
    let session = Session::decode(session, Conditions::default()).unwrap();
    let results = include_bytes!("../../tests/data/formats/v1-sets/results.json");
    for sitting in [&session.sittings[0], &super::results::decode(results).unwrap()] {
        let moves: Vec<u128> = sitting.scores().map(|score| score.moves).collect();
        assert_eq!((&sitting.set.title[..], moves), ("Week 3", vec![3, 0]));
    }
    let progress = include_bytes!("../../tests/data/formats/v1-sets/progress.json");
    let progress = super::progress::Progress::decode(progress).unwrap();
    assert!(progress.records.best_game(puzzle("classic:AA:C")).is_some());
    assert_eq!(progress.lesson_parts, [1, 9].into());
}
