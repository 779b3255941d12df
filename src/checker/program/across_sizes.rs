//! Finds the bug that explains a program's output at every size.
//!
//! A slip that fits one size and not another is not the program's, so it is dropped. One that fits
//! them all also explains the lists of a move or two, which are too short to tell by themselves.

use super::execution::Ending;
use super::tested::{Outcome, Run};
use crate::checker::diagnosis::{Bug, Diagnosis, Printed, Task};
use crate::checker::moves::WrittenMove;
use crate::checker::verdict::Verdict;

/// Gives each run its share of the diagnosis, and returns the program's. `moves` are each run's.
pub fn diagnose(
    runs: &mut [Run],
    moves: &[&[WrittenMove]],
    is_always_the_same: bool,
) -> Vec<Diagnosis> {
    let sizes: Vec<(&Run, Printed<'_>)> = runs
        .iter()
        .zip(moves)
        .map(|(run, it)| (run, Printed::new(it, run.puzzle.rules())))
        .collect();
    let shown = if is_always_the_same {
        let ignoring = |run: &Run| {
            vec![Diagnosis {
                bug: Bug::IgnoresInput,
                task: Task::of(run.puzzle),
                first_difference: None,
            }]
        };
        runs.iter().map(ignoring).collect()
    } else {
        overflow(&sizes).or_else(|| slips(&sizes)).unwrap_or_else(|| vec![Vec::new(); runs.len()])
    };

    let mut of_program = Vec::new();
    for ((run, mut shown), moves) in runs.iter_mut().zip(shown).zip(moves) {
        let has_crashed = !matches!(run.ending, Ending::Succeeded);
        let Some(Ok(findings)) = &mut run.list else { continue };
        if findings.verdict == Verdict::Optimal && !has_crashed {
            shown.clear();
        }
        // A bug is told best where it prints something.
        if of_program.is_empty() && !moves.is_empty() {
            of_program.clone_from(&shown);
        }
        findings.diagnoses.retain(|found| found.bug == Bug::Counter);
        findings.diagnoses.splice(..0, shown);
    }
    let lists = runs.iter().filter_map(|run| run.list.as_ref()?.as_ref().ok());
    let counter = lists.flat_map(|list| &list.diagnoses).find(|found| found.bug == Bug::Counter);
    of_program.extend(counter);
    of_program
}

fn overflow(sizes: &[(&Run, Printed<'_>)]) -> Option<Vec<Vec<Diagnosis>>> {
    let diagnose = |(run, printed): &(&Run, Printed<'_>)| {
        let has_overflowed = matches!(run.outcome(), Outcome::Crashed)
            && (run.errors.is_overflow || run.ending.is_segmentation_fault());
        Some(vec![printed.diagnose_overflow(Task::of(run.puzzle)).filter(|_| has_overflowed)?])
    };
    sizes.iter().map(diagnose).collect()
}

/// For each size, those of one size's slips that every other confirms. The largest shows most.
fn slips(sizes: &[(&Run, Printed<'_>)]) -> Option<Vec<Vec<Diagnosis>>> {
    sizes.iter().rev().find_map(|(run, _)| {
        // One of several lists says little of the recursion that printed them all.
        let (Outcome::Judged(findings), 1) = (run.outcome(), run.lists) else { return None };
        let confirmed: Vec<Vec<Option<Diagnosis>>> =
            findings.diagnoses.iter().filter_map(|&found| confirm(found, sizes)).collect();
        let at = |size: usize| confirmed.iter().filter_map(|shown| shown[size]).collect();
        (!confirmed.is_empty()).then(|| (0..sizes.len()).map(at).collect())
    })
}

/// How the bug shows at each size that was judged. None if any speaks against it.
fn confirm(found: Diagnosis, sizes: &[(&Run, Printed<'_>)]) -> Option<Vec<Option<Diagnosis>>> {
    let at = |(run, printed): &(&Run, Printed<'_>)| match run.outcome() {
        Outcome::Judged(_) => printed.confirm(found, Task::of(run.puzzle)).map(Some),
        _ => Some(None),
    };
    sizes.iter().map(at).collect()
}
