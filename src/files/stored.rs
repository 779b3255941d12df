//! What all of the app's own files share: JSON that names its format and version.

use std::io;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::puzzle::{PuzzleError, Refusal};
use crate::target::text_of;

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
    /// A page reads only so much of what is picked together.
    #[allow(dead_code, reason = "a desktop has no such limit")]
    TooManyAtOnce,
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
    Misplaced {
        line: usize,
        column: usize,
    },
    Missing(&'static str),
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

/// Something to tell the player about a file that is kept by itself. Play goes on regardless.
#[derive(Debug)]
pub enum Trouble {
    SetAside {
        kept_as: String,
        cause: LoadError,
    },
    /// It can be neither used nor moved away, so nothing is written in its place.
    LeftAlone {
        place: String,
        cause: LoadError,
    },
    CannotWrite {
        place: String,
        cause: io::Error,
    },
}

impl From<Damage> for LoadError {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

impl From<serde_json::Error> for LoadError {
    fn from(error: serde_json::Error) -> Self {
        // Its own words name this program's types, so only its place is passed on.
        if error.is_eof() {
            Self::CutOff
        } else {
            Damage::Misplaced { line: error.line(), column: error.column().max(1) }.into()
        }
    }
}

/// A key that a file must have is read as an option, so that its absence can be named.
pub fn required<T>(value: Option<T>, key: &'static str) -> Result<T, Damage> {
    value.ok_or(Damage::Missing(key))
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
    let text = text_of(bytes);
    let header: Header = serde_json::from_str(&text)?;
    match header.version {
        _ if header.format.as_deref() != Some(kind.format) => Err(LoadError::OtherFormat),
        Some(version) if version > kind.version => Err(LoadError::Newer { version }),
        Some(1..) => Ok(serde_json::from_str(&text)?),
        Some(0) => Err(Damage::Field("version").into()),
        None => Err(Damage::Missing("version").into()),
    }
}

pub fn mentions(kind: Kind, bytes: &[u8]) -> bool {
    let head = text_of(&bytes[..bytes.len().min(HEAD_BYTES)]);
    head.contains(&format!("\"{}\"", kind.format))
}

pub fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}
