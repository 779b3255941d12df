//! Requests about a class's files.

use super::App;
use crate::checker::Overrides;
use crate::ui::file_jobs::file_request::FileRequest;
use crate::ui::marking::class::{Class, ListId};

impl App {
    /// Whatever has been checked is checked again.
    pub(super) fn assign(&mut self, assignment: Overrides) {
        self.file_jobs.assignment = assignment;
        if let Some(class) = &self.class {
            self.file_jobs.mark(class.documents.clone(), true);
        }
        // Behind the table, a report would be stale until its row was chosen again.
        self.checked.take_if(|_| self.dialog.is_some());
        if let Some(checked) = self.checked.clone() {
            self.file_jobs.reopen(checked, None);
        }
    }

    /// A class that was being marked again keeps no verdicts from its old assignment.
    pub(super) fn cancel_reading(&mut self) {
        if self.file_jobs.marking.take().is_some() {
            (self.class, self.dialog) = (None, None);
        }
        self.file_jobs.opening = None;
    }

    pub(super) fn show_class_list(&mut self, choose: impl Fn(&Class) -> Option<ListId>) {
        if let Some(class) = &mut self.class
            && let Some(row) = choose(class)
        {
            class.current = Some(row);
            self.file_jobs.open_in_class(class.documents[row.file].clone(), row.list);
        }
    }

    pub(super) fn save_sheet(&mut self) {
        let mut bytes = Vec::new();
        if self
            .class
            .as_ref()
            .is_some_and(|class| self.text.write_sheet(&mut bytes, &class.marked).is_ok())
        {
            self.choose(FileRequest::Sheet(bytes));
        }
    }
}
