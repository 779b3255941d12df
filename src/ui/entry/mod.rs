//! The ways to run the app: in a desktop's window, on a web page, or with no screen at all.

mod headless;
#[cfg(target_family = "wasm")]
pub mod page;
#[cfg(not(target_family = "wasm"))]
pub mod window;

pub use headless::Headless;
