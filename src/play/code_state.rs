//! What a game remembers of the programs that are stepped on it.

use crate::lesson::program::{Execution, Frame};

#[derive(Debug, Default)]
pub(super) struct CodeState {
    /// The program that prints a checked file's list, where its slip is known.
    pub faulty: Option<Execution>,
    /// Until anything else changes the game.
    pub stepped: Option<Stepped>,
}

/// Where a program was stepped to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stepped {
    pub execution: Execution,
    pub step: u128,
    /// The call that was run to its end on the way.
    pub finished: Option<Frame>,
}
