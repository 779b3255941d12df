//! The stored formats, as bytes in and bytes out.

pub mod export;
pub mod progress;
pub mod records;
pub mod results;
pub mod saved;
mod saved_attempts;
mod saved_local;
mod saved_log;
pub mod session;
pub mod settings;
pub mod stored;
pub mod timed_sheet;

#[cfg(test)]
mod tests;
