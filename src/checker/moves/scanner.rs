//! Goes through the whole file. What fits a template is a move, legal or not.

use std::ops::Range;

use super::loose::{self, Loose};
use super::{Gap, Listing, Subject, Written, remarks};
use crate::checker::lines::{MAX_NESTING, Meaning, ReadError, Symbol, Token, says};
use crate::checker::shape::{LONGEST_RECORD, Template, Wording, cues, trimmed};
use crate::puzzle::Peg;

/// A line or a file that is read as one stream is taken in batches of this many tokens.
const BATCH: usize = 4096;
/// So many wordless lines together are a drawing.
const DRAWING_LINES: usize = 3;

pub struct Scanner<'a> {
    wording: &'a Wording,
    listing: Listing,
    /// The rest of a stream, whose beginning may have been read.
    held: Vec<Token>,
    is_streaming: bool,
    found: Vec<(usize, &'a Template)>,
    gap: Gap,
    step: Option<u64>,
    /// So far, what is labelled as the step has only repeated the disk.
    is_step_the_disk: bool,
    was_inline: bool,
    /// Lines unlike the others, which are moves if a move follows them at once.
    waiting: Vec<Loose>,
    wordless: Vec<u32>,
    nesting: usize,
    too_deep: Option<u32>,
}

impl<'a> Scanner<'a> {
    pub fn new(wording: &'a Wording, first_picture: Option<u32>) -> Self {
        Self {
            wording,
            listing: Listing { first_picture, ..Listing::default() },
            held: Vec::new(),
            is_streaming: wording.spans_lines,
            found: Vec::new(),
            gap: Gap::None,
            step: None,
            is_step_the_disk: true,
            was_inline: false,
            waiting: Vec::new(),
            wordless: Vec::new(),
            nesting: 0,
            too_deep: None,
        }
    }

    /// Takes a row or a piece of one, and answers how many moves there are so far.
    pub fn take(&mut self, tokens: &[Token], ends: bool) -> usize {
        let leading = tokens.iter().take_while(|token| token.symbol == Symbol::Open).count();
        self.nesting += leading;
        if self.nesting > MAX_NESTING {
            self.too_deep = self.too_deep.or(tokens.first().map(|token| token.line));
        }
        self.nesting *= usize::from(leading == tokens.len());
        if ends && !self.is_streaming {
            self.line(tokens);
        } else {
            self.held.extend(tokens);
            self.is_streaming = !ends || self.wording.spans_lines;
            if !self.is_streaming || self.held.len() > BATCH {
                self.stream(!self.is_streaming);
            }
        }
        self.listing.moves.len()
    }

    pub fn finish(mut self) -> Result<Listing, ReadError> {
        let held = std::mem::take(&mut self.held);
        if self.wording.templates.is_empty() && held.len() < LONGEST_RECORD {
            self.line(&held);
        } else {
            self.held = held;
            self.stream(true);
        }
        self.settle(false);
        let mut listing = self.listing;
        // Only a list that seems to run backwards leaves the order of the columns in doubt.
        listing
            .unknown_headings
            .take_if(|_| listing.moves.first().is_none_or(|first| first.to != Some(Peg::A)));
        let drawings = self.wordless.chunk_by(|a, b| a + 1 == *b);
        listing.unread.extend(drawings.filter(|lines| lines.len() < DRAWING_LINES).flatten());
        listing.unread.sort_unstable();
        listing.unread.dedup();
        // What comes with every move is the program's commentary on it.
        if listing.unread.len() >= listing.moves.len().max(3) {
            listing.unread.clear();
        }
        self.too_deep.map_or(Ok(listing), |line| Err(ReadError::TooDeep { line }))
    }

    /// Finds the moves that begin in `starts`.
    fn find(&mut self, tokens: &[Token], starts: Range<usize>, is_line: bool) {
        self.found.clear();
        let Wording { templates, naming, leads, .. } = self.wording;
        let lead = tokens.first().filter(|_| {
            !leads.is_empty()
                && self.listing.moves.last().is_none_or(|last| last.line != tokens[0].line)
        });
        let mut at = starts.start + lead.and_then(|first| leads.get(&first.line)).unwrap_or(&0);
        while at < starts.end {
            let is_whole = |template: &Template| is_line && template.length() == starts.len();
            // A bare move ends its line, so an echoed answer before it is no peg.
            let is_early = |template: &Template| {
                is_line
                    && template.is_bare()
                    && !template.is_inline
                    && at + template.length() + 1 == starts.end
            };
            let fits = |template: &&Template| {
                template.fits(&tokens[at..], naming, is_whole(template))
                    && !(is_early(template) && at > starts.start)
            };
            let template = templates.iter().find(fits);
            self.found.extend(template.map(|template| (at, template)));
            at += template.map_or(1, Template::length);
        }
    }

    fn stream(&mut self, ends: bool) {
        let mut tokens = std::mem::take(&mut self.held);
        let end = tokens.len().saturating_sub(if ends { 0 } else { LONGEST_RECORD });
        let start = tokens[..end].iter().position(|token| token.symbol.is_value()).unwrap_or(end);
        self.find(&tokens, start..end, false);
        let read = self.read_found(&tokens, end);
        tokens.drain(..read);
        self.held = tokens;
    }

    fn line(&mut self, tokens: &[Token]) {
        let Some(start) = tokens.iter().position(|token| token.symbol.is_value()) else {
            self.gap = self.gap.max(Gap::Blank);
            return;
        };
        self.find(tokens, start..start + trimmed(tokens).len(), true);
        if self.are_moves(tokens) {
            self.read_found(tokens, tokens.len());
        } else {
            let (prompt, rest) = tokens.split_at(loose::prompt_length(tokens, self.wording));
            self.between(prompt, tokens[0].line);
            self.other_line(rest);
        }
    }

    /// Whether what was found is not merely part of a title or of some other sentence.
    fn are_moves(&mut self, tokens: &[Token]) -> bool {
        let (Some(&(start, first)), Some(&(at, last))) = (self.found.first(), self.found.last())
        else {
            return false;
        };
        let (before, after) = (&tokens[..start], &tokens[at + last.length()..]);
        let is_plain = |part: &[Token]| !part.iter().any(|token| token.symbol.is_value());
        if self.listing.moves.is_empty()
            && first.is_bare()
            && remarks::is_size_and_total(tokens, self.wording.moves)
        {
            return false;
        }
        if is_plain(before) && is_plain(after) && self.found.len() == 1 || first.is_distinct() {
            return true;
        }
        if self.found.len() > 2 {
            return first.is_inline || !first.is_bare() || !self.wording.naming.is_numeric();
        }

        let mut marks = before
            .iter()
            .rev()
            .skip_while(|token| matches!(token.symbol, Symbol::Open | Symbol::Number(_)));
        let is_prompt = says(before, &[Meaning::Prompt])
            || marks
                .next()
                .is_some_and(|token| matches!(token.symbol, Symbol::Mark(':' | '?' | '=')));
        let has_words = |part: &[Token]| part.iter().any(|token| token.symbol.is_word());
        let is_heading = after.last().is_some_and(|token| token.symbol == Symbol::Mark(':'));
        let is_move = if first.is_bare() {
            let is_known = |at: usize| self.wording.naming.peg(tokens[start + at].symbol).is_some();
            let is_pegs = is_known(first.columns.from) && is_known(first.columns.to);
            is_plain(after) && (is_plain(before) || is_prompt && has_words(before) && is_pegs)
        } else {
            (is_prompt || !has_words(before))
                && !is_heading
                && !cues::speaks_of_task(after, |_| false)
        };
        let is_doubtful = is_move && !says(before, &[Meaning::Prompt]) && has_words(before);
        self.listing.doubtful.extend(is_doubtful.then_some(tokens[0].line));
        is_move && !(is_doubtful && !first.is_inline && cues::states_task(before))
    }

    /// Takes the moves and what lies between them up to `end`, and answers how far that reached.
    fn read_found(&mut self, tokens: &[Token], end: usize) -> usize {
        let mut read = 0;
        for index in 0..self.found.len() {
            let (at, template) = self.found[index];
            if read < at {
                self.between(&tokens[read..at], tokens[at].line);
            }
            read = at + template.length();
            if !template.is_echo {
                self.settle(true);
                // The same moves may be printed again as one list.
                if std::mem::replace(&mut self.was_inline, template.is_inline) != template.is_inline
                {
                    self.gap = self.gap.max(Gap::Blank);
                }
                let (written, step) =
                    loose::written(&tokens[at..], template.columns, &self.wording.naming);
                self.push(written, step);
                remarks::note_role(&tokens[at..], template, &mut self.listing);
            }
        }
        if read < end {
            self.between(&tokens[read..end], 0);
        }
        end.max(read)
    }

    fn between(&mut self, tokens: &[Token], next_move: u32) {
        if tokens.windows(2).any(|pair| pair.iter().all(|token| token.symbol == Symbol::Close)) {
            self.gap = self.gap.max(Gap::Blank);
        }
        for part in
            tokens.chunk_by(|a, b| a.line == b.line).filter(|part| !trimmed(part).is_empty())
        {
            let (line, claims) = (part[0].line, self.listing.claims.len());
            let follows_move = self.listing.moves.last().is_some_and(|last| last.line == line);
            if !follows_move && line != next_move {
                self.other_line(part);
                continue;
            }
            self.settle(false);
            let stray = loose::read(part, self.wording).filter(|stray| !stray.is_title);
            if stray.is_some() || follows_move && self.is_damaged(part) {
                self.listing.unread.push(line);
            }
            remarks::note(part, &self.wording.naming, &mut self.listing);
            let has_size =
                self.listing.claims[claims..].iter().any(|claim| claim.subject == Subject::Disks);
            if has_size || !follows_move && part.iter().any(|token| token.symbol.is_word()) {
                self.gap = Gap::Text;
            }
        }
    }

    fn is_damaged(&self, tokens: &[Token]) -> bool {
        let Wording { templates, naming, .. } = self.wording;
        !cues::speaks_of_task(tokens, |at| naming.peg(tokens[at].symbol).is_some())
            && (templates.iter().any(|template| template.resembles(tokens, naming))
                || loose::is_half_a_move(tokens, naming))
    }

    fn other_line(&mut self, tokens: &[Token]) {
        let is_after_crash = !self.listing.crashes.is_empty() && self.gap == Gap::Text;
        let reads_moves = self.listing.first_picture.is_none() && !is_after_crash;
        let stray = loose::read(tokens, self.wording).filter(|_| reads_moves);
        let usual_gap = self.listing.moves.last().map(|last| last.gap.min(Gap::Blank));
        let is_title = stray.as_ref().is_some_and(|stray| stray.is_title);
        match stray.filter(|_| !is_title) {
            Some(stray) if stray.is_sure => {
                self.settle(true);
                stray.moves.into_iter().for_each(|written| self.push(written, None));
            }
            Some(stray) => {
                self.waiting.push(stray);
                if Some(self.gap) > usual_gap || self.waiting.len() > BATCH {
                    self.settle(false);
                }
            }
            None => {
                self.settle(false);
                let (line, values) = (tokens[0].line, trimmed(tokens));
                // A number before or after the moves is a count.
                let is_count = self.listing.moves.is_empty()
                    && remarks::is_size_and_total(tokens, self.wording.moves)
                    || values.len() == 1 && values[0].symbol.is_number();
                if !is_title && !is_count && !is_after_crash && self.is_damaged(tokens) {
                    let is_worded =
                        self.wording.templates.iter().any(|template| !template.is_bare());
                    if is_worded { &mut self.listing.unread } else { &mut self.wordless }
                        .push(line);
                }
                if self.listing.moves.is_empty()
                    && self.wording.templates.iter().any(|template| template.is_headed_by(values))
                {
                    self.listing.unknown_headings = Some(line);
                }
                self.listing.skipped.push(line);
                self.gap = Gap::Text;
                remarks::note(tokens, &self.wording.naming, &mut self.listing);
            }
        }
    }

    fn settle(&mut self, are_moves: bool) {
        if self.waiting.is_empty() {
            return;
        }
        for stray in std::mem::take(&mut self.waiting) {
            if are_moves {
                stray.moves.into_iter().for_each(|written| self.push(written, None));
            } else {
                remarks::note_route(&stray.moves[0], &mut self.listing);
                self.gap = Gap::Text;
            }
        }
    }

    fn push(&mut self, mut written: Written, step: Option<u64>) {
        let expected = self.step.map(|step| step.saturating_add(1));
        self.is_step_the_disk &= step == written.disk.map(u64::from);
        written.breaks_count = !self.is_step_the_disk
            && step.zip(expected).is_some_and(|(step, expected)| step != expected);
        // A count that starts again announces another run.
        let restarts = written.breaks_count && step <= Some(1) && self.step > Some(2);
        written.gap = if restarts { Gap::Text } else { self.gap };
        (self.gap, self.step) = (Gap::None, step);
        self.listing.moves.push(written);
    }
}
