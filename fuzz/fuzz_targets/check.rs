//! Feeds any bytes to the checker. `docs/architecture.md` has the command.
//!
//! It takes in the checker's modules rather than the library, whose checker is private and whose
//! window would slow every run with counters of its own.

#![no_main]
#![allow(dead_code, unexpected_cfgs, unused_imports)]

#[path = "../../src"]
mod hanoi {
    pub mod checker;
    pub mod game;
    pub mod puzzle;
    pub mod set;
    pub mod solver;
    pub mod target;
    pub mod files {
        pub mod export;
        pub mod results;
        pub mod saved;
        mod saved_attempts;
        mod saved_local;
        mod saved_log;
        pub mod stored;
    }
}

use self::hanoi::{checker, files, game, puzzle, set, solver, target};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    _ = checker::fuzzing::check(input);
});
