//! The commands that begin another attempt in the player's own game, leaving any side trip.

use jiff::civil::Date;

use super::Play;
use super::activity::Activity;
use super::command::{Event, Notice};
use super::side_trip::{Trip, outside_the_lesson};
use super::work::{Deal, Work};
use crate::challenge::{daily, ladder};
use crate::game::{Action, Attempt, Conditions, Mode};
use crate::lesson::Chapter;
use crate::puzzle::{MAX_DISKS, Peg, Position, Puzzle, PuzzleError, Rules};

impl Play {
    /// Puts the player's attempt aside for a saved one. A chapter of the lesson opens the lesson.
    pub fn open(&mut self, attempt: Attempt) {
        if let Some(chapter) = Chapter::of(&attempt) {
            return self.open_saved_chapter(chapter, attempt);
        }
        self.begin(outside_the_lesson(attempt));
    }

    fn begin(&mut self, attempt: Attempt) {
        self.leave_all_trips();
        self.act(Action::Begin(Box::new(attempt)));
    }

    pub(super) fn start(&mut self, puzzle: Puzzle, mode: Mode) {
        self.begin(Attempt::new(puzzle, mode));
        self.prepare();
    }

    /// Gives an attempt without moves the conditions that the settings choose. A lesson has none.
    pub(super) fn prepare(&mut self) {
        let conditions =
            if self.trips.is_empty() { self.options.conditions } else { Conditions::default() };
        let now = self.options.now;
        let before = self.game().attempt().conditions;
        _ = self.game_mut().apply(Action::Prepare(conditions, now));
        if self.game().attempt().conditions != before {
            self.save_session();
        }
    }

    pub(super) fn restart(&mut self) {
        if let Some(Trip::CheckedFile { .. }) = self.trip() {
            return self.act(Action::Seek(0));
        }
        self.act(Action::Restart);
        self.prepare();
    }

    pub(super) fn apply_conditions(&mut self) {
        let own = self.own.game.attempt();
        if own.conditions == self.options.conditions {
            self.notice.take_if(|notice| *notice == Notice::ConditionsWait);
        } else if self.trips.is_empty() && own.history().moves() == 0 {
            self.set_activity(Activity::default());
            self.prepare();
        } else {
            self.notice = Some(Notice::ConditionsWait);
        }
    }

    pub(super) fn arrive_at(&mut self, puzzle: Puzzle) {
        let own = self.own.game.attempt();
        if puzzle == own.puzzle() && own.is_untouched() && own.mode == Mode::Free {
            self.leave_all_trips();
            self.set_activity(Activity::default());
            self.prepare();
        } else {
            self.start(puzzle, Mode::Free);
        }
    }

    pub(super) fn continue_or_start(&mut self, puzzle: Puzzle) {
        let latest = self.own.game.attempts().latest_at(puzzle);
        if latest.is_some_and(|it| it.history().moves() > 0 && !it.is_finished()) {
            self.leave_all_trips();
            self.act(Action::BringBack(puzzle));
        } else {
            self.arrive_at(puzzle);
        }
    }

    pub(super) fn start_daily(&mut self, day: Date) {
        self.clear_conditions();
        self.continue_or_start(daily(day));
    }

    pub(super) fn start_pasted(&mut self, puzzle: Puzzle) {
        self.clear_conditions();
        self.start(puzzle, Mode::Free);
    }

    pub(super) fn follow_link(&mut self, puzzle: Puzzle) {
        let own = self.own.game.attempt();
        if own.puzzle() == puzzle && !own.is_untouched() {
            self.leave_all_trips();
        } else {
            self.clear_conditions();
            self.arrive_at(puzzle);
        }
    }

    /// In the settings too, or they would come back with Restart.
    fn clear_conditions(&mut self) {
        self.options.conditions = Conditions::default();
        self.events.push(Event::ConditionsCleared);
    }

    /// Starts a whole tower under the current rules. Tip-only play goes on.
    fn start_tower(&mut self, disks: u8, goal: Peg) {
        let is_tip_only = self.original().game.attempt().mode == Mode::TipOnly;
        let mode = if is_tip_only { Mode::TipOnly } else { Mode::Free };
        self.start(Puzzle::tower(self.game().puzzle().rules(), disks, goal), mode);
    }

    fn goal_peg(&self, rules: Rules) -> Peg {
        let tower = self.game().puzzle().goal().tower_peg();
        tower.filter(|peg| rules.pegs().contains(peg)).unwrap_or(rules.last_peg())
    }

    pub(super) fn set_disks(&mut self, disks: u8) {
        if (1..=MAX_DISKS).contains(&disks) {
            self.start_tower(disks, self.goal_peg(self.game().puzzle().rules()));
        } else {
            self.decline(Notice::NoSuchPuzzle(PuzzleError::DiskCount));
        }
    }

    /// A scattered start stays as it is. A tower starts from A, unless that is the goal.
    pub(super) fn set_goal(&mut self, peg: Peg) {
        let puzzle = self.game().puzzle();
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
            current: self.game().puzzle(),
            solved: self.records.clone(),
        });
        // Only four pegs need large tables to make a puzzle this long.
        if rules == Rules::FourPegs {
            self.hand_out(Some(deal));
        } else {
            self.hand_out(None);
            self.on_work_done(deal.run(&mut |_| true));
        }
    }

    pub(super) fn next_puzzle(&mut self) {
        let puzzle = self.game().puzzle();
        match ladder::place_of(puzzle).and_then(|place| ladder::rungs().get(place + 1)) {
            Some(rung) => self.start(rung.puzzle, Mode::Free),
            None if puzzle.towers().is_some() && puzzle.disks() < MAX_DISKS => {
                self.set_disks(puzzle.disks() + 1);
            }
            None => self.shuffle(puzzle.rules()),
        }
    }

    pub(super) fn toggle_tip_only(&mut self) {
        let attempt = self.original().game.attempt();
        let goal = self.goal_peg(Rules::Classic);
        let mode = if attempt.mode == Mode::TipOnly { Mode::Free } else { Mode::TipOnly };
        self.start(Puzzle::tower(Rules::Classic, attempt.puzzle().disks(), goal), mode);
    }
}
