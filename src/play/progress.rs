//! Notices a player who is stuck.

use std::time::Duration;

use super::Play;
use super::activity::Activity;
use super::restriction::{Fact, Intent, Source};
use crate::game::Mode;
use crate::lesson::Part;
use crate::puzzle::Position;

const MOVES_WITHOUT_PROGRESS: usize = 12;
const VISITS_THAT_CIRCLE: usize = 3;
const A_LONG_WHILE: Duration = Duration::from_secs(90);

/// What has happened since the player was last nearer to the goal than ever.
#[derive(Debug, Default)]
pub struct Progress {
    nearest: Option<u128>,
    /// By the attempt's clock.
    since: Duration,
    /// That position, and those reached by hand after it until the player was found stuck.
    visited: Vec<Position>,
    stuck: bool,
}

impl Play {
    /// Whether to offer help. The offer changes nothing until it is taken.
    pub(super) fn is_stuck(&self) -> bool {
        let attempt = self.game().attempt();
        let progress = &self.on_board().progress;
        let waited = progress.nearest.is_some()
            && attempt.clock.saturating_sub(progress.since) >= A_LONG_WHILE;
        let is_coached = self.lesson().is_some_and(Part::is_coached);
        // The offer would tell a blindfolded player that they are getting no nearer.
        (progress.stuck || waited)
            && matches!(self.activity, Activity::Playing(_))
            && self.may(Intent::Hint, Source::Key).is_ok()
            && self.reveals(Fact::ToGo).is_ok()
            && !(is_coached || attempt.mode == Mode::TipOnly || attempt.is_solved())
    }

    /// After each new move.
    pub(super) fn note_progress(&mut self) {
        let Some(to_go) = self.game().to_go() else { return };
        let position = self.position();
        let since = self.game().attempt().clock;
        let progress = &mut self.on_board_mut().progress;
        if progress.nearest.is_none_or(|nearest| to_go < nearest) {
            *progress =
                Progress { nearest: Some(to_go), since, visited: vec![position], stuck: false };
        } else if !progress.stuck {
            progress.visited.push(position);
            let visits = progress.visited.iter().filter(|&&other| other == position).count();
            progress.stuck =
                visits >= VISITS_THAT_CIRCLE || progress.visited.len() > MOVES_WITHOUT_PROGRESS;
        }
    }
}
