//! The rules of play, with no frame drawn.

mod conditions;
mod helping;
mod journey;
mod keeping;
mod policy;
mod records;
mod sets;
mod side_trips;
mod soak;
mod teaching;
mod timing;

use std::time::Duration;

use super::*;
use crate::lesson::Part;
use crate::lesson::program::Stride;
use crate::puzzle::Turn;
use crate::testing::{peg_pairs, puzzle};

const THREE: &str = "classic:AAA:C";
const PERFECT: &str = "AC AB CB AC BA BC AC";
const SPEED_PLAY: Conditions = Conditions { speed_play: true, blindfold: false };
const BLINDFOLD: Conditions = Conditions { speed_play: false, blindfold: true };

fn playing(code: &str) -> Play {
    Play::new(Session::new(puzzle(code)), Records::default(), 1)
}

fn command_named(word: &str) -> Command {
    match word.split_once(':').unwrap_or((word, "")) {
        ("Hint", _) => Command::Hint,
        ("Solve", _) => Command::SolveOrPause,
        ("Step", _) => Command::Step,
        ("Code", _) => Command::Code(Stride::Over),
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
        ("Leave", _) => Command::LeaveTrip,
        ("Export", _) => Command::RevealFinish,
        ("Seek", moves) => Command::Seek(moves.parse().unwrap()),
        ("Retry", number) => Command::Retry(number.parse().unwrap()),
        ("Start", code) => Command::Start(puzzle(code)),
        ("Continue", code) => Command::Continue(puzzle(code)),
        ("Link", code) => Command::Link(puzzle(code)),
        ("Best", code) => Command::ReplayBest(puzzle(code)),
        ("Lesson", id) => Command::Lesson(Part::with_id(id.parse().unwrap()).unwrap()),
        ("Next", _) => Command::NextPuzzle,
        (pegs, _) => {
            let (from, to) = peg_pairs(pegs)[0];
            Command::Move(from, to)
        }
    }
}

impl Play {
    /// Commands written as `"AC Undo 2s"`: a move, a name, and so many seconds passing.
    fn does(&mut self, words: &str) -> &mut Self {
        for word in words.split_whitespace() {
            if let Some(Ok(seconds)) = word.strip_suffix('s').map(str::parse::<u32>) {
                (0..seconds * 20).for_each(|_| self.tick(Duration::from_millis(50)));
            } else {
                self.send(command_named(word));
            }
        }
        self
    }

    /// Makes the best moves by hand, to the goal or to the end of a lesson's part.
    fn plays_best(&mut self) -> &mut Self {
        while let Some(hint) = self.game().hint().filter(|_| !self.is_part_finished()) {
            self.send(Command::Move(hint.step.from, hint.step.to));
        }
        self
    }

    fn in_set(&mut self, set: &str) -> &mut Self {
        self.open_set(set.parse().unwrap());
        self
    }

    /// In a frame of its own.
    fn send(&mut self, command: Command) {
        self.tick(Duration::ZERO);
        self.execute(command, Source::Pointer);
    }

    /// As the settings' switches do.
    fn under(&mut self, conditions: Conditions) -> &mut Self {
        self.options.conditions = conditions;
        self.send(Command::ApplyConditions);
        self
    }

    fn reopened(&self) -> Self {
        let session = Session::decode(&self.session().encode(), Conditions::default()).unwrap();
        Self::new(session, Records::default(), 1)
    }

    #[track_caller]
    fn shows(&mut self, letters: &str, moves: u128) -> &mut Self {
        assert_eq!((self.position().to_string().as_str(), self.game().cursor()), (letters, moves));
        self
    }

    fn is_assisted(&self) -> bool {
        self.visible().is_assisted()
    }

    /// The fewest moves, and the best time in seconds.
    fn record(&self) -> Option<(u128, Option<u64>)> {
        let record = self.records.get(self.game().puzzle())?;
        Some((record.moves, record.time.map(|time| time.as_secs())))
    }
}
