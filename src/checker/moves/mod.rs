//! Reads a file's moves, legal or not, and what its other lines say of them.

mod loose;
mod pictures;
mod remarks;
mod scanner;

use super::lines::{Flow, ReadError, Rows, Source, Symbol};
use super::shape::{Basis, Naming, SAMPLE_BYTES, Sample, Wording};
use super::{GoOn, Overrides};
use crate::puzzle::{Peg, Rules};
use scanner::Scanner;

/// Progress is reported after about this much text.
const REPORT_BYTES: usize = 1 << 17;
/// Only so many claims in one stretch of text are kept: the first and the last ones.
const MOST_CLAIMS: usize = 16;

/// What stands between a move and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Blank,
    Text,
}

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
    /// Where the tower starts and ends. The count is its size, or 0.
    Route([Option<Peg>; 2]),
}

#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub subject: Subject,
    pub count: u64,
    pub line: u32,
    /// How many of the file's moves come before it.
    pub before: usize,
    /// It is not an aside in prose, nor about one stage of the work.
    pub is_firm: bool,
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
    /// A table's headings that cannot be read, and that may put "to" before "from".
    pub unknown_headings: Option<u32>,
    pub basis: Basis,
    /// None where they are simply A, B and C.
    pub peg_names: Option<Vec<(String, Peg)>>,
    /// The moves are told from pictures of the stacks.
    pub is_pictured: bool,
}

impl Listing {
    fn claim(&mut self, subject: Subject, count: u64, line: u32, is_firm: bool) {
        let before = self.moves.len();
        if self.claims.iter().nth_back(MOST_CLAIMS).is_some_and(|old| old.before == before) {
            self.claims.remove(self.claims.len() - MOST_CLAIMS / 2);
        }
        self.claims.push(Claim { subject, count, line, before, is_firm });
    }

    /// Adds a claim about the first list that is found only after its moves have begun.
    fn claim_first(&mut self, subject: Subject, count: u64, line: u32) {
        self.claims.insert(0, Claim { subject, count, line, before: 0, is_firm: true });
    }

    /// What comes with every move, such as a drawing or a count, says nothing of the list.
    fn drop_commentary(&mut self) {
        let is_routine = |count: usize| count > 2 && count >= self.moves.len();
        self.unread.sort_unstable();
        self.unread.dedup();
        self.unread.truncate(if is_routine(self.unread.len()) { 0 } else { self.unread.len() });
        if is_routine(self.claims.chunk_by(|a, b| a.before == b.before).count()) {
            self.claims.retain(|claim| claim.subject != Subject::Unsaid);
        }
        let gaps = self.moves.iter().skip(1).filter(|written| written.gap == Gap::Text).count();
        if gaps > 1 && gaps * 4 > (self.moves.len() - 1) * 3 {
            self.moves.iter_mut().for_each(|written| written.gap = written.gap.min(Gap::Blank));
        }
    }
}

pub fn read(source: &Source<'_>, given: &Overrides, most: usize, go_on: GoOn<'_>) -> Flow<Listing> {
    let (rows, length) = (Rows::new(source)?, source.0.len());
    let mut sample = Sample::take(&rows, given, 0);
    let mut lines = sample.lines();
    let mut gallery = pictures::Gallery::find(&mut lines, given);
    let mut wording = Wording::learn(&lines, given);
    let pictured = gallery.as_ref().and_then(|gallery| gallery.in_place_of(&wording));
    let is_pictured = pictured.is_some();
    if let Some(naming) = pictured {
        wording = Wording { naming, ..Wording::default() };
    } else if let Some(line) = sample.planner_line() {
        return Err(ReadError::Planner(line));
    } else if wording.naming.names.is_empty() && length > SAMPLE_BYTES {
        // The moves may follow a long log.
        sample = Sample::take(&rows, given, length - SAMPLE_BYTES);
        wording = Wording::learn(&sample.lines(), given);
    }

    let (mut scanner, mut tokens, mut pictures) = (Scanner::new(&wording), Vec::new(), Vec::new());
    let mut next_report = 0;
    rows.each(|row| {
        sample.read(row, &mut tokens);
        pictures.extend(gallery.as_mut().and_then(|gallery| gallery.cut_from(&mut tokens)));
        scanner.listing.is_pictured = is_pictured && !pictures.is_empty();
        scanner.take(&mut tokens, row.ends);
        if scanner.listing.moves.len() > most || pictures.len() > most + 1 {
            return Err(ReadError::TooManyMoves(most));
        }
        if row.offset >= next_report {
            next_report = row.offset + REPORT_BYTES;
            go_on(row.offset as f32 / length as f32).then_some(()).ok_or(ReadError::Cancelled)?;
        }
        Ok(())
    })?;
    let mut listing = scanner.finish();
    if is_pictured {
        pictures::tell_moves(&pictures, &mut listing, given)?;
    } else if wording.naming.basis != Basis::Own {
        pictures::tell_ends(&pictures, &mut listing);
    }
    name_pegs(&mut listing, wording.naming, &sample, given.rules());
    let is_lost = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
    if listing.moves.is_empty() || listing.peg_names.iter().flatten().any(|it| is_lost(&it.0)) {
        let crashed = listing.crashes.first().copied().map(ReadError::Crashed);
        let lost = source.lines().position(is_lost).map(|at| ReadError::LostLetters(at as u32 + 1));
        let one_peg = || sample.one_peg_line().map(ReadError::OnePeg);
        return Err(lost.or(crashed).or_else(one_peg).unwrap_or(ReadError::NoMoves));
    }
    Ok(listing)
}

/// Settles a program's own names, now that its last move is known, and tells how all were read.
fn name_pegs(listing: &mut Listing, mut naming: Naming, sample: &Sample, rules: Rules) {
    let end = listing.moves.last().and_then(|last| last.to).filter(|&peg| peg != Peg::A);
    // Pictures show the order of the pegs, and so do the moves under these rules.
    let has_order = listing.is_pictured || matches!(rules, Rules::Adjacent | Rules::Cyclic);
    let is_own = naming.basis == Basis::Own;
    listing.basis = if is_own && has_order { Basis::Places } else { naming.basis };
    if let Some(end) = end.filter(|_| is_own && !has_order) {
        let swap = |peg: &mut Peg| *peg = peg.swapped(end, rules.last_peg());
        listing.moves.iter_mut().flat_map(|it| [&mut it.from, &mut it.to]).flatten().for_each(swap);
        naming.names.iter_mut().for_each(|(_, peg)| swap(peg));
        for claim in &mut listing.claims {
            let Subject::Route(route) = &mut claim.subject else { continue };
            route.iter_mut().flatten().for_each(swap);
        }
    }
    naming.names.sort_by_key(|&(_, peg)| peg);
    let spelt = |&(name, peg): &(Symbol, Peg)| match name.number() {
        Some(number) => rules.pegs().contains(&peg).then(|| (number.to_string(), peg)),
        None => Some((sample.spellings.get(&name)?.clone(), peg)),
    };
    let are_odd = naming.names.iter().any(|&(name, peg)| name != Symbol::word(&peg.to_string()));
    listing.peg_names = are_odd.then(|| naming.names.iter().filter_map(spelt).collect());
}
