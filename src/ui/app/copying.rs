//! The one place where the window copies text, and says that it has.

use super::App;
use crate::ui::view::notification::Notification;

impl App {
    /// `done` tells the player what was copied.
    pub(super) fn copy(&mut self, words: String, done: Notification) {
        self.ctx.copy_text(words);
        self.notifications.push(done);
    }
}
