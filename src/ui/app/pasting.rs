//! Pasted text and links.

use super::App;
use crate::checker::CheckError;
use crate::play::Command;
use crate::puzzle::{Puzzle, Rules};
use crate::set::{PuzzleSet, is_set_code};
use crate::ui::request::Request;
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

/// What a link has opened.
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page has an address"))]
pub enum Linked {
    Puzzle(Puzzle),
    Set(PuzzleSet),
}

impl Linked {
    #[cfg(target_family = "wasm")]
    pub fn is_on_board(&self, play: crate::play::Visible<'_>) -> bool {
        let open_set = play.open_set().map(|open| open.set);
        match self {
            Self::Puzzle(puzzle) => {
                *puzzle == play.puzzle() && play.lesson().is_none() && open_set.is_none()
            }
            Self::Set(set) => open_set == Some(set),
        }
    }
}

fn without_punctuation(mut link: &str) -> &str {
    // A set's title may well end in an escaped mark.
    let is_set = is_set_code(link);
    let marks = PUNCTUATION.iter().filter(|mark| !(is_set && mark.starts_with('%')));
    while let Some(rest) = marks.clone().find_map(|mark| link.strip_suffix(mark)) {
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
        if is_set_code(line) {
            self.follow_link(line, false);
        } else if let Some((_, link)) = link {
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
    pub(in crate::ui) fn follow_link(&mut self, link: &str, returning: bool) -> Option<Linked> {
        self.notifications.retain(|it| !it.is_bad_link());
        if is_set_code(link) {
            return self.follow_set_link(without_punctuation(link));
        }
        // Chat programs escape the colons.
        let code = without_punctuation(link).replace("%3A", ":").replace("%3a", ":");
        match code.parse() {
            Ok(puzzle) => {
                if returning && puzzle != self.play.game().puzzle() {
                    self.execute(Command::Continue(puzzle));
                } else {
                    self.execute(Command::Link(puzzle));
                }
                Some(Linked::Puzzle(puzzle))
            }
            Err(error) => {
                self.notifications.push(Notification::BadLink(error));
                None
            }
        }
    }

    fn follow_set_link(&mut self, code: &str) -> Option<Linked> {
        match code.parse::<PuzzleSet>() {
            Ok(set) => {
                self.execute(Request::OpenSet(set.clone().into()));
                Some(Linked::Set(set))
            }
            Err(error) => {
                self.notifications.push(Notification::BadSet(error));
                None
            }
        }
    }
}
