//! Every sentence a person reads, from the Fluent catalogues in `assets/locales`.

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

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

pub use check::printable;
pub use class::Sheet;
pub use feedback::Feedback;
pub use notice::{Message, Tone};
pub use numbers::{PowerWords, clock};

use crate::puzzle::{Peg, Position, Puzzle};
use count::LargeCount;

/// Each language's tag and its messages.
pub const CATALOGUES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
const FALLBACK: &str = "en";

/// A message in the current language: `tr!(text, "id", name = value, …)`.
macro_rules! tr {
    ($text:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.format($id, vec![$((stringify!($name), $crate::text::Argument::from($value))),*])
    };
}
pub(crate) use tr;

pub struct Text {
    language: &'static str,
    bundle: FluentBundle<FluentResource>,
    digits: numbers::Digits,
}

impl Text {
    /// The catalogue that best suits a language tag such as `zh-Hans-CN`, else English.
    pub fn new(tag: &str) -> Self {
        Self::in_language(language::negotiate(&[tag.to_owned()]).unwrap_or(FALLBACK))
    }

    /// The first of the user's preferred languages that there is a catalogue for.
    pub fn of_system() -> Self {
        Self::in_language(language::negotiate(&language::of_system()).unwrap_or(FALLBACK))
    }

    pub fn languages() -> impl Iterator<Item = &'static str> {
        CATALOGUES.iter().map(|&(tag, _)| tag)
    }

    pub fn language(&self) -> &'static str {
        self.language
    }

    fn in_language(language: &'static str) -> Self {
        let layers = if language == FALLBACK { &[FALLBACK][..] } else { &[FALLBACK, language] };
        let sources =
            layers.iter().filter_map(|layer| CATALOGUES.iter().find(|(tag, _)| tag == layer));
        Self::from_sources(language, sources.map(|&(_, source)| source))
    }

    /// The later sources override the earlier.
    fn from_sources<'a>(language: &'static str, sources: impl Iterator<Item = &'a str>) -> Self {
        let locale: LanguageIdentifier = language.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new(vec![locale]);
        // The isolation marks have no glyphs, and no bundled language runs right to left.
        bundle.set_use_isolating(false);
        _ = bundle.add_function("NUMBER", count::selector);
        for source in sources {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        }
        let mut text = Self { language, bundle, digits: numbers::Digits::like("") };
        text.digits = numbers::Digits::like(&tr!(text, "number-sample"));
        text
    }

    /// Called through [`tr!`].
    pub fn format(&self, id: &str, arguments: Vec<(&'static str, Argument)>) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message is called {id}");
            return id.to_owned();
        };
        let arguments: FluentArgs<'_> =
            arguments.into_iter().map(|(name, it)| (name, self.value(it))).collect();
        let mut errors = Vec::new();
        let message = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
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
