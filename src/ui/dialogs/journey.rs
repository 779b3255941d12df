//! Every level of the journey, as a picture with its stars.

use eframe::egui::{Align2, Ui, vec2};

use crate::challenge::journey::{Level, chapters, levels};
use crate::play::Command;
use crate::text::tr;
use crate::ui::board::pieces::miniature;
use crate::ui::style::theme::{self, BODY, CARD_RADIUS, HEADING};
use crate::ui::view::View;
use crate::ui::widgets::{self, Icon, band, caption, fitted, heading, tile};

const SPACING: f32 = 6.0;
const NARROWEST_TILE: f32 = 96.0;
const TILE_HEIGHT: f32 = 88.0;

pub fn show(ui: &mut Ui, view: View<'_>, total_stars: usize) {
    let next = view.play.records().next_level();
    match next {
        Some(_) => _ = caption(ui, &tr!(view.text, "journey-detail", stars = total_stars)),
        None => ending(ui, view, total_stars),
    }
    if let Some(level) = next.filter(|_| super::entered(ui)) {
        view.send(Command::Continue(level.puzzle));
    }
    let room = ui.available_width() + SPACING;
    let columns = ((room / (NARROWEST_TILE + SPACING)) as usize).clamp(1, 7);
    let width = (room / columns as f32 - SPACING).floor();
    ui.spacing_mut().item_spacing = vec2(SPACING, SPACING);
    for (chapter, levels) in chapters() {
        heading(ui, &view.text.chapter_name(chapter));
        for levels in levels.chunks(columns) {
            ui.horizontal(|ui| {
                for &level in levels {
                    level_tile(ui, view, width, level, Some(level) == next);
                }
            });
        }
    }
}

fn ending(ui: &mut Ui, view: View<'_>, total_stars: usize) {
    let colors = view.colors;
    let rect = band(ui, 84.0);
    let title = tr!(view.text, "journey-complete");
    let detail = tr!(view.text, "journey-ending", levels = levels().len(), stars = total_stars);
    ui.painter().rect_filled(rect, CARD_RADIUS, colors.star.gamma_multiply(0.2));
    Icon::Star.paint(ui.painter(), rect.left_center() + vec2(42.0, 0.0), 56.0, colors.star);
    let room = rect.width() - 92.0;
    for (words, font, top) in
        [(&title, theme::bold(theme::TITLE), 16.0), (&detail, theme::regular(BODY), 46.0)]
    {
        let galley = fitted(ui, words, font, room);
        ui.painter().galley(rect.min + vec2(84.0, top), galley, colors.ink);
    }
    widgets::announce(ui, rect, "ending", || format!("{title} {detail}"));
}

fn level_tile(ui: &mut Ui, view: View<'_>, width: f32, level: Level, is_next: bool) {
    let Level { number, puzzle, best } = level;
    let earned = view.play.records().stars(puzzle);
    let response = tile(ui, vec2(width, TILE_HEIGHT), is_next, || {
        tr!(view.text, "journey-level", number = number, moves = best, stars = earned)
    });
    let inner = response.rect.shrink2(vec2(7.0, 4.0));
    let font = theme::bold(HEADING - 2.0);
    ui.painter().text(inner.left_top(), Align2::LEFT_TOP, number, font, view.colors.ink);
    widgets::stars(ui.painter(), inner.right_top() + vec2(-19.0, 9.0), 14.0, earned);
    let picture = inner.with_min_y(inner.top() + 20.0);
    // A goal that is not a tower tells more of its level than the start does.
    let is_pictured = puzzle.goal().tower_peg().is_none();
    if is_pictured {
        ui.painter().rect_filled(picture.expand(1.0), 6, view.colors.good.soft);
    }
    let position = if is_pictured { puzzle.goal() } else { puzzle.start() };
    miniature(ui, picture, puzzle.rules(), position, None);
    if response.clicked() {
        view.send(Command::Continue(puzzle));
    }
}
