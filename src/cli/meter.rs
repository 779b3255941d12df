//! A line on a terminal that tells how far the work has come, once it proves long.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const PAUSE: Duration = Duration::from_millis(250);

pub struct Meter {
    due: Option<Instant>,
    width: usize,
}

impl Meter {
    pub fn new() -> Self {
        Self { due: io::stderr().is_terminal().then(|| Instant::now() + PAUSE), width: 0 }
    }

    pub fn show(&mut self, line: impl FnOnce() -> String) {
        if self.due.is_some_and(|due| due <= Instant::now()) {
            let line = line();
            _ = write!(io::stderr(), "\r{line}");
            self.due = Some(Instant::now() + PAUSE);
            self.width = line.len();
        }
    }

    pub fn clear(&mut self) {
        if self.width > 0 {
            _ = write!(io::stderr(), "\r{}\r", " ".repeat(std::mem::take(&mut self.width)));
        }
    }
}
