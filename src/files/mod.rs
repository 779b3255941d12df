//! The stored formats, as bytes in and bytes out.

pub mod export;
pub mod records;
pub mod saved;
pub mod session;
pub mod settings;
pub mod stored;

#[cfg(test)]
mod tests;
