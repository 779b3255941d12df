//! What the player is doing, which Undo does not restore.

use std::time::Duration;

use super::command::Command;
use crate::game::Playback;
use crate::puzzle::{Peg, Position};

#[derive(Clone, Debug)]
pub enum Activity {
    Playing(Hand),
    Retrying(Retry, Hand),
    Solving(Playback),
    Replaying(Replay),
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

/// A second try at a mistake. It borrows the board and leaves the moves alone.
#[derive(Clone, Copy, Debug)]
pub struct Retry {
    /// The number of the move being tried again.
    pub number: u128,
    pub position: Position,
    /// What the new try wasted, once it has been made.
    pub cost: Option<u128>,
}

#[derive(Clone, Copy, Debug)]
pub struct Replay {
    /// The move number at which it ends.
    pub until: u128,
    pub lead_in: Duration,
    /// By the game's clock.
    pub time: Duration,
    pub untimed: Playback,
}

impl Default for Activity {
    fn default() -> Self {
        Self::Playing(Hand::default())
    }
}

impl Activity {
    pub fn hand(&self) -> Hand {
        match *self {
            Self::Playing(hand) | Self::Retrying(_, hand) => hand,
            Self::Solving(_) | Self::Replaying(_) | Self::Waiting(_) => Hand::default(),
        }
    }

    pub fn retry(&self) -> Option<Retry> {
        if let Self::Retrying(retry, _) = *self { Some(retry) } else { None }
    }

    /// The hand takes over from the solver.
    pub(super) fn with_hand(&self, hand: Hand) -> Self {
        self.retry().map_or(Self::Playing(hand), |retry| Self::Retrying(retry, hand))
    }
}
