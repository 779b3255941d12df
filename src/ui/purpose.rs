//! What a file is wanted for.

use super::request::Export;
use crate::files::saved;
use crate::game::Attempt;
use crate::platform::document::Document;
use crate::solver::Solver;
use crate::text::{Text, tr};

/// A game is copied when it is asked for, since play goes on meanwhile.
#[derive(Clone, Debug)]
pub enum Purpose {
    Open,
    Save { attempt: Box<Attempt>, serial: u64 },
    Export { attempt: Box<Attempt>, solver: Option<Solver>, export: Export },
}

/// Why the player is asked before a file is replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    Exists,
    Changed,
}

impl Purpose {
    pub fn title(&self, text: &Text) -> String {
        match self {
            Self::Open => tr!(text, "choose-open"),
            Self::Save { .. } => tr!(text, "choose-save"),
            Self::Export { .. } => tr!(text, "page-export"),
        }
    }

    /// None for reading.
    pub fn suggested_name(&self) -> Option<String> {
        match self {
            Self::Open => None,
            Self::Save { .. } => Some(format!("game.{}", saved::EXTENSION)),
            Self::Export { export, .. } => Some(format!("moves.{}", export.format.extension())),
        }
    }

    /// File dialogs do not add the extension. A saved game always gets it; an export may have its own.
    pub fn complete(&self, document: Document) -> Document {
        match (self, document.extension().as_deref()) {
            (Self::Open, _)
            | (Self::Save { .. }, Some(saved::EXTENSION))
            | (Self::Export { .. }, Some(_)) => document,
            (Self::Save { .. }, _) => document.with_added_extension(saved::EXTENSION),
            (Self::Export { export, .. }, None) => {
                document.with_added_extension(export.format.extension())
            }
        }
    }
}
