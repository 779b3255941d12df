//! Work that must not hold up a frame. Only this file starts threads for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::keeper::{Change, Keeper, Reply};

/// Changes that come faster than this are written together.
const WRITE_INTERVAL: Duration = Duration::from_millis(300);

/// Asks the window to look for news.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Takes the share of the work that is done, and tells whether the rest is still wanted.
pub type GoOn<'a> = &'a mut dyn FnMut(f32) -> bool;

#[derive(Default)]
struct Progress {
    percent: AtomicU32,
    cancelled: AtomicBool,
}

/// One piece of work, which wakes the window when it has news. Dropping it cancels it.
pub struct Job<T> {
    result: Receiver<T>,
    progress: Arc<Progress>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(wake: &Waker, work: impl FnOnce(GoOn<'_>) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let progress = Arc::<Progress>::default();
        let (shared, wake) = (Arc::clone(&progress), Arc::clone(wake));
        thread::spawn(move || {
            _ = sender.send(work(&mut |share| {
                let percent = (share.min(1.0) * 100.0) as u32;
                if shared.percent.swap(percent, Ordering::Relaxed) != percent {
                    wake();
                }
                !shared.cancelled.load(Ordering::Relaxed)
            }));
            wake();
        });
        Self { result, progress }
    }
}

impl<T> Job<T> {
    /// The result, once it is there. The slot is then empty.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }

    pub fn percent(&self) -> u32 {
        self.progress.percent.load(Ordering::Relaxed)
    }

    pub fn cancel(&self) {
        self.progress.cancelled.store(true, Ordering::Relaxed);
    }

    /// Blocks until the work has ended.
    pub fn wait(self) {
        _ = self.result.recv();
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// A keeper at work in the background.
pub struct Storage {
    changes: Sender<Change>,
    replies: Receiver<Reply>,
    writer: JoinHandle<()>,
}

impl Storage {
    pub fn start(mut keeper: Keeper, wake: Waker) -> Self {
        let (changes, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let answer = move |keeper: &mut Keeper| {
            keeper.replies.drain(..).for_each(|reply| _ = outbox.send(reply).map(|()| wake()));
        };
        answer(&mut keeper);
        let writer = thread::spawn(move || {
            let mut earliest = Instant::now();
            while let Ok(first) = inbox.recv() {
                let more = std::iter::from_fn(|| {
                    inbox.recv_timeout(earliest.checked_duration_since(Instant::now())?).ok()
                });
                keeper.keep([first].into_iter().chain(more).chain(inbox.try_iter()));
                answer(&mut keeper);
                earliest = Instant::now() + WRITE_INTERVAL;
            }
            keeper.keep([]);
        });
        Self { changes, replies, writer }
    }

    pub fn keep(&self, change: Change) {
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
