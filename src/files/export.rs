//! Writes move lists. They are the same in every language.

use std::io::{self, Write};

use crate::puzzle::{MAX_DISKS, Move, Peg};

/// Moves are found a batch at a time and then spelled, which keeps both loops tight.
const BATCH_MOVES: usize = 1024;
/// Every move's text fits in this, and is copied whole because a fixed size is fastest.
const LINE_BYTES: usize = 40;
/// A `u128` in decimal.
const NUMBER_BYTES: usize = 39;
pub const ANY_MOVE: Move = Move { disk: 1, from: Peg::A, to: Peg::C };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Sentence,
    Arrow,
    Json,
    Csv,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Sentence, Self::Arrow, Self::Json, Self::Csv];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sentence => "sentence",
            Self::Arrow => "arrow",
            Self::Json => "json",
            Self::Csv => "csv",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Sentence | Self::Arrow => "txt",
            Self::Json | Self::Csv => self.name(),
        }
    }

    /// One move's text. In CSV its number goes in front; in JSON the first loses its comma.
    fn line(self, Move { disk, from, to }: Move) -> String {
        match self {
            Self::Sentence => format!("Move disk {disk} from peg {from} to peg {to}\n"),
            Self::Arrow => format!("{}->{}\n", from.index() + 1, to.index() + 1),
            Self::Json => format!(",\n{{\"disk\":{disk},\"from\":\"{from}\",\"to\":\"{to}\"}}"),
            Self::Csv => format!(",{disk},{from},{to}\n"),
        }
    }

    /// Whether this is the line that the format gives a list's first move.
    pub fn writes_as(self, first: Move, line: &str) -> bool {
        let written = self.line(first);
        match self {
            Self::Sentence | Self::Arrow => line == written.trim_end(),
            Self::Json => line.trim_end_matches(',') == written.trim_start_matches([',', '\n']),
            Self::Csv => {
                line.trim_start_matches(|c: char| c.is_ascii_digit()) == written.trim_end()
            }
        }
    }

    /// About how large a list of this many moves is. Nearly all moves are of one-digit disks.
    pub fn estimated_bytes(self, moves: u128) -> u128 {
        let line = self.line(ANY_MOVE).len() as u128;
        let number = if self == Self::Csv { moves.checked_ilog10().unwrap_or(0) + 1 } else { 0 };
        moves.saturating_mul(line + u128::from(number))
    }
}

/// The text of every possible move, made once.
struct Lines(Vec<([u8; LINE_BYTES], usize)>);

impl Lines {
    fn new(format: Format) -> Self {
        let line = |index: usize| {
            let step = Move {
                disk: (index >> 4) as u8,
                from: Peg::from_index(index >> 2),
                to: Peg::from_index(index),
            };
            let text = format.line(step);
            let mut bytes = [0; LINE_BYTES];
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            (bytes, text.len())
        };
        Self((0..usize::from(MAX_DISKS + 1) << 4).map(line).collect())
    }

    /// Spells `moves` into `buffer`, and returns how much of it they fill.
    fn spell(&self, moves: &[Move], mut number: Option<&mut Vec<u8>>, buffer: &mut [u8]) -> usize {
        let mut filled = 0;
        for step in moves {
            if let Some(digits) = &mut number {
                count_up(digits);
                buffer[filled..][..digits.len()].copy_from_slice(digits);
                filled += digits.len();
            }
            let (line, length) =
                &self.0[usize::from(step.disk) << 4 | step.from.index() << 2 | step.to.index()];
            buffer[filled..filled + LINE_BYTES].copy_from_slice(line);
            filled += length;
        }
        filled
    }
}

/// Adds one to a number held as decimal digits.
fn count_up(digits: &mut Vec<u8>) {
    for digit in digits.iter_mut().rev() {
        if *digit < b'9' {
            *digit += 1;
            return;
        }
        *digit = b'0';
    }
    digits.insert(0, b'1');
}

/// A source for `write_moves`, from an iterator.
pub fn in_batches(mut moves: impl Iterator<Item = Move>) -> impl FnMut(&mut [Move]) -> usize {
    move |batch| batch.iter_mut().zip(&mut moves).map(|(slot, step)| *slot = step).count()
}

/// Streams moves in constant memory. `find` puts the next ones in a batch and returns how many,
/// or 0 at the end. `skipped` moves come before them, which CSV's numbers show.
pub fn write_moves(
    out: &mut dyn Write,
    format: Format,
    skipped: u128,
    mut find: impl FnMut(&mut [Move]) -> usize,
) -> io::Result<()> {
    match format {
        Format::Csv => out.write_all(b"move,disk,from,to\n")?,
        Format::Json => out.write_all(b"[")?,
        Format::Sentence | Format::Arrow => {}
    }
    let lines = Lines::new(format);
    let mut number = (format == Format::Csv).then(|| skipped.to_string().into_bytes());
    let mut batch = [ANY_MOVE; BATCH_MOVES];
    let mut buffer = vec![0; BATCH_MOVES * (NUMBER_BYTES + LINE_BYTES)];
    let mut first_comma = usize::from(format == Format::Json);
    while let found @ 1.. = find(&mut batch) {
        let filled = lines.spell(&batch[..found], number.as_mut(), &mut buffer);
        out.write_all(&buffer[std::mem::take(&mut first_comma)..filled])?;
    }
    if format == Format::Json {
        out.write_all(b"\n]\n")?;
    }
    out.flush()
}
