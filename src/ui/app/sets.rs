//! Opening a puzzle set, and saving a pupil's results.

use super::App;
use crate::checker::file_stem;
use crate::files::results;
use crate::set::PuzzleSet;
use crate::ui::file_jobs::file_request::FileRequest;
use crate::ui::view::notification::Notification;

impl App {
    pub(super) fn open_set(&mut self, set: PuzzleSet) {
        let allows_help = set.allows_help;
        self.notifications.retain(Notification::is_alert);
        self.update_play(|play| play.open_set(set));
        self.screen.dialog = None;
        self.preferences.settings.learn_open &= allows_help;
    }

    pub(super) fn save_results(&mut self, pupil: &str) {
        if let Some(sitting) = self.update_play(|play| play.results(pupil)) {
            let name = format!("{}-results.json", file_stem(&sitting.pupil));
            self.choose(FileRequest::Results { name, bytes: results::encode(&sitting) });
        }
    }
}
