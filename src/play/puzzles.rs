//! The commands that begin another attempt.

use super::Play;
use super::command::Notice;
use super::work::{Deal, Work};
use crate::challenge::ladder;
use crate::game::{Action, Attempt, Mode};
use crate::puzzle::{MAX_DISKS, Peg, Position, Puzzle, PuzzleError, Rules};

impl Play {
    /// Puts the current attempt aside for another, such as one from a file.
    pub fn begin(&mut self, attempt: Attempt) {
        match attempt.puzzle().playable() {
            Ok(_) => self.act(Action::Begin(Box::new(attempt))),
            Err(error) => self.decline(Notice::NoSuchPuzzle(error)),
        }
    }

    /// For a puzzle named at launch, which need not push aside its own fresh self.
    pub fn arrive_at(&mut self, puzzle: Puzzle) {
        let attempt = self.game.attempt();
        if puzzle != attempt.puzzle() || !attempt.is_untouched() || attempt.mode != Mode::Free {
            self.start(puzzle, Mode::Free);
        }
    }

    pub(super) fn start(&mut self, puzzle: Puzzle, mode: Mode) {
        self.begin(Attempt::new(puzzle, mode));
    }

    /// Starts a whole tower under the current rules. Tip-only play goes on.
    fn start_tower(&mut self, disks: u8, goal: Peg) {
        let mode =
            if self.game.attempt().is_lesson() { Mode::Free } else { self.game.attempt().mode };
        self.start(Puzzle::tower(self.game.puzzle().rules(), disks, goal), mode);
    }

    fn goal_peg(&self, rules: Rules) -> Peg {
        let tower = self.game.puzzle().goal().tower_peg();
        tower.filter(|peg| rules.pegs().contains(peg)).unwrap_or(rules.last_peg())
    }

    pub(super) fn set_disks(&mut self, disks: u8) {
        let rules = self.game.puzzle().rules();
        let error = match disks {
            _ if !(1..=MAX_DISKS).contains(&disks) => PuzzleError::DiskCount,
            _ if disks > rules.max_disks() => {
                PuzzleError::TooManyDisks { rules, limit: rules.max_disks() }
            }
            _ => return self.start_tower(disks, self.goal_peg(rules)),
        };
        self.decline(Notice::NoSuchPuzzle(error));
    }

    /// A scattered start stays as it is. A tower starts from A, unless that is the goal.
    pub(super) fn set_goal(&mut self, peg: Peg) {
        let puzzle = self.game.puzzle();
        match Puzzle::new(puzzle.rules(), puzzle.start(), Position::stacked(puzzle.disks(), peg)) {
            Ok(same) if same == puzzle => {}
            Ok(other) if puzzle.start().tower_peg().is_none() => self.start(other, Mode::Free),
            Ok(_) => self.start_tower(puzzle.disks(), peg),
            Err(error) => self.decline(Notice::NoSuchPuzzle(error)),
        }
    }

    pub(super) fn shuffle(&mut self, rules: Rules) {
        let deal = Work::Deal(Deal {
            rules,
            difficulty: self.options.difficulty,
            any_goal: self.options.shuffle_goal,
            seed: self.random.u64(..),
            current: self.game.puzzle(),
            solved: self.records.clone(),
        });
        // Only four pegs need large tables to make a puzzle this long.
        if rules == Rules::FourPegs {
            self.hand_out(Some(deal));
        } else {
            self.hand_out(None);
            self.finish(deal.run(&mut |_| true));
        }
    }

    pub(super) fn next_puzzle(&mut self) {
        let puzzle = self.game.puzzle();
        match ladder::place_of(puzzle).and_then(|place| ladder::rungs().get(place + 1)) {
            Some(rung) => self.start(rung.puzzle, Mode::Free),
            None if puzzle.towers().is_some() && puzzle.disks() < puzzle.rules().max_disks() => {
                self.set_disks(puzzle.disks() + 1);
            }
            None => self.shuffle(puzzle.rules()),
        }
    }

    pub(super) fn toggle_tip_only(&mut self) {
        let (attempt, goal) = (self.game.attempt(), self.goal_peg(Rules::Classic));
        let mode = if attempt.mode == Mode::TipOnly { Mode::Free } else { Mode::TipOnly };
        self.start(Puzzle::tower(Rules::Classic, attempt.puzzle().disks(), goal), mode);
    }
}
