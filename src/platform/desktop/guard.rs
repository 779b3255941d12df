//! Reports a window that fails to start, or panics.

use std::backtrace::Backtrace;
use std::panic::{self, AssertUnwindSafe};
use std::thread;

use super::failure::{Failure, StartFailure};
use super::failure_log::FailureLog;
use super::message_box;
use crate::text::{Text, tr};

/// Runs the window. If it fails to start or panics, that is logged and shown in a native message,
/// since there may be no terminal. The error is the same sentence, for standard error.
pub fn guard_window(
    text: &Text,
    open: impl FnOnce() -> Result<(), StartFailure>,
) -> Result<(), String> {
    let log = FailureLog::of_user();
    let outer_hook = panic::take_hook();
    log_panics(log.clone());
    let outcome = catch_failure(open);
    panic::set_hook(outer_hook);
    outcome.map_err(|failure| report_failure(text, &failure, &log, message_box::show))
}

/// Only the hook sees where a panic began, and a panic inside a system callback may never unwind.
fn log_panics(log: FailureLog) {
    panic::set_hook(Box::new(move |panic| {
        let thread = thread::current();
        let name = thread.name().unwrap_or("unnamed");
        let trace = Backtrace::force_capture().to_string();
        // A release build is stripped of most names.
        let frames: Vec<&str> = trace.lines().filter(|line| !line.ends_with("<unknown>")).collect();
        log.append(&format!("thread {name} {panic}\n{}", frames.join("\n")));
    }));
}

fn catch_failure(open: impl FnOnce() -> Result<(), StartFailure>) -> Result<(), Failure> {
    // Nothing that `open` touched is used after a panic.
    match panic::catch_unwind(AssertUnwindSafe(open)) {
        Ok(outcome) => outcome.map_err(Failure::Start),
        Err(payload) => Err(Failure::from_panic(&*payload)),
    }
}

fn report_failure(
    text: &Text,
    failure: &Failure,
    log: &FailureLog,
    show: impl FnOnce(&str, &str),
) -> String {
    let logged = log.append(&format!("{failure:?}"));
    let mut message = failure.sentence(text);
    if matches!(failure, Failure::Start(StartFailure::NoDisplay | StartFailure::DisplayLost)) {
        return message;
    }
    if let Some(path) = logged {
        message.push('\n');
        message += &tr!(text, "platform-log", path = path.display().to_string());
    }
    show(&tr!(text, "app-title"), &message);
    message
}

#[cfg(test)]
mod tests;
