use proptest::prelude::*;

use super::*;
use crate::puzzle::Refusal;
use crate::testing::{any_game, game_after, position, puzzle, seeded};

fn act(game: &mut Game, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        game.apply(action).unwrap();
    }
}

fn begin(code: &str, mode: Mode) -> Action {
    Action::Begin(Box::new(Attempt::new(puzzle(code), mode)))
}

fn tower(disks: usize) -> String {
    format!("classic:{}:C", "A".repeat(disks))
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = game_after("classic:AAA:C", "AC");
    let refusal = Refusal::LargerOnSmaller { disk: 2, onto: 1 };
    assert_eq!(game.apply(Action::Play { from: Peg::A, to: Peg::C }), Err(refusal.into()));
    assert_eq!((game.cursor(), game.position()), (1, position("AAC")));
}

#[test]
fn one_wasted_move_with_64_disks_does_not_overflow() {
    let mut game = game_after(&tower(64), "AC");
    act(&mut game, [Action::Run(u128::MAX)]);
    assert_eq!(game.win(), Some(Win { moves: 1 << 64, extra: 1, assisted: true }));
    assert_eq!(game.attempt().review().mistakes(), [Mistake { number: 1, cost: 1 }]);
    act(&mut game, [Action::Seek((1 << 63) + 1)]);
    assert_eq!(game.position().to_string(), format!("C{}", "B".repeat(63)));
}

#[test]
fn an_unbroken_run_is_one_action() {
    let mut game = game_after(&tower(4), "AB");
    act(
        &mut game,
        [
            Action::Run(2),
            Action::Run(3),
            Action::EndRun,
            Action::Run(2),
            Action::Step,
            Action::Step,
        ],
    );
    let mut stops = vec![game.cursor()];
    while game.can_undo() {
        act(&mut game, [Action::Undo]);
        stops.push(game.cursor());
    }
    assert_eq!(stops, [10, 9, 8, 6, 1, 0]);
    for &stop in stops.iter().rev().skip(1) {
        act(&mut game, [Action::Redo]);
        assert_eq!(game.cursor(), stop);
    }
}

#[test]
fn undo_brings_an_earlier_attempt_back_whole() {
    let mut game = game_after("classic:AAA:C", "AC AB CB");
    game.tick(Duration::from_secs(5));
    act(&mut game, [Action::Undo, Action::Assist(Help::Hint), Action::Restart]);
    assert!(!game.attempt().is_assisted() && game.attempt().clock.is_zero());
    act(&mut game, [begin("cyclic:AA:C", Mode::Free), Action::Undo, Action::Undo]);
    let attempt = game.attempt();
    assert_eq!((attempt.cursor(), attempt.history().moves(), attempt.clock.as_secs()), (2, 3, 5));
    assert!(attempt.is_assisted());
    act(&mut game, [Action::Redo, Action::Redo]);
    assert_eq!((game.puzzle(), game.to_go()), (puzzle("cyclic:AA:C"), Some(7)));
}

#[test]
fn the_timeline_shows_undone_moves_and_a_new_move_replaces_them() {
    let mut game = game_after("classic:AAA:C", "AB BA");
    act(&mut game, [Action::Seek(0)]);
    assert_eq!(
        (game.timeline_moves(), game.position_at(1), game.position_at(3)),
        (9, position("AAB"), position("AAC"))
    );
    assert!(!game.attempt().is_assisted());
    act(&mut game, [Action::Play { from: Peg::A, to: Peg::C }]);
    assert_eq!((game.timeline_moves(), game.can_redo()), (7, false));
    assert!(game.attempt().review().mistakes().is_empty());
    act(&mut game, [Action::Seek(4), Action::Undo]);
    assert!(game.attempt().is_assisted() && game.cursor() == 1);
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_win() {
    let mut game = game_after("classic:AA:C", "");
    for (from, to) in crate::testing::peg_pairs("AB AC BC") {
        game.tick(Duration::from_secs(1));
        act(&mut game, [Action::Play { from, to }]);
    }
    game.tick(Duration::from_secs(9));
    assert_eq!(game.attempt().clock.as_secs(), 2);
    assert_eq!(game.win(), Some(Win { moves: 3, extra: 0, assisted: false }));
}

#[test]
fn a_tower_on_the_wrong_peg_is_no_win() {
    let game = game_after("classic:AA:C", "AC AB CB");
    assert_eq!((game.win(), game.stray_tower()), (None, Some(Peg::B)));
}

#[test]
fn play_goes_on_while_the_table_is_built() {
    let mut game = game_after("four-pegs:AAAAAAA:D", "AB BA");
    assert_eq!(game.apply(Action::Step), Err(Blocked::NoKnownFinish));
    game.install(Solver::new(puzzle("four-pegs:AAAAAAA:B")));
    assert_eq!(game.to_go(), None);
    game.install(Solver::new(game.puzzle()));
    assert_eq!(game.to_go(), Some(25));
    assert_eq!(game.attempt().review().mistakes().iter().map(|m| m.cost).sum::<u128>(), 2);
}

#[test]
fn the_tips_route_decides_the_game() {
    for (disks, route, moves, ends) in [
        (2, "ABC", 3, "C"),
        (2, "ACB", 3, "B"),
        (2, "ABAB", 5, "B"),
        (2, "ACAC", 5, "C"),
        (2, "ABACA", 7, "A"),
        (3, "ABCAB", 7, "B"),
        (3, "ACBAC", 7, "C"),
        (3, "ABACBCAB", 13, "B"),
    ] {
        let mut game = Game::new(Puzzle::default());
        act(&mut game, [begin(&tower(disks), Mode::TipOnly)]);
        let pegs: Vec<Peg> =
            route.chars().map(|letter| Peg::from_letter(letter).unwrap()).collect();
        act(&mut game, pegs.windows(2).map(|pair| Action::Play { from: pair[0], to: pair[1] }));
        assert_eq!(
            (game.cursor(), game.position()),
            (moves, position(&ends.repeat(disks))),
            "{route}"
        );
        act(&mut game, [Action::Undo, Action::Undo]);
        assert_eq!(game.cursor(), moves - 3, "{route} undoes in pairs");
    }
}

#[test]
fn tip_only_play_keeps_its_rhythm_from_the_middle_of_a_pair() {
    let mut game = Game::new(Puzzle::default());
    act(&mut game, [begin(&tower(3), Mode::TipOnly), Action::Play { from: Peg::A, to: Peg::C }]);
    assert_eq!(game.check(Peg::B, Peg::A), Err(Refusal::NotTheTip));
    act(&mut game, [Action::Seek(1), Action::Play { from: Peg::C, to: Peg::B }]);
    assert_eq!((game.cursor(), game.position()), (4, position("CBB")));
}

#[test]
fn full_speed_finishes_64_disks_within_a_minute_and_the_slowest_can_be_followed() {
    let mut game = game_after(&tower(64), "");
    let mut playback = Playback::start();
    let best = game.best_possible().unwrap();
    for _frame in 0..60 * 60 {
        let due =
            playback.moves_due(Duration::from_secs(1) / 60, Speed::new(1.0).moves_per_second(best));
        act(&mut game, [Action::Run(due)]);
    }
    assert!(game.attempt().is_solved());
    assert_eq!(game.attempt().history().segments().len(), 1);
    assert!(Speed::new(0.0).moves_per_second(best) < 1.0);
}

#[test]
fn a_long_game_by_hand_seeks_across_its_blocks() {
    let mut game = game_after(&tower(14), "");
    let solver = game.solver().unwrap().clone();
    act(
        &mut game,
        solver
            .moves(puzzle(&tower(14)).start())
            .map(|step| Action::Play { from: step.from, to: step.to }),
    );
    for moves in [0, 1, 4095, 4096, 4097, 8192, 16_383] {
        assert_eq!(game.position_at(moves), solver.position_after(game.puzzle().start(), moves));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_game_has_a_legal_timeline_whose_mistakes_add_up(game in any_game()) {
        let puzzle = game.puzzle();
        let total = game.timeline_moves();
        for number in (1..=total).rev().take(150).chain((1..=total).take(150)) {
            let before = game.position_at(number - 1);
            let step = before.move_to(game.position_at(number)).expect("one move apart");
            prop_assert_eq!(puzzle.rules().check(before, step.from, step.to), Ok(step));
        }
        prop_assert_eq!(game.position(), game.position_at(game.cursor()));
        prop_assert_eq!(game.position_at(total), puzzle.goal());
        let wasted: u128 = game.attempt().review().mistakes().iter().map(|mistake| mistake.cost).sum();
        prop_assert_eq!(game.best_possible().unwrap() + wasted, total);
        prop_assert_eq!(game.attempt().review().detours().iter().map(|detour| detour.cost).sum::<u128>(), wasted);
    }
}
