//! Lines that fit no template: a move in other words, a damaged one, or a title.

use super::Written;
use crate::checker::lines::Meaning::{self, Disk, From, Move, Moves, Part, To};
use crate::checker::lines::{Token, says, trimmed};
use crate::checker::shape::{Columns, Wording, columns, cues};

pub enum Loose {
    Title,
    /// It could as well say where the whole tower goes.
    Unsure(Written),
    Moves(Vec<Written>),
}

pub fn written(row: &[Token], columns: Columns, wording: &Wording) -> Written {
    let [from, to] = [columns.from, columns.to].map(|at| wording.naming.peg(row[at].symbol));
    let number = |at: usize| row[at].number().and_then(|disk| disk.try_into().ok());
    let disk = columns.disk.map(|at| number(at).unwrap_or(u8::MAX));
    Written { line: row[columns.from.min(columns.to)].line, from, to, disk, ..Written::default() }
}

/// The moves in a line that names two pegs, or in its clauses if it names two pairs or more.
/// `is_amid` tells that it follows a move.
pub fn read(line: &[Token], wording: &Wording, is_amid: bool) -> Option<Loose> {
    let pegs = line.iter().filter(|token| wording.is_peg(token) && token.is_word()).count();
    let is_stop = |token: &Token| token.is_mark(",;.。") || token.means(&[Meaning::Then]);
    let clauses = line.split(|token| pegs > 3 && is_stop(token));
    let moves: Vec<Written> = clauses.filter_map(|it| one_move(trimmed(it), wording)).collect();
    let has_disk = moves.first()?.disk.is_some();
    let any = |holds: &dyn Fn(usize) -> bool| (0..line.len()).any(holds);
    let is_total = |at: usize| line[at].number() > Some(1) && cues::cue(line, at) == Some(Moves);
    // As in "Source: A".
    let has_role = says(line, &[Meaning::Source]) && any(&|at| line[at].is_mark(":="));
    let sums_up = !has_disk && (any(&is_total) && pegs < 4 || wording.moves > 0 && has_role);
    let is_top_disk = |at: usize| line[at].means(&[Part]) && cues::precedes(line, at, &[Disk]);
    let is_wordless = line.iter().filter(|token| token.is_word()).count() == pegs;
    let is_plain = is_wordless || is_amid && wording.strange_words(line) == 0;
    let is_sure = wording.is_prose || is_plain || has_disk || any(&is_top_disk);
    let is_task = cues::speaks_of_task(line, |at| wording.is_peg(&line[at]));
    let loose = if is_sure { Loose::Moves(moves) } else { Loose::Unsure(moves[0]) };
    Some(if is_task || sums_up || line.last()?.is_mark(":") { Loose::Title } else { loose })
}

fn one_move(row: &[Token], wording: &Wording) -> Option<Written> {
    let pegs = row.iter().filter(|token| wording.is_peg(token)).count();
    let is_slot = |token: &Token| token.is_number() || wording.is_peg(token);
    let found = (pegs > 1).then(|| columns::read(&[row], &is_slot, &wording.given))??;
    let (is_numeric, strange) = (row[found.from].is_number(), wording.strange_words(row));
    // An unlabelled number may be the step, unless the other moves have their disks.
    let has_disks = wording.templates.iter().any(|template| template.columns.disk.is_some());
    let is_usual = has_disks && found.disk > Some(0) || is_numeric && !found.is_linked;
    let disk = found.disk.filter(|&at| is_usual || cues::cue(row, at) == Some(Disk));
    // The step of an only move is 0 or 1.
    let parts = [Some(found.from), Some(found.to), disk];
    let is_explained = |at| parts.contains(&Some(at)) || row[at].number() <= Some(1);
    let is_sparse = (strange == 0 || disk.is_some()) && (0..row.len()).all(is_explained);
    let is_usual = |word: &Token| wording.templates.iter().any(|it| it.words.contains(word));
    let is_familiar = says(row, &[Move, Disk]) || row.iter().any(is_usual);
    let is_move = match (is_numeric, found.is_linked) {
        (true, true) => strange <= 2 || says(row, &[From]),
        (true, false) => is_sparse && (is_familiar || wording.moves == 0),
        (false, true) => true,
        _ => pegs == 2 && (is_familiar || row.len() <= if wording.moves < 3 { 16 } else { 4 }),
    };
    let written = written(row, Columns { disk, ..found }, wording);
    (is_move && written.from.and(written.to).is_some()).then_some(written)
}

/// Whether it is much like a template, or like "Move from B to", which is damaged in any wording.
pub fn is_damaged(line: &[Token], wording: &Wording) -> bool {
    let is_side = |at| wording.is_peg(&line[at]) && matches!(cues::cue(line, at), Some(From | To));
    let is_half = says(line, &[From]) && says(line, &[To, Move]) && (0..line.len()).any(is_side);
    let resembles = wording.templates.iter().any(|it| it.resembles(line, &wording.naming));
    let is_remark = || wording.is_count(line) || cues::speaks_of_task(line, |_| true);
    (is_half && line.len() < 32 || resembles) && !is_remark()
}
