//! What the words beside a value say that it is.

use crate::checker::lines::Meaning::{
    self, Amount, Counter, Disk, Disks, Filler, From, Move, Moves, On, Ordinal, Other, Part, Peg,
    Source, Spare, Step, Target, Task, To, Tower, Via, Without,
};
use crate::checker::lines::{Symbol, Token, says};

/// A label is at most this many tokens from its value.
const REACH: usize = 6;

/// Whether the next token has one of these meanings.
pub fn precedes(tokens: &[Token], at: usize, wanted: &[Meaning]) -> bool {
    tokens.get(at + 1).is_some_and(|next| next.symbol.means(wanted))
}

fn is_ordinal(tokens: &[Token], at: usize) -> bool {
    at > 0 && tokens[at - 1].symbol.means(&[Ordinal])
}

/// "Move 1 disk" counts, where "move disk 1" names.
pub fn counts_disks(tokens: &[Token], at: usize) -> bool {
    precedes(tokens, at, &[Disk, Counter]) && !is_ordinal(tokens, at)
}

/// One of `From`, `To`, `On`, `Via`, `Peg`, `Disk`, `Disks`, `Step`, `Moves` and `Other`.
pub fn cue(tokens: &[Token], at: usize) -> Option<Meaning> {
    let is_number = tokens[at].symbol.is_number();
    let mut after = tokens[at + 1..].iter().take(REACH).map(|token| token.symbol);
    let counted = after.find(|symbol| !symbol.means(&[Filler, Counter])).filter(|_| is_number);
    let label = label(tokens, at);
    let has_suffix = precedes(tokens, at, &[Filler, Counter]);
    // In "1 disk 2", the word belongs to the number after it.
    let is_taken = tokens[at + 1..].iter().skip(1).take(2).any(|next| next.symbol.is_number());
    match counted.and_then(Symbol::meaning) {
        Some(Moves) if is_ordinal(tokens, at) => Some(Step),
        Some(Disks) if is_ordinal(tokens, at) => Some(Disk),
        Some(Disk) if has_suffix || label.is_none() && !is_taken => Some(Disk),
        Some(noun @ (Disks | Moves | Other)) if label.is_none() && !is_taken => Some(noun),
        _ => label,
    }
}

fn label(tokens: &[Token], at: usize) -> Option<Meaning> {
    let is_number = tokens[at].symbol.is_number();
    let mut peg = None;
    for (back, token) in tokens[..at].iter().rev().take(REACH).enumerate() {
        match (token.symbol, token.symbol.meaning()) {
            // In "source target", both are pegs.
            (_, Some(Source | Spare | Target))
                if !is_number && tokens[at].symbol.letter().is_none() =>
            {
                break;
            }
            // Nor is the "a" of "de origen a destino" the source.
            (_, Some(Source | Spare | Target))
                if !is_number && back == 0 && !tokens[at].is_capital => {}
            (_, Some(From | Source)) => return Some(From),
            (_, Some(To | Target)) => return Some(To),
            (_, Some(Via | Spare)) => return Some(Via),
            (_, Some(On)) => return Some(On),
            (_, Some(Peg | Tower)) => peg = Some(Peg),
            (_, Some(noun @ (Disk | Disks | Step | Other))) if is_number && peg.is_none() => {
                return Some(noun);
            }
            (_, Some(Filler | Amount | Part | Ordinal | Without))
            | (Symbol::Open | Symbol::Mark(':' | '=' | '#' | '.'), _) => {}
            // The T of "T1".
            (symbol, _)
                if back == 0 && is_number && symbol.letter().is_some() && token.is_capital => {}
            _ => break,
        }
    }
    peg
}

/// Whether the value is the first of two pegs to be named, yet is where the disk goes.
pub fn is_reversed(tokens: &[Token], first: usize, second: usize) -> bool {
    let between = |arrow| tokens[first..second].iter().any(|token| token.symbol == arrow);
    // "Put on C the top disk of A", but not "the disk on A goes over C".
    let is_put_on = |at: usize| tokens[at].symbol.means(&[Move]) && precedes(tokens, at, &[On]);
    match (cue(tokens, first), cue(tokens, second)) {
        (Some(From), _) | (_, Some(To | On)) => false,
        (_, Some(From)) => true,
        _ if between(Symbol::Arrow) => false,
        (Some(To), _) => true,
        (Some(On), _) => (0..first).any(is_put_on),
        _ => between(Symbol::BackArrow),
    }
}

/// Whether an arrow, or "from" or "to", makes a move of the two values.
pub fn is_linked(tokens: &[Token], first: usize, second: usize) -> bool {
    let between = &tokens[first + 1..second];
    let is_side = |at| matches!(cue(tokens, at), Some(From | To));
    let count =
        |is_kind: fn(Symbol) -> bool| between.iter().filter(|token| is_kind(token.symbol)).count();
    // The disk may ride on the arrow, as in "1 --2--> 3".
    let riders = usize::from(count(|symbol| symbol.is_arrow() || symbol == Symbol::Mark('-')) > 1);
    (is_side(second) || is_side(first)) && cue(tokens, first) != cue(tokens, second)
        || count(Symbol::is_arrow) > 0 && count(Symbol::is_number) <= riders
}

/// "Hanoi with 3 disks:" comes before the task, where "Solution:" comes before the first move.
pub fn states_task(label: &[Token]) -> bool {
    let introductions = [Symbol::Number(1), Symbol::word("solution")];
    speaks_of_task(label, |_| false)
        && !says(label, &[Amount, Moves, Meaning::Prompt])
        && !label.iter().any(|token| introductions.contains(&token.symbol))
}

/// Whether the words are about a tower of several disks, as a title or a traced call is.
pub fn speaks_of_task(tokens: &[Token], is_peg: impl Fn(usize) -> bool) -> bool {
    tokens.iter().enumerate().any(|(at, token)| match token.symbol.meaning() {
        Some(Task | Disks) => true,
        Some(Tower) => !(at.saturating_sub(2)..tokens.len().min(at + 3)).any(&is_peg),
        _ => {
            token.symbol.number().is_some_and(|count| count > 1)
                && precedes(tokens, at, &[Counter])
                && !is_ordinal(tokens, at)
        }
    })
}
