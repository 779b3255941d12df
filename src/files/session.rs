//! The game in progress, with every attempt that Undo and Redo can reach.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::saved::SavedAttempt;
use super::stored::{self, Damage, Kind, LoadError};
use crate::game::Attempts;

const KIND: Kind = Kind { format: "hanoi-session", version: 1 };

#[derive(Serialize, Deserialize)]
struct SavedSession {
    earlier: Vec<SavedAttempt>,
    current: SavedAttempt,
    later: Vec<SavedLater>,
}

#[derive(Serialize, Deserialize)]
struct SavedLater {
    follows_move: u128,
    attempt: SavedAttempt,
}

pub fn encode(attempts: &Attempts) -> Vec<u8> {
    let later = attempts
        .later
        .iter()
        .map(|(at, attempt)| SavedLater { follows_move: *at, attempt: SavedAttempt::of(attempt) });
    let session = SavedSession {
        earlier: attempts.earlier.iter().map(|attempt| SavedAttempt::of(attempt)).collect(),
        current: SavedAttempt::of(&attempts.current),
        later: later.collect(),
    };
    stored::encode(KIND, &session)
}

pub fn decode(bytes: &[u8]) -> Result<Attempts, LoadError> {
    let session: SavedSession = stored::decode(KIND, bytes)?;
    let shared = |attempt: SavedAttempt| attempt.replay().map(Arc::new);
    let later =
        session.later.into_iter().map(|later| Ok((later.follows_move, shared(later.attempt)?)));
    let attempts = Attempts {
        earlier: session.earlier.into_iter().map(shared).collect::<Result<_, Damage>>()?,
        current: session.current.replay()?,
        later: later.collect::<Result<_, Damage>>()?,
    };
    let followed =
        attempts.later.iter().skip(1).map(|(_, attempt)| &**attempt).chain([&attempts.current]);
    if attempts.later.iter().zip(followed).any(|((at, _), before)| *at > before.history().moves()) {
        return Err(Damage::Field("follows_move").into());
    }
    Ok(attempts)
}
