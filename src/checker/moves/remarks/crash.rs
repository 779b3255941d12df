//! Lines that tell of a crash.

use crate::checker::lines::Meaning::{Crash, Exit, Status, Trouble, Without};
use crate::checker::lines::{Token, has_mark, says};

/// A status follows its word within this many tokens.
const STATUS_REACH: usize = 3;
/// A line of fewer tokens than this that ends in 0 is a count, as in "Illegal moves: 0".
const SHORTEST_MESSAGE_WITH_ZERO: usize = 6;
/// However long it is, a line with a colon this early is a message, as in `ValueError: …`.
const LABEL_TOKENS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Crash,
    /// It has a word such as "error", but tells of none.
    Harmless,
}

/// None for a line with no alarming word. `has_begun` if moves come before it.
pub fn alarm(line: &[Token], is_prose: bool, has_begun: bool) -> Option<Alarm> {
    if says(line, &[Crash]) || says(line, &[Exit]) && has_failing_status(line) {
        return Some(Alarm::Crash);
    }
    if !says(line, &[Trouble]) {
        return None;
    }
    // Before the moves, it may only be about a mistyped input.
    let is_message = !is_prose || has_mark(&line[..LABEL_TOKENS], ":");
    Some(if has_begun && is_message && !is_denied(line) { Alarm::Crash } else { Alarm::Harmless })
}

fn has_failing_status(line: &[Token]) -> bool {
    let mut status = line.iter().skip_while(|token| !token.means(&[Status])).take(STATUS_REACH);
    status.find_map(|token| token.number()) > Some(0)
}

fn is_denied(line: &[Token]) -> bool {
    let ends_in_zero = line.last().and_then(|last| last.number()) == Some(0);
    says(line, &[Without]) || ends_in_zero && line.len() < SHORTEST_MESSAGE_WITH_ZERO
}
