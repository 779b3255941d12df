//! The one place where the window copies text, and says that it has.

use eframe::egui::Plugin;

use super::App;
use crate::platform::system::IS_BROWSER;
use crate::ui::view::notification::Notification;

/// What to tell the player if the browser accepts the latest copy.
#[derive(Default)]
struct Unconfirmed(Option<Notification>);

impl Plugin for Unconfirmed {
    fn debug_name(&self) -> &'static str {
        "unconfirmed copy"
    }
}

impl App {
    /// `done` tells the player what was copied.
    pub(super) fn copy(&mut self, words: String, done: Notification) {
        self.ctx.copy_text(words);
        self.notify_once_copied(done);
    }

    /// A browser answers later, and may refuse.
    pub(super) fn notify_once_copied(&mut self, done: Notification) {
        if IS_BROWSER {
            self.ctx.plugin_or_default::<Unconfirmed>().lock().0 = Some(done);
        } else {
            self.notifications.push(done);
        }
    }

    #[cfg(target_family = "wasm")]
    pub(in crate::ui) fn on_browser_copy(&mut self, accepted: bool) {
        let done = self.ctx.plugin_or_default::<Unconfirmed>().lock().0.take();
        self.notifications.extend(done.filter(|_| accepted));
    }
}
