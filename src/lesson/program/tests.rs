use super::*;
use crate::lesson::listing::Language;
use crate::solver::Solver;
use crate::testing::puzzle;

const PROGRAMS: [Program; 3] = [Program::Recursive, Program::TipLoop, Program::GrayLoop];

fn run(program: Program, disks: usize) -> Execution {
    let tower = puzzle(&format!("classic:{}:C", "A".repeat(disks)));
    Execution::new(program, BaseCase::OneDisk, tower).unwrap()
}

/// The recursion itself, noting each line as a debugger would.
struct Debugger {
    base: u8,
    start: Position,
    moves: Vec<Move>,
    lines: Vec<(Line, u128, Call)>,
}

impl Debugger {
    fn note(&mut self, line: Line, call: Call) {
        self.lines.push((line, self.moves.len() as u128, call));
    }

    fn hanoi(&mut self, n: u8, src: Peg, dst: Peg, spare: Peg) {
        let call = Call { disks: n, from: Some(src), to: dst };
        self.note(Line::Enter, call);
        if n == self.base {
            if n == 1 {
                self.note(Line::BaseMove, call);
                self.moves.push(Move { disk: 1, from: src, to: dst });
            }
            return self.note(Line::BaseReturn, call);
        }
        self.note(Line::FirstCall, call);
        self.hanoi(n - 1, src, spare, dst);
        self.note(Line::Move, call);
        self.moves.push(Move { disk: n, from: src, to: dst });
        self.note(Line::SecondCall, call);
        self.hanoi(n - 1, spare, dst, src);
        self.note(Line::Return, call);
    }

    fn gather(&mut self, n: u8, dst: Peg) {
        let call = Call { disks: n, from: None, to: dst };
        self.note(Line::GatherEnter, call);
        if n == 0 {
            return self.note(Line::GatherBaseReturn, call);
        }
        self.note(Line::Look, call);
        let src = self.start.peg(n);
        self.note(Line::Compare, call);
        if src == dst {
            self.note(Line::GatherOnTop, call);
            self.gather(n - 1, dst);
            return self.note(Line::GatherEarlyReturn, call);
        }
        self.note(Line::ChooseSpare, call);
        let spare = src.third(dst);
        self.note(Line::GatherAside, call);
        self.gather(n - 1, spare);
        self.note(Line::GatherMove, call);
        self.moves.push(Move { disk: n, from: src, to: dst });
        self.note(Line::AnySmaller, call);
        if n > 1 {
            self.note(Line::CarryBack, call);
            self.hanoi(n - 1, spare, dst, src);
        }
        self.note(Line::GatherReturn, call);
    }
}

#[test]
fn from_every_start_each_step_is_the_one_that_a_real_recursion_takes() {
    for (disks, base) in (1..=4).flat_map(|disks| BaseCase::ALL.map(|base| (disks, base))) {
        // The last number would be the tower on C.
        for number in 0..3_usize.pow(disks) - 1 {
            let letter = |place| ['A', 'B', 'C'][number / 3_usize.pow(place) % 3];
            let letters: String = (0..disks).map(letter).collect();
            let puzzle = puzzle(&format!("classic:{letters}:C"));
            let start = puzzle.start();
            let mut real = Debugger { base: base.disks(), start, moves: vec![], lines: vec![] };
            match start.tower_peg() {
                Some(src) => real.hanoi(start.disks(), src, Peg::C, src.third(Peg::C)),
                None => real.gather(start.disks(), Peg::C),
            }
            let run = Execution::new(Program::Recursive, base, puzzle).unwrap();
            let moments: Vec<Moment> = (1..run.end()).map(|step| run.at(step)).collect();
            let told = moments.iter().map(|it| (it.line, it.moves, it.stack.last().unwrap().call));
            assert_eq!(told.collect::<Vec<_>>(), real.lines, "{letters}");
            assert_eq!(moments.iter().filter_map(|it| it.makes).collect::<Vec<_>>(), real.moves);
            assert_eq!(moments.iter().map(|it| it.stack.len()).max(), Some(run.depth().into()));
            for (made, &next) in real.moves.iter().enumerate().skip(1) {
                let moment = run.at(run.step_after(made as u128));
                assert_eq!((moment.moves, moment.makes), (made as u128, Some(next)));
            }
        }
    }
}

#[test]
fn gathering_64_disks_makes_the_solvers_moves() {
    let puzzle = puzzle(&format!("classic:{}:C", "ABCA".repeat(16)));
    let run = Execution::new(Program::Recursive, BaseCase::NoDisk, puzzle).unwrap();
    let solver = Solver::new(puzzle);
    assert_eq!(run.root.moves, solver.distance(puzzle.start()));
    for moves in [1, 1000, run.root.moves / 3, run.root.moves - 1] {
        let best = solver.best_move(solver.position_after(puzzle.start(), moves));
        assert_eq!(run.at(run.step_after(moves)).makes, best);
    }
}

#[test]
fn only_a_moving_line_moves_and_it_names_the_solvers_disk() {
    for (program, disks) in PROGRAMS.into_iter().flat_map(|it| [1, 4, 64].map(|disks| (it, disks)))
    {
        let run = run(program, disks);
        let start = Position::stacked(disks as u8, Peg::A);
        let solver = Solver::new(Puzzle::tower(crate::Rules::Classic, disks as u8, Peg::C));
        let firsts = [0, run.end() / 2 - 2, run.end().saturating_sub(70)];
        for step in firsts.into_iter().flat_map(|first| (first..run.end()).take(70)) {
            let now = run.at(step);
            let next = run.at(step + 1);
            let moves = matches!(now.line, Line::BaseMove | Line::Move | Line::Tip | Line::Forced);
            assert_eq!(next.moves - now.moves, u128::from(moves), "{program:?} {step}");
            assert!(!moves || now.moves == 0 || run.step_after(now.moves) == step);
            let position = solver.position_after(start, now.moves);
            if matches!(now.line, Line::Move | Line::Forced) {
                let disk = solver.best_move(position).unwrap().disk.to_string();
                let values = run.values(&now, position, ParameterOrder::SpareLast);
                assert!(values.contains(&("n", disk.clone())) || values.contains(&("disk", disk)));
            }
            for language in Language::ALL {
                assert_eq!(
                    language
                        .listing(run, ParameterOrder::SpareLast)
                        .iter()
                        .filter(|row| row.line == Some(now.line))
                        .count(),
                    1
                );
            }
        }
        assert_eq!(run.at(run.end()).moves, (1 << disks) - 1);
    }
}

#[test]
fn over_and_out_land_on_the_callers_next_line() {
    let run = run(Program::Recursive, 3);
    let lands = |step, stride| {
        let Moment { line, moves, stack, .. } = run.at(run.stride(step, stride));
        (line, moves, stack.len())
    };
    assert_eq!(lands(2, Stride::Into), (Line::Enter, 0, 2));
    assert_eq!(lands(2, Stride::Over), (Line::Move, 3, 1));
    assert_eq!(lands(5, Stride::Out), (Line::Move, 1, 2));
    assert_eq!([lands(0, Stride::Over), lands(2, Stride::Out)], [(Line::End, 7, 0); 2]);
}
