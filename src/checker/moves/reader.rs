//! Learns how a file is written, and goes through it with that wording or a rival.

use super::by_pattern::{Matched, PatternScanner};
use super::memo::Memo;
use super::pictures::{self, Picture, PictureReader};
use super::scanner::Scanner;
use super::sources::{self, Start};
use super::transcript::{Skip, Transcript};
use super::{commentary, peg_order};
use crate::checker::assignment::{Assignment, Overrides};
use crate::checker::lines::{
    Content, Layout, Meaning, ReadError, ReadResult, Rows, Source, Symbol, names_error_class, says,
};
use crate::checker::shape::{
    self, Basis, Description, Learnt, Naming, RivalWording, SAMPLE_BYTES, Sample, Template,
    Wording, cues, planner,
};
use crate::puzzle::Peg;

/// Progress is reported after about this much text.
const REPORT_BYTES: usize = 1 << 17;

/// Is told the share of the work that is done, and answers whether to go on.
pub type GoOn<'a> = &'a mut dyn FnMut(f32) -> bool;

pub struct Reader<'a> {
    source: &'a Source<'a>,
    rows: Rows<'a>,
    given: Overrides,
    most_moves: usize,
    sample: Sample,
    method: Method<'a>,
}

enum Method<'a> {
    /// With the pictures that go with the moves, if there are any.
    Words(Learnt, Option<PictureReader>),
    /// The wording has only the pegs' names.
    Pictures(Wording, PictureReader),
    Patterns(Matched<'a>),
}

impl<'a> Reader<'a> {
    pub fn new(
        source: &'a Source<'a>,
        assignment: &'a Assignment,
        most_moves: usize,
    ) -> ReadResult<Self> {
        let given = assignment.given;
        if !assignment.patterns.is_empty() {
            let rows = Rows::as_written(source)?;
            let method = Method::Patterns(Matched::learn(&rows, &assignment.patterns, &given));
            return Ok(Self { source, rows, given, most_moves, sample: Sample::default(), method });
        }
        let rows = Rows::new(source)?;
        let mut sample = Sample::take(&rows, &given, 0);
        let mut lines = sample.lines();
        let pictures = PictureReader::find(&mut lines, &given);
        let mut learnt = shape::learn(&lines, &given);
        let pictured = pictures.as_ref().and_then(|reader| reader.in_place_of(&learnt.wording));
        if let Some((naming, pictures)) = pictured.zip(pictures.clone()) {
            let method = Method::Pictures(Wording { naming, ..Wording::default() }, pictures);
            return Ok(Self { source, rows, given, most_moves, sample, method });
        }
        if let Some(line) = planner::first_line(sample.texts()) {
            return Err(ReadError::Planner(line));
        }
        if !learnt.wording.has_pegs() && rows.bytes() > SAMPLE_BYTES {
            // The moves may follow a long log.
            sample = Sample::take(&rows, &given, rows.bytes() - SAMPLE_BYTES);
            learnt = shape::learn(&sample.lines(), &given);
        }
        let words = learnt.wording.templates.iter().flat_map(|it| it.words.iter().copied());
        let spellings = words.filter_map(|word| sample.spelling(word));
        learnt.wording.word_beginnings = spellings.flat_map(Symbol::beginnings).collect();
        let method = Method::Words(learnt, pictures);
        Ok(Self { source, rows, given, most_moves, sample, method })
    }

    /// A reader of the same program's output for another size. It keeps this one's wording, since
    /// a move or three show too little of it.
    pub fn for_other(
        &self,
        source: &'a Source<'a>,
        assignment: &'a Assignment,
    ) -> ReadResult<Self> {
        let given = assignment.given;
        let is_by_pattern = matches!(self.method, Method::Patterns(_));
        let rows = if is_by_pattern { Rows::as_written(source)? } else { Rows::new(source)? };
        if rows.layout() != self.layout() {
            return Self::new(source, assignment, self.most_moves);
        }
        let sample = self.sample.for_other(&rows);
        let method = match &self.method {
            Method::Words(learnt, pictures) => {
                // A line such as "2 3" is told from a move by how many there are.
                let moves = learnt.wording.moves.min(sample.texts().count());
                let wording = Wording { moves, ..learnt.wording.clone() };
                Method::Words(Learnt { wording, rivals: Vec::new() }, pictures.clone())
            }
            Method::Pictures(wording, pictures) => {
                Method::Pictures(wording.clone(), pictures.clone())
            }
            Method::Patterns(matched) => Method::Patterns(matched.clone()),
        };
        Ok(Self { source, rows, given, most_moves: self.most_moves, sample, method })
    }

    pub fn source(&self) -> &'a Source<'a> {
        self.source
    }

    pub fn layout(&self) -> Layout {
        self.rows.layout()
    }

    pub fn first_source_line(&self) -> Option<u32> {
        self.rows.first_source_line()
    }

    pub fn wording(&self) -> &Wording {
        match &self.method {
            Method::Words(learnt, _) => &learnt.wording,
            Method::Pictures(wording, _) => wording,
            Method::Patterns(matched) => &matched.wording,
        }
    }

    pub fn rivals(&self) -> &[RivalWording] {
        if let Method::Words(learnt, _) = &self.method { &learnt.rivals } else { &[] }
    }

    pub fn describe(&self, template: &Template) -> Description {
        Description::of(template, &self.sample)
    }

    /// The whole file, by its own wording or a rival. There is at least one move.
    pub fn read(&self, wording: &Wording, go_on: GoOn<'_>) -> ReadResult<Transcript> {
        let mut progress = Progress {
            go_on,
            bytes: self.rows.bytes(),
            most_moves: self.most_moves,
            next_report: 0,
        };
        let mut transcript = match &self.method {
            Method::Words(_, pictures) => {
                self.by_words(wording, pictures.clone(), &mut progress)?
            }
            Method::Pictures(_, pictures) => {
                self.by_words(wording, Some(pictures.clone()), &mut progress)?
            }
            Method::Patterns(matched) => self.by_patterns(matched, &mut progress)?,
        };
        let mut naming = wording.naming.clone();
        sources::fill(&mut transcript.moves, self.start(&naming));
        peg_order::settle(&mut transcript, &mut naming, self.given.rules());
        transcript.peg_names =
            peg_order::spelt(&naming, |it| self.spelling(it), self.given.rules());
        let has_lost_name = transcript.peg_names.iter().flatten().any(|(name, _)| is_lost(name));
        // Without its letters, a text's numbers may make a move or two by chance.
        let is_chance = transcript.moves.len() <= 2
            && transcript.skipped.len() > 2
            && self.source.first_lost_line().is_some();
        if transcript.moves.is_empty() || has_lost_name || is_chance {
            return Err(self.why_unread(&transcript));
        }
        Ok(transcript)
    }

    fn by_words(
        &self,
        wording: &Wording,
        mut picture_reader: Option<PictureReader>,
        progress: &mut Progress<'_>,
    ) -> ReadResult<Transcript> {
        let is_pictured = matches!(self.method, Method::Pictures(..));
        let mut scanner = Scanner::new(wording);
        let mut memo = Memo::default();
        let mut tokens = Vec::new();
        let mut pictures: Vec<Picture> = Vec::new();
        self.rows.each(|row| {
            // A picture may take several rows, so with pictures no row stands alone.
            let may_stand_alone = row.ends && picture_reader.is_none() && scanner.is_between_rows();
            if let Content::Code = row.content {
                scanner.skip_code(row.line);
            } else if let Some(found) =
                may_stand_alone.then(|| memo.recall(row.key(), row.line)).flatten()
            {
                scanner.take_known(found);
            } else {
                self.sample.add_tokens(&row.text(), row.line, &mut tokens);
                if let Some(picture) =
                    picture_reader.as_mut().and_then(|it| it.cut_from(&mut tokens))
                {
                    pictures.try_reserve(1)?;
                    pictures.push(picture);
                    scanner.note_picture(&picture, row.line, is_pictured);
                }
                if let Some(found) = scanner.take(&mut tokens, row.ends).filter(|_| may_stand_alone)
                {
                    memo.remember(row.key(), found);
                }
            }
            if pictures.len() > self.most_moves + 1 {
                return Err(ReadError::TooManyMoves(self.most_moves));
            }
            progress.reach(row.offset, &mut scanner.recorder.transcript)
        })?;
        let mut transcript = scanner.finish();
        commentary::mark(
            &mut transcript,
            wording.templates.iter().any(|it| it.example[0].is_number()),
        );
        if is_pictured {
            pictures::into_moves(&pictures, &mut transcript, &self.given)?;
        } else if wording.naming.basis != Basis::Own {
            pictures::claim_ends(&pictures, &mut transcript);
        }
        Ok(transcript)
    }

    fn by_patterns(
        &self,
        matched: &Matched<'_>,
        progress: &mut Progress<'_>,
    ) -> ReadResult<Transcript> {
        let mut scanner = PatternScanner::new(matched);
        for row in self.rows.lines() {
            scanner.take(row, |recorder, at| {
                progress.reach(row.offset + at, &mut recorder.transcript)
            })?;
            progress.reach(row.offset, &mut scanner.recorder.transcript)?;
        }
        let mut transcript = scanner.recorder.transcript;
        commentary::mark(&mut transcript, false);
        Ok(transcript)
    }

    /// The flags speak of A, B and C, which names of no order are not yet.
    fn start(&self, naming: &Naming) -> Start {
        match self.given.spec.start {
            _ if naming.basis == Basis::Own => Start::Unknown,
            Some(position) => Start::Position(position),
            None if self.given.fixes_start() || naming.basis == Basis::Roles => {
                Start::Tower(self.given.start_peg.unwrap_or(Peg::A))
            }
            None => Start::Unknown,
        }
    }

    fn spelling(&self, name: Symbol) -> Option<&str> {
        match &self.method {
            Method::Patterns(matched) => matched.spellings.get(&name).map(String::as_str),
            _ => self.sample.spelling(name),
        }
    }

    fn why_unread(&self, transcript: &Transcript) -> ReadError {
        if let Some(line) = self.first_source_line() {
            return ReadError::SourceCode(line);
        }
        if let Some(line) = self.source.first_lost_line() {
            return ReadError::LostLetters(line);
        }
        if let Some(crash) = transcript.skipped.iter().find(|it| it.reason == Skip::Crash) {
            return ReadError::Crashed(crash.line);
        }
        if let Some((line, _)) = self.sample.texts().find(|(_, text)| names_error_class(text)) {
            return ReadError::Crashed(line);
        }
        if let Method::Patterns(_) = self.method {
            return ReadError::NoMatch;
        }
        let mut lines = self.sample.lines();
        let words = [Meaning::Disk, Meaning::Move, Meaning::To];
        lines.retain(|line| says(line, &words) && !cues::speaks_of_task(line, |_| true));
        match &lines[..] {
            [first, _, _, ..] => ReadError::OnePeg(first[0].line),
            _ => ReadError::NoMoves,
        }
    }
}

fn is_lost(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}

/// Keeps a reading within its limits, and tells how far it has come.
struct Progress<'a> {
    go_on: GoOn<'a>,
    bytes: usize,
    most_moves: usize,
    next_report: usize,
}

impl Progress<'_> {
    fn reach(&mut self, offset: usize, transcript: &mut Transcript) -> ReadResult {
        if transcript.moves.len() > self.most_moves {
            return Err(ReadError::TooManyMoves(self.most_moves));
        }
        if offset < self.next_report {
            return Ok(());
        }
        self.next_report = offset + REPORT_BYTES;
        // Until the next report, no byte adds more than one of anything. A short file needs little.
        if offset > 0 {
            transcript.reserve(REPORT_BYTES)?;
        }
        if (self.go_on)(offset as f32 / self.bytes as f32) {
            Ok(())
        } else {
            Err(ReadError::Cancelled)
        }
    }
}
