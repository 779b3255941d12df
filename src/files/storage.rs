//! Keeps the game in progress, the settings and the records, on a thread of its own.

use std::fs::{File, TryLockError};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::records::Records;
use super::session;
use super::settings::Settings;
use super::shelf::{Shelf, Trouble};
use crate::game::Attempts;

/// Changes that come faster than this are written together.
const WRITE_INTERVAL: Duration = Duration::from_millis(300);

#[derive(Clone, Debug)]
pub struct Folders {
    pub data: PathBuf,
    pub config: PathBuf,
}

impl Folders {
    pub fn of_user() -> Option<Self> {
        let base = directories::BaseDirs::new()?;
        Some(Self { data: base.data_dir().join("hanoi"), config: base.config_dir().join("hanoi") })
    }
}

/// What the last run left behind.
#[derive(Debug, Default)]
pub struct Restored {
    pub attempts: Option<Attempts>,
    pub settings: Settings,
    pub records: Records,
    pub troubles: Vec<Trouble>,
}

pub enum Change {
    Game(Box<Attempts>),
    Settings(Settings),
    /// Merged with what other windows have stored, and answered with [`News::Records`].
    Records(Records),
}

#[derive(Debug)]
pub enum News {
    Trouble(Trouble),
    Records(Records),
}

/// The three stored files, as one window holds them.
pub struct Shelves {
    game: Shelf,
    settings: Shelf,
    records: Shelf,
    _game_lock: Option<File>,
}

impl Shelves {
    /// Each open window has a game file of its own: the first one that no other window holds.
    pub fn open(folders: &Folders) -> (Self, Restored) {
        let mut game = Shelf::new(folders.data.join("session.json"));
        let mut lock = game.try_lock();
        let mut window = 1;
        while matches!(lock, Err(TryLockError::WouldBlock)) {
            window += 1;
            game = Shelf::new(folders.data.join(format!("session-{window}.json")));
            lock = game.try_lock();
        }
        let mut shelves = Self {
            game,
            settings: Shelf::new(folders.config.join("settings.json")),
            records: Shelf::new(folders.data.join("records.json")),
            _game_lock: lock.ok(),
        };
        let mut troubles = Vec::new();
        let attempts = shelves.game.load(session::decode).map_err(|trouble| troubles.push(trouble));
        let settings =
            shelves.settings.load(Settings::decode).map_err(|trouble| troubles.push(trouble));
        let records =
            shelves.records.load(Records::decode).map_err(|trouble| troubles.push(trouble));
        let restored = Restored {
            attempts: attempts.ok().flatten(),
            settings: settings.ok().flatten().unwrap_or_default(),
            records: records.ok().flatten().unwrap_or_default(),
            troubles,
        };
        (shelves, restored)
    }

    fn write(&mut self, change: &Change, tell: &mut dyn FnMut(News)) -> Result<(), Trouble> {
        match change {
            Change::Game(attempts) => self.game.store(&session::encode(attempts)),
            Change::Settings(settings) => self.settings.store(&settings.encode()),
            Change::Records(ours) => {
                let _lock = self.records.lock();
                let stored = self
                    .records
                    .load(Records::decode)
                    .map_err(|trouble| tell(News::Trouble(trouble)));
                let stored = stored.ok().flatten().unwrap_or_default();
                let mut all = stored.clone();
                all.merge(ours);
                tell(News::Records(all.clone()));
                if all == stored { Ok(()) } else { self.records.store(&all.encode()) }
            }
        }
    }

    fn serve(mut self, changes: &Receiver<Change>, tell: &mut dyn FnMut(News)) {
        // The latest change of each kind that is not on disk yet. A failed one is tried again
        // with the next change, and at the end.
        let mut waiting: Vec<Change> = Vec::new();
        let mut reported = false;
        let mut earliest = Instant::now();
        loop {
            let first = changes.recv().ok();
            let closing = first.is_none();
            let more = std::iter::from_fn(|| {
                changes.recv_timeout(earliest.checked_duration_since(Instant::now())?).ok()
            });
            for change in first.into_iter().chain(more).chain(changes.try_iter()) {
                waiting.retain(|older| {
                    std::mem::discriminant(older) != std::mem::discriminant(&change)
                });
                waiting.push(change);
            }
            waiting.retain(|change| {
                let Err(trouble) = self.write(change, tell) else { return false };
                if !std::mem::replace(&mut reported, true) {
                    tell(News::Trouble(trouble));
                }
                true
            });
            if closing {
                return;
            }
            earliest = Instant::now() + WRITE_INTERVAL;
        }
    }
}

/// The window's end of the storage thread. Dropping it finishes the last write.
pub struct Storage {
    changes: Option<Sender<Change>>,
    news: Receiver<News>,
    writer: Option<JoinHandle<()>>,
}

impl Storage {
    /// `wake` is called whenever there is news.
    pub fn start(shelves: Shelves, wake: impl Fn() + Send + 'static) -> Self {
        let (changes, inbox) = mpsc::channel();
        let (outbox, news) = mpsc::channel();
        let writer = thread::spawn(move || {
            shelves.serve(&inbox, &mut |news| {
                _ = outbox.send(news);
                wake();
            });
        });
        Self { changes: Some(changes), news, writer: Some(writer) }
    }

    pub fn keep(&self, change: Change) {
        if let Some(changes) = &self.changes {
            _ = changes.send(change);
        }
    }

    pub fn news(&self) -> Vec<News> {
        self.news.try_iter().collect()
    }

    /// Waits until everything is written. Later changes are ignored.
    pub fn close(&mut self) {
        self.changes = None;
        if let Some(writer) = self.writer.take() {
            _ = writer.join();
        }
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.close();
    }
}
