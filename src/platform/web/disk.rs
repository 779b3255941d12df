//! A page's files: it reads those that the player has picked, and writes by downloading.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::host;
use crate::files::stored::LoadError;

/// A folder arrives as its files.
pub fn files_in(path: &Path) -> Vec<PathBuf> {
    vec![path.to_owned()]
}

pub fn read(path: &Path, limit_bytes: u64) -> Result<Vec<u8>, LoadError> {
    let unreadable = |error| LoadError::Unreadable(io::Error::other(host::cause_of(error)));
    let picked = host::picked(&path.to_string_lossy()).map_err(unreadable)?;
    let bytes = picked.ok_or(LoadError::TooManyAtOnce)?;
    if bytes.len() as u64 > limit_bytes {
        Err(LoadError::TooLarge { limit_bytes })
    } else {
        Ok(bytes)
    }
}

pub fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut bytes = Vec::new();
    fill(&mut bytes).map(|()| host::download(&path.to_string_lossy(), &bytes))
}
