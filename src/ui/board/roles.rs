//! What each peg is to the running call, on a label above it.

use eframe::egui::{Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::marks::Marks;
use crate::lesson::program::Role;
use crate::puzzle::Peg;
use crate::text::tr;
use crate::ui::style::theme::{self, CAPTION, TITLE};
use crate::ui::view::View;
use crate::ui::widgets::{announce, fitted};

pub fn label(ui: &Ui, marks: &Marks<'_>, view: View<'_>, role: Role, peg: Peg) {
    let Marks { painter, layout, colors } = *marks;
    let accent = colors.accent.strong;
    let (id, fill, edge, ink) = match role {
        Role::Source => ("role-label-source", colors.surface, accent, accent),
        Role::Spare => ("role-label-spare", colors.surface, colors.muted, colors.muted),
        Role::Target => ("role-label-target", accent, accent, colors.on_accent),
    };
    let name = tr!(view.text, id);
    let size = (layout.column_width * 0.11).round().clamp(CAPTION, TITLE);
    let words = fitted(ui, &name, theme::bold(size), layout.column_width - size);
    let extent = vec2(words.size().x + size * 1.4, size * 1.7);
    let bottom = (layout.backdrop(peg).top() - 4.0).max(layout.area.top() + extent.y);
    let pill = Rect::from_center_size(pos2(layout.peg_x(peg), bottom - extent.y / 2.0), extent);
    painter.rect(pill, extent.y / 2.0, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
    painter.galley(pill.center() - words.size() / 2.0, words, ink);
    announce(ui, pill, ("role", peg), || tr!(view.text, "role-of-peg", peg = peg, role = &name));
}
