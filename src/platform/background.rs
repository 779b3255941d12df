//! Work that must not hold up a frame. A desktop gives it a thread. A page has none, so there it runs
//! between two frames, and the page's limits keep it short.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver};

/// Asks the window to look for a result.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Takes the share of the work that is done, and tells whether the rest is still wanted.
pub type GoOn<'a> = &'a mut dyn FnMut(f32) -> bool;

#[derive(Default)]
struct Progress {
    percent: AtomicU32,
    cancelled: AtomicBool,
}

/// One piece of work, which wakes the window when it has progress or a result. Dropping it cancels it.
pub struct Job<T> {
    result: Receiver<T>,
    progress: Arc<Progress>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(wake: &Waker, work: impl FnOnce(GoOn<'_>) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let progress = Arc::<Progress>::default();
        let shared = Arc::clone(&progress);
        let wake = Arc::clone(wake);
        spawn(move || {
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

    /// A job that someone else finishes, by calling the function.
    #[cfg(target_family = "wasm")]
    pub fn promised(wake: &Waker) -> (Self, impl FnOnce(T) + use<T>) {
        let (sender, result) = mpsc::channel();
        let wake = Arc::clone(wake);
        (Self { result, progress: Arc::default() }, move |answer| {
            if sender.send(answer).is_ok() {
                wake();
            }
        })
    }
}

fn spawn(work: impl FnOnce() + Send + 'static) {
    #[cfg(not(target_family = "wasm"))]
    std::thread::spawn(work);
    #[cfg(target_family = "wasm")]
    wasm_bindgen_futures::spawn_local(async move { work() });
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
