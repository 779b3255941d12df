//! The file's own words, for a report to quote.

use super::report::Quote;

const QUOTE_CHARS: usize = 100;
/// Python's error comes at most this many lines after its heading.
const LONGEST_TRACE: usize = 4000;

pub fn shortened(line: &str, most_chars: usize) -> String {
    let mut chars = line.chars();
    let mut text: String = chars.by_ref().take(most_chars).collect();
    if chars.next().is_some() {
        text.push('…');
    }
    text
}

/// Gives lines by their numbers. It goes forward only, so that many lists take linear time.
#[derive(Clone)]
pub struct Quotes<'a> {
    rest: std::str::Lines<'a>,
    /// The first of `rest`.
    line: u32,
}

impl<'a> Quotes<'a> {
    pub fn new(lines: std::str::Lines<'a>) -> Self {
        Self { rest: lines, line: 1 }
    }

    /// Passes the lines before this one for good.
    pub fn pass(&mut self, line: u32) {
        while self.line < line && self.rest.next().is_some() {
            self.line += 1;
        }
    }

    fn from(&self, line: u32) -> impl Iterator<Item = &'a str> {
        self.rest.clone().skip(line.saturating_sub(self.line) as usize)
    }

    pub fn text(&self, line: u32) -> &'a str {
        self.from(line).next().unwrap_or_default()
    }

    pub fn quote(&self, line: u32) -> Quote {
        Quote { line, text: shortened(self.text(line).trim(), QUOTE_CHARS) }
    }

    /// At most `count` lines from this one on, or from the first that has not been passed.
    pub fn some(&self, first: u32, count: usize) -> Vec<Quote> {
        let first = first.max(self.line);
        let quote = |(line, text): (u32, &str)| Quote {
            line,
            text: shortened(text.trim_end(), QUOTE_CHARS),
        };
        (first..).zip(self.from(first)).take(count).map(quote).collect()
    }

    /// The line that names the error of a crash that begins on `line`. Python names it last.
    pub fn error(&self, line: u32) -> Quote {
        let is_python = self.text(line).contains("Traceback");
        let is_error = |text: &str| text.starts_with(|c: char| !c.is_whitespace());
        let later = is_python.then(|| self.from(line + 1).take(LONGEST_TRACE).position(is_error));
        self.quote(later.flatten().map_or(line, |distance| line + 1 + distance as u32))
    }
}
