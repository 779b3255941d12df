//! The smallest disks, drawn as one piece.

use eframe::egui::{Pos2, Shape, Stroke};

use super::layout::Spot;
use super::marks::Marks;
use crate::puzzle::{Peg, Position};

/// For all but the largest disk: a skin round the piece while it is whole, and its dashed outline on
/// the peg that it must reach.
pub fn paint(marks: &Marks<'_>, position: Position, goal: Option<Peg>) {
    let disks = position.disks() - 1;
    let whole_on = position.smallest(disks).tower_peg();
    if whole_on.is_some() {
        skin(marks, disks, |disk| Spot::resting(position, disk));
    }
    if let Some(goal) = goal.filter(|&goal| whole_on != Some(goal)) {
        let there = position.with_smallest(Position::stacked(disks, goal));
        let mut place = outline(marks, disks, |disk| Spot::resting(there, disk));
        place.push(place[0]);
        marks.painter.extend(Shape::dashed_line(&place, stroke(marks), 8.0, 6.0));
    }
}

pub fn skin(marks: &Marks<'_>, disks: u8, spot_of: impl Fn(u8) -> Spot) {
    let stroke = stroke(marks);
    let fill = stroke.color.gamma_multiply(0.22);
    marks.painter.add(Shape::convex_polygon(outline(marks, disks, spot_of), fill, stroke));
}

fn stroke(marks: &Marks<'_>) -> Stroke {
    Stroke::new(marks.pen_width() * 0.7, marks.colors.accent.strong)
}

fn outline(marks: &Marks<'_>, disks: u8, spot_of: impl Fn(u8) -> Spot) -> Vec<Pos2> {
    let margin = marks.layout.thickness * 0.14;
    let [top, bottom] =
        [1, disks].map(|disk| marks.layout.disk(disk, spot_of(disk)).expand(margin));
    let bottom = bottom.with_max_y(bottom.bottom() - margin);
    vec![
        top.left_top(),
        top.right_top(),
        bottom.right_top(),
        bottom.right_bottom(),
        bottom.left_bottom(),
        bottom.left_top(),
    ]
}
