use std::path::Path;
use std::time::Duration;

use super::translations::{catalogue_of, messages};
use super::*;
use crate::solver::Solver;
use crate::testing::puzzle;

fn source_under(path: &Path) -> String {
    if path.is_dir() {
        path.read_dir().unwrap().map(|entry| source_under(&entry.unwrap().path())).collect()
    } else {
        std::fs::read_to_string(path).unwrap()
    }
}

#[test]
fn the_code_and_the_catalogue_name_the_same_messages() {
    let under = |folder| source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let source = under("src") + &under("assets/web") + &under("build.rs");
    let english = catalogue_of("en");
    let unused: Vec<&&str> =
        english.keys().filter(|id| !source.contains(&format!("\"{id}\""))).collect();
    assert!(unused.is_empty(), "never shown: {unused:?}");
    let source = source.replace("include_str!", "");
    let asked = source.split(concat!("tr", "!(")).skip(1).filter_map(|call| {
        call.split_once(',')?.1.trim_start().strip_prefix('"')?.split('"').next()
    });
    let missing: Vec<&str> = asked.filter(|id| *id != "id" && !english.contains_key(id)).collect();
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
fn plurals_are_right_at_any_size() {
    let told = |language, moves: u128| {
        tr!(Text::new(language), "move-count", moves = moves).replace('\u{a0}', "_")
    };
    assert_eq!(
        [0, 1, 21, 22, 1001, 1011, (1 << 64) + 5, (1 << 64) + 6].map(|moves| told("ru", moves)),
        [
            "0 ходов",
            "1 ход",
            "21 ход",
            "22 хода",
            "1_001 ход",
            "1_011 ходов",
            "18_446_744_073_709_551_621 ход",
            "18_446_744_073_709_551_622 хода"
        ]
    );
    assert_eq!([0, 1, 1_000_001].map(|it| told("fr", it)), ["0 coup", "1 coup", "1_000_001 coups"]);
    assert_eq!([0, 1, 1001].map(|it| told("de", it)), ["0 Züge", "1 Zug", "1.001 Züge"]);
}

#[test]
fn numbers_follow_the_language() {
    let german = Text::new("de");
    assert_eq!(german.about(1.84e19), "1,8×10¹⁹");
    assert_eq!(german.byte_size(2_500_000), "2,5 MB");
    assert_eq!(german.clock(Duration::from_millis(2_999), 1), "0:02,9");
    assert_eq!(["1.024", "1,5"].map(|it| german.parse_count(it)), [Some(1024), None]);
    assert_eq!(tr!(Text::new("tr"), "percent", number = 125_u8), "%125");
    for (tag, _) in LANGUAGES {
        let text = Text::new(tag);
        let written = text.grouped(1_234_567) + &text.with_point(".8");
        assert_eq!(written, tr!(text, "number-sample"));
        assert_eq!(text.parse_count(&text.grouped(u128::MAX)), Some(u128::MAX));
    }
    let hindi = Catalogue { tag: "hi", messages: "number-sample = 12,34,567.8", font: None };
    assert_eq!(Text::of(hindi).grouped(123_456_789), "12,34,56,789");
}

#[test]
fn a_missing_message_is_told_in_english_with_english_plurals() {
    let text = Text::of(Catalogue { tag: "ru", messages: "cancel = Отмена", font: None });
    assert_eq!(tr!(text, "cancel"), "Отмена");
    assert_eq!(tr!(text, "move-count", moves = 21_u8), "21 moves");
}

#[test]
fn a_tag_finds_its_nearest_language() {
    for (tag, nearest) in [
        ("pt-PT", "pt-BR"),
        ("pt", "pt-BR"),
        ("es-MX", "es"),
        ("es-419", "es"),
        ("fr_CA.UTF-8", "fr"),
        ("de_AT@euro", "de"),
        ("ja-JP", "ja"),
        ("zh-Hans-SG", "zh-CN"),
        ("nl-NL", "en"),
        ("no tag!", "en"),
    ] {
        assert_eq!(nearest_language(Some(tag)), nearest, "{tag}");
    }
}

#[test]
fn the_clock_reads_like_a_stopwatch() {
    let clock = |millis, decimals| Text::new("en").clock(Duration::from_millis(millis), decimals);
    assert_eq!(clock(24_999, 0), "0:24");
    assert_eq!(clock(3_661_007, 3), "1:01:01.007");
    assert_eq!(clock(2_999, 1), "0:02.9");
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
