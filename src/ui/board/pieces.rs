//! The look of the base, the pegs and the disks, on the main board and on small ones.

use eframe::egui::epaint::{Mesh, RectShape, Tessellator};
use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Ui, Vec2, pos2, vec2};

use super::layout::{Layout, Spot};
use crate::puzzle::{Position, Rules};
use crate::ui::style::theme::{self, CAPTION, Palette, disk_colors};

/// A disk thinner than this has no room for its number.
pub const NUMBERED_THICKNESS: f32 = 10.0;

/// A rounded box that is lit from one side: `light` points from there across it.
fn shaded(painter: &Painter, rect: Rect, radius: f32, color: Color32, light: Vec2) {
    let mut mesh = Mesh::default();
    let options = painter.ctx().tessellation_options(|options| *options);
    let shape = RectShape::filled(rect, radius, Color32::WHITE).with_round_to_pixels(false);
    Tessellator::new(painter.pixels_per_point(), options, [1, 1], Vec::new())
        .tessellate_rect(&shape, &mut mesh);
    let lit = color.lerp_to_gamma(Color32::WHITE, 0.17);
    let dim = color.lerp_to_gamma(Color32::BLACK, 0.17);
    for vertex in &mut mesh.vertices {
        let share =
            ((vertex.pos - rect.min).dot(light) / rect.size().dot(light).max(0.1)).clamp(0.0, 1.0);
        vertex.color = lit.lerp_to_gamma(dim, share).gamma_multiply_u8(vertex.color.a());
    }
    painter.add(mesh);
}

fn shadow(painter: &Painter, rect: Rect, blur: f32, color: Color32) {
    painter.add(RectShape::filled(rect, rect.height() * 0.2, color).with_blur_width(blur));
}

pub fn stand(painter: &Painter, layout: &Layout, colors: &Palette) {
    let base = layout.base;
    let height = layout.base.height();
    shadow(
        painter,
        base.shrink2(vec2(height * 0.5, 0.0)).translate(vec2(0.0, height * 0.25)),
        height * 0.55,
        colors.shadow,
    );
    for &peg in layout.pegs {
        let pole = layout.pole(peg);
        shaded(painter, pole, pole.width() / 2.0, colors.peg, Vec2::X);
    }
    shaded(painter, base, height * 0.42, colors.base, Vec2::Y);
}

pub fn disk_radius(rect: Rect) -> f32 {
    rect.height() * 0.4
}

pub fn disk(painter: &Painter, rect: Rect, disk: u8, colors: &Palette) {
    let (fill, ink) = disk_colors(disk);
    let height = rect.height();
    if height >= 16.0 {
        shadow(
            painter,
            rect.shrink2(vec2(height * 0.2, 0.0)).translate(vec2(0.0, height * 0.04)),
            height * 0.22,
            colors.shadow,
        );
    }
    shaded(painter, rect, disk_radius(rect), fill, Vec2::Y);
    if height >= 16.0 && rect.width() > height * 1.2 {
        let gleam = Rect::from_min_max(
            rect.min + vec2(0.42, 0.1) * height,
            pos2(rect.right() - 0.42 * height, rect.top() + 0.16 * height),
        );
        painter.rect_filled(gleam, height * 0.03, Color32::from_white_alpha(46));
    }
    if height >= NUMBERED_THICKNESS {
        let size = (height * 0.42).max(CAPTION).round();
        painter.text(rect.center(), Align2::CENTER_CENTER, disk, theme::bold(size), ink);
    }
}

/// A disk's number on a tab of its colour, for lists and for disks too thin to carry it.
pub fn chip(painter: &Painter, centre: Pos2, number: u8) -> Rect {
    let rect = Rect::from_center_size(centre, vec2(26.0, 17.0));
    let (fill, ink) = disk_colors(number);
    painter.rect_filled(rect, 7, fill);
    painter.text(centre, Align2::CENTER_CENTER, number, theme::bold(CAPTION), ink);
    rect
}

/// A small still picture of a position, less one disk if that is being dragged.
pub fn miniature(
    ui: &Ui,
    area: Rect,
    rules: Rules,
    position: Position,
    without: Option<u8>,
) -> Layout {
    let layout = Layout::miniature(area, rules.pegs(), position.disks());
    let colors = Palette::of(ui);
    stand(ui.painter(), &layout, colors);
    for number in (1..=position.disks()).rev().filter(|&number| Some(number) != without) {
        disk(ui.painter(), layout.disk(number, Spot::resting(position, number)), number, colors);
    }
    for &peg in layout.pegs.iter().filter(|_| layout.column_width >= CAPTION) {
        let at = pos2(layout.peg_x(peg), layout.letters.center() + 2.0);
        ui.painter().text(at, Align2::CENTER_CENTER, peg, theme::bold(CAPTION), colors.muted);
    }
    layout
}
