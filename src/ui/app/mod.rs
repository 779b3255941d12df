//! The window's state, and the order of a frame: time, input, drawing, requests, keeping.

mod appearance;
mod input;
pub mod input_queue;
mod marking;
mod requests;
mod sounds;

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{self, ColorImage, Context, RawInput, Ui};

use crate::files::settings::{Settings, Tab};
use crate::game::Game;
use crate::launch::Launch;
use crate::platform::background::{Job, Waker};
use crate::platform::persistence::{Change, Persistence, Reply, Restored};
use crate::platform::system::{self, Chooser, Storage};
use crate::play::{Done, Event, Options, Play};
use crate::text::Text;
use crate::ui::app::input_queue::InputQueue;
use crate::ui::app::sounds::Sounds;
use crate::ui::board::Board;
use crate::ui::dialogs::{Dialog, Outcome, PathBox};
use crate::ui::file_jobs::{FileJobs, FileOutcome};
use crate::ui::marking::checked::Checked;
use crate::ui::marking::class::Class;
use crate::ui::panels::Panels;
use crate::ui::picture;
use crate::ui::request::keymap::{Host, Keymap};
use crate::ui::request::{Page, Request, Subject};
use crate::ui::style::fonts;
use crate::ui::style::theme::{self, Palette};
use crate::ui::view::View;
use crate::ui::view::notification::Notification;

/// After this long without a command, speed play draws only every other tenth of a second. Each
/// frame is the whole window, which is costly under software OpenGL.
const HANDS_OFF_SECONDS: f64 = 3.0;

#[expect(clippy::struct_excessive_bools, reason = "they have nothing to do with each other")]
pub struct App {
    pub(super) ctx: Context,
    /// Seconds since the window opened.
    pub(super) now: f64,
    /// The same, from before egui sees it. egui's own time stands still while the window is hidden.
    system_time: f64,
    commanded_at: f64,
    pub(super) play: Play,
    pub(super) text: Text,
    pub(super) settings: Settings,
    pub(super) keymap: Keymap,
    pub(super) board: Board,
    pub(super) sounds: Sounds,
    panels: Panels,
    pub(super) dialog: Option<Dialog>,
    /// The latest last.
    notifications: Vec<Notification>,
    /// The move list that the current attempt came from.
    checked: Option<Checked>,
    class: Option<Class>,
    /// In presentation mode, whether the Learn panel was open before it.
    pub(super) presenting: Option<bool>,
    pub(super) file_jobs: FileJobs,
    pub(super) work: Option<Job<Done>>,
    wake: Waker,
    keyboard: input::Keyboard,
    answers_on_release: bool,
    outbox: RefCell<Vec<Request>>,
    storage: Option<Storage>,
    game_is_kept: bool,
    kept_settings: Settings,
    titled_in: Option<&'static str>,
    /// For a title bar that cannot draw every language.
    pub(super) fixed_title: Option<&'static str>,
    /// The latest press was a finger's.
    pub(super) by_finger: bool,
    /// A finger has come down since the last release.
    touched: bool,
}

/// A view that borrows only the fields it reads, so that the panels' own state stays free.
macro_rules! view_of {
    ($app:expr) => {
        View {
            play: &$app.play,
            text: &$app.text,
            colors: Palette::of(&$app.ctx),
            settings: &$app.settings,
            keymap: &$app.keymap,
            notifications: &$app.notifications,
            checked: $app.checked.as_ref(),
            class: $app.class.as_ref(),
            assignment: $app.file_jobs.assignment,
            work_percent: $app.work.as_ref().map(Job::percent),
            export_percent: $app.file_jobs.exporting.as_ref().map(Job::percent),
            reading_percent: $app.file_jobs.reading_percent(),
            by_finger: theme::is_for_fingers(&$app.ctx),
            presenting: $app.presenting.is_some(),
            outbox: &$app.outbox,
        }
    };
}

impl App {
    /// Without a persistence, nothing is kept.
    pub fn new(
        ctx: &Context,
        launch: Launch,
        (persistence, restored): (Option<Persistence>, Restored),
        chooser: Chooser,
    ) -> Self {
        ctx.set_fonts(fonts::definitions());
        ctx.add_plugin(InputQueue::default());
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
        });
        let Restored { attempts, settings, records } = restored;
        let game =
            attempts.map_or_else(|| Game::new(launch.puzzle.unwrap_or_default()), Game::resume);
        let window = ctx.clone();
        let wake: Waker = Arc::new(move || window.request_repaint());
        let mut app = Self {
            ctx: ctx.clone(),
            now: 0.0,
            system_time: 0.0,
            commanded_at: 0.0,
            text: settings.language.as_deref().map_or_else(Text::of_system, Text::new),
            keymap: Keymap::new(
                Host { is_mac: ctx.os().is_mac(), is_browser: system::IS_BROWSER },
                &settings.keys,
            ),
            sounds: Sounds::default(),
            kept_settings: settings.clone(),
            settings,
            board: Board::new(game.position()),
            play: Play::new(game, records, system::random_seed()),
            panels: Panels::default(),
            dialog: None,
            notifications: Vec::new(),
            checked: None,
            class: None,
            presenting: None,
            file_jobs: FileJobs::new(chooser, wake.clone()),
            work: None,
            keyboard: input::Keyboard::default(),
            answers_on_release: false,
            outbox: RefCell::default(),
            storage: persistence.map(|persistence| Storage::start(persistence, wake.clone())),
            wake,
            game_is_kept: launch.puzzle.is_none(),
            titled_in: None,
            fixed_title: None,
            by_finger: false,
            touched: false,
        };
        app.update_play(|play| launch.puzzle.into_iter().for_each(|puzzle| play.arrive_at(puzzle)));
        if !launch.files.is_empty() {
            app.file_jobs.assignment = launch.spec.into();
            app.file_jobs.open(launch.files.into_iter().map(Into::into).collect());
        }
        app
    }

    /// Gives the game its turn, and listens to what comes of it.
    fn update_play(&mut self, turn: impl FnOnce(&mut Play)) {
        self.play.options = Options::new(&self.settings, system::local_time());
        turn(&mut self.play);
        for event in self.play.take_events() {
            self.board.hear(&event, view_of!(self), self.now);
            self.sounds.hear(&event, view_of!(self));
            match event {
                Event::AttemptChanged => (self.checked, self.dialog) = (None, None),
                Event::KeepGame => {
                    self.game_is_kept = false;
                    // The player has moved on from what could not be opened.
                    self.notifications.retain(|notification| {
                        !matches!(
                            notification,
                            Notification::CannotOpen { .. } | Notification::BadLink(_)
                        )
                    });
                }
                Event::KeepRecords => self.keep(Change::Records(self.play.records().clone())),
                Event::Bookmark(chapter) => self.settings.lesson_chapter = chapter.number(),
                Event::LessonFinished => self.settings.lesson_finished = true,
                Event::Work(work) => {
                    self.work = work.map(|work| Job::start(&self.wake, |go_on| work.run(go_on)));
                }
                _ => {}
            }
        }
        self.board.follow(view_of!(self), self.now);
        self.sounds.follow(&mut self.board.motion, view_of!(self), self.now);
    }

    /// So that the player hears what was chosen.
    fn sound_a_sample(&mut self) {
        self.board.motion.landed = Some(1);
    }

    fn picture(&self, subject: Subject) -> ColorImage {
        let view = view_of!(self);
        picture::render(view.colors, |ui, rect| self.panels.portray(ui, rect, view, subject))
    }

    fn keep(&self, change: Change) {
        if let Some(storage) = &self.storage {
            storage.keep(change);
        }
    }

    /// All that goes on even while the window is hidden.
    pub fn advance(&mut self) {
        let now = self.ctx.input(|input| input.time).max(self.system_time);
        let elapsed = Duration::try_from_secs_f64(now - self.now).unwrap_or_default();
        self.now = now;
        self.update_play(|play| play.tick(elapsed));
        if let Some(done) = Job::finished(&mut self.work) {
            self.update_play(|play| play.finish(done));
        }
        self.file_jobs.finished().into_iter().for_each(|outcome| self.on_file_outcome(outcome));
        for reply in self.storage.as_ref().map(Storage::replies).unwrap_or_default() {
            match reply {
                Reply::Trouble(trouble) => self.notifications.push(Notification::Trouble(trouble)),
                Reply::Records(records) => self.play.merge_records(&records),
            }
        }
        self.settle();
    }

    fn on_file_outcome(&mut self, outcome: FileOutcome) {
        match outcome {
            FileOutcome::Ask(file_request, document, clash) => {
                self.execute(crate::play::Command::Interrupt);
                self.dialog = Some(Dialog::Path(PathBox::new(file_request, &document, clash)));
            }
            FileOutcome::Opened(attempt, document) => {
                self.notifications.retain(Notification::is_alert);
                self.update_play(|play| play.begin(*attempt));
                self.file_jobs.file = Some(self.play.game().attempt_serial()).zip(document);
            }
            FileOutcome::Checked(attempt, checked) => {
                self.notifications.retain(Notification::is_alert);
                self.update_play(|play| {
                    attempt.into_iter().for_each(|attempt| play.begin(*attempt))
                });
                (self.settings.learn_open, self.settings.learn_tab) = (true, Tab::Review);
                (self.checked, self.dialog) = (Some(checked), None);
            }
            FileOutcome::Marked { class: None, .. } => {}
            FileOutcome::Marked { class: Some(mut class), again } => {
                if let Some(old) = self.class.take().filter(|_| again) {
                    class.sort(old.sorted_by, old.descending);
                    class.current = old.current;
                    self.class = Some(class);
                } else {
                    (self.class, self.dialog) = (Some(class), None);
                    self.checked.iter_mut().for_each(|checked| checked.in_class = false);
                    self.execute(Request::Show(Page::Class));
                }
            }
            FileOutcome::Notification(notification) => {
                if let Notification::CannotWrite { place, .. } = &notification {
                    self.file_jobs.file.take_if(|(_, file)| file.place() == *place);
                }
                self.notifications
                    .retain(|older| !matches!(older, Notification::CannotOpen { .. }));
                self.notifications.push(notification);
            }
        }
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        // Controls change size only once the click that calls for it has found its control.
        theme::size_for_fingers(&self.ctx, self.by_finger);
        self.read_input();
        self.apply_appearance();
        let view = view_of!(self);
        self.panels.show(ui, view, &mut self.board);
        if let Some(outcome) = self.dialog.as_mut().and_then(|dialog| dialog.show(ui, view)) {
            self.dialog = None;
            if let Outcome::Chosen(file_request, document) = outcome {
                self.file_jobs.use_document(file_request, document);
            }
            self.ctx.request_repaint();
        }
        let is_key = |event: &egui::Event| matches!(event, egui::Event::Key { pressed: true, .. });
        let by_key = self.ctx.input(|input| input.events.iter().any(is_key));
        for request in self.outbox.take() {
            if !by_key || self.spares_the_run(request) {
                self.execute(request);
            }
        }
        let uncovered = self.board.layout.filter(|_| !self.is_covered());
        self.ctx.with_plugin(|queue: &mut InputQueue| {
            queue.board = uncovered.map(|layout| layout.area)
        });
        self.settle();
    }

    /// Starts what the changes so far call for: a write, and the next frame that time will change.
    fn settle(&mut self) {
        let game = self.play.game();
        if !std::mem::replace(&mut self.game_is_kept, true) {
            self.keep_the_game();
        }
        if self.settings != self.kept_settings {
            self.kept_settings = self.settings.clone();
            let learn_open = self.presenting.unwrap_or(self.settings.learn_open);
            self.keep(Change::Settings(Settings { learn_open, ..self.settings.clone() }));
        }
        let tick_millis = match self.now - self.commanded_at {
            _ if !self.settings.speed_play => 1000,
            ..HANDS_OFF_SECONDS => 100,
            _ => 200,
        };
        let to_tick = tick_millis + 1 - self.play.time_shown().subsec_millis() % tick_millis;
        let tick = (game.clock_runs() || self.play.replay().is_some())
            .then(|| Duration::from_millis(to_tick.into()));
        let ghost = self.play.ghost().and_then(|(_, next)| next);
        if let Some(delay) = [tick, self.play.next_move_in(), ghost].into_iter().flatten().min() {
            self.ctx.request_repaint_after(delay);
        }
    }

    pub(super) fn keep_the_game(&self) {
        self.keep(Change::Game(Box::new(self.play.game().attempts().clone())));
    }

    /// The clock alone causes no write until now.
    fn close(&mut self) {
        if self.play.game().clock_runs() {
            self.keep_the_game();
        }
        self.file_jobs.close();
        self.storage.take().into_iter().for_each(Storage::close);
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.close();
    }
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, _ctx: &Context, input: &mut RawInput) {
        self.system_time = input.time.unwrap_or_default();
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
