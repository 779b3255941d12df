//! Numbers as each language writes them, exact at any size.

use std::time::Duration;

use super::{Text, tr};

const RAISED: [char; 11] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', 'ⁿ'];
const LOWERED: [char; 11] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'n'];

/// What a language says before and after an exponent.
#[derive(Default)]
pub struct PowerWords {
    before: String,
    after: String,
}

impl PowerWords {
    /// The words with each exponent spelled out. None if they have none.
    pub fn spell(&self, words: &str) -> Option<String> {
        words.find(RAISED)?;
        let lowered =
            |raised: &char| RAISED.iter().position(|it| it == raised).map(|at| LOWERED[at]);
        let letters: Vec<char> = words.chars().collect();
        let runs = letters.chunk_by(|one, next| lowered(one).is_some() == lowered(next).is_some());
        let spoken = |run: &[char]| match run.iter().map(lowered).collect::<Option<String>>() {
            Some(exponent) => format!("{}{exponent}{}", self.before, self.after),
            None => run.iter().collect(),
        };
        Some(runs.map(spoken).collect())
    }
}

/// How a language groups digits, as its catalogue shows by example.
pub(super) struct Digits {
    separator: String,
    point: String,
    /// The lengths of the last group, and of each one before it.
    groups: [usize; 2],
}

impl Digits {
    /// From 1234567.8 as the language writes it.
    pub(super) fn like(sample: &str) -> Self {
        let marks: Vec<&str> =
            sample.split(|it: char| it.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
        let mut lengths =
            sample.rsplit(|it: char| !it.is_ascii_digit()).skip(1).map(|group| group.len().max(1));
        Self {
            separator: marks
                .first()
                .filter(|_| marks.len() > 1)
                .copied()
                .unwrap_or_default()
                .to_owned(),
            point: marks.last().copied().unwrap_or(".").to_owned(),
            groups: [(); 2].map(|()| lengths.next().unwrap_or(3)),
        }
    }
}

impl Text {
    pub fn grouped(&self, count: u128) -> String {
        let digits = count.to_string();
        let [last, others] = self.digits.groups;
        let mut out = String::with_capacity(digits.len() * 4 / 3);
        for (index, digit) in digits.chars().enumerate() {
            if index > 0
                && (digits.len() - index)
                    .checked_sub(last)
                    .is_some_and(|it| it.is_multiple_of(others))
            {
                out += &self.digits.separator;
            }
            out.push(digit);
        }
        out
    }

    /// A count as people type it, with or without separators between its digits.
    pub fn parse_count(&self, typed: &str) -> Option<u128> {
        let is_separator = |it: char| {
            (it.is_whitespace() || ",，_'".contains(it) || self.digits.separator.contains(it))
                && !self.digits.point.contains(it)
        };
        typed.chars().filter(|&it| !is_separator(it)).collect::<String>().parse().ok()
    }

    /// A number to about two figures, short at any size: `0.5`, `250`, `1.8×10¹⁹`.
    pub fn about(&self, number: f64) -> String {
        match format!("{number:.1e}").split_once('e') {
            Some((figures, power)) if number >= 1e6 => {
                let raised =
                    power.chars().filter_map(|digit| Some(RAISED[digit.to_digit(10)? as usize]));
                self.with_point(figures) + "×10" + &raised.collect::<String>()
            }
            _ if number >= 10.0 => self.grouped(number.round() as u128),
            _ => self.with_point(&((number * 10.0).round() / 10.0).to_string()),
        }
    }

    pub fn power_words(&self) -> PowerWords {
        let sample = tr!(self, "spoken-power", exponent = "*");
        let (before, after) = sample.split_once('*').unwrap_or_default();
        PowerWords { before: before.to_owned(), after: after.to_owned() }
    }

    /// A decimal, with the language's own point.
    pub fn with_point(&self, decimal: &str) -> String {
        decimal.replace('.', &self.digits.point)
    }

    /// A size in bytes, in the largest decimal unit that fits, and at least 0.1 kB.
    pub fn byte_size(&self, bytes: u128) -> String {
        let bytes = bytes.max(100);
        let unit = (bytes.ilog10() / 3).clamp(1, 6);
        let size = self.about(bytes as f64 / 1000_f64.powf(unit.into()));
        tr!(self, "byte-size", size = size, unit = unit)
    }

    /// `m:ss` or `h:mm:ss`, with up to three decimals.
    pub fn clock(&self, time: Duration, decimals: usize) -> String {
        let hours = time.as_secs() / 3600;
        let minutes = time.as_secs() / 60 % 60;
        let seconds = time.as_secs() % 60;
        let whole = if hours > 0 {
            format!("{hours}:{minutes:02}:{seconds:02}")
        } else {
            format!("{minutes}:{seconds:02}")
        };
        let millis = format!("{:03}", time.subsec_millis());
        if decimals > 0 { whole + &self.digits.point + &millis[..decimals] } else { whole }
    }
}
