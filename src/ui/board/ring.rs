//! The pegs on a ring: A at the top, then B and C clockwise, so that turning right is clockwise.

use std::f32::consts::TAU;

use eframe::egui::{Align2, Pos2, Rect, Stroke, Ui, Vec2, vec2};

use crate::puzzle::{Peg, Rules, Turn};
use crate::text::tr;
use crate::ui::style::theme::{self, BODY, CAPTION, disk_colors};
use crate::ui::view::View;
use crate::ui::widgets::{announce, arrow_head};

/// The room that it takes at its usual size.
pub const RING_SIZE: Vec2 = vec2(118.0, 106.0);

pub struct Ring {
    pub tip: Peg,
    /// None leaves the direction to be worked out.
    pub turn: Option<Turn>,
    pub is_tips_turn: bool,
}

impl Ring {
    pub fn show(&self, ui: &Ui, rect: Rect, view: View<'_>) {
        let painter = ui.painter();
        let colors = view.colors;
        let scale = (rect.size() / RING_SIZE).min_elem().max(0.1);
        let centre = rect.center() + vec2(0.0, 5.0 * scale);
        let at = |thirds: f32| -> Pos2 {
            centre + Vec2::angled((thirds / 3.0 - 0.25) * TAU) * 43.0 * scale
        };
        let way = if self.turn == Some(Turn::Left) { -1.0 } else { 1.0 };
        for &peg in Rules::Classic.pegs() {
            let start = peg.index() as f32;
            let (width, color) = match (peg == self.tip && self.turn.is_some(), self.is_tips_turn) {
                (true, true) => (3.0, colors.accent.strong),
                (true, false) => (2.0, colors.muted),
                _ => (1.5, colors.line.lerp_to_gamma(colors.muted, 0.25)),
            };
            painter.line(
                (0..=10_u8).map(|part| at(start + way * (0.2 + 0.054 * f32::from(part)))).collect(),
                Stroke::new(width * scale, color),
            );
            if self.turn.is_some() {
                let head = at(start + way * 0.81);
                let length = (6.0 + width * 1.4) * scale;
                arrow_head(painter, head, head - at(start + way * 0.7), length, color);
            }
            let (fill, ink) =
                if peg == self.tip { disk_colors(1) } else { (colors.table, colors.ink) };
            let edge = Stroke::new(1.0, if peg == self.tip { fill } else { colors.line });
            painter.circle(at(start), 14.0 * scale, fill, edge);
            let font = theme::bold((BODY * scale).round().max(CAPTION));
            painter.text(at(start), Align2::CENTER_CENTER, peg, font, ink);
        }
        announce(ui, rect, "ring", || tr!(view.text, "tip-ring", peg = self.tip));
    }
}
