//! Reads a file's moves, legal or not, and what its other lines say of them.

mod loose;
mod numbering;
mod pictured;
mod pictures;
mod remarks;
mod scanner;
mod stacks;

use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};

pub use numbering::Numbering;

use super::Overrides;
use super::lines::{Lexer, ReadError, Rows, Source, Symbol, Token};
use super::shape::{Basis, Naming, SAMPLE_BYTES, Sample, Wording};
use crate::puzzle::{Peg, Rules};
use pictures::Gallery;
use scanner::Scanner;

/// Progress is reported after about this much text.
const REPORT_BYTES: usize = 1 << 17;
const LINES_KEPT: usize = 256;

/// What stands between a move and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Blank,
    Text,
}

/// A move as the file gives it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Written {
    pub line: u32,
    /// None for a name or a number that is no peg.
    pub from: Option<Peg>,
    pub to: Option<Peg>,
    /// In the file's own numbering, and stopping at 255.
    pub disk: Option<u8>,
    pub gap: Gap,
    /// Its step number does not follow the one before.
    pub breaks_count: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Disks,
    Moves,
    /// The fewest moves possible, which the list need not achieve.
    Least,
    /// A number on a line of its own.
    Unsaid,
    /// A number among words of which none is known.
    Unknown,
    /// Where the tower goes. The count is its size, or 0.
    Route,
}

/// Something that the file states besides its moves.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub subject: Subject,
    pub count: u64,
    pub route: [Option<Peg>; 2],
    pub line: u32,
    /// How many of the file's moves come before it.
    pub before: usize,
    /// It is not an aside in prose, nor about one stage of the work.
    pub is_firm: bool,
}

impl Claim {
    fn firm(subject: Subject, count: u64, line: u32, before: usize) -> Self {
        Self { subject, count, route: [None; 2], line, before, is_firm: true }
    }

    fn route(route: [Option<Peg>; 2], line: u32, before: usize) -> Self {
        Self { subject: Subject::Route, count: 0, route, line, before, is_firm: false }
    }
}

/// All the moves of a file, not yet divided into lists. Everything is in the file's order.
#[derive(Debug, Default)]
pub struct Listing {
    pub moves: Vec<Written>,
    pub claims: Vec<Claim>,
    /// Lines with words or numbers but no move.
    pub skipped: Vec<u32>,
    /// Lines that look like moves but cannot be read.
    pub unread: Vec<u32>,
    /// Lines that could be either a move or a title.
    pub doubtful: Vec<u32>,
    pub crashes: Vec<u32>,
    pub basis: Basis,
    /// None where they are simply A, B and C.
    pub peg_names: Option<Vec<(String, Peg)>>,
    /// Its line, where the moves are told from pictures.
    pub first_picture: Option<u32>,
    /// A table's headings that cannot be read, and that may put "to" before "from".
    pub unknown_headings: Option<u32>,
}

pub fn read(
    source: &Source<'_>,
    overrides: &Overrides,
    limit: usize,
    go_on: &mut dyn FnMut(f32) -> bool,
) -> Result<Listing, ReadError> {
    let (rules, given) = (overrides.rules(), overrides.pegs.symbols());
    let rows = Rows::new(source.is_text().then_some(source).ok_or(ReadError::NotText)?);
    let mut sample = Sample::take(&rows, &given, 0)?;
    let mut gallery = Gallery::new(rules, &given);
    if gallery.is_in(&sample.lines) {
        let look = |tokens: &[Token], ends| gallery.look_at(tokens, ends);
        each_row(&rows, &mut sample.lexer, &mut |share| go_on(share / 2.0), limit, look)?;
    }
    let mut cutter = gallery.cutter();
    sample.lines.iter_mut().for_each(|line| line.truncate(cutter(line.len())));
    let mut wording = Wording::learn(&sample.lines, &given, rules);
    let is_prose = wording.is_prose && !wording.naming.names.is_empty();
    let shows_moves = gallery.outnumbers(wording.moves, is_prose, &sample.lines);
    if shows_moves {
        (wording.templates, wording.naming, wording.spans_lines) =
            (Vec::new(), gallery.naming(), false);
    } else if let Some(line) = sample.planner_line() {
        return Err(ReadError::Planner { line });
    } else if wording.templates.is_empty() && source.text().len() > SAMPLE_BYTES {
        // The moves may follow a long log.
        let end = Sample::take(&rows, &given, source.text().len() - SAMPLE_BYTES)?;
        let late = Wording::learn(&end.lines, &given, rules);
        if !late.templates.is_empty() {
            (sample, wording) = (end, late);
        }
    }

    let first_picture = gallery.pictures.first().filter(|_| shows_moves).map(|first| first.line);
    let (mut scanner, mut cutter) = (Scanner::new(&wording, first_picture), gallery.cutter());
    let done = if gallery.pictures.is_empty() { 0.0 } else { 0.5 };
    let mut scanning = |share| go_on(done + share * (1.0 - done));
    each_row(&rows, &mut sample.lexer, &mut scanning, limit, |tokens, ends| {
        scanner.take(&tokens[..if ends { cutter(tokens.len()) } else { tokens.len() }], ends)
    })?;
    let mut listing = scanner.finish()?;
    if shows_moves {
        gallery.tell_moves(&mut listing, overrides)?;
    } else if wording.naming.basis != Basis::Own {
        gallery.tell_ends(&mut listing);
    }
    if listing.moves.is_empty() {
        let crashed = listing.crashes.first().map(|&line| ReadError::Crashed { line });
        let one_peg = sample.one_peg_line(&wording).map(|line| ReadError::OnePeg { line });
        return Err(crashed.or(one_peg).unwrap_or(ReadError::NoMoves));
    }
    name_pegs(&mut listing, wording.naming, &sample, rules);
    Ok(listing)
}

/// `take` answers how many moves there are so far.
fn each_row(
    rows: &Rows<'_>,
    lexer: &mut Lexer,
    go_on: &mut dyn FnMut(f32) -> bool,
    limit: usize,
    mut take: impl FnMut(&[Token], bool) -> usize,
) -> Result<(), ReadError> {
    let (mut tokens, mut unreported) = (Vec::new(), REPORT_BYTES);
    let mut known: HashMap<String, Vec<Token>> = HashMap::new();
    rows.each(|row| {
        tokens.clear();
        // Most lists repeat a few dozen lines, which need cutting up only once.
        if let Some(seen) = known.get(row.text) {
            tokens.extend(seen.iter().map(|&token| Token { line: row.line, ..token }));
        } else {
            lexer.read(row.text, row.line, &mut tokens);
            if known.len() < LINES_KEPT && row.ends {
                known.insert(row.text.to_owned(), tokens.clone());
            }
        }
        unreported += row.text.len() + 1;
        if take(&tokens, row.ends) > limit {
            return Break(Some(ReadError::TooManyMoves { limit }));
        }
        if unreported > REPORT_BYTES {
            unreported = 0;
            if !go_on(rows.share_before(&row)) {
                return Break(Some(ReadError::Cancelled));
            }
        }
        Continue(())
    })
}

/// Settles a program's own names, now that its last move is known, and tells how all were read.
fn name_pegs(listing: &mut Listing, mut naming: Naming, sample: &Sample, rules: Rules) {
    let end = listing.moves.last().and_then(|last| last.to).filter(|&peg| peg != Peg::A);
    let has_order = matches!(rules, Rules::Adjacent | Rules::Cyclic);
    if let Some(end) = end.filter(|_| naming.basis == Basis::Own && !has_order) {
        let moved =
            listing.moves.iter_mut().flat_map(|written| [&mut written.from, &mut written.to]);
        let claimed = listing.claims.iter_mut().flat_map(|claim| &mut claim.route);
        let named = naming.names.iter_mut().map(|named| &mut named.1);
        for peg in moved.chain(claimed).flatten().chain(named) {
            *peg = peg.swapped(end, rules.last_peg());
        }
    }
    listing.basis =
        if has_order && naming.basis == Basis::Own { Basis::Places } else { naming.basis };
    naming.names.sort_by_key(|&(_, peg)| peg);
    let spelt = |&(name, peg): &(Symbol, Peg)| match name.number() {
        Some(number) => rules.pegs().contains(&peg).then(|| (number.to_string(), peg)),
        None => Some((sample.spellings.get(&name)?.clone(), peg)),
    };
    let names: Vec<(String, Peg)> = naming.names.iter().filter_map(spelt).collect();
    if names.iter().any(|(name, peg)| !name.eq_ignore_ascii_case(&peg.to_string())) {
        listing.peg_names = Some(names);
    }
}
