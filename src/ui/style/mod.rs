//! Colours, type, and the window shapes that get a layout of their own.

pub mod fonts;
pub mod shape;
pub mod theme;
