//! How far a Replay has got.

use std::time::Duration;

use crate::game::Playback;

/// The start is on show for this long before the first move.
const LEAD_IN: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, Debug)]
pub struct Replay {
    /// It shows the game behind a best time, and not the one that it set aside.
    pub is_of_a_record: bool,
    pub is_paused: bool,
    pub has_ended: bool,
    /// The move number at which it ends.
    pub(super) until: u128,
    /// By the game's clock.
    pub(super) time: Duration,
    pub(super) lead_in: Duration,
    /// Paces the moves that have no time of their own.
    pub(super) untimed: Playback,
}

impl Replay {
    pub(super) fn new(until: u128, is_of_a_record: bool) -> Self {
        Self {
            is_of_a_record,
            is_paused: false,
            has_ended: false,
            until,
            time: Duration::ZERO,
            lead_in: LEAD_IN,
            untimed: Playback::start(),
        }
    }
}
