use eframe::egui::{Align2, Ui, vec2};

use crate::challenge::ladder::{Rung, rungs};
use crate::challenge::stars;
use crate::play::Command;
use crate::text::tr;
use crate::ui::style::theme::{self, CAPTION, HEADING};
use crate::ui::view::View;
use crate::ui::widgets::{self, caption, fitted, tile};

const SPACING: f32 = 6.0;

fn stars_of(view: View<'_>, rung: &Rung) -> u8 {
    view.play.records().get(rung.puzzle).map_or(0, |record| stars(record.moves, rung.best))
}

pub fn stars_earned(view: View<'_>) -> u32 {
    rungs().iter().map(|rung| u32::from(stars_of(view, rung))).sum()
}

/// The place of the first of the rungs with the fewest stars.
pub fn next(view: View<'_>) -> usize {
    (0..rungs().len()).min_by_key(|&place| stars_of(view, &rungs()[place])).unwrap_or(0)
}

pub fn show(ui: &mut Ui, view: View<'_>) {
    caption(
        ui,
        &tr!(view.text, "ladder-detail", stars = stars_earned(view), most = rungs().len() * 3),
    );
    let next = next(view);
    if super::entered(ui) {
        view.send(Command::Continue(rungs()[next].puzzle));
    }
    let columns = if ui.available_width() < 480.0 { 3 } else { 6 };
    let width = ((ui.available_width() + SPACING) / columns as f32 - SPACING).floor();
    ui.spacing_mut().item_spacing = vec2(SPACING, SPACING);
    for first in (0..rungs().len()).step_by(columns) {
        ui.horizontal(|ui| {
            for place in (first..rungs().len()).take(columns) {
                rung(ui, view, width, place, place == next);
            }
        });
    }
}

fn rung(ui: &mut Ui, view: View<'_>, width: f32, place: usize, is_next: bool) {
    let text = view.text;
    let colors = view.colors;
    let rung = &rungs()[place];
    let rules = text.rules_name(rung.puzzle.rules());
    let length = tr!(text, "ladder-moves", moves = rung.best);
    let earned = stars_of(view, rung);
    let height = if ui.content_rect().height() < 700.0 { 64.0 } else { 86.0 };
    let response = tile(ui, vec2(width, height), is_next, || {
        tr!(
            text,
            "ladder-rung",
            number = place + 1,
            rules = &rules,
            length = &length,
            stars = earned
        )
    });
    let rect = response.rect;
    let painter = ui.painter();
    painter.text(
        rect.min + vec2(8.0, 16.0),
        Align2::LEFT_CENTER,
        place + 1,
        theme::bold(HEADING),
        colors.ink,
    );
    widgets::stars(painter, rect.right_top() + vec2(-27.0, 16.0), 14.0, earned);
    for (words, size, rise, color) in
        [(&rules, CAPTION + 1.0, 37.0, colors.ink), (&length, CAPTION, 21.0, colors.muted)]
    {
        painter.galley(
            rect.left_bottom() + vec2(8.0, -rise),
            fitted(ui, words, theme::regular(size), width - 12.0),
            color,
        );
    }
    if response.clicked() {
        view.send(Command::Continue(rung.puzzle));
    }
}
