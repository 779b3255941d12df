//! The system's file dialog, which never blocks the window.

use std::path::Path;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use winit::window::Window;

use crate::platform::background::{Job, Waker};
use crate::platform::choice::{Answer, Wanted};

/// Nobody cancels a dialog this fast, so there was none.
const NEVER_SHOWN: Duration = Duration::from_millis(150);

/// On a Linux with neither a portal nor zenity, rfd answers as if cancelled and only logs why.
struct ZenityWatch(AtomicBool);

static ZENITY_FAILED: ZenityWatch = ZenityWatch(AtomicBool::new(false));

impl log::Log for ZenityWatch {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            self.0.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

#[derive(Default)]
pub struct Chooser {
    /// The window that its dialogs stay in front of. None once the system has failed to show one.
    parent: Option<Arc<Window>>,
}

impl Chooser {
    pub fn over(window: &Arc<Window>) -> Self {
        Self { parent: Some(Arc::clone(window)) }
    }

    /// After [`Answer::NoDialog`], no other is tried.
    pub fn give_up(&mut self) {
        self.parent = None;
    }

    /// For quitting. Every dialog but zenity's ends with the process.
    #[expect(clippy::unused_self, reason = "only a chooser can have opened one")]
    pub fn close_dialog(&self) {
        #[cfg(target_os = "linux")]
        super::zenity::close_dialogs();
    }

    /// It must be called on the window's thread, as macOS demands.
    pub fn ask(
        &self,
        wake: &Waker,
        title: &str,
        wanted: &Wanted,
        near: Option<&Path>,
    ) -> Option<Job<Answer>> {
        if log::set_logger(&ZENITY_FAILED).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        let mut dialog =
            rfd::AsyncFileDialog::new().set_title(title).set_parent(self.parent.as_ref()?);
        if let Some(folder) = near.filter(|folder| folder.is_dir()) {
            dialog = dialog.set_directory(folder);
        }
        let chosen: Chosen = match wanted {
            Wanted::Files => Box::pin(dialog.pick_files()),
            Wanted::Folder => as_several(dialog.pick_folder()),
            Wanted::New(name) => {
                let extension = name.rsplit('.').next().unwrap_or_default();
                let filtered = dialog.add_filter(format!("*.{extension}"), &[extension]);
                as_several(filtered.set_file_name(name).save_file())
            }
        };
        #[cfg(target_os = "linux")]
        super::zenity::keep_in_front_of(self.parent.as_ref()?);
        Some(Job::start(wake, move |_| {
            let asked = Instant::now();
            match pollster::block_on(chosen).filter(|files| !files.is_empty()) {
                Some(files) => {
                    Answer::Chosen(files.iter().map(|file| file.path().into()).collect())
                }
                None if ZENITY_FAILED.0.swap(false, Ordering::Relaxed) => Answer::NoDialog,
                None if asked.elapsed() < NEVER_SHOWN => Answer::NoDialog,
                None => Answer::Cancelled,
            }
        }))
    }
}

type Chosen = Pin<Box<dyn Future<Output = Option<Vec<rfd::FileHandle>>> + Send>>;

fn as_several(one: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static) -> Chosen {
    Box::pin(async { one.await.map(|file| vec![file]) })
}
