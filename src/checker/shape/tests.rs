use super::*;
use crate::checker::Overrides;
use crate::checker::lines::{Rows, Source, Symbol, symbols};
use crate::checker::testing::{THREE, assert_examples, assignment, lines, tokens, written};
use crate::puzzle::Peg;
use crate::target::Encoding;

const NUMBERED: &str = "113 212 132 313 121 223 113";

fn sample(text: &str) -> Sample {
    let source = Source::new(text.as_bytes(), &Encoding::default()).unwrap();
    Sample::take(&Rows::new(&source).unwrap(), &Overrides::default(), 0)
}

/// The templates that are learnt, as patterns.
fn templates(text: &str) -> String {
    let sample = sample(text);
    let wording = learn(&sample.lines(), &Overrides::default()).wording;
    let own = wording.templates.iter().filter(|template| !template.is_echo);
    own.map(|it| Description::of(it, &sample).pattern).collect::<Vec<_>>().join(" ‖ ")
}

/// The rivals that would be tried.
fn rivals(text: &str) -> String {
    let sample = sample(text);
    let mut rivals = learn(&sample.lines(), &Overrides::default()).rivals;
    rivals.retain(|rival| rival.distance != Distance::Far);
    let pattern = |it: &RivalWording| Description::of(it.wording.main().unwrap(), &sample).pattern;
    rivals.iter().map(pattern).collect::<Vec<_>>().join(" ‖ ")
}

#[test]
fn a_value_s_cue_is_the_nearest_word_that_labels_it() {
    let cues = |line: &str| {
        let line = tokens(line);
        let is_slot =
            |&at: &usize| line[at].is_number() || line[at].is_capital && line[at].is_letter();
        let cue = |at| cues::cue(&line, at).map_or("-".to_owned(), |cue| format!("{cue:?}"));
        (0..line.len()).filter(is_slot).map(cue).collect::<Vec<_>>().join(" ")
    };
    let examples = [
        ("a label comes before", "disk 1 from A to C", "Disk From To"),
        ("past fillers and punctuation", "disk no. 1 from the peg: A", "Disk From"),
        ("a role labels a side", "source A, spare B, target C", "From Via To"),
        ("a noun may follow", "7 moves", "Moves"),
        ("unless another number follows it", "1 disk 2", "- Disk"),
        ("an ordinal is one of them", "第3步", "Step"),
        ("commas part a list of words", "[from,A,to,C]", "From To"),
        ("but otherwise end a label", "to, C", "-"),
    ];
    assert_examples(&examples, cues);
}

#[test]
fn columns_are_told_by_their_words_and_by_how_they_vary() {
    let examples = [
        (
            "words label them",
            written("to %t disk %d from %f", THREE),
            "to {to} disk {disk} from {from}",
        ),
        ("an arrow may point back", written("%t <- %f", THREE), "{to} <- {from}"),
        ("else the source is first", written("%f %t", THREE), "{from} {to}"),
        ("steps count up", written("%s %f %t", NUMBERED), "{step} {from} {to}"),
        ("disks stay where they land", written("%f %t %d", NUMBERED), "{from} {to} {disk}"),
        ("in any place", written("%f %d %t", NUMBERED), "{from} {disk} {to}"),
        (
            "the third peg is passed over",
            "A>C via B\nA>B via C\nC>B via A".into(),
            "{from}>{to} via {}",
        ),
        ("a quantity is no disk", written("move 1 disk %f>%t", THREE), "move {} disk {from}>{to}"),
        ("nor is a bullet", written("1. move %f>%t", THREE), "{}. move {from}>{to}"),
        ("nor the depth", written("%d %f>%t", "2AC 1AB 2CB 0AC 2BA 1BC 2AC"), "{} {from}>{to}"),
        ("large numbers are none", "40 A>B\n17 A>C\n93 B>C".into(), "{} {from}>{to}"),
        ("glued words are parted", "fromlefttoright\nfromlefttomid".into(), "from{from}to{to}"),
        (
            "a destination is enough",
            written("Put ring %d on %t", NUMBERED),
            "Put ring {disk} on {to}",
        ),
        ("1, 2, 1, 3 are disks", written("Move %d to %t", NUMBERED), "Move {disk} to {to}"),
        (
            "left and right are directions",
            "disk 1 to left\ndisk 2 to right\ndisk 1 to left".into(),
            "",
        ),
        ("a dangling from is damage", written("Move disk %d from to %t", THREE), ""),
    ];
    assert_examples(&examples, templates);
}

#[test]
fn a_line_is_cut_into_its_records() {
    let one_line = |wording: &str, moves: &str| written(wording, moves).replace('\n', " ");
    let examples = [
        ("at a separator", one_line("%f>%t,", THREE), "{from}>{to}"),
        ("bare letters in pairs", one_line("%f %t", THREE), "{from} {to}"),
        ("bare numbers in pairs", one_line("%f %t", NUMBERED), "{from} {to}"),
        ("or in triples", one_line("%d %f %t", NUMBERED), "{disk} {from} {to}"),
        ("after a count", format!("7 {}", one_line("%f %t", NUMBERED)), "{from} {to}"),
        ("four numbers are not two moves", "1 2 1 3".into(), ""),
        ("a record may span lines", written("from: %f\nto: %t", THREE), "from: {from} to: {to}"),
    ];
    assert_examples(&examples, templates);
}

#[test]
fn the_likeliest_template_is_chosen_with_those_that_join_it() {
    let examples = [
        (
            "a base case joins",
            written("%f>%t‖big %d: %f>%t", THREE),
            "big {disk}: {from}>{to} ‖ {from}>{to}",
        ),
        (
            "even with no source",
            written("disk 1 to %t‖disk %d from %f to %t", THREE),
            "disk {disk} from {from} to {to} ‖ disk {disk} to {to}",
        ),
        (
            "a commentary does not",
            written("disk %d from %f to %t\ndisk %d is on %t", THREE),
            "disk {disk} from {from} to {to}",
        ),
        (
            "nor does an echo",
            written("disk %d from %f to %t\n%f>%t", THREE),
            "disk {disk} from {from} to {to}",
        ),
        ("nor traced calls", written("solve %d disks %f to %t\n%f>%t", THREE), "{from}>{to}"),
        ("nor a drawing's numbers", written("%f>%t\n%d 2\n3 %d", THREE), "{from}>{to}"),
        ("a line that never varies is left", "A>C".into(), ""),
        ("unless it comes often", "A>C\nA>C\nA>C".into(), "{from}>{to}"),
        (
            "an unknown prompt is no wording",
            format!("Levyt: {}", written("%f>%t", THREE)),
            "{from}>{to}",
        ),
    ];
    assert_examples(&examples, templates);
}

#[test]
fn a_guess_has_its_rival() {
    let examples = [
        ("an arrow is no guess", written("%f -> %t", THREE), ""),
        ("nor is the custom of bare values", written("%f %t", THREE), ""),
        (
            "unknown words may put to first",
            written("ota %f laita %t", THREE),
            "ota {to} laita {from}",
        ),
        ("unless one confirms the source", written("de %f hasta %t", THREE), ""),
        (
            "so may unknown headings",
            format!("yksi,kaksi\n{}", written("%f,%t", THREE)),
            "{to},{from}",
        ),
        ("a constant may be no disk", written("1 %f>%t", THREE), "{} {from}>{to}"),
        ("a bare source may be one", written("Move %f to %t", NUMBERED), "Move {disk} to {to}"),
    ];
    assert_examples(&examples, rivals);
}

#[test]
fn names_are_given_their_pegs() {
    let named = |line: &str| {
        let (flags, names) = line.split_once('|').unwrap_or(("", line));
        let naming = Naming::choose(&Usage::of(symbols(names)), &assignment(flags).given);
        let peg = |name: Symbol| naming.peg(name).map_or('?', Peg::letter);
        format!("{} {:?}", symbols(names).into_iter().map(peg).collect::<String>(), naming.basis)
    };
    let examples = [
        ("an alphabet has an order", "right left middle", "CAB Places"),
        ("numbers count from 1", "1 3 2", "ACB Places"),
        ("or from 0", "0 2 1", "ACB Places"),
        ("large ones are labels", "21 23 22", "ACB Places"),
        ("letters may follow each other", "P R Q", "ACB Places"),
        ("roles fix the goal", "source target spare", "ACB Roles"),
        ("and settle an unknown word", "source home helper home", "ACBC Roles"),
        ("other names go by first use", "owl fox cat", "ABC Own"),
        ("unless the user orders them", "pegs=owl,cat,fox|owl fox cat", "ACB Places"),
        ("one misprint is no alphabet", "A B A C B C A B A C K", "ABACBCABAC? Places"),
        ("a second run may have its own", "A B C A B C X Y Z X Y Z", "ABCABCABCABC Places"),
    ];
    assert_examples(&examples, named);
}

#[test]
fn a_prompt_is_parted_from_its_choices_and_from_a_move() {
    let after_prompt = |line: &str| {
        let line = tokens(line);
        format!("{} + {}", prompts::split(&line).0.len(), prompts::split(&line).1.len())
    };
    let examples = [
        ("it asks", "Enter n: A>C", "3 + 3"),
        ("in any language", "Kaç? A>C", "2 + 3"),
        ("or names what it wants", "Rings: A>C", "2 + 3"),
        ("with no colon", "Enter disks A>C", "2 + 3"),
        ("a title has its answer", "Hanoi with 3 disks: A>C", "0 + 8"),
        ("a bound is no answer", "How many (n > 1)?", "3 + 0"),
        ("nor is a range", "Target peg (A-C):", "0 + 3"),
        ("nor a default", "Disks (default 8):", "2 + 0"),
        ("a move keeps its brackets", "Move (A-C)", "0 + 6"),
    ];
    assert_examples(&examples, after_prompt);
}

#[test]
fn a_plan_is_known_by_its_supports() {
    let plan = |text: &str| planner::first_line((1..).zip(text.lines()));
    assert_eq!(plan("Plan\n(move d1 d2 p2)\n(move d2 p1 p3)\n(move d1 p2 d2)"), Some(2));
    assert_eq!(plan("(move d1 p1 p2)\n(move d2 p1 p3)\n(move d1 p2 p3)"), None);
}

#[test]
fn a_count_is_not_taken_for_a_pair_of_pegs() {
    let is_count = |line: &str, list: &str| {
        let wording = learn(&lines(&format!("{line}\n{list}")), &Overrides::default()).wording;
        wording.is_count(&tokens(line))
    };
    assert!(is_count("3 7", &written("%f %t", NUMBERED)) && is_count("2 3", "1 2\n1 3\n2 3"));
    assert!(!is_count("2 3", &written("%f %t", NUMBERED)));
}
