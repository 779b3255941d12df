//! Every sentence a person reads, from the Fluent catalogues in `assets/locales`.

mod check;
mod class;
mod diagnosis;
mod files;
mod hint;
mod notice;
mod numbers;
mod play;
mod rewards;
mod teaching;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

pub use check::printable;
pub use notice::{Message, Tone};
pub use numbers::{about, byte_size, clock, grouped, parse_count};

use crate::puzzle::{Peg, Position, Puzzle};

/// Each language's tag and its messages.
pub const CATALOGUES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
const FALLBACK: &str = "en";

/// A message in the current language: `tr!(text, "id", name = value, …)`.
macro_rules! tr {
    ($text:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.format($id, vec![$((stringify!($name), $crate::text::Argument::value($value))),*])
    };
}
pub(crate) use tr;

pub struct Text {
    language: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    /// The catalogue that best suits a language tag such as `zh-Hans-CN`, else English.
    pub fn new(tag: &str) -> Self {
        Self::in_language(Self::matching(tag).unwrap_or(FALLBACK))
    }

    /// The first of the user's preferred languages that there is a catalogue for.
    pub fn of_system() -> Self {
        // `LANGUAGE` gives scripts one way to choose on every system.
        let chosen = std::env::var("LANGUAGE").unwrap_or_default();
        let preferred = chosen.split(':').map(str::to_owned).chain(sys_locale::get_locales());
        let language = preferred
            .take_while(|tag| !["C", "POSIX"].contains(&tag.as_str()))
            .find_map(|tag| Self::matching(&tag));
        Self::in_language(language.unwrap_or(FALLBACK))
    }

    pub fn languages() -> impl Iterator<Item = &'static str> {
        CATALOGUES.iter().map(|&(tag, _)| tag)
    }

    pub fn language(&self) -> &'static str {
        self.language
    }

    fn matching(tag: &str) -> Option<&'static str> {
        let primary = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_ascii_lowercase);
        (Self::languages().find(|known| known.eq_ignore_ascii_case(tag)))
            .or_else(|| Self::languages().find(|known| primary(known) == primary(tag)))
    }

    fn in_language(language: &'static str) -> Self {
        let locale: LanguageIdentifier = language.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new(vec![locale]);
        // The isolation marks have no glyphs, and no bundled language runs right to left.
        bundle.set_use_isolating(false);
        let layers = if language == FALLBACK { &[FALLBACK][..] } else { &[FALLBACK, language] };
        for (_, source) in
            layers.iter().filter_map(|layer| CATALOGUES.iter().find(|(tag, _)| tag == layer))
        {
            let resource = FluentResource::try_new((*source).to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        }
        Self { language, bundle }
    }

    /// Called through [`tr!`].
    pub fn format(&self, id: &str, arguments: Vec<(&'static str, FluentValue<'static>)>) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message is called {id}");
            return id.to_owned();
        };
        let arguments: FluentArgs<'_> = arguments.into_iter().collect();
        let mut errors = Vec::new();
        let message = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        message.into_owned()
    }
}

/// What a message can mention.
pub trait Argument {
    fn value(self) -> FluentValue<'static>;
}

impl Argument for u128 {
    /// Fluent's numbers are `f64`, so only small counts go as numbers, to choose plural forms.
    fn value(self) -> FluentValue<'static> {
        if self < 1000 { (self as u16).into() } else { grouped(self).into() }
    }
}

macro_rules! arguments {
    ($convert:expr; $($kind:ty),*) => {$(
        impl Argument for $kind {
            fn value(self) -> FluentValue<'static> {
                $convert(self)
            }
        }
    )*};
}
arguments!(|count| u128::from(count).value(); u8, u32, u64);
arguments!(|count| (count as u128).value(); usize);
arguments!(|shown| ToString::to_string(&shown).into(); &str, &String, String, char, Peg, Position, Puzzle);

#[cfg(test)]
mod tests;
