use proptest::prelude::*;

use super::*;
use crate::Solution;
use crate::testing::{puzzle, seeded};

#[test]
fn a_code_is_read_as_people_pass_it_on() {
    let code = "set:classic:AA:CC,classic:AAAA:CCCC;help=off;title=Week%203";
    let set: PuzzleSet = code.parse().unwrap();
    assert_eq!(set.puzzles, [puzzle("classic:AA:C"), puzzle("classic:AAAA:C")]);
    assert_eq!((&set.title[..], set.allows_help, set.allows_undo), ("Week 3", false, true));
    assert_eq!(set.to_string(), code);
    for other in [
        " SET:classic:aa:c, classic:AAAA:C; Title=Week 3; HELP=Off; ",
        "https://example.org/hanoi/#set:classic:AA:C,classic:AAAA:C;help=off;title=Week%203",
        "set%3Aclassic%3AAA%3AC%2Cclassic%3AAAAA%3AC%3Bhelp%3Doff%3Btitle%3DWeek%25203",
    ] {
        assert_eq!(PuzzleSet::from_link(other).as_ref(), Ok(&set), "{other}");
    }
}

#[test]
fn a_damaged_or_oversized_code_is_refused_with_its_cause() {
    let error = |code: &str| code.parse::<PuzzleSet>().unwrap_err();
    assert!(matches!(error("set:"), SetError::Puzzle(1, _)));
    assert!(matches!(error("set:classic:A:C,classic:A"), SetError::Puzzle(2, _)));
    assert_eq!(error("set:classic:A:C,classic:A:A"), SetError::AlreadySolved(2));
    for option in ["help=of", "hlep=off", "undo", "seconds=0", "moves=-1", "title=%FF"] {
        assert_eq!(error(&format!("set:classic:A:C;{option}")), SetError::Option(option.into()));
    }
    assert_eq!(error("set:classic:A:C;help=off;help=on"), SetError::Option("help=on".into()));
    assert_eq!(error(&format!("set:{}", "classic:A:C,".repeat(41))), SetError::TooManyPuzzles);
    assert_eq!(error(&format!("set:classic:A:C;title={}", "x".repeat(81))), SetError::TitleTooLong);
    assert!(matches!(error(&format!("set:{}", "A".repeat(9000))), SetError::TooLong { .. }));
}

#[test]
fn the_shipped_sets_are_what_they_say() {
    let lengths = |shipped: Shipped| -> Vec<u128> {
        shipped.set().puzzles.into_iter().map(|it| Solution::new(it).length()).collect()
    };
    assert_eq!(lengths(Shipped::Pattern), [1, 3, 7, 15, 31]);
    assert_eq!(lengths(Shipped::Planning), [3, 5, 7, 9, 11, 13, 15, 19]);
    assert!(Shipped::Planning.set().puzzles.iter().all(|puzzle| puzzle.disks() == 5));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_largest_set_with_any_title_comes_back_whole(title in "\\PC{0,80}|[;,=%#: ]{1,9}") {
        let largest = puzzle(&format!("four-pegs:{}:D", "A".repeat(64)));
        let set = PuzzleSet { title, ..PuzzleSet::of(vec![largest; MOST_PUZZLES]) };
        prop_assert_eq!(set.to_string().parse(), Ok(set));
    }

    #[test]
    fn no_text_makes_it_panic(rest in "(classic:A:C|[;,=%:]|%3A|title|moves|\\PC){0,12}") {
        for prefix in ["set:", "set%3A"] {
            if let Ok(set) = format!("{prefix}{rest}").parse::<PuzzleSet>() {
                prop_assert!(!set.puzzles.is_empty());
            }
        }
    }
}
