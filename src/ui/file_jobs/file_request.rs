//! What a file is wanted for.

use std::sync::Arc;

use eframe::egui::ColorImage;

use super::feedback::Letter;
use crate::files::saved;
use crate::game::Attempt;
use crate::platform::document::Document;
use crate::play::AttemptId;
use crate::solver::Solver;
use crate::text::{Text, tr};
use crate::ui::request::Export;

/// A game is copied when it is asked for, since play goes on meanwhile.
#[derive(Clone, Debug)]
pub enum FileRequest {
    Open,
    Folder,
    Sheet(Vec<u8>),
    /// A class's feedback, all in one file.
    Reports(Vec<u8>),
    /// The same, as files in a folder.
    Letters(Vec<Letter>),
    Save {
        attempt: Box<Attempt>,
        id: AttemptId,
    },
    Export {
        attempt: Box<Attempt>,
        solver: Option<Solver>,
        export: Export,
    },
    Picture(Arc<ColorImage>),
    Results {
        name: String,
        bytes: Vec<u8>,
    },
    Progress(Vec<u8>),
}

/// Why the player is asked before a file is replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    Exists,
    Changed,
}

impl FileRequest {
    pub fn title(&self, text: &Text) -> String {
        match self {
            Self::Open => tr!(text, "choose-open"),
            Self::Folder => tr!(text, "command-open-folder"),
            Self::Sheet(_) => tr!(text, "class-save"),
            Self::Reports(_) | Self::Letters(_) => {
                tr!(text, "reports-save")
            }
            Self::Results { .. } => tr!(text, "results-save"),
            Self::Progress(_) => tr!(text, "progress-save"),
            Self::Save { .. } => tr!(text, "choose-save"),
            Self::Export { .. } => tr!(text, "page-export"),
            Self::Picture(_) => tr!(text, "page-picture"),
        }
    }

    pub fn writes(&self) -> bool {
        !matches!(self, Self::Open | Self::Folder)
    }

    /// None for reading, and for a folder.
    pub fn suggested_name(&self) -> Option<String> {
        match self {
            Self::Open | Self::Folder | Self::Letters(_) => None,
            Self::Sheet(_) => Some("marks.csv".to_owned()),
            Self::Reports(_) => Some("feedback.txt".to_owned()),
            Self::Results { name, .. } => Some(name.clone()),
            Self::Progress(_) => Some("hanoi-progress.json".to_owned()),
            Self::Picture(_) => Some("hanoi.png".to_owned()),
            Self::Save { .. } => Some(format!("game.{}", saved::EXTENSION)),
            Self::Export { export, .. } => Some(format!("moves.{}", export.format.extension())),
        }
    }

    /// File dialogs do not add the extension. Only an export may have one of the player's own.
    pub fn complete(&self, document: Document) -> Document {
        let name = self.suggested_name().unwrap_or_default();
        let given = document.extension();
        match (name.rsplit_once('.'), given) {
            (_, Some(_)) if matches!(self, Self::Export { .. }) => document,
            (Some((_, due)), given) if given.as_deref() != Some(due) => {
                document.with_added_extension(due)
            }
            _ => document,
        }
    }
}
