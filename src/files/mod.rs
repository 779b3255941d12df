//! What is on disk: saved games, move lists, records and settings.

pub mod export;
pub mod saved;
pub mod stored;
