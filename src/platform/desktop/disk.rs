//! Whole files, read within a limit and replaced all at once.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::iter::successors;
use std::path::{Path, PathBuf};

use crate::files::stored::LoadError;

/// A longer chain of symbolic links is a loop.
const MOST_LINKS: usize = 40;

/// A folder's files at any depth, in order of name and without hidden ones. Anything else, and a
/// folder that gives none, stands for itself.
pub fn files_in(path: &Path) -> Vec<PathBuf> {
    let entries = path.read_dir().into_iter().flatten().flatten();
    let mut shown: Vec<_> =
        entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")).collect();
    shown.sort_by_key(fs::DirEntry::file_name);
    let files = shown.iter().flat_map(|entry| match entry.file_type() {
        Ok(kind) if kind.is_dir() => files_in(&entry.path()),
        // A link to a folder could lead round in a circle, and a pipe could wait for ever.
        _ => Vec::from_iter(Some(entry.path()).filter(|path| path.is_file() || !path.exists())),
    });
    let files: Vec<PathBuf> = files.collect();
    if files.is_empty() { vec![path.to_owned()] } else { files }
}

/// Endless devices stop at the limit too.
pub fn read(path: &Path, limit_bytes: u64) -> Result<Vec<u8>, LoadError> {
    let file = File::open(path).map_err(LoadError::Unreadable)?;
    read_stream(&file, file.metadata().map_or(0, |metadata| metadata.len()), limit_bytes)
}

/// `size` is zero if it is not known.
pub fn read_stream(stream: impl Read, size: u64, limit_bytes: u64) -> Result<Vec<u8>, LoadError> {
    let within =
        |size: u64| (size <= limit_bytes).then_some(()).ok_or(LoadError::TooLarge { limit_bytes });
    within(size)?;
    let mut bytes = Vec::with_capacity(size as usize);
    stream.take(limit_bytes + 1).read_to_end(&mut bytes).map_err(LoadError::Unreadable)?;
    within(bytes.len() as u64).map(|()| bytes)
}

/// Afterwards the file holds all that `fill` wrote or, on any error, what it held before. A
/// symbolic link stays, and its target is replaced.
pub fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let links = successors(Some(path.to_owned()), |link| {
        Some(link.parent()?.join(fs::read_link(link).ok()?))
    });
    // A folder would refuse only at the end and strand the temporary file; a device would not refuse.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    super::atomic::replace(&links.take(MOST_LINKS).last().unwrap_or_default(), fill)
}
