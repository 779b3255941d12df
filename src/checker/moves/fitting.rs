//! Whether tokens that fit a template are a move, rather than a count or a part of a title.

use super::transcript::WrittenMove;
use crate::checker::lines::{Meaning, Symbol, Token, ends_with_mark, has_word, says, trimmed};
use crate::checker::shape::{Columns, LONGEST_RECORD, Naming, Template, Wording, cues, prompts};

/// The move that a row gives, with its columns read so.
pub fn written(row: &[Token], columns: Columns, naming: &Naming) -> WrittenMove {
    let number = |at: usize| row[at].number().and_then(|disk| disk.try_into().ok());
    WrittenMove {
        line: row[columns.pegs().min().unwrap_or(columns.to)].line,
        from: columns.from.and_then(|at| naming.peg(row[at].symbol)),
        lacks_source: columns.from.is_none(),
        to: naming.peg(row[columns.to].symbol),
        disk: columns.disk.map(|at| number(at).unwrap_or(u8::MAX)),
        ..WrittenMove::default()
    }
}

/// Tokens that fit a template, and what shares their line.
pub struct Fit<'a> {
    template: &'a Template,
    before: &'a [Token],
    row: &'a [Token],
    after: &'a [Token],
    /// An earlier move ended on this line.
    follows_move: bool,
}

impl<'a> Fit<'a> {
    /// If `rest` begins with the template. `before` is the text since the last move.
    pub fn new(
        template: &'a Template,
        before: &'a [Token],
        rest: &'a [Token],
        last_move_line: Option<u32>,
    ) -> Option<Self> {
        if !template.fits(rest) {
            return None;
        }
        let (row, after) = rest.split_at(template.parts.len());
        let (first_line, last_line) = (row[0].line, row[row.len() - 1].line);
        let before = &before[before.len().saturating_sub(LONGEST_RECORD)..];
        let after = &after[..after.len().min(LONGEST_RECORD)];
        Some(Self {
            template,
            before: &before[before.partition_point(|token| token.line < first_line)..],
            row,
            after: &after[..after.partition_point(|token| token.line == last_line)],
            follows_move: last_move_line == Some(first_line),
        })
    }

    /// `has_begun` if the file has had a move already.
    pub fn is_move(&self, wording: &Wording, has_begun: bool) -> bool {
        if self.is_count(wording, has_begun) || !self.has_pegs(&wording.naming) {
            return false;
        }
        self.is_alone() || self.template.is_distinct() || self.is_in_series() || self.is_labelled()
    }

    fn is_first(&self) -> bool {
        trimmed(self.before).is_empty() && !self.follows_move
    }

    fn is_alone(&self) -> bool {
        self.is_first() && trimmed(self.after).is_empty()
    }

    /// A size or a total above bare numbers has the same shape as they do.
    fn is_count(&self, wording: &Wording, has_begun: bool) -> bool {
        self.is_first() && self.template.counted_lines.contains(&self.row[0].line)
            || self.is_alone() && !has_begun && wording.is_count(self.row)
    }

    /// Whether it has pegs in their places, or what are surely meant as pegs.
    fn has_pegs(&self, naming: &Naming) -> bool {
        let template = self.template;
        let pegs = || template.columns.pegs().map(|at| self.row[at].symbol);
        let known = pegs().filter(|&peg| naming.is_peg(peg)).count();
        let is_like_peg = |it: Symbol| {
            it.is_letter()
                || it.is_number() && template.has_numbered_pegs()
                || it.means(&[Meaning::Null])
        };
        let are_meant = pegs().all(is_like_peg) || known == 1 && !template.words.is_empty();
        let are_known = known == pegs().count();
        are_known || template.is_distinct() || are_meant && (self.is_alone() || template.is_inline)
    }

    /// Beside another move. Bare numbers are so only where they were learnt several to a line.
    fn is_in_series(&self) -> bool {
        let may_share_line = self.template.is_inline || !self.template.is_weak();
        may_share_line && (self.follows_move || self.template.fits(trimmed(self.after)))
    }

    /// The rest of its line is a prompt or a label, and does not make a title of it.
    fn is_labelled(&self) -> bool {
        if self.template.words.is_empty() {
            return self.follows_label() && has_word(self.before) && trimmed(self.after).is_empty();
        }
        let is_heading =
            ends_with_mark(self.after, ":") || cues::speaks_of_task(self.after, |_| false);
        (self.follows_label() || !has_word(self.before)) && !is_heading
    }

    /// As in "Enter n: 3 A->C", but not "Towers of Hanoi: A->C".
    fn follows_label(&self) -> bool {
        let before = self.before;
        let is_title = cues::speaks_of_task(before, |_| false) && !prompts::introduces(before);
        let mark = before.iter().rfind(|token| !token.is_number() && !token.is_mark("("));
        let ends_label = mark.is_some_and(|mark| mark.is_mark(":?="));
        let is_prompt = says(before, &[Meaning::Prompt]) || !prompts::split(before).0.is_empty();
        is_prompt || ends_label && (!is_title || self.template.is_inline)
    }
}
