//! What must hold for every list, in every wording.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::wordings::{solution, worded, wordings};
use crate::checker::Report;
use crate::checker::testing::{checked, summary};
use crate::files::export::{Format, in_batches, write_moves};
use crate::puzzle::{Peg, Position, Puzzle, Rules};
use crate::solver::Solution;
use crate::testing::seeded;

/// True of three disks from A to C. A prompt with no ⏎ shares the first move's line.
const OPENINGS: [&str; 14] = [
    "Tower of Hanoi⏎",
    "Solving for 3 disks⏎",
    "Move 3 disks from %1 to %3⏎",
    "From %1 to %3⏎",
    "Goal: %1 -> %3⏎",
    "Moving from %1 to %3 using %2⏎",
    "Source: %1, Target: %3⏎",
    "How many disks (N > 1)? ",
    "Enter the number of disks (1-10): 3⏎",
    "Rings: ",
    "Target peg (%1-%3):⏎",
    "Only 1 disk may be moved at a time, and the monks have 64 disks.⏎",
    "It takes at least 7 moves⏎",
    "",
];
const CLOSINGS: [&str; 7] = [
    "⏎Total moves: 7",
    "⏎7",
    "⏎Moved from %1 to %3",
    "⏎Solved in 7 moves from %1 to %3",
    "⏎All 3 disks are on %3",
    "⏎None",
    "",
];

/// Those with nothing around the moves, and one line for each.
fn bare_wordings() -> Vec<&'static str> {
    let is_bare = |wording: &&str| {
        let parts: Vec<&str> = wording.split('¦').collect();
        let [_, "", each, "⏎", ""] = parts[..] else { return false };
        each.contains("%f") && !each.contains('⏎')
    };
    wordings().filter(is_bare).collect()
}

fn passes(text: &str, flags: &str) -> bool {
    checked(text, flags).is_ok_and(|reports| reports.iter().all(|report| report.passes()))
}

fn is_accused(text: &str, flags: &str) -> bool {
    let is_faulty = |report: &Report| !report.passes() || report.extra_moves() != Some(0);
    checked(text, flags).is_ok_and(|reports| reports.iter().any(is_faulty))
}

/// A line cut short before its last peg.
fn cut_off(line: &str, wording: &str, at: Index) -> String {
    let names: Vec<&str> = wording.split('¦').next().unwrap().split(' ').collect();
    let last_peg = names.iter().filter_map(|name| line.rfind(name)).max().unwrap();
    line[..line.floor_char_boundary(at.index(last_peg + 1))].to_owned()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn damage_never_makes_a_pass(
        wording in select(bare_wordings()),
        fault in 0..4,
        faulty_move in any::<Index>(),
        damage in proptest::collection::vec(any::<(Index, Index, Index)>(), 1..4),
        copies in select(&[1, 6, 7, 8, 20][..]),
        flags in select(&["", "disks=3"][..]),
    ) {
        let right: Vec<String> = worded(wording, 3, &solution(3)).lines().map(str::to_owned).collect();
        let mut lines = right.clone();
        let at = faulty_move.index(7);
        match fault {
            0 => _ = lines.remove(at),
            1 => lines.insert(at, right[at].clone()),
            2 => lines.extend(right.clone()),
            _ => {}
        }
        // Each line that is added may be the one that makes a refusal.
        let mut has_failed = !passes(&lines.join("\n"), flags);
        for (source, end, place) in damage {
            let damaged = cut_off(&right[source.index(7)], wording, end);
            for copy in 0..copies {
                let place = (place.index(lines.len() + 1) + 2 * copy * (copies % 2)).min(lines.len());
                lines.insert(place, damaged.clone());
                if [0, 5, copies - 1].contains(&copy) {
                    let text = lines.join("\n");
                    let is_pass = passes(&text, flags);
                    prop_assert!(!(has_failed && is_pass), "{text}");
                    has_failed |= !is_pass;
                }
            }
        }
    }

    #[test]
    fn true_remarks_never_make_an_accusation(
        wording in select(bare_wordings()),
        openings in proptest::collection::vec(select(&OPENINGS[..]), 1..3),
        closing in select(&CLOSINGS[..]),
        flags in select(&["", "disks=3", "disks=3; goal=C"][..]),
    ) {
        let parts: Vec<&str> = wording.split('¦').collect();
        let framed = [parts[0], &openings.concat(), parts[2], parts[3], closing].join("¦");
        let named = (1..).zip(parts[0].split(' ')).fold(framed, |text, (index, name)| {
            text.replace(&format!("%{index}"), name)
        });
        let text = worded(&named, 3, &solution(3));
        prop_assert!(!is_accused(&text, flags), "{text}\n{}", summary(&text, flags));
    }

    #[test]
    fn an_export_of_a_scramble_is_never_accused(
        pegs in proptest::collection::vec(select(Rules::Classic.pegs()), 2..7),
        format in select(&Format::ALL[..]),
    ) {
        let disks = pegs.len() as u8;
        let start = Position::from_fn(disks, |disk| pegs[usize::from(disk) - 1]);
        let puzzle = Puzzle::new(Rules::Classic, start, Position::stacked(disks, Peg::C)).unwrap();
        let mut bytes = Vec::new();
        write_moves(&mut bytes, format, 0, in_batches(Solution::new(puzzle).moves())).unwrap();
        let text = String::from_utf8(bytes).unwrap();
        prop_assert!(!is_accused(&text, ""), "{start}\n{text}\n{}", summary(&text, ""));
        // The start that a refusal offers must settle it.
        if let Some(offered) = checked(&text, "").err().and_then(|error| error.likely_start()) {
            prop_assert!(passes(&text, &format!("position={offered}")), "{start} {offered}");
        }
    }
}
