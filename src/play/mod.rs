//! The whole game without a window: commands and time go in, and events come out.

mod activity;
mod code_stepping;
mod command;
mod dispatch;
mod moving;
mod progress;
mod puzzles;
mod records;
mod replaying;
mod retrying;
mod solving;
mod speed_play;
mod streak;
mod teaching;
mod work;

pub use activity::{Activity, Retry};
pub use code_stepping::Aside;
pub use command::{Command, Event, Notice};
pub use records::earned;
pub use work::{Done, Work};

use jiff::civil::DateTime;

use crate::challenge::Difficulty;
use crate::files::records::Records;
use crate::files::settings::{Settings, Tab, Topic};
use crate::game::{Game, Speed};
use crate::lesson::Chapter;
use crate::lesson::program::Execution;
use crate::puzzle::{Move, Peg, Position, Refusal};
use crate::solver::Hint;

/// The settings that bear on the rules of play, and the time of day.
#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Options {
    /// By the local clock.
    pub now: DateTime,
    pub speed: Speed,
    pub speed_play: bool,
    pub ghost: bool,
    pub blindfold: bool,
    pub difficulty: Difficulty,
    pub shuffle_goal: bool,
    /// Where the guided lesson goes on.
    pub bookmark: Option<Chapter>,
    /// The Learn panel's tab, while that is open.
    pub showing: Option<Tab>,
    pub topic: Topic,
}

impl Options {
    pub fn new(settings: &Settings, now: DateTime) -> Self {
        let Settings {
            speed, speed_play, ghost, blindfold, difficulty, shuffle_goal, topic, ..
        } = *settings;
        let bookmark = Chapter::numbered(settings.lesson_chapter);
        let showing = settings.learn_open.then_some(settings.learn_tab);
        Self {
            now,
            speed: Speed::new(speed),
            speed_play,
            ghost,
            blindfold,
            difficulty,
            shuffle_goal,
            bookmark,
            showing,
            topic,
        }
    }
}

#[derive(Debug)]
pub struct Play {
    pub options: Options,
    game: Game,
    records: Records,
    activity: Activity,
    notice: Option<Notice>,
    /// The player's best as it was before this attempt's latest win.
    before_the_win: Option<records::Best>,
    progress: progress::Progress,
    /// Where a program was stepped to, until anything else changes the game.
    stepped: Option<(Execution, u128)>,
    work: Option<Work>,
    random: fastrand::Rng,
    events: Vec<Event>,
}

impl Play {
    pub fn new(game: Game, records: Records, seed: u64) -> Self {
        let (options, activity, notice, before_the_win, progress, stepped, work, events) =
            Default::default();
        let random = fastrand::Rng::with_seed(seed);
        let mut play = Self {
            options,
            game,
            records,
            activity,
            notice,
            before_the_win,
            progress,
            stepped,
            work,
            random,
            events,
        };
        play.ask_for_table();
        play
    }

    /// All that has happened since this was last asked.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// What has been handed out and is still wanted.
    pub fn work(&self) -> Option<&Work> {
        self.work.as_ref()
    }

    pub fn held(&self) -> Option<Peg> {
        self.activity.hand().held
    }

    pub fn retry(&self) -> Option<Retry> {
        self.activity.retry()
    }

    pub fn is_solving(&self) -> bool {
        matches!(self.activity, Activity::Solving(_))
    }

    /// The position on the board.
    pub fn position(&self) -> Position {
        self.retry().map_or(self.game.position(), |retry| retry.position)
    }

    /// How many moves led to the position on the board.
    pub fn moves_shown(&self) -> u128 {
        self.retry()
            .map_or(self.game.cursor(), |retry| retry.number - u128::from(retry.cost.is_none()))
    }

    pub fn check(&self, from: Peg, to: Peg) -> Result<Move, Refusal> {
        let hinted = self.shown_hint().map(|hint| hint.step);
        match self.retry() {
            Some(retry) => self.game.puzzle().rules().check(retry.position, from, to),
            // In tip-only play, a hint may call for a disk that the player could not otherwise move.
            None => (hinted.filter(|step| (step.from, step.to) == (from, to)))
                .map_or_else(|| self.game.check(from, to), Ok),
        }
    }

    pub fn shown_hint(&self) -> Option<Hint> {
        self.game.solver().filter(|_| self.activity.hand().hinted)?.hint(self.position())
    }
}

#[cfg(test)]
mod tests;
