//! The Why tab: the plan, and the methods that run it, in sections that open with a click.

use std::collections::HashMap;

use eframe::egui::Ui;

use super::answer_view::AnswerView;
use super::section::section;
use super::{choices, gray, plan, recursion, split, tip};
use crate::solver::Solver;
use crate::text::tr;
use crate::ui::widgets::heading;

#[derive(Default)]
pub struct Why {
    /// By the ids of their headings.
    folded: HashMap<&'static str, bool>,
    all_calls: bool,
}

impl Why {
    /// Returns the largest disk of the recursive call being pointed at.
    pub fn show(&mut self, ui: &mut Ui, view: AnswerView<'_>, solver: &Solver) -> Option<u8> {
        let puzzle = view.game.puzzle();
        ui.spacing_mut().item_spacing.y = 6.0;
        heading(ui, &tr!(view.text, "why-plan"));
        plan::show(ui, view, solver);
        ui.separator();
        let Some(goal) = puzzle.method_goal() else {
            self.other_puzzle(ui, view, solver);
            return None;
        };
        if self.section(ui, view, "why-tip") {
            tip::show(ui, view, goal);
        }
        ui.separator();
        if self.section(ui, view, "why-gray") {
            gray::show(ui, view, goal);
        }
        ui.separator();
        if self.section(ui, view, "why-recursion") {
            recursion::show(ui, view, goal, &mut self.all_calls)
        } else {
            None
        }
    }

    fn other_puzzle(&mut self, ui: &mut Ui, view: AnswerView<'_>, solver: &Solver) {
        if let Some(split) = view.play.split() {
            if self.section(ui, view, "split-title") {
                split::show(ui, *view, &split);
            }
            ui.separator();
        }
        if view.game.attempt().is_solved() {
            return;
        }
        if self.section(ui, view, "plan-stages") {
            plan::stages(ui, view, solver);
        }
        ui.separator();
        if self.section(ui, view, "choices-title") {
            choices::show(ui, view, solver);
            view.background(ui, &tr!(view.text, "choices-methods"));
        }
    }

    fn section(&mut self, ui: &mut Ui, view: AnswerView<'_>, id: &'static str) -> bool {
        section(ui, *view, &tr!(view.text, id), self.folded.entry(id).or_insert(true))
    }
}
