//! Requests about a class's files.

use super::App;
use crate::checker::Overrides;
use crate::ui::class::{Class, Row};
use crate::ui::purpose::Purpose;

impl App {
    /// Whatever has been checked is checked again.
    pub(super) fn assign(&mut self, assignment: Overrides) {
        self.filing.assignment = assignment;
        if let Some(class) = &self.class {
            self.filing.mark(class.documents.clone(), true);
        }
        // Behind the table, a report would be stale until its row was chosen again.
        self.checked.take_if(|_| self.dialog.is_some());
        if let Some(checked) = self.checked.clone() {
            self.filing.reopen(checked, None);
        }
    }

    /// A class that was being marked again keeps no verdicts from its old assignment.
    pub(super) fn cancel_reading(&mut self) {
        if self.filing.marking.take().is_some() {
            (self.class, self.dialog) = (None, None);
        }
        self.filing.opening = None;
    }

    pub(super) fn show_row(&mut self, choose: impl Fn(&Class) -> Option<Row>) {
        if let Some(class) = &mut self.class
            && let Some(row) = choose(class)
        {
            class.current = Some(row);
            self.filing.open_in_class(class.documents[row.file].clone(), row.list);
        }
    }

    pub(super) fn save_sheet(&mut self) {
        let mut bytes = Vec::new();
        if self
            .class
            .as_ref()
            .is_some_and(|class| self.text.write_sheet(&mut bytes, &class.marked).is_ok())
        {
            self.choose(Purpose::Sheet(bytes));
        }
    }
}
