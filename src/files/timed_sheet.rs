//! A game as CSV, for those who study problem solving: a row for each move and each refused attempt.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use super::stored::millis;
use crate::game::{Attempt, Refused};
use crate::puzzle::{Peg, Refusal};
use crate::solver::Solver;

/// About how long a row is, with counts of a few digits.
pub const ROW_BYTES: u128 = 60;

#[derive(Default, Serialize)]
struct SheetRow<'a> {
    r#move: u128,
    event: &'static str,
    disk: Option<u8>,
    from: char,
    to: Option<char>,
    time_ms: Option<u64>,
    pause_ms: Option<u64>,
    moves_to_go: u128,
    wasted: Option<u128>,
    taken_back: Option<u32>,
    refusal: Option<&'static str>,
    puzzle: &'a str,
}

/// Writes the game as far as its cursor. `go_on` is told each move's number, and can stop it.
pub fn write(
    out: &mut dyn Write,
    attempt: &Attempt,
    solver: &Solver,
    mut go_on: impl FnMut(u128) -> bool,
) -> io::Result<()> {
    let history = attempt.history();
    let log = &attempt.log;
    let mut sheet = csv::Writer::from_writer(out);
    let mut refused = log.refused().iter().peekable();
    let puzzle = &attempt.puzzle().to_string();
    for number in 1..=attempt.cursor() + 1 {
        let before = history.position_at(number - 1);
        let earlier = log.up_to(number - 1).last().map(|stamp| stamp.at);
        let pause = |at: Duration| earlier.map(|earlier| millis(at.saturating_sub(earlier)));
        while let Some(&Refused { at, from, to, .. }) = refused.next_if(|it| it.after < number) {
            let check = attempt.puzzle().rules().check(before, from, to.unwrap_or(from));
            sheet.serialize(SheetRow {
                r#move: number,
                event: "refused",
                disk: before.top(from),
                from: from.letter(),
                to: to.map(Peg::letter),
                time_ms: Some(millis(at)),
                pause_ms: pause(at),
                puzzle,
                moves_to_go: solver.distance(before),
                refusal: Some(name(
                    check.err().filter(|it| to.is_some() || *it != Refusal::SamePeg(from)),
                )),
                ..SheetRow::default()
            })?;
        }
        let Some(step) = history.move_number(number).filter(|_| number <= attempt.cursor()) else {
            break;
        };
        let stamp = log.up_to(number).last().filter(|stamp| stamp.number == number);
        let time = stamp.map(|stamp| stamp.at);
        sheet.serialize(SheetRow {
            r#move: number,
            event: if time.is_some() { "move" } else { "untimed_move" },
            disk: Some(step.disk),
            from: step.from.letter(),
            to: Some(step.to.letter()),
            time_ms: time.map(millis),
            pause_ms: time.and_then(|at| {
                if number == 1 { Some(millis(log.planning + at)) } else { pause(at) }
            }),
            moves_to_go: solver.distance(before.after(step)),
            wasted: Some(solver.waste(before, before.after(step))),
            taken_back: stamp.map(|stamp| stamp.taken_back),
            refusal: None,
            puzzle,
        })?;
        go_on(number).then_some(()).ok_or(io::ErrorKind::Interrupted)?;
    }
    sheet.flush()
}

/// What the rules allow can only have been refused by tip-only play.
fn name(refusal: Option<Refusal>) -> &'static str {
    match refusal {
        Some(Refusal::EmptyPeg(_)) => "empty_peg",
        Some(Refusal::SamePeg(_)) => "same_peg",
        Some(Refusal::NoSuchPeg(_)) => "no_such_peg",
        Some(Refusal::LargerOnSmaller { .. }) => "larger_on_smaller",
        Some(Refusal::AgainstRules { .. }) => "against_rules",
        Some(Refusal::NotTheTip) | None => "not_the_tip",
    }
}
