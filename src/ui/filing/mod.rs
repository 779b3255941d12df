//! Opening, saving and exporting. All reading and writing happens on other threads.

mod chooser;
mod opening;
mod writing;

use std::path::PathBuf;

use super::app::App;
use super::command::Export;
use super::dialogs::{Dialog, Outcome, PathBox};
use super::job::Job;
use super::play::Message;
use crate::files::saved;
use crate::game::Attempt;
use crate::solver::Solver;
use crate::text::{Text, tr};
use chooser::Answer;
pub use opening::Checked;
use opening::Opened;
use writing::Written;
pub use writing::export_moves;

/// What a path is wanted for. A game is copied when it is asked for, since play goes on meanwhile.
#[derive(Clone, Debug)]
pub enum Purpose {
    Open,
    Save { attempt: Box<Attempt>, serial: u64 },
    Export { attempt: Box<Attempt>, solver: Option<Solver>, export: Export },
}

impl Purpose {
    pub fn title(&self, text: &Text) -> String {
        match self {
            Self::Open => tr!(text, "choose-open"),
            Self::Save { .. } => tr!(text, "choose-save"),
            Self::Export { .. } => tr!(text, "page-export"),
        }
    }

    /// None for reading.
    pub fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Open => None,
            Self::Save { .. } => Some(saved::EXTENSION),
            Self::Export { export, .. } => Some(export.format.extension()),
        }
    }

    pub fn suggested_name(&self) -> String {
        match self {
            Self::Open => String::new(),
            Self::Save { .. } => format!("game.{}", saved::EXTENSION),
            Self::Export { export, .. } => format!("moves.{}", export.format.extension()),
        }
    }

    /// File dialogs do not add the extension. A saved game always gets it; an export may have its own.
    pub fn complete(&self, mut path: PathBuf) -> PathBuf {
        let has_one = match self {
            Self::Export { .. } => path.extension().is_some(),
            _ => saved::has_extension(&path),
        };
        if let Some(extension) = self.extension().filter(|_| !has_one) {
            path.add_extension(extension);
        }
        path
    }
}

/// Long work, for the banner.
pub struct Busy {
    pub words: String,
    /// Only work that can be cancelled has one.
    pub percent: Option<u32>,
}

#[derive(Default)]
pub struct Filing {
    choosing: Option<Job<(Purpose, Answer)>>,
    /// Once the system has failed to show a dialog, the path box is used at once.
    pub without_dialogs: bool,
    folder: Option<PathBuf>,
    /// The file of the attempt with this serial, which Save writes to without asking.
    file: Option<(u64, PathBuf)>,
    opening: Option<Job<Opened>>,
    /// The alert about the last thing that could not be opened.
    last_refusal: Option<Message>,
    saving: Option<Job<Written>>,
    exporting: Option<Job<Written>>,
}

impl Filing {
    pub fn busy(&self, text: &Text) -> Option<Busy> {
        let exporting = self.exporting.as_ref().map(|job| Busy {
            words: tr!(text, "busy-exporting", percent = job.percent()),
            percent: Some(job.percent()),
        });
        exporting.or_else(|| {
            self.opening.as_ref().map(|_| Busy { words: tr!(text, "busy-opening"), percent: None })
        })
    }

    pub fn is_exporting(&self) -> bool {
        self.exporting.is_some()
    }

    pub fn cancel_export(&self) {
        self.exporting.iter().for_each(Job::cancel);
    }

    /// Before the process ends: completes a save, and lets an export remove its unfinished file.
    pub fn finish(&mut self) {
        self.cancel_export();
        self.saving.iter_mut().chain(&mut self.exporting).for_each(Job::wait);
    }
}

impl App {
    pub(super) fn choose_file_to_open(&mut self) {
        self.choose(Purpose::Open);
    }

    fn choose(&mut self, purpose: Purpose) {
        self.interrupt();
        self.dialog = None;
        if self.filing.without_dialogs {
            let folder = self.filing.folder.clone().or_else(std::env::home_dir).unwrap_or_default();
            let path = folder.join(purpose.suggested_name());
            self.dialog = Some(Dialog::Path(PathBox::new(purpose, &path, false)));
        } else if self.filing.choosing.is_none() {
            self.filing.choosing =
                Some(chooser::ask(&self.ctx, &self.text, purpose, self.filing.folder.as_deref()));
        }
    }

    pub(super) fn close_dialog(&mut self, outcome: Outcome) {
        self.dialog = None;
        if let Outcome::Path(purpose, path) = outcome {
            self.use_path(purpose, path);
        }
        self.ctx.request_repaint();
    }

    fn use_path(&mut self, purpose: Purpose, path: PathBuf) {
        self.filing.folder = path.parent().map(PathBuf::from);
        match purpose {
            Purpose::Open => self.open_path(path, crate::puzzle::PuzzleSpec::default()),
            Purpose::Save { attempt, serial } => self.write_game(attempt, serial, path),
            Purpose::Export { attempt, solver, export } => {
                self.write_export(attempt, solver, export, path);
            }
        }
    }

    pub(super) fn tend_files(&mut self) {
        if let Some((purpose, answer)) = Job::finished(&mut self.filing.choosing) {
            self.take_answer(purpose, answer);
        }
        if let Some(opened) = Job::finished(&mut self.filing.opening) {
            self.take_opened(opened);
        }
        for written in
            [Job::finished(&mut self.filing.saving), Job::finished(&mut self.filing.exporting)]
                .into_iter()
                .flatten()
        {
            self.take_written(&written);
        }
    }

    fn take_answer(&mut self, purpose: Purpose, answer: Answer) {
        match answer {
            Answer::Cancelled => {}
            Answer::NoDialog => {
                self.filing.without_dialogs = true;
                self.choose(purpose);
            }
            Answer::Chosen(chosen) => {
                let path = purpose.complete(chosen.clone());
                // The dialog's own question about replacing a file was about another name.
                if path != chosen && path.exists() {
                    self.dialog = Some(Dialog::Path(PathBox::new(purpose, &path, true)));
                } else {
                    self.use_path(purpose, path);
                }
            }
        }
    }
}
