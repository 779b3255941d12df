//! The store of a desktop: JSON files in the per-user folders.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::{atomic, disk};
use crate::files::stored::LoadError;
use crate::platform::store::{SETTINGS, Store};

const LIMIT_BYTES: u64 = 256 << 20;
/// Earlier releases did not mark their temporary files. No write of theirs takes this long.
const ABANDONED_AFTER: Duration = Duration::from_hours(1);

pub struct Folders {
    data: PathBuf,
    config: PathBuf,
    locks: Vec<(String, File)>,
}

impl Folders {
    pub fn of_user() -> Option<Self> {
        let base = directories::BaseDirs::new()?;
        Some(Self::new(base.data_dir().join("hanoi"), base.config_dir().join("hanoi")))
    }

    pub fn new(data: PathBuf, config: PathBuf) -> Self {
        atomic::remove_abandoned(&data);
        atomic::remove_abandoned(&config);
        for entry in [&data, &config].into_iter().flat_map(fs::read_dir).flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if name.starts_with('.') && name.contains(".json.") && age() > Some(ABANDONED_AFTER) {
                _ = fs::remove_file(entry.path());
            }
        }
        Self { data, config, locks: Vec::new() }
    }

    fn folder(&self, name: &str) -> &PathBuf {
        if name.starts_with(SETTINGS) { &self.config } else { &self.data }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder(name).join(format!("{name}.json"))
    }
}

impl Store for Folders {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, LoadError> {
        let path = self.path(name);
        path.exists().then(|| disk::read(&path, LIMIT_BYTES)).transpose()
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(self.folder(name))?;
        disk::replace(&self.path(name), |file| file.write_all(bytes))
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let mut names = (1..=u32::MAX).map(|number| format!("{name}.set-aside-{number}"));
        let unused = names.find(|name| !self.path(name).exists()).unwrap_or_default();
        fs::rename(self.path(name), self.path(&unused)).map(|()| unused)
    }

    fn place(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }

    /// Where there are no locks, it goes without.
    fn hold(&mut self, name: &str, wait: bool) -> bool {
        // The file itself is replaced on every write, so a lock on it would not last.
        let path = self.path(name).with_extension("lock");
        let opened = fs::create_dir_all(self.folder(name))
            .and_then(|()| File::options().create(true).append(true).read(true).open(path));
        let Ok(file) = opened else { return true };
        if wait {
            _ = file.lock();
        } else if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return false;
        }
        self.locks.push((name.to_owned(), file));
        true
    }

    fn release(&mut self, name: &str) {
        self.locks.retain(|(held, _)| held != name);
    }
}
