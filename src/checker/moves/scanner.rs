//! Goes through the whole file. What fits a template is a move, legal or not.

use super::loose::{self, Loose};
use super::{Gap, Listing, Subject, Written, remarks};
use crate::checker::lines::{Meaning, Token, has_word, says, trimmed};
use crate::checker::shape::{LONGEST_RECORD, Template, Wording, cues};

/// A line or a file that is read as one stream is taken in batches of this many tokens.
const BATCH: usize = 4096;

pub struct Scanner<'a> {
    wording: &'a Wording,
    pub listing: Listing,
    /// What is still to be read of a line, or of a stream.
    held: Vec<Token>,
    /// The line on which the last move ended, unless its row has ended too.
    move_line: u32,
    gap: Gap,
    last_step: Option<u64>,
    /// The last move has a missing value for a peg.
    is_cut_off: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(wording: &'a Wording) -> Self {
        let (listing, held, move_line, gap, last_step, is_cut_off) = Default::default();
        Self { wording, listing, held, move_line, gap, last_step, is_cut_off }
    }

    /// Takes a row or a piece of one.
    pub fn take(&mut self, tokens: &mut Vec<Token>, ends: bool) {
        self.held.append(tokens);
        if ends && !self.wording.spans_lines {
            self.widen(Gap::Blank, trimmed(&self.held).is_empty());

            self.scan(self.held.len());
            self.move_line = 0;
        } else if self.held.len() > BATCH {
            self.scan(self.held.len() - LONGEST_RECORD);
        }
    }

    pub fn finish(mut self) -> Listing {
        self.scan(self.held.len());
        let cut_off = self.listing.moves.pop_if(|_| self.is_cut_off);
        self.listing.unread.extend(cut_off.map(|last| last.line));
        self.listing.drop_commentary();
        self.listing
    }

    /// Reads the moves that begin before `end` in what is held, and the text between them.
    fn scan(&mut self, end: usize) {
        let (mut tokens, wording) = (std::mem::take(&mut self.held), self.wording);
        let (mut read, mut at) = (0, 0);
        while at < end {
            let (before, rest) = (&tokens[read..at], &tokens[at..]);
            let is_move = |it: &&Template| it.fits(rest) && self.is_move(it, before, rest);
            if let Some(template) = wording.templates.iter().find(is_move) {
                self.between(before, rest[0].line);
                self.push_fitting(rest, template);
                read = at + template.parts.len();
                self.move_line = tokens[read - 1].line;
            }
            at = read.max(at + 1);
        }
        self.between(&tokens[read..at], 0);
        tokens.drain(..at);
        self.held = tokens;
    }

    /// Whether what fits is not merely a count, or a part of a title or of some other sentence.
    fn is_move(&self, template: &Template, before: &[Token], rest: &[Token]) -> bool {
        let (row, after) = rest.split_at(template.parts.len());
        let (line, last_line) = (row[0].line, row[row.len() - 1].line);
        let before = &before[before.len().saturating_sub(LONGEST_RECORD)..];
        let before = &before[before.partition_point(|token| token.line < line)..];
        let after = &after[..after.partition_point(|it| it.line == last_line).min(LONGEST_RECORD)];
        let is_first = trimmed(before).is_empty() && line != self.move_line;
        let is_alone = is_first && trimmed(after).is_empty();
        let is_count = is_first && template.counted_lines.contains(&line)
            || is_alone && self.listing.moves.is_empty() && self.wording.is_count(row);
        if is_count || !template.has_pegs(row, &self.wording.naming, is_alone) {
            return false;
        }
        let may_share = template.is_inline || !template.is_weak();
        let is_in_series = || line == self.move_line || template.fits(trimmed(after));
        if is_alone || template.is_distinct() || may_share && is_in_series() {
            return true;
        }
        let is_title = cues::speaks_of_task(before, |_| false) && !cues::introduces(before);
        let mark = before.iter().rfind(|token| !token.is_number() && !token.is_mark("("));
        let is_labelled = says(before, &[Meaning::Prompt])
            || mark.is_some_and(|mark| mark.is_mark(":?=")) && (!is_title || template.is_inline);
        if template.words.is_empty() {
            return is_labelled && has_word(before) && trimmed(after).is_empty();
        }
        let is_heading = after.last().is_some_and(|last| last.is_mark(":"));
        (is_labelled || !has_word(before)) && !is_heading && !cues::speaks_of_task(after, |_| false)
    }

    /// Takes the text before a move on `next_line`, or after the last move.
    fn between(&mut self, tokens: &[Token], next_line: u32) {
        let closes = |pair: &[Token]| pair.iter().all(|token| token.is_mark(")"));
        self.widen(Gap::Blank, tokens.windows(2).any(closes));
        for part in tokens.chunk_by(|a, b| a.line == b.line) {
            let (prompt, rest) = cues::after_prompt(part);
            if [next_line, self.move_line].contains(&part[0].line) {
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
        let (wording, follows) = (self.wording, line == self.move_line);
        let has_move = !matches!(loose::read(tokens, wording, true), None | Some(Loose::Title));
        if has_move || follows && loose::is_damaged(tokens, wording) {
            self.listing.unread.push(line);
        }
        let is_label = !follows && has_word(tokens);
        let is_lead = cues::introduces(tokens) || wording.templates.iter().any(|it| it.is_inline);
        self.listing.doubtful.extend((is_label && !is_lead).then_some(line));
        let has_size = remarks::note(tokens, wording, &mut self.listing);
        self.widen(Gap::Text, has_size || is_label);
    }

    fn other_line(&mut self, tokens: &[Token]) {
        let Some(&Token { line, .. }) = trimmed(tokens).first() else { return };
        let (wording, listing) = (self.wording, &mut self.listing);
        match loose::read(tokens, wording, self.gap < Gap::Text && !listing.moves.is_empty()) {
            Some(Loose::Moves(moves)) => return moves.iter().for_each(|&it| self.push(it, None)),
            Some(Loose::Title) => {
                let fits = |part| wording.templates.iter().any(|it| it.fits(trimmed(part)));
                let has_move = tokens.split(|token| token.is_mark(":")).skip(1).any(fits);
                listing.doubtful.extend(has_move.then_some(line));
            }
            // A line such as "From A to C" that is not among the moves says where the tower goes.
            Some(Loose::Unsure(Written { from, to, .. })) => {
                listing.claim(Subject::Route([from, to]), 0, line, true);
                listing.doubtful.push(line);
            }
            None if loose::is_damaged(tokens, wording) => listing.unread.push(line),
            None if listing.moves.is_empty() && wording.is_headed_by(tokens) => {
                listing.unknown_headings = Some(line);
            }
            None => {}
        }
        listing.skipped.push(line);
        remarks::note(tokens, wording, listing);
        self.gap = Gap::Text;
    }

    fn push_fitting(&mut self, row: &[Token], template: &Template) {
        let written = loose::written(row, template.columns, self.wording);
        // One of the first moves may say which peg is the goal.
        if self.listing.moves.len() < 2 && template.calls_it_target(row) {
            self.listing.claim_first(Subject::Route([None, written.to]), 0, written.line);
        }
        // The same moves may be printed again as one list.
        self.widen(Gap::Blank, template.is_inline && written.line != self.move_line);
        if !template.is_echo {
            self.push(written, template.columns.step.and_then(|at| row[at].number()));
        }
        let has_null = || says(&row[..template.parts.len()], &[Meaning::Null]);
        self.is_cut_off = written.from.and(written.to).is_none() && has_null();
    }

    fn widen(&mut self, gap: Gap, is_there: bool) {
        self.gap = self.gap.max(if is_there { gap } else { Gap::None });
    }

    fn push(&mut self, written: Written, step: Option<u64>) {
        let last = std::mem::replace(&mut self.last_step, step);
        let breaks_count = step.zip(last).is_some_and(|(step, last)| step.wrapping_sub(last) != 1);
        // A count that starts again announces another run.
        self.widen(Gap::Text, breaks_count && step <= Some(1) && last > Some(2));
        self.listing.moves.push(Written { gap: self.gap, breaks_count, ..written });
        (self.gap, self.is_cut_off) = (Gap::None, false);
    }
}
