//! What the words beside a value say that it is.

use super::sides::side;
use crate::checker::lines::Hint::BeforeTarget;
use crate::checker::lines::Meaning::{
    self, Amount, Answer, Counter, Disk, Disks, Filler, From, Move, Moves, On, Ordinal, Other,
    Part, Peg, Source, Spare, Step, Target, Task, To, Tower, Via, Without,
};
use crate::checker::lines::{Token, ends_with_mark, has_mark, trimmed};

/// A label is at most this many tokens from its value.
const LABEL_REACH: usize = 6;
/// A noun with another number this near belongs to that number.
const NOUN_REACH: usize = 3;
/// In tokens.
const LONGEST_WORD_LIST: usize = 48;
/// "Tower" with a peg this near is that peg.
const TOWER_REACH: usize = 2;

/// Whether the next token has one of these meanings.
pub fn precedes(tokens: &[Token], at: usize, wanted: &[Meaning]) -> bool {
    tokens.get(at + 1).is_some_and(|next| next.means(wanted))
}

pub fn is_ordinal(tokens: &[Token], at: usize) -> bool {
    at > 0 && tokens[at - 1].means(&[Ordinal])
}

/// One of `From`, `To`, `On`, `Via`, `Peg`, `Disk`, `Disks`, `Step`, `Moves` and `Other`.
pub fn cue(tokens: &[Token], at: usize) -> Option<Meaning> {
    if let Some(noun) = numbered_noun(tokens, at) {
        return Some(noun);
    }
    let label = match label_before(tokens, at) {
        plain @ Some(From | To | On | Via) => plain,
        other => side(tokens, at).or(other),
    };
    if !tokens[at].is_number() {
        return label;
    }
    let after = &tokens[at + 1..];
    let noun = after.iter().take(LABEL_REACH).find(|token| !token.means(&[Filler, Counter]));
    // In "1 disk 2", the word belongs to the number after it.
    let is_free = label.is_none() && !after.iter().take(NOUN_REACH).any(|next| next.is_number());
    let is_side = matches!(label, Some(From | To | On))
        && after.iter().take(2 * LABEL_REACH).any(|next| next.is_number());
    match noun.and_then(|noun| noun.meaning()) {
        Some(Moves) if is_ordinal(tokens, at) => Some(Step),
        Some(Disks) if is_ordinal(tokens, at) => Some(Disk),
        // "1号盘" names a disk, but "a 3 el disco 1" does not.
        Some(Disk) if precedes(tokens, at, &[Filler, Counter]) && !is_side => Some(Disk),
        noun @ Some(Disk | Disks | Moves | Other) if is_free => noun,
        _ => label,
    }
}

/// "2. diski" and "диска 2" name a disk, but are written just as a numbered line and a size are.
pub fn may_name_disk(tokens: &[Token], at: usize) -> bool {
    let is_ordinal = matches!(&tokens[at + 1..], [dot, noun, ..] if dot.is_mark(".") && noun.means(&[Disk]))
        && (at + 3..tokens.len()).all(|later| cue(tokens, later) != Some(Disk));
    tokens[at].is_number() && (is_ordinal || at > 0 && tokens[at - 1].means(&[Disks]))
}

/// In "cakram ke 1 dari A ke C" and "disk no 1", a word for "to" only gives the noun its number.
fn numbered_noun(tokens: &[Token], at: usize) -> Option<Meaning> {
    let is_to =
        |token: &Token| token.means(&[To]) || token.hints(BeforeTarget) && !token.is_letter();
    let dash = usize::from(ends_with_mark(&tokens[..at], "-"));
    let [.., noun, word] = &tokens[..at - dash] else { return None };
    let mut rest = tokens[at + 1..].iter().take(LONGEST_WORD_LIST);
    noun.meaning().filter(|noun| {
        matches!(noun, Disk | Step)
            && tokens[at].is_number()
            && is_to(word)
            && rest.any(|next| is_to(next) || next.is_arrow())
    })
}

/// The nearest word before a value that says what it is, past fillers and punctuation.
fn label_before(tokens: &[Token], at: usize) -> Option<Meaning> {
    let value = tokens[at];
    let is_word_list = is_word_list(tokens);
    let reach = if is_word_list { 2 * LABEL_REACH } else { LABEL_REACH };
    let mut peg = None;
    for (distance, token) in tokens[..at].iter().rev().take(reach).enumerate() {
        // In "source target" and "de origen a destino", the role is itself a peg.
        let takes_role =
            value.is_number() || value.is_letter() && (value.is_capital || distance > 0);
        // The T of "T1".
        let is_prefix = distance == 0 && value.is_number() && token.is_letter() && token.is_capital;
        match token.meaning() {
            Some(Source | Spare | Target) if !takes_role => break,
            Some(From | Source) => return Some(From),
            Some(To | Target) => return Some(To),
            Some(Via | Spare) => return Some(Via),
            Some(On) => return Some(On),
            Some(Peg | Tower) => peg = Some(Peg),
            Some(Step) if is_numbered_step(&tokens[..at]) => break,
            noun @ Some(Disk | Disks | Step | Other) if value.is_number() => return peg.or(noun),
            Some(Filler | Amount | Part | Ordinal | Without) => {}
            // As in "disco de número 1".
            _ if distance == 1 && token.is_particle() && tokens[at - 1].means(&[Amount]) => {}
            _ if token.is_mark("(:=#.") || is_prefix || is_word_list && token.is_mark(",;") => {}
            _ => break,
        }
    }
    peg
}

/// In "3. adım: 1. disk", the step has had its number.
fn is_numbered_step(label: &[Token]) -> bool {
    matches!(trimmed(label), [number, _] | [number, _, _] if number.is_number())
        && ends_with_mark(label, ":")
}

/// Whether commas stand in for the spaces of a sentence, as in Prolog's `[move,from,a,to,b]`.
fn is_word_list(tokens: &[Token]) -> bool {
    let near = &tokens[..tokens.len().min(LONGEST_WORD_LIST)];
    let is_parted =
        |side: Meaning| near.windows(2).any(|pair| pair[0].means(&[side]) && pair[1].is_mark(",;"));
    is_parted(To) && is_parted(From)
}

/// Whether the first of two pegs to be named is where the disk goes.
pub fn is_reversed(tokens: &[Token], first: usize, second: usize) -> bool {
    let between = &tokens[first..second];
    match (cue(tokens, first), cue(tokens, second)) {
        (Some(From), _) | (_, Some(To | On)) => false,
        (_, Some(From)) => true,
        (Some(To), _) => !has_mark(between, "→"),
        // "Put on C the top disk of A", but not "the disk on A goes over C".
        (Some(On), _) => {
            tokens[..first].windows(2).any(|pair| pair[0].means(&[Move]) && pair[1].means(&[On]))
        }
        _ => has_mark(between, "←"),
    }
}

/// Whether an arrow, or "from" or "to", makes a move of the two values.
pub fn is_linked(tokens: &[Token], first: usize, second: usize) -> bool {
    let cues = [first, second].map(|at| cue(tokens, at));
    let has_side = cues.iter().any(|cue| matches!(cue, Some(From | To)));
    has_side && cues[0] != cues[1] || is_arrow(&tokens[first + 1..second])
}

/// The disk may ride on an arrow of two parts, as in "1 --2--> 3".
fn is_arrow(between: &[Token]) -> bool {
    let parts = between.iter().filter(|token| token.is_mark("→←-")).count();
    let numbers = between.iter().filter(|token| token.is_number()).count();
    has_mark(between, "→←") && (numbers == 0 || numbers == 1 && parts > 1)
}

/// Whether the words are about a tower of several disks, as a title or a traced call is.
pub fn speaks_of_task(tokens: &[Token], is_peg: impl Fn(usize) -> bool) -> bool {
    tokens.iter().enumerate().any(|(at, token)| match token.meaning() {
        Some(Task | Answer | Disks) => true,
        Some(Tower) => {
            let mut near = at.saturating_sub(TOWER_REACH)..tokens.len().min(at + TOWER_REACH + 1);
            !near.any(&is_peg)
        }
        // Chinese has no plural, but counts as in "3个".
        _ => {
            token.number() > Some(1) && precedes(tokens, at, &[Counter]) && !is_ordinal(tokens, at)
        }
    })
}
