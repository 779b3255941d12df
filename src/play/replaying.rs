//! Replay: a copy of a game, played again at the pace at which it was made.

use std::time::Duration;

use super::Play;
use super::command::Command;
use super::replay::Replay;
use super::side_trip::{SideTrip, Trip};
use crate::game::{Action, Attempts, Game, TimedGame};
use crate::puzzle::Puzzle;

/// Nobody wants to watch themselves be away.
const LONGEST_WAIT: Duration = Duration::from_secs(15);

impl Play {
    pub(super) fn replay(&self) -> Option<Replay> {
        if let Some(Trip::Replay(replay)) = self.trip() { Some(replay) } else { None }
    }

    fn set_replay(&mut self, replay: Replay) {
        if let Some(SideTrip { trip: Trip::Replay(current), .. }) = self.trips.last_mut() {
            *current = replay;
        }
    }

    /// Up to the current move, or from the start all of them.
    pub(super) fn begin_replay(&mut self) {
        let until = match self.game().cursor() {
            0 => self.game().attempt().history().moves(),
            cursor => cursor,
        };
        if until > 0 {
            self.watch(self.copy_of_game(), Replay::new(until, false));
        }
    }

    pub(super) fn replay_best(&mut self, puzzle: Puzzle) {
        let Some(attempt) = self.records.best_game(puzzle).map(TimedGame::attempt) else { return };
        while self.replay().is_some() || self.retry().is_some() {
            self.leave_trip();
        }
        let replay = Replay::new(attempt.cursor(), true);
        self.watch(Game::resume(Attempts::new(attempt)), replay);
    }

    fn watch(&mut self, mut game: Game, replay: Replay) {
        _ = game.apply(Action::Seek(0));
        self.begin_trip(Trip::Replay(replay), game);
    }

    /// In a Replay the controls work as a video's do. Tells whether the command was one of those.
    pub(super) fn control_replay(&mut self, command: Command) -> bool {
        let Some(replay) = self.replay() else { return false };
        let cursor = self.game().cursor();
        match command {
            Command::SolveOrPause if !replay.has_ended => {
                self.notice = None;
                self.set_replay(Replay { is_paused: !replay.is_paused, ..replay });
            }
            Command::SolveOrPause | Command::Restart | Command::Replay => {
                self.act(Action::Seek(0));
                self.set_replay(Replay::new(replay.until, replay.is_of_a_record));
            }
            Command::Interrupt => self.set_replay(Replay { is_paused: true, ..replay }),
            Command::Back => self.pause_replay_at(replay, cursor.saturating_sub(1)),
            Command::ForwardInHistory | Command::Redo => self.pause_replay_at(replay, cursor + 1),
            Command::Home => self.pause_replay_at(replay, 0),
            Command::End => self.pause_replay_at(replay, replay.until),
            Command::Seek(moves) => self.pause_replay_at(replay, moves),
            Command::GoTo(Some(moves)) if moves <= replay.until => {
                self.pause_replay_at(replay, moves);
            }
            _ => return false,
        }
        true
    }

    fn pause_replay_at(&mut self, replay: Replay, moves: u128) {
        let moves = moves.min(replay.until);
        self.act(Action::Seek(moves));
        let last_stamp = self.game().attempt().log.up_to(moves).last();
        let time = last_stamp.map_or(Duration::ZERO, |stamp| stamp.at);
        self.set_replay(Replay {
            is_paused: true,
            has_ended: moves == replay.until,
            time,
            ..replay
        });
    }

    /// Moves that have no time of their own go at Solve's speed, while the replay's clock waits.
    pub(super) fn advance_replay(&mut self, mut replay: Replay, elapsed: Duration) {
        if replay.is_paused {
            return;
        }
        let log = &self.game().attempt().log;
        let cursor = self.game().cursor();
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
        self.set_replay(replay);
        if reached >= replay.until {
            // It waits at its end, where a late Space cannot reach the game behind it.
            self.pause_replay_at(replay, reached);
        } else if reached > cursor {
            self.notice = None;
            self.apply(Action::Seek(reached));
        }
    }

    pub(super) fn next_replayed_in(&self, replay: Replay) -> Duration {
        let wait = match self.game().attempt().log.time_of(self.game().cursor() + 1) {
            Some(at) => at.saturating_sub(replay.time).min(LONGEST_WAIT),
            None => replay.untimed.until_next_move(self.moves_per_second()),
        };
        replay.lead_in + wait
    }
}
