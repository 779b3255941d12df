//! What goes into a store, and what never does: nothing is written over that was not understood,
//! and no window undoes another's work.

use std::collections::HashSet;
use std::mem::discriminant;
use std::time::Duration;

use super::store::{SETTINGS, Store};
use crate::files::records::Records;
use crate::files::session;
use crate::files::settings::Settings;
use crate::files::stored::{LoadError, Trouble};
use crate::game::Attempts;

const RECORDS: &str = "records";
/// Changes that come faster than this are written together.
pub const WRITE_INTERVAL: Duration = Duration::from_millis(300);

/// What the last run left behind.
#[derive(Debug, Default)]
pub struct Restored {
    pub attempts: Option<Attempts>,
    pub settings: Settings,
    pub records: Records,
}

pub enum Change {
    Game(Box<Attempts>),
    Settings(Settings),
    /// Merged with what other windows have stored, and answered with [`Reply::Records`].
    Records(Records),
}

#[derive(Debug)]
pub enum Reply {
    Trouble(Trouble),
    Records(Records),
}

pub struct Persistence {
    store: Box<dyn Store>,
    /// None if the game cannot be kept.
    session: Option<String>,
    /// This window's settings, as they were last stored.
    settings: Settings,
    /// The latest change of each kind that is not stored yet.
    waiting: Vec<Change>,
    /// The names whose trouble has been reported, and has not ended since.
    reported: HashSet<String>,
    pub replies: Vec<Reply>,
}

impl Persistence {
    /// Each window has a session of its own: the first that no other window or newer release has.
    pub fn open(store: Box<dyn Store>) -> (Self, Restored) {
        let (waiting, reported, replies) = Default::default();
        let mut persistence = Self {
            store,
            session: None,
            settings: Settings::default(),
            waiting,
            reported,
            replies,
        };
        let mut restored = Restored::default();
        for window in 1..=u32::MAX {
            let name = if window == 1 { "session".into() } else { format!("session-{window}") };
            if persistence.store.hold(&name, false) {
                match persistence.load(&name, |bytes| session::decode(bytes).map(Some)) {
                    Ok(attempts) => {
                        (restored.attempts, persistence.session) = (attempts, Some(name))
                    }
                    Err(Unusable::Newer) => persistence.store.release(&name),
                    Err(Unusable::Stuck) => break,
                }
            }
            if persistence.session.is_some() {
                break;
            }
        }
        persistence.settings = persistence.load(SETTINGS, Settings::decode).unwrap_or_default();
        restored.settings = persistence.settings.clone();
        restored.records = persistence.load(RECORDS, Records::decode).unwrap_or_default();
        (persistence, restored)
    }

    /// Stores these, and tries again whatever failed before. Tells whether all of it is stored.
    pub fn keep(&mut self, changes: impl IntoIterator<Item = Change>) -> bool {
        let mut waiting = std::mem::take(&mut self.waiting);
        for change in changes {
            waiting.retain(|older| discriminant(older) != discriminant(&change));
            waiting.push(change);
        }
        waiting.retain(|change| !self.apply(change));
        self.waiting = waiting;
        self.waiting.is_empty()
    }

    fn apply(&mut self, change: &Change) -> bool {
        let shared = match change {
            Change::Game(attempts) => {
                let name = self.session.clone();
                return name.is_some_and(|name| self.write(&name, &session::encode(attempts)));
            }
            Change::Settings(_) => SETTINGS,
            Change::Records(_) => RECORDS,
        };
        self.store.hold(shared, true);
        let mut stored = false;
        if let Change::Settings(ours) = change
            && let Ok(theirs) = self.load(SETTINGS, |bytes| Settings::decode(bytes).map(Some))
        {
            let all = theirs.map_or(ours.clone(), |all| all.with_changes(&self.settings, ours));
            stored = self.write(SETTINGS, &all.encode());
            if stored {
                self.settings = ours.clone();
            }
        } else if let Change::Records(ours) = change
            && let Ok(mut all) = self.load(RECORDS, Records::decode)
        {
            all.merge(ours);
            stored = self.write(RECORDS, &all.encode());
            self.replies.push(Reply::Records(all));
        }
        self.store.release(shared);
        stored
    }

    /// The default stands for a file that is missing, or is damaged and now set aside.
    fn load<T: Default>(
        &mut self,
        name: &str,
        decode: impl Fn(&[u8]) -> Result<T, LoadError>,
    ) -> Result<T, Unusable> {
        let cause =
            match self.store.read(name).and_then(|bytes| bytes.map(|it| decode(&it)).transpose()) {
                Ok(loaded) => return Ok(loaded.unwrap_or_default()),
                Err(cause) => cause,
            };
        let is_newer = matches!(cause, LoadError::Newer { .. });
        if !is_newer && let Ok(unused) = self.store.set_aside(name) {
            let kept_as = self.store.place(&unused);
            self.replies.push(Reply::Trouble(Trouble::SetAside { kept_as, cause }));
            return Ok(T::default());
        }
        self.report_once(name, Trouble::LeftAlone { place: self.store.place(name), cause });
        Err(if is_newer { Unusable::Newer } else { Unusable::Stuck })
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> bool {
        let Err(cause) = self.store.write(name, bytes) else {
            self.reported.remove(name);
            return true;
        };
        self.report_once(name, Trouble::CannotWrite { place: self.store.place(name), cause });
        false
    }

    fn report_once(&mut self, name: &str, trouble: Trouble) {
        if self.reported.insert(name.to_owned()) {
            self.replies.push(Reply::Trouble(trouble));
        }
    }
}

/// Why a name must not be written to.
enum Unusable {
    Newer,
    Stuck,
}
