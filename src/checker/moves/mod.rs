//! The third stage: reads a file's moves, legal or not, and what its other lines say of them.
//!
//! The `reader` hands each row to the `scanner`, or reads it `by_pattern`. What is no move goes to
//! `skipping`, which gives the reason. All of it ends in the `transcript`.

mod by_pattern;
mod commentary;
mod damage;
mod fitting;
mod loose;
mod memo;
mod peg_order;
mod pictures;
mod reader;
mod recorder;
mod remarks;
mod scanner;
mod skipping;
mod sources;
mod transcript;

pub use reader::{GoOn, Reader};
pub use transcript::{Claim, Form, Gap, Scope, Skip, Skipped, Subject, Transcript, WrittenMove};

#[cfg(test)]
mod tests;
