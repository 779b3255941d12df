//! What the player's hand is doing. It says what is meant, and changes no game.

use eframe::egui::{Pos2, lerp};

use super::layout::{Layout, Spot};
use crate::puzzle::Peg;

/// A press that travels no further than this is a click.
const CLICK_SLOP: f32 = 20.0;
/// Over this much travel, the disk drifts from its peg to the pointer.
const DRIFT: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Press {
    origin: Pos2,
    pointer: Pos2,
    /// The furthest it has been from its origin.
    travel: f32,
    /// The disk was in the hand before this press.
    second: bool,
}

/// The top disk of `from`, lifted. Only a drag has a `press`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    pub from: Peg,
    press: Option<Press>,
}

/// What letting go of the button means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    KeepHolding,
    PutBack,
    DropOn(Peg),
}

impl Hold {
    pub fn new(from: Peg) -> Self {
        Self { from, press: None }
    }

    pub fn is_pressed(self) -> bool {
        self.press.is_some()
    }

    pub fn press(&mut self, origin: Pos2, second: bool) {
        self.press = Some(Press { origin, pointer: origin, travel: 0.0, second });
    }

    pub fn drag(&mut self, pointer: Pos2) {
        if let Some(press) = &mut self.press {
            press.pointer = pointer;
            press.travel = press.travel.max(press.origin.distance(pointer));
        }
    }

    /// `over` is the column under the pointer, if there is one.
    pub fn release(&mut self, pointer: Pos2, over: Option<Peg>) -> Release {
        self.drag(pointer);
        match (self.press.take(), over) {
            (None, _) => Release::KeepHolding,
            (Some(_), Some(peg)) if peg != self.from => Release::DropOn(peg),
            (Some(press), Some(_)) if press.travel <= CLICK_SLOP && !press.second => {
                Release::KeepHolding
            }
            _ => Release::PutBack,
        }
    }

    pub fn spot(self, layout: &Layout) -> Spot {
        let lifted = Spot::above(self.from, layout.disks);
        self.press.map_or(lifted, |press| {
            let (hanging, share) = (layout.hanging(press.pointer), (press.travel / DRIFT).min(1.0));
            Spot {
                x: lerp(lifted.x..=hanging.x, share),
                y: lerp(lifted.y..=hanging.y, share).max(lifted.y),
            }
        })
    }
}
