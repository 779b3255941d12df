//! Where Next leads, and when the journey ends.

use super::Play;
use crate::challenge::journey::Level;
use crate::game::Mode;
use crate::puzzle::MAX_DISKS;

impl Play {
    /// The level after this one, or else the first that has no star. It leads elsewhere only once
    /// every level has one, and in tip-only play, which is about taller and taller towers.
    pub(super) fn next_puzzle(&mut self) {
        let puzzle = self.game().puzzle();
        let mode = self.game().attempt().mode;
        let following = Level::of(puzzle).filter(|_| mode == Mode::Free).and_then(Level::next);
        match following.or_else(|| self.records.next_level()) {
            Some(level) if mode != Mode::TipOnly => self.continue_or_start(level.puzzle),
            _ if puzzle.towers().is_some() && puzzle.disks() < MAX_DISKS => {
                self.set_disks(puzzle.disks() + 1);
            }
            _ => self.deal(puzzle.rules()),
        }
    }

    /// Whether every level has a star, and this win is of the last level or gave the last star.
    pub(super) fn win_ends_journey(&self) -> bool {
        let Some(level) = Level::of(self.game().puzzle()) else { return false };
        let is_last = level.next().is_none() || self.to_beat().stars == 0;
        is_last && self.records.next_level().is_none()
    }
}
