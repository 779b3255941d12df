//! A plain tower under each of the rules.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Ui, vec2};

use crate::play::Command;
use crate::puzzle::{Puzzle, Rules};
use crate::ui::board::Diagram;
use crate::ui::style::theme::{self, CAPTION, GAP, HEADING};
use crate::ui::view::View;
use crate::ui::widgets::tile;

const FEWEST_DISKS: u8 = 3;

/// With as many disks as are on the board, but no fewer than make a game.
pub fn tower(view: View<'_>, rules: Rules) -> Puzzle {
    Puzzle::tower(rules, view.play.puzzle().disks().max(FEWEST_DISKS), rules.last_peg())
}

pub fn show(ui: &mut Ui, view: View<'_>) {
    let width = ((ui.available_width() - GAP) / 2.0).floor();
    for pair in Rules::ALL.chunks(2) {
        ui.horizontal(|ui| pair.iter().for_each(|&rules| rules_tile(ui, view, width, rules)));
    }
}

fn rules_tile(ui: &mut Ui, view: View<'_>, width: f32, rules: Rules) {
    let colors = view.colors;
    let puzzle = tower(view, rules);
    let name = view.text.rules_name(rules);
    let summary = view.text.rules_summary(rules);
    let height = if width < 240.0 { 234.0 } else { 200.0 };
    let is_current = rules == view.play.puzzle().rules();
    let response = tile(ui, vec2(width, height), is_current, || name.clone());
    ui.accesskit_node_builder(response.id, |node| node.set_description(summary.as_str()));
    let inner = response.rect.shrink2(vec2(12.0, 8.0));
    let (picture, words) = inner.split_top_bottom_at_y(inner.top() + 120.0);
    Diagram { puzzle, position: puzzle.start(), step: None }.show(ui, picture);
    let painter = ui.painter();
    let title = painter.layout_no_wrap(name, theme::bold(HEADING), colors.ink);
    painter.galley(words.min + vec2(0.0, 4.0), title, colors.ink);
    let job =
        LayoutJob::simple(summary, theme::regular(CAPTION + 1.0), colors.muted, words.width());
    painter.galley(words.min + vec2(0.0, 27.0), painter.layout_job(job), colors.muted);
    if response.clicked() {
        view.send(Command::Arrive(puzzle));
    }
}
