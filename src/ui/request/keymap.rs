//! The keys in force. Input, menus, tooltips, messages and the help page all read them here.

use std::collections::BTreeMap;

use eframe::egui::Key;

use crate::text::Text;
use crate::ui::request::Request;
use crate::ui::request::chord::{Chord, Keystroke};
use crate::ui::request::shortcuts::{SHORTCUTS, Scope, Shortcut};

/// The keys of each shortcut that does not have its usual ones, as the settings hold them.
pub type Changes = BTreeMap<String, Vec<String>>;

/// Whose keys come before the app's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Host {
    pub is_mac: bool,
    pub is_browser: bool,
}

impl Host {
    /// Whether the app can have this chord here.
    pub fn allows(self, chord: Chord) -> bool {
        match chord {
            _ if self.is_browser && is_the_browsers(chord) => false,
            Chord::MacBoth(_) => self.is_mac,
            // It shows the desktop.
            Chord::Plain(Key::F11) => !self.is_mac,
            // They work the controls.
            _ => !matches!(chord.key(), Key::Tab | Key::Enter),
        }
    }
}

/// A page takes only the chords that any editor on the web takes.
fn is_the_browsers(chord: Chord) -> bool {
    match chord {
        Chord::Ctrl(key) => {
            !matches!(key, Key::Z | Key::Y | Key::C | Key::V | Key::O | Key::S | Key::Comma)
        }
        Chord::CtrlShift(key) => !matches!(key, Key::Z | Key::S),
        Chord::MacBoth(_) => true,
        Chord::Plain(key) | Chord::Place(key) => (Key::F2..=Key::F12).contains(&key),
    }
}

pub struct Keymap {
    pub host: Host,
    rows: Vec<(&'static Shortcut, Vec<Chord>)>,
}

impl Keymap {
    pub fn new(host: Host, changes: &Changes) -> Self {
        let chords = |shortcut: &Shortcut| -> Vec<Chord> {
            let changed = changes.get(shortcut.name).filter(|_| shortcut.scope != Scope::Fixed);
            let parse = |words: &Vec<String>| {
                words.iter().filter_map(|it| Chord::from_stored(it)).collect()
            };
            let chords = changed.map_or(shortcut.usual.to_vec(), parse);
            chords.into_iter().filter(|&chord| host.allows(chord)).collect()
        };
        Self { host, rows: SHORTCUTS.iter().map(|shortcut| (shortcut, chords(shortcut))).collect() }
    }

    fn each(&self) -> impl Iterator<Item = (&'static Shortcut, Chord)> {
        self.rows
            .iter()
            .flat_map(|(shortcut, chords)| chords.iter().map(|&chord| (*shortcut, chord)))
    }

    /// In speed play a helping key still makes its request, so that the player is told why it is off.
    pub fn request_for(&self, keystroke: Keystroke, speed_play: bool) -> Option<Request> {
        let exists = |shortcut: &Shortcut| speed_play || shortcut.scope != Scope::SpeedPlay;
        let fitting = self.each().filter(|&(it, chord)| exists(it) && keystroke.fits(chord));
        let best = fitting.min_by_key(|&(shortcut, chord)| (!shortcut.is_on(speed_play), chord));
        best.map(|(shortcut, _)| shortcut.request.clone())
    }

    /// The keys of the shortcuts that are `wanted`, as they are written, the main one first.
    pub fn written(&self, text: &Text, wanted: impl Fn(&Shortcut) -> bool) -> Vec<String> {
        let chords = self.each().filter(|(shortcut, _)| wanted(shortcut));
        let mut keys: Vec<String> =
            chords.map(|(_, chord)| chord.written(self.host.is_mac, text)).collect();
        keys.dedup();
        keys
    }

    /// The keys of other shortcuts that would be in the way if this one had the keystroke.
    pub fn clashes(
        &self,
        ours: &Shortcut,
        keystroke: Keystroke,
    ) -> Vec<(&'static Shortcut, Chord)> {
        let is_on_too = |other: &Shortcut| {
            [false, true].into_iter().any(|it| ours.is_on(it) && other.is_on(it))
        };
        let is_same = |chord: Chord| {
            chord == keystroke.chord() || matches!(chord, Chord::Place(_)) && keystroke.fits(chord)
        };
        self.each()
            .filter(|&(other, chord)| other.name != ours.name && is_on_too(other) && is_same(chord))
            .collect()
    }

    /// Gives a shortcut this one key, which any other that had it loses.
    pub fn bind(&self, name: &str, keystroke: Keystroke, changes: &mut Changes) {
        let Some(ours) = SHORTCUTS.iter().find(|shortcut| shortcut.name == name) else { return };
        let lost = self.clashes(ours, keystroke);
        for (other, _) in &lost {
            let kept = self.each().filter(|(it, chord)| {
                it.name == other.name && lost.iter().all(|(_, lost)| lost != chord)
            });
            changes.insert(other.name.to_owned(), kept.map(|(_, chord)| chord.stored()).collect());
        }
        changes.insert(name.to_owned(), vec![keystroke.chord().stored()]);
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::Modifiers;

    use super::*;

    #[test]
    fn no_usual_key_hides_another_and_each_can_be_stored() {
        for (is_mac, speed_play) in [(false, false), (false, true), (true, false), (true, true)] {
            let keymap = Keymap::new(Host { is_mac, is_browser: false }, &Changes::new());
            for (shortcut, chord) in keymap.each().filter(|(it, _)| it.is_on(speed_play)) {
                let modifiers = match chord {
                    Chord::Plain(_) | Chord::Place(_) => Modifiers::NONE,
                    Chord::Ctrl(_) => Modifiers::COMMAND,
                    Chord::CtrlShift(_) => Modifiers::COMMAND | Modifiers::SHIFT,
                    Chord::MacBoth(_) => Modifiers::COMMAND | Modifiers::MAC_CMD | Modifiers::CTRL,
                };
                let keystroke = Keystroke { key: chord.key(), place: Some(chord.key()), modifiers };
                assert_eq!(
                    keymap.request_for(keystroke, speed_play),
                    Some(shortcut.request.clone())
                );
                assert!(keymap.clashes(shortcut, keystroke).is_empty(), "{chord:?}");
                assert_eq!(Chord::from_stored(&chord.stored()), Some(chord));
            }
            let presenting = keymap.written(&Text::new("en"), |it| it.name == "presentation");
            assert_eq!(presenting, [if is_mac { "⌃⌘F" } else { "F11" }]);
        }
    }
}
