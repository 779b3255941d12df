//! The game, and beside it the passing state that Undo does not restore.

use super::board::Hold;
use super::command::Command;
use super::filing::Checked;
use crate::game::{Game, Playback};
use crate::lesson::Chapter;
use crate::puzzle::{Move, Peg, Position, Refusal};
use crate::solver::Hint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Advice,
    Good,
    Warning,
    Bad,
}

/// What the message line says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub tone: Tone,
    pub title: String,
    pub detail: String,
}

impl Tone {
    pub fn say(self, title: String, detail: String) -> Message {
        Message { tone: self, title, detail }
    }
}

/// A second try at a mistake. It borrows the board and leaves the game alone.
#[derive(Clone, Copy, Debug)]
pub struct Retry {
    /// The number of the move being tried again.
    pub number: u128,
    pub position: Position,
    /// What the new try wasted, once it has been made.
    pub cost: Option<u128>,
}

#[derive(Debug)]
pub struct Play {
    pub game: Game,
    pub hold: Option<Hold>,
    pub hint_shown: bool,
    pub playback: Option<Playback>,
    /// Stays until the player's next action.
    pub notice: Option<Message>,
    pub retry: Option<Retry>,

    /// The move list that the current attempt came from.
    pub checked: Option<Checked>,
    /// The win just made bettered an earlier record.
    pub new_record: bool,
    /// Commands that came before the distance table was ready.
    pub waiting: Vec<Command>,
}

impl Play {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            hold: None,
            hint_shown: false,
            playback: None,
            notice: None,
            retry: None,

            checked: None,
            new_record: false,
            waiting: Vec::new(),
        }
    }

    /// The position on the board.
    pub fn position(&self) -> Position {
        self.retry.map_or(self.game.position(), |retry| retry.position)
    }

    /// How many moves led to the position on the board.
    pub fn moves_shown(&self) -> u128 {
        self.retry
            .map_or(self.game.cursor(), |retry| retry.number - u128::from(retry.cost.is_none()))
    }

    pub fn check(&self, from: Peg, to: Peg) -> Result<Move, Refusal> {
        match self.retry {
            Some(retry) => self.game.puzzle().rules().check(retry.position, from, to),
            // In tip-only play, a hint may call for a disk that the player could not otherwise move.
            None => self.hinted(from, to).map_or_else(|| self.game.check(from, to), Ok),
        }
    }

    pub fn hinted(&self, from: Peg, to: Peg) -> Option<Move> {
        self.shown_move().filter(|step| self.hint_shown && (step.from, step.to) == (from, to))
    }

    /// For the position on the board.
    pub fn hint(&self) -> Option<Hint> {
        self.game.solver()?.hint(self.position())
    }

    /// The chapter that the current attempt belongs to.
    pub fn lesson(&self) -> Option<Chapter> {
        Chapter::of(self.game.attempt())
    }

    /// The move drawn on the board.
    pub fn shown_move(&self) -> Option<Move> {
        if self.hint_shown {
            return Some(self.hint()?.step);
        }
        self.lesson()
            .filter(|_| self.retry.is_none())?
            .shown_move(self.position(), self.game.cursor())
    }

    /// The length that the speed control has to cope with.
    pub fn solution_moves(&self) -> u128 {
        self.game.best_possible().max(self.game.to_go()).unwrap_or(0)
    }

    /// Ends whatever belonged to the position as it stood.
    pub fn clear_passing(&mut self) {
        (self.hold, self.notice, self.retry) = (None, None, None);
        (self.hint_shown, self.new_record) = (false, false);
        self.waiting.clear();
    }
}
