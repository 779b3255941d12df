//! One file in the per-user folders, which is never written over while it cannot be understood.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::stored::{self, LoadError};

const LIMIT_BYTES: u64 = 256 << 20;

/// Something to tell the player about the stored files. Play goes on regardless.
#[derive(Debug)]
pub enum Trouble {
    SetAside { kept_as: PathBuf, cause: LoadError },
    CannotWrite { path: PathBuf, cause: io::Error },
}

#[derive(Debug)]
pub struct Shelf {
    path: PathBuf,
    /// It holds something that could be neither read nor moved away.
    blocked: bool,
}

impl Shelf {
    pub fn new(path: PathBuf) -> Self {
        Self { path, blocked: false }
    }

    /// Nothing if the file is missing. One that is damaged, or from a newer release, is set aside.
    pub fn load<T>(
        &mut self,
        decode: impl Fn(&[u8]) -> Result<T, LoadError>,
    ) -> Result<Option<T>, Trouble> {
        self.blocked = false;
        if !self.path.exists() {
            return Ok(None);
        }
        let cause = match stored::read(&self.path, LIMIT_BYTES).and_then(|bytes| decode(&bytes)) {
            Ok(loaded) => return Ok(Some(loaded)),
            Err(cause) => cause,
        };
        let mut names = (1..=u32::MAX)
            .map(|number| self.path.with_extension(format!("set-aside-{number}.json")));
        let kept_as = names.find(|name| !name.exists()).unwrap_or_default();
        self.blocked = fs::rename(&self.path, &kept_as).is_err();
        Err(Trouble::SetAside {
            kept_as: if self.blocked { self.path.clone() } else { kept_as },
            cause,
        })
    }

    pub fn store(&self, bytes: &[u8]) -> Result<(), Trouble> {
        let written = if self.blocked {
            Err(io::ErrorKind::PermissionDenied.into())
        } else {
            make_parent(&self.path).and_then(|()| stored::write(&self.path, bytes))
        };
        written.map_err(|cause| Trouble::CannotWrite { path: self.path.clone(), cause })
    }

    /// Waits until no other window holds this shelf. Where there are no locks, it goes without.
    pub fn lock(&self) -> Option<File> {
        self.lock_file().ok().filter(|file| file.lock().is_ok())
    }

    /// Holds the shelf for as long as the file is kept, unless another window holds it already.
    pub fn try_lock(&self) -> Result<File, TryLockError> {
        let file = self.lock_file().map_err(TryLockError::Error)?;
        file.try_lock().map(|()| file)
    }

    /// The shelf's own file is replaced on every write, so a lock on it would not last.
    fn lock_file(&self) -> io::Result<File> {
        make_parent(&self.path)?;
        File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(self.path.with_extension("lock"))
    }
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
