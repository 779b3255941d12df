//! An attempt with all the others that Undo and Redo can reach from it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::saved::SavedAttempt;
use super::stored::{Damage, required};
use crate::game::Attempts;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedAttempts {
    pub earlier: Option<Vec<SavedAttempt>>,
    pub current: Option<SavedAttempt>,
    pub later: Option<Vec<SavedLater>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedLater {
    follows_move: u128,
    attempt: SavedAttempt,
}

impl SavedAttempts {
    pub fn of(attempts: &Attempts) -> Self {
        let earlier = attempts.earlier.iter().map(|attempt| SavedAttempt::of(attempt));
        let later = attempts.later.iter().map(|(at, attempt)| SavedLater {
            follows_move: *at,
            attempt: SavedAttempt::of(attempt),
        });
        Self {
            earlier: Some(earlier.collect()),
            current: Some(SavedAttempt::of(&attempts.current)),
            later: Some(later.collect()),
        }
    }

    pub fn replay(self) -> Result<Attempts, Damage> {
        let mut attempts = Attempts::new(required(self.current, "current")?.replay()?);
        for earlier in required(self.earlier, "earlier")? {
            attempts.earlier.push(Arc::new(earlier.replay()?));
        }
        // The next one is stored last.
        let mut moves_before = attempts.current.history().moves();
        for later in required(self.later, "later")?.into_iter().rev() {
            if later.follows_move > moves_before {
                return Err(Damage::Field("follows_move"));
            }
            let attempt = later.attempt.replay()?;
            moves_before = attempt.history().moves();
            attempts.later.push((later.follows_move, Arc::new(attempt)));
        }
        attempts.later.reverse();
        Ok(attempts)
    }
}
