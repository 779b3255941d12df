//! Opening, saving and exporting, in the background. The game stays as it is until a file is ready.

use std::io;
use std::sync::Arc;

use super::checked::Checked;
use super::news::News;
use super::purpose::{Clash, Purpose};
use super::request::Export;
use crate::checker::{CheckError, Limits, Overrides};
use crate::files::export::{in_batches, write_moves};
use crate::files::saved;
use crate::game::{Attempt, Game};
use crate::platform::background::{GoOn, Job, Waker};
use crate::platform::chooser::{Answer, Chooser};
use crate::platform::document::Document;
use crate::puzzle::{Move, PuzzleSpec};
use crate::solver::Solver;
use crate::text::Text;

type Opened = Result<(Attempt, Option<Checked>), CheckError>;

/// What the window has to do next.
pub enum Filed {
    /// Show the path box.
    Ask(Purpose, Document, Option<Clash>),
    Opened(Box<Attempt>, Option<Checked>, Option<Document>),
    News(News),
}

pub struct Filing {
    chooser: Chooser,
    wake: Waker,
    choosing: Option<(Purpose, Option<Job<Answer>>)>,
    /// The file of the attempt with this serial, which Save writes to without asking.
    pub file: Option<(u64, Document)>,
    opening: Option<Job<Filed>>,
    saving: Option<Job<Filed>>,
    pub exporting: Option<Job<Filed>>,
}

impl Filing {
    pub fn new(chooser: Chooser, wake: Waker) -> Self {
        let (choosing, file, opening, saving, exporting) = Default::default();
        Self { chooser, wake, choosing, file, opening, saving, exporting }
    }

    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    pub fn finished(&mut self) -> Vec<Filed> {
        let answer = self.take_answer();
        let jobs = [&mut self.opening, &mut self.saving, &mut self.exporting];
        jobs.into_iter().filter_map(Job::finished).chain(answer).collect()
    }

    /// Before the process ends: completes a save, and lets an export remove its unfinished file.
    pub fn close(&mut self) {
        self.exporting.iter().for_each(Job::cancel);
        self.saving.take().into_iter().chain(self.exporting.take()).for_each(Job::wait);
    }

    pub fn choose(&mut self, purpose: Purpose, text: &Text) {
        if self.choosing.is_none() {
            let (title, name) = (purpose.title(text), purpose.suggested_name());
            self.choosing = Some((purpose, self.chooser.ask(&self.wake, &title, name.as_deref())));
        }
    }

    fn take_answer(&mut self) -> Option<Filed> {
        let (_, dialog) = self.choosing.as_mut()?;
        let answer = if dialog.is_some() { Job::finished(dialog)? } else { Answer::NoDialog };
        let (purpose, _) = self.choosing.take()?;
        match answer {
            Answer::Cancelled => {}
            Answer::NoDialog => {
                self.chooser.parent = None;
                let suggested = self.chooser.suggest(&purpose.suggested_name().unwrap_or_default());
                return Some(Filed::Ask(purpose, suggested, None));
            }
            Answer::Chosen(chosen) => {
                let document = purpose.complete(chosen.clone());
                // The dialog's own question about replacing a file was about another name.
                if document.name() != chosen.name() && document.exists() {
                    return Some(Filed::Ask(purpose, document, Some(Clash::Exists)));
                }
                self.use_document(purpose, document);
            }
        }
        None
    }

    pub fn use_document(&mut self, purpose: Purpose, document: Document) {
        self.chooser.stay_near(&document);
        match purpose {
            Purpose::Open => self.open(document, PuzzleSpec::default()),
            Purpose::Save { attempt, serial } => self.write_game(attempt, serial, document, false),
            Purpose::Picture(image) => {
                let earlier = self.saving.take();
                self.saving = Some(Job::start(&self.wake, move |_| {
                    earlier.into_iter().for_each(Job::wait);
                    written(
                        &document,
                        super::picture::png(&image).and_then(|png| document.write(&png)),
                    )
                }));
            }
            Purpose::Export { attempt, solver, export } => {
                self.exporting = Some(Job::start(&self.wake, move |go_on| {
                    match write_export(&attempt, solver.as_ref(), export, &document, go_on) {
                        Err(_) if !go_on(1.0) => Filed::News(News::ExportCancelled),
                        result => written(&document, result),
                    }
                }));
            }
        }
    }

    /// `spec` overrides what would be inferred from a move list.
    pub fn open(&mut self, document: Document, spec: PuzzleSpec) {
        self.open_with(Some(document.clone()), move || {
            let bytes = document.read(Limits::WINDOW.bytes)?;
            read(Some(document), bytes, spec)
        });
    }

    pub fn open_text(&mut self, pasted: String) {
        self.open_with(None, move || read(None, pasted.into_bytes(), PuzzleSpec::default()));
    }

    /// Puts a list of a checked text on the board, perhaps read another way.
    pub fn reopen(&mut self, checked: Checked, overrides: Overrides, index: usize) {
        self.open_with(checked.document.clone(), move || {
            let read = if overrides == checked.overrides {
                checked
            } else {
                Checked::read(checked.document, checked.bytes, overrides)?
            };
            Ok(Checked { index, ..read }.onto_the_board())
        });
    }

    fn open_with(
        &mut self,
        from: Option<Document>,
        work: impl FnOnce() -> Opened + Send + 'static,
    ) {
        self.opening = Some(Job::start(&self.wake, move |_| match work() {
            Ok((attempt, checked)) => Filed::Opened(Box::new(attempt), checked, from),
            Err(error) => Filed::News(News::CannotOpen { place: from.map(|it| it.place()), error }),
        }));
    }

    pub fn save(&mut self, game: &Game, under_new_name: bool, text: &Text) {
        let (attempt, serial) = (Box::new(game.attempt().clone()), game.attempt_serial());
        match self.file.clone().filter(|(of, _)| *of == serial && !under_new_name) {
            Some((_, document)) => self.write_game(attempt, serial, document, true),
            None => self.choose(Purpose::Save { attempt, serial }, text),
        }
    }

    /// Unless the player has just chosen the file, what someone else wrote there is not replaced.
    fn write_game(&mut self, attempt: Box<Attempt>, serial: u64, file: Document, unasked: bool) {
        self.file = Some((serial, file.clone()));
        let earlier = self.saving.take();
        self.saving = Some(Job::start(&self.wake, move |_| {
            earlier.into_iter().for_each(Job::wait);
            if unasked && file.has_changed(saved::LIMIT_BYTES) {
                return Filed::Ask(Purpose::Save { attempt, serial }, file, Some(Clash::Changed));
            }
            written(&file, file.write(&saved::encode(&attempt)))
        }));
    }
}

fn read(document: Option<Document>, bytes: Vec<u8>, spec: PuzzleSpec) -> Opened {
    let extension = document.as_ref().and_then(Document::extension);
    if !saved::is_saved_game(&bytes) && extension.as_deref() != Some(saved::EXTENSION) {
        let overrides = spec.into();
        return Ok(Checked::read(document, Arc::new(bytes), overrides)?.onto_the_board());
    }
    let mut attempt = saved::decode(&bytes)?;
    // Judging a long game takes longer than a frame.
    if let Some(solver) = Solver::instant(attempt.puzzle()) {
        attempt.judge(&solver);
    }
    Ok((attempt, None))
}

fn write_export(
    attempt: &Attempt,
    solver: Option<&Solver>,
    export: Export,
    document: &Document,
    go_on: GoOn<'_>,
) -> io::Result<()> {
    let count = export.moves(attempt, solver).unwrap_or(0);
    let moves: Box<dyn Iterator<Item = Move>> = match solver.filter(|_| export.best_finish) {
        Some(solver) => Box::new(solver.moves(attempt.position())),
        None => Box::new((1..=count).map_while(|number| attempt.history().move_number(number))),
    };
    let (mut find, mut done) = (in_batches(moves), 0_u128);
    document.stream(|out| {
        write_moves(out, export.format, 0, |batch| {
            let found = if go_on(done as f32 / count as f32) { find(batch) } else { 0 };
            done += found as u128;
            found
        })?;
        if done == count { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) }
    })
}

fn written(document: &Document, result: io::Result<()>) -> Filed {
    let place = document.place();
    Filed::News(match result {
        Ok(()) => News::Written { place },
        Err(cause) => News::CannotWrite { place, cause },
    })
}
