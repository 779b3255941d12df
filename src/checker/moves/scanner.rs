//! Goes through the whole file. What fits a template is a move, legal or not.

use super::fitting::{self, Fit};
use super::loose::{self, Loose};
use super::transcript::{Gap, Subject, Transcript, WrittenMove};
use super::{damage, remarks};
use crate::checker::lines::{Meaning, Token, has_word, says, trimmed};
use crate::checker::shape::{LONGEST_RECORD, Template, Wording, cues};

/// A line or a file that is read as one stream is taken in batches of this many tokens.
const BATCH: usize = 4096;

pub struct Scanner<'a> {
    wording: &'a Wording,
    pub transcript: Transcript,
    /// What is still to be read of a line, or of a stream.
    held: Vec<Token>,
    /// The line on which the last move ended, unless its row has ended too.
    move_line: Option<u32>,
    /// What has come since the last move.
    gap: Gap,
    last_step: Option<u64>,
    /// The last move has a missing value for a peg.
    is_cut_off: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(wording: &'a Wording) -> Self {
        Self {
            wording,
            transcript: Transcript::default(),
            held: Vec::new(),
            move_line: None,
            gap: Gap::None,
            last_step: None,
            is_cut_off: false,
        }
    }

    /// Takes a row or a piece of one.
    pub fn take(&mut self, tokens: &mut Vec<Token>, ends: bool) {
        self.held.append(tokens);
        if ends && !self.wording.spans_lines {
            if trimmed(&self.held).is_empty() {
                self.widen(Gap::Blank);
            }
            self.scan(self.held.len());
            self.move_line = None;
        } else if self.held.len() > BATCH {
            self.scan(self.held.len() - LONGEST_RECORD);
        }
    }

    pub fn finish(mut self) -> Transcript {
        self.scan(self.held.len());
        if let Some(last) = self.transcript.moves.pop_if(|_| self.is_cut_off) {
            self.transcript.unread.push(last.line);
        }
        self.transcript.drop_commentary();
        self.transcript
    }

    /// Reads the moves that begin before `end` in what is held, and the text between them.
    fn scan(&mut self, end: usize) {
        let mut tokens = std::mem::take(&mut self.held);
        let mut read = 0;
        let mut at = 0;
        while at < end {
            let (before, rest) = (&tokens[read..at], &tokens[at..]);
            if let Some(template) = self.template_of_move(before, rest) {
                self.between(before, Some(rest[0].line));
                self.push_fitting(&rest[..template.parts.len()], template);
                self.note_named_goal(rest, template);
                read = at + template.parts.len();
                self.move_line = Some(tokens[read - 1].line);
            }
            at = read.max(at + 1);
        }
        self.between(&tokens[read..at], None);
        tokens.drain(..at);
        self.held = tokens;
    }

    fn template_of_move(&self, before: &[Token], rest: &[Token]) -> Option<&'a Template> {
        let has_begun = !self.transcript.moves.is_empty();
        self.wording.templates.iter().find(|template| {
            Fit::new(template, before, rest, self.move_line)
                .is_some_and(|fit| fit.is_move(self.wording, has_begun))
        })
    }

    /// Takes the text before a move on `next_line`, or after the last move.
    fn between(&mut self, tokens: &[Token], next_line: Option<u32>) {
        // Two brackets close a list of pairs.
        if tokens.windows(2).any(|pair| pair.iter().all(|token| token.is_mark(")"))) {
            self.widen(Gap::Blank);
        }
        for part in tokens.chunk_by(|a, b| a.line == b.line) {
            let (prompt, rest) = cues::split_prompt(part);
            if [next_line, self.move_line].contains(&Some(part[0].line)) {
                self.aside(part);
            } else if !prompt.is_empty() && loose::read(rest, self.wording, false).is_some() {
                self.aside(prompt);
                self.other_line(rest);
            } else {
                self.other_line(part);
            }
        }
    }

    /// Takes text that shares its line with a move.
    fn aside(&mut self, tokens: &[Token]) {
        let Some(&Token { line, .. }) = trimmed(tokens).first() else { return };
        let wording = self.wording;
        let follows_move = self.move_line == Some(line);
        let has_move = !matches!(loose::read(tokens, wording, true), None | Some(Loose::Title));
        if has_move || follows_move && damage::is_damaged(tokens, wording) {
            self.transcript.unread.push(line);
        }
        let is_label = !follows_move && has_word(tokens);
        let is_lead = cues::introduces(tokens) || wording.templates.iter().any(|it| it.is_inline);
        if is_label && !is_lead {
            self.transcript.doubtful.push(line);
        }
        let has_size = remarks::note(tokens, wording, &mut self.transcript);
        if has_size || is_label {
            self.widen(Gap::Text);
        }
    }

    /// Takes a line in which nothing fits a template.
    fn other_line(&mut self, tokens: &[Token]) {
        let Some(&Token { line, .. }) = trimmed(tokens).first() else { return };
        let wording = self.wording;
        let transcript = &mut self.transcript;
        let has_begun = !transcript.moves.is_empty();
        match loose::read(tokens, wording, has_begun && self.gap < Gap::Text) {
            Some(Loose::Moves(moves)) => {
                return moves.into_iter().for_each(|written| self.push(written, None));
            }
            Some(Loose::Title) if has_move_after_colon(tokens, wording) => {
                transcript.doubtful.push(line);
            }
            // A line such as "From A to C" that is not among the moves says where the tower goes.
            Some(Loose::Unsure(WrittenMove { from, to, .. })) => {
                transcript.claim(Subject::Route { from, to }, 0, line, true);
                transcript.doubtful.push(line);
            }
            None if damage::is_damaged(tokens, wording) => transcript.unread.push(line),
            None if !has_begun && wording.is_headed_by(tokens) => {
                transcript.unknown_headings = Some(line);
            }
            Some(Loose::Title) | None => {}
        }
        transcript.skipped.push(line);
        remarks::note(tokens, wording, transcript);
        self.gap = Gap::Text;
    }

    fn push_fitting(&mut self, row: &[Token], template: &Template) {
        let written = fitting::written(row, template.columns, &self.wording.naming);
        // The same moves may be printed again as one list.
        if template.is_inline && self.move_line != Some(written.line) {
            self.widen(Gap::Blank);
        }
        if !template.is_echo {
            self.push(written, template.columns.step.and_then(|at| row[at].number()));
        }
        self.is_cut_off = written.pegs().is_none() && says(row, &[Meaning::Null]);
    }

    /// One of the first two moves may say which peg is the goal, as in "to B (target)".
    fn note_named_goal(&mut self, rest: &[Token], template: &Template) {
        let [peg, open, role, ..] = rest[template.columns.to..] else { return };
        let is_named = open.is_mark("(") && role.means(&[Meaning::Target]);
        if is_named && !template.words.contains(&role) && self.transcript.moves.len() <= 2 {
            let to = self.wording.naming.peg(peg.symbol);
            self.transcript.claim_first(Subject::Route { from: None, to }, 0, peg.line);
        }
    }

    fn widen(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    fn push(&mut self, written: WrittenMove, step: Option<u64>) {
        let last = std::mem::replace(&mut self.last_step, step);
        let breaks_count = step.zip(last).is_some_and(|(step, last)| step.wrapping_sub(last) != 1);
        // A count that starts again announces another run.
        if breaks_count && step <= Some(1) && last > Some(2) {
            self.widen(Gap::Text);
        }
        let gap = std::mem::take(&mut self.gap);
        self.transcript.moves.push(WrittenMove { gap, breaks_count, ..written });
        self.is_cut_off = false;
    }
}

/// As in "Hanoi with 3 disks: A -> C".
fn has_move_after_colon(title: &[Token], wording: &Wording) -> bool {
    let fits = |part: &[Token]| wording.templates.iter().any(|it| it.fits(trimmed(part)));
    title.split(|token| token.is_mark(":")).skip(1).any(fits)
}
