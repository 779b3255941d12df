//! Hands the game, the records and the settings to storage as they change.

use super::App;
use crate::files::records::RecordChange;
use crate::files::settings::Settings;
use crate::platform::background::Waker;
use crate::platform::persistence::{Change, Persistence, Reply};
use crate::platform::system::Storage;

pub struct Autosave {
    storage: Option<Storage>,
    pub session_changed: bool,
    saved_settings: Settings,
}

impl Autosave {
    pub fn new(persistence: Option<Persistence>, settings: &Settings, wake: &Waker) -> Self {
        Self {
            storage: persistence.map(|persistence| Storage::start(persistence, wake.clone())),
            session_changed: false,
            saved_settings: settings.clone(),
        }
    }

    fn save(&self, change: Change) {
        if let Some(storage) = &self.storage {
            storage.save(change);
        }
    }

    pub fn save_records(&self, change: RecordChange) {
        self.save(Change::Records(change));
    }

    pub fn replies(&self) -> Vec<Reply> {
        self.storage.as_ref().map(Storage::replies).unwrap_or_default()
    }

    /// Waits until everything is written.
    pub fn close(&mut self) {
        if let Some(storage) = self.storage.take() {
            storage.close();
        }
    }
}

impl App {
    pub(in crate::ui) fn save_session(&self) {
        self.autosave.save(Change::Session(Box::new(self.play.session())));
    }

    pub(super) fn save_changes(&mut self) {
        if self.autosave.session_changed {
            self.autosave.session_changed = false;
            self.save_session();
        }
        // A presentation and a checked file only borrow the Learn panel.
        let mut settings = self.preferences.settings.clone();
        settings.learn_open = self.appearance.presenting.unwrap_or(settings.learn_open);
        if let Some(panel) = self.marking.panel_before {
            panel.restore(&mut settings);
        }
        if settings != self.autosave.saved_settings {
            self.autosave.saved_settings = settings.clone();
            self.autosave.save(Change::Settings(settings));
        }
    }
}
