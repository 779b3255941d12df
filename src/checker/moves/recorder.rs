//! Adds moves to a transcript, each with what came between it and the one before.

use super::transcript::{Form, Gap, Transcript, WrittenMove};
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
    /// The index and the words of the last move that fitted no template.
    last_loose: Option<(usize, Vec<Symbol>)>,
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

    /// The form of a move that fits no template and has these words. Comparing it with the last
    /// such move may change that one's form too.
    pub fn form_of_loose(&mut self, words: Vec<Symbol>) -> Form {
        let unlike_others = |words: &[Symbol]| {
            if words.iter().any(|it| it.is_word()) { Form::LikeTitle } else { Form::Irregular }
        };
        let has_templates = !self.transcript.uses.is_empty();
        let last = self.last_loose.take();
        let form = match &last {
            Some((_, last_words)) if *last_words == words => {
                if has_templates {
                    Form::Irregular
                } else {
                    Form::Regular
                }
            }
            None if !has_templates => Form::Regular,
            _ => unlike_others(&words),
        };
        if let Some((index, last_words)) = last {
            let is_first = index == 0;
            if last_words == words {
                self.transcript.moves[index].form = form;
            } else if is_first {
                self.transcript.moves[index].form = unlike_others(&last_words);
            }
        }
        self.last_loose = Some((self.transcript.moves.len(), words));
        form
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
