//! What the window itself has to tell, as values, so that it follows a change of language.

use std::io;
use std::sync::Arc;

use crate::checker::CheckError;
use crate::files::stored::Trouble;
use crate::platform::system::IS_BROWSER;
use crate::puzzle::PuzzleError;
use crate::set::SetError;
use crate::text::{Message, Text, Tone, printable, tr};

#[derive(Debug)]
pub enum Notification {
    CodeCopied(String),
    BadLink(PuzzleError),
    BadSet(SetError),
    SetCopied,
    ProgressRestored,
    ResultCopied,
    ListingCopied,
    ReportCopied,
    PictureCopied,
    Written {
        place: String,
    },
    Muted(bool),
    ExportCancelled,
    ExportRunning,
    Trouble(Trouble),
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page fetches one"))]
    LanguageUnreachable,
    /// Pasted text has no place.
    CannotOpen {
        place: Option<String>,
        error: Arc<CheckError>,
    },
    CannotWrite {
        place: String,
        cause: io::Error,
    },
}

impl Notification {
    /// An alert stays until it is dismissed. Any other passes with the next command.
    pub fn is_alert(&self) -> bool {
        matches!(
            self,
            Self::Trouble(_)
                | Self::LanguageUnreachable
                | Self::BadLink(_)
                | Self::BadSet(_)
                | Self::CannotOpen { .. }
                | Self::CannotWrite { .. }
        )
    }

    /// Whether it tells of a link or a code that could not be opened.
    pub fn is_bad_link(&self) -> bool {
        matches!(self, Self::BadLink(_) | Self::BadSet(_))
    }

    pub fn message(&self, text: &Text) -> Message {
        match self {
            Self::CodeCopied(code) => Tone::Good.say(
                tr!(text, if IS_BROWSER { "link-copied" } else { "code-copied" }),
                code.clone(),
            ),
            Self::BadLink(error) => Tone::Bad.say(tr!(text, "link-bad"), text.puzzle_error(error)),
            Self::BadSet(error) => Tone::Bad.say(tr!(text, "set-bad"), text.set_error(error)),
            Self::SetCopied => Tone::Good.say(tr!(text, "share-copied"), String::new()),
            Self::ProgressRestored => Tone::Good
                .say(tr!(text, "progress-restored"), tr!(text, "progress-restored-detail")),
            Self::ResultCopied => {
                Tone::Good.say(tr!(text, "daily-copied"), tr!(text, "daily-copied-detail"))
            }
            Self::Muted(muted) => Tone::Plain
                .say(tr!(text, if *muted { "sound-off" } else { "sound-on" }), String::new()),
            Self::ListingCopied => Tone::Good.say(tr!(text, "listing-copied"), String::new()),
            Self::ReportCopied => Tone::Good.say(tr!(text, "report-copied"), String::new()),
            Self::PictureCopied => Tone::Good.say(tr!(text, "picture-copied"), String::new()),
            Self::Written { place } => Tone::Good.say(tr!(text, "written"), printable(place)),
            Self::ExportCancelled => {
                Tone::Plain.say(tr!(text, "export-cancelled"), tr!(text, "export-cancelled-detail"))
            }
            Self::ExportRunning => {
                Tone::Warning.say(tr!(text, "export-one-at-a-time"), String::new())
            }
            Self::Trouble(trouble) => text.trouble(trouble),
            Self::LanguageUnreachable => Tone::Bad
                .say(tr!(text, "language-unreachable"), tr!(text, "language-unreachable-detail")),
            Self::CannotOpen { place, error } => {
                let named = |place: &str| tr!(text, "cannot-open", name = printable(place));
                let title = place.as_deref().map_or(tr!(text, "cannot-paste"), named);
                Tone::Bad.say(title, text.check_error(error))
            }
            Self::CannotWrite { place, cause } => {
                Tone::Bad.say(tr!(text, "cannot-write", path = printable(place)), cause.to_string())
            }
        }
    }
}
