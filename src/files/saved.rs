//! The `.hanoi` format. It has types of its own, so that the game's can change freely.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::saved_local::{SavedClock, SavedLocal};
use super::saved_log::SavedLog;
use super::stored::{self, Damage, Kind, LoadError, required};
use crate::game::{Attempt, Help, History, Mode, Span};
use crate::puzzle::{Peg, Position, Puzzle};
use crate::solver::Route;

pub const EXTENSION: &str = "hanoi";
/// A move takes three bytes on disk but 24 in memory.
pub const LIMIT_BYTES: u64 = 32 << 20;
const KIND: Kind = Kind { format: "hanoi-game", version: 1 };

#[derive(Serialize, Deserialize)]
pub(super) struct SavedAttempt {
    puzzle: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    tip_only: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lesson: Option<u8>,
    history: Option<Vec<SavedSpan>>,
    /// Pairs of move counts; the moves between them undo as one action.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    actions: Vec<(u128, u128)>,
    at: Option<u128>,
    clock_ms: Option<u64>,
    help: Option<Vec<SavedHelp>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    timing: Option<SavedLog>,
    /// Only a session holds the last three. A saved game may be anyone's, so it cannot vouch for itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    played_here: Option<SavedClock>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shared_moves: Option<u128>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    local: Option<SavedLocal>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedSpan {
    /// Peg pairs, such as `AC AB CB`.
    Moves(String),
    Solver {
        moves: u128,
        end: String,
    },
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedHelp {
    Hint,
    Solver,
    Import,
    Learn,
}

const HELP: [(Help, SavedHelp); 4] = [
    (Help::Hint, SavedHelp::Hint),
    (Help::Solver, SavedHelp::Solver),
    (Help::Import, SavedHelp::Import),
    (Help::Learn, SavedHelp::Learn),
];

pub fn encode(attempt: &Attempt) -> Vec<u8> {
    stored::encode(KIND, &SavedAttempt::of(attempt).portable())
}

pub fn decode(bytes: &[u8]) -> Result<Attempt, LoadError> {
    if bytes.len() as u64 > LIMIT_BYTES {
        return Err(LoadError::TooLarge { limit_bytes: LIMIT_BYTES });
    }
    Ok(stored::decode::<SavedAttempt>(KIND, bytes)?.portable().replay()?)
}

/// Whether these bytes set out to be a saved game, even a damaged one, rather than a move list.
pub fn is_saved_game(bytes: &[u8]) -> bool {
    stored::mentions(KIND, bytes)
}

impl SavedAttempt {
    pub(super) fn of(attempt: &Attempt) -> Self {
        let history = attempt.history();
        let spans = history.segments().iter().map(|segment| match &segment.span {
            Span::Listed(positions) => {
                SavedSpan::Moves(peg_pairs(history.position_at(segment.after), positions))
            }
            &Span::Run { moves, .. } => SavedSpan::Solver {
                moves,
                end: history.position_at(segment.after + moves).to_string(),
            },
        });
        let help = HELP.iter().filter(|(help, _)| attempt.help.contains(help));
        Self {
            puzzle: Some(attempt.puzzle().to_string()),
            tip_only: attempt.mode == Mode::TipOnly,
            lesson: match attempt.mode {
                Mode::Lesson(chapter) => Some(chapter),
                _ => None,
            },
            history: Some(spans.collect()),
            actions: attempt.groups().iter().map(|group| (group.start, group.end)).collect(),
            at: Some(attempt.cursor()),
            clock_ms: Some(stored::millis(attempt.clock)),
            help: Some(help.map(|&(_, saved)| saved).collect()),
            timing: SavedLog::of(&attempt.log),
            played_here: SavedClock::of(attempt.origin),
            local: Some(SavedLocal::of(attempt)),
            shared_moves: attempt.shared_moves,
        }
    }

    pub(super) fn portable(self) -> Self {
        Self { played_here: None, shared_moves: None, local: None, ..self }
    }

    /// Earlier releases kept speed play and the blindfold only in the settings.
    pub(super) fn has_conditions(&self) -> bool {
        self.local.is_some()
    }

    /// Plays every move again under the rules, so that nothing in the file is taken on trust.
    pub(super) fn replay(self) -> Result<Attempt, Damage> {
        let spans = required(self.history, "history")?;
        let at = required(self.at, "at")?;
        let help = required(self.help, "help")?;
        let code = required(self.puzzle, "puzzle")?;
        let puzzle: Puzzle = code.parse().map_err(Damage::Puzzle)?;
        if self.tip_only && puzzle.method_goal().is_none() {
            return Err(Damage::Field("tip_only"));
        }
        let mut history = History::new(puzzle);
        for span in &spans {
            match span {
                SavedSpan::Moves(pairs) => {
                    pairs
                        .split_whitespace()
                        .try_for_each(|pair| replay_move(&mut history, pair))?;
                }
                SavedSpan::Solver { moves, end } => replay_run(&mut history, *moves, end)?,
            }
        }
        let bounds = self.actions.iter().flat_map(|&(start, end)| [start, end]);
        if !bounds.chain([history.moves()]).is_sorted()
            || self.actions.iter().any(|(start, end)| start == end)
        {
            return Err(Damage::Field("actions"));
        }
        if at > history.moves() {
            return Err(Damage::Field("at"));
        }
        let mut attempt = Attempt::from_history(
            history,
            self.actions.iter().map(|&(start, end)| start..end).collect(),
        );
        attempt.seek(at);
        attempt.log = self.timing.unwrap_or_default().replay(attempt.history().moves())?;
        attempt.mode = if self.tip_only {
            Mode::TipOnly
        } else {
            self.lesson.map_or(Mode::Free, Mode::Lesson)
        };
        attempt.clock = Duration::from_millis(required(self.clock_ms, "clock_ms")?);
        attempt.help =
            HELP.iter().filter(|(_, saved)| help.contains(saved)).map(|pair| pair.0).collect();
        if spans.iter().any(|span| matches!(span, SavedSpan::Solver { .. })) {
            attempt.help.insert(Help::Solver);
        }
        attempt.origin = self.played_here.map_or(attempt.origin, SavedClock::origin);
        self.local.unwrap_or_default().restore(&mut attempt)?;
        attempt.shared_moves = self.shared_moves;
        Ok(attempt)
    }
}

fn peg_pairs(mut before: Position, positions: &[Position]) -> String {
    let mut pairs = String::with_capacity(positions.len() * 3);
    for &after in positions {
        pairs.extend(
            before
                .move_to(after)
                .into_iter()
                .flat_map(|step| [step.from.letter(), step.to.letter(), ' ']),
        );
        before = after;
    }
    pairs.pop();
    pairs
}

fn replay_move(history: &mut History, pair: &str) -> Result<(), Damage> {
    let number = history.moves() + 1;
    let mut pegs = pair.chars().map(Peg::from_letter);
    let (Some(Ok(from)), Some(Ok(to)), None) = (pegs.next(), pegs.next(), pegs.next()) else {
        return Err(Damage::NotAMove { number });
    };
    let step = history.puzzle().rules().check(history.end(), from, to);
    history.push(step.map_err(|refusal| Damage::IllegalMove { number, refusal })?);
    Ok(())
}

fn replay_run(history: &mut History, moves: u128, end: &str) -> Result<(), Damage> {
    let puzzle = history.puzzle();
    let route = Route::new(puzzle.rules(), history.end(), puzzle.goal())
        .filter(|route| (1..=route.moves()).contains(&moves))
        .filter(|route| end.parse() == Ok(route.position_after(moves)))
        .ok_or(Damage::WrongRun { number: history.moves() + 1 })?;
    history.push_run(route, moves, route.position_after(moves));
    Ok(())
}
