//! Which doubts a verdict rests on, and which flag settles each.

use crate::checker::testing::{THREE, assert_examples, checked, summary, written};

const OPTIMAL: &str = "optimal classic:AAA:CCC 7";
const ARROWS: &str = "pattern=^{from} -> {to}";

fn arrows(moves: &str) -> String {
    written("%f -> %t", moves)
}

/// Flags may stand before a ¦.
fn outcome(text: &str) -> String {
    let (flags, text) = text.split_once('¦').unwrap_or(("", text));
    summary(text, flags)
}

#[test]
fn a_pass_does_not_stand_against_its_own_file() {
    let list = arrows(THREE);
    let examples = [
        ("damage", format!("{list}C ->"), "Damaged line 8"),
        ("even under a pattern", format!("{ARROWS}¦{list}C ->"), "Damaged line 8"),
        ("a crash", format!("disks=3¦{list}Killed"), "Crash line 8"),
        ("a total", format!("{list}Total: 15"), "OtherTotal line 8"),
        ("a step", written("Step 1: %f -> %t", THREE), "StepOutOfOrder line 2"),
        ("a size", format!("Disks: 100\n{list}"), "OtherSize line 1"),
        ("a goal", format!("{list}All disks are on B"), "OtherPeg line 8"),
        ("a line of source code", "def f(a):\n  print(a)\nA -> C".into(), "SourceCode line 1"),
    ];
    assert_examples(&examples, outcome);
}

#[test]
fn the_user_has_the_last_word() {
    let list = arrows(THREE);
    let reversed = written("ota %t laita %f", THREE);
    let examples = [
        (
            "on the size",
            format!("disks=3¦Disks: 100\n{list}"),
            "optimal classic:AAA:CCC 7 OtherSize",
        ),
        (
            "on the goal",
            format!("goal=C¦{list}All disks are on B"),
            "optimal classic:AAA:CCC 7 OtherPeg",
        ),
        (
            "on a crash",
            format!("disks=3; {ARROWS}¦{list}Killed"),
            "optimal classic:AAA:CCC 7 Crash",
        ),
        ("on a title", format!("{ARROWS}¦Route: A -> C\n{list}"), OPTIMAL),
        ("on the direction", format!("pattern=ota {{to}} laita {{from}}¦{reversed}"), OPTIMAL),
        (
            "either way",
            format!("pattern=ota {{from}} laita {{to}}¦{reversed}"),
            "illegal classic:AAA:CCC 0 line 1 printed-pegs",
        ),
        ("on the start", "position=AB¦1->3\n2->3".into(), "optimal classic:AB:CC 2"),
        (
            "on the pegs",
            "goal=B; pegs=owl,cat,fox¦owl>fox\nowl>cat\nfox>cat".into(),
            "optimal classic:AA:BB 3",
        ),
    ];
    assert_examples(&examples, outcome);
}

#[test]
fn a_wrong_count_is_a_diagnosis_once_no_move_can_be_missing() {
    let list = arrows(THREE);
    let examples = [
        (
            "a total",
            format!("disks=3¦{list}Total moves: 1"),
            "optimal classic:AAA:CCC 7 OtherTotal counter",
        ),
        (
            "a step",
            format!("disks=3¦{}", written("Step 1: %f -> %t", THREE)),
            "optimal classic:AAA:CCC 7 StepOutOfOrder counter",
        ),
        (
            "a bare number that is nearly right",
            format!("disks=3¦8\n{list}"),
            "optimal classic:AAA:CCC 7 OtherTotal counter",
        ),
        ("but not any bare number", format!("disks=3¦{list}42"), "OtherTotal line 8"),
    ];
    assert_examples(&examples, outcome);
    assert!(!checked(format!("{list}Total moves: 1"), "disks=3").unwrap()[0].passes());
}

#[test]
fn an_accusation_does_not_rest_on_a_guess() {
    let list = arrows(THREE);
    let four = "A>B\nA>C\nA>D\nC>D\nB>D";
    let scrambled = written("disk %d: %f > %t", "2CB 1AB 4AC 1BC 2BA 1CA 3BC 1AB 2AC 1BC");
    let examples = [
        (
            "damage before the fault",
            "A -> C\nA ->\nC -> B\nB -> A\nB -> A".to_owned(),
            "Damaged line 2",
        ),
        ("damage that could finish it", "A -> B\nA -> C\nB ->".into(), "Damaged line 3"),
        (
            "lines in the missing moves' places",
            written("tip: %t‖disk %d from %f to %t", THREE),
            "MissingMove line 1",
        ),
        (
            "a picture that was not understood",
            "A: [O, o]\nB: []\nA: [O]\nB: [o]\nA: [o, O]\nC: [x, o]\nB: [O, x]".into(),
            "Unfamiliar line 3",
        ),
        ("a size in passing", format!("My cousin owns 9 disks\n{list}"), "Rival line 1"),
        ("the order of unknown words", written("ota %t laita %f", THREE), "Rival line 1"),
        (
            "the order of unknown names",
            "goal=B¦owl>fox\nowl>cat\nfox>cat".into(),
            "OwnNames line 1",
        ),
        ("a number that may be no disk", written("1 %f>%t", THREE), "Rival line 1"),
        ("a possible title", format!("Route: A -> C\n{list}"), "MoveOrTitle line 1"),
        ("a start that is not given", scrambled, "Rival line 1"),
        (
            "a goal that is pictured",
            "A=[2,1] B=[] C=[]\nA=[] B=[1] C=[2]\nA>B\nA>C".into(),
            "Rival line 2",
        ),
        ("the number of pegs", four.into(), "Rival line 3"),
    ];
    assert_examples(&examples, outcome);
}

#[test]
fn a_doubt_that_changes_nothing_is_no_refusal() {
    let examples = [
        (
            "damage after the fault",
            "A -> B\nA -> B\nA -> C\nB ->".to_owned(),
            "illegal classic:AAA:BBB 1 line 2 Damaged",
        ),
        (
            "damage far from the end",
            "disks=3; goal=C¦A -> C\nA -> B\nC ->".into(),
            "unfinished classic:AAA:CCC 2 Damaged",
        ),
        (
            "a crash after too few moves",
            "disks=3¦A -> C\nKilled".into(),
            "unfinished classic:AAA:CCC 1 Crash",
        ),
        (
            "both directions are illegal",
            written("ota %f laita %t", "1AC 2AC 1BC 3AB"),
            "illegal classic:AAA:CCC 1 line 2",
        ),
        (
            "no order of the names solves it",
            "goal=B¦owl>fox\nowl>cat\nfox>owl\nowl>fox".into(),
            "unfinished classic:AA:BB 4",
        ),
        ("the rival fares worse", written("ota %f laita %t", THREE), OPTIMAL),
        (
            "three pegs are stated",
            "goal=C¦A>B\nA>D\nA>C\nD>C\nB>C".into(),
            "illegal classic:AAA:CCC 1 line 2 FourthPeg",
        ),
        (
            "a title cannot be a missing move",
            format!("disks=3¦Tower of Hanoi\n{}", arrows(&THREE[4..])),
            "illegal classic:AAA:BBB 1 line 3",
        ),
    ];
    assert_examples(&examples, outcome);
}
