//! What a file dialog is asked, and what it answers.

use std::path::PathBuf;

pub enum Wanted {
    Files,
    Folder,
    /// A file to write, with the name to suggest.
    New(String),
}

pub enum Answer {
    Chosen(Vec<PathBuf>),
    Cancelled,
    NoDialog,
}
