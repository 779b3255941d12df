//! The small picture beside the board: a goal that is not a tower, or the tip's ring.

use eframe::egui::{Rect, Ui, vec2};

use crate::lesson::{Lesson, Part, Task};
use crate::text::tr;
use crate::ui::board::{Ring, pieces};
use crate::ui::style::theme::{self, CAPTION, CARD_RADIUS};
use crate::ui::view::View;
use crate::ui::widgets::{Icon, announce, fitted};

/// Returns the room that is left for the board.
pub fn show(ui: &Ui, stage: Rect, view: View<'_>) -> Rect {
    let (card, rest) = split(stage);
    if let Some(part) = view.play.lesson().filter(|part| part.lesson() == Lesson::Tip) {
        ring(ui, card, view, part);
    } else if view.play.puzzle().goal().tower_peg().is_none() && !view.play.is_board_empty() {
        goal(ui, card, view);
    } else {
        return stage;
    }
    rest
}

/// A card beside or above the board, and the rest.
fn split(stage: Rect) -> (Rect, Rect) {
    if stage.aspect_ratio() > 1.5 {
        let width = (stage.width() * 0.28).clamp(stage.width().min(340.0) * 0.38, 340.0);
        let (rest, side) = stage.split_left_right_at_x(stage.right() - width);
        let size = vec2(width - 14.0, (width * 0.8).min(stage.height() - 12.0));
        (Rect::from_center_size(side.center() - vec2(7.0, 0.0), size), rest)
    } else {
        let (strip, rest) =
            stage.split_top_bottom_at_y(stage.top() + (stage.height() * 0.36).min(170.0));
        let size = vec2(strip.height() * 2.2, strip.height() - 4.0);
        (Rect::from_center_size(strip.center(), size), rest)
    }
}

fn ring(ui: &Ui, card: Rect, view: View<'_>, part: Part) {
    let play = view.play;
    let Some(position) = play.position() else { return };
    let moves = play.moves().unwrap_or(0);
    let is_to_be_found = matches!(part.task, Task::Direction | Task::TowerAlone) && moves == 0;
    let ring = Ring {
        tip: position.peg(1),
        turn: part.turn().filter(|_| !is_to_be_found),
        is_tips_turn: moves.is_multiple_of(2),
    };
    ring.show(ui, card.shrink(card.height() * 0.06), view);
}

fn goal(ui: &Ui, card: Rect, view: View<'_>) {
    let puzzle = view.play.puzzle();
    ui.painter().rect_filled(card, CARD_RADIUS, view.colors.good.soft);
    let corner = card.min + vec2(16.0, 14.0);
    let color = view.colors.good.strong;
    Icon::Flag.paint(ui.painter(), corner, 12.0, color);
    let words = tr!(view.text, "goal");
    let words = fitted(ui, &words, theme::bold(CAPTION + 1.0), card.width() - 32.0);
    ui.painter().galley(corner + vec2(9.0, -words.size().y / 2.0), words, color);
    let picture = card.shrink(4.0).with_min_y(card.top() + (card.height() * 0.3).min(26.0));
    pieces::miniature(ui, picture, puzzle.rules(), puzzle.goal(), None);
    announce(ui, card, "goal", || {
        let pegs: Vec<String> = puzzle
            .rules()
            .pegs()
            .iter()
            .map(|&peg| view.text.peg_name(puzzle.goal(), peg))
            .collect();
        tr!(view.text, "goal-pictured", pegs = pegs.join("; "))
    });
}
