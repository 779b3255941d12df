//! Names the bug with which a textbook program prints exactly a given list.

mod bug;
mod four_pegs;
mod output;
mod splits;
mod stepping;
mod three_pegs;

pub use bug::{Bug, Call, Diagnosis, Role, Task};
pub use four_pegs::RIGHT_CALLS as FOUR_PEG_CALLS;
pub use three_pegs::ADJACENT_CALLS;

use super::moves::WrittenMove;
use super::numbering::DiskNumbering;
use crate::puzzle::{MAX_DISKS, Peg, Position, Puzzle, Rules};
use crate::solver::Solution;
use output::Output;
use three_pegs::Program;

/// A list of a move or two is what too many programs print.
const FEWEST_MOVES: usize = 3;
/// With fewer disks, each call shows in only a move, as a wrong base case does.
const FEWEST_DISKS_FOR_BOTH_CALLS: u8 = 3;
const FEWEST_DISKS_FOR_FOUR_PEG_CALLS: u8 = 4;

/// How Python, Java, Node, Ruby, Rust, Go and .NET tell of a recursion without end, in lower case.
const OVERFLOWS: [&str; 7] = [
    "recursionerror",
    "maximum recursion depth",
    "stackoverflow",
    "stack overflow",
    "maximum call stack",
    "stack level too deep",
    "overflowed its stack",
];

pub fn tells_of_overflow(error: &str) -> bool {
    let error = error.to_lowercase();
    OVERFLOWS.iter().any(|words| error.contains(words))
}

/// Each source and target that a program could be meant to have, the usual first.
pub fn routes(rules: Rules) -> Vec<[Peg; 2]> {
    let pegs = rules.pegs();
    let from = |&source: &Peg| pegs.iter().rev().map(move |&target| [source, target]);
    pegs.iter().flat_map(from).filter(|[source, target]| source != target).collect()
}

/// What a program printed, under some rules.
pub struct Printed<'a> {
    moves: &'a [WrittenMove],
    rules: Rules,
    /// The tower that its pegs carry, if they carry one.
    carried: Option<Task>,
}

impl<'a> Printed<'a> {
    pub fn new(moves: &'a [WrittenMove], rules: Rules) -> Self {
        Self { moves, rules, carried: Output { moves, numbering: None }.carried_tower(rules) }
    }

    /// A bug can hide which disk moves most, and with it how the disks are numbered.
    fn outputs(&self, disks: u8) -> impl Iterator<Item = Output<'a>> + use<'a> {
        let moves = self.moves;
        let mut ways = vec![DiskNumbering::of(moves, None)];
        let others = [DiskNumbering::FromOne, DiskNumbering::FromZero, DiskNumbering::Down(disks)];
        if moves.iter().any(|written| written.disk.is_some()) {
            let likeliest = ways[0];
            ways.extend(others.into_iter().filter(|&way| way != likeliest));
        }
        ways.into_iter().map(move |way| Output { moves, numbering: Some(way) })
    }

    /// Every kind of bug that prints exactly these moves, in a call with one of the `meant` routes.
    /// `stated` is the number of disks, unless only the moves show it, as being `likely`.
    pub fn diagnose(&self, stated: Option<u8>, likely: u8, meant: &[[Peg; 2]]) -> Vec<Diagnosis> {
        if self.moves.len() < FEWEST_MOVES {
            return Vec::new();
        }
        let rules = self.rules;
        let sizes = stated.map_or_else(|| self.possible_sizes(), |disks| vec![disks]);
        let with_sizes = |&[source, target]: &[Peg; 2]| {
            sizes.iter().map(move |&disks| Task { rules, disks, source, target })
        };
        let tasks: Vec<Task> = meant.iter().flat_map(with_sizes).collect();
        // With no size stated, none can be the wrong one.
        let is_guess = |bug: &Bug| stated.is_none() && matches!(bug, Bug::WrongSize { .. });
        // One slip is likelier than two.
        for explain in [Self::single_slips, Self::double_slips] {
            for output in self.outputs(likely) {
                for &task in &tasks {
                    let bugs = explain(self, output, task);
                    if !bugs.is_empty() && !bugs.iter().any(is_guess) {
                        return bugs.into_iter().map(|bug| located(bug, output, task)).collect();
                    }
                }
            }
        }
        Vec::new()
    }

    /// Whether the bug that was `found` at another size prints exactly these moves for `task`. If
    /// so, it is given as it shows here.
    pub fn confirm(&self, found: Diagnosis, task: Task) -> Option<Diagnosis> {
        self.outputs(task.disks).find_map(|output| {
            let bug = self.as_it_shows(found, output, task)?;
            Some(located(bug, output, task))
        })
    }

    fn as_it_shows(&self, found: Diagnosis, output: Output<'_>, task: Task) -> Option<Bug> {
        let bug = found.bug;
        match bug {
            Bug::WrongPeg { from, to } => {
                let is_so = |it: Task| [it.source, it.target] == [from, to];
                (self.moves.is_empty() || self.perfect(output).is_some_and(is_so)).then_some(bug)
            }
            Bug::WrongSize { disks } => {
                let disks = (task.disks + disks).saturating_sub(found.task.disks);
                let shown = self.perfect(output).map(|it| it.disks);
                let shown = shown.or(self.moves.is_empty().then_some(0))?;
                (shown == disks).then_some(Bug::WrongSize { disks })
            }
            Bug::NoOffset | Bug::Split { .. } => {
                let here = self.split_bugs(output, task)?;
                Some(here.into_iter().find(|other| other.names() == bug.names()).unwrap_or(bug))
            }
            Bug::FourthPegUnused => {
                self.split_bugs(output, task).filter(|_| !self.uses_four_pegs()).map(|_| bug)
            }
            Bug::ParksOnThreePegs => {
                let is_other = |it: &Bug| matches!(*it, Bug::Split { disks, parked } if parked > 0 || disks == task.disks);
                (!self.split_bugs(output, task)?.iter().any(is_other)).then_some(bug)
            }
            Bug::FourPegCall { .. } | Bug::ParkedPegAsSpare => {
                four_pegs::bugs(output, task).contains(&bug).then_some(bug)
            }
            Bug::NoReturn => three_pegs::lacks_return(output, task).then_some(bug),
            Bug::Counter | Bug::IgnoresInput => None,
            _ => is_printed_by(bug, output, task).then_some(bug),
        }
    }

    /// For a program whose stack overflowed after these moves.
    pub fn diagnose_overflow(&self, task: Task) -> Option<Diagnosis> {
        self.confirm(Diagnosis { bug: Bug::NoReturn, task, first_difference: None }, task)
    }

    /// A silent base case prints a smaller tower's moves and a level too deep a larger one's, which
    /// only the disks' numbers can show. A missing call prints one move for each disk.
    fn possible_sizes(&self) -> Vec<u8> {
        let one_each = self.moves.len().min(MAX_DISKS.into()) as u8;
        if self.rules != Rules::Classic {
            let any = || (2..=one_each).collect();
            return self.carried.map_or_else(any, |tower| vec![tower.disks]);
        }
        let perfect = (self.moves.len() + 1).ilog2() as u8;
        let mut sizes = match self.moves[0].disk {
            Some(_) => vec![perfect + 1, perfect, one_each, perfect - 1],
            None => vec![perfect, one_each],
        };
        sizes.retain(|&disks| disks > 1);
        sizes
    }

    /// The tower that the moves carry in the fewest moves, with the right numbers.
    fn perfect(&self, output: Output<'_>) -> Option<Task> {
        let task = self.carried?;
        let [start, goal] = [task.source, task.target].map(|it| Position::stacked(task.disks, it));
        let fewest = Solution::new(Puzzle::new(self.rules, start, goal).ok()?).length();
        let mut played = output.played(self.rules).zip(self.moves);
        let is_perfect = fewest == self.moves.len() as u128
            && played.all(|((_, step), written)| output.names(written, step.disk));
        is_perfect.then_some(task)
    }

    fn split_bugs(&self, output: Output<'_>, task: Task) -> Option<Vec<Bug>> {
        splits::bugs(output, self.carried.filter(|&carried| carried == task)?)
    }

    fn single_slips(&self, output: Output<'_>, task: Task) -> Vec<Bug> {
        let mut bugs = self.slips_within(output, task);
        // A perfect list needs no bug within to explain it, unless one fits exactly as well.
        let is_on_route = |it: &Task| [it.source, it.target] == [task.source, task.target];
        let is_near = |it: &Task| is_on_route(it) || it.disks == task.disks || bugs.is_empty();
        if let Some(perfect) = self.perfect(output).filter(is_near) {
            if perfect.disks != task.disks {
                bugs.insert(0, Bug::WrongSize { disks: perfect.disks });
            }
            if !is_on_route(&perfect) {
                bugs.insert(0, Bug::WrongPeg { from: perfect.source, to: perfect.target });
            }
        } else if is_printed_by(Bug::DiskNumbers, output, task) {
            bugs.push(Bug::DiskNumbers);
        }
        bugs.dedup_by_key(|bug| bug.names());
        bugs
    }

    /// Those in the recursion itself, rather than in how it is called.
    fn slips_within(&self, output: Output<'_>, task: Task) -> Vec<Bug> {
        let could_be_both_calls = || {
            task.disks < FEWEST_DISKS_FOR_BOTH_CALLS
                && !printing(three_pegs::both_calls(), output, task).is_empty()
        };
        match self.rules {
            Rules::Classic if could_be_both_calls() => Vec::new(),
            Rules::Classic => printing(three_pegs::classic_bugs(), output, task),
            Rules::Adjacent => printing(three_pegs::adjacent_bugs(), output, task),
            Rules::Cyclic => Vec::new(),
            Rules::FourPegs => self.four_peg_slips(output, task),
        }
    }

    fn four_peg_slips(&self, output: Output<'_>, task: Task) -> Vec<Bug> {
        if let Some(bugs) = self.split_bugs(output, task) {
            let named = |bug: Bug| match bug {
                Bug::Split { .. } if !self.uses_four_pegs() => Bug::FourthPegUnused,
                Bug::Split { disks, parked: 0 } if disks < task.disks => Bug::ParksOnThreePegs,
                _ => bug,
            };
            return bugs.into_iter().map(named).collect();
        }
        let bugs = four_pegs::bugs(output, task);
        let is_telling = bugs.len() == 1 && task.disks >= FEWEST_DISKS_FOR_FOUR_PEG_CALLS;
        if is_telling { bugs } else { Vec::new() }
    }

    fn uses_four_pegs(&self) -> bool {
        splits::use_four_pegs(self.moves.iter())
    }

    fn double_slips(&self, output: Output<'_>, task: Task) -> Vec<Bug> {
        if self.rules != Rules::Classic || task.disks < FEWEST_DISKS_FOR_BOTH_CALLS {
            return Vec::new();
        }
        printing(three_pegs::both_calls(), output, task)
    }
}

fn printing(mut bugs: Vec<Bug>, output: Output<'_>, task: Task) -> Vec<Bug> {
    bugs.retain(|&bug| is_printed_by(bug, output, task));
    bugs
}

fn is_printed_by(bug: Bug, output: Output<'_>, task: Task) -> bool {
    Program::new(Some(bug), task).is_some_and(|program| program.prints(output))
}

fn located(bug: Bug, output: Output<'_>, task: Task) -> Diagnosis {
    let right = Program::new(None, task);
    let first_difference = right.and_then(|right| output.first_difference(|it| right.run(it)));
    Diagnosis { bug, task, first_difference }
}

#[cfg(test)]
mod tests;
