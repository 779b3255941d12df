//! Lines that are no move, but look like one that was damaged.

use crate::checker::lines::Meaning::{From, Move, Null, To};
use crate::checker::lines::{Token, says, trimmed};
use crate::checker::shape::{Part, Template, Wording, cues};

/// A longer line that says "from" and "to" is prose.
const LONGEST_HALF_MOVE: usize = 31;
/// A damaged move has at most this many tokens more than its template.
const MOST_EXTRA_TOKENS: usize = 6;
/// With this many fixed words, a template can be recognised by half of them.
const WORDY: usize = 3;

/// How much a line is like a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    None,
    /// The first word or two of one, which could as well be a label.
    Fragment,
    /// Much like one, but with words of its own, as a running commentary has.
    Similar,
    /// One that is cut off or has lost a part. However often it comes, it is no commentary.
    Damaged,
}

pub fn likeness(line: &[Token], wording: &Wording) -> Likeness {
    let templates = || wording.templates.iter();
    if templates().any(|it| is_cut_off(line, &it.parts, wording)) {
        Likeness::Damaged
    } else if wording.is_count(line)
        || labels_pegs(line, wording)
        || cues::speaks_of_task(line, |_| true)
    {
        Likeness::None
    } else if templates()
        .any(|it| resembles(line, it, wording) && has_its_wording(line, it, wording))
    {
        Likeness::Damaged
    } else if templates().any(|it| resembles(line, it, wording)) || is_half_a_move(line, wording) {
        Likeness::Similar
    } else if templates().any(|it| begins(line, &it.parts, wording)) {
        Likeness::Fragment
    } else {
        Likeness::None
    }
}

/// As "A B C" does under a drawing.
fn labels_pegs(line: &[Token], wording: &Wording) -> bool {
    let values = line.iter().filter(|token| token.is_value());
    let pegs = wording.given.rules().pegs().iter().map(|&peg| Some(peg));
    !line.iter().any(|token| token.is_arrow() || token.is_number())
        && values.map(|token| wording.naming.peg(token.symbol)).eq(pegs)
}

/// Whether the line is the beginning of a move, and enough of one to be nothing else.
pub fn is_cut_off(line: &[Token], parts: &[Part], wording: &Wording) -> bool {
    let words = line.iter().filter(|token| token.is_word() || token.is_arrow()).count();
    let ends_in_arrow = line.last().is_some_and(|last| last.is_arrow());
    let has_labelled_peg =
        words == 1 && parts.iter().zip(trimmed(line)).skip(1).any(|(part, _)| *part == Part::Peg);
    (words >= 2 || ends_in_arrow || has_labelled_peg) && begins(line, parts, wording)
}

/// Whether the line is the beginning of a move with these parts. It may stop within a word.
fn begins(line: &[Token], parts: &[Part], wording: &Wording) -> bool {
    let line = &line[line.iter().position(|token| token.is_value()).unwrap_or(line.len())..];
    let Some((last, whole)) = line.split_last().filter(|_| line.len() <= parts.len()) else {
        return false;
    };
    let admits = |part: Part, token: &Token| {
        part.admits(token.symbol) && (part != Part::Peg || wording.naming.is_peg(token.symbol))
    };
    let is_half_word = wording.word_beginnings.contains(&last.symbol);
    // Half of "->" is a line.
    let is_half_arrow =
        last.is_mark("-=") && matches!(parts[whole.len()], Part::Fixed(it) if it.is_arrow());
    let stops_short = line.len() < parts.len() && admits(parts[whole.len()], last);
    parts.iter().zip(whole).all(|(&part, token)| admits(part, token))
        && (stops_short || is_half_word || is_half_arrow)
}

/// It has every word of a wordy template, or no word but that template's.
fn has_its_wording(line: &[Token], template: &Template, wording: &Wording) -> bool {
    let has = |word: &_| line.iter().any(|token| token.symbol == *word);
    let is_its = |it: &Token| template.words.contains(it) || wording.naming.is_peg(it.symbol);
    let has_no_other = trimmed(line).iter().filter(|token| token.is_word()).all(is_its);
    template.words.len() >= WORDY && (has_no_other || template.words.iter().all(has))
}

/// "Move from B to" is damaged in any wording.
fn is_half_a_move(line: &[Token], wording: &Wording) -> bool {
    let is_side = |at| wording.is_peg(&line[at]) && matches!(cues::cue(line, at), Some(From | To));
    line.len() <= LONGEST_HALF_MOVE
        && says(line, &[From])
        && says(line, &[To, Move])
        && (0..line.len()).any(is_side)
}

fn resembles(line: &[Token], template: &Template, wording: &Wording) -> bool {
    let is_peg = |token: &Token| wording.naming.is_peg(token.symbol) || token.means(&[Null]);
    let is_strange = |it: &&Token| it.is_word() && !template.words.contains(it) && !is_peg(it);
    let is_shared = |word: &&_| line.iter().any(|token| token.symbol == **word);
    let shared = template.words.iter().filter(is_shared).count();
    let strange = line.iter().filter(is_strange).count();
    let is_wordy = template.words.len() >= WORDY;
    // "=> nil" is what an interpreter answers.
    let has_peg = line.iter().any(|it| is_peg(it) && (is_wordy || !it.means(&[Null])));
    let is_near =
        line.len() <= template.parts.len() + MOST_EXTRA_TOKENS && strange <= shared.min(1);

    let has_all_words = shared == template.words.len() && has_peg && (is_near || is_wordy);
    let begins_alike = line[0].symbol == template.example[0].symbol;
    let has_half = is_wordy && shared * 2 >= template.words.len() && (has_peg || begins_alike);
    has_all_words || has_half && is_near
}
