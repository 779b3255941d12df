//! A key with its modifiers: as it is pressed, bound, stored and written.

use eframe::egui::{Key, Modifiers};

use crate::text::{Text, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    pub key: Key,
    /// Where the key lies on a US keyboard.
    pub place: Option<Key>,
    pub modifiers: Modifiers,
}

/// Ctrl is Cmd on a Mac. Where a keystroke fits two chords, the earlier kind wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chord {
    /// The key in this place on a US keyboard, whatever is printed on it.
    Place(Key),
    Plain(Key),
    /// A Mac's Control and Cmd together.
    MacBoth(Key),
    CtrlShift(Key),
    Ctrl(Key),
}
use Chord::{Ctrl, CtrlShift, MacBoth, Place, Plain};

impl Keystroke {
    pub fn chord(self) -> Chord {
        match self.modifiers {
            Modifiers { mac_cmd: true, ctrl: true, .. } => MacBoth(self.key),
            Modifiers { command: true, shift: true, .. } => CtrlShift(self.key),
            Modifiers { command: true, .. } => Ctrl(self.key),
            _ => Plain(self.key),
        }
    }

    pub fn fits(self, chord: Chord) -> bool {
        let Self { key, place, modifiers } = self;
        let is_plain = !modifiers.command && !modifiers.ctrl;
        !modifiers.alt
            && match chord {
                Place(wanted) => is_plain && place.unwrap_or(key) == wanted,
                Plain(wanted) => is_plain && key == wanted,
                // Some keys, such as Plus, cannot be typed without Shift.
                Ctrl(wanted) => modifiers.command && key == wanted,
                MacBoth(_) | CtrlShift(_) => self.chord() == chord,
            }
    }
}

impl Chord {
    pub fn key(self) -> Key {
        let (Place(key) | Plain(key) | MacBoth(key) | CtrlShift(key) | Ctrl(key)) = self;
        key
    }

    /// As the settings hold it.
    pub fn stored(self) -> String {
        let prefix = match self {
            Place(_) => "Place+",
            Plain(_) => "",
            MacBoth(_) => "Control+Cmd+",
            CtrlShift(_) => "Ctrl+Shift+",
            Ctrl(_) => "Ctrl+",
        };
        format!("{prefix}{}", self.key().name())
    }

    pub fn from_stored(words: &str) -> Option<Self> {
        let key = Key::from_name(words.rsplit('+').next()?)?;
        let kinds = [Place, Plain, MacBoth, CtrlShift, Ctrl].map(|kind| kind(key));
        kinds.into_iter().find(|chord| chord.stored().eq_ignore_ascii_case(words))
    }

    pub fn written(self, is_mac: bool, text: &Text) -> String {
        let held = |id: &str| tr!(text, id) + "+";
        let prefix = match (self, is_mac) {
            (Plain(_) | Place(_), _) => String::new(),
            (MacBoth(_), _) => "⌃⌘".to_owned(),
            (Ctrl(_), false) => held("key-ctrl"),
            (CtrlShift(_), false) => held("key-ctrl") + &held("key-shift"),
            (Ctrl(_), true) => "⌘".to_owned(),
            (CtrlShift(_), true) => "⇧⌘".to_owned(),
        };
        let name = match self.key() {
            Key::Space => tr!(text, "key-space"),
            Key::Escape => tr!(text, "key-escape"),
            Key::Home => tr!(text, "key-home"),
            Key::End => tr!(text, "key-end"),
            Key::PageUp => tr!(text, "key-page-up"),
            Key::PageDown => tr!(text, "key-page-down"),
            Key::ArrowLeft => "←".to_owned(),
            Key::ArrowRight => "→".to_owned(),
            Key::ArrowUp => "↑".to_owned(),
            Key::ArrowDown => "↓".to_owned(),
            key => key.symbol_or_name().to_owned(),
        };
        format!("{prefix}{name}")
    }
}
