use super::*;
use crate::checker::testing::{THREE, assert_examples, transcript, variant, written};
use crate::files::export::{Format, in_batches, write_moves};
use crate::puzzle::{Peg, Puzzle, Rules};
use crate::solver::Solution;

const SENTENCE: &str = "Move disk %d from %f to %t";

fn codes(transcript: &Transcript) -> String {
    let code = |it: &WrittenMove| {
        let [from, to] = [it.from, it.to].map(|peg| peg.map_or('?', Peg::letter));
        format!("{}{from}{to}", it.disk.map_or(String::new(), |disk| disk.to_string()))
    };
    transcript.moves.iter().map(code).collect::<Vec<_>>().join(" ")
}

/// Flags may stand before a ¦.
fn moves(text: &str) -> String {
    let (flags, text) = text.split_once('¦').unwrap_or(("", text));
    codes(&transcript(text, flags))
}

/// Why a line is skipped, when it stands after the third of seven moves.
fn reason(wording: &str, line: &str) -> String {
    let mut lines: Vec<String> = written(wording, THREE).lines().map(str::to_owned).collect();
    lines.insert(3, line.to_owned());
    let transcript = transcript(&lines.join("\n"), "");
    transcript.skipped.first().map_or("a move".to_owned(), |it| variant(&it.reason))
}

/// What a line claims, when it stands before the moves or, beginning with +, after them.
fn claims(line: &str) -> String {
    let list = written(SENTENCE, THREE);
    let text = line.strip_prefix('+').map_or(format!("{line}\n{list}"), |line| list.clone() + line);
    let claim = |it: &Claim| match it.subject {
        Subject::Route { from, to } => {
            let [from, to] = [from, to].map(|peg| peg.map_or('?', Peg::letter));
            format!("{from} to {to}")
        }
        subject => format!("{subject:?} {} {:?}", it.count, it.scope),
    };
    transcript(&text, "").claims.iter().map(claim).collect::<Vec<_>>().join(", ")
}

#[test]
fn what_fits_a_template_is_a_move_unless_its_line_says_otherwise() {
    let examples = [
        ("legal or not", "A>B\nA>B\nA>C\nC>B\nB>K", "AB AB AC CB B?"),
        ("after a prompt", "Enter n: 2 A>B\nA>C\nB>C", "AB AC BC"),
        ("not in a title", "Hanoi tower: A>C\nA>B\nA>C\nB>C", "AB AC BC"),
        ("nor in a heading", "A to C for 2 disks:\nA to B\nA to C\nB to C", "AB AC BC"),
        ("a count is no pair", "2 3\n1 2\n1 3\n2 3", "AB AC BC"),
        ("a missing value is no peg", "A>B\nA>None\nB>C\nC>A", "AB A? BC CA"),
        ("but in the last move it is cut off", "A>B\nA>C\nB>None", "AB AC"),
    ];
    assert_examples(&examples, moves);
}

#[test]
fn a_line_in_other_words_may_be_a_move() {
    let examples = [
        ("it names its disk", "Now shift disk 3 over from A to C", "a move"),
        ("or has only familiar words", "then A to C", "a move"),
        ("several disks make a title", "Move 2 disks from A to B", "Statement"),
        ("and so does a total", "3 moves from A to B", "Statement"),
        ("unknown words leave it open", "Wandering merrily from A to C", "MoveOrTitle"),
    ];
    assert_examples(&examples, |line| reason("%f -> %t", line));
}

#[test]
fn a_skipped_line_has_its_reason() {
    let examples = [
        ("cut off after a word", "Move disk 1 from C to", "Damaged"),
        ("or within one", "Move disk 1 fr", "Damaged"),
        ("with a part lost", "Move disk 1 from to C", "Damaged"),
        ("with a peg that is none", "Move disk 1 from A to <Peg at 0x7f>", "Damaged"),
        ("with words of its own", "Take disk 1 from A", "Similar"),
        ("one word could be a label", "Move", "Lookalike"),
        ("a peg in other words", "tip: C", "Lookalike"),
        ("the pegs' labels", "A B C", "Text"),
        ("a missing value", "None", "Null"),
        ("a crash", "Segmentation fault", "Crash"),
        ("a failing status", "Process finished with exit code 139", "Crash"),
        ("an error that is denied", "No errors, no overflow", "Text"),
        ("or counted as none", "Illegal moves: 0", "Text"),
        ("a picture", "A: [3] B: [2, 1] C: []", "Picture"),
    ];
    assert_examples(&examples, |line| reason(SENTENCE, line));
}

#[test]
fn commentary_must_stand_between_the_moves_and_have_words_of_its_own() {
    let reasons = |text: &str| {
        let mut reasons: Vec<String> =
            transcript(text, "").skipped.iter().map(|it| variant(&it.reason)).collect();
        reasons.dedup();
        reasons.join(" ")
    };
    let with = |line: &str| written(&format!("{SENTENCE}\n{line}"), THREE);
    let examples = [
        ("with every move", with("Take disk %d from %f"), "Commentary"),
        (
            "all in one place",
            written(SENTENCE, THREE) + &"Take disk 1 from A\n".repeat(7),
            "Similar",
        ),
        ("cut-off moves are none", with("Move disk %d from %f"), "Damaged"),
    ];
    assert_examples(&examples, reasons);
}

#[test]
fn a_long_stretch_of_text_is_counted_rather_than_kept() {
    let text = "log line\n".repeat(5000) + "Segmentation fault\n" + &written(SENTENCE, THREE);
    let skipped = transcript(&text, "").skipped;
    assert!(skipped.len() < 20 && skipped.iter().any(|it| it.reason == Skip::Crash));
    assert_eq!(skipped.iter().map(|it| it.count).sum::<u32>(), 5001);
}

#[test]
fn remarks_give_sizes_totals_and_goals() {
    let examples = [
        ("a label", "Number of disks: 3", "Disks 3 Whole"),
        ("a noun", "The 3-disk tower", "Disks 3 Whole"),
        ("n", "n = 3", "Disks 3 Whole"),
        ("a call may be a stage", "hanoi(3)", "Disks 3 Stage"),
        ("so may a route", "Move 3 disks from A to C", "Disks 3 Stage, A to C"),
        ("a mention is an aside", "My cousin owns 9 disks", "Disks 9 Aside"),
        ("the legend is none", "The monks have 64 disks", ""),
        ("nor is a bound", "Use at least 1 disk", ""),
        ("nor a part", "The top 2 disks", ""),
        ("nor a question", "Enter 1 to 9 disks:", ""),
        ("nor a comparison", "Enter disks n > 1: 3", "Disks 3 Whole"),
        ("nor a way to stop", "+Number of disks: 0", ""),
        ("a total", "+Total moves: 7", "Moves 7 Whole"),
        ("after its size", "+Moves for 3 disks: 7", "Disks 3 Whole, Moves 7 Whole"),
        ("two fields", "+disks: 3 moves: 7", "Disks 3 Whole, Moves 7 Whole"),
        ("the fewest", "+Minimum moves: 7", "FewestMoves 7 Whole"),
        ("a formula's operands are none", "+Moves: 2^3 - 1 = 7", "Moves 7 Whole"),
        ("nor is a time", "+Total time: 12 ms", ""),
        ("a lone number", "7", "LoneNumber 7 Whole"),
        ("in an unknown language", "+Siirtoja: 7", "Unknown 7 Whole"),
        ("where all disks end", "+All disks are on B", "? to B"),
    ];
    assert_examples(&examples, claims);
}

#[test]
fn pictures_show_the_moves_where_words_do_not() {
    let examples = [
        ("on one line", "[2,1] [] []\n[2] [1] []\n[] [1] [2]", "1AB 2AC"),
        ("a line for each peg", "A: 2 1\nB:\nC:\nA: 2\nB: 1\nC:\nA:\nB: 1\nC: 2", "1AB 2AC"),
        ("top first, padded", "[1,2] [0,0] [0,0]\n[0,2] [0,1] [0,0]\n[0,0] [0,1] [0,2]", "1AB 2AC"),
        ("the first may show a move", "[2] [1] []\n[] [1] [2]\n[] [] [2,1]", "1AB 2AC 1BC"),
        ("words come first", "A>B [2] [1] []\nA>C [] [1] [2]\nB>C [] [] [2,1]", "AB AC BC"),
        (
            "a step and two pegs are none",
            "x 1: y 1 A z B\nx 2: y 2 A z C\nx 3: y 1 B z C",
            "1AB 2AC 1BC",
        ),
    ];
    assert_examples(&examples, moves);
}

#[test]
fn a_move_with_no_source_leaves_from_where_its_disk_is() {
    let to = |moves: &str| written("disk %d to %t", moves);
    let examples = [
        ("from the tower", to(THREE), THREE),
        ("which no first move goes to", to("1BA 2BC 1AC"), "1BA 2BC 1AC"),
        (
            "or from the stated start",
            format!("position=BA¦{}", to("1AC 1CA 2BC 1AC")),
            "1AC 1CA 2BC 1AC",
        ),
        (
            "afresh in another run",
            format!("{0}Again\n{0}", to("1AB 2AC 1BC")),
            "1AB 2AC 1BC 1AB 2AC 1BC",
        ),
        ("beside whole moves", written("disk 1 to %t‖%f -> %t", THREE), "1AC AB 1CB AC 1BA BC 1AC"),
    ];
    assert_examples(&examples, moves);
}

#[test]
fn a_pattern_alone_says_what_a_move_is() {
    let examples = [
        ("in its own order", "pattern={to} saa {from}¦B saa A\nC saa A", "AB AC"),
        ("in any letter case and spacing", "pattern=go {from} -> {to}¦GO  a->b", "AB"),
        ("anywhere in a line", "pattern={from}>{to}¦n? A>B, A>C", "AB AC"),
        ("or at its start", "pattern=^{from}>{to}¦Goal A>C\nA>B", "AB"),
        ("and nothing else", "pattern={from}>{to}¦A>B\nMove disk 2 from A to C", "AB"),
        (
            "several may be given",
            "pattern={from}>{to}; pattern=big {from} {to}¦A>B\nbig A C",
            "AB AC",
        ),
        ("{} is anything", "pattern={from} {} to {to}¦A is sent to C", "AC"),
        (
            "the word disk may be left out",
            "pattern=Move {disk} from {from} to {to}¦Move disk 1 from A to C",
            "1AC",
        ),
        ("names may be glued", "pattern={from}{to}¦12 13 23", "AB AC BC"),
        ("or in any script", "pattern=从{from}到{to}¦从甲到乙。", "AB"),
        ("other braces are text", "pattern={\"f\":{from},\"t\":{to}}¦{\"f\":1,\"t\":3}", "AC"),
        ("a destination is enough", "pattern={disk}:{to}¦1:B\n2:C\n1:C", "1AB 2AC 1BC"),
        (
            "a title's words are no pegs",
            "pattern={from} to {to}¦Welcome to Hanoi\nA to B\nA to C\nB to C",
            "AB AC BC",
        ),
    ];
    assert_examples(&examples, moves);
}

#[test]
fn remembered_rows_read_as_fresh_ones_do() {
    let solution = || Solution::new(Puzzle::tower(Rules::Classic, 11, Peg::C)).moves();
    let all: Vec<String> =
        solution().map(|it| format!("{}{}{}", it.disk, it.from, it.to)).collect();
    let all = all.join(" ");
    let mut csv = Vec::new();
    write_moves(&mut csv, Format::Csv, 0, in_batches(solution())).unwrap();
    let texts = [
        (String::from_utf8(csv).unwrap(), ""),
        (written("Step %s: disk %d from %f to %t", &all), ""),
        (written("disk %d from %f to %t (move %s of 2047)", &all), ""),
        (written("%s. %d %f %t", &all), "pattern={step}. {disk} {from} {to}"),
    ];
    for (text, flags) in texts {
        // By then every row but for its step has been seen.
        let text = text.replace("1500", "1501");
        let transcript = transcript(&text, flags);
        assert_eq!(codes(&transcript), all);
        let lines = transcript.moves.iter().map(|it| it.line - transcript.moves[0].line);
        assert!(lines.eq(0..2047));
        let breaks = (1..).zip(&transcript.moves).filter(|(_, it)| it.breaks_count);
        assert_eq!(breaks.map(|(step, _)| step).collect::<Vec<u32>>(), [1500, 1501]);
    }
}
