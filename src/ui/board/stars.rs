//! The stars of a win, above the pegs.

use eframe::egui::emath::easing::back_out;
use eframe::egui::{Painter, Rect, pos2, vec2};

use super::layout::Layout;
use crate::ui::style::theme::Palette;
use crate::ui::widgets::Icon;

const POP_SECONDS: f32 = 0.3;
/// In step with the notes of the tune.
const STAGGER_SECONDS: f32 = 0.14;

/// `age` is the time since the win, or more for one that is at rest. Returns where they are.
pub fn paint(painter: &Painter, layout: &Layout, colors: &Palette, earned: u8, age: f32) -> Rect {
    let poles = layout.pole(layout.pegs[0]).top();
    let size = ((poles - layout.area.top()) * 0.68).clamp(18.0, 104.0);
    for star in 0..3_u8 {
        let raised = if star == 1 { 0.14 } else { 0.0 };
        let at = pos2(
            layout.base.center().x + (f32::from(star) - 1.0) * size * 1.12,
            poles - size * (0.66 + raised),
        );
        let grown = ((age - f32::from(star) * STAGGER_SECONDS) / POP_SECONDS).clamp(0.0, 1.0);
        if star >= earned || grown < 1.0 {
            Icon::Star.paint(painter, at, size * 0.8, colors.line);
        }
        if star < earned && grown > 0.0 {
            let bounce = back_out(grown);
            Icon::Star.paint(painter, at, size * bounce, colors.star);
        }
    }
    Rect::from_center_size(pos2(layout.base.center().x, poles - size * 0.7), vec2(3.3, 1.1) * size)
}
