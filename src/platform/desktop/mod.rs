//! Linux, Windows and macOS.

mod atomic;
mod chooser;
#[cfg(windows)]
pub mod console;
pub mod disk;
mod failure;
mod failure_log;
mod folders;
mod guard;
mod message_box;
pub mod orca;
pub mod process;
mod speaker;
mod storage;
#[cfg(target_os = "linux")]
mod zenity;

pub use chooser::Chooser;
pub use failure::StartFailure;
pub use folders::Folders;
pub use guard::guard_window;
pub use speaker::Speaker;
pub use storage::Storage;

use crate::checker::Limits;

pub const IS_BROWSER: bool = false;
pub const LIST_LIMITS: Limits = Limits::WINDOW;
/// Anything larger would only fill the disk.
pub const EXPORT_LIMIT_BYTES: u128 = 1_000_000_000_000;
pub const PICTURE_WIDTH: f32 = 2560.0;

pub fn local_time() -> jiff::civil::DateTime {
    jiff::ZonedDateTime::now().datetime()
}

pub fn random_seed() -> u64 {
    fastrand::u64(..)
}

/// The address that a puzzle's link begins with. A desktop has none.
pub fn page_address() -> Option<String> {
    None
}

/// For a window that has opened, so that closing its terminal does not end it.
pub fn leave_console() {
    #[cfg(windows)]
    console::detach();
}
