//! A diagnosed slip as a program that can be stepped through.

use super::bug::{Bug, Diagnosis, Role, Task};
use crate::lesson::program::{self, BaseCase, Execution, Procedure};
use crate::puzzle::Puzzle;

impl Diagnosis {
    /// None unless the slip is inside the classic recursion, and that was called for `puzzle`.
    pub fn faulty_program(&self, puzzle: Puzzle) -> Option<Execution> {
        let procedure = procedure(self.bug).filter(|_| Task::of(puzzle) == self.task)?;
        Execution::faulty(procedure, puzzle)
    }
}

fn procedure(bug: Bug) -> Option<Procedure> {
    let mut procedure = Procedure::right(BaseCase::OneDisk);
    match bug {
        Bug::FirstCall(roles) => procedure.first_call = Some(roles.map(role)),
        Bug::SecondCall(roles) => procedure.second_call = Some(roles.map(role)),
        Bug::BothCalls(first, second) => {
            procedure.first_call = Some(first.map(role));
            procedure.second_call = Some(second.map(role));
        }
        Bug::PrintedPegs { from, to, in_base, in_rest } => {
            if in_base {
                procedure.base_pegs = [from, to].map(role);
            }
            if in_rest {
                procedure.move_pegs = [from, to].map(role);
            }
        }
        Bug::SilentBase => procedure.base_moves = 0,
        Bug::BaseTwice => procedure.base_moves = 2,
        Bug::TooDeep(disk) => {
            procedure.base = BaseCase::NoDisk;
            procedure.base_disk = disk;
        }
        Bug::MissingFirstCall => procedure.first_call = None,
        Bug::MissingSecondCall => procedure.second_call = None,
        Bug::PrintsBefore => procedure.calls_before_move = 0,
        Bug::PrintsAfter => procedure.calls_before_move = 2,
        _ => return None,
    }
    Some(procedure)
}

fn role(role: Role) -> program::Role {
    match role {
        Role::Source => program::Role::Source,
        Role::Target => program::Role::Target,
        Role::Spare | Role::Parking => program::Role::Spare,
    }
}

#[cfg(test)]
mod tests {
    use super::super::three_pegs::{Program, both_calls, classic_bugs};
    use super::*;
    use crate::lesson::listing::Language;
    use crate::lesson::program::ParameterOrder;
    use crate::puzzle::Move;
    use crate::testing::puzzle;

    fn printed(bug: Option<Bug>, task: Task) -> Vec<Move> {
        let mut moves = Vec::new();
        Program::new(bug, task).unwrap().run(&mut |made| {
            moves.push(made);
            true
        });
        moves
    }

    fn slips(puzzle: Puzzle) -> impl Iterator<Item = (Execution, Vec<Move>)> {
        let task = Task::of(puzzle);
        classic_bugs().into_iter().chain(both_calls()).map(move |bug| {
            let diagnosis = Diagnosis { bug, task, first_difference: None };
            (diagnosis.faulty_program(puzzle).unwrap(), printed(Some(bug), task))
        })
    }

    #[test]
    fn each_slip_makes_the_moves_that_it_is_diagnosed_by_and_stops_at_the_first_wrong_one() {
        for code in ["classic:AAA:C", "classic:BBBB:A"] {
            let right = printed(None, Task::of(puzzle(code)));
            for (run, moves) in slips(puzzle(code)) {
                let made: Vec<Move> = (0..run.end()).filter_map(|it| run.at(it).makes).collect();
                assert_eq!(made, moves);
                let agreed = moves.iter().zip(&right).take_while(|(a, b)| a == b).count();
                let stop = run.at(run.stride(0, program::Stride::Over));
                assert_eq!((stop.moves, stop.makes), (agreed as u128, Some(moves[agreed])));
                let rows = Language::C.listing(run, ParameterOrder::SpareLast);
                assert!(rows.iter().any(|row| row.is_faulty));
            }
        }
    }
}
