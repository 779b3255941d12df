use proptest::prelude::*;

use super::Peg::{A, B, C, D};
use super::*;
use crate::testing::{position, seeded};

#[test]
fn notation_lists_the_largest_disk_first() {
    let p = position("abCA");
    assert_eq!([p.peg(4), p.peg(3), p.peg(2), p.peg(1)], [A, B, C, A]);
    assert_eq!(p.to_string(), "ABCA");
    assert_eq!((p.top(A), p.top(D), p.level(1), p.level(4)), (Some(1), None, 1, 0));
}

#[test]
fn bad_codes_name_their_cause() {
    let error = |code: &str| code.parse::<Puzzle>().unwrap_err();
    assert_eq!(error("classic:AAA"), PuzzleError::NotACode);
    assert_eq!(error("classic:AA:CC:B"), PuzzleError::NotACode);
    assert_eq!(error("chess:A:C"), PuzzleError::UnknownRules("chess".into()));
    assert_eq!(error("classic:AXA:C"), PuzzleError::NotAPeg('X'));
    assert_eq!(error("classic::C"), PuzzleError::DiskCount);
    assert_eq!(error(&format!("classic:{}:C", "A".repeat(300))), PuzzleError::DiskCount);
    assert_eq!(error("classic:AAA:CC"), PuzzleError::SizesDiffer { start: 3, goal: 2 });
    assert_eq!(error("cyclic:AAA:D"), PuzzleError::MissingPeg { rules: Rules::Cyclic, peg: D });
    assert_eq!(
        error(&format!("four-pegs:{}B:D", "A".repeat(12))),
        PuzzleError::TooManyDisks { rules: Rules::FourPegs, limit: 12 }
    );
}

#[test]
fn each_refusal_has_its_reason() {
    let p = position("AAC");
    let classic = |from, to| Rules::Classic.check(p, from, to);
    assert_eq!(classic(A, C), Err(Refusal::LargerOnSmaller { disk: 2, onto: 1 }));
    assert_eq!(classic(B, C), Err(Refusal::EmptyPeg(B)));
    assert_eq!(classic(A, A), Err(Refusal::SamePeg(A)));
    assert_eq!(classic(A, D), Err(Refusal::NoSuchPeg(D)));
    assert_eq!(classic(A, B), Ok(Move { disk: 2, from: A, to: B }));
    for (rules, from, to) in [(Rules::Adjacent, C, A), (Rules::Cyclic, C, B)] {
        assert_eq!(rules.check(p, from, to), Err(Refusal::AgainstRules { rules, from, to }));
    }
}

#[test]
fn only_one_free_disk_changing_pegs_is_a_move() {
    let step = |a, b| position(a).move_to(position(b));
    assert_eq!(step("AAC", "ABC"), Some(Move { disk: 2, from: A, to: B }));
    for (a, b) in [("AAA", "AAA"), ("AAA", "ABA"), ("AAC", "ACC"), ("AAC", "ABA"), ("A", "AB")] {
        assert_eq!(step(a, b), None, "{a} to {b}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn positions_survive_being_written(letters in "[A-D]{1,64}") {
        prop_assert_eq!(position(&letters).to_string(), letters);
    }

    #[test]
    fn whatever_parses_as_a_code_parses_again(code in "(classic|cyclic|.{0,3}):[a-e]{0,4}:[A-D]{0,2}.?") {
        if let Ok(puzzle) = code.parse::<Puzzle>() {
            prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }
}
