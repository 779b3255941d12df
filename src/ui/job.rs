use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use eframe::egui::Context;

#[derive(Debug, Default)]
pub struct Progress {
    percent: AtomicU32,
    cancelled: AtomicBool,
    ctx: Context,
}

impl Progress {
    /// Records the share done, and tells whether the work is still wanted.
    pub fn go_on(&self, share: f32) -> bool {
        let percent = (share * 100.0) as u32;
        if self.percent.swap(percent, Ordering::Relaxed) != percent {
            self.ctx.request_repaint();
        }
        !self.cancelled.load(Ordering::Relaxed)
    }
}

/// Work on another thread, which wakes the window when it has news. Dropping it cancels it.
#[derive(Debug)]
pub struct Job<T> {
    result: Receiver<T>,
    progress: Arc<Progress>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(ctx: &Context, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let progress = Arc::new(Progress { ctx: ctx.clone(), ..Progress::default() });
        let shared = Arc::clone(&progress);
        let thread = thread::spawn(move || {
            _ = sender.send(work(&shared));
            shared.ctx.request_repaint();
        });
        Self { result, progress, thread: Some(thread) }
    }

    /// The result, once it is there. The slot is then empty.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Job<T> {
    pub fn percent(&self) -> u32 {
        self.progress.percent.load(Ordering::Relaxed)
    }

    pub fn cancel(&self) {
        self.progress.cancelled.store(true, Ordering::Relaxed);
    }

    /// Blocks until the work has ended.
    pub fn wait(&mut self) {
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
