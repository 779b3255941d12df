//! A stretch of a file, from which its wording is learnt.

use rustc_hash::FxHashMap;

use super::slots::Slots;
use crate::checker::assignment::Overrides;
use crate::checker::lines::{ReadError, Rows, Symbol, Token, lex};

pub const SAMPLE_BYTES: usize = 256 << 10;

#[derive(Default)]
pub struct Sample {
    /// Each row's line and text.
    texts: Vec<(u32, String)>,
    /// Each word as it was first written.
    spellings: FxHashMap<Symbol, String>,
    /// Words that are really several, such as "leftto".
    glued: FxHashMap<Symbol, Vec<Symbol>>,
}

impl Sample {
    /// It begins after `offset` bytes of the file.
    pub fn take(rows: &Rows<'_>, given: &Overrides, offset: usize) -> Self {
        let mut sample = Self { texts: texts(rows, offset), ..Self::default() };
        for (_, text) in &sample.texts {
            lex(text, |symbol, spelling| {
                sample.spellings.entry(symbol).or_insert_with(|| spelling.to_owned());
            });
        }
        let slots = Slots::find(&sample.lines(), given);
        for (word, spelling) in sample.spellings.clone() {
            for part in slots.unglued(&spelling).into_iter().flatten() {
                sample.glued.entry(word).or_default().push(Symbol::word(part));
                sample.spellings.entry(Symbol::word(part)).or_insert(part.to_lowercase());
            }
        }
        sample
    }

    /// Each row's line and text.
    pub fn texts(&self) -> impl Iterator<Item = (u32, &str)> {
        self.texts.iter().map(|(line, text)| (*line, text.as_str()))
    }

    pub fn lines(&self) -> Vec<Vec<Token>> {
        let tokens = |(line, text)| {
            let mut tokens = Vec::new();
            self.add_tokens(text, line, &mut tokens);
            tokens
        };
        self.texts().map(tokens).collect()
    }

    pub fn spelling(&self, symbol: Symbol) -> Option<&str> {
        self.spellings.get(&symbol).map(String::as_str)
    }

    /// Adds the tokens of any row of the file, with its words unglued as in the sample.
    pub fn add_tokens(&self, text: &str, line: u32, tokens: &mut Vec<Token>) {
        lex(text, |symbol, spelling| {
            let is_capital = spelling.starts_with(char::is_uppercase);
            let parts = self.glued.get(&symbol).map_or(std::slice::from_ref(&symbol), |it| it);
            tokens.extend(parts.iter().map(|&symbol| Token { symbol, line, is_capital }));
        });
    }
}

fn texts(rows: &Rows<'_>, offset: usize) -> Vec<(u32, String)> {
    let mut texts: Vec<(u32, String)> = Vec::new();
    let mut bytes = 0;
    let mut is_mid_row = false;
    // Any error but the one that stops here comes again when the whole file is read.
    _ = rows.each(|row| {
        if row.offset < offset {
            return Ok(());
        }
        match texts.last_mut() {
            Some((_, text)) if is_mid_row => text.push_str(row.text),
            _ => texts.push((row.line, row.text.to_owned())),
        }
        bytes += row.text.len() + 1;
        is_mid_row = !row.ends;
        if bytes < SAMPLE_BYTES { Ok(()) } else { Err(ReadError::Cancelled) }
    });
    texts
}
