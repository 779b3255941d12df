//! What the window keeps of checked move lists.

pub mod checked;
pub mod class;
