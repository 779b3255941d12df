//! Where everything on the board is. Painting, hit-testing and accessibility all ask here.

use eframe::egui::{Pos2, Rangef, Rect, pos2, vec2};

use crate::puzzle::{Peg, Position};

/// A disk's centre, free of the window's size: `x` counts pegs from A, and `y` counts disk
/// thicknesses up from the base.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
}

impl Spot {
    pub fn resting(position: Position, disk: u8) -> Self {
        Self { x: position.peg(disk).index() as f32, y: f32::from(position.level(disk)) + 0.5 }
    }

    /// Lifted just clear of a peg.
    pub fn above(peg: Peg, disks: u8) -> Self {
        Self { x: peg.index() as f32, y: clear_height(disks) }
    }
}

/// A peg's height, in disk thicknesses.
pub fn peg_height(disks: u8) -> f32 {
    (f32::from(disks) * 1.03 + 0.6).max(3.9)
}

/// From this height up, a disk is free of the pegs.
pub fn clear_height(disks: u8) -> f32 {
    peg_height(disks) * 1.02 + 0.65
}

/// How much higher than that a travelling disk swings.
pub fn swing_height(disks: u8) -> f32 {
    0.3 + peg_height(disks) * 0.06
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// All of it belongs to some peg's column.
    pub area: Rect,
    pub pegs: &'static [Peg],
    pub disks: u8,
    pub column_width: f32,
    pub thickness: f32,
    pub base: Rect,
    /// The strip under the base for the pegs' letters.
    pub letters: Rangef,
}

impl Layout {
    pub fn new(area: Rect, pegs: &'static [Peg], disks: u8) -> Self {
        let letters_height = (area.height() * 0.11).clamp(26.0, 60.0);
        Self::with_letters(
            area,
            pegs,
            disks,
            letters_height,
            clear_height(disks) + swing_height(disks) + 0.55,
            // Where there is height to spare, as on an upright phone, the disks grow into it.
            (0.3 / area.aspect_ratio()).clamp(0.165, 0.23),
        )
    }

    /// A board to look at, which needs no room above its pegs.
    pub fn miniature(area: Rect, pegs: &'static [Peg], disks: u8) -> Self {
        Self::with_letters(area, pegs, disks, 16.0, peg_height(disks), 0.3)
    }

    /// `stoutest` is the greatest thickness of a disk, as a share of a column's width.
    fn with_letters(
        area: Rect,
        pegs: &'static [Peg],
        disks: u8,
        letters_height: f32,
        levels: f32,
        stoutest: f32,
    ) -> Self {
        let column_width =
            (area.width() * 0.95 / pegs.len() as f32).min(area.height() * 1.15).max(1.0);
        let base_height = (column_width * 0.065).min(area.height() * 0.055).max(3.0);
        let room = (area.height() - letters_height - base_height).max(1.0);
        let thickness = (room / levels).min(column_width * stoutest);
        let floor =
            area.bottom() - letters_height - base_height - (room - thickness * levels) * 0.3;
        let width = column_width * pegs.len() as f32;
        let base = Rect::from_min_size(
            pos2(area.center().x - width / 2.0, floor),
            vec2(width, base_height),
        );
        let letters = Rangef::new(base.bottom(), base.bottom() + letters_height);
        Self { area, pegs, disks, column_width, thickness, base, letters }
    }

    pub fn point(&self, spot: Spot) -> Pos2 {
        pos2(
            self.base.left() + (spot.x + 0.5) * self.column_width,
            self.base.top() - spot.y * self.thickness,
        )
    }

    /// The top of the board, in disk thicknesses.
    pub fn ceiling(&self) -> f32 {
        (self.base.top() - self.area.top()) / self.thickness
    }

    pub fn peg_x(&self, peg: Peg) -> f32 {
        self.point(Spot { x: peg.index() as f32, y: 0.0 }).x
    }

    /// Where a dragged disk hangs: at the pointer, but above the pegs and inside the board.
    pub fn hanging(&self, pointer: Pos2) -> Spot {
        let x = (pointer.x - self.base.left()) / self.column_width - 0.5;
        let y = (self.base.top() - pointer.y.max(self.area.top() + self.thickness / 2.0))
            / self.thickness;
        Spot { x: x.clamp(-0.1, self.pegs.len() as f32 - 0.9), y: y.max(clear_height(self.disks)) }
    }

    /// The outer columns reach to the board's edges.
    pub fn column(&self, peg: Peg) -> Rect {
        let edge = |index: usize| match index {
            0 => self.area.left(),
            _ if index == self.pegs.len() => self.area.right(),
            _ => self.base.left() + index as f32 * self.column_width,
        };
        Rect::from_x_y_ranges(edge(peg.index())..=edge(peg.index() + 1), self.area.y_range())
    }

    pub fn peg_at(&self, point: Pos2) -> Option<Peg> {
        self.pegs.iter().copied().find(|&peg| self.column(peg).contains(point))
    }

    /// The panel behind a peg, which marks the goal and the pegs that would take a disk.
    pub fn backdrop(&self, peg: Peg) -> Rect {
        let top = self.point(Spot { x: 0.0, y: clear_height(self.disks) - 0.2 }).y;
        let half = self.column_width * 0.485;
        Rect::from_x_y_ranges(
            self.peg_x(peg) - half..=self.peg_x(peg) + half,
            top..=self.base.center().y,
        )
    }

    pub fn pole(&self, peg: Peg) -> Rect {
        let half = (self.column_width * 0.022).min(self.disk_width(1) * 0.17).max(1.0);
        let top = self.point(Spot { x: 0.0, y: peg_height(self.disks) }).y;
        Rect::from_x_y_ranges(
            self.peg_x(peg) - half..=self.peg_x(peg) + half,
            top..=self.base.center().y,
        )
    }

    pub fn disk_width(&self, disk: u8) -> f32 {
        let steps = f32::from(self.disks.max(3) - 1);
        let narrowest = 0.11 + 0.37 / steps.sqrt();
        self.column_width * (narrowest + (0.88 - narrowest) * f32::from(disk - 1) / steps)
    }

    pub fn disk(&self, disk: u8, spot: Spot) -> Rect {
        let gap = (self.thickness * 0.04).clamp(0.4, 2.0).min(self.thickness * 0.2);
        Rect::from_center_size(self.point(spot), vec2(self.disk_width(disk), self.thickness - gap))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Rules;

    #[test]
    fn every_size_of_tower_fits_every_size_of_board() {
        for (width, height) in
            [(340.0, 130.0), (640.0, 210.0), (1200.0, 450.0), (3840.0, 1800.0), (640.0, 1900.0)]
        {
            let area = Rect::from_min_size(pos2(0.0, 100.0), vec2(width, height));
            for (disks, rules) in
                (1..=64).flat_map(|disks| [(disks, Rules::Classic), (disks, Rules::FourPegs)])
            {
                let layout = Layout::new(area, rules.pegs(), disks);
                assert!(
                    (1..disks).all(|disk| layout.disk_width(disk) < layout.disk_width(disk + 1))
                );
                assert!(layout.letters.max <= area.bottom() + 0.01);
                for &peg in rules.pegs() {
                    let highest = Spot {
                        x: peg.index() as f32,
                        y: clear_height(disks) + swing_height(disks),
                    };
                    assert!(
                        layout.column(peg).contains_rect(layout.disk(disks, highest)),
                        "{disks} in {area}"
                    );
                    assert!(
                        layout.disk(1, Spot::above(peg, disks)).bottom() < layout.pole(peg).top()
                    );
                    assert_eq!(layout.peg_at(pos2(layout.peg_x(peg), area.top() + 1.0)), Some(peg));
                }
            }
        }
    }
}
