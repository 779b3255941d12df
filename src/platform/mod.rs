//! What differs by system. `desktop` and `web` give the same things under the same names, and the
//! rest of the program sees whichever it is built for as `system`.

pub mod background;
pub mod choice;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
pub mod document;
pub mod persistence;
pub mod store;
#[cfg(target_family = "wasm")]
pub mod web;

#[cfg(not(target_family = "wasm"))]
pub use desktop as system;
#[cfg(target_family = "wasm")]
pub use web as system;

#[cfg(test)]
mod tests;
