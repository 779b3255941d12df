use eframe::egui::epaint::RectShape;
use eframe::egui::{Painter, Pos2, Rect, vec2};

use crate::ui::style::theme::disk_colors;

pub const SECONDS: f32 = 1.9;

/// A burst from `origin`, `age` seconds after it began. `reach` is about how far it flies.
pub fn paint(painter: &Painter, origin: Pos2, reach: f32, pieces: u8, age: f32) {
    let mut random = fastrand::Rng::with_seed(64);
    let fade = ((SECONDS - age) / 0.6).clamp(0.0, 1.0);
    for piece in 1..=pieces {
        let angle = (random.f32() - 0.5) * 2.6;
        let speed = 0.35 + random.f32();
        let spin = random.f32() * 14.0 - 7.0;
        // Air slows the throw, and then the piece only sinks.
        let thrown = vec2(angle.sin(), -angle.cos() * 0.7) * speed * (1.0 - (-age * 3.5).exp());
        let centre = origin + (thrown + vec2(0.0, 0.24 * age * age)) * reach;
        let size = vec2(0.034, 0.006 + 0.014 * (age * spin + angle).cos().abs()) * reach;
        let color = disk_colors(piece).0.gamma_multiply(fade);
        painter.add(
            RectShape::filled(Rect::from_center_size(centre, size), 1, color)
                .with_angle(age * spin + angle),
        );
    }
}
