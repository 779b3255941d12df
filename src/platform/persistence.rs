//! What goes into a store, and what never does: nothing is written over that was not understood,
//! and no window undoes another's work.

use std::collections::HashSet;
use std::time::Duration;

use super::store::{SETTINGS, Store};
use crate::files::records::{RecordChange, Records};
use crate::files::session::Session;
use crate::files::settings::Settings;
use crate::files::stored::{LoadError, Trouble};

const RECORDS: &str = "records";
/// Changes that come faster than this are written together.
pub const WRITE_INTERVAL: Duration = Duration::from_millis(300);

/// What the last run left behind.
#[derive(Debug, Default)]
pub struct Restored {
    pub session: Option<Session>,
    pub settings: Settings,
    pub records: Records,
}

pub enum Change {
    Session(Box<Session>),
    Settings(Settings),
    /// Answered with [`Reply::Records`].
    Records(RecordChange),
}

#[derive(Debug)]
pub enum Reply {
    Trouble(Trouble),
    /// Every window's records, after so many of this window's changes.
    Records {
        records: Records,
        changes: usize,
    },
}

/// What is not stored yet.
#[derive(Default)]
struct Unsaved {
    session: Option<Box<Session>>,
    settings: Option<Settings>,
    records: Vec<RecordChange>,
}

pub struct Persistence {
    store: Box<dyn Store>,
    /// None if the game cannot be kept.
    session_name: Option<String>,
    /// This window's settings, as they were last stored.
    settings: Settings,
    /// As they were last stored, in case their file goes missing.
    records: Records,
    record_changes: usize,
    unsaved: Unsaved,
    /// The names whose trouble has been reported, and has not ended since.
    reported: HashSet<String>,
    pub replies: Vec<Reply>,
}

impl Persistence {
    pub fn open(store: Box<dyn Store>) -> (Self, Restored) {
        let mut persistence = Self {
            store,
            session_name: None,
            settings: Settings::default(),
            records: Records::default(),
            record_changes: 0,
            unsaved: Unsaved::default(),
            reported: HashSet::new(),
            replies: Vec::new(),
        };
        persistence.settings = persistence.load(SETTINGS, Settings::decode).unwrap_or_default();
        persistence.records = persistence.load(RECORDS, Records::decode).unwrap_or_default();
        let restored = Restored {
            session: persistence.claim_session(),
            settings: persistence.settings.clone(),
            records: persistence.records.clone(),
        };
        (persistence, restored)
    }

    /// Each window has a session of its own: the first that no other window or newer release has.
    fn claim_session(&mut self) -> Option<Session> {
        let chosen = self.settings.conditions();
        for window in 1..=u32::MAX {
            let name = if window == 1 { "session".into() } else { format!("session-{window}") };
            if !self.store.hold(&name, false) {
                continue;
            }
            match self.load(&name, |bytes| Session::decode(bytes, chosen).map(Some)) {
                Ok(session) => {
                    self.session_name = Some(name);
                    return session;
                }
                Err(Unusable::Newer) => self.store.release(&name),
                Err(Unusable::Stuck) => break,
            }
        }
        None
    }

    /// Stores these, and tries again whatever failed before. Tells whether all of it is stored.
    pub fn save(&mut self, changes: impl IntoIterator<Item = Change>) -> bool {
        let mut unsaved = std::mem::take(&mut self.unsaved);
        for change in changes {
            match change {
                Change::Session(session) => unsaved.session = Some(session),
                Change::Settings(settings) => unsaved.settings = Some(settings),
                Change::Records(change) => {
                    unsaved.records.push(change);
                    self.record_changes += 1;
                }
            }
        }
        unsaved.session.take_if(|session| self.save_session(session));
        unsaved.settings.take_if(|ours| self.locked(SETTINGS, |it| it.save_settings(ours)));
        if !unsaved.records.is_empty()
            && self.locked(RECORDS, |it| it.save_records(&unsaved.records))
        {
            unsaved.records.clear();
        }
        let all_stored =
            unsaved.session.is_none() && unsaved.settings.is_none() && unsaved.records.is_empty();
        self.unsaved = unsaved;
        all_stored
    }

    /// Replies with the records that another window has stored.
    #[cfg(target_family = "wasm")]
    pub fn reread_records(&mut self) {
        // Ours are merged with them when they are stored.
        if !self.unsaved.records.is_empty() {
            return;
        }
        if let Ok(Some(records)) = self.load(RECORDS, |bytes| Records::decode(bytes).map(Some)) {
            self.records = records.clone();
            self.replies.push(Reply::Records { records, changes: self.record_changes });
        }
    }

    fn locked(&mut self, name: &str, save: impl FnOnce(&mut Self) -> bool) -> bool {
        self.store.hold(name, true);
        let stored = save(self);
        self.store.release(name);
        stored
    }

    fn save_session(&mut self, session: &Session) -> bool {
        let name = self.session_name.clone();
        name.is_some_and(|name| self.write(&name, &session.encode()))
    }

    fn save_settings(&mut self, ours: &Settings) -> bool {
        let Ok(theirs) = self.load(SETTINGS, |bytes| Settings::decode(bytes).map(Some)) else {
            return false;
        };
        let all = theirs.map_or(ours.clone(), |theirs| theirs.with_changes(&self.settings, ours));
        let stored = self.write(SETTINGS, &all.encode());
        if stored {
            self.settings = ours.clone();
        }
        stored
    }

    fn save_records(&mut self, changes: &[RecordChange]) -> bool {
        let Ok(theirs) = self.load(RECORDS, |bytes| Records::decode(bytes).map(Some)) else {
            return false;
        };
        let mut records = theirs.unwrap_or_else(|| self.records.clone());
        for change in changes {
            records.apply(change);
        }
        let stored = self.write(RECORDS, &records.encode());
        if stored {
            self.records = records.clone();
        }
        self.replies.push(Reply::Records { records, changes: self.record_changes });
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
