//! Plays written moves under the rules, perhaps before their puzzle is known.

use super::moves::WrittenMove;
use crate::puzzle::{Move, Peg, Position, Refusal, Rules};

/// Why a move is illegal. A wrong disk's `named` is none if the puzzle has no such disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Refused(Refusal),
    WrongDisk { named: Option<u8>, top: u8, peg: Peg },
    UnknownPeg,
}

#[derive(Clone, Copy)]
pub struct Playthrough {
    pub rules: Rules,
    pub position: Position,
}

impl Playthrough {
    pub fn new(rules: Rules, start: Position) -> Self {
        Self { rules, position: start }
    }

    /// `named` is the disk that the move names, counting from 1.
    pub fn play(&mut self, written: &WrittenMove, named: Option<u8>) -> Result<Move, Fault> {
        let (from, to) = written.pegs().ok_or(Fault::UnknownPeg)?;
        if let Some((named, top)) = named.zip(self.position.top(from))
            && named != top
        {
            let exists = (1..=self.position.disks()).contains(&named);
            return Err(Fault::WrongDisk { named: exists.then_some(named), top, peg: from });
        }
        let step = self.rules.check(self.position, from, to).map_err(Fault::Refused)?;
        self.position = self.position.after(step);
        Ok(step)
    }

    /// Each move with the position before it, as far as they are legal by their pegs.
    pub fn legal_moves(mut self, moves: &[WrittenMove]) -> impl Iterator<Item = (Position, Move)> {
        moves.iter().map_while(move |written| Some((self.position, self.play(written, None).ok()?)))
    }
}
