//! Pasted text and links.

use super::App;
use crate::checker::CheckError;
use crate::play::Command;
use crate::puzzle::{Puzzle, Rules};
use crate::ui::view::notification::Notification;

impl App {
    /// A puzzle's code or link starts at once. Anything else is a saved game or a move list.
    pub(super) fn paste(&mut self, pasted: String) {
        let line = Some(pasted.trim()).filter(|words| !words.contains('\n')).unwrap_or_default();
        let link = line.split_once('#').filter(|(address, _)| address.contains("://"));
        let is_code =
            line.split_once(':').is_some_and(|(word, _)| word.trim().parse::<Rules>().is_ok());
        if let Some((_, link)) = link {
            self.follow_link(link);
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

    /// Takes what follows a link's `#`.
    pub(in crate::ui) fn follow_link(&mut self, link: &str) -> Option<Puzzle> {
        // Chat programs escape the colons.
        let code = link.replace("%3A", ":").replace("%3a", ":");
        self.notifications.retain(|it| !matches!(it, Notification::BadLink(_)));
        match code.parse().and_then(Puzzle::playable) {
            Ok(puzzle) => {
                self.execute(Command::Link(puzzle));
                Some(puzzle)
            }
            Err(error) => {
                self.notifications.push(Notification::BadLink(error));
                None
            }
        }
    }
}
