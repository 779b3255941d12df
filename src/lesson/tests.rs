//! What is said about a learner's work, against statements of its truth that use only the rules.

use std::collections::{HashMap, HashSet, VecDeque};
use std::mem::discriminant;

use fastrand::Rng;

use super::*;
use crate::game::{Action, Attempt, Attempts, Detour, Game, History, Mode};
use crate::puzzle::{Move, Peg, Position, Puzzle, Rules, Turn};

fn every_position(disks: u8) -> impl Iterator<Item = Position> {
    (0..3_usize.pow(disks.into())).map(move |number| {
        Position::from_fn(disks, |disk| Peg::ALL[number / 3_usize.pow((disk - 1).into()) % 3])
    })
}

/// By breadth-first search.
fn distance(rules: Rules, from: Position, to: Position) -> u128 {
    let mut found = HashMap::from([(from, 0)]);
    let mut queue = VecDeque::from([from]);
    while !found.contains_key(&to) {
        let here = queue.pop_front().unwrap();
        for next in rules.legal_moves(here).map(|step| here.after(step)) {
            if !found.contains_key(&next) {
                found.insert(next, found[&here] + 1);
                queue.push_back(next);
            }
        }
    }
    found[&to]
}

/// Every shortest way to the goal.
fn finishes(puzzle: Puzzle, here: Position) -> Vec<Vec<Move>> {
    let to_go = |position| distance(puzzle.rules(), position, puzzle.goal());
    let left = to_go(here);
    if left == 0 {
        return vec![Vec::new()];
    }
    let best = puzzle.rules().legal_moves(here).filter(|&step| to_go(here.after(step)) < left);
    let ways = best.flat_map(|step| {
        finishes(puzzle, here.after(step)).into_iter().map(move |rest| [vec![step], rest].concat())
    });
    ways.collect()
}

fn is_in_the_way(position: Position, disk: u8, of: Move) -> bool {
    disk < of.disk && [of.from, of.to].contains(&position.peg(disk))
}

fn is_true(cause: Cause, detour: Detour, history: &History) -> bool {
    let puzzle = history.puzzle();
    let before = history.position_at(detour.first - 1);
    let after = history.position_at(detour.last);
    let moves = detour.last - detour.first + 1;
    let gathers = |disks: u8, peg: Peg| {
        let to_go = |it: Position| {
            distance(puzzle.rules(), it.smallest(disks), Position::stacked(disks, peg))
        };
        to_go(before) == to_go(after) + moves
    };
    let played = history.move_number(detour.first).unwrap();
    let in_some_finish = |holds: &dyn Fn(&[Move]) -> bool| {
        finishes(puzzle, before).iter().any(|finish| holds(finish))
    };
    let goes_next = |link: Move| {
        in_some_finish(&|finish| finish.iter().find(|it| it.disk == link.disk) == Some(&link))
    };
    let is_free = |link: Move| puzzle.rules().check(before, link.from, link.to) == Ok(link);
    match cause {
        Cause::WrongStart(peg) => {
            let is_opening = detour.first == 1 && before.tower_peg().is_some();
            is_opening && puzzle.goal().tower_peg() != Some(peg) && gathers(puzzle.disks(), peg)
        }
        Cause::WrongTower { disks, peg } => gathers(disks, peg),
        Cause::TookBack => moves == 1 && after == history.position_at(detour.first - 2),
        Cause::Strayed(Stray::Missed(link)) => {
            link.disk == played.disk && is_free(link) && goes_next(link)
        }
        Cause::Strayed(Stray::Blocks { disk, larger }) => {
            disk == played.disk && is_in_the_way(after, disk, larger) && goes_next(larger)
        }
        Cause::Strayed(Stray::InPlace { disk, peg }) => {
            let can_stay = |finish: &[Move]| {
                finish.iter().find(|it| it.disk >= disk).is_none_or(|it| it.disk > disk)
            };
            (disk, peg) == (played.disk, played.from) && in_some_finish(&can_stay)
        }
        Cause::Strayed(Stray::TooSoon(link)) => {
            link.disk == played.disk && !is_free(link) && goes_next(link)
        }
    }
}

#[test]
fn every_cause_in_random_games_is_true() {
    let mut random = Rng::with_seed(1883);
    let positions: Vec<Position> = every_position(3).collect();
    let mut kinds = HashSet::new();
    for round in 0..400 {
        let rules = [Rules::Classic, Rules::Classic, Rules::Adjacent, Rules::Cyclic][round % 4];
        let mut any = || {
            let tower = Position::stacked(3, Peg::ALL[random.usize(..3)]);
            if random.bool() { tower } else { *random.choice(&positions).unwrap() }
        };
        let mut game = Game::new(Puzzle::new(rules, any(), any()).unwrap());
        for _ in 0..5 {
            let legal: Vec<Move> = rules.legal_moves(game.position()).collect();
            let Move { from, to, .. } = random.choice(legal).unwrap();
            game.apply(Action::Play { from, to }).unwrap();
        }
        let history = game.attempt().history();
        for &detour in game.attempt().review().detours() {
            let Some(cause) = Cause::of(detour, history, game.solver().unwrap()) else { continue };
            assert!(is_true(cause, detour, history), "{cause:?} for {detour:?} in {history:?}");
            let stray = if let Cause::Strayed(it) = &cause { Some(discriminant(it)) } else { None };
            kinds.insert((discriminant(&cause), stray));
        }
    }
    assert_eq!(kinds.len(), 7);
}

#[test]
fn the_questions_lead_to_the_best_move_and_every_wrong_answer_has_a_true_cause() {
    let goal = Position::stacked(4, Peg::C);
    let mut kinds = HashSet::new();
    for here in every_position(4).filter(|&here| here != goal) {
        // The rule, word for word as it is told.
        let to_goal = |disk, to| Move { disk, from: here.peg(disk), to };
        let largest = (1..=4).rev().find(|&disk| here.peg(disk) != Peg::C).unwrap();
        let mut link = to_goal(largest, Peg::C);
        let mut answers = Vec::from_iter((largest > 1).then_some(link.from));
        while let Some(disk) = (1..=4).rev().find(|&disk| is_in_the_way(here, disk, link)) {
            link = to_goal(disk, link.from.third(link.to));
            answers.extend([link.from, link.to]);
        }
        let to_go = |position| distance(Rules::Classic, position, goal);
        assert_eq!(to_go(here.after(link)) + 1, to_go(here));

        let questions = Question::leading_to_move(here, Peg::C);
        assert_eq!(questions.iter().map(|it| it.answer()).collect::<Vec<Peg>>(), answers);
        for question in questions {
            let blockers = |of| (1..=4).filter(move |&disk| is_in_the_way(here, disk, of));
            if let Question::InTheWay { link, has_several, .. } = question {
                assert_eq!(has_several, blockers(link).count() > 1);
            }
            for &peg in Rules::Classic.pegs() {
                let Err(wrong) = question.check(here, peg) else { continue };
                let is_true = match (wrong, question) {
                    (WrongAnswer::EmptyPeg(it), _) => it == peg && here.top(peg).is_none(),
                    (WrongAnswer::OnTheGoal(disk), _) => here.peg(disk) == peg && peg == Peg::C,
                    (WrongAnswer::NotTheLargest(disk), _) => {
                        here.peg(disk) == peg && peg != Peg::C && disk < largest
                    }
                    (WrongAnswer::OutOfTheWay(of, _) | WrongAnswer::NothingSmaller(of, _), _) => {
                        blockers(of).all(|disk| here.peg(disk) != peg)
                    }
                    (WrongAnswer::SmallerBlocker(disk), Question::InTheWay { link, .. }) => {
                        is_in_the_way(here, disk, link) && blockers(link).any(|it| it > disk)
                    }
                    (WrongAnswer::OnTop(of), _) => here.peg(of.disk) == peg,
                    (WrongAnswer::Underneath(of), _) => of.to == peg,
                    (WrongAnswer::SmallerBlocker(_), _) => false,
                };
                assert!(is_true, "{wrong:?} for {peg} to {question:?} in {here}");
                kinds.insert(discriminant(&wrong));
            }
        }
    }
    assert_eq!(kinds.len(), 8);
}

#[test]
fn a_coached_part_accepts_the_best_move_and_no_other() {
    for part in Part::all().filter(|part| part.is_coached()) {
        let puzzle = part.puzzle().unwrap();
        let mut here = puzzle.start();
        for (moves, best) in (0..).zip(crate::Solution::new(puzzle).moves()) {
            for step in Rules::Classic.legal_moves(here) {
                let is_true = match part.mistake(here, moves, step) {
                    None => step == best,
                    Some(LessonMistake::TipsTurn) => best.disk == 1 && step.disk > 1,
                    Some(LessonMistake::TipJustMoved) => best.disk > 1 && step.disk == 1,
                    Some(LessonMistake::WrongStart(disks)) => {
                        moves == 0 && disks == puzzle.disks() && step != best
                    }
                    Some(_) => step != best,
                };
                assert!(is_true, "{step:?} in {here} of {part:?}");
            }
            here = here.after(best);
        }
    }
}

#[test]
fn the_tips_fault_is_true_of_every_short_route() {
    let puzzle = Puzzle::default();
    for presses in 1..=8 {
        for route in 0..1_u32 << presses {
            let mut game = Game::resume(Attempts::new(Attempt::new(puzzle, Mode::TipOnly)));
            for press in 0..presses {
                let from = game.position().peg(1);
                let turn = if route >> press & 1 == 1 { Turn::Right } else { Turn::Left };
                game.apply(Action::Play { from, to: from.turned(turn) }).unwrap();
            }
            // Three disks go from A to C by turning left.
            let expected = match route.count_ones() {
                0 => None,
                rights if rights == presses => Some(TipFault::WrongDirection),
                _ => Some(TipFault::ChangedDirection),
            };
            assert_eq!(TipFault::of(game.attempt().history(), game.cursor()), expected);
        }
    }
}
