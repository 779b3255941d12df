//! Pasted text and links.

use super::App;
use crate::checker::CheckError;
use crate::play::Command;
use crate::puzzle::{Puzzle, Rules};
use crate::ui::view::notification::Notification;

/// What a chat program can take into a link from the sentence around it. Browsers escape some.
const PUNCTUATION: [&str; 18] = [
    ".",
    ",",
    ";",
    "!",
    "?",
    ")",
    "]",
    "'",
    "\"",
    "%22",
    ">",
    "%3E",
    "。",
    "%E3%80%82",
    "，",
    "%EF%BC%8C",
    "）",
    "%EF%BC%89",
];

fn without_punctuation(mut link: &str) -> &str {
    while let Some(rest) = PUNCTUATION.iter().find_map(|mark| link.strip_suffix(mark)) {
        link = rest;
    }
    link
}

impl App {
    /// A puzzle's code or link starts at once. Anything else is a saved game or a move list.
    pub(super) fn paste(&mut self, pasted: String) {
        let line = Some(pasted.trim()).filter(|words| !words.contains('\n')).unwrap_or_default();
        let link = line.split_once('#').filter(|(address, _)| address.contains("://"));
        let is_code =
            line.split_once(':').is_some_and(|(word, _)| word.trim().parse::<Rules>().is_ok());
        if let Some((_, link)) = link {
            self.follow_link(link, false);
        } else if is_code {
            match line.parse() {
                Ok(puzzle) => self.execute(Command::PastedCode(puzzle)),
                Err(error) => {
                    let error = CheckError::Puzzle(error).into();
                    self.notify_about_file(Notification::CannotOpen { place: None, error });
                }
            }
        } else {
            self.file_jobs.open_text(pasted);
        }
    }

    /// Takes what follows a link's `#`. `returning` is for a browser's Back and Forward, which bring
    /// back the game that was left there.
    pub(in crate::ui) fn follow_link(&mut self, link: &str, returning: bool) -> Option<Puzzle> {
        // Chat programs escape the colons.
        let code = without_punctuation(link).replace("%3A", ":").replace("%3a", ":");
        self.notifications.retain(|it| !matches!(it, Notification::BadLink(_)));
        match code.parse().and_then(Puzzle::playable) {
            Ok(puzzle) => {
                if returning && puzzle != self.play.game().puzzle() {
                    self.execute(Command::Continue(puzzle));
                } else {
                    self.execute(Command::Link(puzzle));
                }
                Some(puzzle)
            }
            Err(error) => {
                self.notifications.push(Notification::BadLink(error));
                None
            }
        }
    }
}
