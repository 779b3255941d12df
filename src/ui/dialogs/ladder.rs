use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::challenge::ladder::{Rung, rungs};
use crate::play::Command;
use crate::text::tr;
use crate::ui::theme::{self, CAPTION, HEADING};
use crate::ui::view::View;
use crate::ui::widgets::{Icon, caption, describe, fitted, focus_ring};

const PER_ROW: usize = 6;
const SPACING: f32 = 6.0;

pub fn show(ui: &mut Ui, view: View<'_>) {
    let stars = |rung: &Rung| {
        view.play.records().get(rung.puzzle).map_or(0, |record| rung.stars(record.moves))
    };
    let earned: u32 = rungs().iter().map(|rung| u32::from(stars(rung))).sum();
    caption(ui, &tr!(view.text, "ladder-detail", stars = earned, most = rungs().len() * 3));
    let next = rungs().iter().position(|rung| stars(rung) == 0);
    if let Some(next) = next.filter(|_| super::entered(ui)) {
        view.send(Command::Start(rungs()[next].puzzle));
    }
    let width = ((ui.available_width() + SPACING) / PER_ROW as f32 - SPACING).floor();
    ui.spacing_mut().item_spacing = vec2(SPACING, SPACING);
    for (row, some) in rungs().chunks(PER_ROW).enumerate() {
        ui.horizontal(|ui| {
            for (place, rung) in (row * PER_ROW..).zip(some) {
                tile(ui, view, width, place, rung, stars(rung), next == Some(place));
            }
        });
    }
}

fn tile(
    ui: &mut Ui,
    view: View<'_>,
    width: f32,
    place: usize,
    rung: &Rung,
    stars: u8,
    is_next: bool,
) {
    let (text, colors) = (view.text, view.colors);
    let (rect, response) = ui.allocate_exact_size(
        vec2(width, if ui.content_rect().height() < 600.0 { 64.0 } else { 86.0 }),
        Sense::click(),
    );
    let (rules, length) =
        (text.rules_name(rung.puzzle.rules()), tr!(text, "ladder-moves", moves = rung.best));
    describe(&response, Role::Button, || {
        tr!(
            text,
            "ladder-rung",
            number = place + 1,
            rules = &rules,
            length = &length,
            stars = stars
        )
    });
    let fill = if response.hovered() {
        colors.hover
    } else if is_next {
        colors.accent.soft
    } else {
        colors.table
    };
    let painter = ui.painter();
    painter.rect(
        rect,
        10,
        fill,
        Stroke::new(1.0, if is_next { colors.accent.strong } else { fill }),
        StrokeKind::Inside,
    );
    painter.text(
        rect.min + vec2(8.0, 16.0),
        Align2::LEFT_CENTER,
        place + 1,
        theme::bold(HEADING),
        colors.ink,
    );
    for star in 0..3_u8 {
        let at = pos2(rect.right() - 13.0 - f32::from(2 - star) * 14.0, rect.top() + 16.0);
        Icon::Star.paint(
            painter,
            at,
            if star < stars { 14.0 } else { 10.0 },
            if star < stars { colors.star } else { colors.line },
        );
    }
    painter.galley(
        rect.left_bottom() + vec2(8.0, -37.0),
        fitted(ui, &rules, theme::regular(CAPTION + 1.0), width - 12.0),
        colors.ink,
    );
    painter.galley(
        rect.left_bottom() + vec2(8.0, -21.0),
        fitted(ui, &length, theme::regular(CAPTION), width - 12.0),
        colors.muted,
    );
    focus_ring(ui, &response, rect, 10);
    if response.clicked() {
        view.send(Command::Start(rung.puzzle));
    }
}
