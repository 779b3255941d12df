//! Writes the moves played, or the best finish.

use std::io;

use crate::files::export::{in_batches, write_moves};
use crate::files::timed_sheet;
use crate::game::Attempt;
use crate::platform::background::GoOn;
use crate::platform::document::Document;
use crate::puzzle::Move;
use crate::solver::{Solver, SplitRoute};
use crate::ui::request::{Content, Export};

pub(super) fn write_export(
    attempt: &Attempt,
    solver: Option<&Solver>,
    export: Export,
    document: &Document,
    go_on: GoOn<'_>,
) -> io::Result<()> {
    let position = attempt.position();
    let route = SplitRoute::find(attempt.puzzle(), position);
    let played = attempt.cursor();
    let (count, moves): (u128, Box<dyn Iterator<Item = Move>>) =
        match (export.content, solver, route) {
            (Content::Timed, Some(solver), _) => {
                let go_on = |done: u128| go_on(done as f32 / played as f32);
                return document.stream(|out| timed_sheet::write(out, attempt, solver, go_on));
            }
            (Content::BestFinish, Some(solver), _) => {
                (solver.distance(position), Box::new(solver.moves(position)))
            }
            (Content::BestFinish, None, Some(route)) => (route.to_go(), Box::new(route.moves())),
            (Content::BestFinish, None, None) => (0, Box::new(std::iter::empty())),
            _ => (played, Box::new((1..=played).map_while(|it| attempt.history().move_number(it)))),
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
