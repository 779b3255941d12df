use std::io::{self, Write};
use std::path::PathBuf;

use super::Purpose;
use crate::files::export::{in_batches, write_moves};
use crate::files::{saved, stored};
use crate::game::{Action, Attempt, Help};
use crate::puzzle::Move;
use crate::solver::Solver;
use crate::text::tr;
use crate::ui::app::App;
use crate::ui::command::Export;
use crate::ui::job::{Job, Progress};
use crate::ui::play::Tone;

pub struct Written {
    path: PathBuf,
    /// None if it was cancelled.
    result: Option<io::Result<()>>,
}

/// How many moves an export would hold, if that is known yet.
pub fn export_moves(attempt: &Attempt, solver: Option<&Solver>, export: Export) -> Option<u128> {
    if export.best_finish {
        Some(solver?.distance(attempt.position()))
    } else {
        Some(attempt.cursor())
    }
}

/// Reports what passes through it, and fails once the work is cancelled.
struct Watched<'a> {
    out: &'a mut dyn Write,
    progress: &'a Progress,
    written_bytes: u64,
    expected_bytes: u128,
}

impl Write for Watched<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self
            .progress
            .go_on((self.written_bytes as f32 / self.expected_bytes.max(1) as f32).min(1.0))
        {
            return Err(io::ErrorKind::Other.into());
        }
        self.out.write(bytes).inspect(|&count| self.written_bytes += count as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

impl App {
    pub(in crate::ui) fn save(&mut self) {
        let serial = self.play.game.attempt_serial();
        match self.filing.file.clone() {
            Some((of, path)) if of == serial => {
                self.write_game(Box::new(self.play.game.attempt().clone()), serial, path);
            }
            _ => self.save_as(),
        }
    }

    pub(in crate::ui) fn save_as(&mut self) {
        let game = &self.play.game;
        self.choose(Purpose::Save {
            attempt: Box::new(game.attempt().clone()),
            serial: game.attempt_serial(),
        });
    }

    pub(super) fn write_game(&mut self, attempt: Box<Attempt>, serial: u64, path: PathBuf) {
        self.filing.file = Some((serial, path.clone()));
        let mut earlier = self.filing.saving.take();
        self.filing.saving = Some(Job::start(&self.ctx, move |_| {
            earlier.iter_mut().for_each(Job::wait);
            Written { result: Some(stored::write(&path, &saved::encode(&attempt))), path }
        }));
    }

    pub(in crate::ui) fn export(&mut self, export: Export) {
        if self.filing.is_exporting() {
            self.dialog = None;
            self.play.notice =
                Some(Tone::Warning.say(tr!(self.text, "export-one-at-a-time"), String::new()));
            return;
        }
        if export.best_finish {
            self.act(Action::Assist(Help::Solver));
        }
        let game = &self.play.game;
        self.choose(Purpose::Export {
            attempt: Box::new(game.attempt().clone()),
            solver: game.solver().cloned(),
            export,
        });
    }

    pub(super) fn write_export(
        &mut self,
        attempt: Box<Attempt>,
        solver: Option<Solver>,
        export: Export,
        path: PathBuf,
    ) {
        self.filing.exporting = Some(Job::start(&self.ctx, move |progress| {
            let count = export_moves(&attempt, solver.as_ref(), export).unwrap_or(0);
            let moves: Box<dyn Iterator<Item = Move>> = match solver.filter(|_| export.best_finish)
            {
                Some(solver) => Box::new(solver.moves(attempt.position())),
                None => {
                    Box::new((1..=count).map_while(|number| attempt.history().move_number(number)))
                }
            };
            let result = stored::replace(&path, |out| {
                let expected_bytes = export.format.estimated_bytes(count);
                write_moves(
                    &mut Watched { out, progress, written_bytes: 0, expected_bytes },
                    export.format,
                    0,
                    in_batches(moves),
                )
            });
            Written { path, result: (result.is_ok() || progress.go_on(1.0)).then_some(result) }
        }));
    }

    pub(super) fn take_written(&mut self, written: &Written) {
        let (text, path) = (&self.text, written.path.display().to_string());
        match &written.result {
            Some(Ok(())) => self.play.notice = Some(Tone::Good.say(tr!(text, "written"), path)),
            None => {
                self.play.notice = Some(
                    Tone::Plain
                        .say(tr!(text, "export-cancelled"), tr!(text, "export-cancelled-detail")),
                );
            }
            Some(Err(cause)) => {
                self.filing.file.take_if(|(_, file)| *file == written.path);
                self.alerts
                    .push(Tone::Bad.say(tr!(text, "cannot-write", path = path), cause.to_string()));
            }
        }
    }
}
