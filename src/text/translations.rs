//! Tests that each translation still fits the English.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write as _;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource, Variant,
    VariantKey,
};
use fluent_syntax::{parser, serializer};

use super::{Catalogue, LANGUAGES, Text};

type Messages<'a> = BTreeMap<&'a str, Message<&'a str>>;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub fn messages(source: &str) -> Messages<'_> {
    let resource = parser::parse(source).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let mut found = Messages::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        assert!(found.insert(id, message).is_none(), "{id} twice");
    }
    found
}

pub fn catalogue_of(tag: &str) -> Messages<'static> {
    messages(Catalogue::find(tag).unwrap().messages)
}

fn translated_languages() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().map(|&(tag, _)| tag).filter(|&tag| tag != "en")
}

/// What a pattern mentions, at any depth.
#[derive(Default)]
struct Parts<'a> {
    /// Those that are printed.
    variables: BTreeSet<&'a str>,
    selectors: BTreeSet<&'a str>,
    /// The variants' names, apart from plural forms.
    cases: BTreeSet<&'a str>,
    /// Each choice of a plural form: the count, if it is in `NUMBER`, and the variants.
    plurals: Vec<(Option<&'a str>, &'a [Variant<&'a str>])>,
}

impl<'a> Parts<'a> {
    fn of(pattern: &'a Pattern<&'a str>) -> Self {
        let mut parts = Self::default();
        parts.add(pattern);
        parts
    }

    fn add(&mut self, pattern: &'a Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.variables.extend(variable(inline));
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => self.add_choice(selector, variants),
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    fn add_choice(
        &mut self,
        selector: &'a InlineExpression<&'a str>,
        variants: &'a [Variant<&'a str>],
    ) {
        let count = match selector {
            InlineExpression::FunctionReference { arguments, .. } => {
                variable(&arguments.positional[0])
            }
            _ => None,
        };
        self.selectors.extend(count.or(variable(selector)));
        let names = || variants.iter().filter_map(name);
        self.cases.extend(names().filter(|name| !PLURAL_FORMS.contains(name)));
        if names().any(|name| name != "other" && PLURAL_FORMS.contains(&name)) {
            self.plurals.push((count, variants));
        }
        for variant in variants {
            self.add(&variant.value);
        }
    }
}

fn variable<'a>(inline: &InlineExpression<&'a str>) -> Option<&'a str> {
    match inline {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    }
}

fn name<'a>(variant: &Variant<&'a str>) -> Option<&'a str> {
    match variant.key {
        VariantKey::Identifier { name } => Some(name),
        VariantKey::NumberLiteral { .. } => None,
    }
}

fn parts<'a>(message: &'a Message<&'a str>) -> Parts<'a> {
    Parts::of(message.value.as_ref().unwrap())
}

#[test]
fn each_message_has_the_variables_and_cases_of_its_english() {
    let english = catalogue_of("en");
    assert!(parts(&english["hint-move"]).variables.contains("disk"));
    assert!(parts(&english["rules-name"]).cases.contains("cyclic"));
    for tag in translated_languages() {
        for (id, message) in &catalogue_of(tag) {
            let original = english.get(id).unwrap_or_else(|| panic!("English lacks {id} of {tag}"));
            let [original, translated] = [original, message].map(parts);
            let [given, used] = [&original, &translated].map(|it| &it.variables | &it.selectors);
            assert!(used.is_subset(&given), "{id} in {tag} has {used:?}, not {given:?}");
            assert!(original.variables.is_subset(&used), "{id} in {tag} has only {used:?}");
            assert_eq!(translated.cases, original.cases, "{id} in {tag}");
        }
    }
}

/// The counts up to 200 that take each of a language's plural forms.
fn plural_forms(tag: &'static str) -> BTreeMap<String, Vec<u8>> {
    let messages = "form = { NUMBER($count) ->\n [zero] zero\n [one] one\n [two] two\n [few] few\n [many] many\n *[other] other\n}";
    let text = Text::of(Catalogue { tag, messages, font: None });
    let mut forms = BTreeMap::<String, Vec<u8>>::new();
    for count in 0..=200 {
        forms.entry(text.format("form", vec![("count", count.into())])).or_default().push(count);
    }
    forms
}

#[test]
fn plurals_use_only_the_languages_forms_and_print_no_false_one() {
    let mut faults = Vec::new();
    for &(tag, _) in LANGUAGES {
        let forms = plural_forms(tag);
        for (id, message) in &catalogue_of(tag) {
            for (count, variants) in parts(message).plurals {
                if count.is_none() {
                    faults.push(format!("{id} in {tag} is wrong from 1,000 up without NUMBER"));
                }
                for variant in variants.iter().filter(|it| !it.default) {
                    let Some(form) = name(variant) else { continue };
                    let says_one = variant.value.elements.iter().any(|element| {
                        matches!(element, PatternElement::TextElement { value } if value.contains('1'))
                    });
                    let has_count =
                        Parts::of(&variant.value).variables.contains(count.unwrap_or(""));
                    match forms.get(form) {
                        None => faults.push(format!("{id}: {tag} has no form {form}")),
                        Some(counts) if says_one && !has_count && counts != &[1] => {
                            faults.push(format!("{id} in {tag} says 1 for {counts:?}"));
                        }
                        Some(_) => {}
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// A line of `seen.txt`: a message's id, and a checksum of its English.
fn seen_line(english: &Message<&str>) -> String {
    let body = vec![Entry::Message(english.clone())];
    let checksum = crc32fast::hash(serializer::serialize(&Resource { body }).as_bytes());
    format!("{} {checksum:08x}", english.id.name)
}

/// The translated messages whose English is not what `seen` records.
fn stale<'a>(english: &Messages<'_>, translated: &Messages<'a>, seen: &str) -> Vec<&'a str> {
    let seen: BTreeSet<&str> = seen.lines().collect();
    let is_stale = |id: &&str| english.get(id).is_some_and(|it| !seen.contains(&*seen_line(it)));
    translated.keys().copied().filter(is_stale).collect()
}

#[test]
fn a_change_to_the_english_makes_only_its_own_translation_stale() {
    let before = messages("yes = Yes\nno = No\n");
    let seen = before.values().map(seen_line).collect::<Vec<String>>().join("\r\n");
    let german = messages("yes = Ja\nno = Nein\n");
    assert_eq!(stale(&before, &german, &seen), [""; 0]);
    assert_eq!(stale(&messages("yes = Yes\nno = Never\nnew = New\n"), &german, &seen), ["no"]);
}

#[test]
fn none_is_stale() {
    let english = catalogue_of("en");
    let to_mark = env::var("HANOI_MARK_SEEN").unwrap_or_default();
    let mut faults = String::new();
    for tag in translated_languages() {
        let translated = catalogue_of(tag);
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/locales/{tag}/seen.txt"));
        if to_mark.split(',').any(|it| it == tag || it == "all") {
            let lines = translated.keys().filter_map(|id| english.get(id)).map(seen_line);
            fs::write(&path, lines.map(|line| line + "\n").collect::<String>()).unwrap();
        }
        let ids = stale(&english, &translated, &fs::read_to_string(path).unwrap_or_default());
        if !ids.is_empty() {
            _ = writeln!(faults, "{tag}: {}", ids.join(", "));
        }
    }
    assert!(
        faults.is_empty(),
        "The English of these has changed since they were translated:\n{faults}\
         Mend or delete each, then run: HANOI_MARK_SEEN=TAG cargo test translations"
    );
}

#[test]
#[ignore = "a missing message falls back to English, so only a release needs this"]
fn each_language_is_whole() {
    let english = catalogue_of("en");
    let mut missing = Vec::new();
    for tag in translated_languages() {
        let translated = catalogue_of(tag);
        let lacking = english.keys().filter(|id| !translated.contains_key(*id));
        missing.extend(lacking.map(|id| format!("{tag}: {id}")));
    }
    assert!(missing.is_empty(), "{missing:#?}");
}
