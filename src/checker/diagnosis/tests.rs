//! Each program here is written as a student would, and shares no code with the models.

use std::fmt::Write as _;

use super::*;
use crate::checker::testing::checked;

fn say(out: &mut String, disk: u8, from: char, to: char) {
    writeln!(out, "Move disk {disk} from {from} to {to}").unwrap();
}

fn hanoi(out: &mut String, n: u8, offset: u8, from: char, to: char, spare: char) {
    if n > 0 {
        hanoi(out, n - 1, offset, from, spare, to);
        say(out, n + offset, from, to);
        hanoi(out, n - 1, offset, spare, to, from);
    }
}

/// Its calls give their pegs as places among the caller's: from, temp1, temp2, to.
#[derive(Clone, Copy)]
struct Reves {
    split: fn(u8) -> u8,
    has_offset: bool,
    first: [usize; 4],
    /// From, to and spare.
    middle: [usize; 3],
    last: [usize; 4],
}

const REVES: Reves = Reves {
    split: four_pegs::rounded_split,
    has_offset: true,
    first: [0, 3, 2, 1],
    middle: [0, 3, 2],
    last: [1, 0, 2, 3],
};

impl Reves {
    fn call(self, out: &mut String, n: u8, pegs: [char; 4]) {
        if n == 0 {
            return;
        }
        let k = (self.split)(n);
        self.call(out, k, self.first.map(|it| pegs[it]));
        let [from, to, spare] = self.middle.map(|it| pegs[it]);
        hanoi(out, n - k, if self.has_offset { k } else { 0 }, from, to, spare);
        self.call(out, k, self.last.map(|it| pegs[it]));
    }

    fn prints(self, n: u8) -> String {
        let mut out = String::new();
        self.call(&mut out, n, ['A', 'B', 'C', 'D']);
        out
    }
}

fn bugs(output: &str, flags: &str) -> Vec<Bug> {
    let reports = checked(output, flags).unwrap_or_else(|error| panic!("{error:?}\n{output}"));
    reports[0].diagnoses.iter().map(|found| found.bug).collect()
}

fn four_peg_bugs(program: Reves, n: u8) -> Vec<Bug> {
    bugs(&program.prints(n), &format!("rules=four-pegs; disks={n}; goal=D"))
}

#[test]
fn the_formula_that_the_advice_gives_is_best_at_every_size() {
    let mut fewest = vec![0_u128];
    for n in 1..=64_u8 {
        let with = |k: u8| 2 * fewest[usize::from(k)] + (1 << (n - k)) - 1;
        let least = (0..n).map(with).min().unwrap();
        assert_eq!(with(four_pegs::rounded_split(n)), least, "{n}");
        fewest.push(least);
    }
}

#[test]
fn four_peg_numbers_and_splits_are_named() {
    assert_eq!(four_peg_bugs(REVES, 7), []);
    let unnumbered = Reves { has_offset: false, ..REVES };
    for n in [3, 4, 7, 15, 30] {
        assert_eq!(four_peg_bugs(unnumbered, n), [Bug::NoOffset], "{n}");
    }
    let unsized_list = &checked(unnumbered.prints(7), "rules=four-pegs").unwrap()[0];
    assert_eq!((unsized_list.puzzle.disks(), unsized_list.diagnoses[0].bug), (7, Bug::NoOffset));

    let halving = Reves { split: |n| n / 2, ..REVES };
    assert_eq!(four_peg_bugs(halving, 8), []);
    assert_eq!(four_peg_bugs(halving, 9), [Bug::Split { disks: 9, parked: 4 }]);
    let both = Reves { has_offset: false, ..halving };
    assert_eq!(four_peg_bugs(both, 16), [Bug::NoOffset, Bug::Split { disks: 16, parked: 8 }]);
    let wrong_within = Reves { split: |n| if n == 10 { 6 } else { n.saturating_sub(2) }, ..REVES };
    assert_eq!(four_peg_bugs(wrong_within, 10), [Bug::Split { disks: 6, parked: 4 }]);
    let parking_on_three = Reves { split: |n| if n == 6 { 3 } else { 0 }, ..REVES };
    assert_eq!(four_peg_bugs(parking_on_three, 6), [Bug::ParksOnThreePegs]);
    assert_eq!(four_peg_bugs(Reves { split: |_| 0, ..REVES }, 5), [Bug::FourthPegUnused]);
}

#[test]
fn every_wrong_order_in_one_four_peg_call_is_named_as_that_call() {
    use Role::{Parking, Source, Spare, Target};
    let role = |place: usize| [Source, Parking, Spare, Target][place];
    let wrong = |call, from, to| Bug::FourPegCall { call, from: role(from), to: role(to) };
    let orders = (0..256).map(|it: usize| [it & 3, it >> 2 & 3, it >> 4 & 3, it >> 6]);
    let mut named = 0;
    for order in orders.filter(|order| (0..4).all(|place| order.contains(&place))) {
        let [from, spare, _, to] = order;
        let middle = Reves { middle: [from, to, spare], ..REVES };
        let mut cases = vec![];
        if [from, to] != [0, 1] {
            cases.push((Reves { first: order, ..REVES }, wrong(Call::First, from, to)));
        }
        if [from, to] != [1, 3] {
            cases.push((Reves { last: order, ..REVES }, wrong(Call::Third, from, to)));
        }
        if [from, to] != [0, 3] {
            cases.push((middle, wrong(Call::Second, from, to)));
        } else if spare == 1 {
            cases.push((middle, Bug::ParkedPegAsSpare));
        }
        for (program, bug) in cases {
            assert_eq!(four_peg_bugs(program, 7), [bug], "{order:?}");
            named += 1;
        }
    }
    assert_eq!(named, 22 + 22 + 23);
}

#[test]
fn a_list_that_differs_by_one_move_gets_no_name() {
    let programs = [Reves { has_offset: false, ..REVES }, Reves { middle: [0, 3, 1], ..REVES }];
    for program in programs {
        let output = program.prints(6);
        for changed in 0..output.lines().count() {
            let mut lines: Vec<String> = output.lines().map(str::to_owned).collect();
            let to = lines[changed].pop().unwrap();
            lines[changed].push(if to == 'A' { 'B' } else { 'A' });
            assert_eq!(
                bugs(&lines.join("\n"), "rules=four-pegs; disks=6; goal=D"),
                [],
                "{changed}"
            );
        }
    }
}

/// `calls` say whether each of the three goes forward. None is left out.
fn adjacent(out: &mut String, n: u8, from: char, to: char, calls: [Option<bool>; 3]) {
    if n == 0 {
        return;
    }
    let call = |out: &mut String, place: usize| match calls[place] {
        Some(true) => adjacent(out, n - 1, from, to, calls),
        Some(false) => adjacent(out, n - 1, to, from, calls),
        None => {}
    };
    call(out, 0);
    say(out, n, from, 'B');
    call(out, 1);
    say(out, n, 'B', to);
    call(out, 2);
}

#[test]
fn the_adjacent_slips_are_named() {
    let right = [Some(true), Some(false), Some(true)];
    for flags in ["rules=adjacent; disks=4; goal=C", "rules=adjacent"] {
        let found = |calls| {
            let mut out = String::new();
            adjacent(&mut out, 4, 'A', 'C', calls);
            bugs(&out, flags)
        };
        assert_eq!(found(right), []);
        for (place, call) in Call::ALL.into_iter().enumerate() {
            let mut calls = right;
            calls[place] = None;
            assert_eq!(found(calls), [Bug::MissingAdjacentCall(call)], "{flags}");
            calls[place] = right[place].map(|forward| !forward);
            let [from, to, spare] = ADJACENT_CALLS[place];
            assert_eq!(found(calls), [Bug::AdjacentCall(call, [to, from, spare])], "{flags}");
        }
        let mut classic = String::new();
        hanoi(&mut classic, 4, 0, 'A', 'C', 'B');
        assert_eq!(bugs(&classic, flags), [Bug::ClassicSolution]);
    }
}

#[test]
fn two_wrong_calls_are_named_from_three_disks_on() {
    use Role::{Source, Spare, Target};
    fn swapped(out: &mut String, n: u8, from: char, to: char, spare: char) {
        if n > 0 {
            swapped(out, n - 1, from, to, spare);
            say(out, n, from, to);
            swapped(out, n - 1, spare, from, to);
        }
    }
    let found = |n| {
        let mut out = String::new();
        swapped(&mut out, n, 'A', 'C', 'B');
        bugs(&out, &format!("disks={n}; goal=C"))
    };
    assert_eq!(found(2), []);
    assert_eq!(found(3), [Bug::BothCalls([Source, Target, Spare], [Spare, Source, Target])]);
}

#[test]
fn a_base_case_without_return_needs_both_its_move_and_the_overflow() {
    let found = |moves: &str, error: &str| {
        let output =
            format!("{moves}Traceback (most recent call last):\n  File \"h.py\"\n{error}\n");
        bugs(&output, "disks=4; goal=C")
    };
    let overflow = "RecursionError: maximum recursion depth exceeded";
    let first = "Move disk 1 from A to B\n";
    assert_eq!(found(first, overflow), [Bug::NoReturn]);
    let deeper = format!("{first}Move disk 1 from A to C\n").repeat(20);
    assert_eq!(found(&deeper, overflow), [Bug::NoReturn]);
    assert_eq!(found(first, "NameError: name 'hanio' is not defined"), []);
    assert_eq!(found("Move disk 1 from A to C\n", overflow), []);
}
