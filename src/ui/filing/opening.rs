//! Takes in saved games, move lists and puzzle codes. The game stays as it is until one is ready.

use std::path::PathBuf;
use std::sync::Arc;

use crate::checker::{CheckError, Checker, Limits, Overrides, Report, Verdict};
use crate::files::settings::Tab;
use crate::files::{saved, stored};
use crate::game::{Attempt, Mode};
use crate::puzzle::{Puzzle, PuzzleSpec, Rules};
use crate::solver::Solver;
use crate::text::{printable, tr};
use crate::ui::app::App;
use crate::ui::job::Job;
use crate::ui::play::Tone;

/// A checked text, kept so that it can be read another way.
#[derive(Clone, Debug)]
pub struct Checked {
    /// None for pasted text.
    pub path: Option<PathBuf>,
    bytes: Arc<Vec<u8>>,
    pub overrides: Overrides,
    pub reports: Arc<Vec<Report>>,
    /// Which list is on the board.
    pub index: usize,
    /// The move number at which its game stops to show the fault.
    pub stop: u128,
}

pub struct Opened {
    path: Option<PathBuf>,
    result: Result<(Attempt, Option<Checked>), CheckError>,
}

impl Checked {
    pub fn report(&self) -> &Report {
        &self.reports[self.index]
    }

    fn read(
        path: Option<PathBuf>,
        bytes: Arc<Vec<u8>>,
        overrides: Overrides,
        index: Option<usize>,
    ) -> Result<(Attempt, Option<Self>), CheckError> {
        let reports =
            Arc::new(Checker::new(overrides, Limits::WINDOW).check(&bytes, &mut |_| true)?);
        // A list that is right must not hide one that is wrong.
        let first = |verdict: Verdict| reports.iter().position(|report| report.verdict == verdict);
        let index = index
            .or_else(|| {
                [Verdict::Illegal, Verdict::Unfinished, Verdict::Solved].into_iter().find_map(first)
            })
            .unwrap_or(0);
        Ok(Self { path, bytes, overrides, reports, index, stop: 0 }.onto_the_board())
    }

    fn onto_the_board(mut self) -> (Attempt, Option<Self>) {
        self.index = self.index.min(self.reports.len() - 1);
        let attempt = self.report().attempt();
        self.stop = attempt.cursor();
        (attempt, Some(self))
    }
}

fn read(
    path: Option<PathBuf>,
    bytes: Vec<u8>,
    spec: PuzzleSpec,
) -> Result<(Attempt, Option<Checked>), CheckError> {
    if !saved::is_saved_game(&bytes) && !path.as_deref().is_some_and(saved::has_extension) {
        return Checked::read(path, Arc::new(bytes), spec.into(), None);
    }
    let mut attempt = saved::decode(&bytes)?;
    // Judging a long game takes longer than a frame.
    if let Some(solver) = Solver::instant(attempt.puzzle()) {
        attempt.judge(&solver);
    }
    Ok((attempt, None))
}

impl App {
    fn open_with(
        &mut self,
        path: Option<PathBuf>,
        work: impl FnOnce(Option<PathBuf>) -> Result<(Attempt, Option<Checked>), CheckError>
        + Send
        + 'static,
    ) {
        self.interrupt();
        self.filing.opening =
            Some(Job::start(&self.ctx, move |_| Opened { result: work(path.clone()), path }));
    }

    /// `spec` overrides what would be inferred from a move list.
    pub(in crate::ui) fn open_path(&mut self, path: PathBuf, spec: PuzzleSpec) {
        self.open_with(Some(path.clone()), move |named| {
            read(named, stored::read(&path, Limits::WINDOW.bytes)?, spec)
        });
    }

    pub(in crate::ui) fn open_text(&mut self, pasted: String) {
        let first_word = pasted.trim().split_once(':').filter(|(_, rest)| !rest.contains('\n'));
        if first_word.is_none_or(|(word, _)| word.trim().parse::<Rules>().is_err()) {
            return self
                .open_with(None, move |_| read(None, pasted.into_bytes(), PuzzleSpec::default()));
        }
        match pasted.parse::<Puzzle>() {
            Ok(puzzle) => self.start(puzzle, Mode::Free),
            Err(error) => {
                self.take_opened(Opened { path: None, result: Err(CheckError::Puzzle(error)) });
            }
        }
    }

    pub(in crate::ui) fn check_again(&mut self, overrides: Overrides) {
        if let Some(Checked { path, bytes, index, .. }) = self.play.checked.clone() {
            self.open_with(path, move |path| Checked::read(path, bytes, overrides, Some(index)));
        }
    }

    pub(in crate::ui) fn show_list(&mut self, index: usize) {
        if let Some(checked) = self.play.checked.clone() {
            self.open_with(checked.path.clone(), move |_| {
                Ok(Checked { index, ..checked }.onto_the_board())
            });
        }
    }

    /// Drops the alert about what could not be opened, once the player has moved on.
    pub(in crate::ui) fn forget_refusal(&mut self) {
        if let Some(refusal) = self.filing.last_refusal.take() {
            self.alerts.retain(|alert| *alert != refusal);
        }
    }

    pub(super) fn take_opened(&mut self, opened: Opened) {
        self.forget_refusal();
        match opened.result {
            Ok((attempt, None)) => {
                self.begin(attempt);
                self.filing.file = opened.path.map(|path| (self.play.game.attempt_serial(), path));
            }
            Ok((attempt, checked)) => {
                self.begin(attempt);
                self.play.checked = checked;
                (self.settings.learn_open, self.settings.learn_tab) = (true, Tab::Review);
            }
            Err(error) => {
                let title = match opened.path {
                    Some(path) => {
                        tr!(self.text, "cannot-open", name = printable(&path.display().to_string()))
                    }
                    None => tr!(self.text, "cannot-paste"),
                };
                let alert = Tone::Bad.say(title, self.text.check_error(&error));
                self.filing.last_refusal = Some(alert.clone());
                self.alerts.push(alert);
            }
        }
    }
}
