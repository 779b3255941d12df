//! What is on disk: saved games, move lists, records and settings.

pub mod check;
pub mod export;
pub mod lists;
pub mod saved;
pub mod stored;
