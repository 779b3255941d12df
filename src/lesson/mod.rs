//! The reasoning behind teaching that needs no window: the guided lessons, causes of mistakes, the
//! textbook programs and the map.

mod cause;
pub mod chain;
mod coaching;
pub mod listing;
pub mod map;
mod part;
pub mod program;
mod progress;
mod question;
mod tip_route;

pub use cause::Cause;
pub use chain::Stray;
pub use coaching::LessonMistake;
pub use part::{Lesson, Part, Task};
pub use progress::PartsDone;
pub use question::{Question, WrongAnswer};
pub use tip_route::TipFault;

#[cfg(test)]
mod tests;
