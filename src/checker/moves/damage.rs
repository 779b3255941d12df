//! Lines that are no move, but look like one that was damaged.

use crate::checker::lines::Meaning::{From, Move, Null, To};
use crate::checker::lines::{Token, says};
use crate::checker::shape::{Template, Wording, cues};

/// A longer line that says "from" and "to" is prose.
const LONGEST_HALF_MOVE: usize = 31;
/// A damaged move has at most this many tokens more than its template.
const MOST_EXTRA_TOKENS: usize = 6;
/// With this many fixed words, a template can be recognised by half of them.
const WORDY: usize = 3;

pub fn is_damaged(line: &[Token], wording: &Wording) -> bool {
    let resembles_template = wording.templates.iter().any(|it| resembles(line, it, wording));
    let is_remark = || wording.is_count(line) || cues::speaks_of_task(line, |_| true);
    (resembles_template || is_half_a_move(line, wording)) && !is_remark()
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
    let has_peg = line.iter().any(is_peg);
    let is_near =
        line.len() <= template.parts.len() + MOST_EXTRA_TOKENS && strange <= shared.min(1);
    let is_wordy = template.words.len() >= WORDY;

    let has_all_words = shared == template.words.len() && has_peg && (is_near || is_wordy);
    let begins_alike = line[0].symbol == template.example[0].symbol;
    let has_half = is_wordy && shared * 2 >= template.words.len() && (has_peg || begins_alike);
    has_all_words || has_half && is_near
}
