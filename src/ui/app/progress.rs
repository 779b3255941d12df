//! Saving all that has been earned as one file, and adding such a file to it.

use super::App;
use crate::files::progress::Progress;
use crate::lesson::Part;
use crate::ui::file_jobs::file_request::FileRequest;
use crate::ui::view::notification::Notification;

impl App {
    pub(super) fn save_progress(&mut self) {
        let done = self.preferences.settings.parts_done();
        let lesson_parts = Part::all().filter(|&part| done.has(part)).map(|part| part.id).collect();
        let progress = Progress { records: self.play.visible().records().clone(), lesson_parts };
        self.choose(FileRequest::Progress(progress.encode()));
    }

    /// The better of each figure is kept, so nothing here is lost.
    pub(super) fn restore_progress(&mut self, progress: Progress) {
        self.preferences.settings.lesson_parts.extend(progress.lesson_parts);
        self.update_play(|play| play.add_records(progress.records));
        self.screen.dialog = None;
        self.notify_about_file(Notification::ProgressRestored);
    }
}
