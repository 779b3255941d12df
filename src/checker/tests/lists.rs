//! From a transcript to lists, their puzzles and their verdicts.

use crate::checker::claims::Claims;
use crate::checker::numbering::DiskNumbering;
use crate::checker::testing::{
    THREE, assert_examples, assignment, checked, summary, transcript, written,
};
use crate::checker::{Pattern, PatternError, split, titles};
use crate::puzzle::{Peg, Puzzle, Rules};
use crate::solver::Solution;

const TWO: &str = "A>B\nA>C\nB>C\n";

#[test]
fn a_list_begins_where_text_follows_a_finished_tower() {
    let lengths = |text: &str| {
        let lists = split::into_lists(&transcript(text, ""), &assignment("").given).unwrap();
        lists.iter().map(|list| list.len().to_string()).collect::<Vec<_>>().join(" ")
    };
    let examples = [
        ("after text", format!("{TWO}Again\n{TWO}"), "3 3"),
        ("not without a gap", TWO.repeat(2), "6"),
        ("after a blank line, if it cannot go on", format!("{TWO}\n{TWO}"), "3 3"),
        ("but not for a stray move", format!("{TWO}\nA>C"), "4"),
        ("nor before a larger disk", format!("{TWO}Now the big one\nA>B\nC>A\nC>B\nA>B"), "7"),
        (
            "nor short of a declared size",
            format!("Disks: 3\nA>C\nNext\n{}", &written("%f>%t", THREE)[4..]),
            "7",
        ),
        ("after a fault, for a whole solution", format!("A>B\nA>B\nAgain\n{TWO}"), "2 3"),
        ("but not for less", "A>B\nA>B\nAgain\nA>C".into(), "3"),
        ("or for another size", "n=2\nA>B\nA>B\nn=3\nA>B\nA>B".into(), "2 2"),
        ("where the steps start again", written("%s. %f>%t", "1AB 2AC 1BC").repeat(2), "3 3"),
        ("never at damage", format!("{TWO}A>\n{TWO}"), "6"),
    ];
    assert_examples(&examples, lengths);
}

#[test]
fn a_claim_belongs_to_the_list_that_it_speaks_of() {
    let sizes = |text: &str| {
        let transcript = transcript(text, "");
        let lists = split::into_lists(&transcript, &assignment("").given).unwrap();
        let size = |index| Claims::around(&transcript.claims, &lists, index).size(2);
        let sizes = (0..lists.len()).map(|index| size(index).map_or(0, |(disks, _)| disks));
        format!("{:?}", sizes.collect::<Vec<_>>())
    };
    let examples = [
        ("sizes lead", format!("n=2\n{TWO}n=4\n{TWO}"), "[2, 4]"),
        ("or trail", format!("{TWO}Solved 2 disks\n{TWO}Solved 4 disks"), "[2, 4]"),
        ("a later prompt is not heard", format!("n=2\n{TWO}n=4"), "[2]"),
        ("one that agrees is preferred", format!("n=5\nn=2\n{TWO}"), "[2]"),
        ("a lone number near the length is a total", format!("3\n{TWO}"), "[0]"),
        ("unless a later one is", format!("3\n3\n{TWO}"), "[3]"),
    ];
    assert_examples(&examples, sizes);
}

#[test]
fn the_smallest_disk_s_number_tells_how_all_are_numbered() {
    let numbering =
        |text: &str| format!("{:?}", DiskNumbering::of(&transcript(text, "").moves, None));
    let numbered = |numbers: &str| {
        let moves = numbers.split(' ').zip(THREE.split(' '));
        let line = |(disk, code): (&str, &str)| match disk {
            "-" => written("Move the disk from %f to %t", code),
            _ => written(&format!("Move disk {disk} from %f to %t"), code),
        };
        moves.map(line).collect::<String>()
    };
    let examples = [
        ("from 1", numbered("1 2 1 3 1 2 1"), "FromOne"),
        ("from 0", numbered("0 1 0 2 0 1 0"), "FromZero"),
        ("from the largest", numbered("3 2 3 1 3 2 3"), "Down(3)"),
        ("by width", numbered("1 3 1 5 1 3 1"), "Widths { smallest: 1, step: 2 }"),
        ("one wrong number is no width", numbered("1 3 1"), "FromOne"),
        ("unnamed, from 0", numbered("- 1 - 2 - 1 -"), "FromZero"),
        ("unnamed, from the largest", numbered("- 2 - 1 - 2 -"), "Down(3)"),
    ];
    assert_examples(&examples, numbering);
}

#[test]
fn a_true_title_is_taken_out_of_a_perfect_list() {
    let moves_left = |text: &str| {
        let mut transcript = transcript(text, "");
        let read = transcript.moves.len();
        titles::remove(&mut transcript);
        format!("{} of {read}", transcript.moves.len())
    };
    let examples = [
        ("with a label", format!("Goal: A>C\n{TWO}"), "3 of 4"),
        ("in other words", format!("{TWO}Moved from A to C"), "3 of 4"),
        ("with a colon", format!("A>C:\n{TWO}"), "3 of 4"),
        ("with any label, at the end", format!("{TWO}Route: A>C"), "3 of 4"),
        ("not if it is false", format!("Goal: A>B\n{TWO}"), "4 of 4"),
        ("nor if it names a disk", format!("{TWO}Move disk 1 from A to C"), "4 of 4"),
        ("nor if it is like the others", format!("{TWO}A>C"), "4 of 4"),
    ];
    assert_examples(&examples, moves_left);
}

#[test]
fn what_is_not_stated_is_inferred() {
    let sentences = |moves: &str| written("Move disk %d from %f to %t", moves);
    let rest = &THREE[4..];
    let examples = [
        (
            "the start is where the moves begin",
            "B>C\nB>A\nC>A".to_owned(),
            "optimal classic:BB:AA 3",
        ),
        (
            "unless the others outvote the first",
            written("%f>%t", &format!("1BC {rest}")),
            "illegal classic:AA:CC 0 line 1 LegalFrom",
        ),
        (
            "whose disk is named",
            sentences(&format!("1BC {rest}")),
            "illegal classic:AAA:CCC 0 line 1 LegalFrom",
        ),
        (
            "or a bug explains it",
            written("%t>%f", THREE),
            "illegal classic:AAA:CCC 0 line 1 printed-pegs",
        ),
        (
            "or a picture shows it",
            format!("A=[3,2] B=[1] C=[]\n{}", sentences(&format!("1BC {rest}"))),
            "optimal classic:AAB:CCC 7",
        ),
        (
            "the size is the largest named",
            sentences("1AC 2AB 1CB 3AC"),
            "unfinished classic:AAA:CCC 4",
        ),
        (
            "unless larger ones go unnamed",
            written("disk 1: %f>%t‖%f>%t", THREE),
            "optimal classic:AAA:CCC 7",
        ),
        ("the goal wastes least", "A>C\nA>B".to_owned(), "unfinished classic:AA:BB 2"),
        ("roles fix it", "source>spare".to_owned(), "unfinished classic:A:C 1"),
    ];
    assert_examples(&examples, |text| summary(text, ""));
}

#[test]
fn a_diagnosis_needs_three_moves_and_no_crash() {
    let diagnoses = |text: &str| checked(text, "disks=4; goal=C").unwrap()[0].diagnoses.len();
    assert_eq!([diagnoses("A>B"), diagnoses(TWO)], [0, 1]);
    assert_eq!(diagnoses(&format!("{TWO}Segmentation fault")), 0);
}

#[test]
fn the_first_wasted_move_is_found_anywhere_in_a_long_list() {
    let moves: Vec<_> = Solution::new(Puzzle::tower(Rules::Classic, 12, Peg::C)).moves().collect();
    for at in [0, 1022, 1024, 2048, 4094] {
        let mut lines: Vec<String> =
            moves.iter().map(|it| format!("{}>{}\n", it.from, it.to)).collect();
        let (from, to) = (moves[at].from, moves[at].to);
        lines[at] = format!("{from}>{by}\n{by}>{to}\n", by = from.third(to));
        let wasted = checked(lines.concat(), "").unwrap()[0].first_wasted.unwrap();
        assert_eq!((wasted.number, wasted.line), (at as u128 + 1, Some(at as u32 + 1)));
    }
}

#[test]
fn a_pattern_must_make_a_whole_move() {
    let error = |pattern: &str| pattern.parse::<Pattern>().err();
    assert_eq!(error("{from}"), Some(PatternError::Incomplete));
    assert_eq!(error("{step} {to}"), Some(PatternError::Incomplete));
    assert_eq!(error(""), Some(PatternError::Incomplete));
    assert_eq!(error("{from} {to} {to}"), Some(PatternError::Repeated("to")));
    assert_eq!(error("{form} {to}"), Some(PatternError::UnknownSlot("form".into())));
    assert_eq!(error(&"{from}{to}".repeat(101)), Some(PatternError::TooLong { limit: 1000 }));
    assert_eq!(error("({from}|{to}* \\"), None);
}

#[test]
fn two_spare_pegs_may_share_a_word() {
    let list = "source>aux1\nsource>aux2\nsource>dest\naux2>dest\naux1>dest";
    let named = "pegs=source,aux1,aux2,dest";
    for flags in ["goal=D", named, &format!("{named}; pattern={{from}}>{{to}}")] {
        let found = summary(list, &format!("rules=four-pegs; {flags}"));
        assert_eq!(found, "optimal four-pegs:AAA:DDD 5", "{flags}");
    }
}
