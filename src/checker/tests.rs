use proptest::prelude::*;

use super::*;
use crate::files::export::{Format, in_batches, write_moves};
use crate::game::{Action, Game, Help};
use crate::puzzle::{Move, Puzzle};
use crate::solver::Solution;
use crate::testing::{any_game, any_puzzle, game_after, position, puzzle, seeded};

const WORDINGS: &str = include_str!("../../tests/data/move-lists/wordings.txt");
const CASES: &str = include_str!("../../tests/data/move-lists/cases.txt");

fn inferred(text: impl AsRef<[u8]>) -> Result<Vec<Report>, CheckError> {
    check(text.as_ref(), &Overrides::default(), Limits::WINDOW)
}

fn only(text: impl AsRef<[u8]>) -> Report {
    let [report] = inferred(text).unwrap().try_into().unwrap();
    report
}

fn solution(disks: u8) -> Vec<Move> {
    Solution::new(Puzzle::tower(Rules::Classic, disks, Peg::C)).moves().collect()
}

fn kind(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// The findings in the notation of `cases.txt`.
fn summary(text: &str) -> String {
    let one = |report: &Report| {
        let head = format!("{} {} {}", report.verdict.name(), report.puzzle, report.moves);
        let line = report.first_illegal.map(|illegal| format!("line {}", illegal.line));
        let warnings = report.warnings.iter().map(kind).filter(|kind| kind != "Skipped");
        [head].into_iter().chain(line).chain(warnings).collect::<Vec<_>>().join(" ")
    };
    match inferred(text) {
        Ok(reports) => reports.iter().map(one).collect::<Vec<_>>().join("; "),
        Err(CheckError::List(error)) => kind(&error),
        Err(error) => kind(&error),
    }
}

fn wordings() -> impl Iterator<Item = &'static str> {
    WORDINGS.lines().skip_while(|line| !line.is_empty()).skip(1)
}

fn worded(wording: &str, disks: u8, moves: &[Move]) -> String {
    let [pegs, before, each, between, after] = wording.split('¦').collect::<Vec<_>>()[..] else {
        panic!("{wording}");
    };
    let pegs: Vec<&str> = pegs.split(' ').collect();
    let moves = moves.iter().enumerate().map(|(index, step)| {
        (each.replace("%f", pegs[step.from.index()]).replace("%t", pegs[step.to.index()]))
            .replace("%d", &step.disk.to_string())
            .replace("%z", &(step.disk - 1).to_string())
            .replace("%s", &(index + 1).to_string())
            .replace("%i", &index.to_string())
    });
    let moves: Vec<String> = moves.collect();
    (format!("{before}{}{after}", moves.join(between)).replace('⏎', "\n").replace('⇥', "\t"))
        .replace("%N", &disks.to_string())
        .replace("%M", &moves.len().to_string())
}

/// Checks every wording of these moves, and lists those whose summary does not pass.
fn assert_wordings(disks: u8, moves: &[Move], passes: impl Fn(&str, &str) -> bool) {
    let found = wordings().map(|wording| (wording, summary(&worded(wording, disks, moves))));
    let wrong: Vec<_> = found.filter(|(wording, found)| !passes(wording, found)).collect();
    assert!(wrong.is_empty(), "{disks} disks: {wrong:#?}");
}

#[test]
fn every_wording_of_a_best_solution_is_optimal() {
    for disks in [2, 3, 4, 7] {
        let moves = solution(disks);
        let expected =
            format!("optimal {} {}", Puzzle::tower(Rules::Classic, disks, Peg::C), moves.len());
        // A title that reads like a move is passed over aloud.
        let passes = |_: &str, found: &str| found.replace(" Unread", "") == expected;
        assert_wordings(disks, &moves, passes);
    }
}

#[test]
fn no_wording_hides_a_wrong_peg_or_a_wrong_disk() {
    let stops_after_five = |found: &str| {
        found.starts_with("illegal") && found.contains(" 5 line") && !found.contains(';')
    };
    let mut moves = solution(4);
    moves[5].to = Peg::A;
    assert_wordings(4, &moves, |_, found| stops_after_five(found));
    let mut moves = solution(4);
    moves[5].disk = 3;
    let names_disk = |wording: &str| wording.contains("%d") || wording.contains("%z");
    assert_wordings(4, &moves, |wording, found| stops_after_five(found) == names_disk(wording));
}

#[test]
fn whole_files_give_their_known_findings() {
    let cases = CASES.split("\n### ").skip(1).map(|case| {
        let (title, text) = case.split_once('\n').unwrap();
        (title, summary(text))
    });
    let wrong: Vec<_> =
        cases.filter(|(title, found)| !title.ends_with(&format!("¦ {found}"))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_line_may_span_many_pieces_of_the_file() {
    let moves = solution(15);
    for wording in [
        "A B C¦¦%s. %f→%t¦ ¦",
        "1 2 3¦[¦[%d,%f,%t]¦,¦]",
        "1 2 3¦%M ¦%f %t¦ ¦",
        "A B C¦¦从%f到%t¦；¦",
    ] {
        let report = only(worded(wording, 15, &moves));
        assert_eq!((report.verdict, report.moves), (Verdict::Optimal, 32_767), "{wording}");
        assert_eq!(report.warnings, [], "{wording}");
    }
}

#[test]
fn encodings_and_line_endings_keep_the_line_numbers() {
    let text = "两个盘子\n\n把1号盘从A移到B\n把2号盘从A移到B\n";
    for ending in ["\n", "\r\n", "\r"] {
        let text = text.replace('\n', ending);
        let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("{mark}{text}").encode_utf16().flat_map(bytes).collect()
        };
        for bytes in [
            format!("\u{feff}{text}").into_bytes(),
            encoding_rs::GB18030.encode(&text).0.into_owned(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
            utf16("", u16::to_be_bytes),
        ] {
            let report = only(&bytes);
            assert_eq!(report.first_illegal.map(|illegal| illegal.line), Some(4), "{bytes:?}");
            assert_eq!(report.assumptions[0], Assumption::Disks(SizeBasis::Declared { line: 1 }));
        }
    }
    assert_eq!(only(b"A\x96B\nA\x96C\nB\x96C").verdict, Verdict::Optimal);
}

#[test]
fn input_past_a_limit_is_refused() {
    let refusal = |text: &str, limits| {
        kind(&match check(text.as_bytes(), &Overrides::default(), limits) {
            Err(CheckError::List(error)) => return kind(&error),
            Err(CheckError::Load(error)) => return kind(&error),
            other => other.map(|_| ()),
        })
    };
    let list = "A->B\nA->C\nB->C\n";
    assert_eq!(refusal(list, Limits { bytes: 15, moves: 3 }), "Ok");
    assert_eq!(refusal(list, Limits { bytes: 14, moves: 3 }), "TooLarge");
    assert_eq!(refusal(list, Limits { bytes: 15, moves: 2 }), "TooManyMoves");
    assert_eq!(summary(&format!("{}1,3", "[".repeat(64))), "optimal classic:A:C 1");
    assert_eq!(summary(&"[\n".repeat(65)), "TooDeep");
    assert_eq!(summary(&format!("Again\n{list}").repeat(MAX_LISTS + 1)), "TooManyLists");
    assert_eq!(summary("%PDF-1.7\n1 2\n"), "NotText");
}

#[test]
fn each_override_sets_only_its_own_part() {
    let with = |spec, start_peg| {
        let reports = check(b"A->C, A->B, C->B", &Overrides { spec, start_peg }, Limits::WINDOW);
        reports.map(|reports| (reports[0].puzzle.to_string(), reports[0].assumptions.len()))
    };
    let none = PuzzleSpec::default();
    let found = |spec, start_peg| with(spec, start_peg).unwrap();
    assert_eq!(found(none, None), ("classic:AA:BB".into(), 3));
    assert_eq!(found(PuzzleSpec { disks: Some(3), ..none }, None), ("classic:AAA:CCC".into(), 2));
    assert_eq!(
        found(PuzzleSpec { goal: "C".parse().ok(), ..none }, None),
        ("classic:AA:CC".into(), 2)
    );
    assert_eq!(
        found(PuzzleSpec { start: Some(position("BAA")), ..none }, None),
        ("classic:BAA:BBB".into(), 1)
    );
    assert_eq!(found(none, Some(Peg::B)), ("classic:B:C".into(), 2));
    assert!(matches!(
        with(none, Some(Peg::D)),
        Err(CheckError::Puzzle(PuzzleError::MissingPeg { .. }))
    ));
}

#[test]
fn the_attempt_stands_just_before_its_fault_and_undoes_at_once() {
    let stop = |text| {
        let attempt = only(text).attempt();
        assert!(attempt.help.contains(&Help::Import));
        assert_eq!(attempt.groups(), std::slice::from_ref(&(0..attempt.history().moves())));
        (attempt.cursor(), attempt.history().moves(), attempt.review().mistakes().len())
    };
    assert_eq!(stop("AB AC BC"), (3, 3, 0));
    assert_eq!(stop("AB AC BA AC"), (2, 4, 1));
    assert_eq!(stop("AB AC BA CA"), (3, 3, 1));
}

#[test]
fn a_saved_game_is_reported_at_its_current_move() {
    let mut game = game_after("classic:AA:C", "AB AC BA AC");
    game.apply(Action::Undo).unwrap();
    let report = only(saved::encode(game.attempt()));
    assert_eq!((report.verdict, report.moves, report.remaining), (Verdict::Unfinished, 3, 1));
    assert_eq!(report.first_wasted.map(|wasted| (wasted.number, wasted.line)), Some((3, None)));

    let mut game = Game::new(puzzle(&format!("classic:{}:C", "A".repeat(64))));
    game.apply(Action::Run(u64::MAX.into())).unwrap();
    game.apply(Action::Play { from: Peg::C, to: Peg::A }).unwrap();
    let wasted = only(saved::encode(game.attempt())).first_wasted.unwrap();
    assert_eq!((wasted.number, wasted.better), (1 << 64, None));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn every_export_reads_back(puzzle in any_puzzle(), format in proptest::sample::select(&Format::ALL[..])) {
        let solution = Solution::new(puzzle);
        let length = solution.length().min(300);
        prop_assume!(length > 0);
        let mut bytes = Vec::new();
        write_moves(&mut bytes, format, 0, in_batches(solution.moves().take(300))).unwrap();
        let overrides = Overrides { spec: puzzle.into(), start_peg: None };
        let [report] = check(&bytes, &overrides, Limits::WINDOW).unwrap().try_into().unwrap();
        prop_assert_eq!((report.puzzle, report.moves, report.extra_moves()), (puzzle, length, 0));
        prop_assert_eq!(Some(report.position), solution.position_after(length));
        prop_assert_eq!(report.first_illegal, None);
    }

    #[test]
    fn a_saved_game_agrees_with_its_review(game in any_game()) {
        let report = only(saved::encode(game.attempt()));
        let attempt = report.attempt();
        let first = attempt.review().up_to(attempt.cursor()).first().map(|mistake| mistake.number);
        prop_assert_eq!(report.first_wasted.map(|wasted| wasted.number), first);
        prop_assert_eq!(report.position, game.attempt().position());
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_mutation_panics(
        first in proptest::sample::select(wordings().collect::<Vec<_>>()),
        second in proptest::sample::select(wordings().collect::<Vec<_>>()),
        edits in proptest::collection::vec(any::<(u16, u16, u8)>(), 0..8),
        rules in proptest::sample::select(&Rules::ALL[..]),
    ) {
        let mut bytes = (worded(first, 3, &solution(3)) + "\n" + &worded(second, 2, &solution(2))).into_bytes();
        for (at, other, byte) in edits {
            let (at, other) = (usize::from(at) % bytes.len(), usize::from(other) % bytes.len());
            match byte % 4 {
                0 => bytes[at] = byte,
                1 => bytes.swap(at, other),
                2 => bytes.insert(at, bytes[other]),
                _ => bytes.rotate_left(at),
            }
        }
        // Larger tables would be slow.
        let disks = (rules != Rules::Classic).then_some(3);
        let spec = PuzzleSpec { rules: Some(rules), disks, ..PuzzleSpec::default() };
        for report in check(&bytes, &Overrides { spec, start_peg: None }, Limits::WINDOW).unwrap_or_default() {
            prop_assert_eq!(report.attempt().history().end(), report.position);
        }
    }
}

#[test]
fn a_verdict_that_could_mislead_comes_with_a_warning() {
    let warnings = |text: &str| {
        check(text.as_bytes(), &Overrides::default(), Limits::WINDOW).unwrap().remove(0).warnings
    };
    let to_b = "Move 2 disks from A to C\nA->C\nA->B\nC->B\n";
    assert_eq!(warnings(to_b), [Warning::OtherGoal { line: 1, stated: Peg::C }]);
    assert_eq!(warnings(&to_b.replacen("to C", "to B", 1)), []);
    let crashed = "A->C\nA->B\nC->B\nTraceback (most recent call last):\n  File main.py\n  in hanoi\nRecursionError: too deep\n";
    assert!(warnings(crashed).contains(&Warning::MostlyText));
}
