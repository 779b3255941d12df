//! Goes through a file's tokens. What fits a template is a move, legal or not.

use super::fitting::{self, Fit};
use super::loose;
use super::pictures::Picture;
use super::recorder::{Found, Recorder};
use super::skipping::{self, Place};
use super::transcript::{Form, Gap, Skip, Subject, Transcript};
use crate::checker::lines::{Meaning, Token, says, trimmed};
use crate::checker::shape::{LONGEST_RECORD, Template, Wording, prompts};

/// A line or a file that is read as one stream is taken in batches of this many tokens.
const BATCH: usize = 4096;
/// So many of a file's first moves may be counts, or may name the goal.
const OPENING_MOVES: usize = 2;

pub struct Scanner<'a> {
    wording: &'a Wording,
    pub recorder: Recorder,
    /// What is still to be read of a line, or of a stream.
    held: Vec<Token>,
    /// The line on which the last move ended, unless its row has ended too.
    move_line: Option<u32>,
    /// How many moves there were after the last one with a missing value for a peg.
    ends_with_null: Option<usize>,
}

impl<'a> Scanner<'a> {
    pub fn new(wording: &'a Wording) -> Self {
        let recorder = Recorder::new(wording.templates.len());
        Self { wording, recorder, held: Vec::new(), move_line: None, ends_with_null: None }
    }

    /// Whether the next row is read without regard to those before it.
    pub fn is_between_rows(&self) -> bool {
        self.held.is_empty() && !self.wording.spans_lines
    }

    /// Takes a row or a piece of one. Gives its move, if a row like it is always just that move.
    pub fn take(&mut self, tokens: &mut Vec<Token>, ends: bool) -> Option<Found> {
        self.held.append(tokens);
        if !ends || self.wording.spans_lines {
            if self.held.len() > BATCH {
                self.scan(self.held.len() - LONGEST_RECORD);
            }
            return None;
        }
        let length = trimmed(&self.held).len();
        if length == 0 {
            self.recorder.widen(Gap::Blank);
        }
        let is_plain =
            self.recorder.transcript.moves.len() > OPENING_MOVES && !closes_list(&self.held);
        let last = self.scan(self.held.len());
        self.move_line = None;
        last.filter(|&(found, template)| {
            let is_whole_row = template.parts.len() == length;
            let is_sound = found.written.to.is_some() && self.ends_with_null.is_none();
            is_plain && is_whole_row && is_sound && template.counted_lines.is_empty()
        })
        .map(|(found, _)| found)
    }

    /// Takes a row for which [`Self::take`] once gave this move.
    pub fn take_known(&mut self, found: Found) {
        self.push(found);
    }

    pub fn skip_code(&mut self, line: u32) {
        // Tokens that wait for the rest of their move come before this line.
        self.scan(self.held.len());
        self.recorder.transcript.skip(line, Skip::Code, false);
        self.recorder.widen(Gap::Text);
    }

    /// `line` is the picture's last. `is_move` if the pictures are all that shows the moves.
    pub fn note_picture(&mut self, picture: &Picture, line: u32, is_move: bool) {
        let transcript = &mut self.recorder.transcript;
        transcript.is_pictured = is_move;
        if picture.position.is_some() && !is_move {
            transcript.skip(line, Skip::Picture, true);
        }
    }

    pub fn finish(mut self) -> Transcript {
        self.scan(self.held.len());
        let mut transcript = self.recorder.transcript;
        // A missing value is an illegal move, but in the file's last move it may have been cut off.
        let is_cut_off = self.ends_with_null == Some(transcript.moves.len());
        if let Some(last) = transcript.moves.pop_if(|_| is_cut_off) {
            transcript.skip(last.line, Skip::Damaged, false);
        }
        transcript.skipped.sort_by_key(|skipped| skipped.line);
        transcript
    }

    /// Reads the moves that begin before `end` in what is held, and the text between them. Gives
    /// the last one.
    fn scan(&mut self, end: usize) -> Option<(Found, &'a Template)> {
        let mut tokens = std::mem::take(&mut self.held);
        let mut last = None;
        let mut read = 0;
        let mut at = 0;
        while at < end {
            let (before, rest) = (&tokens[read..at], &tokens[at..]);
            if let Some(index) = self.template_of_move(before, rest) {
                let template = &self.wording.templates[index];
                let form = self.between(before, Some((rest[0].line, template)));
                last = Some((self.take_fitting(rest, index, form), template));
                read = at + template.parts.len();
                self.move_line = Some(tokens[read - 1].line);
            }
            at = read.max(at + 1);
        }
        self.between(&tokens[read..at], None);
        tokens.drain(..at);
        self.held = tokens;
        last
    }

    fn template_of_move(&self, before: &[Token], rest: &[Token]) -> Option<usize> {
        self.wording.templates.iter().position(|template| {
            Fit::new(template, before, rest, self.move_line)
                .is_some_and(|fit| fit.is_move(self.wording, self.recorder.has_begun()))
        })
    }

    /// Takes the text before the `next` move, which has this line and template, or after the last.
    /// Gives the form that it lends that move.
    fn between(&mut self, tokens: &[Token], next: Option<(u32, &Template)>) -> Form {
        if closes_list(tokens) {
            self.recorder.widen(Gap::Blank);
        }
        let (wording, recorder) = (self.wording, &mut self.recorder);
        let mut form = Form::Regular;
        for part in tokens.chunk_by(|a, b| a.line == b.line) {
            let line = Some(part[0].line);
            let (prompt, rest) = prompts::split(part);
            if line == self.move_line {
                skipping::beside_move(part, Place::AfterMove, wording, recorder);
            } else if let Some((_, template)) = next.filter(|next| Some(next.0) == line) {
                let names_disk = template.columns.disk.is_some();
                let place = if names_disk { Place::BeforeNamedDisk } else { Place::BeforeMove };
                form = skipping::beside_move(part, place, wording, recorder);
            } else if !prompt.is_empty() && loose::read(rest, wording, false).is_some() {
                skipping::beside_move(prompt, Place::BeforeMove, wording, recorder);
                skipping::whole_line(rest, wording, recorder);
            } else {
                skipping::whole_line(part, wording, recorder);
            }
        }
        form
    }

    /// `rest` begins with the template of this index.
    fn take_fitting(&mut self, rest: &[Token], index: usize, form: Form) -> Found {
        let template = &self.wording.templates[index];
        let row = &rest[..template.parts.len()];
        let mut written = fitting::written(row, template.columns, &self.wording.naming);
        // As in "A to C:", above moves that are written without the colon.
        let is_heading =
            !self.recorder.has_begun() && matches!(rest[row.len()..], [only] if only.is_mark(":"));
        written.form = if is_heading { Form::LikeTitle } else { form };
        let step = template.columns.step.and_then(|at| row[at].number());
        let found = Found { written, step, template: Some(index) };
        self.push(found);

        let transcript = &mut self.recorder.transcript;
        let lacks_peg = written.to.is_none() || written.from.is_none() && !written.lacks_source;
        let has_null = lacks_peg && says(row, &[Meaning::Null]);
        self.ends_with_null = has_null.then_some(transcript.moves.len());
        if transcript.moves.len() <= OPENING_MOVES && calls_it_target(rest, template) {
            transcript.claim_first(Subject::Route { from: None, to: written.to }, 0, written.line);
        }
        found
    }

    fn push(&mut self, found: Found) {
        let Some(template) = found.template.map(|index| &self.wording.templates[index]) else {
            return;
        };
        // The same moves may be printed again as one list.
        if template.is_inline && self.move_line != Some(found.written.line) {
            self.recorder.widen(Gap::Blank);
        }
        if template.is_echo {
            self.recorder.transcript.skip(found.written.line, Skip::Commentary, true);
        } else {
            self.recorder.push(found);
        }
    }
}

/// Two brackets close a list of pairs.
fn closes_list(tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| pair.iter().all(|token| token.is_mark(")")))
}

/// As in "to B (target)", unless every move says so.
fn calls_it_target(rest: &[Token], template: &Template) -> bool {
    let [_, open, role, ..] = rest[template.columns.to..] else { return false };
    open.is_mark("(") && role.means(&[Meaning::Target]) && !template.words.contains(&role)
}
