//! A plain tower under each of the rules.

use eframe::egui::{Align, Ui, Vec2, vec2};

use crate::play::Command;
use crate::puzzle::{Puzzle, Rules};
use crate::ui::board::Diagram;
use crate::ui::style::theme::{self, CAPTION, GAP, HEADING};
use crate::ui::view::View;
use crate::ui::widgets::{text_height, tile, write_in};

const FEWEST_DISKS: u8 = 3;
const PICTURE_HEIGHT: f32 = 120.0;
const TITLE_HEIGHT: f32 = 27.0;

/// With as many disks as are on the board, but no fewer than make a game.
pub fn tower(view: View<'_>, rules: Rules) -> Puzzle {
    Puzzle::tower(rules, view.play.puzzle().disks().max(FEWEST_DISKS), rules.last_peg())
}

pub fn show(ui: &mut Ui, view: View<'_>) {
    let width = ((ui.available_width() - GAP) / 2.0).floor();
    let font = theme::regular(CAPTION + 1.0);
    let summary_height =
        |rules| text_height(ui, &view.text.rules_summary(rules), font.clone(), width - 24.0);
    let tallest = Rules::ALL.map(summary_height).into_iter().fold(0.0, f32::max);
    let size = vec2(width, PICTURE_HEIGHT + TITLE_HEIGHT + tallest + 20.0);
    for pair in Rules::ALL.chunks(2) {
        ui.horizontal(|ui| pair.iter().for_each(|&rules| rules_tile(ui, view, size, rules)));
    }
}

fn rules_tile(ui: &mut Ui, view: View<'_>, size: Vec2, rules: Rules) {
    let colors = view.colors;
    let puzzle = tower(view, rules);
    let name = view.text.rules_name(rules);
    let summary = view.text.rules_summary(rules);
    let is_current = rules == view.play.puzzle().rules();
    let response = tile(ui, size, is_current, || name.clone());
    ui.accesskit_node_builder(response.id, |node| node.set_description(summary.as_str()));
    let inner = response.rect.shrink2(vec2(12.0, 8.0));
    let (picture, words) = inner.split_top_bottom_at_y(inner.top() + PICTURE_HEIGHT);
    Diagram { puzzle, position: puzzle.start(), step: None }.show(ui, picture);
    let title = words.with_max_y(words.top() + TITLE_HEIGHT);
    write_in(ui, title, Align::Min, &name, theme::bold(HEADING), colors.ink);
    let font = theme::regular(CAPTION + 1.0);
    let summary = ui.painter().layout(summary, font, colors.muted, words.width());
    ui.painter().galley(title.left_bottom(), summary, colors.muted);
    if response.clicked() {
        view.send(Command::Arrive(puzzle));
    }
}
