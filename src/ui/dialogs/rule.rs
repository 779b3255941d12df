//! The rule that the lesson on the board teaches, in three steps with a picture each.

use eframe::egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use crate::lesson::chain::chain;
use crate::lesson::{Lesson, Part};
use crate::puzzle::{Move, Peg, Puzzle, Turn};
use crate::text::tr;
use crate::ui::board::{Diagram, Ring};
use crate::ui::style::theme::{self, BODY};
use crate::ui::view::View;
use crate::ui::widgets::{band, paragraph, text_height};

const ROW_HEIGHT: f32 = 124.0;
const PICTURE_SHARE: f32 = 0.48;

pub fn show(ui: &mut Ui, view: View<'_>) {
    match view.play.lesson().map(Part::lesson) {
        Some(Lesson::Tip) => tip_rule(ui, view),
        _ => chain_rule(ui, view),
    }
}

fn chain_rule(ui: &mut Ui, view: View<'_>) {
    let puzzle = Puzzle::default();
    let position = puzzle.start().with(2, Peg::C).with(1, Peg::B);
    let ids = ["rule-largest", "rule-in-the-way", "rule-free"];
    for (id, step) in ids.into_iter().zip(chain(position, Peg::C)) {
        let area = write_step(ui, view, id);
        Diagram { puzzle, position, step: Some(step) }.show(ui, area);
    }
}

fn tip_rule(ui: &mut Ui, view: View<'_>) {
    let puzzle = Puzzle::default();
    let first = Move { disk: 1, from: Peg::A, to: Peg::C };
    let forced = Move { disk: 2, from: Peg::A, to: Peg::B };
    let area = write_step(ui, view, "rule-tip-ring");
    Ring { tip: Peg::A, turn: Some(Turn::Left), is_tips_turn: true }.show(ui, area, view);
    for (id, position, step) in [
        ("rule-tip-forced", puzzle.start().after(first), forced),
        ("rule-tip-direction", puzzle.start(), first),
    ] {
        let area = write_step(ui, view, id);
        Diagram { puzzle, position, step: Some(step) }.show(ui, area);
    }
}

/// Writes one step, and returns the room beside it for its picture.
fn write_step(ui: &mut Ui, view: View<'_>, id: &str) -> Rect {
    let sentence = tr!(view.text, id);
    let width = ui.available_width() * (1.0 - PICTURE_SHARE) - 12.0;
    let height = text_height(ui, &sentence, theme::regular(BODY), width) + 12.0;
    let row = band(ui, height.max(ROW_HEIGHT));
    let (picture, words) = row.split_left_right_at_fraction(PICTURE_SHARE);
    let centred = Layout::left_to_right(Align::Center);
    let words = UiBuilder::new().max_rect(words.shrink2(vec2(6.0, 0.0))).layout(centred);
    paragraph(&mut ui.new_child(words), &sentence);
    Rect::from_center_size(picture.center(), vec2(picture.width(), ROW_HEIGHT))
}
