//! Replaces a file all at once, and clears away what a killed process left of such a write.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

/// In the name of every temporary file, so that no file of the player's is taken for one.
const MARK: &str = ".hanoi-unfinished-";
/// A writer has locked its file long before this.
const UNCLAIMED_AFTER: Duration = Duration::from_secs(10);

static WRITES: AtomicU64 = AtomicU64::new(0);

/// The crate keeps the file nameless for as long as the system allows, but then names it after its
/// destination. So its destination is a marked name, from which the file moves on to `path`.
pub fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    remove_abandoned(folder);
    let number = WRITES.fetch_add(1, Ordering::Relaxed);
    let staged = folder.join(format!("{MARK}{}-{number}", std::process::id()));
    let mut file = AtomicWriteFile::open(&staged)?;
    // The lock ends with this process, which is how another knows the file to be abandoned.
    let claim = file.try_clone()?;
    _ = claim.try_lock();
    if let Ok(old) = fs::metadata(path) {
        // Some file systems have no permissions to set.
        _ = file.set_permissions(old.permissions());
    }
    fill(&mut file)?;
    file.commit()?;
    fs::rename(&staged, path).inspect_err(|_| _ = fs::remove_file(&staged))?;
    // Makes the new name outlast a power cut, on the systems that can open a folder.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

pub fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') && name.contains(MARK) && is_abandoned(&entry.path()) {
            _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(path: &Path) -> bool {
    let age = || fs::metadata(path).ok()?.modified().ok()?.elapsed().ok();
    age() > Some(UNCLAIMED_AFTER) && File::open(path).is_ok_and(|file| file.try_lock().is_ok())
}
