//! What is on disk: saved games, records and settings.

pub mod export;
pub mod records;
pub mod saved;
mod session;
pub mod settings;
pub mod shelf;
pub mod storage;
pub mod stored;

#[cfg(test)]
mod tests;
