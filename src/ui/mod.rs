//! The interface, in a window or on a page. Only this module knows egui.

mod app;
mod assignment;
mod bench;
mod board;
mod checked;
mod chord;
mod class;
mod dialogs;
mod filing;
mod fonts;
mod keymap;
mod news;
mod pacing;
#[cfg(target_family = "wasm")]
pub mod page;
mod panels;
mod picture;
mod purpose;
mod request;
mod shape;
mod shortcuts;
mod sounds;
mod theme;
mod view;
mod widgets;
#[cfg(not(target_family = "wasm"))]
pub mod window;

pub use bench::Headless;

#[cfg(test)]
mod tests;
