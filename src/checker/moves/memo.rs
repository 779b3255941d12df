//! Remembers the rows that were one move and nothing else. A list of any length has only a few
//! hundred different ones, apart from their step numbers, so most rows are never cut into tokens.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::recorder::Found;

const MOST_ROWS: usize = 4096;
const LONGEST_ROW: usize = 512;
/// From here up, a step cannot be mistaken for a disk.
const LOWEST_DISTINCT_STEP: u64 = 100;
/// More would not fit a `u64`.
const MOST_DIGITS: usize = 18;
/// Stands for each digit of the step in a key. No text has this byte.
const STEP_DIGIT: u8 = 0xff;

#[derive(Default)]
pub struct Memo {
    rows: FxHashMap<Vec<u8>, Found>,
    /// Which run of digits the step was, in the last row that had one.
    step_run: Option<usize>,
    key: Vec<u8>,
}

impl Memo {
    pub fn recall(&mut self, row: &str, line: u32) -> Option<Found> {
        if self.rows.is_empty() || row.len() > LONGEST_ROW {
            return None;
        }
        let mut found =
            self.recall_with_step(row).or_else(|| self.rows.get(row.as_bytes()).copied())?;
        found.written.line = line;
        Some(found)
    }

    fn recall_with_step(&mut self, row: &str) -> Option<Found> {
        let digits = digit_runs(row).nth(self.step_run?)?;
        let step = Some(row[digits.clone()].parse().ok()?);
        self.make_key(row, digits);
        self.rows.get(&self.key).map(|&found| Found { step, ..found })
    }

    pub fn remember(&mut self, row: &str, found: Found) {
        if self.rows.len() >= MOST_ROWS || row.len() > LONGEST_ROW {
            return;
        }
        let Some(step) = found.step else {
            self.rows.insert(row.into(), found);
            return;
        };
        let is_step = |digits: &Range<usize>| row[digits.clone()].parse() == Ok(step);
        let mut runs = digit_runs(row).enumerate().filter(|(_, digits)| is_step(digits));
        if let (Some((index, digits)), None) = (runs.next(), runs.next())
            && step >= LOWEST_DISTINCT_STEP
            && digits.len() <= MOST_DIGITS
        {
            self.step_run = Some(index);
            self.make_key(row, digits);
            self.rows.insert(self.key.clone(), found);
        }
    }

    /// The number of digits stays in the key, since the lexer's rules depend on it.
    fn make_key(&mut self, row: &str, step: Range<usize>) {
        self.key.clear();
        self.key.extend_from_slice(row.as_bytes());
        self.key[step].fill(STEP_DIGIT);
    }
}

fn digit_runs(row: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = row.as_bytes();
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = at + bytes[at..].iter().position(u8::is_ascii_digit)?;
        at = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        Some(start..at)
    })
}
