//! A still board with the marks of a plan on it.

use eframe::egui::{Rect, Stroke, Ui};

use super::layout::{Layout, Spot};
use super::marks::Marks;
use super::pieces;
use crate::puzzle::{Move, Position, Puzzle};
use crate::solver::Crossing;
use crate::ui::style::theme::{CARD_RADIUS, Palette};

pub struct Diagram<'a> {
    pub puzzle: Puzzle,
    pub position: Position,
    /// Each of these disks is tagged with the peg that it must reach.
    pub links: &'a [Crossing],
    pub arrow: Option<Move>,
}

impl Diagram<'_> {
    pub fn show(&self, ui: &Ui, area: Rect) {
        let Self { puzzle, position, links, arrow } = *self;
        let colors = Palette::of(ui);
        let painter = ui.painter();
        let layout = Layout::new(area.shrink(4.0), puzzle.rules().pegs(), puzzle.disks());
        let marks = Marks { painter, layout: &layout, colors };
        let rect_of = |disk| layout.disk(disk, Spot::resting(position, disk));
        painter.rect_filled(area, CARD_RADIUS, colors.table);
        if let Some(goal) = puzzle.goal().tower_peg() {
            marks.backdrop(goal, colors.good.soft, Stroke::NONE);
        }
        pieces::stand(painter, &layout, colors);
        for &peg in layout.pegs {
            marks.letter(peg, None);
        }
        if let Some(step) = arrow {
            marks.arrow(step.from, step.to);
            marks.landing(position, step, 0.8);
        }
        for disk in (1..=position.disks()).rev() {
            pieces::disk(painter, rect_of(disk), disk, colors);
        }
        marks.chain(links, rect_of);
    }
}
