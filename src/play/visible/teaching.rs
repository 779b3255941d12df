//! What a lesson asks and draws.

use super::Visible;
use crate::lesson::{Part, Question, Task};
use crate::play::outcome::is_by_hand;
use crate::play::restriction::Fact;
use crate::puzzle::Peg;

impl Visible<'_> {
    pub fn lesson(self) -> Option<Part> {
        self.0.lesson()
    }

    pub fn is_part_finished(self) -> bool {
        self.0.is_part_finished()
    }

    /// Whether the player made the latest move, and most of those before it.
    pub fn is_by_hand(self) -> bool {
        is_by_hand(self.0.game().attempt())
    }

    /// Whether the game that a lesson set aside is waiting to be finished.
    pub fn is_own_game_under_way(self) -> bool {
        let attempt = self.0.own.game.attempt();
        attempt.cursor() > 0 && !attempt.is_finished()
    }

    pub fn question(self) -> Option<Question> {
        self.showing(Fact::Position)?.question()
    }

    /// Where all but the largest disk must go, in the part that sees them as one piece.
    pub fn small_tower_goal(self) -> Option<Peg> {
        self.lesson().filter(|part| part.task == Task::SmallTower && self.question().is_none())?;
        let position = self.position()?;
        let goal = self.puzzle().method_goal()?;
        let largest = position.peg(position.disks());
        Some(if largest == goal { goal } else { largest.third(goal) })
    }
}
