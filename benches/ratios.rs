//! The in-process ratios of `docs/performance.md`. Each pair is timed in turns, in one run.

use std::collections::VecDeque;
use std::hint::black_box;
use std::time::Instant;

use hanoi::{Headless, Rules, Solution};

const TABS: [(&str, Option<usize>); 5] =
    [("closed", None), ("Why", Some(0)), ("Map", Some(1)), ("Moves", Some(2)), ("Review", Some(3))];

/// Prints the median time of a call of each, and their ratio.
fn compare(
    name: &str,
    target: f64,
    (rounds, calls): (usize, u32),
    mut work: [&mut dyn FnMut(); 2],
) {
    let mut seconds: [Vec<f64>; 2] = Default::default();
    for _ in 0..rounds {
        for (work, seconds) in work.iter_mut().zip(&mut seconds) {
            let began = Instant::now();
            (0..calls).for_each(|_| work());
            seconds.push(began.elapsed().as_secs_f64() / f64::from(calls));
        }
    }
    let [measured, against] = seconds.map(|mut seconds| {
        seconds.sort_by(f64::total_cmp);
        seconds[rounds / 2] * 1e6
    });
    let verdict = if measured / against <= target { "ok" } else { "MISSED" };
    println!(
        "{name:<46} {measured:>12.2} µs {against:>12.2} µs {:>6.2}× (at most {target}×) {verdict}",
        measured / against
    );
}

/// A game with one early mistake and then a solver run, at a move number.
fn game_at(disks: u8, tab: Option<usize>, moves: u128) -> Headless {
    let mut game = Headless::new(disks, tab);
    game.play(2, 2);
    game.seek(moves);
    game
}

/// A game played by hand, with every seventh move wasted.
fn game_by_hand(tab: Option<usize>, moves: u32) -> Headless {
    let mut game = Headless::new(64, tab);
    game.play(moves, 7);
    game
}

/// The textbook search that the distance table is measured against. Returns the distance of
/// a tower on A whose tip has gone to B.
fn plain_search(disks: u32) -> u8 {
    let goal = (1_usize << (2 * disks)) - 1;
    let mut distances = vec![u8::MAX; goal + 1];
    distances[goal] = 0;
    let mut queue = VecDeque::from([goal as u32]);
    while let Some(state) = queue.pop_front().map(|state| state as usize) {
        let mut tops = [disks; 4];
        (0..disks).rev().for_each(|disk| tops[state >> (2 * disk) & 3] = disk);
        for from in 0..4 {
            for to in (0..4).filter(|&to| tops[from] < tops[to]) {
                let next = state ^ ((from ^ to) << (2 * tops[from]));
                if distances[next] == u8::MAX {
                    distances[next] = distances[state] + 1;
                    queue.push_back(next as u32);
                }
            }
        }
    }
    distances[1]
}

/// Each of the other three-peg rules against the classic ones, two fifths of the way through.
fn other_rules(frames: (usize, u32), calls: (usize, u32)) {
    let game = |rules: Rules, tab: Option<usize>| {
        let mut game = Headless::under(rules, 64, tab);
        game.seek(game.length() / 5 * 2);
        game
    };
    for rules in [Rules::Adjacent, Rules::Cyclic] {
        let (mut other, mut classic) = (game(rules, None), game(Rules::Classic, None));
        let name = |what: &str| format!("{what}, 64 disks: {rules} / classic");
        compare(&name("hint"), 4.0, calls, [&mut || other.hint(), &mut || classic.hint()]);
        let seeks = |game: &mut Headless| [7, 3].map(|part| game.seek(game.length() / part));
        compare(
            &name("two seeks"),
            4.0,
            calls,
            [&mut || _ = seeks(&mut other), &mut || _ = seeks(&mut classic)],
        );
        for (tab_name, tab) in TABS {
            let (mut other, mut classic) = (game(rules, tab), game(Rules::Classic, tab));
            compare(
                &name(&format!("frame, {tab_name}")),
                4.0,
                frames,
                [&mut || other.frame(), &mut || classic.frame()],
            );
        }
    }
}

fn main() -> Result<(), hanoi::PuzzleError> {
    let (frames, calls) = ((41, 20), (41, 2000));
    for (name, tab) in TABS {
        // Two fifths of the way, where all three pegs are in use.
        let (mut large, mut small) =
            (game_at(64, tab, u128::from(u64::MAX) * 2 / 5), game_at(8, tab, 102));
        compare(
            &format!("frame, {name}: 64 disks / 8 disks"),
            4.0,
            frames,
            [&mut || large.frame(), &mut || small.frame()],
        );
    }
    for (tab, name) in (4..).zip(["Recursion", "Call tree", "2ⁿ − 1", "Tip loop", "Gray loop"])
    {
        let [mut large, mut small] = [64, 8].map(|disks| {
            let mut game = Headless::new(disks, Some(tab));
            game.seek((1 << disks) * 2 / 5);
            game
        });
        compare(
            &format!("frame, {name}: 64 disks / 8 disks"),
            4.0,
            frames,
            [&mut || large.frame(), &mut || small.frame()],
        );
    }
    for (label, at) in [("move 2⁶³", 1 << 63), ("100,000 by hand", 100_000)] {
        let game = |tab, moves: u128| {
            if at == 100_000 { game_by_hand(tab, moves as u32) } else { game_at(64, tab, moves) }
        };
        for (name, tab) in TABS {
            let (mut late, mut early) = (game(tab, at), game(tab, 10));
            compare(
                &format!("frame, {name}: {label} / move 10"),
                1.5,
                frames,
                [&mut || late.frame(), &mut || early.frame()],
            );
        }
        let (mut late, mut early) = (game(None, at), game(None, 10));
        compare(
            &format!("hint: {label} / move 10"),
            1.5,
            calls,
            [&mut || late.hint(), &mut || early.hint()],
        );
        let there_and_back = |game: &mut Headless, at: u128| {
            game.seek(at - 5);
            game.seek(at);
        };
        compare(
            &format!("two seeks: {label} / move 10"),
            1.5,
            calls,
            [&mut || there_and_back(&mut late, at), &mut || there_and_back(&mut early, 10)],
        );
    }
    other_rules(frames, calls);
    let largest = "four-pegs:AAAAAAAAAAAB:D".parse()?;
    compare(
        "four pegs, 12 disks: table / plain search",
        1.0,
        (5, 1),
        [&mut || assert_eq!(Solution::new(largest).length(), 80), &mut || {
            assert_eq!(plain_search(black_box(12)), 80);
        }],
    );
    Ok(())
}
