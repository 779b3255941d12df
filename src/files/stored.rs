//! What all of the app's own files share: JSON that names its format and version, written atomically.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::puzzle::{PuzzleError, Refusal};

/// A file names its format within this many bytes of its start, unless it was reordered.
const HEAD_BYTES: usize = 4096;

#[derive(Clone, Copy, Serialize)]
pub struct Kind {
    pub format: &'static str,
    pub version: u64,
}

#[derive(Debug)]
pub enum LoadError {
    Unreadable(io::Error),
    TooLarge {
        limit_bytes: u64,
    },
    /// Well-formed, but something else.
    OtherFormat,
    Newer {
        version: u64,
    },
    CutOff,
    Damaged(Damage),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    /// The JSON reader's own words, which give the line and the column.
    Syntax(String),
    Puzzle(PuzzleError),
    NotAMove {
        number: u128,
    },
    IllegalMove {
        number: u128,
        refusal: Refusal,
    },
    WrongRun {
        number: u128,
    },
    /// This field contradicts the rest of the file.
    Field(&'static str),
}

impl From<Damage> for LoadError {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

impl From<serde_json::Error> for LoadError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::CutOff } else { Damage::Syntax(error.to_string()).into() }
    }
}

pub fn encode(kind: Kind, body: &impl Serialize) -> Vec<u8> {
    #[derive(Serialize)]
    struct Document<'a, Body> {
        #[serde(flatten)]
        kind: Kind,
        #[serde(flatten)]
        body: &'a Body,
    }
    let mut bytes =
        serde_json::to_vec_pretty(&Document { kind, body }).expect("plain data always makes JSON");
    bytes.push(b'\n');
    bytes
}

pub fn decode<Body: DeserializeOwned>(kind: Kind, bytes: &[u8]) -> Result<Body, LoadError> {
    #[derive(Deserialize)]
    struct Header {
        format: Option<String>,
        version: Option<u64>,
    }
    // An editor may have added a byte-order mark or saved the file as UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let header: Header = serde_json::from_str(&text)?;
    match header.version {
        _ if header.format.as_deref() != Some(kind.format) => Err(LoadError::OtherFormat),
        Some(version) if version > kind.version => Err(LoadError::Newer { version }),
        Some(1..) => Ok(serde_json::from_str(&text)?),
        _ => Err(Damage::Field("version").into()),
    }
}

pub fn mentions(kind: Kind, bytes: &[u8]) -> bool {
    let (head, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(HEAD_BYTES)]);
    head.contains(&format!("\"{}\"", kind.format))
}

/// Reads a whole file, unless it is over the limit. Endless devices stop there too.
pub fn read(path: &Path, limit_bytes: u64) -> Result<Vec<u8>, LoadError> {
    let file = File::open(path).map_err(LoadError::Unreadable)?;
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    if size > limit_bytes {
        return Err(LoadError::TooLarge { limit_bytes });
    }
    read_into(Vec::with_capacity(size as usize), file, limit_bytes)
}

pub fn read_stream(stream: impl Read, limit_bytes: u64) -> Result<Vec<u8>, LoadError> {
    read_into(Vec::new(), stream, limit_bytes)
}

fn read_into(
    mut bytes: Vec<u8>,
    stream: impl Read,
    limit_bytes: u64,
) -> Result<Vec<u8>, LoadError> {
    stream.take(limit_bytes + 1).read_to_end(&mut bytes).map_err(LoadError::Unreadable)?;
    if bytes.len() as u64 > limit_bytes {
        Err(LoadError::TooLarge { limit_bytes })
    } else {
        Ok(bytes)
    }
}

/// Afterwards the file holds all that `fill` wrote or, on any error, what it held before.
pub fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    fill(&mut file)?;
    file.commit()
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, |file| file.write_all(bytes))
}
