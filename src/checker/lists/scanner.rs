//! Goes through the text once, line by line, in bounded memory however long a line is.

use std::ops::ControlFlow;

use super::encoding::Source;
use super::fields::{Field, Role};
use super::header::Header;
use super::labels::{LOOKAHEAD, Labeller};
use super::plain::plain;
use super::sheet::Sheet;
use super::statement::{Context, Recorder};
use super::tokens::{Token, tokenize};
use super::{Gap, MAX_NESTING, ReadError};

/// A line with more tokens than this is recorded in parts.
const PART_TOKENS: usize = 4096;

/// What a line's marks show.
#[derive(Clone, Copy, Default)]
struct Outline {
    last: Option<Token>,
    opens: bool,
    closes: bool,
    has_content: bool,
}

#[derive(Default)]
struct Scanner {
    recorder: Recorder,
    line: u32,
    tokens: Vec<Token>,
    outline: Outline,
    labeller: Labeller,
    fields: Vec<Field>,
    /// Some of this line has been labelled already.
    is_long: bool,
    is_header: bool,
    /// Fields from earlier lines that had one each, as in indented JSON and YAML.
    carried: Vec<Field>,
    depth: usize,
    depth_before_line: usize,
}

pub fn scan(source: Source<'_>, most_rows: usize) -> Result<Sheet, ReadError> {
    let mut scanner = Scanner::default();
    scanner.begin_line();
    let mut take = |text: &str| {
        for part in plain(text).split_inclusive('\n') {
            scanner.take(part)?;
        }
        if scanner.recorder.sheet.rows.len() > most_rows {
            return Err(ReadError::TooManyMoves { limit: most_rows });
        }
        Ok(())
    };
    let flow =
        source.pieces(|piece| take(piece).map_or_else(ControlFlow::Break, ControlFlow::Continue));
    flow.break_value().map_or(Ok(()), Err)?;
    // The second, empty line ends whatever the last one left open.
    take("\n")?;
    take("=\n")?;
    Ok(scanner.recorder.sheet)
}

impl Scanner {
    fn take(&mut self, text: &str) -> Result<(), ReadError> {
        let known = self.tokens.len();
        tokenize(text.trim_end_matches('\n'), &mut self.tokens);
        for &token in &self.tokens[known..] {
            match token {
                Token::Open => (self.depth, self.outline.opens) = (self.depth + 1, true),
                Token::Close => {
                    (self.depth, self.outline.closes) = (self.depth.saturating_sub(1), true);
                }
                Token::Number(_) | Token::Name(_) | Token::Word(_) | Token::Cue(_) => {
                    self.outline.has_content = true;
                }
                _ => {}
            }
            if self.depth > MAX_NESTING {
                return Err(ReadError::TooDeep { line: self.line });
            }
            self.outline.last = Some(token);
        }
        if text.ends_with('\n') {
            self.end_line(text.trim().is_empty());
            self.begin_line();
        } else if self.tokens.len() > PART_TOKENS {
            self.label(self.tokens.len() - LOOKAHEAD);
            self.is_long = true;
            self.record_carried();
            let context = self.context(false);
            self.recorder.record(&mut self.fields, context);
        }
        Ok(())
    }

    fn begin_line(&mut self) {
        self.line = self.line.saturating_add(1);
        let delimiter = self.recorder.header.as_ref().and_then(|header| header.delimiter);
        // A bracket that prose leaves open must not hold the rest of the file.
        if self.outline.last != Some(Token::Open) {
            self.depth = self.depth.min(self.depth_before_line);
        }
        self.depth_before_line = self.depth;
        self.labeller.begin_line(self.line, self.depth as u8, delimiter);
        (self.outline, self.is_long, self.is_header) = (Outline::default(), false, false);
    }

    fn label(&mut self, end: usize) {
        if !self.is_long
            && let Some(header) = Header::read(&self.tokens)
        {
            (self.recorder.header, self.is_header) = (Some(header), true);
        }
        let read = self.labeller.label(&self.tokens, end, &mut self.fields);
        self.tokens.drain(..read);
        if self.labeller.tone.opens_list {
            self.carried.retain(|field| !field.is_side());
        }
    }

    fn context(&self, is_complete: bool) -> Context {
        Context {
            tone: self.labeller.tone,
            trailing_words: self.labeller.trailing_words(),
            is_complete,
            is_whole_line: is_complete && !self.is_long,
            is_header: self.is_header,
        }
    }

    fn record_carried(&mut self) {
        if !self.carried.is_empty() {
            let context = Context { is_complete: true, is_whole_line: true, ..Context::default() };
            self.recorder.record(&mut self.carried, context);
        }
    }

    fn end_line(&mut self, ends_blank: bool) {
        let has_key = self.tokens.contains(&Token::Colon);
        self.label(self.tokens.len());
        let Outline { last, opens, closes, has_content } = self.outline;
        let in_brackets = self.depth_before_line > 0;
        match self.fields[..] {
            [field] if !self.is_long && (in_brackets || has_key && is_part_of_move(&field)) => {
                let repeats = |known: &Field| known.role == field.role && field.role != Role::Loose;
                if opens || self.carried.iter().any(repeats) {
                    self.record_carried();
                }
                self.carried.append(&mut self.fields);
                if closes || self.carried.len() > PART_TOKENS {
                    self.record_carried();
                }
            }
            [] if in_brackets && !opens && !closes && !self.carried.is_empty() => {}
            [] if !has_content => {
                self.record_carried();
                let is_blank = ends_blank && matches!(last, None | Some(Token::Tab));
                if !opens && !closes {
                    self.recorder.sheet.widen_gap(if is_blank { Gap::Blank } else { Gap::Text });
                }
            }
            _ => {
                self.record_carried();
                let context = self.context(true);
                let rows = self.recorder.sheet.rows.len();
                self.recorder.record(&mut self.fields, context);
                if rows == self.recorder.sheet.rows.len() && !self.is_long {
                    self.recorder.sheet.widen_gap(Gap::Text);
                    // Headings, and keys that open a list, are read although they hold no move.
                    if !self.is_header && last != Some(Token::Open) {
                        self.recorder.sheet.skipped.insert(self.line);
                    }
                }
            }
        }
    }
}

fn is_part_of_move(field: &Field) -> bool {
    field.is_side() || matches!(field.role, Role::Disk | Role::Step)
}
