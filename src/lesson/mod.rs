//! The reasoning behind teaching that needs no window: the guided lesson, causes of mistakes, the
//! textbook programs and the map.

mod cause;
pub mod chain;
mod guide;
pub mod listing;
pub mod map;
pub mod program;

pub use cause::Cause;
pub use chain::{Question, Stray};
pub use guide::{Chapter, LessonMistake};
