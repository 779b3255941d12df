//! Judges what one program printed at several sizes.

mod across_sizes;
mod execution;
mod tested;

pub use execution::{Ending, Execution};
pub use tested::{Outcome, Run, Tested};

use std::cmp::Reverse;
use std::sync::Arc;

use super::assignment::Assignment;
use super::error::{CheckError, Checked};
use super::lines::{ReadError, Source};
use super::move_list;
use super::moves::{Reader, WrittenMove};
use super::quotes::Quotes;
use super::report::{Findings, Quote, Report};
use super::solvers::Solvers;
use crate::puzzle::Puzzle;
use execution::Errors;

/// Lists shorter than this can be the same for several sizes, whatever the program does with them.
const FEWEST_TELLING_MOVES: usize = 3;
const OPENING_LINES: usize = 5;

/// `executions` have the smallest puzzle first.
pub fn test(
    executions: Vec<(Puzzle, Execution)>,
    assignment: &Assignment,
    most_moves: usize,
    solvers: &mut Solvers<'_>,
) -> Tested {
    let sizes: Vec<Size<'_>> =
        executions.iter().map(|(puzzle, it)| Size::new(*puzzle, it, assignment)).collect();
    let lists = Marker { most_moves, solvers }.read_all(&sizes);
    let openings: Vec<Vec<Quote>> = sizes.iter().map(Size::opening).collect();
    let reports: Vec<Option<Report>> =
        lists.iter().map(|list| list.as_ref()?.as_ref().ok().map(|it| it.report.clone())).collect();
    let moves: Vec<&[WrittenMove]> =
        reports.iter().map(|it| it.as_ref().map_or(&[][..], Report::written_moves)).collect();
    let is_always_the_same = is_always_the_same(&sizes, &moves);

    let mut runs = Vec::new();
    for (((puzzle, execution), list), opening) in executions.into_iter().zip(lists).zip(openings) {
        let errors = Errors::new(&assignment.encoding.decode(&execution.stderr));
        let lists = list.iter().flatten().map(|worst| worst.lists).sum();
        let list = list.map(|list| list.map(|worst| worst.report.findings));
        runs.push(Run { puzzle, ending: execution.ending, errors, opening, lists, list });
    }
    let diagnoses = across_sizes::diagnose(&mut runs, &moves, is_always_the_same);
    Tested { runs, diagnoses }
}

/// One run's output, and what it is checked against.
struct Size<'a> {
    puzzle: Puzzle,
    execution: &'a Execution,
    assignment: Assignment,
    source: Result<Source<'a>, ReadError>,
}

impl<'a> Size<'a> {
    fn new(puzzle: Puzzle, execution: &'a Execution, assignment: &Assignment) -> Self {
        let mut assignment = assignment.clone();
        assignment.given.spec.disks = Some(puzzle.disks());
        let source = Source::new(&execution.stdout, &assignment.encoding);
        Self { puzzle, execution, assignment, source }
    }

    fn source(&self) -> Result<&Source<'a>, ReadError> {
        self.source.as_ref().map_err(|&error| error)
    }

    fn has_succeeded(&self) -> bool {
        matches!(self.execution.ending, Ending::Succeeded)
    }

    fn opening(&self) -> Vec<Quote> {
        let first = |source: &Source<'_>| Quotes::new(source.lines()).some(1, OPENING_LINES);
        self.source().map(first).unwrap_or_default()
    }
}

/// The worst of so many lists.
struct Worst {
    report: Report,
    lists: usize,
}

struct Marker<'a, 's> {
    most_moves: usize,
    solvers: &'a mut Solvers<'s>,
}

impl Marker<'_, '_> {
    /// The wording is learnt from the run that shows most, if that can be judged.
    fn read_all(&mut self, sizes: &[Size<'_>]) -> Vec<Option<Checked<Worst>>> {
        let mut order: Vec<usize> = (0..sizes.len()).collect();
        order.retain(|&index| sizes[index].execution.ending.is_own());
        order.sort_by_key(|&index| {
            Reverse((sizes[index].has_succeeded(), sizes[index].execution.stdout.len()))
        });
        let mut lists: Vec<Option<Checked<Worst>>> = sizes.iter().map(|_| None).collect();
        let mut example: Option<Reader<'_>> = None;
        for index in order {
            let size = &sizes[index];
            lists[index] = Some(if size.source().is_ok_and(|it| it.text().trim().is_empty()) {
                self.without_moves(size)
            } else if let Some(example) = &example {
                self.read_like(size, example)
            } else {
                self.read_alone(size).map(|(worst, reader)| {
                    example = Some(reader);
                    worst
                })
            });
        }
        lists
    }

    fn read_alone<'a>(&mut self, size: &'a Size<'a>) -> Checked<(Worst, Reader<'a>)> {
        let reader = Reader::new(size.source()?, &size.assignment, self.most_moves)?;
        Ok((self.worst_list(size, &reader)?, reader))
    }

    fn read_like(&mut self, size: &Size<'_>, example: &Reader<'_>) -> Checked<Worst> {
        let has_no_moves = |error: &CheckError| {
            matches!(error, CheckError::List(ReadError::NoMoves | ReadError::NoMatch))
        };
        let reader = example.for_other(size.source()?, &size.assignment)?;
        match self.worst_list(size, &reader) {
            // Only when no reading finds a move is the program said to have printed none.
            Err(error) if has_no_moves(&error) => match self.read_alone(size) {
                Err(own) if has_no_moves(&own) => self.without_moves(size),
                _ => Err(error),
            },
            read => read,
        }
    }

    fn worst_list(&mut self, size: &Size<'_>, reader: &Reader<'_>) -> Checked<Worst> {
        let Solvers { kept, go_on } = self.solvers;
        let mut reports = move_list::check(reader, &size.assignment, kept, *go_on)?;
        let worst = Findings::worst(reports.iter().map(|report| &report.findings));
        Ok(Worst { lists: reports.len(), report: reports.swap_remove(worst) })
    }

    fn without_moves(&mut self, size: &Size<'_>) -> Checked<Worst> {
        let findings = self.solvers.measure(size.puzzle, 0, size.puzzle.start())?;
        let report =
            Report { findings, transcript: Arc::default(), list: 0..0, saved: None, solver: None };
        Ok(Worst { report, lists: 0 })
    }
}

/// Whether it prints the same moves at every size that it finishes.
fn is_always_the_same(sizes: &[Size<'_>], moves: &[&[WrittenMove]]) -> bool {
    let finished: Vec<_> =
        sizes.iter().zip(moves).filter(|(size, _)| size.has_succeeded()).collect();
    let [(first, first_moves), others @ ..] = &finished[..] else { return false };
    let has_same_text = others.iter().all(|(it, _)| it.execution.stdout == first.execution.stdout);
    let pegs = |moves: &[WrittenMove]| moves.iter().map(WrittenMove::pegs).collect::<Vec<_>>();
    let has_same_moves = first_moves.len() >= FEWEST_TELLING_MOVES
        && others
            .iter()
            .all(|(_, it)| it.len() == first_moves.len() && pegs(it) == pegs(first_moves));
    let has_moves = finished.iter().any(|(_, moves)| !moves.is_empty());
    !others.is_empty() && has_moves && (has_same_text || has_same_moves)
}
