//! Why a detour happened, for Review.

use super::chain::Stray;
use crate::game::{Detour, History};
use crate::puzzle::{Move, Peg};
use crate::solver::{Crossing, Solver, heads_for};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A whole tower was begun perfectly, for a goal on this other peg.
    WrongStart(Peg),
    /// The smallest disks were being gathered on the wrong peg.
    WrongTower {
        disks: u8,
        peg: Peg,
    },
    TookBack,
    Strayed(Stray),
}

impl Cause {
    pub fn of(detour: Detour, history: &History, solver: &Solver) -> Option<Self> {
        let moves = detour.last - detour.first + 1;
        let before = history.position_at(detour.first - 1);
        let after = history.position_at(detour.last);
        let rules = history.puzzle().rules();
        // From a muddle, almost any move happens to lead to a tower on some peg.
        let opens = detour.first == 1 && history.puzzle().towers().is_some();
        let fits = |&peg: &Peg| opens && heads_for(rules, peg, [before, after], moves);
        if let Some(peg) = rules.pegs().iter().copied().find(fits) {
            Some(Self::WrongStart(peg))
        } else if moves > 1 {
            let disks = before.largest_difference(after)?;
            Some(Self::WrongTower { disks, peg: after.peg(disks) })
        } else if detour.first > 1 && history.position_at(detour.first - 2) == after {
            Some(Self::TookBack)
        } else {
            // With a fourth peg a disk has many ways, so no chain says what it must do.
            let links: Vec<Move> =
                solver.route(before)?.chain().map(Crossing::first_move).collect();
            Stray::of(before.move_to(after)?, &links).map(Self::Strayed)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action;
    use crate::testing::game_after;

    fn causes(code: &str, moves: &str) -> Vec<(u128, u128, u128, Option<Cause>)> {
        let game = game_after(code, moves);
        let attempt = game.attempt();
        let solver = game.solver().unwrap();
        let told =
            |&it: &Detour| (it.first, it.last, it.cost, Cause::of(it, attempt.history(), solver));
        attempt.review().detours().iter().map(told).collect()
    }

    #[test]
    fn starting_the_tip_the_wrong_way_is_one_mistake() {
        let for_b = "AC AB CB AC BA BC AC AB CB";
        assert_eq!(causes("classic:AAAA:C", for_b), [(1, 9, 9, Some(Cause::WrongStart(Peg::B)))]);
        let mut game = game_after("classic:AAAA:C", for_b);
        game.apply(Action::Seek(4)).unwrap();
        game.apply(Action::Step).unwrap();
        assert_eq!(game.attempt().review().detours(), [Detour { first: 1, last: 4, cost: 4 }]);
    }

    #[test]
    fn a_wrong_first_move_in_a_muddle_is_no_perfect_start() {
        let in_place = Some(Cause::Strayed(Stray::InPlace { disk: 1, peg: Peg::B }));
        assert_eq!(causes("classic:CCAB:C", "BC"), [(1, 1, 2, in_place)]);
    }

    #[test]
    fn later_mistakes_have_causes_of_their_own() {
        let wrong_tower = Some(Cause::WrongTower { disks: 2, peg: Peg::A });
        assert_eq!(causes("classic:AAA:C", "AC AB CB AC BC BA CA"), [(5, 7, 3, wrong_tower)]);
        assert_eq!(causes("classic:AAA:C", "AC CA"), [(2, 2, 2, Some(Cause::TookBack))]);
        let in_place = Some(Cause::Strayed(Stray::InPlace { disk: 1, peg: Peg::C }));
        assert_eq!(causes("classic:AAA:C", "AC CB"), [(2, 2, 2, in_place)]);
        let for_a = Some(Cause::WrongStart(Peg::A));
        assert_eq!(causes("adjacent:BB:C", "BC BA CB"), [(1, 3, 6, for_a)]);
        assert_eq!(causes("four-pegs:AA:D", "AB BC"), [(2, 2, 1, None)]);
    }
}
