//! The window's state, and the order of a frame: time, input, drawing, requests, saving.

mod appearance;
mod autosave;
mod clock;
mod copying;
mod file_outcomes;
mod input;
pub mod input_queue;
mod marking;
mod pasting;
mod preferences;
mod progress;
mod requests;
mod sets;
mod sounds;
mod spoken_powers;

use std::cell::RefCell;
use std::sync::Arc;

use eframe::egui::{self, ColorImage, Context, RawInput, Ui};
use jiff::civil::DateTime;

use crate::files::session::Session;
use crate::launch::Launch;
use crate::platform::background::{Job, Waker};
use crate::platform::persistence::{Persistence, Reply, Restored};
use crate::platform::system::{self, Chooser};
use crate::play::{Command, Done, Event, Options, Play, Source};
use crate::ui::board::Board;
use crate::ui::dialogs::{Dialog, Outcome};
use crate::ui::file_jobs::FileJobs;
use crate::ui::panels::Panels;
use crate::ui::picture;
use crate::ui::request::{Request, Subject};
use crate::ui::style::theme::{self, Palette};
use crate::ui::view::View;
use crate::ui::view::notification::Notification;
use appearance::Appearance;
use autosave::Autosave;
use clock::Clock;
use input::Input;
use input_queue::InputQueue;
use marking::Marking;
#[cfg(target_family = "wasm")]
pub use pasting::Linked;
use preferences::Preferences;
use sounds::Sounds;
use spoken_powers::SpokenPowers;

pub struct App {
    pub(super) ctx: Context,
    pub(super) clock: Clock,
    pub(super) play: Play,
    pub(super) work: Work,
    pub(super) preferences: Preferences,
    pub(super) appearance: Appearance,
    pub(super) input: Input,
    pub(super) screen: Screen,
    pub(super) sounds: Sounds,
    /// The latest last.
    notifications: Vec<Notification>,
    outbox: RefCell<Vec<Request>>,
    marking: Marking,
    pub(super) file_jobs: FileJobs,
    autosave: Autosave,
}

/// What is drawn, with all that it remembers between frames.
pub struct Screen {
    pub board: Board,
    panels: Panels,
    pub dialog: Option<Dialog>,
}

/// What the game has handed to the background.
pub struct Work {
    pub job: Option<Job<Done>>,
    wake: Waker,
}

/// What the app takes from the world outside it.
pub struct Environment {
    /// Without it, nothing is stored.
    pub persistence: Option<Persistence>,
    pub restored: Restored,
    pub chooser: Chooser,
    pub local_time: Box<dyn Fn() -> DateTime>,
    pub seed: u64,
}

impl Environment {
    /// With the system's own clock and randomness.
    pub fn new(persistence: Option<Persistence>, restored: Restored, chooser: Chooser) -> Self {
        let local_time = Box::new(system::local_time);
        Self { persistence, restored, chooser, local_time, seed: system::random_seed() }
    }
}

/// A view that borrows only the fields it reads, so that the screen's own state stays free.
macro_rules! view_of {
    ($app:expr) => {
        View {
            play: $app.play.visible(),
            text: &$app.preferences.text,
            colors: Palette::of(&$app.ctx),
            settings: &$app.preferences.settings,
            keymap: &$app.preferences.keymap,
            notifications: &$app.notifications,
            checked: $app.marking.checked.as_ref(),
            class: $app.marking.class.as_ref(),
            assignment: &$app.file_jobs.assignment,
            work_percent: $app.work.job.as_ref().map(Job::percent),
            export_percent: $app.file_jobs.exporting.as_ref().map(Job::percent),
            reading_percent: $app.file_jobs.reading_percent(),
            by_finger: theme::is_for_fingers(&$app.ctx),
            presenting: $app.appearance.presenting.is_some(),
            outbox: &$app.outbox,
        }
    };
}

impl App {
    pub fn new(ctx: &Context, launch: Launch, environment: Environment) -> Self {
        ctx.add_plugin(InputQueue::default());
        ctx.add_plugin(SpokenPowers::default());
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
            // A drag is no click, and would leave a text box holding the keyboard.
            options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Presses;
        });
        let Restored { session, settings, records } = environment.restored;
        let first_puzzle = launch.puzzle.unwrap_or_default();
        let arrives = launch.puzzle.is_some() || session.is_none();
        let session = session.unwrap_or_else(|| Session::new(first_puzzle));
        let play = Play::new(session, records, environment.seed);
        let window = ctx.clone();
        let wake: Waker = Arc::new(move || window.request_repaint());
        let mut app = Self {
            ctx: ctx.clone(),
            clock: Clock::new(environment.local_time),
            screen: Screen {
                board: Board::new(play.visible()),
                panels: Panels::default(),
                dialog: None,
            },
            play,
            autosave: Autosave::new(environment.persistence, &settings, &wake),
            preferences: Preferences::new(ctx, settings),
            appearance: Appearance::default(),
            input: Input::default(),
            sounds: Sounds::default(),
            notifications: Vec::new(),
            outbox: RefCell::default(),
            marking: Marking::default(),
            file_jobs: FileJobs::new(environment.chooser, wake.clone()),
            work: Work { job: None, wake },
        };
        if arrives {
            app.execute(Command::Arrive(first_puzzle));
            app.autosave.session_changed |= launch.puzzle.is_some();
        }
        if let Some(set) = launch.set {
            app.open_set(set);
        }
        if !launch.files.is_empty() {
            app.file_jobs.assignment.given = launch.spec.into();
            app.file_jobs.open(launch.files.into_iter().map(Into::into).collect());
        }
        app
    }

    /// The only way that the game is changed, so that none of its events goes unheard.
    fn update_play<T>(&mut self, update: impl FnOnce(&mut Play) -> T) -> T {
        self.play.options = Options::new(&self.preferences.settings, (self.clock.local_time)());
        let result = update(&mut self.play);
        for event in self.play.take_events() {
            self.screen.board.hear(&event, view_of!(self), self.clock.now);
            self.sounds.hear(&event, view_of!(self));
            self.on_play_event(event);
        }
        if !self.play.has_checked_file() {
            self.forget_checked_file();
        }
        self.screen.board.follow(view_of!(self), self.clock.now);
        self.sounds.follow(&mut self.screen.board.motion, view_of!(self), self.clock.now);
        result
    }

    fn on_play_event(&mut self, event: Event) {
        let settings = &mut self.preferences.settings;
        match event {
            Event::SaveSession => self.autosave.session_changed = true,
            Event::SaveRecords(change) => self.autosave.save_records(change),
            Event::Moved { .. } | Event::AttemptChanged => {
                // The player has moved on from what could not be opened.
                self.notifications.retain(|it| {
                    !matches!(it, Notification::CannotOpen { .. }) && !it.is_bad_link()
                });
            }
            Event::ConditionsCleared => {
                settings.speed_play = false;
                settings.blindfold = false;
            }
            Event::PartDone(part) => _ = settings.lesson_parts.insert(part.id),
            Event::Work(work) => {
                let wake = &self.work.wake;
                self.work.job = work.map(|work| Job::start(wake, |go_on| work.run(go_on)));
            }
            _ => {}
        }
    }

    fn picture(&self, subject: Subject) -> ColorImage {
        let view = view_of!(self);
        picture::render(view.text, view.colors, |ui, rect| {
            self.screen.panels.portray(ui, rect, view, subject);
        })
    }

    /// All that goes on even while the window is hidden.
    pub fn advance(&mut self) {
        let elapsed = self.clock.advance(&self.ctx);
        self.update_play(|play| play.tick(elapsed));
        if let Some(done) = Job::finished(&mut self.work.job) {
            self.update_play(|play| play.on_work_done(done));
        }
        for outcome in self.file_jobs.finished() {
            self.on_file_outcome(outcome);
        }
        for reply in self.autosave.replies() {
            match reply {
                Reply::Trouble(trouble) => self.notifications.push(Notification::Trouble(trouble)),
                Reply::Records { records, changes } => {
                    self.play.on_records_stored(records, changes);
                }
            }
        }
        self.settle();
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        // Controls change size only once the click that calls for it has found its control.
        theme::size_for_fingers(&self.ctx, self.input.by_finger);
        self.read_input();
        self.apply_appearance();
        let view = view_of!(self);
        self.screen.panels.show(ui, view, &mut self.screen.board);
        if let Some(outcome) = self.screen.dialog.as_mut().and_then(|dialog| dialog.show(ui, view))
        {
            self.screen.dialog = None;
            if let Outcome::Chosen(file_request, document) = outcome {
                self.file_jobs.use_document(file_request, document);
            }
            self.ctx.request_repaint();
        }
        let is_key = |event: &egui::Event| matches!(event, egui::Event::Key { pressed: true, .. });
        let by_key = self.ctx.input(|input| input.events.iter().any(is_key));
        for request in self.outbox.take() {
            self.execute_from(request, if by_key { Source::Key } else { Source::Pointer });
        }
        let uncovered = self.screen.board.layout.filter(|_| !self.is_covered());
        self.ctx.with_plugin(|queue: &mut InputQueue| queue.board = uncovered.map(|it| it.area));
        self.settle();
    }

    /// Starts what the changes so far call for: a write, and the next frame that time will change.
    fn settle(&mut self) {
        self.save_changes();
        if let Some(delay) = self.clock.next_frame_in(self.play.visible()) {
            self.ctx.request_repaint_after(delay);
        }
    }

    fn close(&mut self) {
        // The clock alone causes no write until now.
        self.autosave.session_changed |= self.play.game().clock_runs();
        self.save_changes();
        self.file_jobs.close();
        self.autosave.close();
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.close();
    }
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, _ctx: &Context, input: &mut RawInput) {
        self.clock.system_time = input.time.unwrap_or_default();
    }

    fn logic(&mut self, _ctx: &Context, _frame: &mut eframe::Frame) {
        self.advance();
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.frame(ui);
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        Palette::of(&self.ctx).table.to_normalized_gamma_f32()
    }

    /// On macOS, quitting ends the process without dropping anything.
    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.close();
    }
}
