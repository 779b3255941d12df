//! Words, in scripts with spaces and without.

use super::scan::{Lexeme, run_of};
use crate::checker::lines::symbol::{Symbol, extend_hash, half_width};
use crate::checker::lines::vocabulary::VOCABULARY;

/// In UTF-8.
const HAN_BYTES: usize = 3;
/// In the order of their values, up to ten. Then come a hundred, a thousand and another two.
const HAN_NUMERALS: &str = "零一二三四五六七八九十百千两";

#[derive(Clone, Copy, PartialEq)]
pub enum Script {
    Latin,
    Han,
    Other,
}

/// None for what is no letter. A letter lost in decoding is still one.
pub fn script(c: char) -> Option<Script> {
    match c {
        '\0'..='¿' | '×' | '÷' => c.is_ascii_alphabetic().then_some(Script::Latin),
        'À'..='ɏ' | 'Ḁ'..='ỿ' => Some(Script::Latin),
        '一'..='鿿' => Some(Script::Han),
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
    let word = Symbol::Word(hash);
    Lexeme::new(VOCABULARY.spelt_number(word).map_or(word, Symbol::Number), bytes)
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

/// The longest known word or the number at the start of Chinese text, else one character.
pub fn han(text: &str) -> Lexeme {
    let word = |characters: usize| text.get(..characters * HAN_BYTES);
    let is_known = |word: &&str| {
        let symbol = Symbol::word(word);
        symbol.meaning().is_some() || symbol.is_peg_name()
    };
    if let Some(known) = [3, 2].into_iter().filter_map(word).find(is_known) {
        return Lexeme::new(Symbol::word(known), known.len());
    }
    match run_of(text, |c| HAN_NUMERALS.contains(c)) {
        0 => Lexeme::new(Symbol::word(&text[..HAN_BYTES]), HAN_BYTES),
        bytes => Lexeme::new(Symbol::Number(han_number(&text[..bytes])), bytes),
    }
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
