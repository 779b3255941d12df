use super::*;
use crate::files::results;
use crate::game::Help;
use crate::set::{Limit, Score, Shipped};

const SET: &str = "set:classic:AA:C,classic:AAA:C";

fn scores(play: &Play) -> Vec<Score> {
    play.visible().open_set().unwrap().scores()
}

fn limit(play: &Play) -> Option<Limit> {
    play.visible().open_set().unwrap().limit
}

#[test]
fn a_set_survives_a_restart_and_leaves_the_players_game_and_records_alone() {
    let mut play = playing(THREE);
    play.does("AB").in_set(SET).does("AB AC BC Next 2s AC");
    let mut play = play.reopened();
    play.shows("AAC", 1).does("1s AB CB AC BA BC AC");
    assert_eq!(scores(&play).iter().map(|it| it.moves).collect::<Vec<_>>(), [3, 7]);
    assert_eq!(scores(&play)[1].time, Duration::from_secs(3));
    assert_eq!(*play.visible().records(), Records::default());
    play.send(Command::InSet(SetCommand::Leave));
    let mut play = play.reopened();
    play.shows("AAB", 1).in_set("set:classic:A:C").in_set(SET).shows("CCC", 7);
    play.send(Command::InSet(SetCommand::StartAfresh));
    assert_eq!(scores(play.shows("AA", 0)), [Score::default(), Score::default()]);
}

#[test]
fn the_shortest_attempt_without_help_counts_and_all_are_counted() {
    let mut play = playing(THREE);
    play.in_set(SET)
        .does("2s AC AC CB Undo 1s CB AC BC Restart Restart 1s Step Step Step Restart AB");
    let expected = Score {
        is_solved: true,
        moves: 4,
        time: Duration::from_secs(3),
        first_move: Some(Duration::from_secs(2)),
        refused: 1,
        attempts: 3,
        help: [Help::Solver].into(),
        is_assisted: false,
    };
    assert_eq!(scores(&play)[0], expected);
    let handed_in = results::decode(&results::encode(&play.results(" Ana ").unwrap())).unwrap();
    assert_eq!((&handed_in.pupil[..], handed_in.score(0).0), ("Ana", expected));
}

#[test]
fn a_limit_ends_the_attempt_exactly() {
    let mut play = playing(THREE);
    play.in_set("set:classic:AA:C;moves=3;seconds=5").does("AC CB AC BC").shows("CB", 3);
    assert_eq!((limit(&play), scores(&play)[0].is_solved), (Some(Limit::Moves), false));
    play.does("Restart 4s Restart 9s AB").shows("AA", 0);
    assert_eq!((limit(&play), scores(&play)[0].time), (Some(Limit::Time), Duration::from_secs(5)));
    assert_eq!(limit(play.reopened().does("AB").shows("AA", 0)), Some(Limit::Time));
    play.does("Restart 4s AB AC BC 9s");
    assert_eq!(
        (limit(&play), scores(&play)[0].is_solved, scores(&play)[0].attempts),
        (None, true, 3)
    );
}

#[test]
fn without_help_a_perfect_win_sounds_like_any_other() {
    let events = |options: &str| {
        let mut play = playing(THREE);
        play.in_set(&format!("set:classic:AAA:C{options}")).does(PERFECT);
        let is_telling =
            |it: &Event| matches!(it, Event::Won { perfect: true } | Event::CameHome(_));
        play.take_events().into_iter().filter(is_telling).count()
    };
    assert_eq!([events(""), events(";help=off")], [2, 0]);
}

#[test]
fn a_try_after_the_answers_are_shown_counts_as_helped() {
    let mut play = playing(THREE);
    play.open_set(Shipped::Pattern.set());
    play.does("AB BC").send(Command::InSet(SetCommand::Predict(60)));
    play.send(Command::InSet(SetCommand::Predict(63)));
    play.does("Restart AC");
    let score = &scores(&play)[0];
    assert_eq!((score.moves, &score.help), (2, &[Help::Learn].into()));
    assert_eq!(play.visible().open_set().unwrap().prediction, Some(60));
}

#[test]
fn the_first_move_is_timed_even_if_it_is_taken_back() {
    let mut play = playing(THREE);
    play.in_set(SET).does("2s AC 1s Undo 1s Step Step Step");
    assert_eq!(scores(&play)[0].first_move, Some(Duration::from_secs(2)));
}
