//! The programs to test, and the command that runs each.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::files::stored::LoadError;
use crate::platform::document::Document;
use crate::text::{Text, printable, tr};

const SIZE: &str = "{n}";
const FILE: &str = "{file}";

pub struct Program {
    /// Its file or else its command, as they were given.
    pub name: String,
    /// Without the teacher's folders.
    pub short_name: String,
    command: Vec<OsString>,
    file: Option<PathBuf>,
}

impl Program {
    /// One for each file, or one for the command alone.
    pub fn all(command: &[OsString], files: &[PathBuf], text: &Text) -> Result<Vec<Self>, String> {
        match (files.is_empty(), command.iter().any(|word| has(word, FILE))) {
            (true, true) => return Err(tr!(text, "test-file-without-each")),
            (false, false) => return Err(tr!(text, "test-each-without-file")),
            (true, false) => return Ok(vec![Self::alone(command)]),
            (false, true) => {}
        }
        // Its interpreter would only say so, and the student would be told of a crash.
        for file in files {
            if let Err(cause) = file.metadata() {
                let cause = text.load_error(&LoadError::Unreadable(cause));
                return Err(format!("{}: {cause}", printable(&file.to_string_lossy())));
            }
        }
        let documents: Vec<Document> = files.iter().map(Document::from).collect();
        let program = |(file, short_name): (&PathBuf, String)| Self {
            name: file.to_string_lossy().into_owned(),
            short_name,
            command: command.to_vec(),
            file: Some(file.clone()),
        };
        Ok(files.iter().zip(Document::short_names(&documents)).map(program).collect())
    }

    fn alone(command: &[OsString]) -> Self {
        let fixed = command.iter().filter(|word| !has(word, SIZE));
        let short = fixed.map(|word| Path::new(word).file_name().unwrap_or(word));
        Self {
            name: joined(command.iter().map(OsString::as_os_str)),
            short_name: joined(short),
            command: command.to_vec(),
            file: None,
        }
    }

    /// Whether it is the student's own file that is started, and not something of the teacher's.
    pub fn starts_its_file(&self) -> bool {
        has(&self.command[0], FILE)
    }

    pub fn command(&self, disks: u8) -> Vec<OsString> {
        let file = self.file.clone().unwrap_or_default();
        // A bare name would be looked for on the PATH.
        let started = Path::new(".").join(&file);
        let fill = |(place, word): (usize, &OsString)| {
            let is_started = place == 0 && word == FILE;
            filled(word, disks, if is_started { &started } else { &file })
        };
        self.command.iter().enumerate().map(fill).collect()
    }

    /// For the student to read.
    pub fn shown_command(&self, disks: u8) -> String {
        let file = Path::new(&self.short_name);
        let words: Vec<OsString> = self.command.iter().map(|it| filled(it, disks, file)).collect();
        joined(words.iter().map(OsString::as_os_str))
    }
}

fn has(word: &OsStr, placeholder: &str) -> bool {
    word.to_str().is_some_and(|word| word.contains(placeholder))
}

/// The file goes in last, so that braces in its name stay as they are.
fn filled(word: &OsStr, disks: u8, file: &Path) -> OsString {
    let Some(word) = word.to_str() else { return word.to_owned() };
    let sized = word.replace(SIZE, &disks.to_string());
    let parts: Vec<&OsStr> = sized.split(FILE).map(OsStr::new).collect();
    parts.join(file.as_os_str())
}

fn joined<'a>(words: impl Iterator<Item = &'a OsStr>) -> String {
    words.collect::<Vec<&OsStr>>().join(OsStr::new(" ")).to_string_lossy().into_owned()
}
