//! The player's game, with every attempt that Undo and Redo can reach; the lesson's games; and the
//! work on puzzle sets.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::results::SavedSitting;
use super::saved::SavedAttempt;
use super::saved_attempts::{SavedAttempts, SavedLater};
use super::stored::{self, Damage, Kind, LoadError};
use crate::game::{Attempt, Attempts, Conditions, Mode};
use crate::lesson::Part;
use crate::puzzle::Puzzle;
use crate::set::Sitting;

const KIND: Kind = Kind { format: "hanoi-session", version: 1 };
/// Earlier releases take a game of a later part for damage.
const LAST_PART_OF_EARLIER_RELEASES: u8 = 8;

/// Cheap to copy.
#[derive(Clone, Debug)]
pub struct Session {
    pub own: Attempts,
    /// A game for each part of a lesson that has been played, the latest last.
    pub lesson_games: Vec<Attempts>,
    /// Whether the last of those is on the board.
    pub in_lesson: bool,
    /// The same for puzzle sets.
    pub sittings: Vec<Sitting>,
    pub in_set: bool,
}

/// The first three keys are the player's own game.
#[derive(Serialize, Deserialize)]
struct SavedSession {
    earlier: Option<Vec<SavedAttempt>>,
    current: Option<SavedAttempt>,
    later: Option<Vec<SavedLater>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lesson_games: Vec<SavedAttempts>,
    /// In place of `lesson_games`, once they include one that earlier releases do not know.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    part_games: Vec<SavedAttempts>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    in_lesson: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sets: Vec<SavedSitting>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    in_set: bool,
}

impl Session {
    pub fn new(puzzle: Puzzle) -> Self {
        Attempts::new(Attempt::new(puzzle, Mode::Free)).into()
    }

    pub fn encode(&self) -> Vec<u8> {
        let SavedAttempts { earlier, current, later } = SavedAttempts::of(&self.own);
        let mut saved = SavedSession {
            earlier,
            current,
            later,
            lesson_games: Vec::new(),
            part_games: Vec::new(),
            in_lesson: self.in_lesson,
            sets: self.sittings.iter().map(SavedSitting::of).collect(),
            in_set: self.in_set,
        };
        let games = self.lesson_games.iter().map(SavedAttempts::of).collect();
        let mut parts = self.lesson_games.iter().filter_map(|game| Part::of(&game.current));
        if parts.any(|part| part.id > LAST_PART_OF_EARLIER_RELEASES) {
            saved.part_games = games;
        } else {
            saved.lesson_games = games;
        }
        stored::encode(KIND, &saved)
    }

    /// `chosen` is for an earlier release's game, which was played under the settings of the moment.
    pub fn decode(bytes: &[u8], chosen: Conditions) -> Result<Self, LoadError> {
        let mut saved: SavedSession = stored::decode(KIND, bytes)?;
        let has_conditions = saved.current.as_ref().is_some_and(SavedAttempt::has_conditions);
        saved.lesson_games.append(&mut saved.part_games);
        let lesson_games = saved.lesson_games.drain(..).map(SavedAttempts::replay);
        let lesson_games = lesson_games.collect::<Result<Vec<Attempts>, Damage>>()?;
        let in_lesson = saved.in_lesson && !lesson_games.is_empty();
        let sittings = saved.sets.into_iter().map(SavedSitting::replay);
        let sittings = sittings.collect::<Result<Vec<Sitting>, Damage>>()?;
        let in_set = saved.in_set && !sittings.is_empty();
        let own =
            SavedAttempts { earlier: saved.earlier, current: saved.current, later: saved.later };
        let mut session = Self { own: own.replay()?, lesson_games, in_lesson, sittings, in_set };
        session.keep_retired_parts();
        if session.lesson_games.iter().any(|game| Part::of(&game.current).is_none()) {
            return Err(Damage::Field("lesson_games").into());
        }
        if !has_conditions {
            session.separate_lesson();
            session.own.current.conditions = chosen;
        }
        Ok(session)
    }

    /// The games of parts that no lesson has any more become the oldest of the player's own.
    fn keep_retired_parts(&mut self) {
        let is_retired =
            |game: &Attempts| Part::RETIRED_IDS.map(Mode::Lesson).contains(&game.current.mode);
        self.in_lesson &= !self.lesson_games.last().is_some_and(is_retired);
        let retired: Vec<Attempts> =
            self.lesson_games.extract_if(.., |game| is_retired(game)).collect();
        let played = retired.iter().flat_map(in_turn).filter(|it| it.history().moves() > 0);
        let freed = played.cloned().map(|mut attempt| {
            attempt.mode = Mode::Free;
            Arc::new(attempt)
        });
        self.own.earlier.splice(..0, freed);
    }

    /// Earlier releases kept the lesson's attempts among the player's own.
    fn separate_lesson(&mut self) {
        let own = &self.own;
        let (lessons, mut games): (Vec<Attempt>, Vec<Attempt>) =
            in_turn(own).cloned().partition(|attempt| Part::of(attempt).is_some());
        if lessons.is_empty() {
            return;
        }
        let open_lesson = Part::of(&own.current).map(|_| own.current.mode);
        let games_before = own.earlier.iter().filter(|it| Part::of(it).is_none()).count();
        // A lesson had interrupted the game before it.
        let place = games_before.saturating_sub(usize::from(open_lesson.is_some()));
        if games.is_empty() {
            games.push(Attempt::new(Puzzle::default(), Mode::Free));
        }
        self.own = in_order(games, place);
        for part in Part::all() {
            let attempts = lessons.iter().filter(|it| Part::of(it) == Some(part));
            let attempts: Vec<Attempt> = attempts.cloned().collect();
            if let Some(last) = attempts.len().checked_sub(1) {
                self.lesson_games.push(in_order(attempts, last));
            }
        }
        self.lesson_games.sort_by_key(|game| Some(game.current.mode) == open_lesson);
        self.in_lesson = open_lesson.is_some();
    }
}

impl From<Attempts> for Session {
    fn from(own: Attempts) -> Self {
        Self {
            own,
            lesson_games: Vec::new(),
            in_lesson: false,
            sittings: Vec::new(),
            in_set: false,
        }
    }
}

/// Every attempt, in the order in which Redo reaches them.
fn in_turn(game: &Attempts) -> impl Iterator<Item = &Attempt> {
    let later = game.later.iter().rev().map(|(_, later)| &**later);
    game.earlier.iter().map(|earlier| &**earlier).chain([&game.current]).chain(later)
}

/// Attempts that were played one after another, with the one at `place` as the current one.
fn in_order(mut attempts: Vec<Attempt>, place: usize) -> Attempts {
    let pairs = attempts[place..].windows(2).rev();
    let later = pairs.map(|pair| (pair[0].cursor(), Arc::new(pair[1].clone()))).collect();
    attempts.truncate(place + 1);
    let current = attempts.remove(place);
    Attempts { earlier: attempts.into_iter().map(Arc::new).collect(), current, later }
}
