//! The languages that are at hand. The desktop has them all, and a page starts with English.

use std::sync::{Mutex, PoisonError};

/// All that one language needs.
#[derive(Clone, Copy)]
pub struct Catalogue {
    pub tag: &'static str,
    /// In Fluent.
    pub messages: &'static str,
    /// For a script that the main typeface lacks.
    pub font: Option<Font>,
}

#[derive(Clone, Copy)]
pub struct Font {
    pub regular: &'static [u8],
    pub bold: &'static [u8],
}

static BUILT_IN: &[Catalogue] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
static FETCHED: Mutex<Vec<Catalogue>> = Mutex::new(Vec::new());

impl Catalogue {
    pub fn find(tag: &str) -> Option<Self> {
        let fetched = FETCHED.lock().unwrap_or_else(PoisonError::into_inner);
        BUILT_IN.iter().chain(fetched.iter()).find(|it| it.tag == tag).copied()
    }

    pub(super) fn english() -> Self {
        Self::find(super::language::ENGLISH).expect("English is built in")
    }

    #[cfg(target_family = "wasm")]
    pub fn keep(self) {
        FETCHED.lock().unwrap_or_else(PoisonError::into_inner).push(self);
    }
}
