//! What the player is doing with the game on the board, which Undo does not restore.

use super::command::Command;
use crate::game::Playback;
use crate::puzzle::Peg;

#[derive(Clone, Debug)]
pub enum Activity {
    Playing(Hand),
    Solving(Playback),
    /// These were asked for before the distance table was ready.
    Waiting(Vec<Command>),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    /// The peg whose top disk is lifted.
    pub held: Option<Peg>,
    pub hinted: bool,
    /// How many of the lesson's questions about this position have been answered.
    pub answered: u8,
}

impl Default for Activity {
    fn default() -> Self {
        Self::Playing(Hand::default())
    }
}

impl Activity {
    pub fn hand(&self) -> Hand {
        match *self {
            Self::Playing(hand) => hand,
            Self::Solving(_) | Self::Waiting(_) => Hand::default(),
        }
    }
}
