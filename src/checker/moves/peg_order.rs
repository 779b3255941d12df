//! Settles which peg a program's own names stand for, once its last move is known.

use super::transcript::{Subject, Transcript};
use crate::checker::lines::Symbol;
use crate::checker::shape::{Basis, Naming};
use crate::puzzle::{Peg, Rules};

/// Names of no order are taken to end on the last peg, as most programs do.
pub fn settle(transcript: &mut Transcript, naming: &mut Naming, rules: Rules) {
    transcript.basis = naming.basis;
    if naming.basis != Basis::Own {
        return;
    }
    // With no source, the first name to be used is not the start's.
    if let Some(start) =
        transcript.moves.first().filter(|it| it.lacks_source).and_then(|it| it.from)
    {
        swap(transcript, naming, start, Peg::A);
    }
    // Pictures show the order of the pegs, and so do the moves under these rules.
    if transcript.is_pictured || matches!(rules, Rules::Adjacent | Rules::Cyclic) {
        transcript.basis = Basis::Places;
    } else if let Some(end) = transcript.moves.last().and_then(|last| last.to)
        && end != Peg::A
    {
        swap(transcript, naming, end, rules.last_peg());
    }
}

fn swap(transcript: &mut Transcript, naming: &mut Naming, one: Peg, other: Peg) {
    let swap = |peg: &mut Option<Peg>| *peg = peg.map(|peg| peg.swapped(one, other));
    for written in &mut transcript.moves {
        swap(&mut written.from);
        swap(&mut written.to);
    }
    for claim in &mut transcript.claims {
        if let Subject::Route { from, to } = &mut claim.subject {
            swap(from);
            swap(to);
        }
    }
    for (_, peg) in &mut naming.names {
        *peg = peg.swapped(one, other);
    }
}

/// The names as the file spells them, in the pegs' order. None where they are simply A, B and C.
pub fn spelt<'a>(
    naming: &Naming,
    spelling: impl Fn(Symbol) -> Option<&'a str>,
    rules: Rules,
) -> Option<Vec<(String, Peg)>> {
    let is_own_letter = |&(name, peg): &(Symbol, Peg)| name == Symbol::word(&peg.to_string());
    if naming.names.iter().all(is_own_letter) {
        return None;
    }
    let spell = |&(name, peg): &(Symbol, Peg)| match name.number() {
        Some(number) => rules.pegs().contains(&peg).then(|| (number.to_string(), peg)),
        None => Some((spelling(name)?.to_owned(), peg)),
    };
    let mut names: Vec<(String, Peg)> = naming.names.iter().filter_map(spell).collect();
    names.sort_by_key(|&(_, peg)| peg);
    Some(names)
}
