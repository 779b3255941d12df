//! The whole game without a window: commands and time go in, and events come out.

mod activity;
mod code_state;
mod code_stepping;
mod command;
mod dispatch;
mod journey;
mod moving;
mod outcome;
mod policy;
mod progress;
mod puzzles;
mod replay;
mod replaying;
mod restriction;
mod retrying;
mod sets;
mod side_trip;
mod solving;
mod stakes;
mod stalls;
mod streak;
mod teaching;
mod visible;
mod work;

pub use code_stepping::OffProgram;
pub use command::{Command, Event, Notice, SetCommand};
pub use outcome::{Comparison, Outcome, Reward};
pub use replay::Replay;
pub use restriction::{Fact, Intent, Restriction, Source};
pub use retrying::Retry;
pub use side_trip::AttemptId;
pub use visible::{Answers, OpenSet, Reviewed, SeenMove, Split, Visible};
pub use work::{Done, Work};

use jiff::civil::DateTime;

use crate::challenge::Difficulty;
use crate::files::records::Records;
use crate::files::session::Session;
use crate::files::settings::{Settings, Tab, Topic};
use crate::game::{Attempts, Conditions, Game, Speed};
use crate::lesson::PartsDone;
use crate::lesson::program::BaseCase;
use crate::puzzle::{Move, Peg, Position, Refusal};
use crate::set::Sitting;
use crate::solver::Hint;
use activity::Activity;
use side_trip::{OpenGame, SideTrip};

/// The settings that bear on the rules of play, and the time of day.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// By the local clock.
    pub now: DateTime,
    pub speed: Speed,
    /// How the next attempt begins.
    pub conditions: Conditions,
    pub ghost: bool,
    pub difficulty: Difficulty,
    pub shuffle_goal: bool,
    pub parts_done: PartsDone,
    /// The Learn panel's tab, while that is open.
    pub showing: Option<Tab>,
    pub topic: Topic,
    pub base_case: BaseCase,
}

impl Options {
    pub fn new(settings: &Settings, now: DateTime) -> Self {
        Self {
            now,
            speed: Speed::new(settings.speed),
            conditions: settings.conditions(),
            ghost: settings.ghost,
            difficulty: settings.difficulty,
            shuffle_goal: settings.shuffle_goal,
            parts_done: settings.parts_done(),
            showing: settings.learn_open.then_some(settings.learn_tab),
            topic: settings.topic,
            base_case: settings.base_case,
        }
    }
}

#[derive(Debug)]
pub struct Play {
    pub options: Options,
    own: OpenGame,
    /// The innermost last. It is its game that is on the board.
    trips: Vec<SideTrip>,
    /// The games of the lessons' parts that are not open, the latest last.
    lesson_games: Vec<Attempts>,
    /// The work on each puzzle set. An open one is the last.
    sittings: Vec<Sitting>,
    games_opened: u64,
    records: Records,
    /// How many changes to the records have been sent to storage.
    record_changes: usize,
    activity: Activity,
    notice: Option<Notice>,
    stalls: stalls::StallDetector,
    work: Option<Work>,
    random: fastrand::Rng,
    events: Vec<Event>,
}

impl Play {
    pub fn new(session: Session, records: Records, seed: u64) -> Self {
        let mut play = Self {
            options: Options::default(),
            own: OpenGame::new(0, Game::resume(session.own)),
            trips: Vec::new(),
            lesson_games: session.lesson_games,
            sittings: session.sittings,
            games_opened: 0,
            records,
            record_changes: 0,
            activity: Activity::default(),
            notice: None,
            stalls: stalls::StallDetector::default(),
            work: None,
            random: fastrand::Rng::with_seed(seed),
            events: Vec::new(),
        };
        if session.in_lesson {
            play.reopen_lesson();
        } else if session.in_set {
            play.enter_set();
        }
        play.events.clear();
        play.work = None;
        play.ask_for_table();
        play
    }

    /// All that has happened since this was last asked.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The game on the board, with nothing hidden. Whatever draws or speaks gets [`Self::visible`].
    pub fn game(&self) -> &Game {
        &self.on_board().game
    }

    fn held(&self) -> Option<Peg> {
        self.activity.hand().held
    }

    fn is_solving(&self) -> bool {
        matches!(self.activity, Activity::Solving(_))
    }

    fn position(&self) -> Position {
        self.game().position()
    }

    fn check(&self, from: Peg, to: Peg) -> Result<Move, Refusal> {
        // In tip-only play, a hint may call for a disk that the player could not otherwise move.
        match self.shown_hint() {
            Some(Hint { step, .. }) if (step.from, step.to) == (from, to) => Ok(step),
            _ => self.game().check(from, to),
        }
    }

    fn shown_hint(&self) -> Option<Hint> {
        if self.activity.hand().hinted { self.game().hint() } else { None }
    }
}

#[cfg(test)]
mod tests;
