//! Takes a typed path where the system has no file dialog, and asks before a file is replaced.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{TextEdit, Ui};

use super::{Outcome, actions, entered};
use crate::platform::document::Document;
use crate::text::{Text, tr};
use crate::ui::file_jobs::file_request::{Clash, FileRequest};
use crate::ui::style::theme::{self, BODY};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Look, caption, field, tinted};

pub struct PathBox {
    file_request: FileRequest,
    typed: String,
    /// The player has been told that this path's file would be replaced.
    warned: Option<Clash>,
    focused: bool,
}

impl PathBox {
    pub fn new(file_request: FileRequest, document: &Document, warned: Option<Clash>) -> Self {
        Self { file_request, typed: document.place(), warned, focused: false }
    }

    pub fn title(&self, text: &Text) -> String {
        if self.has_changed() {
            tr!(text, "path-changed-title")
        } else {
            self.file_request.title(text)
        }
    }

    fn has_changed(&self) -> bool {
        self.warned == Some(Clash::Changed)
    }

    pub fn show(&mut self, ui: &mut Ui, view: View<'_>) -> Option<Outcome> {
        let text = view.text;
        let names_a_file = self.file_request.suggested_name().is_some();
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
        if response.changed() {
            self.warned = None;
        }
        if let Some(clash) = self.warned {
            let id = if clash == Clash::Changed { "path-changed" } else { "path-exists" };
            tinted(ui, &tr!(text, id), theme::regular(BODY), view.colors.warning.strong);
        }
        let label = match (self.warned.is_some(), self.file_request.writes()) {
            (true, _) => tr!(text, "path-replace"),
            (_, true) => tr!(text, "command-save"),
            _ => tr!(text, "command-open"),
        };
        let buttons = &mut actions(ui);
        let filled = !self.typed.trim().is_empty();
        let clicked = Button::new(label)
            .look(if self.has_changed() { Look::Plain } else { Look::Primary })
            .enabled(filled)
            .show(buttons)
            .clicked();
        if Button::new(tr!(text, "cancel")).show(buttons).clicked() {
            return Some(Outcome::Dismissed);
        }
        // A habit of Ctrl+S and Enter must not cost another window its moves.
        if !(clicked || (filled && entered(ui) && !self.has_changed())) {
            return None;
        }
        let document = self.file_request.complete(Document::typed(&self.typed));
        if names_a_file && self.warned.is_none() && document.exists() {
            self.warned = Some(Clash::Exists);
            self.focused = false;
            return None;
        }
        Some(Outcome::Chosen(self.file_request.clone(), document))
    }
}
