//! The folder that gets a text file of feedback for each submission.

use std::io;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, value_parser};

use crate::checker::feedback_names;
use crate::platform::document::Document;
use crate::text::{Feedback, Text, printable, tr};

pub fn flag(text: &Text) -> Arg {
    let folder = Arg::new("feedback").long("feedback").value_name("FOLDER");
    folder.value_parser(value_parser!(PathBuf)).help(tr!(text, "cli-feedback"))
}

pub struct FeedbackFolder {
    /// Each submission's name, and its file of feedback.
    files: Vec<(String, PathBuf)>,
}

impl FeedbackFolder {
    /// None unless the flag asks for one. It is made at once, so that no work is done in vain.
    pub fn open(
        matches: &ArgMatches,
        submissions: Vec<String>,
        text: &Text,
    ) -> Result<Option<Self>, String> {
        let Some(folder) = matches.get_one::<PathBuf>("feedback") else { return Ok(None) };
        std::fs::create_dir_all(folder).map_err(|cause| cannot_write(folder, &cause, text))?;
        let paths = feedback_names(&submissions).into_iter().map(|name| folder.join(name));
        Ok(Some(Self { files: submissions.into_iter().zip(paths).collect() }))
    }

    /// For the submission in this place.
    pub fn write(&self, place: usize, feedback: &Feedback, text: &Text) -> Result<(), String> {
        let (name, path) = &self.files[place];
        let written = Document::from(path).write(text.letter(name, feedback).as_bytes());
        written.map_err(|cause| cannot_write(path, &cause, text))
    }
}

fn cannot_write(path: &Path, cause: &io::Error, text: &Text) -> String {
    let path = printable(&path.to_string_lossy());
    tr!(text, "cli-cannot-write-feedback", path = path, cause = cause.to_string())
}
