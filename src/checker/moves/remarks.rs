//! Reads the text around the moves for sizes, totals, goals and crashes.

use super::{Listing, Subject};
use crate::checker::lines::Meaning::{
    self, Amount, Counter, Crash, Disk, Disks, Exit, Filler, From, Least, Move, Moves, On, Ordinal,
    Other, Part, Peg, Prompt, Status, Step, Target, Task, To, Total, Tower, Trouble, Without,
};
use crate::checker::lines::{Symbol, Token, has_word, says, trimmed};
use crate::checker::shape::{Wording, cues};

/// A longer line is prose, whose numbers are asides.
const PROSE_TOKENS: usize = 18;
const SIGNS: &str = "^-+/%";

/// Answers whether they give a size.
pub fn note(tokens: &[Token], wording: &Wording, listing: &mut Listing) -> bool {
    let (tokens, line) = (&tokens[..tokens.len().min(8 * PROSE_TOKENS)], tokens[0].line);
    let (has, is_short) = (|meaning| says(tokens, &[meaning]), tokens.len() <= PROSE_TOKENS);
    let mut status = tokens.iter().skip_while(|token| !token.means(&[Status])).take(3);
    let has_failed = status.find_map(|token| token.number()) > Some(0);
    let (is_crash, last) = (has(Crash) || has(Exit) && has_failed, tokens[tokens.len() - 1]);
    if is_crash || has(Trouble) {
        let is_denied = has(Without) || tokens.len() < 6 && last.number() == Some(0);
        let is_message = is_short || tokens[..4].iter().any(|token| token.is_mark(":"));
        let has_begun = !listing.moves.is_empty() || listing.is_pictured;
        listing.crashes.extend((is_crash || has_begun && is_message && !is_denied).then_some(line));
        return false;
    }
    let peg_with = |wanted: Meaning| {
        let mut pegs = (0..tokens.len()).filter(|&at| wording.is_peg(&tokens[at]));
        wording.naming.peg(tokens[pegs.find(|&at| cues::cue(tokens, at) == Some(wanted))?].symbol)
    };
    let is_result = !listing.moves.is_empty() && has(Task);
    let (from, to) = (peg_with(From), peg_with(To).or(peg_with(On).filter(|_| is_result)));
    let names_peg = to.is_some() || tokens.iter().any(|it| it.is_capital && wording.is_peg(it));
    let mut size = 0;
    for (subject, count) in counts(tokens, wording.is_count(tokens)) {
        size = if subject == Subject::Disks { count } else { size };
        // A traced call gives the size of only one stage.
        let is_call = subject == Subject::Disks && has(Task) && !has(Disks) && !has(Disk);
        if is_short || subject != Subject::Disks || has(Prompt) || to.is_some() {
            listing.claim(subject, count, line, is_short && !names_peg && !is_call);
        }
    }
    let is_whole = size > 0 || from.is_some() || says(tokens, &[Task, Target, Tower, Disks]);
    if to.is_some() && is_whole && !has(Part) {
        listing.claim(Subject::Route([from, to]), size, line, false);
    }
    size > 0
}

/// Each number that the words around it make a size or a total.
fn counts(tokens: &[Token], is_count: bool) -> Vec<(Subject, u64)> {
    let (mut found, mut clause) = (Vec::new(), 0);
    let is = |token: Option<&Token>, marks| token.is_some_and(|token| token.is_mark(marks));
    for (at, token) in tokens.iter().enumerate() {
        clause = if token.is_mark(",;|。!") { at } else { clause };
        let Some(count) = token.number() else { continue };
        let (label, after) = (&tokens[clause.min(at)..at], &tokens[at + 1..]);
        let is_glue = |token: &&Token| token.is_mark("-") || token.means(&[Counter, Total, Least]);
        let glue = after.iter().take_while(is_glue).count();
        // In "disks: 3 moves: 7", the noun labels the next number.
        let is_field = is(label.last(), ":=") && is(after.get(glue + 1), ":=");
        let noun = after.get(glue).filter(|_| !is_field).and_then(|noun| noun.meaning());
        let is_operand = is(label.last(), SIGNS) && !has_word(&label[label.len().max(2) - 2..]);
        let is_partial = says(label, &[Ordinal, Part]) && !says(label, &[Prompt]);
        let subject = match noun {
            _ if is_operand || is_partial => None,
            Some(Disk) if glue == 0 && says(label, &[Move, Step]) => None,
            Some(Disk | Disks) => Some(Subject::Disks),
            Some(Moves) => Some(Subject::Moves),
            _ if matches!(noun, Some(Other | Peg)) || is(after.first(), SIGNS) => None,
            _ if is_count => Some(Subject::Unsaid),
            _ => labelled(tokens, label),
        };
        let is_least = subject == Some(Subject::Moves) && says(label, &[Least]);
        found.extend(subject.map(|it| (if is_least { Subject::Least } else { it }, count)));
        // In "moves for 3 disks: 7", the label is left for the 7.
        if subject.is_some() && !(subject == Some(Subject::Disks) && says(label, &[Moves, Total])) {
            clause = at + 1 + usize::from(noun.is_some());
        }
    }
    found
}

/// What a number is by the words before it alone.
fn labelled(line: &[Token], label: &[Token]) -> Option<Subject> {
    let has = |meanings: &[Meaning]| says(label, meanings);
    let links = [Filler, Moves, Disks, Amount, Total];
    let is_stated = label.last().is_some_and(|last| last.is_mark(":=?→") || last.means(&links));
    let is_n = is_stated && trimmed(label).last().is_some_and(|name| name.letter() == Some('n'));
    let is_call = matches!(label, [.., name, it] if it.is_mark("(") && name.means(&[Task, Move]));
    let is_phrase = label.is_empty() || line.iter().all(|token| token.is_value());
    let is_foreign = line.iter().all(|token| token.meaning().is_none());
    let of_disks = has(&[Disks]) || has(&[Disk]) && has(&[Amount, Prompt, Total]);
    let of_moves = has(&[Moves]) || has(&[Move, Step]) && has(&[Amount, Total]);
    let is_counter = has(&[Total]) && !has(&[Peg]) || *line[0] == Symbol::word("count");
    let is_ours = is_stated && (has(&[Prompt]) || !has(&[Other]));
    let subjects = [
        (is_call || is_n, Subject::Disks),
        (is_foreign && (is_stated || is_phrase), Subject::Unknown),
        (is_ours && of_disks && (has(&[Prompt]) || !of_moves), Subject::Disks),
        (is_ours && (of_moves || is_counter), Subject::Moves),
    ];
    subjects.into_iter().find_map(|(holds, subject)| holds.then_some(subject))
}
