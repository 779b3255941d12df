//! Orca, the screen reader of Linux desktops.

use std::process::{Command, Stdio};

/// Earlier releases are taken not to listen for announcements, as 43 does not.
const FIRST_MODERN: u32 = 46;

/// It starts a Python program, which takes a moment.
pub fn is_old() -> bool {
    if !cfg!(target_os = "linux") {
        return false;
    }
    let output = Command::new("orca").arg("--version").stdin(Stdio::null()).output();
    output.is_ok_and(|output| names_an_old_version(&String::from_utf8_lossy(&output.stdout)))
}

fn names_an_old_version(printed: &str) -> bool {
    let mut numbers = printed.split(|it: char| !it.is_ascii_digit());
    numbers.find_map(|it| it.parse::<u32>().ok()).is_some_and(|major| major < FIRST_MODERN)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_number_is_the_version() {
        let printed = ["43.1\n", "3.38.2\n", "Orca version 48.1, AT-SPI2 version: 2.56.2\n", ""];
        assert_eq!(printed.map(names_an_old_version), [true, true, false, false]);
    }
}
