//! Rebinding: choose an action, then press its new key.

use eframe::egui::{Align, Event, Key, Ui, vec2};

use super::actions;
use crate::text::tr;
use crate::ui::request::Request;
use crate::ui::request::chord::Keystroke;
use crate::ui::request::shortcuts::{SHORTCUTS, Scope, Shortcut};
use crate::ui::style::theme::{self, BODY, CAPTION, CONTROL_HEIGHT};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Look, caption, control_band, fitted, heading, row, tinted};

const MODIFIERS: [Key; 8] = [
    Key::ShiftLeft,
    Key::ShiftRight,
    Key::ControlLeft,
    Key::ControlRight,
    Key::AltLeft,
    Key::AltRight,
    Key::SuperLeft,
    Key::SuperRight,
];

#[derive(Default)]
pub struct Keys {
    pub waiting: Option<&'static Shortcut>,
    /// The last key pressed for it, which could not simply be given.
    doubtful: Option<Keystroke>,
}

impl Keys {
    pub fn show(&mut self, ui: &mut Ui, view: View<'_>) {
        self.listen(ui, view);
        caption(ui, &tr!(view.text, "keys-detail"));
        for (title, is_speed) in [("speed-play", true), ("keys-everywhere", false)] {
            heading(ui, &tr!(view.text, title));
            let listed = SHORTCUTS.iter().filter(|it| {
                it.scope != Scope::Fixed
                    && it.request.is_offered()
                    && (it.scope == Scope::SpeedPlay) == is_speed
            });
            listed.for_each(|shortcut| self.line(ui, view, shortcut));
        }
        let reset = view.button(Request::ResetKeys).enabled(!view.settings.keys.is_empty());
        view.offer(&mut actions(ui), Request::ResetKeys, reset);
    }

    /// Takes every key while one is awaited, so that none of them works a control.
    fn listen(&mut self, ui: &Ui, view: View<'_>) {
        let Some(shortcut) = self.waiting else { return };
        let is_key = |event: &mut Event| matches!(event, Event::Key { pressed: true, .. });
        for event in
            ui.input_mut(|input| input.events.extract_if(.., is_key).collect::<Vec<Event>>())
        {
            let Event::Key { key, physical_key: place, modifiers, repeat: false, .. } = event
            else {
                continue;
            };
            if MODIFIERS.contains(&key) || self.waiting.is_none() {
                continue;
            }
            let keystroke = Keystroke { key, place, modifiers };
            if matches!(key, Key::Escape | Key::Tab) {
                *self = Self::default();
            } else if is_possible(view, shortcut, keystroke)
                && (view.keymap.clashes(shortcut, keystroke).is_empty()
                    || self.doubtful == Some(keystroke))
            {
                view.send(Request::Bind(shortcut.name, keystroke));
                *self = Self::default();
            } else {
                self.doubtful = Some(keystroke);
            }
        }
    }

    fn line(&mut self, ui: &mut Ui, view: View<'_>, shortcut: &'static Shortcut) {
        let text = view.text;
        let is_waiting = self.waiting.is_some_and(|it| it.name == shortcut.name);
        let label = shortcut.request.label(text);
        let keys = view.keymap.written(text, |it| it.name == shortcut.name);
        let keys = match &keys[..] {
            _ if is_waiting => tr!(text, "keys-press"),
            [] => tr!(text, "keys-none"),
            keys => keys.join(", "),
        };
        ui.spacing_mut().item_spacing.y = 4.0;
        let rect = control_band(ui, CONTROL_HEIGHT);
        let width = (rect.width() * 0.45).min(190.0);
        let words = fitted(ui, &label, theme::regular(BODY), rect.width() - width - 8.0);
        ui.painter().galley(
            rect.left_center() - words.size() * vec2(0.0, 0.5),
            words,
            view.colors.ink,
        );
        let button =
            Button::new(keys.clone()).name(tr!(text, "named", title = label, value = keys));
        let button = button.look(if is_waiting { Look::Primary } else { Look::Plain }).width(width);
        if button.show(&mut row(ui, shortcut.name, rect, Align::Max)).clicked() {
            *self = Self { waiting: Some(shortcut).filter(|_| !is_waiting), doubtful: None };
        }
        if let Some(keystroke) = self.doubtful.filter(|_| is_waiting) {
            let key = keystroke.chord().written(view.keymap.host.is_mac, text);
            let other = view
                .keymap
                .clashes(shortcut, keystroke)
                .first()
                .map(|(it, _)| it.request.label(text));
            let words = match other.filter(|_| is_possible(view, shortcut, keystroke)) {
                Some(other) => tr!(text, "keys-clash", key = key, other = other),
                None => tr!(text, "keys-reserved"),
            };
            tinted(ui, &words, theme::regular(CAPTION + 1.0), view.colors.warning.strong)
                .scroll_to_me(None);
        }
    }
}

fn is_possible(view: View<'_>, shortcut: &Shortcut, keystroke: Keystroke) -> bool {
    let is_fixed =
        view.keymap.clashes(shortcut, keystroke).iter().any(|(it, _)| it.scope == Scope::Fixed);
    keystroke.fits(keystroke.chord()) && view.keymap.host.allows(keystroke.chord()) && !is_fixed
}
