//! Every sentence a person reads, from the Fluent catalogues in `assets/locales`.

mod catalogue;
mod cells;
mod check;
mod class;
mod count;
mod diagnosis;
mod explanation;
mod feedback;
mod files;
mod hint;
mod language;
mod notice;
mod numbers;
mod play;
#[cfg(not(target_family = "wasm"))]
mod program;
mod refusal;
mod rewards;
mod sets;
mod teaching;

use std::cell::LazyCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

pub use catalogue::Catalogue;
#[cfg(target_family = "wasm")]
pub use catalogue::Font;
pub use check::printable;
pub use class::Sheet;
pub use feedback::Feedback;
pub use language::{LANGUAGES, nearest_language};
pub use notice::{Message, Tone};
pub use numbers::PowerWords;

use crate::puzzle::{Peg, Position, Puzzle};
use count::LargeCount;

/// A message in the current language: `tr!(text, "id", name = value, …)`.
macro_rules! tr {
    ($text:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.format($id, vec![$((stringify!($name), $crate::text::Argument::from($value))),*])
    };
}
pub(crate) use tr;

type Bundle = FluentBundle<FluentResource>;

pub struct Text {
    catalogue: Catalogue,
    bundle: Bundle,
    /// For what a translation lacks. It is a bundle of its own, since it has its own plural rules.
    english: LazyCell<Bundle>,
    digits: numbers::Digits,
}

fn bundle(catalogue: Catalogue) -> Bundle {
    let locale: LanguageIdentifier = catalogue.tag.parse().unwrap_or_default();
    let mut bundle = FluentBundle::new(vec![locale]);
    // The isolation marks have no glyphs, and no bundled language runs right to left.
    bundle.set_use_isolating(false);
    _ = bundle.add_function("NUMBER", count::selector);
    let resource = FluentResource::try_new(catalogue.messages.to_owned());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
    bundle
}

impl Text {
    /// In the language nearest to this tag, or in English if that is not at hand.
    pub fn new(tag: &str) -> Self {
        Self::of(Catalogue::find(nearest_language(Some(tag))).unwrap_or_else(Catalogue::english))
    }

    /// In the first of the user's preferred languages that there is a catalogue for.
    pub fn of_system() -> Self {
        Self::new(nearest_language(None))
    }

    pub fn of(catalogue: Catalogue) -> Self {
        let mut text = Self {
            catalogue,
            bundle: bundle(catalogue),
            english: LazyCell::new(|| bundle(Catalogue::english())),
            digits: numbers::Digits::like(""),
        };
        text.digits = numbers::Digits::like(&tr!(text, "number-sample"));
        text
    }

    pub fn catalogue(&self) -> Catalogue {
        self.catalogue
    }

    pub fn language(&self) -> &'static str {
        self.catalogue.tag
    }

    /// Called through [`tr!`].
    pub fn format(&self, id: &str, arguments: Vec<(&'static str, Argument)>) -> String {
        let bundle = if self.bundle.has_message(id) { &self.bundle } else { &*self.english };
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message is called {id}");
            return id.to_owned();
        };
        let arguments: FluentArgs<'_> =
            arguments.into_iter().map(|(name, it)| (name, self.value(it))).collect();
        let mut errors = Vec::new();
        let message = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        message.into_owned()
    }

    fn value(&self, argument: Argument) -> FluentValue<'static> {
        match argument {
            Argument::Words(words) => words.into(),
            Argument::Count(count @ ..1000) => (count as u16).into(),
            Argument::Count(count) => {
                FluentValue::Custom(Box::new(LargeCount { count, written: self.grouped(count) }))
            }
        }
    }
}

/// What a message can mention.
pub enum Argument {
    Count(u128),
    Words(String),
}

macro_rules! arguments {
    ($convert:expr; $($kind:ty),*) => {$(
        impl From<$kind> for Argument {
            fn from(value: $kind) -> Self {
                $convert(value)
            }
        }
    )*};
}
arguments!(|count| Self::Count(u128::from(count)); u8, u32, u64);
arguments!(Self::Count; u128);
arguments!(|count| Self::Count(count as u128); usize);
arguments!(|shown| Self::Words(ToString::to_string(&shown)); &str, &String, String, char, Peg, Position, Puzzle);

#[cfg(test)]
mod tests;
#[cfg(test)]
mod translations;
