//! The second stage: learns how a file writes its moves, from what stays the same down the list
//! and what varies.
//!
//! A `sample` of the file shows its `slots`. Its `records` are sorted by shape, and each shape's
//! `columns` make a `template`. The `choice` among those, with the pegs' `naming`, is the `wording`.

mod choice;
pub mod columns;
pub mod cues;
mod description;
mod learning;
mod naming;
pub mod planner;
pub mod prompts;
mod records;
mod sample;
mod series;
pub mod sides;
mod slots;
mod template;
mod usage;
mod wording;

pub use columns::{Columns, LONGEST_RECORD};
pub use description::{Description, Ground, Slot, SlotRole};
pub use learning::{Distance, Learnt, RivalWording, learn};
pub use naming::{Basis, Naming};
pub use sample::{SAMPLE_BYTES, Sample};
pub use template::{Part, Template};
pub use usage::Usage;
pub use wording::Wording;

#[cfg(test)]
mod tests;
