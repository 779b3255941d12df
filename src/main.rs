//! The `hanoi` program.

// A double-click must not open a console window.
#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    hanoi::run()
}
