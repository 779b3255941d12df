//! Sentences for puzzles, moves, refusals and hints.

use super::{Text, tr};
use crate::puzzle::{Move, Peg, Position, Puzzle, PuzzleError, Refusal, Rules, Turn};
use crate::solver::{Hint, Reason};

impl Text {
    pub fn rules_name(&self, rules: Rules) -> String {
        tr!(self, "rules-name", rules = rules.name())
    }

    /// What the rules allow, in one sentence.
    pub fn rules_summary(&self, rules: Rules) -> String {
        tr!(self, "rules-summary", rules = rules.name())
    }

    pub fn puzzle_error(&self, error: &PuzzleError) -> String {
        match *error {
            PuzzleError::DiskCount => tr!(self, "error-disk-count"),
            PuzzleError::NotAPeg(letter) => {
                tr!(self, "error-not-a-peg", letter = letter.escape_debug().to_string())
            }
            PuzzleError::UnknownRules(ref name) => {
                tr!(self, "error-unknown-rules", name = name.escape_debug().to_string())
            }
            PuzzleError::NotACode => tr!(self, "error-not-a-code"),
            PuzzleError::SizesDiffer { start, goal } => {
                tr!(self, "error-sizes-differ", start = start, goal = goal)
            }
            PuzzleError::TooManyDisks { rules, limit } => {
                tr!(self, "error-too-many-disks", rules = self.rules_name(rules), limit = limit)
            }
            PuzzleError::MissingPeg { rules, peg } => {
                tr!(self, "error-missing-peg", rules = self.rules_name(rules), peg = peg)
            }
        }
    }

    pub fn refusal(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::EmptyPeg(peg) => tr!(self, "refusal-empty", peg = peg),
            Refusal::SamePeg(peg) => tr!(self, "refusal-same-peg", peg = peg),
            Refusal::NoSuchPeg(peg) => tr!(self, "refusal-no-such-peg", peg = peg),
            Refusal::LargerOnSmaller { disk, onto } => {
                tr!(self, "refusal-larger", disk = disk, onto = onto)
            }
            Refusal::AgainstRules { rules, from, to } => {
                tr!(self, "refusal-rules", rules = self.rules_name(rules), from = from, to = to)
            }
            Refusal::NotTheTip => tr!(self, "refusal-not-the-tip"),
        }
    }

    /// "Move disk 1 from B to C".
    pub fn instruction(&self, step: Move) -> String {
        tr!(self, "hint-move", disk = step.disk, from = step.from, to = step.to)
    }

    pub fn reason(&self, hint: Hint) -> String {
        match hint.reason {
            Reason::GoesHome => {
                tr!(self, "reason-goes-home", disk = hint.step.disk, to = hint.step.to)
            }
            Reason::ClearsTheWay { disk, to, gather_on, next } => {
                let plan = tr!(
                    self,
                    "reason-gather",
                    disk = disk,
                    to = to,
                    smaller = disk - 1,
                    spare = gather_on
                );
                match next {
                    Some(next) => tr!(self, "reason-makes-way", plan = plan, next = next),
                    None => plan,
                }
            }
            Reason::MovesTwice { disk, via, to } => {
                tr!(self, "reason-twice", disk = disk, via = via, to = to)
            }
            Reason::LeavesFewest => tr!(self, "reason-fewest", left = hint.remaining - 1),
        }
    }

    /// "A → B → C → A".
    pub fn route(&self, turn: Turn) -> String {
        tr!(
            self,
            "ring-route",
            second = Peg::A.turned(turn),
            third = Peg::A.turned(turn.reversed())
        )
    }

    /// "Peg A: disks 3, 2, 1".
    pub fn peg_name(&self, position: Position, peg: Peg) -> String {
        let disks: Vec<String> = position.stack(peg).map(|disk| disk.to_string()).collect();
        tr!(self, "peg-name", peg = peg, count = disks.len(), disks = disks.join(", "))
    }

    /// A puzzle in a few words, without its rules.
    pub fn puzzle_name(&self, puzzle: Puzzle) -> String {
        match (puzzle.start().tower_peg(), puzzle.goal().tower_peg()) {
            (Some(from), Some(to)) => {
                tr!(self, "puzzle-tower", disks = puzzle.disks(), from = from, to = to)
            }
            (None, Some(to)) => tr!(self, "puzzle-gather", start = puzzle.start(), to = to),
            _ => tr!(self, "puzzle-positions", start = puzzle.start(), goal = puzzle.goal()),
        }
    }
}
