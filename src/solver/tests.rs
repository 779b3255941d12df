use std::collections::{HashMap, VecDeque};

use proptest::prelude::*;

use super::*;
use crate::puzzle::Peg::{self, A, B, C};
use crate::testing::{position, puzzle, seeded};

/// A search on plain strings that shares no code with the solvers or the rules.
struct Search {
    links: Vec<(u8, u8)>,
    words: Vec<Vec<u8>>,
}

impl Search {
    fn new(rules: Rules, disks: usize) -> Self {
        let (pegs, links) = match rules {
            Rules::Classic => ("ABC", "AB BA AC CA BC CB"),
            Rules::Adjacent => ("ABC", "AB BA BC CB"),
            Rules::Cyclic => ("ABC", "AB BC CA"),
            Rules::FourPegs => ("ABCD", "AB BA AC CA BC CB AD DA BD DB CD DC"),
        };
        let mut words = vec![vec![]];
        for _ in 0..disks {
            words =
                words.iter().flat_map(|w| pegs.bytes().map(|p| [&w[..], &[p]].concat())).collect();
        }
        let links = links.split(' ').map(|l| (l.as_bytes()[0], l.as_bytes()[1])).collect();
        Self { links, words }
    }

    fn play(&self, word: &[u8], from: u8, to: u8) -> Option<Vec<u8>> {
        let top = word.iter().rposition(|&peg| peg == from)?;
        (self.links.contains(&(from, to)) && !word[top..].contains(&to)).then(|| {
            let mut next = word.to_vec();
            next[top] = to;
            next
        })
    }

    /// Searches forwards, where the tables search backwards.
    fn distances_from(&self, start: &[u8]) -> HashMap<Vec<u8>, u128> {
        let mut seen = HashMap::from([(start.to_vec(), 0)]);
        let mut queue = VecDeque::from([start.to_vec()]);
        while let Some(word) = queue.pop_front() {
            let distance = seen[&word] + 1;
            for next in self.links.iter().filter_map(|&(from, to)| self.play(&word, from, to)) {
                seen.entry(next.clone()).or_insert_with(|| {
                    queue.push_back(next);
                    distance
                });
            }
        }
        seen
    }

    fn follow(&self, word: &[u8], step: Move) -> Vec<u8> {
        let next = self
            .play(word, step.from.letter() as u8, step.to.letter() as u8)
            .expect("a legal move");
        assert_ne!(
            next[word.len() - usize::from(step.disk)],
            word[word.len() - usize::from(step.disk)]
        );
        next
    }
}

fn parsed(word: &[u8]) -> Position {
    position(std::str::from_utf8(word).unwrap())
}

fn written(moves: impl Iterator<Item = Move>) -> String {
    moves.map(|m| format!("{}{}{}", m.disk, m.from, m.to)).collect::<Vec<_>>().join(" ")
}

#[test]
fn batches_of_any_size_hold_the_machines_own_moves() {
    for word in Search::new(Rules::Classic, 6).words {
        for (goal, size) in [(A, 1), (B, 2), (C, 3), (A, 4), (B, 7), (C, 100)] {
            let mut machine = TipRotation::new(parsed(&word), goal);
            let expected: Vec<Move> = machine.clone().collect();
            let mut batch = vec![Move { disk: 9, from: A, to: A }; size];
            let mut found = Vec::new();
            while let count @ 1.. = machine.fill(&mut batch) {
                found.extend_from_slice(&batch[..count]);
                assert!(count == size || found.len() == expected.len());
            }
            assert_eq!(found, expected);
        }
    }
}

#[test]
fn three_methods_match_the_search_from_every_position_up_to_8_disks() {
    for (disks, goal) in (1..=8).flat_map(|disks| [A, B, C].map(|goal| (disks, goal))) {
        let search = Search::new(Rules::Classic, disks);
        // Classic moves can be reversed, so distances from the goal are distances to it.
        let distances = search.distances_from(&vec![goal.letter() as u8; disks]);
        let closer: HashMap<Position, (Move, Position)> = (search.words.iter())
            .filter_map(|word| {
                let step = TipRotation::new(parsed(word), goal).next()?;
                let next = search.follow(word, step);
                assert_eq!(distances[&next] + 1, distances[word]);
                Some((parsed(word), (step, parsed(&next))))
            })
            .collect();
        assert_eq!(closer.len(), search.words.len() - 1);
        for word in &search.words {
            let start = parsed(word);
            let path = std::iter::successors(closer.get(&start), |(_, next)| closer.get(next));
            let shortest: Vec<Move> = path.map(|&(step, _)| step).collect();
            assert_eq!(u128::from(legs::distance(start, goal)), distances[word]);
            assert!(TipRotation::new(start, goal).eq(shortest.iter().copied()), "tip {start}");
            assert!(GrayCode::new(start, goal).eq(shortest.iter().copied()), "gray {start}");
            assert!(Recursion::new(start, goal).eq(shortest.iter().copied()), "recursion {start}");
        }
    }
}

#[test]
fn every_rule_set_matches_the_search_between_all_pairs() {
    for rules in Rules::ALL {
        for disks in 1..=if rules == Rules::FourPegs { 4 } else { 5 } {
            let search = Search::new(rules, disks);
            let from: HashMap<_, _> =
                search.words.iter().map(|w| (w.clone(), search.distances_from(w))).collect();
            for goal in &search.words {
                let solver = Solver::new(Puzzle::new(rules, parsed(goal), parsed(goal)).unwrap());
                for start in &search.words {
                    let here = parsed(start);
                    let distance = from[start][goal];
                    assert_eq!(solver.distance(here), distance, "{rules} {here} {}", parsed(goal));
                    let Some(hint) = solver.hint(here) else {
                        assert_eq!(start, goal);
                        continue;
                    };
                    let next = search.follow(start, hint.step);
                    assert_eq!(from[&next][goal] + 1, distance);
                    let planned = solver.plan(here).into_iter().map(|stage| match stage {
                        Stage::Smaller { moves, .. } => moves,
                        Stage::Largest(_) => 1,
                    });
                    assert_eq!(planned.sum::<u128>(), distance);
                    // The rest of a solution is the solution from there.
                    let half = distance / 2;
                    assert_eq!(
                        solver.position_after(here, half + 1),
                        solver.position_after(parsed(&next), half)
                    );
                    assert_eq!(solver.position_after(here, distance), parsed(goal));
                }
            }
        }
    }
}

#[test]
fn a_reason_tells_what_the_largest_misplaced_disk_really_does_next() {
    for (rules, disks) in
        Rules::ALL.map(|rules| (rules, if rules == Rules::FourPegs { 3 } else { 4 }))
    {
        let search = Search::new(rules, disks);
        for (goal, start) in
            search.words.iter().flat_map(|goal| search.words.iter().map(move |start| (goal, start)))
        {
            let solver = Solver::new(Puzzle::new(rules, parsed(start), parsed(goal)).unwrap());
            let Some(Hint { reason, step, .. }) = solver.hint(parsed(start)) else { continue };
            let mut word = start.clone();
            let mut was_told = false;
            assert_eq!(solver.moves(parsed(start)).next(), Some(step));
            for (number, step) in (1..).zip(solver.moves(parsed(start))) {
                assert!(step.disk <= reason.largest.disk);
                if step.disk == reason.largest.disk && !std::mem::replace(&mut was_told, true) {
                    assert_eq!(
                        (step, parsed(&word).smallest(step.disk - 1)),
                        (reason.largest, reason.waiting)
                    );
                }
                word = search.follow(&word, step);
                assert_eq!(parsed(&word), solver.position_after(parsed(start), number));
            }
            assert!(was_told && word == *goal);
        }
    }
}

#[test]
fn a_four_peg_tower_of_any_size_is_carried_legally_by_its_split() {
    let search = Search::new(Rules::FourPegs, 1);
    for (disks, ends) in (1..=64).zip(["AD", "BA", "DC", "CB"].into_iter().cycle()) {
        let [start, goal] = [0, 1].map(|end| vec![ends.as_bytes()[end]; disks]);
        let puzzle = Puzzle::new(Rules::FourPegs, parsed(&start), parsed(&goal)).unwrap();
        let solution = Solution::new(puzzle);
        // The differences are 1, 2, 2, 4, 4, 4, 8, …
        let differences = (0..).flat_map(|power| std::iter::repeat_n(1 << power, power + 1));
        assert_eq!(solution.length(), differences.take(disks).sum());
        assert_eq!(solution.position_after(solution.length() + 1), None);
        assert_eq!(solution.move_number(u128::MAX), None);
        if disks <= 32 || disks == 64 {
            assert_eq!(solution.moves().count() as u128, solution.length());
            assert_eq!(solution.moves().fold(start, |word, step| search.follow(&word, step)), goal);
        }
        if disks <= 8 {
            let solver = Solver::new(puzzle);
            assert_eq!(solver.distance(puzzle.start()), solution.length());
            assert!(solver.moves(puzzle.start()).eq(solution.moves()), "hints follow the split");
        }
    }
    let nowhere = Solution::new(puzzle(&format!("four-pegs:{}:A", "A".repeat(64))));
    assert_eq!((nowhere.length(), nowhere.moves().next()), (0, None));
}

#[test]
fn a_split_route_is_exact_wherever_it_is_found() {
    for (disks, ends) in [(1, "AD"), (2, "AD"), (4, "CB"), (5, "DA"), (7, "AD")] {
        let search = Search::new(Rules::FourPegs, disks);
        let [start, goal] = [0, 1].map(|end| vec![ends.as_bytes()[end]; disks]);
        let puzzle = Puzzle::new(Rules::FourPegs, parsed(&start), parsed(&goal)).unwrap();
        let solver = Solver::new(puzzle);
        let distances = search.distances_from(&goal);
        let mut found = 0;
        for word in &search.words {
            let Some(route) = SplitRoute::find(puzzle, parsed(word)) else { continue };
            found += 1;
            assert_eq!(route.to_go(), distances[word]);
            assert_eq!(route.hint(), solver.hint(parsed(word)));
            let moves: Vec<Move> = route.moves().collect();
            assert_eq!(moves.len() as u128, distances[word]);
            assert_eq!(moves.iter().fold(word.clone(), |at, &it| search.follow(&at, it)), goal);
        }
        assert!(disks == 1 || found > distances[&start] + 1, "there is more than one route");
    }
}

#[test]
fn hints_alone_carry_a_tower_of_any_size_on_four_pegs() {
    for (disks, fewest) in [(13, 97), (15, 129), (30, 1025)] {
        let search = Search::new(Rules::FourPegs, 1);
        let mut word = vec![b'A'; disks];
        let puzzle = puzzle(&format!("four-pegs:{}:D", "A".repeat(disks)));
        for left in (1..=fewest).rev() {
            let hint = SplitRoute::find(puzzle, parsed(&word)).unwrap().hint().unwrap();
            assert_eq!(hint.remaining, left);
            word = search.follow(&word, hint.step);
        }
        assert_eq!(word, vec![b'D'; disks]);
    }
}

/// From five disks on, the larger disks that choose a table's block can be in each other's way.
#[test]
fn larger_sizes_match_the_search_between_sampled_pairs() {
    let mut random = fastrand::Rng::with_seed(1);
    for (rules, disks) in
        [(Rules::Adjacent, 7), (Rules::Cyclic, 7), (Rules::FourPegs, 5), (Rules::FourPegs, 6)]
    {
        let search = Search::new(rules, disks);
        let mut sample = |count| random.choose_multiple(&search.words, count);
        let starts: Vec<_> = sample(8).into_iter().map(|w| (w, search.distances_from(w))).collect();
        for goal in sample(60) {
            let solver = Solver::new(Puzzle::new(rules, parsed(goal), parsed(goal)).unwrap());
            for (start, distances) in &starts {
                assert_eq!(solver.distance(parsed(start)), distances[goal], "{rules}");
            }
        }
    }
}

#[test]
fn towers_take_the_published_numbers_of_moves() {
    let rows = include_str!("../../tests/data/tower-lengths.txt")
        .lines()
        .filter(|line| !line.starts_with('#'));
    let mut checked = 0;
    for row in rows {
        let words: Vec<&str> = row.split_whitespace().collect();
        for (index, length) in words[2..].iter().enumerate() {
            let code = format!("{}:{}:{}", words[0], "A".repeat(index + 1), words[1]);
            assert_eq!(Solution::new(puzzle(&code)).length().to_string(), *length, "{code}");
            checked += 1;
        }
    }
    assert_eq!(checked, 65);
}

#[test]
fn the_worked_example() {
    let moves = written(TipRotation::new(position("ABCA"), C));
    assert_eq!(moves, "2CB 1AB 4AC 1BC 2BA 1CA 3BC 1AB 2AC 1BC");
    let reason = Solver::new(puzzle("classic:ABCA:C")).hint(position("ABCA")).unwrap().reason;
    let largest = Move { disk: 4, from: A, to: C };
    let waiting = position("BBB");
    assert_eq!(reason, Reason { rules: Rules::Classic, largest, home: C, waiting, next: None });
}

#[test]
fn the_largest_disk_moves_twice_where_that_is_shorter() {
    let solution = Solution::new(puzzle("classic:ABBBB:BAAAA"));
    assert_eq!(solution.length(), 17);
    assert_eq!(written(solution.moves().filter(|step| step.disk == 5)), "5AC 5CB");
}

#[test]
fn sixty_four_disks_end_on_the_last_move() {
    let solution = Solution::new(Puzzle::tower(Rules::Classic, 64, C));
    let last = u128::from(u64::MAX);
    assert_eq!(solution.length(), last);
    assert_eq!(Solution::new(Puzzle::tower(Rules::Adjacent, 64, C)).length(), 3_u128.pow(64) - 1);
    assert_eq!(solution.move_number(1 << 63), Some(Move { disk: 64, from: A, to: C }));
    assert_eq!([0, last + 1, u128::MAX].map(|number| solution.move_number(number)), [None; 3]);
    let near_the_end = solution.position_after(last - 3).unwrap();
    assert_eq!(written(GrayCode::new(near_the_end, C)), "1AB 2AC 1BC");
}

#[test]
fn a_cancelled_table_gives_no_solver() {
    let mut reports = Vec::new();
    let solver = Solver::build(Puzzle::tower(Rules::FourPegs, 10, Peg::D), &mut |share| {
        reports.push(share);
        reports.len() < 3
    });
    assert!(solver.is_none());
    assert!(reports.len() == 3 && reports.is_sorted() && reports[2] < 0.2, "{reports:?}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn methods_agree_and_seeking_matches_stepping(letters in "[A-C]{64}|[A-C]{1,64}", goal in 0..3_usize, skip: u64) {
        let start = position(&letters);
        let goal = Peg::from_index(goal);
        let solver = Solver::new(Puzzle::new(Rules::Classic, start, Position::stacked(start.disks(), goal)).unwrap());
        let skip = u128::from(skip) % (solver.distance(start) + 1);
        let mut here = solver.position_after(start, skip);
        prop_assert_eq!(solver.distance(here), solver.distance(start) - skip);
        let tip: Vec<Move> = TipRotation::new(here, goal).take(100).collect();
        prop_assert!(GrayCode::new(here, goal).take(100).eq(tip.iter().copied()));
        prop_assert!(Recursion::new(here, goal).take(100).eq(tip.iter().copied()));
        prop_assert!(Recursion::resumed(start, goal, skip).take(100).eq(tip.iter().copied()));
        for (number, &step) in (1..).zip(&tip) {
            prop_assert_eq!(Rules::Classic.check(here, step.from, step.to), Ok(step));
            here = here.after(step);
            prop_assert_eq!(here, solver.position_after(start, skip + number));
        }
    }

    #[test]
    fn any_two_large_positions_are_joined_by_a_shortest_route(start in "[A-C]{64}", goal in "[A-C]{64}", skip: u64) {
        let solver = Solver::new(puzzle(&format!("classic:{start}:{goal}")));
        let total = solver.distance(position(&start));
        let skip = u128::from(skip) % total;
        let here = solver.position_after(position(&start), skip);
        let choices = solver.choices(here);
        prop_assert_eq!(choices[0].1, total - skip - 1);
        prop_assert_eq!(here.after(choices[0].0), solver.position_after(position(&start), skip + 1));
    }

    #[test]
    fn at_64_disks_the_best_move_gains_one_and_no_move_gains_more(
        code in "(classic|adjacent|cyclic):([A-C]{64}|A{64}):([A-C]{64}|[BC])", skip: u128,
    ) {
        let puzzle = puzzle(&code);
        let solver = Solver::new(puzzle);
        let start = puzzle.start();
        let total = solver.distance(puzzle.start());
        let turning_points = [0, solver.route(start).unwrap().opening(), total - 1];
        for skip in turning_points.into_iter().chain([skip % total]) {
            let mut here = solver.position_after(start, skip);
            for (done, step) in (skip..).zip(solver.moves(here)).take(20) {
                prop_assert_eq!(solver.distance(here), total - done);
                prop_assert_eq!(solver.hint(here).map(|hint| hint.step), Some(step));
                prop_assert_eq!(puzzle.rules().check(here, step.from, step.to), Ok(step));
                prop_assert_eq!(solver.choices(here)[0], (step, total - done - 1));
                here = here.after(step);
                prop_assert_eq!(here, solver.position_after(start, done + 1));
            }
        }
        prop_assert_eq!(solver.position_after(start, total), puzzle.goal());
    }

    #[test]
    fn a_resumed_recursion_has_the_stack_of_one_that_ran(letters in "[A-C]{1,7}") {
        let mut running = Recursion::new(position(&letters), C);
        for moves in 0.. {
            let resumed = Recursion::resumed(position(&letters), C, moves);
            prop_assert_eq!(resumed.stack(), running.stack());
            if running.next().is_none() {
                break;
            }
        }
    }

    #[test]
    fn the_tip_keeps_each_stretchs_direction(letters in "[A-C]{1,8}") {
        let mut machine = TipRotation::new(position(&letters), B);
        for stretch in machine.stretches() {
            let Leg { disk, from, to } = stretch.tower;
            prop_assert_eq!(stretch.turn, crate::puzzle::Turn::carrying(disk, from, to));
            for step in machine.by_ref().take(stretch.moves as usize).filter(|step| step.disk == 1) {
                prop_assert_eq!(step.to, step.from.turned(stretch.turn));
            }
        }
        prop_assert_eq!(machine.next(), None);
    }
}

#[test]
fn the_lessons_rule_alone_solves_every_position_in_the_fewest_moves() {
    for (disks, goal) in (1..=6).flat_map(|disks| [A, B, C].map(|goal| (disks, goal))) {
        let search = Search::new(Rules::Classic, disks);
        let home = vec![goal.letter() as u8; disks];
        let solver = Solver::new(Puzzle::tower(Rules::Classic, disks as u8, goal));
        for (mut word, fewest) in search.distances_from(&home) {
            for _ in 0..fewest {
                let here = position(std::str::from_utf8(&word).unwrap());
                let chain = crate::lesson::chain::chain(here, goal);
                assert!(
                    chain.iter().map(|&link| Crossing::from(link)).eq(solver.chain(here)),
                    "a hint shows the same chain"
                );
                word = search.follow(&word, *chain.last().unwrap());
            }
            assert_eq!(word, home);
        }
    }
}

#[test]
fn a_chain_ends_in_the_best_move_whatever_the_goal() {
    let words = Search::new(Rules::Classic, 4).words;
    let all = || words.iter().map(|word| position(std::str::from_utf8(word).unwrap()));
    for (start, goal) in all().flat_map(|start| all().map(move |goal| (start, goal))) {
        let solver = Solver::new(Puzzle::new(Rules::Classic, start, goal).unwrap());
        assert_eq!(
            solver.chain(start).last().map(|link| link.first_move()),
            solver.best_move(start)
        );
    }
}
