//! Takes a typed path where the system has no file dialog.

use std::path::{Path, PathBuf};

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Key, TextEdit, Ui};

use super::{Outcome, actions};
use crate::text::{Text, tr};
use crate::ui::filing::Purpose;
use crate::ui::theme::{self, BODY};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Look, caption, field, tinted};

pub struct PathBox {
    purpose: Purpose,
    typed: String,
    /// The player has been told that this path's file would be replaced.
    warned: bool,
    focused: bool,
}

impl PathBox {
    pub fn new(purpose: Purpose, path: &Path, warned: bool) -> Self {
        Self { purpose, typed: path.display().to_string(), warned, focused: false }
    }

    pub fn title(&self, text: &Text) -> String {
        self.purpose.title(text)
    }

    /// As people paste paths: perhaps in quotes, perhaps starting from `~`.
    fn path(&self) -> PathBuf {
        let typed = Path::new(self.typed.trim().trim_matches(['"', '\'']));
        let from_home = typed
            .strip_prefix("~")
            .ok()
            .zip(std::env::home_dir())
            .map(|(rest, home)| home.join(rest));
        self.purpose.complete(from_home.unwrap_or_else(|| typed.to_owned()))
    }

    pub fn show(&mut self, ui: &mut Ui, view: View<'_>) -> Option<Outcome> {
        let (text, writes) = (view.text, self.purpose.extension().is_some());
        caption(ui, &tr!(text, "path-detail"));
        let response = field(ui, &tr!(text, "path-name"), &mut self.typed);
        if !self.focused && !ui.is_sizing_pass() {
            self.focused = true;
            response.request_focus();
            let mut state = TextEdit::load_state(ui, response.id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::two(
                CCursor::new(0),
                CCursor::new(self.typed.chars().count()),
            )));
            state.store(ui, response.id);
        }
        self.warned &= !response.changed();
        if self.warned {
            tinted(ui, &tr!(text, "path-exists"), theme::regular(BODY), view.colors.warning.strong);
        }
        let label = match (self.warned, writes) {
            (true, _) => tr!(text, "path-replace"),
            (_, true) => tr!(text, "command-save"),
            _ => tr!(text, "command-open"),
        };
        let (buttons, filled) = (&mut actions(ui), !self.typed.trim().is_empty());
        let clicked =
            Button::new(label).look(Look::Primary).enabled(filled).show(buttons).clicked();
        if Button::new(tr!(text, "cancel")).show(buttons).clicked() {
            return Some(Outcome::Dismissed);
        }
        if !(clicked
            || (filled && response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))))
        {
            return None;
        }
        if writes && !self.warned && self.path().exists() {
            (self.warned, self.focused) = (true, false);
            return None;
        }
        Some(Outcome::Path(self.purpose.clone(), self.path()))
    }
}
