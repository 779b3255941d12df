use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::Duration;

use fluent_syntax::ast::Entry;

use super::*;
use crate::solver::Solver;
use crate::testing::puzzle;

/// Each message's id with the variables that it mentions.
fn messages(source: &str) -> BTreeMap<String, BTreeSet<String>> {
    let resource =
        fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let mut found = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let tree = format!("{:?}", message.value);
        let variables = (tree.split("VariableReference { id: Identifier { name: \"").skip(1))
            .map(|rest| rest.split('"').next().unwrap().to_owned())
            .collect();
        assert!(
            found.insert(message.id.name.to_owned(), variables).is_none(),
            "{} twice",
            message.id.name
        );
    }
    found
}

fn english() -> BTreeMap<String, BTreeSet<String>> {
    messages(CATALOGUES.iter().find(|(tag, _)| *tag == FALLBACK).unwrap().1)
}

fn source_under(path: &Path) -> String {
    if path.is_dir() {
        path.read_dir().unwrap().map(|entry| source_under(&entry.unwrap().path())).collect()
    } else {
        std::fs::read_to_string(path).unwrap()
    }
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = english();
    assert!(english["hint-move"].contains("disk"));
    for (tag, source) in CATALOGUES {
        let translated = messages(source);
        for (id, variables) in &english {
            assert_eq!(translated.get(id), Some(variables), "{id} in {tag}");
        }
        assert_eq!(translated.len(), english.len(), "{tag} has messages that English lacks");
    }
}

#[test]
fn the_code_and_the_catalogue_name_the_same_messages() {
    let under = |folder| source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let source = under("src") + &under("assets/web");
    let english = english();
    let unused: Vec<&String> =
        english.keys().filter(|id| !source.contains(&format!("\"{id}\""))).collect();
    assert!(unused.is_empty(), "never shown: {unused:?}");
    let asked = source.split(concat!("tr", "!(")).skip(1).filter_map(|call| {
        call.split_once(',')?.1.trim_start().strip_prefix('"')?.split('"').next()
    });
    let missing: Vec<&str> = asked.filter(|id| *id != "id" && !english.contains_key(*id)).collect();
    assert!(missing.is_empty(), "not in the catalogue: {missing:?}");
}

/// build.rs leaves these catalogues out of a page, which would show a message's id in its place.
#[test]
fn a_page_needs_none_of_the_command_lines_messages() {
    let under = |path| source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(path));
    let everywhere = under("src");
    let off_the_page =
        ["src/cli", "src/platform/desktop", "src/text/program.rs"].map(under).concat();
    let catalogues =
        ["assets/locales/en/cli.ftl", "assets/locales/en/test.ftl"].map(under).concat();
    for id in messages(&catalogues).keys() {
        let uses = |source: &str| source.matches(&format!("\"{id}\"")).count();
        assert_eq!(uses(&everywhere), uses(&off_the_page), "{id} belongs in another catalogue");
    }
}

#[test]
fn counts_stay_exact_beyond_f64() {
    let text = Text::new("en");
    let grouped = |count| text.grouped(count);
    let parse_count = |typed| text.parse_count(typed);
    assert_eq!(grouped(u128::from(u64::MAX)), "18,446,744,073,709,551,615");
    assert_eq!([0, 999, 1000].map(grouped), ["0", "999", "1,000"]);
    assert!(
        tr!(Text::new("en"), "move-count", moves = u64::MAX)
            .contains("18,446,744,073,709,551,615 moves")
    );
    assert_eq!(parse_count(" 18,446,744,073,709,551,616"), Some(1 << 64));
    assert_eq!(["", "-1", "1.5", "x"].map(parse_count), [None; 4]);
}

#[test]
fn a_new_language_brings_its_own_plurals_and_digits() {
    let catalogue = |tag, sample: &str| {
        let source = format!(
            "number-sample = {sample}\nplan-moves = {{ $moves }} {{ NUMBER($moves) ->\n [one] one\n [few] few\n *[many] many\n}}\n"
        );
        Text::from_sources(tag, [&source[..]].into_iter())
    };
    let russian = catalogue("ru", "1\u{a0}234\u{a0}567,8");
    let told = [21, 1001, 1011, 4095, (1 << 64) + 5, (1 << 64) + 6]
        .map(|moves: u128| tr!(russian, "move-count", moves = moves).replace('\u{a0}', "_"));
    assert_eq!(
        told,
        [
            "21 one",
            "1_001 one",
            "1_011 many",
            "4_095 many",
            "18_446_744_073_709_551_621 one",
            "18_446_744_073_709_551_622 few"
        ]
    );
    assert_eq!(catalogue("hi", "12,34,567.8").grouped(123_456_789), "12,34,56,789");
    let german = catalogue("de", "1.234.567,8");
    assert_eq!(
        (german.about(1.84e19), german.parse_count("1.024"), german.parse_count("1,5")),
        ("1,8×10¹⁹".into(), Some(1024), None)
    );
}

#[test]
fn the_clock_reads_like_a_stopwatch() {
    assert_eq!(clock(Duration::from_millis(24_999), 0), "0:24");
    assert_eq!(clock(Duration::from_millis(3_661_007), 3), "1:01:01.007");
    assert_eq!(clock(Duration::from_millis(2_999), 1), "0:02.9");
}

#[test]
fn hints_give_their_reasons() {
    let reason = |code| {
        let puzzle = puzzle(code);
        Text::new("en").reason(Solver::new(puzzle).hint(puzzle.start()).unwrap())
    };
    assert_eq!(reason("classic:ABCA:C"), "Disk 4 must reach C, so disks 1–3 first gather on B.");
    assert_eq!(reason("classic:AA:C"), "Disk 2 must reach C, so disk 1 first goes to B.");
    assert_eq!(
        reason("classic:AAA:C"),
        "Disk 3 must reach C, so disks 1–2 first gather on B. This makes way for disk 2."
    );
    assert_eq!(reason("classic:ABB:C"), "The way is clear for disk 3, and it belongs on C.");
    assert_eq!(reason("cyclic:A:C"), "Disk 1 must reach C, and the rules send it by way of B.");
    assert_eq!(
        reason("adjacent:ACB:C"),
        "Disk 3 must reach C, and the rules send it by way of B. For that, disks 1–2 first gather on C."
    );
    assert_eq!(
        reason("four-pegs:AAAAAA:D"),
        "Disk 6 must reach D, so the smaller ones first make room: disks 1–3 on B; disks 4–5 on C. This makes way for disk 2."
    );
}

#[test]
fn powers_have_a_spoken_form() {
    let spoken = |language, words| Text::new(language).power_words().spell(words);
    assert_eq!(spoken("en", "2ⁿ − 1").unwrap(), "2 to the power n, − 1");
    assert_eq!(spoken("zh-CN", "1.8×10¹⁹ 2ⁿ").unwrap(), "1.8×10 的 19 次方， 2 的 n 次方，");
    assert_eq!(spoken("en", "Peg A"), None);
}
