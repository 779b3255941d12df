//! Helpers that tests in several modules share.

use std::collections::HashMap;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::files::stored::LoadError;
use crate::game::{Action, Attempt, Game, Help, Mode};
use crate::platform::store::Store;
use crate::puzzle::{Peg, Position, Puzzle};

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
    let codes = "(classic|adjacent|cyclic):[A-C]{64}:([A-C]|[A-C]{64})|classic:[A-C]{4}:(C|[A-C]{4})|(adjacent|cyclic):[A-C]{3}:[A-C]{3}|four-pegs:[A-D]{4}:[A-D]{4}";
    codes.prop_map(|code| puzzle(&code))
}

/// A game after a random series of actions, some of them refused.
pub fn any_game() -> impl Strategy<Value = Game> {
    let begin = |puzzle, mode| Action::Begin(Box::new(Attempt::new(puzzle, mode)));
    let peg = || (0..4_usize).prop_map(Peg::from_index);
    let count = || prop_oneof![4 => 0..12_u128, 1 => any::<u64>().prop_map(u128::from), 1 => 0..3_u128.pow(64)];
    let plain =
        [Action::Step, Action::EndRun, Action::Undo, Action::Undo, Action::Redo, Action::Restart];
    let action = prop_oneof![
        30 => (peg(), peg()).prop_map(|(from, to)| Action::Play { from, to }),
        12 => proptest::sample::select(plain.to_vec()),
        4 => count().prop_map(Action::Run),
        4 => count().prop_map(Action::Seek),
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

pub fn from_environment(name: &str, otherwise: u64) -> u64 {
    std::env::var(name).map_or(otherwise, |value| value.parse().unwrap())
}

/// A store whose writes can be made to fail. Its copies share everything.
#[derive(Clone, Default)]
pub struct MemoryStore {
    files: Arc<Mutex<HashMap<String, Vec<u8>>>>,
    fails: Arc<AtomicBool>,
}

impl MemoryStore {
    pub fn fail(&self, fails: bool) {
        self.fails.store(fails, Ordering::Relaxed);
    }
}

impl Store for MemoryStore {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, LoadError> {
        Ok(self.files.lock().unwrap().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.fails.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.files.lock().unwrap().insert(name.into(), bytes.into());
        Ok(())
    }

    fn set_aside(&self, _name: &str) -> io::Result<String> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn place(&self, name: &str) -> String {
        name.into()
    }

    fn hold(&mut self, _name: &str, _wait: bool) -> bool {
        true
    }

    fn release(&mut self, _name: &str) {}
}
