//! The plan behind every hint: what the largest misplaced disk needs of the smaller ones.

use eframe::egui::{Align, Frame, Layout, Margin, Ui};

use super::answer_view::AnswerView;
use crate::puzzle::Move;
use crate::solver::{Reason, Solver, Stage};
use crate::text::tr;
use crate::ui::board::Diagram;
use crate::ui::style::theme::{self, BODY, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{band, fitted, paragraph, tinted};

/// The moment at which the largest misplaced disk moves, as a picture and a sentence.
pub fn show(ui: &mut Ui, view: AnswerView<'_>, solver: &Solver) {
    let text = view.text;
    let position = view.game.position();
    let Some(mut hint) = solver.hint(position) else {
        paragraph(ui, &tr!(text, "already-solved"));
        return;
    };
    let Reason { largest, waiting, .. } = hint.reason;
    let diagram = Diagram {
        puzzle: view.game.puzzle(),
        position: position.with_smallest(waiting),
        step: Some(largest),
    };
    let height =
        (ui.clip_rect().height() * 0.42).clamp(96.0, ui.available_width().max(192.0) * 0.5);
    let area = band(ui, height);
    diagram.show(ui, area);
    hint.reason.next = None;
    paragraph(ui, &text.reason(hint));
    let Move { disk, from, to } = hint.step;
    let now = tr!(text, "plan-now", disk = disk, from = from, to = to);
    tinted(ui, &now, theme::bold(BODY), view.colors.accent.strong);
}

/// Where the three methods do not apply: each move of that disk, and what comes between.
pub fn stages(ui: &mut Ui, view: AnswerView<'_>, solver: &Solver) {
    let text = view.text;
    let rules = view.game.puzzle().rules();
    let position = view.game.position();
    view.background(ui, &tr!(text, "plan-rule-other", rules = rules.name()));
    for (index, stage) in solver.plan(position).into_iter().enumerate() {
        let moves = if let Stage::Smaller { moves, .. } = stage { moves } else { 1 };
        step(ui, *view, &text.stage(stage), moves, index == 0);
    }
    paragraph(ui, &tr!(text, "plan-first", chain = text.chain(rules, &solver.chain(position))));
}

/// One step of a plan, with its moves beside it or, where there is no room, under it.
pub fn step(ui: &mut Ui, view: View<'_>, words: &str, moves: u128, is_under_way: bool) {
    let colors = view.colors;
    let (fill, ink) = if is_under_way {
        (colors.accent.soft, colors.accent.strong)
    } else {
        (colors.table, colors.ink)
    };
    Frame::new().fill(fill).corner_radius(7).inner_margin(Margin::symmetric(10, 6)).show(
        ui,
        |ui| {
            let count = tr!(view.text, "move-count", moves = moves);
            let font = theme::regular(CAPTION + 1.0);
            let width = ui.available_width();
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = 1.0;
            if fitted(ui, &count, font.clone(), f32::INFINITY).size().x < width * 0.33 {
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    tinted(ui, &count, font, colors.muted);
                    ui.vertical(|ui| tinted(ui, words, theme::regular(BODY), ink));
                });
            } else {
                tinted(ui, words, theme::regular(BODY), ink);
                tinted(ui, &count, theme::regular(CAPTION), colors.muted);
            }
        },
    );
}
