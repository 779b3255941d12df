//! Runs `hanoi test` as a teacher would. The students' programs are shell scripts.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

/// The textbook recursion. `h N FROM TO SPARE`.
const RIGHT: &str = r#"
h() {
    [ "$1" = 0 ] && return
    h $(($1 - 1)) "$2" "$4" "$3"
    echo "Move disk $1 from $2 to $3"
    h $(($1 - 1)) "$4" "$3" "$2"
}
h "$1" A C B
exit 0
"#;

struct Class(TempDir);

impl Class {
    fn new(programs: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, script) in programs {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, script).unwrap();
        }
        Self(folder)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(HANOI);
        command.args(arguments.split(' ')).current_dir(self.0.path());
        command.envs([("LANGUAGE", "en"), ("HANOI", HANOI)]);
        command
    }

    fn run(&self, arguments: &str) -> (i32, String, String) {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (status.code().unwrap(), text(stdout), text(stderr))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn report(script: &str, flags: &str) -> (i32, Value) {
    let class = Class::new(&[("p.sh", script)]);
    let (status, out, errors) = class.run(&format!("test --json {flags} -- sh p.sh {{n}}"));
    (status, serde_json::from_str(&out).unwrap_or_else(|_| panic!("{errors}")))
}

fn outcomes(report: &Value) -> Vec<&str> {
    report["runs"].as_array().unwrap().iter().map(|run| run["outcome"].as_str().unwrap()).collect()
}

fn feedback(report: &Value) -> &str {
    report["feedback"].as_str().unwrap()
}

fn ending_with(lines: &str) -> String {
    RIGHT.replace("exit 0", lines)
}

#[test]
fn a_right_program_passes_with_the_size_given_either_way() {
    let (status, found) = report(RIGHT, "--sizes 1,3,5-6");
    assert_eq!(
        (status, &found["passed"], &found["first_failure"]),
        (0, &json!(true), &json!(null))
    );
    let sizes: Vec<&Value> =
        found["runs"].as_array().unwrap().iter().map(|it| &it["disks"]).collect();
    assert_eq!(json!(sizes), json!([1, 3, 5, 6]));
    assert_eq!(found["runs"][3]["moves"], 63);
    let asking = RIGHT.replace(r#"h "$1" A"#, r#"printf 'Disks? '; read n; h "$n" A"#);
    assert_eq!(report(&asking, "--sizes 1-4").0, 0);
    let solver = r#"exec "$HANOI" solve --rules four-pegs --goal B --disks "$1""#;
    assert_eq!(report(solver, "--rules four-pegs --goal b --sizes 1-7,20 --optimal").0, 0);
}

#[test]
fn the_smallest_failing_size_is_shown_with_the_cause_first() {
    let class = Class::new(&[("p.sh", &RIGHT.replace(r#""$4" "$3" "$2""#, r#""$4" "$2" "$3""#))]);
    let (status, out, _) = class.run("test --sizes 1-4 -- sh p.sh {n}");
    let parts = [
        "pass  n =  1  Optimal",
        "FAIL  n =  4  Illegal",
        "sh p.sh {n}: fails with 2 disks",
        "Your second recursive call carries the smaller disks from the spare to the source",
        "== What happened ==",
        "  > 3 | Move disk 1 from B to A",
        "== What to try ==",
        "hanoi(n - 1, spare, target, source)",
    ];
    let places = parts.map(|part| out.find(part).unwrap_or_else(|| panic!("{part}\n{out}")));
    assert!(status == 1 && places.is_sorted(), "{out}");
}

#[test]
fn the_short_lists_are_read_in_the_wording_of_the_longest() {
    // Alone, "1 2" would be a move from the first peg to the second.
    let numbered = RIGHT.replace("Move disk $1 from $2 to $3", "$2 $3");
    let (_, found) = report(&numbered.replace("A C B", "1 2 0"), "--sizes 1-4");
    assert_eq!(outcomes(&found), ["illegal"; 4]);
    assert_eq!(found["runs"][0]["diagnosis"], json!(["wrong-peg"]));
    // Alone, one move among such labels cannot be read.
    let labelled = RIGHT.replace("Move disk $1 from $2 to $3", "$1 $2 $3");
    assert_eq!(report(&labelled.replace("A C B", "21 23 22"), "--sizes 1-4").0, 0);
    let counted =
        numbered.replace(r#"h "$1" A C B"#, r#"echo $1 $(((1 << $1) - 1)); h "$1" 1 3 2"#);
    assert_eq!(report(&counted, "--sizes 1-4").0, 0);
}

#[test]
fn names_of_no_order_are_refused_with_the_flag_that_settles_them() {
    let class = Class::new(&[("p.sh", &RIGHT.replace("A C B", "owl fox cat"))]);
    let (status, _, errors) = class.run("test --sizes 1-4 -- sh p.sh {n}");
    assert!(status == 2 && errors.contains("--pegs"), "{errors}");
    assert_eq!(class.run("test --sizes 1-4 --pegs owl,cat,fox -- sh p.sh {n}").0, 0);
    assert_eq!(class.run("test --sizes 1-4 --pegs owl,fox,cat -- sh p.sh {n}").0, 1);
}

#[test]
fn a_slip_is_named_only_if_it_explains_every_size() {
    let silent = RIGHT.replace("= 0 ]", "-le 1 ]");
    let (_, found) = report(&silent, "--sizes 1-4");
    assert_eq!((&found["first_failure"], &found["diagnosis"]), (&json!(1), &json!(["base-case"])));

    let once = RIGHT.replace(r#"h "$1" A C B"#, r#"[ "$1" = 4 ] && h 4 A B C || h "$1" A C B"#);
    let once = once.replace("&& return", "&& return 0");
    assert_eq!(report(&once, "--sizes 4").1["diagnosis"], json!(["wrong-peg"]));
    let (_, found) = report(&once, "--sizes 3-5");
    assert_eq!((&found["first_failure"], &found["diagnosis"]), (&json!(4), &json!([])));
    assert_eq!(found["runs"][1]["diagnosis"], json!([]));

    let (_, found) = report(&RIGHT.replace(r#"h "$1" A"#, "h 3 A"), "--sizes 2-4");
    assert_eq!(found["diagnosis"], json!(["ignores-input"]));
}

#[test]
fn where_no_slip_fits_the_cause_is_still_true() {
    let call = r#"h "$1" A C B"#;
    for (calls, sizes, cause) in [
        (format!("{call}; {call}"), "2-3", "The puzzle is solved after your move 3, but more"),
        (format!("h 3 A C B; echo Now; {call}"), "4-5", "Your program prints 2 lists of moves"),
        (
            format!("[ $1 = 2 ] && h 2 A B C || {call}"),
            "2-3",
            "Your moves are legal, but they carry the tower to B",
        ),
        ("h $(($1 - 1)) A C B".to_owned(), "1-4", "Your solution is perfect, but for 1 disk fewer"),
        (r#"h "$1" {s} {t} {a}"#.to_owned(), "1", "Your output could not be judged"),
    ] {
        let script = RIGHT.replace("&& return", "&& return 0").replace(call, &calls);
        let (_, found) = report(&script, &format!("--sizes {sizes}"));
        assert!(feedback(&found).contains(cause), "{calls}: {}", feedback(&found));
    }
    let (_, found) = report(&ending_with("echo Total moves: 99"), "--sizes 2-3");
    assert_eq!(found["diagnosis"], json!(["counter"]));
    let (_, found) = report(&RIGHT.replace("A C B", "A B C"), "--sizes 1-3");
    assert!(feedback(&found).contains("“hanoi(n, A, C, B)”"), "{}", feedback(&found));
}

#[test]
fn extra_moves_fail_only_where_the_assignment_says_so() {
    let detour = ending_with("echo 'Move disk 1 from C to A'; echo 'Move disk 1 from A to C'");
    assert_eq!(report(&detour, "--sizes 2-3").0, 0);
    let (status, found) = report(&detour, "--sizes 2-3 --optimal");
    assert_eq!(
        (status, outcomes(&found), &found["first_failure"]),
        (1, vec!["solved"; 2], &json!(2))
    );

    let class = Class::new(&[("long.txt", "A->B\nB->C\n")]);
    assert_eq!(class.run("check long.txt --disks 1 --goal C").0, 0);
    let (status, out, _) = class.run("check long.txt --disks 1 --goal C --optimal");
    assert!(status == 1 && out.contains("asks for the fewest moves"), "{out}");
}

#[test]
fn each_bad_ending_is_told_in_plain_words() {
    for (script, status, outcome, told) in [
        (ending_with("echo 'last words' >&2; exit 3"), 1, "crashed", "    last words"),
        (ending_with("kill -SEGV $$"), 1, "crashed", "segmentation fault"),
        ("yes 'A -> B'".to_owned(), 1, "endless", "prints far more"),
        ("yes >&2".to_owned(), 1, "endless", "prints far more"),
        (String::new(), 1, "unfinished", "Your program prints nothing"),
        ("echo Hello".to_owned(), 2, "unreadable", "neither right nor wrong"),
    ] {
        let found = report(&script, "--sizes 2 --timeout 600");
        assert_eq!((found.0, outcomes(&found.1)), (status, vec![outcome]), "{script}");
        assert!(feedback(&found.1).contains(told), "{}", feedback(&found.1));
        assert_eq!(found.1["first_failure"].is_null(), outcome == "unreadable");
    }
}

/// Starts a grandchild that outlives its parent, and writes its id to `child`.
const PARENT: &str = "(sleep 600 & echo $! > id; mv id child)\n";

fn eventually(is_so: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| {
        is_so() || {
            std::thread::sleep(Duration::from_millis(10));
            false
        }
    })
}

fn has_ended(class: &Class) -> bool {
    let child = class.read("child");
    let stat = Path::new("/proc").join(child.trim()).join("stat");
    // Where nothing collects orphans, a process that has ended is still listed.
    let is_zombie = || fs::read_to_string(&stat).is_ok_and(|stat| stat.contains(") Z "));
    eventually(|| !signal("-0", child.trim()) || is_zombie())
}

fn signal(name: &str, process: &str) -> bool {
    let kill = format!("kill {name} {process}");
    Command::new("sh").args(["-c", &kill]).stderr(Stdio::null()).status().unwrap().success()
}

#[test]
fn all_that_a_program_started_ends_with_it() {
    let class = Class::new(&[("p.sh", &format!("{PARENT}{RIGHT}"))]);
    assert_eq!(class.run("test --sizes 3 --timeout 600 -- sh p.sh {n}").0, 0);
    assert!(has_ended(&class));

    let class = Class::new(&[("p.sh", &format!("{PARENT}sleep 600"))]);
    let (status, out, _) = class.run("test --sizes 3 --timeout 3 -- sh p.sh");
    assert!(status == 1 && out.contains("did not finish in the time allowed"), "{out}");
    assert!(has_ended(&class));

    for name in ["-INT", "-TERM"] {
        let class = Class::new(&[("p.sh", &format!("{PARENT}sleep 600"))]);
        let mut command = class.command("test --sizes 3 --timeout 600 -- sh p.sh");
        let hanoi = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert!(eventually(|| class.0.path().join("child").exists()));
        assert!(signal(name, &hanoi.id().to_string()));
        let output = hanoi.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout), (Some(130), vec![]));
        assert!(has_ended(&class));
    }
}

#[test]
fn a_class_gets_a_row_and_a_file_of_feedback_each() {
    let slow = format!("sleep 0.2\n{RIGHT}");
    let wrong = RIGHT.replace("A C B", "A B C");
    let class =
        Class::new(&[("c/ana/p.sh", &slow), ("c/bo/p.sh", &wrong), ("c/={n}.sh", "echo Hi")]);
    let each = "--each c/ana/p.sh c/bo/p.sh c/={n}.sh -- sh {file} {n}";
    let (status, sheet, errors) =
        class.run(&format!("test --sizes 1-3 --csv --feedback out {each}"));
    let rows: Vec<&str> = sheet.lines().collect();
    assert_eq!((status, rows.len()), (1, 4));
    assert!(rows[0].starts_with("\u{feff}program,passed,first_failure,"));
    assert_eq!(rows[1], "c/ana/p.sh,true,,optimal,3,3,,");
    assert!(
        rows[2]
            .starts_with("c/bo/p.sh,false,1,unfinished,0,3,wrong-peg,\"Your solution is perfect")
    );
    assert!(rows[3].starts_with("c/={n}.sh,false,,unreadable,") && errors.contains("--pattern"));

    assert!(class.read("out/ana-p.sh.feedback.txt").contains("Your program is right"));
    let letter = class.read("out/bo-p.sh.feedback.txt");
    assert!(letter.starts_with("Feedback on bo/p.sh\n\nYour solution") && !letter.contains("ana"));
    assert!(!class.read("out/n-.sh.feedback.txt").contains("--"));
    let (_, brief, _) = class.run(&format!("test --sizes 1-3 {each}"));
    assert!(
        brief.ends_with("\n3 programs: 1 passed, 1 failed, 1 could not be judged.\n"),
        "{brief}"
    );
}

#[test]
fn feedback_from_check_replaces_no_submission_and_is_not_marked() {
    let lists = [("c/ana.txt", "A->C\n"), ("c/ANA", "A->B\nA->B\n"), ("c/cy.txt", "")];
    let class = Class::new(&lists);
    for _ in 0..2 {
        let (_, out, _) = class.run("check c --disks 1 --goal C --feedback c");
        assert!(out.contains("3 files: 1 optimal"), "{out}");
    }
    assert_eq!(class.read("c/ana.txt"), lists[0].1);
    assert!(class.read("c/ANA.feedback.txt").contains("Your move 2 breaks the rules"));
    assert!(class.read("c/ana (2).feedback.txt").starts_with("Feedback on ana.txt"));
    assert!(class.read("c/cy.feedback.txt").contains("could not be judged"));
}

#[test]
fn a_wrong_call_names_its_cause_and_marks_nobody() {
    let class = Class::new(&[("p.sh", RIGHT)]);
    for (arguments, cause) in [
        ("-- no-such-program {n}", "“no-such-program” cannot be started"),
        ("--each p.sh p.sh -- no-such-program {file}", "cannot be started"),
        ("--each p.sh q.sh -- sh {file}", "q.sh: "),
        ("--each p.sh -- sh p.sh", "needs {file}"),
        ("-- sh {file}", "with --each"),
        ("--sizes 0-3 -- sh p.sh", "--sizes"),
        ("--sizes 5-3 -- sh p.sh", "--sizes"),
        ("--sizes 25 -- sh p.sh", "limit of 16,777,216 moves"),
        ("--timeout 0 -- sh p.sh", "--timeout"),
        ("--timeout NaN -- sh p.sh", "--timeout"),
        ("--goal A -- sh p.sh", "--goal"),
        ("--goal D -- sh p.sh", "no peg D"),
        ("--feedback p.sh -- sh p.sh", "could not be written"),
    ] {
        let (status, out, errors) = class.run(&format!("test --json {arguments}"));
        assert!(status == 2 && out.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    }
    let help = class.run("test --help").1;
    assert!(help.contains("{n} is the number") && help.contains("no sandbox"), "{help}");
}
