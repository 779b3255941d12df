//! Reads the text around the moves for sizes, totals, goals and crashes.

mod counts;
mod crash;

use super::transcript::{Scope, Subject, Transcript};
use crate::checker::lines::Meaning::{
    self, Disk, Disks, From, On, Part, Prompt, Target, Task, To, Tower,
};
use crate::checker::lines::{Token, ends_with_mark, says};
use crate::checker::shape::{Wording, cues};
use crate::puzzle::{MAX_DISKS, Peg};
use counts::Count;
use crash::Alarm;

/// A longer line is prose, whose numbers are asides.
const LONGEST_STATEMENT: usize = 18;
/// Only so much of a line is read.
const MOST_TOKENS: usize = 144;

/// With this many unknown words, a sentence that mentions some disks may be about anything.
const STRANGE_WORDS_OF_ASIDE: usize = 2;

/// The weightiest thing that a line says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    None,
    /// A total or a goal.
    Other,
    Size,
    Crash,
}

/// Adds what the line claims.
pub fn note(tokens: &[Token], wording: &Wording, transcript: &mut Transcript) -> Remark {
    let tokens = &tokens[..tokens.len().min(MOST_TOKENS)];
    let Some(&Token { line, .. }) = tokens.first() else { return Remark::None };
    let is_prose = tokens.len() > LONGEST_STATEMENT;
    let has_begun = !transcript.moves.is_empty();
    match crash::alarm(tokens, is_prose, has_begun || transcript.is_pictured) {
        Some(Alarm::Crash) => return Remark::Crash,
        Some(Alarm::Harmless) => return Remark::None,
        None => {}
    }

    let tokens = without_question(tokens);
    let counts = counts::in_line(tokens, wording.is_count(tokens), has_begun);
    let is_wordy = wording.strange_words(tokens) >= STRANGE_WORDS_OF_ASIDE;
    let is_mention =
        |count: &Count| count.subject == Subject::Disks && !count.is_stated && is_wordy;
    // The legend's tower is not this program's.
    if counts.iter().any(|count| is_mention(count) && count.value == u64::from(MAX_DISKS)) {
        return Remark::None;
    }
    let from = peg_after(From, tokens, wording);
    // "All disks are on C" is about the goal only once moves have been made.
    let is_result = has_begun && says(tokens, &[Task]);
    let to =
        peg_after(To, tokens, wording).or(peg_after(On, tokens, wording).filter(|_| is_result));
    let names_peg = to.is_some() || tokens.iter().any(|it| it.is_capital && wording.is_peg(it));

    let mut remark = Remark::None;
    let mut size = 0;
    for count in &counts {
        let is_size = count.subject == Subject::Disks;
        if is_size {
            size = count.value;
        }
        if is_size && is_prose && !says(tokens, &[Prompt]) && to.is_none() {
            continue;
        }
        let scope = if is_prose || is_mention(count) {
            Scope::Aside
        } else if names_peg || is_size && is_call(tokens) {
            Scope::Stage
        } else {
            Scope::Whole
        };
        transcript.claim(count.subject, count.value, line, scope);
        remark = Remark::Other;
    }
    let is_about_tower = size > 0 || from.is_some() || says(tokens, &[Task, Target, Tower, Disks]);
    if to.is_some() && is_about_tower && !says(tokens, &[Part]) {
        transcript.claim(Subject::Route { from, to }, size, line, Scope::Stage);
        remark = Remark::Other;
    }
    if size > 0 { Remark::Size } else { remark }
}

/// Of a question that has no answer after it, nothing. "Enter 1 to 9 disks:" states no size.
fn without_question(tokens: &[Token]) -> &[Token] {
    if says(tokens, &[Prompt]) && ends_with_mark(tokens, ":?") { &[] } else { tokens }
}

/// The first peg with this cue.
fn peg_after(cue: Meaning, tokens: &[Token], wording: &Wording) -> Option<Peg> {
    // "Para 2 discos" names no peg.
    let is_count = |at: usize| tokens[at].is_number() && cues::precedes(tokens, at, &[Disk, Disks]);
    let mut pegs = (0..tokens.len()).filter(|&at| wording.is_peg(&tokens[at]) && !is_count(at));
    let at = pegs.find(|&at| cues::cue(tokens, at) == Some(cue))?;
    wording.naming.peg(tokens[at].symbol)
}

/// A traced call gives the size of only one stage.
fn is_call(tokens: &[Token]) -> bool {
    says(tokens, &[Task]) && !says(tokens, &[Disk, Disks])
}
