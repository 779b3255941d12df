//! Adds moves to a transcript, each with what came between it and the one before.

use super::transcript::{Gap, Transcript, WrittenMove};
use crate::checker::lines::Symbol;

/// A move as one template or pattern reads it.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub written: WrittenMove,
    pub step: Option<u64>,
    /// Which template or pattern. None for a move in words of its own.
    pub template: Option<usize>,
}

#[derive(Default)]
pub struct Recorder {
    pub transcript: Transcript,
    /// What has come since the last move.
    pub gap: Gap,
    last_step: Option<u64>,
    /// The words of the last move that fitted no template.
    last_wording: Option<Vec<Symbol>>,
}

impl Recorder {
    pub fn new(templates: usize) -> Self {
        let transcript = Transcript { uses: vec![0; templates], ..Transcript::default() };
        Self { transcript, ..Self::default() }
    }

    pub fn has_begun(&self) -> bool {
        !self.transcript.moves.is_empty()
    }

    pub fn widen(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    /// Takes the words of a move that fits no template. If they are not those of the last such
    /// move, both are irregular.
    pub fn note_wording(&mut self, words: Vec<Symbol>) -> bool {
        let differs = self.last_wording.as_ref().is_some_and(|last| *last != words);
        self.last_wording = Some(words);
        if let Some(last) =
            self.transcript.moves.last_mut().filter(|_| differs && self.transcript.uses.is_empty())
        {
            last.is_irregular = true;
        }
        differs
    }

    pub fn push(&mut self, Found { written, step, template }: Found) {
        let last = std::mem::replace(&mut self.last_step, step);
        let breaks_count = step.zip(last).is_some_and(|(step, last)| step.wrapping_sub(last) != 1);
        // A count that starts again announces another run.
        if breaks_count && step <= Some(1) && last > Some(2) {
            self.widen(Gap::Text);
        }
        let gap = std::mem::take(&mut self.gap);
        self.transcript.moves.push(WrittenMove { gap, breaks_count, ..written });
        if let Some(template) = template {
            self.transcript.uses[template] += 1;
        }
    }
}
