//! What the words beside a value say that it is.

use crate::checker::lines::Meaning::{
    self, Amount, Answer, Counter, Disk, Disks, Filler, From, Move, Moves, On, Ordinal, Other,
    Part, Peg, Prompt, Source, Spare, Step, Target, Task, To, Tower, Via,
};
use crate::checker::lines::{Token, says};

/// A label is at most this many tokens from its value.
const REACH: usize = 6;

/// Whether the next token has one of these meanings.
pub fn precedes(tokens: &[Token], at: usize, wanted: &[Meaning]) -> bool {
    tokens.get(at + 1).is_some_and(|next| next.means(wanted))
}

pub fn is_ordinal(tokens: &[Token], at: usize) -> bool {
    at > 0 && tokens[at - 1].means(&[Ordinal])
}

/// One of `From`, `To`, `On`, `Via`, `Peg`, `Disk`, `Disks`, `Step`, `Moves` and `Other`.
pub fn cue(tokens: &[Token], at: usize) -> Option<Meaning> {
    let (label, after) = (label(tokens, at), &tokens[at + 1..]);
    let noun = after.iter().take(REACH).find(|token| !token.means(&[Filler, Counter]));
    // In "1 disk 2", the word belongs to the number after it.
    let is_free = label.is_none() && !after.iter().take(3).any(|next| next.is_number());
    match noun.filter(|_| tokens[at].is_number()).and_then(|noun| noun.meaning()) {
        Some(Moves) if is_ordinal(tokens, at) => Some(Step),
        Some(Disks) if is_ordinal(tokens, at) => Some(Disk),
        Some(Disk) if precedes(tokens, at, &[Filler, Counter]) => Some(Disk),
        noun @ Some(Disk | Disks | Moves | Other) if is_free => noun,
        _ => label,
    }
}

fn label(tokens: &[Token], at: usize) -> Option<Meaning> {
    let (value, is_number, mut peg) = (tokens[at], tokens[at].is_number(), None);
    for (back, token) in tokens[..at].iter().rev().take(REACH).enumerate() {
        // In "source target" and "de origen a destino", the role is itself a peg.
        let is_label = is_number || value.letter().is_some() && (value.is_capital || back > 0);
        // The T of "T1".
        let is_prefix = back == 0 && is_number && token.letter().is_some() && token.is_capital;
        match token.meaning() {
            Some(Source | Spare | Target) if !is_label => break,
            Some(From | Source) => return Some(From),
            Some(To | Target) => return Some(To),
            Some(Via | Spare) => return Some(Via),
            Some(On) => return Some(On),
            Some(Peg | Tower) => peg = Some(Peg),
            noun @ Some(Disk | Disks | Step | Other) if is_number => return peg.or(noun),
            Some(Filler | Amount | Part | Ordinal | Meaning::Without) => {}
            _ if token.is_mark("(:=#.") || is_prefix => {}
            _ => break,
        }
    }
    peg
}

/// Whether the first of two pegs to be named is where the disk goes.
pub fn is_reversed(tokens: &[Token], first: usize, second: usize) -> bool {
    let between = |arrow| tokens[first..second].iter().any(|token| token.is_mark(arrow));
    match (cue(tokens, first), cue(tokens, second)) {
        (Some(From), _) | (_, Some(To | On)) => false,
        (_, Some(From)) => true,
        (Some(To), _) => !between("→"),
        // "Put on C the top disk of A", but not "the disk on A goes over C".
        (Some(On), _) => {
            tokens[..first].windows(2).any(|it| it[0].means(&[Move]) && it[1].means(&[On]))
        }
        _ => between("←"),
    }
}

/// Whether an arrow, or "from" or "to", makes a move of the two values.
pub fn is_linked(tokens: &[Token], first: usize, second: usize) -> bool {
    let (between, cues) = (&tokens[first + 1..second], [first, second].map(|at| cue(tokens, at)));
    let marks = |among| between.iter().filter(|token| token.is_mark(among)).count();
    // The disk may ride on the arrow, as in "1 --2--> 3".
    let riders = between.iter().filter(|token| token.is_number()).count();
    cues.iter().any(|cue| matches!(cue, Some(From | To))) && cues[0] != cues[1]
        || marks("→←") > 0 && riders <= usize::from(marks("→←-") > 1)
}

/// Whether the words are about a tower of several disks, as a title or a traced call is.
pub fn speaks_of_task(tokens: &[Token], is_peg: impl Fn(usize) -> bool) -> bool {
    tokens.iter().enumerate().any(|(at, token)| match token.meaning() {
        Some(Task | Answer | Disks) => true,
        Some(Tower) => !(at.saturating_sub(2)..tokens.len().min(at + 3)).any(&is_peg),
        _ => {
            token.number() > Some(1) && precedes(tokens, at, &[Counter]) && !is_ordinal(tokens, at)
        }
    })
}

/// "How many disks?" and "Solution:" come before the first move, unlike "Hanoi with 3 disks:".
pub fn introduces(label: &[Token]) -> bool {
    says(label, &[Prompt, Answer, Amount, Moves])
}

/// Divides a line after a prompt, where a move could follow.
pub fn after_prompt(line: &[Token]) -> (&[Token], &[Token]) {
    let label = &line[..line.iter().position(|it| it.is_mark(":?")).map_or(0, |at| at + 1)];
    let is_prompt = says(label, &[Prompt, Answer]) || introduces(label) && says(label, &[Disks]);
    line.split_at(if is_prompt { label.len() } else { 0 })
}
