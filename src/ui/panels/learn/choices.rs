//! Why, for puzzles that the three methods do not cover: the distance each legal move leaves.

use eframe::egui::Ui;

use super::moves::MoveRow;
use crate::play::Command;
use crate::puzzle::Rules;
use crate::solver::Solver;
use crate::text::tr;
use crate::ui::view::View;
use crate::ui::widgets::{band, caption, heading, paragraph};

pub fn show(ui: &mut Ui, view: View<'_>, solver: &Solver) {
    let (game, text) = (view.play.game(), view.text);
    heading(ui, &tr!(text, "choices-title"));
    caption(
        ui,
        &match game.puzzle().rules() {
            Rules::Classic => tr!(text, "choices-not-a-tower"),
            rules => tr!(text, "choices-other-rules", rules = text.rules_name(rules)),
        },
    );
    let Some(hint) = game.hint() else {
        paragraph(ui, &tr!(text, "already-solved"));
        return;
    };
    paragraph(ui, &tr!(text, "choices-detail"));
    for (step, left) in solver.choices(game.position()) {
        let best = left < hint.remaining;
        let note = if best {
            tr!(text, "choices-best", left = left)
        } else {
            tr!(text, "choices-leaves", left = left)
        };
        let row = MoveRow {
            number: None,
            step,
            note: (note, if best { view.colors.good.strong } else { view.colors.muted }),
            fill: Some(if best { view.colors.good.soft } else { view.colors.table }),
            faint: false,
        };
        let rect = band(ui, 32.0);
        if row.show(ui, rect, view) {
            view.send(Command::Move(step.from, step.to));
        }
    }
    paragraph(
        ui,
        &tr!(
            text,
            "choices-reason",
            instruction = text.instruction(hint.step),
            reason = text.reason(hint)
        ),
    );
}
