//! What the page tells the app. It sends the keys too, since eframe would keep Tab and some of the
//! browser's shortcuts for itself, and hears none while another element has the keyboard.

use eframe::egui::{Event, Key, Modifiers};
use serde::Deserialize;

use crate::ui::request::chord::Keystroke;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    Key(KeyMessage),
    Paste {
        text: String,
    },
    /// An element of the mirror was clicked, or else got the keyboard.
    Act {
        node: String,
        click: bool,
    },
    /// They were picked or dropped.
    Files {
        paths: Vec<String>,
    },
    /// The browser's answer to a copy.
    Copy {
        accepted: bool,
    },
    /// The fetching of a language has ended, well or not.
    Language {
        tag: String,
    },
    /// The address has changed, by Back or Forward if `returning`.
    Link {
        returning: bool,
    },
    LeftFullScreen,
    Leaving,
}

#[derive(Deserialize)]
pub struct KeyMessage {
    key: String,
    code: String,
    down: bool,
    repeat: bool,
    /// Alt, Ctrl, Shift, and a Mac's Cmd.
    held: [bool; 4],
    /// Whether Ctrl is held, or on a Mac Cmd.
    command: bool,
}

impl KeyMessage {
    pub fn keystroke(&self) -> Option<Keystroke> {
        let [alt, ctrl, shift, mac_cmd] = self.held;
        let place = Key::from_name(self.code.trim_start_matches("Key"));
        let modifiers = Modifiers { alt, ctrl, shift, mac_cmd, command: self.command };
        Some(Keystroke { key: Key::from_name(&self.key).or(place)?, place, modifiers })
    }

    pub fn is_plain(&self) -> bool {
        !self.command && self.key.chars().count() == 1
    }

    pub fn events(&self, is_typing: bool) -> Vec<Event> {
        // A release can go missing, as under Cmd, so every fresh press follows one.
        let states: &[bool] = match (self.down, self.repeat) {
            (true, false) => &[false, true],
            (true, true) => &[true],
            (false, _) => &[false],
        };
        let keys = self.keystroke().into_iter().flat_map(|Keystroke { key, place, modifiers }| {
            let event = move |&pressed: &bool| Event::Key {
                key,
                physical_key: place,
                pressed,
                repeat: false,
                modifiers,
            };
            states.iter().map(event)
        });
        let text =
            (is_typing && self.down && self.is_plain()).then(|| Event::Text(self.key.clone()));
        keys.chain(text).collect()
    }
}
