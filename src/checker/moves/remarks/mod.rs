//! Reads the text around the moves for sizes, totals, goals and crashes.

mod counts;
mod crash;

use super::transcript::{Subject, Transcript};
use crate::checker::lines::Meaning::{
    self, Disk, Disks, From, On, Part, Prompt, Target, Task, To, Tower,
};
use crate::checker::lines::{Token, says};
use crate::checker::shape::{Wording, cues};
use crate::puzzle::Peg;
use crash::Alarm;

/// A longer line is prose, whose numbers are asides.
const LONGEST_STATEMENT: usize = 18;
/// Only so much of a line is read.
const MOST_TOKENS: usize = 144;

/// Adds what the line claims, and answers whether that includes a size.
pub fn note(tokens: &[Token], wording: &Wording, transcript: &mut Transcript) -> bool {
    let tokens = &tokens[..tokens.len().min(MOST_TOKENS)];
    let line = tokens[0].line;
    let is_prose = tokens.len() > LONGEST_STATEMENT;
    let has_begun = !transcript.moves.is_empty();
    if let Some(alarm) = crash::alarm(tokens, is_prose, has_begun || transcript.is_pictured) {
        if alarm == Alarm::Crash {
            transcript.crashes.push(line);
        }
        return false;
    }

    let from = peg_after(From, tokens, wording);
    // "All disks are on C" is about the goal only once moves have been made.
    let is_result = has_begun && says(tokens, &[Task]);
    let to =
        peg_after(To, tokens, wording).or(peg_after(On, tokens, wording).filter(|_| is_result));
    // A size beside pegs may be that of one stage.
    let names_peg = to.is_some() || tokens.iter().any(|it| it.is_capital && wording.is_peg(it));
    let mut size = 0;
    for (subject, count) in counts::in_line(tokens, wording.is_count(tokens)) {
        let is_size = subject == Subject::Disks;
        if is_size {
            size = count;
        }
        let is_aside = is_size && is_prose && !says(tokens, &[Prompt]) && to.is_none();
        if !is_aside {
            let is_firm = !(is_prose || names_peg || is_size && is_call(tokens));
            transcript.claim(subject, count, line, is_firm);
        }
    }
    let is_about_tower = size > 0 || from.is_some() || says(tokens, &[Task, Target, Tower, Disks]);
    if to.is_some() && is_about_tower && !says(tokens, &[Part]) {
        transcript.claim(Subject::Route { from, to }, size, line, false);
    }
    size > 0
}

/// The first peg with this cue.
fn peg_after(cue: Meaning, tokens: &[Token], wording: &Wording) -> Option<Peg> {
    let mut pegs = (0..tokens.len()).filter(|&at| wording.is_peg(&tokens[at]));
    let at = pegs.find(|&at| cues::cue(tokens, at) == Some(cue))?;
    wording.naming.peg(tokens[at].symbol)
}

/// A traced call gives the size of only one stage.
fn is_call(tokens: &[Token]) -> bool {
    says(tokens, &[Task]) && !says(tokens, &[Disk, Disks])
}
