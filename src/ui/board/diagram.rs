//! A still board with its rules and perhaps a move drawn on it.

use eframe::egui::{Rect, Stroke, Ui};

use super::layout::{Layout, Spot};
use super::marks::Marks;
use super::pieces;
use crate::puzzle::{Move, Position, Puzzle};
use crate::ui::style::theme::{CARD_RADIUS, Palette};

pub struct Diagram {
    pub puzzle: Puzzle,
    pub position: Position,
    /// It need not be possible yet.
    pub step: Option<Move>,
}

impl Diagram {
    pub fn show(&self, ui: &Ui, area: Rect) {
        let Self { puzzle, position, step } = *self;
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
        let letters: Vec<Rect> = layout.pegs.iter().map(|&peg| marks.letter(peg, None)).collect();
        marks.allowed_moves(puzzle.rules(), &letters);
        if let Some(step) = step {
            marks.arrow(step.from, step.to);
            if puzzle.rules().check(position, step.from, step.to) == Ok(step) {
                marks.landing(position, step, 0.8);
            }
        }
        for disk in (1..=position.disks()).rev() {
            pieces::disk(painter, rect_of(disk), disk, colors);
        }
        if let Some(step) = step {
            marks.outline(rect_of(step.disk));
        }
    }
}
