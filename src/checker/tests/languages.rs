//! What only known words can tell, in each of the twelve languages.

use crate::checker::testing::{THREE, summary};

const LANGUAGES: &str = include_str!("../../../tests/data/move-lists/languages.txt");
const USUAL_PEGS: [&str; 3] = ["A B C", "a b c", "1 2 3"];
const BACKWARDS: &str = "1CA 2BA 1BC 3CA 1AB 2CB 1CA";
const OPTIMAL: &str = "optimal classic:AAA:CCC 7;";

#[derive(Clone, Copy)]
struct Language(&'static str);

impl Language {
    fn lines(self, kind: &'static str) -> impl Iterator<Item = &'static str> {
        self.0.lines().filter_map(move |line| line.strip_prefix(kind)?.strip_prefix(" ¦ "))
    }

    /// Each of its lines of this kind. There must be some.
    fn some(self, kind: &'static str) -> Vec<&'static str> {
        let lines: Vec<&str> = self.lines(kind).collect();
        assert!(!lines.is_empty(), "no {kind} in {}", self.0);
        lines
    }

    /// The moves in each of its wordings, with each kind of peg.
    fn lists(self, moves: &str) -> Vec<String> {
        let pegs = || USUAL_PEGS.into_iter().chain(self.lines("pegs"));
        let each = |wording: &'static str| pegs().map(move |pegs| list(wording, pegs, moves));
        self.some("move").into_iter().flat_map(each).collect()
    }

    /// The moves between pegs that have names of this kind.
    fn named(self, kind: &'static str, moves: &str) -> Vec<String> {
        let parts = self.some(kind).into_iter().map(|line| line.split_once(" ¦ ").unwrap());
        parts.map(|(pegs, wording)| list(wording, pegs, moves)).collect()
    }

    /// A solution for three disks with each line of this kind: a size before it, any other after.
    fn stating(self, kind: &'static str, number: &str) -> Vec<String> {
        let moves = list(self.some("move")[0], "A B C", THREE);
        let text = |line: &str| match kind {
            "size" => format!("{}\n{moves}", line.replace("%N", number)),
            _ => format!("{moves}{}\n", line.replace("%M", number)),
        };
        self.some(kind).into_iter().map(text).collect()
    }
}

fn list(wording: &str, pegs: &str, moves: &str) -> String {
    let forms = |letter: u8| -> (&str, &str) {
        let name = pegs.split(' ').nth((letter - b'A').into()).unwrap();
        name.split_once('/').unwrap_or((name, name))
    };
    let line = |(step, code): (u32, &str)| {
        let (from, to) = (forms(code.as_bytes()[1]).0, forms(code.as_bytes()[2]).1);
        let numbered = wording.replace("%s", &step.to_string()).replace("%d", &code[..1]);
        numbered.replace("%f", from).replace("%t", to) + "\n"
    };
    (1..).zip(moves.split(' ')).map(line).collect()
}

/// In every language, what is found of each text, with a semicolon after it, must begin so.
#[track_caller]
fn assert_all(flags: &str, expected: &str, texts: impl Fn(Language) -> Vec<String>) {
    let languages: Vec<Language> = LANGUAGES.split("\n### ").skip(1).map(Language).collect();
    assert_eq!(languages.len(), 12);
    let fault = |text: String| {
        let found = summary(&text, flags) + ";";
        let (first, last) = (text.lines().next()?, text.lines().last()?);
        (!found.starts_with(expected)).then(|| format!("{first} … {last}: {found}"))
    };
    let wrong: Vec<String> = languages.into_iter().flat_map(texts).filter_map(fault).collect();
    assert!(wrong.is_empty(), "{} are not {expected}\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn words_decide_the_direction() {
    assert_all("", OPTIMAL, |it| it.lists(THREE));
    assert_all("", "illegal classic:AAA:CCC 0 line 1 printed-pegs;", |it| it.lists(BACKWARDS));
    assert_all("", "optimal classic:A:C 1;", |it| vec![list(it.some("move")[0], "A B C", "1AC")]);
}

#[test]
fn a_postposition_is_no_peg() {
    let moves = list("円盤%dを%tへ移動", "A B C", "1AB 2AC 1BC");
    let text = moves + "すべての円盤をCに移動しました";
    assert_eq!(summary(text, ""), "optimal classic:AA:CC 3");
}

#[test]
fn a_move_may_have_no_source_or_take_two_lines() {
    let wordings = [
        "Mueve el disco %d a %t",
        "Toma el disco %d de %f\nColoca el disco %d en %t",
        "Ambil cakram %d dari tiang %f\nLetakkan cakram %d di tiang %t",
    ];
    for wording in wordings {
        let found = summary(list(wording, "A B C", "1AB 2AC 1BC"), "");
        assert_eq!(found, "optimal classic:AA:CC 3", "{wording}");
        assert_eq!(summary(list(wording, "A B C", THREE), "") + ";", OPTIMAL, "{wording}");
    }
}

#[test]
fn a_small_word_of_another_language_decides_nothing() {
    for pegs in USUAL_PEGS {
        for wording in ["Przenieś krążek %d z %f do %t", "Zet schijf %d van de %f op de %t"] {
            assert_eq!(summary(list(wording, pegs, THREE), "") + ";", OPTIMAL, "{wording}");
        }
    }
}

#[test]
fn a_wrong_disk_is_reported() {
    let moves = THREE.replace("1BA", "2BA");
    assert_all("", "illegal classic:AAA:CCC 4 line 5", |it| it.lists(&moves));
    let moves = THREE.replace(['2', '3'], "1");
    assert_all("disks=3", "illegal classic:AAA:CCC 1 line 2", |it| it.lists(&moves));
}

#[test]
fn a_stated_size_is_used() {
    assert_all("", OPTIMAL, |it| it.stating("size", "3"));
    assert_all("", "unfinished classic:AAAAA:CCCCC 7", |it| it.stating("size", "5"));
}

#[test]
fn only_a_wrong_total_is_reported() {
    assert_all("", OPTIMAL, |it| it.stating("total", "7"));
    assert_all("", "OtherTotal line 8;", |it| it.stating("total", "21"));
    assert_all("disks=3", "optimal classic:AAA:CCC 7 OtherTotal counter;", |it| {
        it.stating("total", "21")
    });
    assert_all("", OPTIMAL, |it| it.stating("aside", "21"));
}

#[test]
fn roles_give_the_start_and_the_goal() {
    assert_all("", OPTIMAL, |it| it.named("roles", THREE));
    let to_spare = "1AB 2AC 1BC 3AB 1CA 2CB 1AB";
    assert_all("", "unfinished classic:AAA:CCC 7", |it| it.named("roles", to_spare));
    let from_spare = "1BC 2BA 1CA 3BC 1AB 2AC 1BC";
    assert_all("", "illegal classic:AAA:CCC 0", |it| it.named("roles", from_spare));
}

#[test]
fn places_give_the_order_of_the_pegs() {
    assert_all("", OPTIMAL, |it| it.named("places", THREE));
    let right_to_middle = "1CB 2CA 1BA 3CB 1AC 2AB 1CB";
    assert_all("", "optimal classic:CCC:BBB 7;", |it| it.named("places", right_to_middle));
}
