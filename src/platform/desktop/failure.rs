//! Why there is no window, in words that a player can act on.

use std::any::Any;
use std::fmt::Debug;

use crate::text::{Text, tr};

/// Why the window did not open. Each string is the cause in a library's own words.
#[derive(Debug, PartialEq, Eq)]
pub enum StartFailure {
    /// Best made by [`StartFailure::of_event_loop`].
    NoDisplay,
    /// The display went away under an open window.
    DisplayLost,
    NoOpenGl(String),
    Other(String),
}

impl StartFailure {
    /// For `eframe::Error::WinitEventLoop`. winit gives that kind of error for a missing X11 or
    /// Wayland library as well as for a missing or lost display, and only its debug form tells
    /// which.
    pub fn of_event_loop(error: &impl Debug) -> Self {
        let cause = format!("{error:?}").replace("NoWaylandLib", "libwayland-client.so");
        if library_named(&cause).is_some() {
            Self::Other(cause)
        } else if cause.contains("ExitFailure") {
            Self::DisplayLost
        } else {
            Self::NoDisplay
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    Start(StartFailure),
    Crash(String),
}

impl Failure {
    /// Some start-up failures arrive as panics: a keyboard library that winit cannot load, and a
    /// driver that offers glutin no configuration.
    pub fn from_panic(payload: &(dyn Any + Send)) -> Self {
        let cause = (payload.downcast_ref::<String>().map(String::as_str))
            .or_else(|| payload.downcast_ref::<&str>().copied())
            .unwrap_or_default()
            .to_owned();
        if library_named(&cause).is_some() {
            Self::Start(StartFailure::Other(cause))
        } else if cause.contains("glutin") {
            Self::Start(StartFailure::NoOpenGl(cause))
        } else {
            Self::Crash(cause)
        }
    }

    pub fn sentence(&self, text: &Text) -> String {
        match self {
            Self::Start(StartFailure::NoDisplay) => tr!(text, "cli-no-display"),
            Self::Start(StartFailure::DisplayLost) => tr!(text, "platform-display-lost"),
            Self::Start(StartFailure::NoOpenGl(_)) => tr!(text, "platform-no-opengl"),
            Self::Start(StartFailure::Other(cause)) => match library_named(cause) {
                Some(library) => tr!(text, "platform-no-library", library = library),
                None => tr!(text, "platform-cannot-open", cause = without_source_location(cause)),
            },
            Self::Crash(_) => tr!(text, "platform-crashed"),
        }
    }
}

/// The first word such as `libXi.so.6`, up to its extension.
fn library_named(cause: &str) -> Option<&str> {
    (cause.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_.".contains(letter)))
        .filter_map(|word| word.split_once('.'))
        .find(|(name, rest)| name.starts_with("lib") && rest.split('.').next() == Some("so"))
        .map(|(name, _)| name)
}

/// winit's errors begin `os error at /…/mod.rs:765: `.
fn without_source_location(cause: &str) -> &str {
    cause.rsplit_once(".rs:").map_or(cause, |(_, rest)| {
        rest.trim_start_matches(|letter: char| letter.is_ascii_digit() || ":] ".contains(letter))
    })
}
