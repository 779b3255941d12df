//! The settings, with the language and the keys that follow from them.

use eframe::egui::Context;

use super::App;
use crate::files::settings::{Settings, ZOOM_PERCENTS};
use crate::platform::system::IS_BROWSER;
use crate::play::Command;
use crate::puzzle::MAX_DISKS;
use crate::text::{Catalogue, Text, nearest_language};
use crate::ui::request::Setting;
use crate::ui::request::chord::Keystroke;
use crate::ui::request::keymap::{Host, Keymap};
use crate::ui::style::fonts;
use crate::ui::view::notification::Notification;

pub struct Preferences {
    pub settings: Settings,
    pub text: Text,
    /// A language that is wanted but not at hand, until the page goes to fetch it.
    pub language_to_fetch: Option<&'static str>,
    pub keymap: Keymap,
}

impl Preferences {
    pub fn new(ctx: &Context, settings: Settings) -> Self {
        let host = Host { is_mac: ctx.os().is_mac(), is_browser: IS_BROWSER };
        let language = nearest_language(settings.language.as_deref());
        let text = Text::new(language);
        ctx.set_fonts(fonts::definitions(&text));
        Self {
            language_to_fetch: (text.language() != language).then_some(language),
            text,
            keymap: Keymap::new(host, &settings.keys),
            settings,
        }
    }

    /// The language that is wanted. Its text may be yet to come.
    pub fn language(&self) -> &'static str {
        nearest_language(self.settings.language.as_deref())
    }

    pub fn bind(&mut self, name: &str, keystroke: Keystroke) {
        self.keymap.bind(name, keystroke, &mut self.settings.keys);
        self.keymap = Keymap::new(self.keymap.host, &self.settings.keys);
    }

    pub fn reset_keys(&mut self) {
        self.settings.keys.clear();
        self.keymap = Keymap::new(self.keymap.host, &self.settings.keys);
    }

    pub fn zoom(&mut self, larger: bool) {
        let now = self.settings.zoom_percent;
        let mut steps = ZOOM_PERCENTS.into_iter();
        let next = if larger {
            steps.find(|&percent| percent > now)
        } else {
            steps.rfind(|&percent| percent < now)
        };
        self.settings.zoom_percent = next.unwrap_or(now);
    }
}

impl App {
    /// The present language stays until the wanted one is at hand.
    fn apply_language(&mut self) {
        self.notifications.retain(|it| !matches!(it, Notification::LanguageUnreachable));
        let language = self.preferences.language();
        let Some(catalogue) = Catalogue::find(language) else {
            self.preferences.language_to_fetch = Some(language);
            return;
        };
        self.preferences.text = Text::of(catalogue);
        self.ctx.set_fonts(fonts::definitions(&self.preferences.text));
    }

    #[cfg(target_family = "wasm")]
    pub fn on_language_fetched(&mut self) {
        self.apply_language();
        if self.preferences.language_to_fetch.take().is_some() {
            self.notifications.push(Notification::LanguageUnreachable);
        }
    }

    pub(super) fn toggle_mute(&mut self) {
        self.preferences.settings.muted ^= true;
        self.notifications.push(Notification::Muted(self.preferences.settings.muted));
        self.sound_a_sample();
    }

    /// So that the player hears what was chosen.
    fn sound_a_sample(&mut self) {
        self.screen.board.motion.landed = Some(1);
    }

    pub(super) fn set(&mut self, setting: Setting) {
        let settings = &mut self.preferences.settings;
        match setting {
            Setting::Theme(theme) => settings.theme = theme,
            Setting::Language(language) => {
                settings.language = language.map(str::to_owned);
                self.apply_language();
            }
            Setting::Zoom(percent) => settings.zoom_percent = percent,
            Setting::ReducedMotion(on) => settings.reduced_motion = on,
            Setting::SpeedPlay(on) => {
                settings.speed_play = on;
                self.execute(Command::ApplyConditions);
            }
            Setting::Ghost(on) => settings.ghost = on,
            Setting::Volume(percent) => {
                settings.volume_percent = percent;
                settings.muted = false;
                self.sound_a_sample();
            }
            Setting::Speed(share) => settings.speed = share,
            Setting::Difficulty(difficulty) => settings.difficulty = difficulty,
            Setting::ShuffleGoal(on) => settings.shuffle_goal = on,
            Setting::Wide(wide) => settings.learn_wide = wide,
            Setting::Topic(topic) => settings.topic = topic,
            Setting::CodeLanguage(language) => settings.code_language = language,
            Setting::ParameterOrder(order) => settings.parameter_order = order,
            Setting::BaseCase(base) => settings.base_case = base,
            Setting::RowsRevealed(rows) => settings.rows_revealed = rows.min(MAX_DISKS),
            Setting::Tab(tab) => settings.learn_tab = tab,
        }
    }
}
