//! Lines that fit no template but name two pegs: a move in other words, or a title.

use super::fitting::written;
use super::transcript::WrittenMove;
use crate::checker::lines::Meaning::{Disk, From, Move, Moves, Part, Source, Then};
use crate::checker::lines::{Token, ends_with_mark, has_mark, says, trimmed};
use crate::checker::shape::{Columns, Template, Wording, columns, cues};

/// A line with this many pegs may hold several moves, one in each clause.
const PEGS_OF_TWO_MOVES: usize = 4;
/// "Chapters 1 to 3 explain why" has more unknown words than a move between numbers may.
const MOST_STRANGE_WORDS: usize = 2;
/// Two names with nothing to link them make a move only in a line of so many tokens. It may be
/// longer where templates explain too little to say what is usual.
const LONGEST_UNLINKED: usize = 4;
const LONGEST_UNLINKED_IN_PROSE: usize = 16;
const FEWEST_TELLING_MOVES: usize = 3;

#[derive(Debug)]
pub enum Loose {
    Title,
    /// It could as well say where the whole tower goes.
    Unsure(WrittenMove),
    Moves(Vec<WrittenMove>),
}

/// None unless the line names a move's pegs. `is_amid` tells that it follows a move.
pub fn read(line: &[Token], wording: &Wording, is_amid: bool) -> Option<Loose> {
    let named_pegs = line.iter().filter(|token| wording.is_peg(token) && token.is_word()).count();
    let has_clauses = named_pegs >= PEGS_OF_TWO_MOVES;
    let is_stop = |token: &Token| token.is_mark(",;.。") || token.means(&[Then]);
    let clauses = line.split(|token| has_clauses && is_stop(token));
    let moves: Vec<WrittenMove> = clauses.filter_map(|it| one_move(trimmed(it), wording)).collect();
    let first = *moves.first()?;

    let sums_up = gives_total(line) && !has_clauses || wording.moves > 0 && labels_source(line);
    if is_heading(line, wording)
        || counts_disks(line, wording)
        || is_tally(line)
        || first.disk.is_none() && sums_up
    {
        return Some(Loose::Title);
    }
    let has_only_pegs = line.iter().filter(|token| token.is_word()).count() == named_pegs;
    let is_plain = has_only_pegs || is_amid && wording.strange_words(line) == 0;
    let is_sure = wording.is_prose || is_plain || first.disk.is_some() || names_top_disk(line);
    Some(if is_sure { Loose::Moves(moves) } else { Loose::Unsure(first) })
}

/// As in "Solving for 3 disks from A to C", and "From A to C:".
fn is_heading(line: &[Token], wording: &Wording) -> bool {
    ends_with_mark(line, ":") || cues::speaks_of_task(line, |at| wording.is_peg(&line[at]))
}

/// As in "Pindahkan 3 cakram dari A ke C", where the moves have a disk's number after the noun.
fn counts_disks(line: &[Token], wording: &Wording) -> bool {
    let leads_noun = |row: &[Token], at: usize| {
        cues::precedes(row, at, &[Disk]) && cues::cue(row, at) == Some(Disk)
    };
    let is_usual = |it: &Template| it.columns.disk.is_some_and(|at| leads_noun(&it.example, at));
    (0..line.len()).any(|at| line[at].number() > Some(1) && leads_noun(line, at))
        && !wording.is_prose
        && !wording.templates.iter().any(is_usual)
}

/// As in "7 moves from A to C".
fn gives_total(line: &[Token]) -> bool {
    (0..line.len()).any(|at| line[at].number() > Some(1) && cues::cue(line, at) == Some(Moves))
}

/// As in "Moves from A to C: 3".
fn is_tally(line: &[Token]) -> bool {
    matches!(line, [first, .., mark, last] if first.means(&[Moves]) && mark.is_mark(":=") && last.is_number())
}

/// As in "Source: A, Target: C".
fn labels_source(line: &[Token]) -> bool {
    says(line, &[Source]) && has_mark(line, ":=")
}

fn names_top_disk(line: &[Token]) -> bool {
    line.windows(2).any(|pair| pair[0].means(&[Part]) && pair[1].means(&[Disk]))
}

fn one_move(row: &[Token], wording: &Wording) -> Option<WrittenMove> {
    let pegs = row.iter().filter(|token| wording.is_peg(token)).count();
    if pegs < 2 {
        return None;
    }
    let is_slot = |token: &Token| token.is_number() || wording.is_peg(token);
    let mut found = columns::read(&[row], &is_slot, &wording.given)?;
    found.disk = found.disk.filter(|&at| is_surely_disk(row, at, found, wording));
    let is_familiar = says(row, &[Move, Disk]) || row.iter().any(|word| wording.uses(word));
    let is_move = match (row[found.to].is_number(), found.is_linked) {
        (true, true) => wording.strange_words(row) <= MOST_STRANGE_WORDS || says(row, &[From]),
        (true, false) => is_sparse(row, found, wording) && (is_familiar || wording.moves == 0),
        (false, true) => true,
        (false, false) => pegs == 2 && (is_familiar || is_brief(row, wording)),
    };
    let written = written(row, found, &wording.naming);
    (is_move && written.pegs().is_some()).then_some(written)
}

/// An unlabelled number may be the step, unless the other moves have their disks.
fn is_surely_disk(row: &[Token], at: usize, found: Columns, wording: &Wording) -> bool {
    let others_have_disks = wording.templates.iter().any(|it| it.columns.disk.is_some());
    let is_bare_triple = row[found.to].is_number() && !found.is_linked;
    cues::cue(row, at) == Some(Disk) || others_have_disks && at > 0 || is_bare_triple
}

/// Unlinked numbers are a move only if they leave nothing over but an only move's step, 0 or 1.
fn is_sparse(row: &[Token], found: Columns, wording: &Wording) -> bool {
    let parts = [found.from, Some(found.to), found.disk];
    let is_explained = |at: usize| parts.contains(&Some(at)) || row[at].number() <= Some(1);
    (found.disk.is_some() || wording.strange_words(row) == 0) && (0..row.len()).all(is_explained)
}

fn is_brief(row: &[Token], wording: &Wording) -> bool {
    let is_unsettled = wording.moves < FEWEST_TELLING_MOVES;
    row.len() <= if is_unsettled { LONGEST_UNLINKED_IN_PROSE } else { LONGEST_UNLINKED }
}
