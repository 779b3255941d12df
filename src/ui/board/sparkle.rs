//! A ring of light and a few stars, for the largest disk as it comes home.

use std::f32::consts::PI;

use eframe::egui::emath::easing::cubic_out;
use eframe::egui::{Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::pieces::disk_radius;
use crate::ui::style::theme::Palette;
use crate::ui::widgets::Icon;

pub const SECONDS: f32 = 1.0;
const STARS: u8 = 7;

/// `age` is the time since the disk landed.
pub fn paint(painter: &Painter, disk: Rect, colors: &Palette, age: f32) {
    let share = (age / SECONDS).clamp(0.0, 1.0);
    let color = colors.star.gamma_multiply(1.0 - share * share);
    let reach = cubic_out(share) * disk.height().max(24.0);
    let radius = disk_radius(disk) + reach * 0.3;
    let ring = disk.expand(reach * 0.3);
    painter.rect_stroke(ring, radius, Stroke::new(3.0, color), StrokeKind::Outside);
    for star in 0..STARS {
        let way = Vec2::angled(-PI * (f32::from(star) + 0.5) / f32::from(STARS));
        let from = disk.center() + way * vec2(disk.width() * 0.45, disk.height() * 0.5);
        Icon::Star.paint(painter, from + way * reach * 1.2, 6.0 + reach * 0.28, color);
    }
}
