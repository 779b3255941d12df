//! The file that keeps the details of each failure.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use directories::BaseDirs;

/// A longer log starts afresh.
pub const LIMIT_BYTES: u64 = 256 * 1024;

#[derive(Clone)]
pub struct FailureLog {
    /// None for a user with no home folder.
    pub path: Option<PathBuf>,
}

impl FailureLog {
    pub fn of_user() -> Self {
        let path = BaseDirs::new().map(|folders| {
            folders.state_dir().unwrap_or(folders.data_local_dir()).join("hanoi").join("hanoi.log")
        });
        Self { path }
    }

    /// Returns the file, if the entry reached it.
    pub fn append(&self, details: &str) -> Option<&Path> {
        let path = self.path.as_deref()?;
        append(path, details).is_ok().then_some(path)
    }
}

fn append(path: &Path, details: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let full = fs::metadata(path).is_ok_and(|metadata| metadata.len() > LIMIT_BYTES);
    let mut file = if full {
        File::create(path)
    } else {
        File::options().create(true).append(true).open(path)
    }?;
    let time = jiff::Timestamp::now();
    let version = env!("CARGO_PKG_VERSION");
    let entry = format!("{time:.0} hanoi {version} on {OS} {ARCH}\n{}\n\n", details.trim_end());
    file.write_all(entry.as_bytes())
}
