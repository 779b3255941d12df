//! The third stage: reads a file's moves, legal or not, and what its other lines say of them.

mod damage;
mod fitting;
mod loose;
mod peg_order;
mod pictures;
mod remarks;
mod scanner;
mod transcript;

pub use transcript::{Claim, Gap, Subject, Transcript, WrittenMove};

use super::assignment::Overrides;
use super::lines::{Meaning, ReadError, ReadResult, Rows, Source, says};
use super::shape::{Basis, SAMPLE_BYTES, Sample, Wording, cues, planner};
use pictures::PictureReader;
use scanner::Scanner;

/// Progress is reported after about this much text.
const REPORT_BYTES: usize = 1 << 17;

/// Is told the share of the work that is done, and answers whether to go on.
pub type GoOn<'a> = &'a mut dyn FnMut(f32) -> bool;

pub fn read(
    source: &Source<'_>,
    given: &Overrides,
    most_moves: usize,
    go_on: GoOn<'_>,
) -> ReadResult<Transcript> {
    let rows = Rows::new(source)?;
    let length = source.text().len();
    let mut sample = Sample::take(&rows, given, 0);
    let mut lines = sample.lines();
    let mut picture_reader = PictureReader::find(&mut lines, given);
    let mut wording = Wording::learn(&lines, given);
    let pictured = picture_reader.as_ref().and_then(|reader| reader.in_place_of(&wording));
    let is_pictured = pictured.is_some();
    if let Some(naming) = pictured {
        wording = Wording { naming, ..Wording::default() };
    } else if let Some(line) = planner::first_line(sample.texts()) {
        return Err(ReadError::Planner(line));
    } else if !wording.has_pegs() && length > SAMPLE_BYTES {
        // The moves may follow a long log.
        sample = Sample::take(&rows, given, length - SAMPLE_BYTES);
        wording = Wording::learn(&sample.lines(), given);
    }

    let mut scanner = Scanner::new(&wording);
    let mut tokens = Vec::new();
    let mut pictures = Vec::new();
    let mut next_report = 0;
    rows.each(|row| {
        sample.add_tokens(row.text, row.line, &mut tokens);
        pictures.extend(picture_reader.as_mut().and_then(|reader| reader.cut_from(&mut tokens)));
        scanner.transcript.is_pictured = is_pictured && !pictures.is_empty();
        scanner.take(&mut tokens, row.ends);
        if scanner.transcript.moves.len() > most_moves || pictures.len() > most_moves + 1 {
            return Err(ReadError::TooManyMoves(most_moves));
        }
        if row.offset >= next_report {
            next_report = row.offset + REPORT_BYTES;
            if !go_on(row.offset as f32 / length as f32) {
                return Err(ReadError::Cancelled);
            }
        }
        Ok(())
    })?;
    let mut transcript = scanner.finish();
    if is_pictured {
        pictures::into_moves(&pictures, &mut transcript, given)?;
    } else if wording.naming.basis != Basis::Own {
        pictures::claim_ends(&pictures, &mut transcript);
    }
    peg_order::settle(&mut transcript, &mut wording.naming, given.rules());
    transcript.peg_names = peg_order::spelt(&wording.naming, &sample, given.rules());
    let has_lost_name = transcript.peg_names.iter().flatten().any(|(name, _)| is_lost(name));
    if transcript.moves.is_empty() || has_lost_name {
        return Err(why_unread(source, &sample, &transcript));
    }
    Ok(transcript)
}

fn is_lost(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}

fn why_unread(source: &Source<'_>, sample: &Sample, transcript: &Transcript) -> ReadError {
    if let Some(index) = source.lines().position(is_lost) {
        return ReadError::LostLetters(index as u32 + 1);
    }
    if let Some(&line) = transcript.crashes.first() {
        return ReadError::Crashed(line);
    }
    let mut lines = sample.lines();
    let words = [Meaning::Disk, Meaning::Move, Meaning::To];
    lines.retain(|line| says(line, &words) && !cues::speaks_of_task(line, |_| true));
    match &lines[..] {
        [first, _, _, ..] => ReadError::OnePeg(first[0].line),
        _ => ReadError::NoMoves,
    }
}
