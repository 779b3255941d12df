//! `hanoi solve`, `hanoi hint` and wrong calls, through the real program.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn hanoi(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.args(arguments.split_whitespace()).env("LANGUAGE", "en");
    command
}

fn printed(arguments: &str) -> String {
    let output = hanoi(arguments).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn solve_writes_each_format() {
    assert_eq!(printed("solve --disks 1"), "Move disk 1 from peg A to peg C\n");
    assert_eq!(printed("solve --disks 2 --goal b --format arrow"), "1->3\n1->2\n3->2\n");
    assert_eq!(
        printed("solve --disks 2 --format csv"),
        "move,disk,from,to\n1,1,A,B\n2,2,A,C\n3,1,B,C\n"
    );
    let json = |arguments| printed(arguments).replace('\n', "");
    assert_eq!(
        json("solve --position bc --goal cc --format json --limit 2"),
        r#"[{"disk":1,"from":"C","to":"A"},{"disk":2,"from":"B","to":"C"}]"#
    );
    assert_eq!(json("solve --position CC --format json"), "[]");
}

#[test]
fn a_long_list_stays_whole_up_to_its_limit() {
    for limit in [0, 1023, 1024, 1025, 3000] {
        let list = |format| printed(&format!("solve --disks 12 --limit {limit} --format {format}"));
        assert_eq!(
            serde_json::from_str::<Vec<serde_json::Value>>(&list("json")).unwrap().len(),
            limit
        );
        let numbers: Vec<usize> = list("csv")
            .lines()
            .skip(1)
            .map(|row| row.split(',').next().unwrap().parse().unwrap())
            .collect();
        assert_eq!(numbers, (1..=limit).collect::<Vec<_>>());
    }
}

#[test]
fn the_three_methods_print_the_same_moves() {
    let by = |method| {
        printed(&format!("solve --position ABCABCCBAABCA --goal B --skip 5 --method {method}"))
    };
    let tip = by("tip");
    assert!(tip.len() > 100_000 && tip == by("gray") && tip == by("recursive"));
}

#[test]
fn skipping_is_exact_at_any_size() {
    let rows = printed("solve --disks 64 --skip 9999999999999999998 --limit 2 --format csv");
    assert_eq!(
        rows.lines().map(|row| row.rsplitn(3, ',').last().unwrap()).collect::<Vec<_>>(),
        ["move,disk", "9999999999999999999,1", "10000000000000000000,20"]
    );
    assert_eq!(printed("solve --disks 64 --skip 99999999999999999999"), "");
    let all = printed("solve --disks 4 --rules cyclic");
    assert!(
        all.lines().count() == 59
            && all.lines().skip(50).eq(printed("solve --disks 4 --rules cyclic --skip 50").lines())
    );
}

#[test]
fn other_rules_and_goals_are_solved() {
    let moves = |arguments| printed(arguments).lines().count();
    assert_eq!(moves("solve --puzzle classic:ABBBB:BAAAA"), 17);
    assert_eq!(moves("solve --goal BAAAA --position ABBBB"), 17);
    assert_eq!(printed("solve --disks 1 --rules four-pegs --format arrow"), "1->4\n");
}

#[test]
fn every_rule_solves_a_tower_of_64() {
    let count = |arguments: &str| printed(&format!("solve {arguments}")).lines().count();
    assert_eq!(count("--rules four-pegs --disks 15"), 129);
    assert!(printed("hint --rules four-pegs --disks 64").ends_with("Moves to go: 18,433\n"));
    assert_eq!(count("--rules four-pegs --disks 64 --skip 18000"), 433);
    let skip = 3_u128.pow(64) - 3;
    assert_eq!(
        printed(&format!("solve --rules adjacent --disks 64 --format csv --skip {skip}")),
        format!("move,disk,from,to\n{},1,A,B\n{},1,B,C\n", skip + 1, skip + 2)
    );
    assert_eq!(count(&format!("--rules cyclic --disks 64 --skip {}", u128::MAX)), 0);
}

#[test]
fn hint_gives_the_move_the_reason_and_an_exact_count() {
    assert_eq!(
        printed("hint --position ABCA --json"),
        "{\"disk\":2,\"from\":\"C\",\"to\":\"B\",\"remaining\":10,\"reason\":\"Disk 4 must reach C, so disks 1–3 first gather on B.\"}\n"
    );
    assert!(printed("hint --disks 64 --json").contains("\"remaining\":18446744073709551615,"));
    assert!(
        printed("hint --position CC --json")
            .starts_with(r#"{"disk":null,"from":null,"to":null,"remaining":0,"#)
    );
    assert!(printed("hint --disks 3").starts_with("Move disk 1 from A to C\n"));
}

/// Every key of a JSON value, at any depth.
fn keys(value: &serde_json::Value) -> Vec<String> {
    match value {
        serde_json::Value::Array(items) => items.iter().flat_map(keys).collect(),
        serde_json::Value::Object(fields) => {
            fields.keys().cloned().chain(fields.values().flat_map(keys)).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn moves_keys_and_headings_are_the_same_in_every_language_and_sentences_are_not() {
    let root = env!("CARGO_MANIFEST_DIR");
    let in_language = |language: &str| {
        let printed = |arguments: &str| {
            let mut command = hanoi(arguments);
            let output = command.current_dir(root).env("LANGUAGE", language).output().unwrap();
            assert!(matches!(output.status.code(), Some(0..=2)), "{language}: {output:?}");
            String::from_utf8(output.stdout).unwrap()
        };
        let json_keys = |arguments: &str| {
            let json = printed(arguments);
            let values = serde_json::Deserializer::from_str(&json).into_iter();
            values.flat_map(|value| keys(&value.unwrap())).collect::<Vec<String>>().join(" ")
        };
        let same = [
            printed("solve --disks 11"),
            printed("solve --disks 11 --format csv"),
            printed("solve --disks 11 --format json"),
            json_keys("hint --disks 3 --json"),
            json_keys("check --json tests/data/student-output"),
            printed("check --csv tests/data/student-output").lines().next().unwrap().to_owned(),
        ];
        assert!(same.iter().all(|it| !it.is_empty()));
        (same, printed("check --explain tests/data/student-output"))
    };
    let (english, sentences) = in_language("en");
    for tag in ["de", "es", "fr", "id", "it", "ja", "ko", "pt_BR", "ru", "tr", "zh_CN"] {
        let (same, translated) = in_language(tag);
        assert_eq!(same, english, "{tag}");
        assert_ne!(translated, sentences, "{tag}");
    }
}

#[test]
fn the_first_locale_variable_that_is_set_chooses_the_language() {
    let speaks_chinese = |variables: &str| {
        let mut command = hanoi("hint --disks 1");
        command.envs(["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].map(|name| (name, "")));
        command.envs(variables.split(' ').filter_map(|pair| pair.split_once('=')));
        !command.output().unwrap().stdout.starts_with(b"Move disk")
    };
    for chinese in [
        "LANG=zh_CN.UTF-8",
        "LANG=en_US LC_MESSAGES=zh_SG",
        "LANGUAGE=nl:zh LANG=en_US",
        "LC_ALL=zh-Hans-CN",
    ] {
        assert!(speaks_chinese(chinese), "{chinese}");
    }
    for english in [
        "LANG=zh_CN.UTF-8 LC_ALL=nl_NL.UTF-8",
        "LANG=zh_CN LC_ALL=C.UTF-8",
        "LANGUAGE=en_GB:zh",
        "LANG=?",
    ] {
        assert!(!speaks_chinese(english), "{english}");
    }
}

#[test]
fn a_wrong_call_names_its_cause() {
    for (arguments, cause) in [
        ("solve", "--disks"),
        ("slove --disks 3", "Did you mean “hanoi solve”?"),
        ("slove --format csv", "Did you mean “hanoi solve”?"),
        ("Chekc a.txt b.txt", "Did you mean “hanoi check”?"),
        ("missing.hanoi", "missing.hanoi: It cannot be read"),
        ("solve --disks 0", "1 to 64"),
        ("solve --disks -3", "1 to 64"),
        ("--disks 65", "1 to 64"),
        ("hint --position ABX", "“X” is not a peg"),
        ("hint --disks 3 --goal D", "no peg D"),
        ("hint --disks 3 --position AB", "--position has 2"),
        ("hint --disks 3 --goal AB", "3 and 2"),
        ("solve --position AAAAAAAAAAAAB --rules four-pegs", "must be whole towers"),
        ("hint --position AAAAAAAAAAAAB --rules four-pegs", "too much memory"),
        ("--position AAAAAAAAAAAAB --rules four-pegs", "too much memory"),
        ("solve --disks 3 --rules chess", "chess"),
        ("solve --disks 3 --rules cyclic --method tip", "only for classic"),
        ("solve --disks 2 --goal AB --method gray", "only for classic"),
        ("solve --puzzle classic:A", "three parts"),
        ("solve --puzzle classic:A:C --disks 1", "cannot be used with"),
        ("solve --disks 3 --skip -1", "--skip"),
    ] {
        let output = hanoi(arguments).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && output.stdout.is_empty() && said.contains(cause),
            "{arguments}: {said}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_solve_quietly() {
    let mut child =
        hanoi("solve --disks 64").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        first == "Move disk 1 from peg A to peg B"
            && output.status.success()
            && output.stderr.is_empty()
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_window_says_when_there_is_no_display() {
    let home = tempfile::tempdir().unwrap();
    let output = hanoi("--disks 3").env_clear().env("HOME", home.path()).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(2) && said.starts_with("hanoi: No display was found"),
        "{said}"
    );
}
