//! What help would cost, so that the player is told before it does.

use super::Play;
use super::outcome::earned;
use crate::files::settings::Tab;
use crate::puzzle::Rules;

impl Play {
    /// Whether the player's game can still earn more stars than a game with help does.
    pub(super) fn has_stars_at_stake(&self) -> bool {
        let attempt = self.game().attempt();
        self.trips.is_empty() && !attempt.is_finished() && earned(attempt).is_some()
    }

    /// Whether the open tab of the Learn panel has the best way on in it.
    pub(super) fn tab_holds_answer(&self) -> bool {
        match self.options.showing {
            Some(Tab::Why) => true,
            Some(Tab::Moves) => self.game().puzzle().has_hints_everywhere(),
            Some(Tab::Code) => {
                self.options.topic.program().is_some_and(|it| self.running(it).is_ok())
            }
            Some(Tab::Map) => self.game().puzzle().rules() != Rules::FourPegs,
            Some(Tab::Review) | None => false,
        }
    }

    /// In a game under way, the answer waits to be asked for. Before the first move it need not,
    /// since Restart then makes it free.
    pub(super) fn covers_answer(&self) -> bool {
        let attempt = self.game().attempt();
        let is_under_way = attempt.history().moves() > 0 && !attempt.seen.answer;
        is_under_way && self.has_stars_at_stake() && self.tab_holds_answer()
    }
}
