//! Which language suits the user.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

/// Each language's tag, and its own name for itself.
pub const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
pub(super) const ENGLISH: &str = "en";

/// The language nearest to a tag such as `es-MX`, or with none to the system's, or else English.
pub fn nearest_language(tag: Option<&str>) -> &'static str {
    negotiate(&tag.map_or_else(of_system, |tag| vec![tag.to_owned()])).unwrap_or(ENGLISH)
}

/// The user's languages, the first choice first. `LANGUAGE` gives scripts one way to choose on
/// every system. Of the locale variables only the first that is set counts, as POSIX has it.
fn of_system() -> Vec<String> {
    let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let chosen = variable("LANGUAGE").unwrap_or_default();
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let others = locale.map_or_else(|| sys_locale::get_locales().collect(), |locale| vec![locale]);
    let all = chosen.split(':').map(str::to_owned).chain(others);
    all.take_while(|tag| !matches!(without_encoding(tag), "C" | "POSIX")).collect()
}

fn negotiate(wanted: &[String]) -> Option<&'static str> {
    let parse = |tag: &str| without_encoding(tag).parse::<LanguageIdentifier>().ok();
    let wanted: Vec<LanguageIdentifier> = wanted.iter().filter_map(|tag| parse(tag)).collect();
    let known: Vec<LanguageIdentifier> =
        LANGUAGES.iter().filter_map(|(tag, _)| parse(tag)).collect();
    let best = *negotiate_languages(&wanted, &known, None, NegotiationStrategy::Lookup).first()?;
    LANGUAGES.iter().map(|&(tag, _)| tag).find(|tag| parse(tag).as_ref() == Some(best))
}

fn without_encoding(locale: &str) -> &str {
    locale.split(['.', '@']).next().unwrap_or(locale)
}
