//! Says why some text is no move, and notes what it claims.

use super::damage::{self, Likeness};
use super::loose::{self, Loose};
use super::recorder::{Found, Recorder};
use super::remarks::{self, Remark};
use super::transcript::{Form, Gap, Scope, Skip, Subject, WrittenMove};
use crate::checker::lines::{Meaning, Symbol, Token, has_word, says, trimmed};
use crate::checker::shape::{Template, Wording, cues, prompts};

/// Where text stands on a move's line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    BeforeMove,
    /// Before a move that names its disk, as no title does.
    BeforeNamedDisk,
    AfterMove,
}

/// Takes text that shares its line with a move, and gives the form that it lends the move.
pub fn beside_move(
    tokens: &[Token],
    place: Place,
    wording: &Wording,
    recorder: &mut Recorder,
) -> Form {
    let Some(&Token { line, .. }) = trimmed(tokens).first() else { return Form::Regular };
    let follows_move = place == Place::AfterMove;
    let has_move = !matches!(loose::read(tokens, wording, true), None | Some(Loose::Title));
    let is_label = !follows_move && has_word(tokens);
    let is_lead = place == Place::BeforeNamedDisk
        || prompts::introduces(tokens)
        || wording.templates.iter().any(|it| it.is_inline);
    let likeness = if follows_move { damage::likeness(tokens, wording) } else { Likeness::None };
    if likeness == Likeness::Damaged && !has_move {
        recorder.transcript.skip(line, Skip::Damaged, true);
        return Form::Regular;
    }
    let remark = remarks::note(tokens, wording, &mut recorder.transcript);
    let reason = match remark {
        Remark::Crash => Skip::Crash,
        _ if has_move || likeness == Likeness::Similar => Skip::Similar,
        _ if is_label && !is_lead => Skip::MoveOrTitle,
        Remark::Size | Remark::Other => Skip::Statement,
        Remark::None => Skip::Text,
    };
    recorder.transcript.skip(line, reason, true);
    if remark == Remark::Size || is_label {
        recorder.widen(Gap::Text);
    }
    if is_label && !is_lead { form_after(tokens) } else { Form::Regular }
}

/// The form of a move that has this label before it.
pub fn form_after(label: &[Token]) -> Form {
    if prompts::introduces(label) {
        Form::Regular
    } else if says(label, &[Meaning::Target, Meaning::Task]) {
        Form::LikeTitle
    } else {
        Form::Irregular
    }
}

/// Takes a line in which nothing fits a template. It may still be a move in other words.
pub fn whole_line(tokens: &[Token], wording: &Wording, recorder: &mut Recorder) {
    let Some(&Token { line, .. }) = trimmed(tokens).first() else { return };
    let is_amid = recorder.has_begun() && recorder.gap < Gap::Text;
    // With both pegs it could be read, but if it goes on after them it was cut off there.
    let goes_on = tokens.last().is_some_and(|last| !wording.is_peg(last));
    let is_cut_off = goes_on
        && wording.templates.iter().any(|it| damage::is_cut_off(tokens, &it.parts, wording));
    let by_shape = match loose::read(tokens, wording, is_amid).filter(|_| !is_cut_off) {
        Some(Loose::Moves(moves)) => {
            let form = recorder.form_of_loose(wording_of(tokens, wording));
            for written in moves {
                let written = WrittenMove { form, ..written };
                recorder.push(Found { written, step: None, template: None });
            }
            return;
        }
        Some(Loose::Title) if has_move_after_colon(tokens, wording) => Some(Skip::MoveOrTitle),
        Some(Loose::Title) => ends_with_move(tokens, wording).then_some(Skip::Lookalike),
        // A line such as "From A to C" that is not among the moves says where the tower goes.
        Some(Loose::Unsure(WrittenMove { from, to, .. })) => {
            recorder.transcript.claim(Subject::Route { from, to }, 0, line, Scope::Whole);
            Some(Skip::MoveOrTitle)
        }
        None => match damage::likeness(tokens, wording) {
            // Neither claims anything, nor parts two lists, so that damage cannot mend a list.
            Likeness::Damaged => return recorder.transcript.skip(line, Skip::Damaged, false),
            Likeness::Fragment => return recorder.transcript.skip(line, Skip::Lookalike, false),
            Likeness::Similar => Some(Skip::Similar),
            Likeness::None => None,
        },
    };
    other_text(tokens, by_shape, wording, recorder);
}

/// Takes a line that is no move. `by_shape` is the reason, if its likeness to the moves gives one.
pub fn other_text(
    tokens: &[Token],
    by_shape: Option<Skip>,
    wording: &Wording,
    recorder: &mut Recorder,
) {
    let Some(&Token { line, .. }) = trimmed(tokens).first() else { return };
    let reason = match (remarks::note(tokens, wording, &mut recorder.transcript), by_shape) {
        (Remark::Crash, _) => Skip::Crash,
        (_, Some(reason)) => reason,
        _ if matches!(trimmed(tokens), [only] if only.means(&[Meaning::Null])) => Skip::Null,
        (Remark::Size, _) => Skip::Statement,
        _ if is_lookalike(tokens, wording) => Skip::Lookalike,
        (Remark::Other, _) => Skip::Statement,
        (Remark::None, _) => Skip::Text,
    };
    recorder.transcript.skip(line, reason, false);
    recorder.gap = Gap::Text;
}

/// As in "Hanoi with 3 disks: A -> C".
fn has_move_after_colon(title: &[Token], wording: &Wording) -> bool {
    let fits = |part: &[Token]| wording.templates.iter().any(|it| it.fits(trimmed(part)));
    title.split(|token| token.is_mark(":")).skip(1).any(fits)
}

/// A prompt that is not known for one makes a title of the first move.
fn ends_with_move(title: &[Token], wording: &Wording) -> bool {
    let title = trimmed(title);
    let ends_with = |it: &Template| {
        title.len().checked_sub(it.parts.len()).is_some_and(|at| it.fits(&title[at..]))
    };
    wording.templates.iter().any(ends_with)
}

/// The words of a line, without its pegs and numbers.
fn wording_of(line: &[Token], wording: &Wording) -> Vec<Symbol> {
    let words = line.iter().filter(|token| !token.is_number() && !wording.is_peg(token));
    words.map(|token| token.symbol).collect()
}

/// It names one or two pegs, or speaks of moving a disk, and is no title, call or question.
fn is_lookalike(line: &[Token], wording: &Wording) -> bool {
    let pegs = line.iter().filter(|token| wording.is_peg(token) && token.is_word()).count();
    let has_numbered_peg = line.iter().any(|token| wording.is_peg(token) && token.is_number());
    let shares_word = line.iter().any(|token| wording.uses(token));
    let is_about_a_move = line.iter().any(|token| token.means(&[Meaning::Move, Meaning::Disk]));
    let is_like = (1..=2).contains(&pegs) || shares_word && (has_numbered_peg || is_about_a_move);
    is_like && !cues::speaks_of_task(line, |_| true) && !prompts::introduces(line)
}
