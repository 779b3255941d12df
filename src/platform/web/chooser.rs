//! The browser's file dialog. It asks where a download goes by itself, if it does at all.

use std::path::Path;

use super::host;
use crate::platform::background::{Job, Waker};
use crate::platform::choice::{Answer, Wanted};

#[derive(Default)]
#[non_exhaustive]
pub struct Chooser;

#[expect(clippy::unused_self, clippy::unnecessary_wraps, reason = "as on a desktop")]
impl Chooser {
    pub fn give_up(&mut self) {}

    pub fn close_dialog(&self) {}

    pub fn ask(
        &self,
        wake: &Waker,
        _title: &str,
        wanted: &Wanted,
        _near: Option<&Path>,
    ) -> Option<Job<Answer>> {
        let (job, finish) = Job::promised(wake);
        if let Wanted::New(name) = wanted {
            finish(Answer::Chosen(vec![name.into()]));
        } else {
            // A browser may never answer, so nothing waits. Picked files arrive as dropped ones do.
            host::pick(matches!(wanted, Wanted::Folder));
            finish(Answer::Cancelled);
        }
        Some(job)
    }
}
