//! A checked file and a class's table. The file's game is a side trip in `play`; its text is here.

use super::App;
use crate::checker::{Assignment, feedback_names};
use crate::files::settings::{Settings, Tab};
use crate::game::Attempt;
use crate::platform::document::Document;
use crate::platform::system::IS_BROWSER;
use crate::play::Play;
use crate::puzzle::Position;
use crate::ui::file_jobs::feedback::Letter;
use crate::ui::file_jobs::file_request::FileRequest;
use crate::ui::marking::checked::Checked;
use crate::ui::marking::class::{Class, ListId};
use crate::ui::request::{Page, Request};
use crate::ui::view::notification::Notification;

const REPORT_DIVIDER: &str = "\n----------------------------------------\n\n";

#[derive(Default)]
pub struct Marking {
    /// For as long as its side trip lasts.
    pub checked: Option<Checked>,
    pub class: Option<Class>,
    /// The Learn panel as it was before a checked file opened it at Review.
    pub panel_before: Option<LearnPanel>,
}

#[derive(Clone, Copy)]
pub struct LearnPanel {
    open: bool,
    tab: Tab,
}

impl LearnPanel {
    pub fn restore(self, settings: &mut Settings) {
        settings.learn_open = self.open;
        settings.learn_tab = self.tab;
    }
}

impl App {
    pub(super) fn on_checked(&mut self, list: Option<Attempt>, checked: Checked) {
        // Only an alert, unless that would leave another student's list on the board.
        if let Some(error) = checked.unusable()
            && !checked.in_class
            && self.marking.checked.is_none()
        {
            let place = checked.document.as_ref().map(Document::place);
            return self
                .notify_about_file(Notification::CannotOpen { place, error: error.clone() });
        }
        self.notifications.retain(Notification::is_alert);
        self.update_play(|play| {
            play.show_checked_file(list);
            play.set_faulty_program(checked.faulty_program());
        });
        let settings = &mut self.preferences.settings;
        let panel = LearnPanel { open: settings.learn_open, tab: settings.learn_tab };
        self.marking.panel_before.get_or_insert(panel);
        settings.learn_open = true;
        settings.learn_tab = Tab::Review;
        self.marking.checked = Some(checked);
        self.screen.dialog = None;
    }

    /// Once its side trip has ended.
    pub(super) fn forget_checked_file(&mut self) {
        self.marking.checked = None;
        if let Some(panel) = self.marking.panel_before.take() {
            panel.restore(&mut self.preferences.settings);
        }
    }

    pub(super) fn on_marked(&mut self, mut class: Class, again: bool) {
        if let Some(old) = self.marking.class.take().filter(|_| again) {
            class.sort(old.sorted_by, old.descending);
            class.current = old.current;
            self.marking.class = Some(class);
        } else {
            self.marking.class = Some(class);
            if let Some(checked) = &mut self.marking.checked {
                checked.in_class = false;
            }
            self.screen.dialog = None;
            self.execute(Request::Show(Page::Class));
        }
    }

    /// Whatever has been checked is checked again.
    pub(super) fn assign(&mut self, assignment: Assignment) {
        self.file_jobs.assignment = assignment;
        if let Some(class) = &self.marking.class {
            self.file_jobs.mark(class.documents.clone(), true);
        }
        // Behind the table, a report would be stale until its row was chosen again.
        if self.screen.dialog.is_some() {
            self.update_play(Play::close_checked_file);
        }
        self.show_list(None);
    }

    /// Another list of the checked file or, without an index, the same one judged again.
    pub(super) fn show_list(&mut self, index: Option<usize>) {
        if let Some(checked) = self.marking.checked.clone() {
            self.file_jobs.reopen(checked, index);
        }
    }

    pub(super) fn check_from(&mut self, start: Position) {
        if let Some(checked) = self.marking.checked.clone() {
            self.file_jobs.reopen_from(checked, start);
        }
    }

    /// The table that was there stays, and so does the assignment that its verdicts came from.
    pub(super) fn cancel_reading(&mut self) {
        self.file_jobs.marking = None;
        self.file_jobs.opening = None;
        if let Some(class) = &self.marking.class
            && class.assignment != self.file_jobs.assignment
        {
            self.file_jobs.assignment.clone_from(&class.assignment);
            self.show_list(None);
        }
    }

    pub(super) fn show_class_list(&mut self, choose: impl Fn(&Class) -> Option<ListId>) {
        if let Some(class) = &mut self.marking.class
            && let Some(row) = choose(class)
        {
            class.current = Some(row);
            self.file_jobs.open_in_class(class.documents[row.file].clone(), row.list);
        }
    }

    pub(super) fn save_sheet(&mut self) {
        let Some(class) = &self.marking.class else { return };
        let mut bytes = Vec::new();
        if self.preferences.text.write_sheet(&mut bytes, &class.marked).is_ok() {
            self.choose(FileRequest::Sheet(bytes));
        }
    }

    pub(super) fn copy_report(&mut self) {
        let Some(checked) = &self.marking.checked else { return };
        let text = &self.preferences.text;
        let feedback = match (&checked.reports, checked.report()) {
            (Err(error), _) => text.feedback_on_refusal(error),
            (_, Some(report)) => text.feedback_on_list(report, &report.diagnoses),
            (_, None) => return,
        };
        let report = match &checked.document {
            Some(document) => text.letter(&document.name(), &feedback),
            None => text.letter_body(&feedback),
        };
        self.copy(report, Notification::ReportCopied);
    }

    /// A page can save no folder, so there they are all one file.
    pub(super) fn save_reports(&mut self) {
        let Some(class) = &self.marking.class else { return };
        let text = &self.preferences.text;
        let reports = class.marked.iter().map(|it| text.letter(&it.file, &text.feedback(it)));
        let file_request = if IS_BROWSER {
            let bytes = reports.collect::<Vec<String>>().join(REPORT_DIVIDER).into_bytes();
            FileRequest::Reports(bytes)
        } else {
            let names: Vec<String> = class.marked.iter().map(|it| it.file.clone()).collect();
            let named = feedback_names(&names).into_iter().zip(reports);
            FileRequest::Letters(
                named.map(|(file_name, text)| Letter { file_name, text }).collect(),
            )
        };
        self.choose(file_request);
    }
}
