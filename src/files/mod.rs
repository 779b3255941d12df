//! What is on disk: saved games, move lists, records and settings.

pub mod check;
pub mod export;
pub mod lists;
pub mod records;
pub mod saved;
mod session;
pub mod settings;
pub mod shelf;
pub mod storage;
pub mod stored;

#[cfg(test)]
mod tests;
