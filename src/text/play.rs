//! Sentences for puzzles, moves, refusals and hints.

use super::{Text, tr};
use crate::challenge::Difficulty;
use crate::puzzle::{Peg, Position, Puzzle, PuzzleError, Refusal, Rules, Turn};

impl Text {
    pub fn rules_name(&self, rules: Rules) -> String {
        tr!(self, "rules-name", rules = rules.name())
    }

    /// What the rules allow, in one sentence.
    pub fn rules_summary(&self, rules: Rules) -> String {
        tr!(self, "rules-summary", rules = rules.name())
    }

    /// "Medium, 11–20".
    pub fn difficulty(&self, level: Difficulty) -> String {
        let (least, most) = level.moves().into_inner();
        tr!(
            self,
            "difficulty-range",
            name = self.difficulty_name(level),
            least = least,
            most = most
        )
    }

    pub fn difficulty_name(&self, level: Difficulty) -> String {
        tr!(self, "difficulty-name", level = level as u8)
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
            PuzzleError::TooManyDisks { limit, .. } => {
                tr!(self, "error-too-many-disks", limit = limit)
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
