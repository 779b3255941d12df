//! What the pointer is doing. It says what is meant, and changes no game.

use eframe::egui::{Pos2, Vec2, lerp};

use super::layout::{Layout, Spot};
use crate::play::Command;
use crate::puzzle::Peg;

/// A press that travels no further than this is a click.
const CLICK_SLOP: f32 = 20.0;
/// Over this much travel, the disk drifts from its peg to the pointer.
const DRIFT: f32 = 60.0;
/// A finger would hide a disk that hung right at it.
const ABOVE_A_FINGER: f32 = 56.0;

/// The button, while it is down on a lifted disk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    from: Peg,
    origin: Pos2,
    pointer: Pos2,
    /// The furthest it has been from its origin.
    travel: f32,
    /// The disk was in the hand before this press.
    second: bool,
}

impl Press {
    pub fn new(from: Peg, origin: Pos2, second: bool) -> Self {
        Self { from, origin, pointer: origin, travel: 0.0, second }
    }

    pub fn drag(&mut self, pointer: Pos2, by_finger: bool) {
        self.pointer = pointer - Vec2::Y * if by_finger { ABOVE_A_FINGER } else { 0.0 };
        self.travel = self.travel.max(self.origin.distance(pointer));
    }

    /// `over` is the column under the pointer, if there is one. A first click keeps the disk lifted.
    pub fn release(mut self, pointer: Pos2, over: Option<Peg>) -> Option<Command> {
        self.drag(pointer, false);
        match over {
            Some(peg) if peg != self.from => Some(Command::Peg(peg)),
            Some(_) if self.travel <= CLICK_SLOP && !self.second => None,
            _ => Some(Command::PutBack),
        }
    }

    pub fn spot(self, layout: &Layout) -> Spot {
        let lifted = Spot::above(self.from, layout.disks);
        let hanging = layout.hanging(self.pointer);
        let share = (self.travel / DRIFT).min(1.0);
        Spot {
            x: lerp(lifted.x..=hanging.x, share),
            y: lerp(lifted.y..=hanging.y, share).max(lifted.y),
        }
    }
}
