//! The commands that begin another attempt.

use crate::challenge::{ladder, shuffle};
use crate::game::{Action, Attempt, Mode};
use crate::lesson::Chapter;
use crate::puzzle::{Peg, Position, Puzzle, PuzzleError, Rules};
use crate::text::tr;
use crate::ui::app::App;
use crate::ui::job::Job;
use crate::ui::play::Tone;

impl App {
    pub(in crate::ui) fn begin(&mut self, attempt: Attempt) {
        self.dialog = None;
        self.act(Action::Begin(Box::new(attempt)));
    }

    pub(in crate::ui) fn start(&mut self, puzzle: Puzzle, mode: Mode) {
        self.begin(Attempt::new(puzzle, mode));
    }

    /// Starts a whole tower under the current rules. Tip-only play goes on.
    fn start_tower(&mut self, disks: u8, goal: Peg) {
        let mode =
            if self.play.game.attempt().mode == Mode::TipOnly { Mode::TipOnly } else { Mode::Free };
        self.start(Puzzle::tower(self.play.game.puzzle().rules(), disks, goal), mode);
    }

    fn goal_peg(&self) -> Peg {
        let puzzle = self.play.game.puzzle();
        puzzle.goal().tower_peg().unwrap_or(puzzle.rules().last_peg())
    }

    pub(super) fn set_disks(&mut self, disks: u8) {
        let rules = self.play.game.puzzle().rules();
        let error = match disks {
            0 => PuzzleError::DiskCount,
            _ if disks > rules.max_disks() => {
                PuzzleError::TooManyDisks { rules, limit: rules.max_disks() }
            }
            _ => return self.start_tower(disks, self.goal_peg()),
        };
        self.play.notice = Some(Tone::Warning.say(self.text.puzzle_error(&error), String::new()));
    }

    /// A scattered start stays as it is. A tower starts from A, unless that is the goal.
    pub(super) fn set_goal(&mut self, peg: Peg) {
        let puzzle = self.play.game.puzzle();
        match Puzzle::new(puzzle.rules(), puzzle.start(), Position::stacked(puzzle.disks(), peg)) {
            Ok(same) if same == puzzle => {}
            Ok(other) if puzzle.start().tower_peg().is_none() => self.start(other, Mode::Free),
            _ => self.start_tower(puzzle.disks(), peg),
        }
    }

    pub(super) fn shuffle(&mut self, rules: Rules) {
        let (difficulty, any_goal, seed) =
            (self.settings.difficulty, self.settings.shuffle_goal, self.random.u64(..));
        let (current, solved) = (self.play.game.puzzle(), self.records.clone());
        let deal = move || {
            shuffle(rules, difficulty, any_goal, seed, |puzzle| {
                puzzle == current || solved.get(puzzle).is_some()
            })
        };
        // Only four pegs need large tables to make a puzzle this long.
        if rules == Rules::FourPegs {
            self.dialog = None;
            self.play.notice = Some(Tone::Plain.say(tr!(self.text, "shuffling"), String::new()));
            self.shuffling = Some(Job::start(&self.ctx, move |_| deal()));
        } else if let Some(puzzle) = deal() {
            self.start(puzzle, Mode::Free);
        }
    }

    pub(super) fn next_puzzle(&mut self) {
        let puzzle = self.play.game.puzzle();
        let is_tower = puzzle.start().tower_peg().and(puzzle.goal().tower_peg()).is_some();
        match ladder::place_of(puzzle).and_then(|place| ladder::rungs().get(place + 1)) {
            Some(rung) => self.start(rung.puzzle, Mode::Free),
            None if is_tower && puzzle.disks() < puzzle.rules().max_disks() => {
                self.set_disks(puzzle.disks() + 1);
            }
            None => self.shuffle(puzzle.rules()),
        }
    }

    pub(super) fn toggle_tip_only(&mut self) {
        let attempt = self.play.game.attempt();
        let mode = if attempt.mode == Mode::TipOnly { Mode::Free } else { Mode::TipOnly };
        self.start(Puzzle::tower(Rules::Classic, attempt.puzzle().disks(), self.goal_peg()), mode);
    }

    pub(super) fn start_lesson(&mut self, chapter: Chapter) {
        self.start(chapter.puzzle(), Mode::Lesson(chapter.number()));
        // The panel would give away what the lesson asks for.
        self.settings.learn_open = false;
    }
}
