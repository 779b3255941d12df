//! Saves a class's feedback, a file for each submission.

use std::io;
use std::path::{Path, PathBuf};

use crate::platform::document::Document;

const FOLDER: &str = "feedback";

#[derive(Clone, Debug)]
pub struct Letter {
    pub file_name: String,
    pub text: String,
}

/// They go into a new folder inside the chosen one, so that nothing is replaced.
pub(super) fn write_letters(letters: &[Letter], chosen: &Path) -> (Document, io::Result<()>) {
    let mut folder: PathBuf = chosen.join(FOLDER);
    let mut number = 1;
    while folder.exists() {
        number += 1;
        folder = chosen.join(format!("{FOLDER} {number}"));
    }
    let write = |letter: &Letter| std::fs::write(folder.join(&letter.file_name), &letter.text);
    let written =
        std::fs::create_dir_all(&folder).and_then(|()| letters.iter().try_for_each(write));
    (folder.into(), written)
}
