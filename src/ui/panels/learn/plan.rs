//! The plan behind every hint: what the largest misplaced disk needs of the smaller ones.

use eframe::egui::{Align, Frame, Layout, Margin, Ui};

use super::answer_view::AnswerView;
use crate::solver::{Solver, Stage};
use crate::text::tr;
use crate::ui::style::theme::{self, BODY, CAPTION};
use crate::ui::widgets::{fitted, paragraph, tinted};

pub fn show(ui: &mut Ui, view: AnswerView<'_>, solver: &Solver) {
    let text = view.text;
    let puzzle = view.game.puzzle();
    let position = view.game.position();
    let chain = text.chain(puzzle.rules(), &solver.chain(position));
    let has_methods = puzzle.method_goal().is_some();
    let rule = if has_methods { "plan-rule" } else { "plan-rule-other" };
    view.background(ui, &tr!(text, rule, rules = puzzle.rules().name()));
    if chain.is_empty() {
        paragraph(ui, &tr!(text, "already-solved"));
    } else if has_methods {
        paragraph(ui, &tr!(text, "plan-chain", chain = chain));
    } else {
        for (index, stage) in solver.plan(position).into_iter().enumerate() {
            let moves = if let Stage::Smaller { moves, .. } = stage { moves } else { 1 };
            step(ui, view, &text.stage(stage), moves, index == 0);
        }
        paragraph(ui, &tr!(text, "plan-first", chain = chain));
    }
    if has_methods {
        view.background(ui, &tr!(text, "plan-same"));
    }
}

/// One step of a plan, with its moves beside it or, where there is no room, under it.
pub fn step(ui: &mut Ui, view: AnswerView<'_>, words: &str, moves: u128, is_under_way: bool) {
    let colors = view.colors;
    let (fill, ink) = if is_under_way {
        (colors.accent.soft, colors.accent.strong)
    } else {
        (colors.table, colors.ink)
    };
    Frame::new().fill(fill).corner_radius(7).inner_margin(Margin::symmetric(10, 6)).show(
        ui,
        |ui| {
            let count = tr!(view.text, "plan-moves", moves = moves);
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
