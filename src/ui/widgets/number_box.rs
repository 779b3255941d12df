use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Align2, FontId, Frame, Key, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2};

use crate::ui::style::theme::{CONTROL_RADIUS, Palette};

/// Shows a live number, and lets another be typed over it.
#[derive(Debug, Default)]
pub struct NumberBox {
    /// Only while it has the keyboard, and differs from the live number.
    typed: Option<String>,
}

impl NumberBox {
    /// Returns what was typed, once Enter or Tab confirms it. Leaving in any other way drops it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        name: &str,
        shown: &str,
        size: Vec2,
        font: FontId,
        framed: bool,
    ) -> Option<String> {
        let colors = Palette::of(ui);
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        if framed || ui.rect_contains_pointer(rect) {
            ui.painter().rect(
                rect,
                CONTROL_RADIUS - 2,
                colors.table,
                Stroke::new(1.0, colors.line),
                StrokeKind::Inside,
            );
        }
        let mut typed = self.typed.take().unwrap_or_else(|| shown.to_owned());
        let edit = TextEdit::singleline(&mut typed)
            .id_salt(name)
            .font(font)
            .frame(Frame::NONE)
            .char_limit(60);
        let response =
            ui.place(rect, edit.align(Align2::CENTER_CENTER).min_size(size)).accessible_name(name);
        if response.gained_focus() || (response.clicked() && typed == shown) {
            let mut state = TextEdit::load_state(ui, response.id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::two(
                CCursor::new(0),
                CCursor::new(typed.chars().count()),
            )));
            state.store(ui, response.id);
        }
        let (entered, tabbed) =
            ui.input(|input| (input.key_pressed(Key::Enter), input.key_pressed(Key::Tab)));
        if ui.memory(|memory| memory.has_focus(response.id)) {
            // Until something is typed, it goes on showing the live number.
            self.typed = Some(typed).filter(|typed| typed != shown);
            ui.painter().rect_stroke(
                rect,
                CONTROL_RADIUS - 2,
                Stroke::new(2.0, colors.accent.strong),
                StrokeKind::Inside,
            );
            return None;
        }
        let is_confirmed = entered || tabbed && !typed.trim().is_empty();
        (typed != shown && is_confirmed).then_some(typed)
    }
}
