//! Whole files, in every wording.

use proptest::prelude::*;

use super::wordings::{solution, worded, wordings};
use crate::checker::testing::{self, variant};
use crate::checker::*;
use crate::files::export::{Format, in_batches, write_moves};
use crate::files::saved;
use crate::files::stored::Damage;
use crate::files::stored::LoadError;
use crate::game::{Action, Game, Help};
use crate::puzzle::{Move, Peg, Puzzle, PuzzleError, PuzzleSpec, Rules};
use crate::solver::Solution;
use crate::target::Encoding;
use crate::testing::{any_game, any_puzzle, game_after, position, puzzle, seeded};
use crate::text::Text;

const CASES: &str = include_str!("../../../tests/data/move-lists/cases.txt");

fn check(bytes: &[u8], overrides: &Overrides, limits: Limits) -> Result<Vec<Report>, CheckError> {
    Checker::new((*overrides).into(), limits).check(bytes, &mut |_| true)
}

fn assigned(disks: u8) -> Overrides {
    PuzzleSpec { disks: Some(disks), goal: "C".parse().ok(), ..PuzzleSpec::default() }.into()
}

/// The assignment for a wording, with its pegs' names.
fn assigned_in(wording: &str, disks: u8) -> Overrides {
    let names = wording.split('¦').next().unwrap().replace(' ', ",");
    Overrides { pegs: names.parse().unwrap(), ..assigned(disks) }
}

fn inferred(text: impl AsRef<[u8]>) -> Result<Vec<Report>, CheckError> {
    check(text.as_ref(), &Overrides::default(), Limits::WINDOW)
}

fn only(text: impl AsRef<[u8]>) -> Report {
    let [report] = inferred(text).unwrap().try_into().unwrap();
    report
}

fn summary(text: &str) -> String {
    testing::summary(text, "")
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
        assert_wordings(disks, &moves, |_, found| found == expected);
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
    assert_wordings(4, &moves, |wording, found| stops_after_five(found) == names_disks(wording));
}

/// Whether its moves name their disks, rather than only a timestamp or a traced call doing so.
fn names_disks(wording: &str) -> bool {
    let each = ["depth %r", "00:0%d"]
        .iter()
        .fold(wording.to_owned(), |each, aside| each.replace(aside, ""));
    each.contains("%f") && ["%d", "%z", "%r"].iter().any(|slot| each.contains(slot))
}

/// Every list that differs from `moves` by one move dropped, doubled or changed.
fn near_misses(moves: &[Move], at: usize, disks: u8) -> Vec<Vec<Move>> {
    let step = moves[at];
    let pegs = Rules::Classic.pegs();
    let repegged =
        pegs.iter().flat_map(|&from| pegs.iter().map(move |&to| Move { from, to, ..step }));
    let renumbered = (1..=disks).map(|disk| Move { disk, ..step });
    let changed =
        repegged.chain(renumbered).filter(|&other| other != step).map(|other| vec![other]);
    let instead = [vec![], vec![step, step]].into_iter().chain(changed);
    instead.map(|instead| [&moves[..at], &instead, &moves[at + 1..]].concat()).collect()
}

/// The text of a near miss that is still judged optimal, if there is one.
fn wrong_pass(wording: &str, disks: u8, at: usize) -> Option<String> {
    let moves = solution(disks);
    // A wording that leaves something out cannot show that it is wrong.
    let is_shown = |miss: &Vec<Move>| {
        let shows_disk = names_disks(wording) && !wording.contains('‖');
        let keeps_pegs = miss.len() == moves.len()
            && (miss[at].from, miss[at].to) == (moves[at].from, moves[at].to);
        let is_idle =
            || miss.len() > moves.len() || miss.get(at).is_some_and(|step| step.from == step.to);
        (shows_disk || !keeps_pegs) && (wording.contains("%f") || !is_idle())
    };
    let misses = near_misses(&moves, at, disks).into_iter().filter(is_shown);
    misses.map(|miss| worded(wording, disks, &miss)).find(|text| {
        let reports = check(text.as_bytes(), &assigned_in(wording, disks), Limits::WINDOW);
        reports.is_ok_and(|reports| reports.iter().all(|report| report.verdict == Verdict::Optimal))
    })
}

#[test]
fn no_wrong_first_or_last_move_is_optimal_in_any_wording() {
    for wording in wordings() {
        let right = worded(wording, 3, &solution(3));
        let reports = check(right.as_bytes(), &assigned_in(wording, 3), Limits::WINDOW);
        assert_eq!(reports.unwrap()[0].verdict, Verdict::Optimal, "{wording}");
        for at in [0, 6] {
            assert_eq!(wrong_pass(wording, 3, at), None, "{wording}");
        }
    }
}

/// The textbook program, with its three lines given as text: `s`, `t` and `v` are the source, the
/// target and the spare, in a call's three letters or a print's two.
fn program(lines: &str, base: &str, n: u8, pegs: [Peg; 3]) -> Vec<Move> {
    let (bottom, at_bottom) = base.split_once(':').unwrap();
    let body = if n == bottom.parse::<u8>().unwrap() { at_bottom } else { lines };
    let run = |line: &str| {
        let given: Vec<Peg> = line.chars().map(|role| pegs["stv".find(role).unwrap()]).collect();
        match given[..] {
            [from, to] => vec![Move { disk: n, from, to }],
            _ => program(lines, base, n - 1, given.try_into().unwrap()),
        }
    };
    body.split_whitespace().flat_map(run).collect()
}

#[test]
fn each_slip_is_named_with_either_base_case() {
    let slips = [
        ("first-call", "stv st vts|tsv st vts|tvs st vts|vst st vts|vts st vts", "0:|1:st"),
        ("second-call", "svt st stv|svt st svt|svt st tsv|svt st tvs|svt st vst", "0:|1:st"),
        ("printed-pegs", "svt ts vts|svt sv vts|svt vt vts", "0:|1:st"),
        ("printed-pegs", "svt st vts", "1:ts|1:sv|1:vt"),
        ("base-case", "svt st vts", "1:|1:st st|0:st"),
        ("missing-call", "st vts|svt st", "0:|1:st"),
        ("order", "st svt vts|svt vts st", "0:|1:st"),
    ];
    let styles =
        ["A B C¦¦Move disk %d from %f to %t¦⏎¦", "1 2 3¦¦%f %t¦⏎¦", "owl cat fox¦¦%f -> %t¦⏎¦"];
    let names = |wording, disks, moves: &[Move]| {
        let text = worded(wording, disks, moves);
        let reports = check(text.as_bytes(), &assigned_in(wording, disks), Limits::WINDOW).unwrap();
        reports[0].diagnoses.iter().map(|found| found.bug.names()).collect::<Vec<_>>()
    };
    let right = [Peg::A, Peg::C, Peg::B];
    for (name, bodies, bases) in slips {
        for (lines, base) in
            bodies.split('|').flat_map(|lines| bases.split('|').map(move |base| (lines, base)))
        {
            for (wording, disks) in
                styles.into_iter().flat_map(|wording| [(wording, 4), (wording, 5)])
            {
                let found = names(wording, disks, &program(lines, base, disks, right));
                assert!(found.contains(&name), "{lines} / {base} / {wording} / {disks}: {found:?}");
                assert!(found.len() == 1 || !wording.contains("%d") || base == "0:st", "{found:?}");
            }
        }
    }
    let perfect = |disks, pegs| program("svt st vts", "0:", disks, pegs);
    assert_eq!(names(styles[0], 4, &perfect(4, [Peg::A, Peg::B, Peg::C])), ["wrong-peg"]);
    assert_eq!(names(styles[0], 4, &perfect(3, right)), ["wrong-size"]);
    let ones: Vec<Move> =
        perfect(4, right).into_iter().map(|step| Move { disk: 1, ..step }).collect();
    assert_eq!(names(styles[0], 4, &ones), ["disk-numbers"]);
    let silent = only(worded(styles[0], 4, &program("svt st vts", "1:", 4, right)));
    assert_eq!(silent.diagnoses[0].bug, Bug::SilentBase, "with no size given");

    let both = names(styles[0], 4, &program("stv st stv", "0:", 4, right));
    assert_eq!(both, ["first-call second-call"]);

    // Two slips of different kinds, or a slip with one move out of place, are no exact match.
    assert_eq!(names(styles[0], 4, &program("stv ts vts", "0:", 4, right)), [""; 0]);
    let mut moves = program("svt st vst", "0:", 4, right);
    moves[14].to = moves[14].from;
    assert_eq!(names(styles[0], 4, &moves), [""; 0]);
}

#[test]
fn files_share_one_table_and_a_check_can_be_cancelled() {
    let puzzle = Puzzle::tower(Rules::FourPegs, 9, Peg::D);
    let text = Solution::new(puzzle)
        .moves()
        .map(|step| format!("{}->{}\n", step.from, step.to))
        .collect::<Vec<_>>()
        .concat();
    let spec = PuzzleSpec { rules: Some(Rules::FourPegs), ..PuzzleSpec::default() };
    let mut checker = Checker::new(Overrides::from(spec).into(), Limits::WINDOW);
    let cancelled = checker.check(text.as_bytes(), &mut |share| share < move_list::READING_SHARE);
    assert!(matches!(cancelled, Err(CheckError::List(ReadError::Cancelled))));
    let mut table_shares = || {
        let mut shares = Vec::new();
        let reports = checker.check(text.as_bytes(), &mut |share| {
            shares.extend((share >= move_list::READING_SHARE).then_some(share));
            true
        });
        assert_eq!(reports.unwrap()[0].verdict, Verdict::Optimal);
        shares
    };
    let first = table_shares();
    assert!(!first.is_empty() && first.is_sorted(), "{first:?}");
    assert_eq!(table_shares(), [0.0; 0]);

    let long = worded("A B C¦¦Move disk %d from %f to %t¦⏎¦", 15, &solution(15));
    let cancelled = checker.check(long.as_bytes(), &mut |share| share < 0.3);
    assert!(matches!(cancelled, Err(CheckError::List(ReadError::Cancelled))));
}

#[test]
fn a_report_gives_the_line_of_each_move() {
    let text = "Mine\r\nA->B\r\n\r\nA->B, B->C\r\n";
    let report = only(text);
    let lines: Vec<_> = (0..5).map(|number| report.line_of_move(number)).collect();
    assert_eq!(lines, [None, Some(2), Some(4), Some(4), None]);
    assert_eq!(report.faulty_line(), Some(4));
    assert_eq!(
        Source::new(text.as_bytes(), &Encoding::default()).unwrap().lines().nth(3),
        Some("A->B, B->C")
    );
}

#[test]
fn a_save_with_a_misspelt_format_is_damaged() {
    let saved = saved::encode(game_after("classic:AA:C", "AB AC BC").attempt());
    for (right, wrong) in [("hanoi-game", "hanoi-gmae"), ("format", "fromat")] {
        let result = inferred(String::from_utf8_lossy(&saved).replace(right, wrong));
        assert!(matches!(
            result,
            Err(CheckError::Load(LoadError::Damaged(Damage::Field("format"))))
        ));
    }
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
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
        ] {
            let report = only(&bytes);
            assert_eq!(report.first_illegal.map(|illegal| illegal.line), Some(4), "{bytes:?}");
            assert_eq!(report.assumptions[0], Assumption::DisksDeclared(1));
        }
    }
    let sentences = worded("A B C¦请输入盘子数：3⏎¦把%d号盘从%f柱移到%t柱¦⏎¦", 3, &solution(3));
    assert_eq!(only(encoding_rs::GBK.encode(&sentences).0).moves, 7);
    let unmarked: Vec<u8> = "A->B\r\nA->B\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(only(unmarked).faulty_line(), Some(2));
    assert_eq!(only(b"A\x96B\nA\x96C\nB\x96C").verdict, Verdict::Optimal);
}

#[test]
fn lost_letters_neither_hide_a_total_nor_make_a_move() {
    let encoded = |wording, encoding: &'static encoding_rs::Encoding| {
        inferred(encoding.encode(&worded(wording, 3, &solution(3))).0)
    };
    let refusal = |checked: Result<Vec<Report>, CheckError>| match checked.unwrap_err() {
        CheckError::Doubt(doubt) => (variant(&doubt.objection.doubt), doubt.objection.quote.line),
        CheckError::List(error) => (variant(&error), error.line().unwrap()),
        other => panic!("{other:?}"),
    };
    let french = "A B C¦¦Déplacer le disque %d de %f vers %t¦⏎¦⏎Nombre de déplacements : 8";
    assert_eq!(refusal(encoded(french, encoding_rs::WINDOWS_1252)), ("OtherTotal".into(), 8));
    let chinese = "A B C¦¦第%s步：将%d号盘子从%f移动到%t¦⏎¦⏎一共移动了%M步";
    assert_eq!(encoded(chinese, encoding_rs::GBK).unwrap()[0].verdict, Verdict::Optimal);
    let table = encoded("A B C¦步骤,盘子,目标柱,起始柱⏎¦%s,%d,%t,%f¦⏎¦", encoding_rs::GBK);
    assert_eq!(refusal(table), ("LostLetters".into(), 1));
    let names = encoded("甲 乙 丙¦¦把%d号盘从%f柱移到%t柱¦⏎¦", encoding_rs::GBK);
    assert_eq!(refusal(names), ("LostLetters".into(), 1));
    let cyrillic = encoded("А Б В¦¦Диск %d: %f -> %t¦⏎¦", encoding_rs::WINDOWS_1251);
    assert_eq!(refusal(cyrillic), ("LostLetters".into(), 1));
    let size = encoded("A B C¦请输入盘子数：4⏎¦把%d号盘从%f移到%t¦⏎¦", encoding_rs::GBK);
    assert_eq!(refusal(size), ("OtherSize".into(), 1));
}

#[test]
fn moves_may_follow_a_long_log() {
    let report = only("debug: warming the cache\n".repeat(12_000) + "A->B\nA->C\nB->C\n");
    assert_eq!((report.verdict, report.lines), (Verdict::Optimal, Some((12_001, 12_003))));
}

#[test]
fn input_past_a_limit_is_refused() {
    let refusal = |text: &str, limits| {
        variant(&match check(text.as_bytes(), &Overrides::default(), limits) {
            Err(CheckError::List(error)) => return variant(&error),
            Err(CheckError::Load(error)) => return variant(&error),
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
    let with = |spec: PuzzleSpec, start_peg| {
        let reports = check(
            b"A->C, A->B, C->B",
            &Overrides { start_peg, ..Overrides::from(spec) },
            Limits::WINDOW,
        );
        reports.map(|reports| (reports[0].puzzle.to_string(), reports[0].assumptions.len()))
    };
    let none = PuzzleSpec::default();
    let found = |spec, start_peg| with(spec, start_peg).unwrap();
    assert_eq!(found(none, None), ("classic:AA:BB".into(), 3));
    assert_eq!(found(PuzzleSpec { disks: Some(3), ..none }, None), ("classic:AAA:CCC".into(), 1));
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
    assert_eq!((report.verdict, report.moves, report.remaining), (Verdict::Unfinished, 3, Some(1)));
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
        let overrides = PuzzleSpec::from(puzzle).into();
        let [report] = check(&bytes, &overrides, Limits::WINDOW).unwrap().try_into().unwrap();
        prop_assert_eq!((report.puzzle, report.moves, report.extra_moves()), (puzzle, length, Some(0)));
        prop_assert_eq!(Some(report.position), solution.position_after(length));
        prop_assert_eq!(report.first_illegal, None);
    }

    #[test]
    fn no_move_dropped_doubled_or_changed_is_optimal(
        wording in proptest::sample::select(wordings().collect::<Vec<_>>()),
        disks in 2..6_u8,
        at in any::<proptest::sample::Index>(),
    ) {
        prop_assert_eq!(wrong_pass(wording, disks, at.index((1 << disks) - 1)), None);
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
        flags in any::<u8>(),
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
        bytes.insert(0, flags);
        let text = Text::new("en");
        let (lines, explanation) = match &fuzzing::check(&bytes) {
            Ok(reports) => (text.report_lines(&reports[0]), reports[0].explanation.as_deref().cloned()),
            Err(error) => (vec![text.check_error(error)], error.explanation().cloned()),
        };
        let explained = explanation.iter().flat_map(|it| text.explanation(it));
        for line in lines.into_iter().chain(explained) {
            prop_assert!(!line.contains(char::is_control), "{line:?}");
        }
    }
}
