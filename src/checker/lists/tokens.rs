//! Cuts plain text into numbers, names, words and marks.

use super::vocabulary::{self, Cue};

const WORD_BYTES: usize = 15;

/// The beginning of a word, in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    bytes: [u8; WORD_BYTES],
    length: u8,
}

impl Word {
    pub fn new(spelling: &str) -> Self {
        let length = spelling.floor_char_boundary(WORD_BYTES);
        let mut bytes = [0; WORD_BYTES];
        bytes[..length].copy_from_slice(&spelling.as_bytes()[..length]);
        bytes.make_ascii_lowercase();
        Self { bytes, length: length as u8 }
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }

    /// The letter, if the word is only one.
    pub fn letter(self) -> Option<u8> {
        (self.length == 1).then_some(self.bytes[0])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number(u64),
    /// A single letter, or a word that often names a peg.
    Name(Word),
    Word(Word),
    Cue(Cue),
    Arrow,
    BackArrow,
    Open,
    Close,
    /// Also `=` and `?`: what follows is the answer to what went before.
    Colon,
    Comma,
    Semicolon,
    Bar,
    Tab,
    Stop,
    Dash,
    Quote,
    Power,
    /// Any other mark.
    Ornament,
}

/// Appends the tokens of `text`, which holds no line ending.
pub fn tokenize(text: &str, tokens: &mut Vec<Token>) {
    let mut at = 0;
    while let Some(&byte) = text.as_bytes().get(at) {
        let rest = &text[at..];
        let before = text.as_bytes()[..at].last().copied();
        let (token, bytes) = match byte {
            b' ' => {
                at += 1;
                continue;
            }
            b'0'..=b'9' => number(rest, before),
            b'a'..=b'z' | b'A'..=b'Z' => latin(rest, before, tokens),
            b'-' | b'=' | b'~' | b'>' | b'<' => stroke(rest),
            0x80.. => foreign(rest),
            _ => (mark(byte), 1),
        };
        // These only dress a word up, as in `**A**`, `'A'`, `from_peg` and `disk #1`.
        if !matches!(byte, b'*' | b'\'' | b'`' | b'_' | b'#' | b'$' | b'\\') {
            tokens.push(token);
        }
        at += bytes;
    }
}

fn mark(byte: u8) -> Token {
    match byte {
        b'(' | b'[' | b'{' => Token::Open,
        b')' | b']' | b'}' => Token::Close,
        b':' | b'?' => Token::Colon,
        b',' => Token::Comma,
        b';' => Token::Semicolon,
        b'|' => Token::Bar,
        b'\t' => Token::Tab,
        b'.' | b'!' => Token::Stop,
        b'"' => Token::Quote,
        b'^' => Token::Power,
        _ => Token::Ornament,
    }
}

fn run_of(text: &[u8], belongs: impl Fn(&u8) -> bool) -> usize {
    text.iter().take_while(|byte| belongs(byte)).count()
}

fn number(text: &str, before: Option<u8>) -> (Token, usize) {
    let bytes = text.as_bytes();
    let digits_at = |at: usize| run_of(&bytes[at..], u8::is_ascii_digit);
    let mut end = digits_at(0);
    // "1,023 moves" has one number, but the cells of "1,100,A" and "A,1,100" are apart.
    if end <= 3 && before != Some(b',') {
        let mut grouped = end;
        while bytes.get(grouped) == Some(&b',') && digits_at(grouped + 1) == 3 {
            grouped += 4;
        }
        if bytes.get(grouped) != Some(&b',') {
            end = grouped;
        }
    }
    let digits = bytes[..end].iter().filter(|byte| byte.is_ascii_digit());
    let value = digits
        .fold(0_u64, |sum, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into()));
    let decimals = if bytes.get(end) == Some(&b'.') { digits_at(end + 1) } else { 0 };
    if decimals == 0 {
        return (Token::Number(value), end);
    }
    let (fraction, after) = bytes[end + 1..].split_at(decimals);
    match after {
        // In "2.1->3", the stop ends a step number.
        [b'-' | b'=' | b'>', ..] if decimals == 1 => (Token::Number(value), end),
        _ if fraction.iter().all(|&digit| digit == b'0') => {
            (Token::Number(value), end + 1 + decimals)
        }
        _ => (Token::Ornament, end + 1 + decimals),
    }
}

/// One word, which ends where the case changes as in `pegA` and `CMove`.
fn latin(text: &str, before: Option<u8>, tokens: &mut Vec<Token>) -> (Token, usize) {
    let bytes = text.as_bytes();
    let capitals = run_of(bytes, u8::is_ascii_uppercase);
    let small = run_of(&bytes[capitals..], u8::is_ascii_lowercase);
    let length = if capitals > 1 && small > 0 { capitals - 1 } else { capitals + small };
    let word = Word::new(&text[..length]);
    let is_peg_letter = |letter: &u8| matches!(letter, b'a'..=b'd' | b'x'..=b'z');
    let name = |at: usize| Token::Name(Word::new(&text[at..=at]));
    let token = match (&word.bytes[..word.length.into()], bytes.get(length)) {
        ([_], _) if before == Some(b'%') => Token::Ornament,
        // The ends of "let's" and "don't".
        ([b's' | b't'], next) if before == Some(b'\'') && next != Some(&b'\'') => Token::Ornament,
        ([b't' | b'p' | b'r'], Some(b'0'..=b'9')) => Token::Cue(Cue::Peg),
        ([b'd'], Some(b'0'..=b'9')) => Token::Cue(Cue::Disk),
        ([_], _) => Token::Name(word),
        ([from, to], _) if is_peg_letter(from) && is_peg_letter(to) && from.abs_diff(*to) < 4 => {
            tokens.push(name(0));
            name(1)
        }
        _ => vocabulary::english(word),
    };
    (token, length)
}

/// An arrow of any length, a dash, or an equals sign.
fn stroke(text: &str) -> (Token, usize) {
    let length = run_of(text.as_bytes(), |byte| matches!(byte, b'-' | b'=' | b'~' | b'>' | b'<'));
    let stroke = &text[..length];
    let token = match (stroke.starts_with('<'), stroke.contains('>')) {
        (false, true) => Token::Arrow,
        (true, false) if length > 1 => Token::BackArrow,
        (true, _) => Token::Ornament,
        _ if stroke == "=" => Token::Colon,
        _ => Token::Dash,
    };
    (token, length)
}

fn known_chinese(text: &str) -> Option<(Token, usize)> {
    let number = || vocabulary::chinese_number(text);
    vocabulary::chinese(text)
        .or_else(|| number().map(|(value, bytes)| (Token::Number(value), bytes)))
}

/// A known Chinese word, or else everything up to the next one.
fn foreign(text: &str) -> (Token, usize) {
    if let Some(known) = known_chinese(text) {
        return known;
    }
    let ends_word = |&(at, c): &(usize, char)| {
        c.is_ascii() || !c.is_alphabetic() || at > 0 && known_chinese(&text[at..]).is_some()
    };
    match text.char_indices().find(ends_word) {
        Some((0, symbol)) => (Token::Ornament, symbol.len_utf8()),
        end => {
            let length = end.map_or(text.len(), |(at, _)| at);
            (Token::Word(Word::new(&text[..length])), length)
        }
    }
}
