//! Words, in scripts with spaces and without.

use super::scan::{Lexeme, run_of};
use crate::checker::lines::symbol::{Symbol, extend_hash, half_width};

/// No known word of Chinese, Japanese or Korean has more characters.
const LONGEST_UNSPACED: usize = 5;
const APOSTROPHES: [char; 2] = ['\'', '’'];
const NUMBER_SIGNS: [&str; 7] = ["№", "n°", "N°", "nº", "Nº", "n.º", "N.º"];
/// In the order of their values, up to ten. Then come a hundred, a thousand and another two.
const HAN_NUMERALS: &str = "零一二三四五六七八九十百千两";

#[derive(Clone, Copy, PartialEq)]
pub enum Script {
    Latin,
    Han,
    Hiragana,
    Katakana,
    Hangul,
    Other,
}

/// None for what is no letter. A letter lost in decoding is still one.
pub fn script(c: char) -> Option<Script> {
    match c {
        '\0'..='¿' | '×' | '÷' => c.is_ascii_alphabetic().then_some(Script::Latin),
        'À'..='ɏ' | 'Ḁ'..='ỿ' => Some(Script::Latin),
        '一'..='鿿' => Some(Script::Han),
        'ぁ'..='ゖ' => Some(Script::Hiragana),
        'ァ'..='ヺ' | 'ー' => Some(Script::Katakana),
        '가'..='힣' => Some(Script::Hangul),
        _ => (c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER).then_some(Script::Other),
    }
}

/// A word ends where the script changes or a capital begins another, as in "fromPegA".
pub fn word(text: &str, first: char) -> Lexeme {
    let mut hash = 0;
    let mut bytes = 0;
    let mut previous = first;
    for written in text.chars() {
        let c = half_width(written);
        let after = &text[bytes + written.len_utf8()..];
        let changes_script = script(c) != script(first) && !is_lost_accent(c, after);
        if bytes > 0 && (changes_script || begins_word(previous, c, after)) {
            break;
        }
        hash = extend_hash(hash, c);
        bytes += written.len_utf8();
        previous = c;
    }
    // "AC" is a move, and so two words.
    if bytes == 2 && is_usual_peg_letter(first) && is_usual_peg_letter(previous) {
        return Lexeme::new(Symbol::word(&text[..1]), 1);
    }
    elided(hash, text, bytes).unwrap_or(Lexeme::new(Symbol::Word(hash), bytes))
}

/// The "d'" of "d'arrivée" is no peg, but the D of "D'den" is. `bytes` are those of its letters.
fn elided(hash: u64, text: &str, bytes: usize) -> Option<Lexeme> {
    let rest = text[bytes..].strip_prefix(APOSTROPHES)?;
    let word = Symbol::Word(extend_hash(hash, '\''));
    let has_ending = run_of(rest, char::is_alphabetic) > 1 && ending(&text[bytes..]).is_some();
    (word.is_known() && rest.starts_with(char::is_alphanumeric) && !has_ending)
        .then(|| Lexeme::new(word, text.len() - rest.len()))
}

/// A Turkish case ending. It keeps its apostrophe, so that the "'a" of "sol'a" is no peg.
pub fn ending(text: &str) -> Option<Lexeme> {
    let rest = text.strip_prefix(APOSTROPHES)?;
    let (letters, after) = rest.split_at(run_of(rest, char::is_alphabetic));
    let ending = Symbol::Word(std::iter::once('\'').chain(letters.chars()).fold(0, extend_hash));
    (ending.lemma().is_particle() && !after.starts_with(APOSTROPHES))
        .then(|| Lexeme::new(ending, text.len() - after.len()))
}

pub fn number_sign(text: &str) -> Option<Lexeme> {
    let sign = NUMBER_SIGNS.iter().find(|sign| text.starts_with(**sign))?;
    Some(Lexeme::new(Symbol::word("nr"), sign.len()))
}

fn begins_word(previous: char, c: char, after: &str) -> bool {
    c.is_uppercase() && (previous.is_lowercase() || after.starts_with(char::is_lowercase))
}

/// An accented letter from another encoding leaves its word whole, if the word goes on.
fn is_lost_accent(c: char, after: &str) -> bool {
    c == char::REPLACEMENT_CHARACTER
        && after.chars().take(2).filter(|c| c.is_lowercase()).count() == 2
}

/// A small d would make a move of "da".
fn is_usual_peg_letter(c: char) -> bool {
    matches!(c, 'A'..='D' | 'a'..='c' | 'X'..='Z' | 'x'..='z')
}

/// In Chinese, Japanese and Korean, words are joined to each other or to their particles. This is the
/// longest known one, else a number, else one Han character or a run of syllables.
pub fn unspaced(text: &str) -> Lexeme {
    let own = text.chars().next().and_then(script);
    let run = run_of(text, |c| own != Some(Script::Han) && script(c) == own);
    let first = text.ceil_char_boundary(1);
    // One Korean syllable begins too many other words.
    let is_word = |&end: &usize| {
        own != Some(Script::Hangul) || end > first || end == run || known(&text[end..]).is_some()
    };
    let numerals = run_of(text, |c| HAN_NUMERALS.contains(c));
    let bytes = match known(text).filter(is_word) {
        Some(end) => end,
        None if numerals > 0 => {
            return Lexeme::new(Symbol::Number(han_number(&text[..numerals])), numerals);
        }
        None => before_particle(&text[..run.max(first)]),
    };
    Lexeme::new(Symbol::word(&text[..bytes]), bytes)
}

/// The bytes of the longest known word at the start of the text.
fn known(text: &str) -> Option<usize> {
    let mut hash = 0;
    let mut longest = None;
    let characters = text.char_indices().take_while(|(_, c)| !c.is_ascii_graphic());
    for (at, c) in characters.take(LONGEST_UNSPACED) {
        hash = extend_hash(hash, c);
        if Symbol::Word(hash).is_known() {
            longest = Some(at + c.len_utf8());
        }
    }
    longest
}

/// The bytes of an unknown word without the postposition that ends it, as in 사과에서.
fn before_particle(word: &str) -> usize {
    let cuts = word.char_indices().rev().take(LONGEST_UNSPACED).map(|(at, _)| at);
    let is_cut = |&at: &usize| at > 0 && Symbol::word(&word[at..]).lemma().is_particle();
    cuts.filter(is_cut).min().unwrap_or(word.len())
}

fn han_number(numerals: &str) -> u64 {
    let mut total = 0;
    let mut digit = 0;
    for numeral in numerals.chars() {
        let place = match numeral {
            '十' => 10,
            '百' => 100,
            '千' => 1000,
            '两' => {
                digit = 2;
                continue;
            }
            _ => {
                digit = HAN_NUMERALS.chars().take_while(|&it| it != numeral).count() as u64;
                continue;
            }
        };
        total += digit.max(1) * place;
        digit = 0;
    }
    total + digit
}
