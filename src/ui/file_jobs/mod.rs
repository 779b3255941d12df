//! Opening, saving and exporting, in the background. The game stays as it is until a file is ready.

mod export;
pub mod feedback;
pub mod file_request;
mod opening;

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;

use crate::checker::Assignment;
use crate::files::progress::Progress;
use crate::files::saved;
use crate::game::Attempt;
use crate::platform::background::{Job, Waker};
use crate::platform::choice::{Answer, Wanted};
use crate::platform::document::Document;
use crate::platform::system::Chooser;
use crate::play::AttemptId;
use crate::text::Text;
use crate::ui::marking::checked::Checked;
use crate::ui::marking::class::Class;
use crate::ui::view::notification::Notification;
use export::write_export;
use feedback::write_letters;
use file_request::{Clash, FileRequest};

type Write = Box<dyn FnOnce() -> FileOutcome + Send>;

/// What the window has to do next.
pub enum FileOutcome {
    /// Show the path box.
    Ask(FileRequest, Document, Option<Clash>),
    Opened(Box<Attempt>, Option<Document>),
    /// With its list, if it has one.
    Checked(Option<Box<Attempt>>, Box<Checked>),
    /// `again` if it is the same class, on another assignment.
    Marked {
        class: Option<Box<Class>>,
        again: bool,
    },
    Progress(Box<Progress>),
    Notification(Notification),
}

pub struct FileJobs {
    chooser: Chooser,
    /// Where the next dialog opens.
    folder: Option<PathBuf>,
    wake: Waker,
    choosing: Option<(FileRequest, Option<Job<Answer>>)>,
    /// The file of this attempt, which Save writes to without asking.
    pub file: Option<(AttemptId, Document)>,
    /// What every list is checked against, until it is changed.
    pub assignment: Assignment,
    pub opening: Option<Job<FileOutcome>>,
    pub marking: Option<Job<FileOutcome>>,
    saving: Option<Job<FileOutcome>>,
    saves_waiting: VecDeque<Write>,
    pub exporting: Option<Job<FileOutcome>>,
}

impl FileJobs {
    pub fn new(chooser: Chooser, wake: Waker) -> Self {
        Self {
            chooser,
            folder: None,
            wake,
            choosing: None,
            file: None,
            assignment: Assignment::default(),
            opening: None,
            marking: None,
            saving: None,
            saves_waiting: VecDeque::new(),
            exporting: None,
        }
    }

    /// How far the reading has come, while there is any.
    pub fn reading_percent(&self) -> Option<u32> {
        self.marking.as_ref().or(self.opening.as_ref()).map(Job::percent)
    }

    pub fn finished(&mut self) -> Vec<FileOutcome> {
        let answer = self.take_answer();
        let jobs = [&mut self.opening, &mut self.marking, &mut self.saving, &mut self.exporting];
        let outcomes = jobs.into_iter().filter_map(Job::finished).chain(answer).collect();
        self.start_next_save();
        outcomes
    }

    /// Before the process ends: completes the saves, lets an export remove its unfinished file, and
    /// closes a file dialog.
    pub fn close(&mut self) {
        self.exporting.iter().for_each(Job::cancel);
        self.saving.take().into_iter().chain(self.exporting.take()).for_each(Job::wait);
        for write in self.saves_waiting.drain(..) {
            write();
        }
        if let Some((_, Some(_))) = self.choosing.take() {
            self.chooser.close_dialog();
        }
    }

    pub fn choose(&mut self, file_request: FileRequest, text: &Text) {
        if self.choosing.is_none() {
            let to_read = if matches!(file_request, FileRequest::Folder | FileRequest::Letters(_)) {
                Wanted::Folder
            } else {
                Wanted::Files
            };
            let wanted = file_request.suggested_name().map_or(to_read, Wanted::New);
            let dialog = self.chooser.ask(
                &self.wake,
                &file_request.title(text),
                &wanted,
                self.folder.as_deref(),
            );
            self.choosing = Some((file_request, dialog));
        }
    }

    fn take_answer(&mut self) -> Option<FileOutcome> {
        let (_, dialog) = self.choosing.as_mut()?;
        let answer = if dialog.is_some() { Job::finished(dialog)? } else { Answer::NoDialog };
        let (file_request, _) = self.choosing.take()?;
        match answer {
            Answer::Cancelled => {}
            Answer::NoDialog => {
                self.chooser.give_up();
                let folder = self.folder.clone().or_else(std::env::home_dir).unwrap_or_default();
                let suggested = folder.join(file_request.suggested_name().unwrap_or_default());
                return Some(FileOutcome::Ask(file_request, suggested.into(), None));
            }
            Answer::Chosen(several) if several.len() > 1 => {
                let several: Vec<Document> = several.into_iter().map(Document::from).collect();
                self.folder = several[0].folder();
                self.open(several);
            }
            Answer::Chosen(mut one) => {
                let chosen = Document::from(one.pop()?);
                let document = file_request.complete(chosen.clone());
                // The dialog's own question about replacing a file was about another name.
                if document.name() != chosen.name() && document.exists() {
                    return Some(FileOutcome::Ask(file_request, document, Some(Clash::Exists)));
                }
                self.use_document(file_request, document);
            }
        }
        None
    }

    pub fn use_document(&mut self, file_request: FileRequest, document: Document) {
        self.folder = document.folder();
        match file_request {
            FileRequest::Open | FileRequest::Folder => self.open(vec![document]),
            FileRequest::Save { attempt, id } => self.write_game(attempt, id, document, false),
            FileRequest::Picture(image) => {
                self.write(document, move || crate::ui::picture::png(&image));
            }
            FileRequest::Sheet(bytes)
            | FileRequest::Reports(bytes)
            | FileRequest::Progress(bytes)
            | FileRequest::Results { bytes, .. } => {
                self.write(document, move || Ok(bytes));
            }
            FileRequest::Letters(letters) => self.after_earlier_saves(move || {
                let (folder, result) = write_letters(&letters, document.path());
                written(&folder, result)
            }),
            FileRequest::Export { attempt, solver, export } => {
                self.exporting = Some(Job::start(&self.wake, move |go_on| {
                    match write_export(&attempt, solver.as_ref(), export, &document, go_on) {
                        Err(_) if !go_on(1.0) => {
                            FileOutcome::Notification(Notification::ExportCancelled)
                        }
                        result => written(&document, result),
                    }
                }));
            }
        }
    }

    fn write(
        &mut self,
        document: Document,
        make: impl FnOnce() -> io::Result<Vec<u8>> + Send + 'static,
    ) {
        self.after_earlier_saves(move || {
            written(&document, make().and_then(|bytes| document.write(&bytes)))
        });
    }

    fn after_earlier_saves(&mut self, work: impl FnOnce() -> FileOutcome + Send + 'static) {
        self.saves_waiting.push_back(Box::new(work));
        self.start_next_save();
    }

    /// One at a time, so that they keep their order and each one's outcome is heard.
    fn start_next_save(&mut self) {
        if self.saving.is_none()
            && let Some(write) = self.saves_waiting.pop_front()
        {
            self.saving = Some(Job::start(&self.wake, move |_| write()));
        }
    }

    pub fn save(&mut self, attempt: &Attempt, id: AttemptId, under_new_name: bool, text: &Text) {
        let attempt = Box::new(attempt.clone());
        match self.file.clone().filter(|(of, _)| *of == id && !under_new_name) {
            Some((_, document)) => self.write_game(attempt, id, document, true),
            None => self.choose(FileRequest::Save { attempt, id }, text),
        }
    }

    /// Unless the player has just chosen the file, what someone else wrote there is not replaced.
    fn write_game(&mut self, attempt: Box<Attempt>, id: AttemptId, file: Document, unasked: bool) {
        self.file = Some((id, file.clone()));
        self.after_earlier_saves(move || {
            if unasked && file.has_changed(saved::LIMIT_BYTES) {
                return FileOutcome::Ask(
                    FileRequest::Save { attempt, id },
                    file,
                    Some(Clash::Changed),
                );
            }
            written(&file, file.write(&saved::encode(&attempt)))
        });
    }
}

fn written(document: &Document, result: io::Result<()>) -> FileOutcome {
    let place = document.place();
    FileOutcome::Notification(match result {
        Ok(()) => Notification::Written { place },
        Err(cause) => Notification::CannotWrite { place, cause },
    })
}
