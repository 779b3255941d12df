//! The browser's file dialog. It asks where a download goes by itself, if it does at all.

use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::Closure;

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
        let answer = move |names: Vec<String>| {
            let paths: Vec<PathBuf> = names.into_iter().map(PathBuf::from).collect();
            finish(if paths.is_empty() { Answer::Cancelled } else { Answer::Chosen(paths) });
        };
        match wanted {
            Wanted::New(name) => answer(vec![name.clone()]),
            _ => host::pick(matches!(wanted, Wanted::Folder), Closure::once_into_js(answer)),
        }
        Some(job)
    }
}
