use std::path::PathBuf;

use crate::files::saved;
use crate::files::stored::{self, LoadError};
use crate::game::{Attempt, Mode};
use crate::puzzle::PuzzleSpec;
use crate::text::tr;
use crate::ui::app::App;
use crate::ui::job::Job;
use crate::ui::play::Tone;

pub struct Opened {
    path: PathBuf,
    result: Result<Attempt, LoadError>,
}

impl App {
    pub(in crate::ui) fn open_path(&mut self, path: PathBuf, _spec: PuzzleSpec) {
        self.filing.opening = Some(Job::start(&self.ctx, move |_| Opened {
            result: stored::read(&path, 64 << 20).and_then(|bytes| saved::decode(&bytes)),
            path,
        }));
    }

    pub(in crate::ui) fn open_text(&mut self, pasted: String) {
        match pasted.parse() {
            Ok(puzzle) => self.start(puzzle, Mode::Free),
            Err(error) => self.alerts.push(
                Tone::Bad.say(tr!(self.text, "cannot-paste"), self.text.puzzle_error(&error)),
            ),
        }
    }

    pub(super) fn take_opened(&mut self, opened: Opened) {
        match opened.result {
            Ok(attempt) => self.begin(attempt),
            Err(error) => self.alerts.push(Tone::Bad.say(
                tr!(self.text, "cannot-open", name = opened.path.display().to_string()),
                self.text.load_error(&error),
            )),
        }
    }
}
