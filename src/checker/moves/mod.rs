//! Reads a file's moves, legal or not, and what its other lines say of them.

mod listing;
mod loose;
mod pictured;
mod pictures;
mod remarks;
mod scanner;

pub use listing::{Claim, Gap, Listing, Subject, Written};

use super::lines::{Flow, ReadError, Rows, Source, Symbol};
use super::shape::{Basis, Naming, SAMPLE_BYTES, Sample, Wording};
use super::{GoOn, Overrides};
use crate::puzzle::{Peg, Rules};
use pictures::Gallery;
use scanner::Scanner;

/// Progress is reported after about this much text.
const REPORT_BYTES: usize = 1 << 17;

pub fn read(source: &Source<'_>, given: &Overrides, most: usize, go_on: GoOn<'_>) -> Flow<Listing> {
    let (rows, length) = (Rows::new(source)?, source.text().len());
    let mut sample = Sample::take(&rows, given, 0);
    let mut lines = sample.lines();
    let mut gallery = Gallery::find(&mut lines, given);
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
        pictured::tell_moves(&pictures, &mut listing, given)?;
    } else if wording.naming.basis != Basis::Own {
        pictured::tell_ends(&pictures, &mut listing);
    }
    name_pegs(&mut listing, wording.naming, &sample, given.rules());
    let is_lost = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
    if listing.moves.is_empty() || listing.peg_names.iter().any(|(name, _)| is_lost(name)) {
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
    if naming.names.iter().any(|&(name, peg)| name != Symbol::word(&peg.to_string())) {
        listing.peg_names = naming.names.iter().filter_map(spelt).collect();
    }
}
