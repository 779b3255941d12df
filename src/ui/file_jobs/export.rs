//! Writes the moves played, or the best finish.

use std::io;

use crate::files::export::{in_batches, write_moves};
use crate::files::timed_sheet;
use crate::game::Attempt;
use crate::platform::background::GoOn;
use crate::platform::document::Document;
use crate::puzzle::Move;
use crate::solver::Solver;
use crate::ui::request::{Content, Export};

pub(super) fn write_export(
    attempt: &Attempt,
    solver: Option<&Solver>,
    export: Export,
    document: &Document,
    go_on: GoOn<'_>,
) -> io::Result<()> {
    let count = match export.content {
        Content::Played | Content::Timed => attempt.cursor(),
        Content::BestFinish => solver.map_or(0, |solver| solver.distance(attempt.position())),
    };
    let moves: Box<dyn Iterator<Item = Move>> = match (solver, export.content) {
        (Some(solver), Content::Timed) => {
            let go_on = |done: u128| go_on(done as f32 / count as f32);
            return document.stream(|out| timed_sheet::write(out, attempt, solver, go_on));
        }
        (Some(solver), Content::BestFinish) => Box::new(solver.moves(attempt.position())),
        _ => Box::new((1..=count).map_while(|number| attempt.history().move_number(number))),
    };
    let mut find = in_batches(moves);
    let mut done = 0_u128;
    document.stream(|out| {
        write_moves(out, export.format, 0, |batch| {
            let found = if go_on(done as f32 / count as f32) { find(batch) } else { 0 };
            done += found as u128;
            found
        })?;
        if done == count { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) }
    })
}
