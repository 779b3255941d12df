//! All but the largest disk, drawn as one piece.

use eframe::egui::{Pos2, Shape, Stroke};

use super::layout::Spot;
use super::marks::Marks;
use crate::puzzle::{Peg, Position};

/// A skin round the piece while it is whole, and its dashed outline on the peg that it must reach.
pub fn paint(marks: &Marks<'_>, position: Position, goal: Option<Peg>) {
    let disks = position.disks() - 1;
    let color = marks.colors.accent.strong;
    let stroke = Stroke::new(marks.pen_width() * 0.7, color);
    let whole_on = position.smallest(disks).tower_peg();
    if whole_on.is_some() {
        let skin = outline(marks, position);
        marks.painter.add(Shape::convex_polygon(skin, color.gamma_multiply(0.22), stroke));
    }
    if let Some(goal) = goal.filter(|&goal| whole_on != Some(goal)) {
        let mut place = outline(marks, position.with_smallest(Position::stacked(disks, goal)));
        place.push(place[0]);
        marks.painter.extend(Shape::dashed_line(&place, stroke, 8.0, 6.0));
    }
}

fn outline(marks: &Marks<'_>, position: Position) -> Vec<Pos2> {
    let margin = marks.layout.thickness * 0.14;
    let [top, bottom] = [1, position.disks() - 1]
        .map(|disk| marks.layout.disk(disk, Spot::resting(position, disk)).expand(margin));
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
