//! What the window does once a file has been read or written.

use super::App;
use crate::play::Command;
use crate::ui::dialogs::{Dialog, PathBox};
use crate::ui::file_jobs::FileOutcome;
use crate::ui::view::notification::Notification;

impl App {
    pub(super) fn on_file_outcome(&mut self, outcome: FileOutcome) {
        match outcome {
            FileOutcome::Ask(file_request, document, clash) => {
                self.execute(Command::Interrupt);
                let path_box = PathBox::new(file_request, &document, clash);
                self.screen.dialog = Some(Dialog::Path(path_box));
            }
            FileOutcome::Opened(attempt, document) => {
                self.notifications.retain(Notification::is_alert);
                self.update_play(|play| play.open(*attempt));
                let (_, id) = self.play.game_to_save();
                self.file_jobs.file = document.map(|document| (id, document));
                self.screen.dialog = None;
            }
            FileOutcome::Checked(list, checked) => self.on_checked(list.map(|it| *it), *checked),
            FileOutcome::Marked { class: Some(class), again } => self.on_marked(*class, again),
            FileOutcome::Marked { class: None, .. } => {}
            FileOutcome::Progress(progress) => self.restore_progress(*progress),
            FileOutcome::Notification(notification) => self.notify_about_file(notification),
        }
    }

    pub(super) fn notify_about_file(&mut self, notification: Notification) {
        if let Notification::CannotWrite { place, .. } = &notification {
            self.file_jobs.file.take_if(|(_, file)| file.place() == *place);
        }
        self.notifications.retain(|older| !matches!(older, Notification::CannotOpen { .. }));
        self.notifications.push(notification);
    }
}
