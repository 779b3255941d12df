//! The Tower of Hanoi: puzzles and their exactly shortest solutions.
//!
//! This is the library behind the `hanoi` app. Its public surface is a [`Puzzle`], the parts that
//! make one, and its [`Solution`].
//!
//! ```
//! use hanoi::{Peg, Position, Puzzle, Rules, Solution};
//! let (start, goal) = (Position::tower(64, Peg::A)?, Position::tower(64, Peg::C)?);
//! let solution = Solution::new(Puzzle::new(Rules::Classic, start, goal)?);
//! assert_eq!(solution.length(), 18_446_744_073_709_551_615);
//! assert_eq!(solution.move_number(1 << 63).map(|step| step.disk), Some(64));
//! # Ok::<(), hanoi::PuzzleError>(())
//! ```

// A page has no command line, and so no use for what only that needs.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod challenge;
mod checker;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod files;
mod game;
mod launch;
mod lesson;
mod platform;
mod play;
mod puzzle;
mod set;
mod solver;
mod sound;
mod target;
#[cfg(test)]
mod testing;
mod text;
mod ui;

pub use puzzle::{Move, Peg, Position, Puzzle, PuzzleError, Rules};
pub use solver::Solution;
/// Only for this package's own benchmarks. It may change in any release.
#[doc(hidden)]
pub use ui::entry::Headless;

/// The whole `hanoi` program. Only its own `main` may rely on this.
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    #[cfg(windows)]
    platform::desktop::console::attach_parent_console();
    #[cfg(not(target_family = "wasm"))]
    return cli::run(ui::entry::window::open);
    #[cfg(target_family = "wasm")]
    return ui::entry::page::open();
}
