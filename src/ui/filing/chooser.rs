//! The system's file dialog, which never blocks the window.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use eframe::egui::Context;

use super::Purpose;
use crate::text::Text;
use crate::ui::job::Job;

/// Nobody cancels a dialog this fast, so there was none.
const NEVER_SHOWN: Duration = Duration::from_millis(150);

pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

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

/// Must be called on the window's thread, as macOS demands.
pub fn ask(
    ctx: &Context,
    text: &Text,
    purpose: Purpose,
    folder: Option<&Path>,
) -> Job<(Purpose, Answer)> {
    if log::set_logger(&ZENITY_FAILED).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    let mut dialog = rfd::AsyncFileDialog::new().set_title(purpose.title(text));
    if let Some(folder) = folder.filter(|folder| folder.is_dir()) {
        dialog = dialog.set_directory(folder);
    }
    let chosen: std::pin::Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> =
        match purpose.extension() {
            Some(extension) => {
                let named = dialog
                    .add_filter(format!("*.{extension}"), &[extension])
                    .set_file_name(purpose.suggested_name());
                Box::pin(named.save_file())
            }
            None => Box::pin(dialog.pick_file()),
        };
    Job::start(ctx, move |_| {
        let asked = Instant::now();
        let answer = match pollster::block_on(chosen) {
            Some(file) => Answer::Chosen(file.path().to_owned()),
            None if ZENITY_FAILED.0.swap(false, Ordering::Relaxed)
                || asked.elapsed() < NEVER_SHOWN =>
            {
                Answer::NoDialog
            }
            None => Answer::Cancelled,
        };
        (purpose, answer)
    })
}
