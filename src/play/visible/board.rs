//! What may be drawn on the board, and said about it.

use std::time::Duration;

use super::Visible;
use crate::game::History;
use crate::play::restriction::{Fact, Restriction};
use crate::puzzle::{Move, Peg, Position, Refusal};
use crate::solver::{Crossing, Hint};

/// A move, without its disk where the disks are hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenMove {
    pub disk: Option<u8>,
    pub from: Peg,
    pub to: Peg,
}

impl<'a> Visible<'a> {
    pub fn position(self) -> Option<Position> {
        Some(self.showing(Fact::Position)?.position())
    }

    pub fn history(self) -> Option<&'a History> {
        Some(self.showing(Fact::Position)?.game().attempt().history())
    }

    /// The peg whose top disk is lifted.
    pub fn held(self) -> Option<Peg> {
        self.0.held()
    }

    /// What would come of dropping the held disk on this peg.
    pub fn drop_on(self, peg: Peg) -> Option<Result<Move, Refusal>> {
        let from = self.held().filter(|&from| from != peg)?;
        Some(self.showing(Fact::Position)?.check(from, peg))
    }

    fn seen(self, step: Move) -> SeenMove {
        let disk = self.showing(Fact::Position).map(|_| step.disk);
        SeenMove { disk, from: step.from, to: step.to }
    }

    pub fn last_move(self) -> Option<SeenMove> {
        let game = self.showing(Fact::Moves)?.game();
        Some(self.seen(game.attempt().history().move_number(game.cursor())?))
    }

    /// The move of a hint that was asked for.
    pub fn hinted_move(self) -> Option<SeenMove> {
        Some(self.seen(self.0.shown_hint()?.step))
    }

    /// The same with its reason, which names disks.
    pub fn hint(self) -> Option<Hint> {
        self.showing(Fact::Position)?.shown_hint()
    }

    /// A hint's arrow, or the lesson's.
    pub fn arrow(self) -> Option<SeenMove> {
        Some(self.seen(self.0.shown_move()?))
    }

    pub fn chain(self) -> Vec<Crossing> {
        self.showing(Fact::Position).map(super::Play::shown_chain).unwrap_or_default()
    }

    /// The largest disk that had to move, if the latest move brought it home before the end.
    pub fn disk_come_home(self) -> Option<u8> {
        // That it need not move again is a hint.
        self.showing(Fact::BestCount)?;
        let puzzle = self.puzzle();
        let disk = puzzle.start().largest_difference(puzzle.goal())?;
        let largest_away = self.position()?.largest_difference(puzzle.goal())?;
        (self.last_move()?.disk == Some(disk) && largest_away < disk).then_some(disk)
    }

    /// The peg of a whole tower that the player has built in the wrong place.
    pub fn stray_tower(self) -> Option<Peg> {
        self.showing(Fact::Position)?.game().stray_tower()
    }

    /// Where the best run stood at this time, and how long until it moves.
    pub fn ghost(self) -> Option<(Position, Option<Duration>)> {
        let play = self.showing(Fact::Position).filter(|play| play.options.ghost)?;
        let replays_a_run = self.conditions().speed_play && play.replay().is_some();
        if !play.is_under(Restriction::TimedRun) && !replays_a_run {
            return None;
        }
        let time = self.time()?;
        let (position, next) = play.to_beat().game?.at(time);
        let wait = next.filter(|_| self.clock_runs()).map(|at| at.saturating_sub(time));
        Some((position, wait))
    }
}
