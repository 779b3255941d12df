//! Runs `hanoi check` as a user would.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/move-lists");

struct Outcome {
    status: i32,
    out: String,
    errors: String,
}

impl Outcome {
    fn reports(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn hanoi(arguments: &[&str], input: &str) -> Outcome {
    let mut child = Command::new(env!("CARGO_BIN_EXE_hanoi"))
        .args(arguments)
        .current_dir(SAMPLES)
        .envs([("LANGUAGE", "en"), ("LC_ALL", "en_US.UTF-8")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

/// Whether `found` has every key of `expected`, at every depth, with the same value.
fn covers(found: &Value, expected: &Value) -> bool {
    match expected.as_object() {
        Some(keys) => {
            keys.iter().all(|(key, value)| found.get(key).is_some_and(|found| covers(found, value)))
        }
        None => found == expected,
    }
}

#[test]
fn the_samples_give_their_expected_reports() {
    for line in include_str!("data/move-lists/expected.jsonl").lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        let mut arguments = vec!["check", "--json", sample["file"].as_str().unwrap()];
        arguments.extend(sample["flags"].as_array().unwrap().iter().filter_map(Value::as_str));
        let outcome = hanoi(&arguments, "");
        let (found, expected) = (outcome.reports(), sample["reports"].as_array().unwrap());
        let agrees = found.iter().zip(expected).all(|(found, expected)| covers(found, expected));
        assert!(
            agrees && found.len() == expected.len(),
            "{line}\n{}{}",
            outcome.out,
            outcome.errors
        );
        let is_solved = expected.iter().all(|report| report["remaining"] == 0);
        assert_eq!(outcome.status, i32::from(!is_solved), "{line}");
    }
}

#[test]
fn the_student_outputs_give_their_expected_statuses() {
    for line in include_str!("data/student-output/expected.jsonl").lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        let file = format!("../student-output/{}", sample["file"].as_str().unwrap());
        let mut arguments = vec!["check", "--json", &file];
        arguments.extend(sample["flags"].as_array().unwrap().iter().filter_map(Value::as_str));
        let outcome = hanoi(&arguments, "");
        let (found, shown) =
            (outcome.reports(), format!("{line}\n{}{}", outcome.out, outcome.errors));
        assert!(sample["status"].as_array().unwrap().contains(&json!(outcome.status)), "{shown}");
        if let Some(expected) = sample["reports"].as_array() {
            let agrees =
                found.iter().zip(expected).all(|(found, expected)| covers(found, expected));
            assert!(agrees && found.len() == expected.len(), "{shown}");
        }
        if let Some(name) = sample.get("diagnosis") {
            assert_eq!(found[0]["diagnosis"], json!([name]), "{shown}");
        }
    }
}

#[test]
fn a_diagnosis_gives_the_wrong_line_and_the_right_one() {
    let file = "../student-output/slip-second-call.txt";
    let out = hanoi(&["check", file, "--disks", "4", "--goal", "C"], "").out;
    for part in [
        "it should carry from the spare to the target",
        "“hanoi(n - 1, spare, source, target)” where “hanoi(n - 1, spare, target, source)” belongs",
        "wrong on line 3, which should move disk 1 from B to C",
    ] {
        assert!(out.contains(part), "{out}");
    }
}

#[test]
fn a_crash_is_not_diagnosed_as_the_wrong_size() {
    let diagnosis = |input| {
        hanoi(&["check", "-", "--disks", "4", "--json"], input).reports()[0]["diagnosis"].clone()
    };
    assert_eq!(diagnosis("Move disk 1 from A to C\n"), json!(["wrong-size"]));
    assert_eq!(diagnosis("Move disk 1 from A to C\nSegmentation fault\n"), json!([]));
}

#[test]
fn own_names_need_pegs_before_a_goal_can_be_checked() {
    let check = |flags: &[&str]| {
        hanoi(&[&["check", "../student-output/wrong-own-names.txt"], flags].concat(), "")
    };
    let refused = check(&["--goal", "C"]);
    assert!(refused.errors.contains("line 1") && refused.errors.contains("--pegs"));
    assert_eq!((refused.status, check(&[]).status), (2, 0));
    assert_eq!(check(&["--goal", "C", "--pegs", "Owl, fox, cat"]).status, 0);
    for names in ["owl,cat", "owl,owl,cat", "a,b,c,d"] {
        assert!(check(&["--pegs", names]).errors.contains("--pegs: Give 3 different names"));
    }
}

#[test]
fn a_list_whose_words_are_lost_is_refused_with_the_cure() {
    let folder = tempfile::tempdir().unwrap();
    for text in ["从甲到乙\n从甲到丙\n从乙到丙\n", "目标柱,起始柱\nB,A\nC,A\nC,B\n"]
    {
        let file = folder.path().join("gbk.txt");
        std::fs::write(&file, encoding_rs::GBK.encode(text).0).unwrap();
        let outcome = hanoi(&["check", file.to_str().unwrap()], "");
        assert!(outcome.status == 2 && outcome.errors.contains("Save the file as UTF-8"), "{text}");
    }
}

#[test]
fn a_folder_gives_a_sheet_with_a_row_for_every_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("late")).unwrap();
    let right = "A->B\nA->C\nB->C\n";
    for (name, text) in [
        ("=1+1.txt", right),
        (".hidden", right),
        ("empty, really.txt", ""),
        ("late/李.txt", "A->C\nA->B\nC->B\n"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let output = Command::new(env!("CARGO_BIN_EXE_hanoi"))
        .args(["check", "=1+1.txt", ".", "--disks", "2", "--goal", "C", "--csv"])
        .current_dir(folder.path())
        .output()
        .unwrap();
    assert!(output.stdout.starts_with("\u{feff}".as_bytes()));
    let rows = csv::Reader::from_reader(&output.stdout[..]).into_deserialize().map(|row| {
        let row: std::collections::HashMap<String, String> = row.unwrap();
        ["file", "verdict", "disks", "moves", "best", "diagnosis"].map(|key| &*row[key]).join("|")
    });
    let expected = [
        "'=1+1.txt|optimal|2|3|3|",
        "./=1+1.txt|optimal|2|3|3|",
        "./empty, really.txt|unreadable||||",
        "./late/李.txt|unfinished|2|3|3|wrong-peg",
    ];
    assert_eq!(rows.map(|row| row.replace('\\', "/")).collect::<Vec<_>>(), expected);
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn several_files_end_with_a_tally() {
    let same = hanoi(&["check", "detour.txt", "pairs.json", "-"], "").out;
    let tally =
        "3 files: 1 optimal, 1 solved with extra moves, 0 unfinished, 0 illegal, 1 unreadable.";
    assert_eq!(same.lines().last(), Some(tally));
    let different = hanoi(&["check", "detour.txt", "pairs.json", "triples.txt"], "").out;
    assert!(different.contains("different puzzles: 2 × (3 disks, A to C), 1 × (4 disks, A to C)."));
    assert!(different.ends_with("--disks and --goal.\n"));
    let several = hanoi(&["check", "detour.txt", "two-lists.txt"], "").out;
    assert!(several.contains("0 unreadable. Where a file has several lists, each is counted."));
}

#[test]
fn json_has_exactly_the_promised_keys() {
    let outcome =
        hanoi(&["check", "-", "--json", "--puzzle", "classic:AA:C"], "Mine\nA->C\nA->C\n");
    let expected = json!({
        "file": "-", "verdict": "illegal", "disks": 2, "start": "AA", "goal": "CC", "moves": 1,
        "best": 3, "position": "AC", "remaining": 3, "first_wasted": {"move": 1, "line": 2},
        "first_illegal": {"move": 2, "line": 3, "reason": "Disk 2 is larger than disk 1"},
        "diagnosis": [], "explanations": [], "assumptions": [], "warnings": ["Skipped line 1, which holds no move."],
    });
    assert_eq!((outcome.reports(), outcome.status), (vec![expected], 1));
}

#[test]
fn plain_output_gives_the_fault_and_the_assumptions() {
    let expected = "\
detour.txt: Solved in 8 moves, with 1 extra move (3 disks, A to C)
  Move 1, on line 1, is the first wasted one: disk 1 from A to B costs 1 extra move. Disk 1 from A to C was best.
  Assumed 3 disks, from the largest that the list names.
  Assumed that the tower starts on A.
  Assumed that the goal is C, for which the list wastes the fewest moves.
";
    assert_eq!(hanoi(&["check", "detour.txt"], "").out, expected);
    assert!(
        hanoi(&["check", "two-lists.txt"], "").out.contains("list 2 (from line 37): Unfinished")
    );
}

#[test]
fn a_bad_file_does_not_stop_the_batch() {
    let outcome =
        hanoi(&["check", "missing.txt", "-", "empty-peg.txt", "pairs.json", "--json"], "Hello");
    assert_eq!((outcome.status, outcome.reports().len()), (2, 2));
    assert!(outcome.errors.contains("missing.txt: It cannot be read"));
    assert!(outcome.errors.contains("-: No moves were found"));
}

#[test]
fn flags_that_clash_are_one_wrong_call() {
    let outcome = hanoi(&["check", "detour.txt", "pairs.json", "--goal", "D"], "");
    assert_eq!((outcome.status, outcome.errors.lines().count(), &*outcome.out), (2, 1, ""));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let list = "A->C\nMove from B \x1b]0;title\x07\u{9b}\n";
    for format in [&[][..], &["--json"]] {
        let outcome = hanoi(&[&["check", "-", "no\x1b[2Jfile"], format].concat(), list);
        let shown = outcome.out + &outcome.errors;
        assert!(shown.contains("title") && shown.contains("2Jfile"), "{shown}");
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
    }
}

#[test]
fn a_large_four_peg_tower_is_judged_exactly_or_not_at_all() {
    let solve = |flags: &str| {
        let flags = format!("solve --rules four-pegs {flags}");
        hanoi(&flags.split(' ').collect::<Vec<_>>(), "").out
    };
    let check = |list: &str| {
        let report = &hanoi(&["check", "-", "--rules", "four-pegs", "--json"], list).reports()[0];
        json!(
            ["verdict", "disks", "moves", "best", "remaining", "first_wasted"]
                .map(|key| &report[key])
        )
    };
    assert_eq!(
        check(&solve("--disks 64 --goal B --format arrow")),
        json!(["optimal", 64, 18433, 18433, 0, null])
    );
    let detour = "Move disk 1 from peg D to peg A\nMove disk 1 from peg A to peg D\n";
    assert_eq!(check(&(solve("--disks 15") + detour)), json!(["solved", 15, 131, 129, 0, null]));
    assert_eq!(
        check(&solve("--disks 15 --limit 120")),
        json!(["unfinished", 15, 120, 129, 9, null])
    );
    let stray = solve("--disks 15 --limit 65");
    assert_eq!(check(&stray), json!(["unfinished", 15, 65, 129, null, null]));
    let plain = hanoi(&["check", "-", "--rules", "four-pegs"], &stray);
    assert!(
        plain.status == 1 && plain.out.contains("after 65 moves (") && !plain.out.contains("to go"),
        "{}",
        plain.out
    );
}

#[test]
fn a_list_for_64_disks_is_judged_under_the_other_three_peg_rules() {
    for rules in ["adjacent", "cyclic"] {
        let list = hanoi(&["solve", "--rules", rules, "--disks", "64", "--limit", "500"], "").out;
        let out = hanoi(&["check", "-", "--rules", rules, "--disks", "64", "--json"], &list).out;
        let count = |key: &str| {
            out.split(key).nth(1).unwrap().split(',').next().unwrap().parse::<u128>().unwrap()
        };
        assert_eq!(count("\"best\":") - count("\"remaining\":"), 500, "{out}");
    }
}
