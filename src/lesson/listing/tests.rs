use std::fs;
use std::process::Command;

use super::*;
use crate::lesson::program::{BaseCase, Program};
use crate::puzzle::Move;
use crate::solver::Solution;
use crate::testing::puzzle;

fn printed(language: Language, rows: &[Row]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let (file, script) = match language {
        Language::Python => ("hanoi.py", "python3 hanoi.py"),
        Language::C => ("hanoi.c", "cc -Wall -Werror hanoi.c && ./a.out"),
        Language::Java => ("Hanoi.java", "java Hanoi.java"),
    };
    let source: Vec<&str> = rows.iter().map(|row| row.code.as_str()).collect();
    fs::write(folder.path().join(file), source.join("\n")).unwrap();
    let output = Command::new("sh").args(["-c", script]).current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

fn sentences(moves: impl Iterator<Item = Move>) -> Vec<String> {
    moves.map(|Move { disk, from, to }| format!("Move disk {disk} from {from} to {to}")).collect()
}

#[test]
#[ignore = "needs python3, cc and java"]
fn every_listing_prints_the_shortest_solution() {
    let tower = puzzle("classic:BBBB:A");
    let mut runs = Vec::new();
    for program in [Program::TipLoop, Program::GrayLoop] {
        runs.push((tower, program, BaseCase::OneDisk, ParameterOrder::SpareLast));
    }
    for puzzle in [tower, puzzle("classic:ACBAB:C")] {
        for base in BaseCase::ALL {
            runs.extend(ParameterOrder::ALL.map(|it| (puzzle, Program::Recursive, base, it)));
        }
    }
    for (puzzle, program, base, order) in runs {
        let run = Execution::new(program, base, puzzle).unwrap();
        let solution = Solution::new(puzzle);
        let best = sentences(solution.moves());
        for language in Language::ALL {
            assert_eq!(printed(language, &language.listing(run, order)), best, "{language:?}");
        }
    }
}

#[test]
#[ignore = "needs python3, cc and java"]
fn a_faulty_listing_prints_the_moves_that_its_steps_make() {
    let right = Procedure::right(BaseCase::OneDisk);
    let procedures = [
        Procedure { first_call: Some(Role::ALL), ..right },
        Procedure { second_call: None, ..right },
        Procedure { move_pegs: [Role::Target, Role::Source], base_moves: 2, ..right },
        Procedure { calls_before_move: 2, base_moves: 0, ..right },
        Procedure { base: BaseCase::NoDisk, base_disk: 0, ..right },
    ];
    for (procedure, order) in procedures.into_iter().zip(ParameterOrder::ALL.into_iter().cycle()) {
        let run = Execution::faulty(procedure, puzzle("classic:AAA:C")).unwrap();
        let made = sentences((0..run.end()).filter_map(|step| run.at(step).makes));
        for language in Language::ALL {
            assert_eq!(printed(language, &language.listing(run, order)), made, "{procedure:?}");
        }
    }
}
