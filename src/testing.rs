//! Helpers that tests in several modules share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::game::{Action, Attempt, Game, Help, Mode};
use crate::puzzle::{Peg, Position, Puzzle, Turn};

pub fn position(letters: &str) -> Position {
    letters.parse().unwrap()
}

pub fn puzzle(code: &str) -> Puzzle {
    code.parse().unwrap()
}

/// Moves written as `"AC AB"`.
pub fn peg_pairs(moves: &str) -> Vec<(Peg, Peg)> {
    moves.split_whitespace().map(position).map(|pair| (pair.peg(2), pair.peg(1))).collect()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}

pub fn game_after(code: &str, moves: &str) -> Game {
    let mut game = Game::new(puzzle(code));
    for (from, to) in peg_pairs(moves) {
        game.apply(Action::Play { from, to }).unwrap();
    }
    game
}

/// Any rules, start and goal that need no slow table.
pub fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let codes = "classic:([A-C]{64}:([A-C]|[A-C]{64})|[A-C]{4}:(C|[A-C]{4}))|(adjacent|cyclic):[A-C]{3}:[A-C]{3}|four-pegs:[A-D]{4}:[A-D]{4}";
    codes.prop_map(|code| puzzle(&code))
}

/// A game after a random series of actions, some of them refused.
pub fn any_game() -> impl Strategy<Value = Game> {
    let begin = |puzzle, mode| Action::Begin(Box::new(Attempt::new(puzzle, mode)));
    let peg = || (0..4_usize).prop_map(Peg::from_index);
    let count = || prop_oneof![4 => 0..12_u128, 1 => any::<u64>().prop_map(u128::from)];
    let plain =
        [Action::Step, Action::EndRun, Action::Undo, Action::Undo, Action::Redo, Action::Restart];
    let action = prop_oneof![
        30 => (peg(), peg()).prop_map(|(from, to)| Action::Play { from, to }),
        12 => proptest::sample::select(plain.to_vec()),
        4 => count().prop_map(Action::Run),
        4 => count().prop_map(Action::Seek),
        2 => Just(Action::SendTip(Turn::Left)),
        1 => Just(Action::Assist(Help::Hint)),
        1 => any_puzzle().prop_map(move |puzzle| begin(puzzle, Mode::Free)),
        1 => Just(begin(Puzzle::default(), Mode::TipOnly)),
    ];
    (any_puzzle(), proptest::collection::vec(action, 0..60)).prop_map(|(puzzle, actions)| {
        let mut game = Game::new(puzzle);
        for action in actions {
            _ = game.apply(action);
            game.tick(std::time::Duration::from_millis(250));
        }
        game
    })
}
