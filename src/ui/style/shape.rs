//! The kinds of window that get a layout of their own.

use eframe::egui::{Context, Vec2};

pub const SMALLEST_WINDOW: Vec2 = Vec2::splat(360.0);

#[derive(Clone, Copy, Debug)]
pub struct Shape(pub Vec2);

impl Shape {
    pub fn of(ctx: &Context) -> Self {
        Self(ctx.content_rect().size())
    }

    /// As an upright phone is.
    pub fn is_narrow(self) -> bool {
        self.0.x < 560.0 && !self.is_flat()
    }

    /// As an upright phone is with the interface enlarged.
    pub fn is_pinched(self) -> bool {
        self.0.x < 340.0
    }

    /// As a phone on its side is.
    pub fn is_flat(self) -> bool {
        self.0.y < 440.0 && self.0.x >= 500.0
    }

    /// As a phone is, either way up.
    pub fn is_small(self) -> bool {
        self.is_narrow() || self.is_flat()
    }

    /// There is no room for both the board and the Learn panel.
    pub fn is_cramped(self) -> bool {
        let Vec2 { x: width, y: height } = self.0;
        self.is_narrow() && height < 540.0 || self.is_flat() && (width < 600.0 || height < 320.0)
    }

    /// There is more room under the board than beside it.
    pub fn is_upright(self) -> bool {
        self.is_narrow() || self.0.y > self.0.x * 1.15 && !self.is_wide()
    }

    pub fn is_wide(self) -> bool {
        self.0.x >= 1020.0
    }

    /// Margins and counters must give way.
    pub fn is_tight(self) -> bool {
        self.0.y < 600.0 || self.is_narrow()
    }
}
