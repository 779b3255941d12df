//! The rules of play, with no frame drawn.

mod helping;
mod keeping;
mod records;
mod soak;
mod teaching;
mod timing;

use std::time::Duration;

use super::*;
use crate::puzzle::Turn;
use crate::testing::{peg_pairs, puzzle};

const THREE: &str = "classic:AAA:C";
const PERFECT: &str = "AC AB CB AC BA BC AC";

fn playing(code: &str) -> Play {
    Play::new(Game::new(puzzle(code)), Records::default(), 1)
}

impl Play {
    /// Commands written as `"AC Undo 2s"`: a move, a name, and so many seconds passing.
    fn does(&mut self, words: &str) -> &mut Self {
        for word in words.split_whitespace() {
            if let Some(Ok(seconds)) = word.strip_suffix('s').map(str::parse::<u32>) {
                (0..seconds * 20).for_each(|_| self.tick(Duration::from_millis(50)));
                continue;
            }
            self.execute(match word.split_once(':').unwrap_or((word, "")) {
                ("Hint", _) => Command::Hint,
                ("Solve", _) => Command::SolveOrPause,
                ("Step", _) => Command::Step,
                ("Forward", _) => Command::Forward,
                ("Back", _) => Command::Back,
                ("Home", _) => Command::Home,
                ("End", _) => Command::End,
                ("Undo", _) => Command::Undo,
                ("Redo", _) => Command::Redo,
                ("Restart", _) => Command::Restart,
                ("TipOnly", _) => Command::ToggleTipOnly,
                ("Left", _) => Command::SendTip(Turn::Left),
                ("Right", _) => Command::SendTip(Turn::Right),
                ("Replay", _) => Command::Replay,
                ("Escape", _) => Command::Escape,
                ("Leave", _) => Command::LeaveLesson,
                ("Seek", moves) => Command::Seek(moves.parse().unwrap()),
                ("Retry", number) => Command::Retry(number.parse().unwrap()),
                ("Start", code) => Command::Start(puzzle(code)),
                ("Lesson", number) => {
                    Command::Lesson(Chapter::ALL[number.parse::<usize>().unwrap() - 1])
                }
                (pegs, _) => {
                    peg_pairs(pegs).iter().map(|&(a, b)| Command::Move(a, b)).next().unwrap()
                }
            });
        }
        self
    }

    #[track_caller]
    fn shows(&mut self, letters: &str, moves: u128) -> &mut Self {
        assert_eq!((self.position().to_string().as_str(), self.moves_shown()), (letters, moves));
        self
    }

    fn is_assisted(&self) -> bool {
        self.game.attempt().is_assisted()
    }
}
