//! Where the game in progress, the records and the settings are kept.

use std::io;

use crate::files::stored::LoadError;

pub const SETTINGS: &str = "settings";

/// Bytes under names, shared by all the open windows.
pub trait Store: Send {
    /// None if nothing has this name.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, LoadError>;
    /// All of it or nothing.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Gives it an unused name, and returns that.
    fn set_aside(&self, name: &str) -> io::Result<String>;
    /// Where a person would look for it.
    fn place(&self, name: &str) -> String;
    /// Keeps other windows off this name until it is released, and tells whether it could.
    fn hold(&mut self, name: &str, wait: bool) -> bool;
    fn release(&mut self, name: &str);
}
