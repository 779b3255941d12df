//! What a program printed, and how it compares with what another would.

use crate::checker::moves::WrittenMove;
use crate::checker::numbering::DiskNumbering;
use crate::checker::playthrough::Playthrough;
use crate::puzzle::{MAX_DISKS, Move, Position, Rules};

use super::bug::Task;

/// Takes a program's next move, and answers whether to go on.
pub type Print<'a> = &'a mut dyn FnMut(Move) -> bool;

#[derive(Clone, Copy)]
pub struct Output<'a> {
    pub moves: &'a [WrittenMove],
    /// None compares only the pegs.
    pub numbering: Option<DiskNumbering>,
}

impl Output<'_> {
    pub fn numbered(self, numbering: Option<DiskNumbering>) -> Self {
        Self { numbering, ..self }
    }

    /// Whether this move calls its disk so, or nothing.
    pub fn names(self, written: &WrittenMove, disk: u8) -> bool {
        self.numbering.and_then(|it| it.disk(written)).is_none_or(|named| named == disk)
    }

    fn agrees(self, written: &WrittenMove, step: Move) -> bool {
        // A source that was not printed cannot be printed wrongly.
        (written.lacks_source || written.from == Some(step.from))
            && written.to == Some(step.to)
            && self.names(written, step.disk)
    }

    /// Whether `program` prints these moves and no more. It answers whether it ran to its end.
    pub fn is_printed_by(self, program: impl FnOnce(Print<'_>) -> bool) -> bool {
        let mut rest = self.moves.iter();
        program(&mut |step| rest.next().is_some_and(|written| self.agrees(written, step)))
            && rest.next().is_none()
    }

    /// The first line that `program` prints otherwise, and its move, as far as both go.
    pub fn first_difference(self, program: impl FnOnce(Print<'_>) -> bool) -> Option<(u32, Move)> {
        let mut rest = self.moves.iter();
        let mut difference = None;
        program(&mut |step| {
            let Some(written) = rest.next() else { return false };
            if !self.agrees(written, step) {
                difference = Some((written.line, step));
            }
            difference.is_none()
        });
        difference
    }

    /// Each move as it is played, by its pegs alone, for as long as they are legal.
    pub fn played(self, rules: Rules) -> impl Iterator<Item = (Position, Move)> {
        let source = self.moves.first().and_then(|first| first.from);
        let tower = source.map(|peg| Playthrough::new(rules, Position::stacked(MAX_DISKS, peg)));
        tower.into_iter().flat_map(move |tower| tower.legal_moves(self.moves))
    }

    /// The tower that the moves carry from one peg to another, if that is what their pegs do.
    pub fn carried_tower(self, rules: Rules) -> Option<Task> {
        let source = self.moves.first()?.from?;
        let mut end = Position::stacked(MAX_DISKS, source);
        let mut legal = 0;
        let mut disks = 0;
        for (before, step) in self.played(rules) {
            end = before.after(step);
            legal += 1;
            disks = step.disk.max(disks);
        }
        let target = end.smallest(disks).tower_peg().filter(|&peg| peg != source)?;
        (legal == self.moves.len()).then_some(Task { rules, disks, source, target })
    }
}
