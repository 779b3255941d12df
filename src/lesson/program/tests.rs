use super::*;
use crate::lesson::listing::Language;
use crate::solver::Solver;
use crate::testing::puzzle;

const PROGRAMS: [Program; 3] = [Program::Recursive, Program::TipLoop, Program::GrayLoop];

fn run(program: Program, disks: usize) -> Execution {
    Execution::new(program, puzzle(&format!("classic:{}:C", "A".repeat(disks)))).unwrap()
}

/// The recursion itself, noting each line as a debugger would.
fn trace(
    n: u8,
    [src, dst, spare]: [Peg; 3],
    moves: &mut u128,
    lines: &mut Vec<(Line, u128, u8, Peg, Peg)>,
) {
    let note = |lines: &mut Vec<_>, line, moves: &u128| lines.push((line, *moves, n, src, dst));
    note(lines, Line::Enter, moves);
    if n == 1 {
        note(lines, Line::BaseMove, moves);
        *moves += 1;
        return note(lines, Line::BaseReturn, moves);
    }
    note(lines, Line::FirstCall, moves);
    trace(n - 1, [src, spare, dst], moves, lines);
    note(lines, Line::Move, moves);
    *moves += 1;
    note(lines, Line::SecondCall, moves);
    trace(n - 1, [spare, dst, src], moves, lines);
    note(lines, Line::Return, moves);
}

#[test]
fn every_step_is_the_one_that_a_real_recursion_takes() {
    for disks in 1..=6 {
        let run = run(Program::Recursive, disks);
        let mut lines = Vec::new();
        trace(disks as u8, [Peg::A, Peg::C, Peg::B], &mut 0, &mut lines);
        let told = (1..run.end()).map(|step| run.at(step)).map(|Moment { line, moves, stack }| {
            let Frame { disks, from, to, .. } = *stack.last().unwrap();
            (line, moves, disks, from, to)
        });
        assert_eq!(told.collect::<Vec<_>>(), lines);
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
                let values = run.values(&now, position);
                assert!(values.contains(&("n", disk.clone())) || values.contains(&("disk", disk)));
            }
            for language in Language::ALL {
                assert_eq!(
                    language.listing(run).iter().filter(|row| row.1 == Some(now.line)).count(),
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
        let Moment { line, moves, stack } = run.at(run.stride(step, stride));
        (line, moves, stack.len())
    };
    assert_eq!(lands(2, Stride::Into), (Line::Enter, 0, 2));
    assert_eq!(lands(2, Stride::Over), (Line::Move, 3, 1));
    assert_eq!(lands(5, Stride::Out), (Line::Move, 1, 2));
    assert_eq!([lands(0, Stride::Over), lands(2, Stride::Out)], [(Line::End, 7, 0); 2]);
}
