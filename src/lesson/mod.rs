//! The reasoning behind the Learn panel that needs no window: the guided lesson and the map.

mod guide;
pub mod map;

pub use guide::{Chapter, Slip};
