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
fn a_diagnosis_speaks_in_roles_and_gives_both_orders() {
    let file = "../student-output/slip-second-call.txt";
    let out = hanoi(&["check", file, "--disks", "4", "--goal", "C"], "").out;
    for part in [
        "carries the smaller disks from the spare to the source. It should carry them from the spare to the target",
        "hanoi(n, source, target, spare), the call is “hanoi(n - 1, spare, target, source)”",
        "hanoi(n, source, spare, target), the call is “hanoi(n - 1, spare, source, target)”",
        "wrong on line 3, which should move disk 1 from B to C",
    ] {
        assert!(out.contains(part), "{out}");
    }
    assert!(!out.contains("you have"), "{out}");
}

#[test]
fn a_crash_comes_first_with_its_error_line() {
    let output = "Move disk 1 from A to B\nTraceback (most recent call last):\n  File \"h.py\", line 3\n    hanoi(n, a, c, b)\nRecursionError: maximum recursion depth exceeded\n";
    let outcome = hanoi(&["check", "-", "--disks", "3", "--goal", "C"], output);
    let crash =
        "  Line 5 tells of a crash or an error: “RecursionError: maximum recursion depth exceeded”";
    assert_eq!((outcome.status, outcome.out.lines().nth(1)), (1, Some(crash)));
    assert!(!outcome.out.contains("perfect"), "{}", outcome.out);
}

#[test]
fn a_syntax_error_is_quoted() {
    let output =
        "  File \"h.py\", line 7\n    print \"hi\"\n    ^^^^^\nSyntaxError: Missing parentheses\n";
    let outcome = hanoi(&["check", "-"], output);
    assert!(outcome.errors.contains("“SyntaxError: Missing parentheses”"), "{}", outcome.errors);
}

#[test]
fn none_gets_a_note_and_source_code_no_verdict() {
    let noted = hanoi(&["check", "-"], "A->B\nA->C\nB->C\nNone\n");
    assert!(noted.status == 0 && noted.out.contains("Line 4 is only “None”"), "{}", noted.out);
    for language in ["py", "c", "java"] {
        for method in ["recursive", "tip", "gray"] {
            let file = format!("../../../assets/listings/{method}.{language}");
            let outcome = hanoi(&["check", &file], "");
            assert!(outcome.status == 2 && outcome.errors.contains("source code"), "{file}");
        }
    }
}

#[test]
fn explain_shows_the_template_its_slots_what_was_skipped_and_the_runner_up() {
    let list = "Hei!\n1 ota A laita B\n2 ota A laita C\n1 ota B laita C\nTotal: 3\n";
    let expected = "  How it was read:
    “{disk} ota {from} laita {to}” gives 3 moves, from line 2 on.
    {disk}, first “1”, is taken for the disk by its place and its values.
    {from}, first “A”, is taken for the source, since the source usually comes first.
    {to}, first “B”, is taken for the destination, since the source usually comes first.
    Skipped on line 5: a size, a total or a goal.
    Skipped on line 1: other text.
    The runner-up was “{disk} ota {to} laita {from}”, well behind.
";
    let out = hanoi(&["check", "-", "--explain"], list).out;
    assert!(out.ends_with(expected), "{out}");
    let reading = &hanoi(&["check", "-", "--explain", "--json"], list).reports()[0]["reading"];
    assert_eq!(reading.as_array().unwrap().len(), 7);
    assert!(hanoi(&["check", "-", "--explain", "--csv"], list).out.contains(",note,reading\r\n"));
}

#[test]
fn a_refusal_names_both_readings_and_either_settles_it() {
    let list = "ota B laita A\nota C laita A\nota C laita B\n";
    let refused = hanoi(&["check", "-", "--explain"], list);
    let patterns = ["ota {from} laita {to}", "ota {to} laita {from}"];
    for part in [patterns[0], patterns[1], "--pattern", "How it was read"] {
        assert!(refused.errors.contains(part), "{}", refused.errors);
    }
    let statuses = patterns.map(|it| hanoi(&["check", "-", "--pattern", it], list).status);
    assert_eq!((refused.status, statuses), (2, [1, 0]));
    assert!(
        hanoi(&["check", "-", "--pattern", "{to} x {from}"], list).errors.contains("No line has")
    );
    for (flag, value) in [("--pattern", "{from}"), ("--encoding", "klingon")] {
        let wrong = hanoi(&["check", "detour.txt", flag, value], "");
        assert!(wrong.status == 2 && wrong.errors.starts_with(&format!("hanoi: {flag}: ")));
    }
}

#[test]
fn a_saved_game_of_another_puzzle_fails() {
    let game = "../formats/v1/game.hanoi";
    let own = &hanoi(&["check", game, "--json"], "").reports()[0];
    let [start, goal] = ["start", "goal"].map(|key| own[key].as_str().unwrap());
    let same = hanoi(&["check", game, "--json", "--position", start, "--goal", goal], "");
    assert_eq!(&same.reports()[0], own);

    let won = r#"{"format":"hanoi-game","version":1,"puzzle":"classic:AA:CC",
        "history":[{"moves":"AB AC BC"}],"at":3,"clock_ms":0,"help":[]}"#;
    let status = |flags: &[&str]| hanoi(&[&["check", "-"], flags].concat(), won).status;
    assert_eq!([status(&[]), status(&["--disks", "2", "--goal", "C"])], [0, 0]);
    for flags in [["--disks", "4"], ["--goal", "B"], ["--rules", "cyclic"], ["--position", "AB"]] {
        assert_eq!(status(&flags), 1, "{flags:?}");
    }
    let out = hanoi(&["check", "-", "--disks", "4", "--goal", "C"], won).out;
    assert!(
        out.contains("Unfinished") && out.contains("another puzzle (2 disks, A to C)"),
        "{out}"
    );
}

#[cfg(unix)]
#[test]
fn linked_folders_are_marked_and_the_system_s_files_are_not() {
    let home = tempfile::tempdir().unwrap();
    let at = |name: &str| home.path().join(name);
    for file in [
        "class/ann/out.txt",
        "class/ann/Thumbs.db",
        "class/Desktop.ini",
        "class/__MACOSX/a",
        "away/out.txt",
    ] {
        std::fs::create_dir_all(at(file).parent().unwrap()).unwrap();
        std::fs::write(at(file), "A->C\n").unwrap();
    }
    for (target, link) in [("away", "class/bo"), ("class", "class/ann/again"), ("", "class/up")] {
        std::os::unix::fs::symlink(at(target), at(link)).unwrap();
    }
    let reports = hanoi(&["check", "--json", at("class").to_str().unwrap()], "").reports();
    let files: Vec<&str> = reports.iter().map(|report| report["file"].as_str().unwrap()).collect();
    assert_eq!(
        files,
        ["class/ann/out.txt", "class/bo/out.txt"].map(|it| at(it).display().to_string())
    );
}

#[cfg(target_os = "linux")]
#[test]
fn under_a_memory_cap_a_huge_file_costs_only_its_own_row() {
    let class = tempfile::tempdir().unwrap();
    for name in ["a.txt", "z.txt"] {
        std::fs::write(class.path().join(name), "A->C\n").unwrap();
    }
    // The first cannot be read in, and the second cannot be decoded.
    for (name, megabytes) in [("m.txt", 600), ("n.txt", 120)] {
        let mut file = std::fs::File::create(class.path().join(name)).unwrap();
        file.write_all(b"\xff A->C\n").unwrap();
        file.set_len(megabytes << 20).unwrap();
    }
    let output = Command::new("sh")
        .args(["-c", "ulimit -v 400000; exec \"$0\" check --csv .", env!("CARGO_BIN_EXE_hanoi")])
        .current_dir(class.path())
        .output()
        .unwrap();
    let rows = csv::Reader::from_reader(&output.stdout[..]).into_records();
    let verdicts: Vec<String> = rows.map(|row| row.unwrap()[3].to_owned()).collect();
    assert_eq!(verdicts, ["optimal", "unreadable", "unreadable", "optimal"]);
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
        assert!(outcome.status == 2 && outcome.errors.contains("--encoding gbk"), "{text}");
        assert_eq!(hanoi(&["check", file.to_str().unwrap(), "--encoding", "gbk"], "").status, 0);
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
    assert_eq!(
        check(&solve("--disks 15 --limit 65")),
        json!(["unfinished", 15, 65, 129, 64, null])
    );
    let stray = solve("--disks 15 --limit 65") + "Move disk 1 from peg B to peg A\n";
    assert_eq!(check(&stray), json!(["unfinished", 15, 66, 129, null, null]));
    let plain = hanoi(&["check", "-", "--rules", "four-pegs"], &stray);
    assert!(
        plain.status == 1 && plain.out.contains("after 66 moves (") && !plain.out.contains("to go"),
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

#[test]
fn a_pupils_results_are_replayed_and_never_trusted() {
    let file = include_str!("data/formats/v1-sets/results.json");
    let outcome = hanoi(&["check", "detour.txt", "../formats/v1-sets/results.json", "--csv"], "");
    let rows: Vec<&str> = outcome.out.lines().collect();
    let columns =
        "note,pupil,set,solved,seconds,first_move_seconds,refused,attempts,help,prediction";
    assert!(rows[0].ends_with(columns) && rows[1].ends_with(",,,,,,,,,"), "{rows:?}");
    assert!(
        rows[2].contains(",1,optimal,2,3,3,") && rows[2].contains(",Ana,Week 3,true,"),
        "{rows:?}"
    );
    assert!(rows[2].contains("can be forged") && rows[3].ends_with(",Ana,Week 3,false,,,0,0,,"));

    let changed = |old: &str, new: &str| {
        assert!(file.contains(old));
        hanoi(&["check", "-", "--json"], &file.replace(old, new))
    };
    assert_eq!(changed("Ana", "Bo").reports()[0]["solved"], true);
    assert_eq!(changed("moves=20", "moves=2").reports()[0]["solved"], false);
    assert_eq!(changed("seconds=60", "seconds=1").reports()[0]["verdict"], "unfinished");
    for (old, new) in [("AB AC BC", "AC AC BC"), ("set:classic:AA:CC", "set:classic:AAAA:CCCC")] {
        let outcome = changed(old, new);
        assert!(outcome.status == 2 && outcome.out.is_empty(), "{new}: {}", outcome.out);
    }
}
