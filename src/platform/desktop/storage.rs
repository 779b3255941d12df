//! Persistence at work on a thread of its own.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use crate::platform::background::Waker;
use crate::platform::persistence::{Change, Persistence, Reply, WRITE_INTERVAL};

pub struct Storage {
    changes: Sender<Change>,
    replies: Receiver<Reply>,
    writer: JoinHandle<()>,
}

impl Storage {
    pub fn start(mut persistence: Persistence, wake: Waker) -> Self {
        let (changes, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let answer = move |persistence: &mut Persistence| {
            for reply in persistence.replies.drain(..) {
                if outbox.send(reply).is_ok() {
                    wake();
                }
            }
        };
        answer(&mut persistence);
        let writer = thread::spawn(move || {
            let mut earliest = Instant::now();
            while let Ok(first) = inbox.recv() {
                let more = std::iter::from_fn(|| {
                    inbox.recv_timeout(earliest.checked_duration_since(Instant::now())?).ok()
                });
                persistence.save([first].into_iter().chain(more).chain(inbox.try_iter()));
                answer(&mut persistence);
                earliest = Instant::now() + WRITE_INTERVAL;
            }
            persistence.save([]);
        });
        Self { changes, replies, writer }
    }

    pub fn save(&self, change: Change) {
        _ = self.changes.send(change);
    }

    pub fn replies(&self) -> Vec<Reply> {
        self.replies.try_iter().collect()
    }

    /// Waits until everything is written.
    pub fn close(self) {
        drop(self.changes);
        _ = self.writer.join();
    }
}
