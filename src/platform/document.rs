//! A file of the player's own, as a name and its bytes.

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::system::disk;
use crate::files::stored::LoadError;

/// Its copies share what was last seen in it.
#[derive(Clone, Debug)]
pub struct Document {
    path: PathBuf,
    seen: Arc<AtomicU64>,
}

impl<P: AsRef<Path>> From<P> for Document {
    fn from(path: P) -> Self {
        Self { path: path.as_ref().to_owned(), seen: Arc::default() }
    }
}

impl Document {
    /// As people paste paths: perhaps in quotes, perhaps starting from `~`.
    pub fn typed(words: &str) -> Self {
        let typed = Path::new(words.trim().trim_matches(['"', '\'']));
        match typed.strip_prefix("~").ok().zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest).into(),
            None => typed.into(),
        }
    }

    /// Where a person would look for it.
    pub fn place(&self) -> String {
        self.path.display().to_string()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn folder(&self) -> Option<PathBuf> {
        self.path.parent().map(Path::to_owned)
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Each one's place, without the folders that all of them are in.
    pub fn short_names(documents: &[Self]) -> Vec<String> {
        let mut folders =
            documents.first().into_iter().flat_map(|first| first.path.ancestors().skip(1));
        let shared = folders.find(|folder| documents.iter().all(|it| it.path.starts_with(folder)));
        let short = |it: &Self| Some(it.path.strip_prefix(shared?).ok()?.display().to_string());
        documents.iter().map(|it| short(it).unwrap_or_else(|| it.place())).collect()
    }

    pub fn is_folder(&self) -> bool {
        self.path.is_dir()
    }

    /// A folder's files. Anything else stands for itself.
    pub fn files(&self) -> Vec<Self> {
        disk::files_in(&self.path).into_iter().map(Self::from).collect()
    }

    /// In lower case.
    pub fn extension(&self) -> Option<String> {
        Some(self.path.extension()?.to_string_lossy().to_lowercase())
    }

    pub fn with_added_extension(&self, extension: &str) -> Self {
        self.path.with_added_extension(extension).into()
    }

    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    pub fn read(&self, limit_bytes: u64) -> Result<Vec<u8>, LoadError> {
        disk::read(&self.path, limit_bytes).inspect(|bytes| self.note(bytes))
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        self.stream(|out| out.write_all(bytes)).inspect(|()| self.note(bytes))
    }

    /// All that `fill` writes, or nothing.
    pub fn stream(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        disk::replace(&self.path, fill)
    }

    /// Whether it holds something else than was last read or written here.
    pub fn has_changed(&self, limit_bytes: u64) -> bool {
        let is_seen = |bytes: Vec<u8>| fingerprint(&bytes) == self.seen.load(Ordering::Relaxed);
        self.exists() && !disk::read(&self.path, limit_bytes).is_ok_and(is_seen)
    }

    fn note(&self, bytes: &[u8]) {
        self.seen.store(fingerprint(bytes), Ordering::Relaxed);
    }
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
