//! What a session says about an attempt and a saved game does not. A saved game may be anyone's, so
//! it cannot vouch for how it was played.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::stored::{self, Damage};
use crate::game::{Attempt, Conditions, Origin, Seen, Standing};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedClock {
    Timed,
    Paused,
}

impl SavedClock {
    pub(super) fn of(origin: Origin) -> Option<Self> {
        match origin {
            Origin::Timed => Some(Self::Timed),
            Origin::Paused => Some(Self::Paused),
            Origin::Elsewhere => None,
        }
    }

    pub(super) fn origin(self) -> Origin {
        match self {
            Self::Timed => Origin::Timed,
            Self::Paused => Origin::Paused,
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SavedLocal {
    #[serde(skip_serializing_if = "Option::is_none")]
    began: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    speed_play: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    blindfold: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    answer_seen: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    corrections_seen: Option<u128>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    wins: Vec<SavedWin>,
}

#[derive(Serialize, Deserialize)]
struct SavedWin {
    moves: u128,
    clock_ms: u64,
    assisted: bool,
    played_here: Option<SavedClock>,
}

impl SavedLocal {
    pub(super) fn of(attempt: &Attempt) -> Self {
        let wins = attempt.wins.iter().map(|win| SavedWin {
            moves: win.moves,
            clock_ms: stored::millis(win.clock),
            assisted: win.assisted,
            played_here: SavedClock::of(win.origin),
        });
        Self {
            began: attempt.began.map(|began| began.to_string()),
            speed_play: attempt.conditions.speed_play,
            blindfold: attempt.conditions.blindfold,
            answer_seen: attempt.seen.answer,
            corrections_seen: Some(attempt.seen.corrections_up_to).filter(|&moves| moves > 0),
            wins: wins.collect(),
        }
    }

    pub(super) fn restore(self, attempt: &mut Attempt) -> Result<(), Damage> {
        let began = self.began.map(|began| began.parse()).transpose();
        attempt.began = began.map_err(|_| Damage::Field("began"))?;
        attempt.conditions = Conditions { speed_play: self.speed_play, blindfold: self.blindfold };
        attempt.seen = Seen {
            answer: self.answer_seen,
            corrections_up_to: self.corrections_seen.unwrap_or(0),
        };
        for win in self.wins {
            let history = attempt.history();
            if win.moves > history.moves()
                || history.position_at(win.moves) != attempt.puzzle().goal()
            {
                return Err(Damage::Field("wins"));
            }
            attempt.wins.push(Standing {
                moves: win.moves,
                clock: Duration::from_millis(win.clock_ms),
                assisted: win.assisted,
                origin: win.played_here.map_or(Origin::Elsewhere, SavedClock::origin),
            });
        }
        Ok(())
    }
}
