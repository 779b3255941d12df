//! Replay: the game's own moves again, at the pace at which they were made.

use std::time::Duration;

use super::Play;
use super::activity::{Activity, Replay};
use crate::game::{Action, Playback, TimedGame};
use crate::puzzle::Puzzle;

/// The start is on show for this long before the first move.
const LEAD_IN: Duration = Duration::from_millis(600);
/// Nobody wants to watch themselves be away.
const LONGEST_WAIT: Duration = Duration::from_secs(15);

impl Play {
    pub fn replay(&self) -> Option<Replay> {
        if let Activity::Replaying(replay) = self.activity { Some(replay) } else { None }
    }

    /// The time on the clock, which in a replay is the replay's.
    pub fn time_shown(&self) -> Duration {
        self.replay().map_or(self.game.attempt().clock, |replay| replay.time)
    }

    pub(super) fn begin_replay(&mut self) {
        let recorded = self.game.attempt().history().moves();
        let until = self.replay().map_or(self.game.cursor(), |replay| replay.until);
        let until = if until == 0 { recorded } else { until };
        if until > 0 {
            self.act(Action::Seek(0));
            let (time, untimed) = (Duration::ZERO, Playback::start());
            self.turn_to(Activity::Replaying(Replay { until, lead_in: LEAD_IN, time, untimed }));
        }
    }

    pub(super) fn replay_best(&mut self, puzzle: Puzzle) {
        if let Some(attempt) = self.records.best_game(puzzle).map(TimedGame::attempt) {
            self.begin(attempt);
            self.begin_replay();
        }
    }

    /// Puts the game back where the replay found it.
    pub(super) fn end_replay(&mut self) {
        if let Some(replay) = self.replay() {
            self.act(Action::Seek(replay.until));
        }
    }

    /// Moves that have no time of their own go at Solve's speed, while the replay's clock waits.
    pub(super) fn advance_replay(&mut self, mut replay: Replay, elapsed: Duration) {
        let (log, cursor) = (&self.game.attempt().log, self.game.cursor());
        let led = elapsed.min(replay.lead_in);
        let elapsed = elapsed.saturating_sub(led);
        replay.lead_in -= led;
        let ahead = &log.stamps()[log.up_to(cursor).len()..];
        let reached = match ahead.first() {
            _ if !replay.lead_in.is_zero() => cursor,
            Some(next) if next.number == cursor + 1 => {
                replay.time =
                    replay.time.max(next.at.saturating_sub(LONGEST_WAIT)).saturating_add(elapsed);
                let due = (cursor + 1..)
                    .zip(ahead)
                    .take_while(|(number, it)| it.number == *number && it.at <= replay.time);
                cursor + due.count() as u128
            }
            next => {
                let due = replay.untimed.moves_due(elapsed, self.moves_per_second());
                cursor.saturating_add(due).min(next.map_or(replay.until, |stamp| stamp.number - 1))
            }
        };
        self.activity = Activity::Replaying(replay);
        if reached >= replay.until {
            self.end_replay();
        } else if reached > cursor {
            self.apply(Action::Seek(reached));
        }
    }

    pub(super) fn next_replayed_in(&self, replay: Replay) -> Duration {
        let timed = self.game.attempt().log.time_of(self.game.cursor() + 1);
        let untimed = || replay.untimed.until_next_move(self.moves_per_second());
        replay.lead_in
            + timed.map_or_else(untimed, |at| at.saturating_sub(replay.time).min(LONGEST_WAIT))
    }
}
