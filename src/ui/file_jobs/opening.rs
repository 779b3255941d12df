//! Takes in saved games, move lists and a class's files.

use std::sync::Arc;

use super::{FileJobs, FileOutcome};
use crate::checker::{Assignment, saved_game};
use crate::files::progress::Progress;
use crate::files::saved;
use crate::platform::background::{GoOn, Job};
use crate::platform::document::Document;
use crate::platform::system::LIST_LIMITS;
use crate::puzzle::Position;
use crate::solver::Solver;
use crate::ui::marking::checked::Checked;
use crate::ui::marking::class::Class;

impl FileJobs {
    /// One file goes onto the board. Several, or a folder's, are marked as a class.
    pub fn open(&mut self, documents: Vec<Document>) {
        match &documents[..] {
            [] => {}
            [one] if !one.is_folder() => {
                let one = one.clone();
                self.open_with(move |assignment, go_on| match one.read(LIST_LIMITS.bytes) {
                    Ok(bytes) => read(Some(one), bytes, assignment, go_on),
                    Err(error) => shown(Checked::refused(Some(one), Arc::default(), error.into())),
                });
            }
            _ => self.mark(documents, false),
        }
    }

    pub fn mark(&mut self, documents: Vec<Document>, again: bool) {
        let assignment = self.assignment.clone();
        self.marking = Some(Job::start(&self.wake, move |go_on| {
            let files = documents.iter().flat_map(Document::files).collect();
            FileOutcome::Marked {
                class: Class::mark(files, assignment, go_on).map(Box::new),
                again,
            }
        }));
    }

    /// In place of whatever is being opened, and against the assignment as it stands now.
    fn open_with(
        &mut self,
        work: impl FnOnce(&Assignment, GoOn<'_>) -> FileOutcome + Send + 'static,
    ) {
        let assignment = self.assignment.clone();
        self.opening = Some(Job::start(&self.wake, move |go_on| work(&assignment, go_on)));
    }

    pub fn open_text(&mut self, pasted: String) {
        self.open_with(move |assignment, go_on| read(None, pasted.into_bytes(), assignment, go_on));
    }

    /// Shows one list of a class's file, or else why it has none.
    pub fn open_in_class(&mut self, document: Document, index: usize) {
        self.open_with(move |assignment, go_on| {
            let checked = match document.read(LIST_LIMITS.bytes) {
                Ok(bytes) => Checked::judge(Some(document), bytes.into(), assignment, go_on),
                Err(error) => Checked::refused(Some(document), Arc::default(), error.into()),
            };
            shown(Checked { index, in_class: true, ..checked })
        });
    }

    /// Shows another list of a checked text, or without an index the same one, judged again.
    pub fn reopen(&mut self, mut checked: Checked, index: Option<usize>) {
        self.open_with(move |assignment, go_on| {
            if index.is_none() {
                let again = Checked::judge(checked.document, checked.bytes, assignment, go_on);
                checked = Checked { index: checked.index, in_class: checked.in_class, ..again };
            }
            shown(Checked { index: index.unwrap_or(checked.index), ..checked })
        });
    }

    /// A scramble belongs to its file, so the assignment for later files stays as it is.
    pub fn reopen_from(&mut self, checked: Checked, start: Position) {
        self.open_with(move |assignment, go_on| {
            let mut assignment = assignment.clone();
            assignment.given.spec.start = Some(start);
            let again = Checked::judge(checked.document, checked.bytes, &assignment, go_on);
            shown(Checked { in_class: checked.in_class, ..again })
        });
    }
}

fn read(
    document: Option<Document>,
    bytes: Vec<u8>,
    assignment: &Assignment,
    go_on: GoOn<'_>,
) -> FileOutcome {
    if Progress::is_in(&bytes) {
        return match Progress::decode(&bytes) {
            Ok(progress) => FileOutcome::Progress(Box::new(progress)),
            Err(error) => shown(Checked::refused(document, bytes.into(), error.into())),
        };
    }
    let is_named_so =
        document.as_ref().and_then(Document::extension).as_deref() == Some(saved::EXTENSION);
    match saved_game(&bytes).or_else(|| is_named_so.then(|| saved::decode(&bytes))) {
        Some(Ok(mut attempt)) => {
            // Judging a long game takes longer than a frame.
            if let Some(solver) = Solver::instant(attempt.puzzle()) {
                attempt.judge(&solver);
            }
            FileOutcome::Opened(Box::new(attempt), document)
        }
        Some(Err(error)) => shown(Checked::refused(document, bytes.into(), error.into())),
        None => shown(Checked::judge(document, bytes.into(), assignment, go_on)),
    }
}

fn shown(checked: Checked) -> FileOutcome {
    let (attempt, checked) = checked.onto_the_board();
    FileOutcome::Checked(attempt.map(Box::new), Box::new(checked))
}
