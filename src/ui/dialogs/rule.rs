//! The rule that the lesson on the board teaches, in three steps with a picture each.

use eframe::egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use crate::lesson::chain::chain;
use crate::lesson::{Lesson, Part};
use crate::puzzle::{Peg, Position, Puzzle, Rules, Turn};
use crate::solver::{Crossing, forced_move};
use crate::text::tr;
use crate::ui::board::{Diagram, Ring};
use crate::ui::view::View;
use crate::ui::widgets::{band, paragraph};

const ROW_HEIGHT: f32 = 124.0;

pub fn show(ui: &mut Ui, view: View<'_>) {
    let tower = Puzzle::default();
    let draw = |ui: &Ui, area, position, links: &[Crossing], arrow| {
        Diagram { puzzle: tower, position, links, arrow }.show(ui, area);
    };
    if view.play.lesson().map(Part::lesson) == Some(Lesson::Tip) {
        let area = step(ui, view, "rule-tip-ring");
        Ring { tip: Peg::A, turn: Some(Turn::Left), is_tips_turn: true }.show(ui, area, view);
        let tip_moved = tower.start().with(1, Peg::C);
        let area = step(ui, view, "rule-tip-forced");
        draw(ui, area, tip_moved, &[], forced_move(tip_moved));
        let first = Rules::Classic.check(tower.start(), Peg::A, Peg::C).ok();
        let area = step(ui, view, "rule-tip-direction");
        draw(ui, area, tower.start(), &[], first);
        return;
    }
    let muddle = Position::from_fn(3, |disk| if disk == 2 { Peg::C } else { Peg::A });
    let moves = chain(muddle, Peg::C);
    let links: Vec<Crossing> = moves.iter().copied().map(Crossing::from).collect();
    for (id, known, arrow) in [
        ("rule-largest", 1, None),
        ("rule-in-the-way", 2, None),
        ("rule-free", 2, moves.last().copied()),
    ] {
        let area = step(ui, view, id);
        draw(ui, area, muddle, &links[..known], arrow);
    }
}

/// Writes one step, and returns the room beside it for its picture.
fn step(ui: &mut Ui, view: View<'_>, id: &str) -> Rect {
    let (picture, words) = band(ui, ROW_HEIGHT).split_left_right_at_fraction(0.52);
    let centred = Layout::left_to_right(Align::Center);
    let words = UiBuilder::new().max_rect(words.shrink2(vec2(10.0, 0.0))).layout(centred);
    paragraph(&mut ui.new_child(words), &tr!(view.text, id));
    picture
}
