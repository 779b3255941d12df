//! Runs every program at every size, as many at once as there are processors.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use super::plan::Size;
use super::programs::Program;
use crate::checker::Execution;
use crate::platform::desktop::process;
use crate::puzzle::Puzzle;

pub enum Progress {
    /// So many runs have ended.
    Runs(usize),
    /// All those of the program in this place have, which are given with the smallest first.
    Program(usize, Vec<(Puzzle, Execution)>),
}

/// It ends early if `take` fails or `stop` is set, and never leaves a program running.
pub fn run_all<Error>(
    programs: &[Program],
    sizes: &[Size],
    stop: &AtomicBool,
    mut take: impl FnMut(Progress) -> Result<(), Error>,
) -> Result<(), Error> {
    let next = AtomicUsize::new(0);
    // A worker waits until its output is taken, so outputs do not pile up.
    let (sender, executions) = mpsc::sync_channel(1);
    let work = |sender: mpsc::SyncSender<(usize, Puzzle, Execution)>| {
        while !stop.load(Ordering::Relaxed) {
            let job = next.fetch_add(1, Ordering::Relaxed);
            let place = job / sizes.len();
            let Size { puzzle, allowance } = sizes[job % sizes.len()];
            let command = programs.get(place)?.command(puzzle.disks());
            let input = format!("{}\n", puzzle.disks());
            sender.send((place, puzzle, process::run(&command, &input, allowance, stop)?)).ok()?;
        }
        Some(())
    };
    thread::scope(|scope| {
        let workers = thread::available_parallelism().map_or(1, NonZero::get);
        for sender in vec![sender; workers] {
            scope.spawn(|| work(sender));
        }
        let mut under_way: BTreeMap<usize, Vec<(Puzzle, Execution)>> = BTreeMap::new();
        let gathered = (1..).zip(executions).try_for_each(|(ended, (place, puzzle, execution))| {
            take(Progress::Runs(ended))?;
            let mut runs = under_way.remove(&place).unwrap_or_default();
            runs.push((puzzle, execution));
            if runs.len() < sizes.len() {
                under_way.insert(place, runs);
                return Ok(());
            }
            runs.sort_by_key(|(puzzle, _)| puzzle.disks());
            take(Progress::Program(place, runs))
        });
        gathered.inspect_err(|_| stop.store(true, Ordering::Relaxed))
    })
}
