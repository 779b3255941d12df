//! The distance that each legal move leaves.

use eframe::egui::Ui;

use super::answer_view::AnswerView;
use super::moves::MoveRow;
use crate::play::Command;
use crate::solver::Solver;
use crate::text::tr;
use crate::ui::widgets::control_band;

const LONG_COUNT: u128 = 1_000_000_000;

pub fn show(ui: &mut Ui, view: AnswerView<'_>, solver: &Solver) {
    let game = view.game;
    let text = view.text;
    let to_go = solver.distance(game.position());
    view.background(ui, &tr!(text, "choices-detail"));
    for (step, left) in solver.choices(game.position()) {
        let best = left < to_go;
        // Long counts differ only in their last digits, which would be cut off.
        let note = match (best, left < LONG_COUNT) {
            (true, true) => tr!(text, "choices-best", left = left),
            (false, true) => tr!(text, "choices-leaves", left = left),
            (true, false) => tr!(text, "choices-shortest"),
            (false, false) => tr!(text, "choices-more", more = left + 1 - to_go),
        };
        let row = MoveRow {
            number: None,
            step,
            note: (note, if best { view.colors.good.strong } else { view.colors.muted }),
            fill: Some(if best { view.colors.good.soft } else { view.colors.table }),
            faint: false,
        };
        let rect = control_band(ui, 32.0);
        if row.show(ui, rect, view) {
            view.send(Command::Move(step.from, step.to));
        }
    }
}
