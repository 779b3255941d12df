//! Whole files, read within a limit and replaced all at once.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::iter::successors;
use std::path::{Path, PathBuf};

use crate::checker::FEEDBACK_ENDING;
use crate::files::stored::LoadError;

/// A longer chain of symbolic links is a loop.
const MOST_LINKS: usize = 40;

/// What Windows and macOS leave in folders and archives.
const SYSTEM_FILES: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

/// A folder's files at any depth, in order of name, without hidden ones, the system's or feedback.
/// Anything else, and a folder that gives none, stands for itself.
pub fn files_in(path: &Path) -> Vec<PathBuf> {
    files_below(path, &mut Vec::new())
}

/// `above` are the folders being gone through. A link back to one would lead round in a circle.
fn files_below(path: &Path, above: &mut Vec<PathBuf>) -> Vec<PathBuf> {
    let Ok(real) = path.canonicalize() else { return vec![path.to_owned()] };
    if above.iter().any(|folder| folder.starts_with(&real)) {
        return Vec::new();
    }
    let entries = path.read_dir().into_iter().flatten().flatten();
    let mut shown: Vec<fs::DirEntry> = entries.filter(|it| is_shown(&it.file_name())).collect();
    shown.sort_by_key(fs::DirEntry::file_name);
    above.push(real);
    let mut files = Vec::new();
    for path in shown.iter().map(fs::DirEntry::path) {
        // A pipe could wait for ever. A broken link is reported.
        if path.is_dir() {
            files.extend(files_below(&path, above));
        } else if path.is_file() || !path.exists() {
            files.push(path);
        }
    }
    above.pop();
    if files.is_empty() { vec![path.to_owned()] } else { files }
}

fn is_shown(name: &OsStr) -> bool {
    !name.as_encoded_bytes().starts_with(b".")
        && !name.as_encoded_bytes().ends_with(FEEDBACK_ENDING.as_bytes())
        && !SYSTEM_FILES.iter().any(|system| name.eq_ignore_ascii_case(system))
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
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize).map_err(|error| LoadError::Unreadable(error.into()))?;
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
