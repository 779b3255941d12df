//! The window's state, and the order of a frame: time, input, drawing, commands, keeping.

use std::cell::RefCell;
use std::time::Duration;

use eframe::egui::{self, Context, Theme, ThemePreference, Ui, ViewportCommand};

use super::board::Board;
use super::command::Command;
use super::dialogs::Dialog;
use super::filing::Filing;
use super::job::Job;
use super::pacing::Pacing;
use super::panels::Panels;
use super::play::{Message, Play, Tone};
use super::theme::Palette;
use super::view::View;
use super::{SMALLEST_WINDOW, fonts};
use crate::cli::Launch;
use crate::files::records::Records;
use crate::files::settings::{Settings, ThemeChoice};
use crate::files::shelf::Trouble;
use crate::files::storage::{Change, News, Restored, Shelves, Storage};
use crate::game::{Game, Mode};
use crate::puzzle::{Position, Puzzle, Rules};
use crate::solver::Solver;
use crate::text::{Text, tr};

/// The interface is enlarged in windows larger than this, so that 4K does not mean tiny type.
const ROOMY_WINDOW: egui::Vec2 = egui::vec2(1700.0, 1000.0);
/// Presentation mode enlarges it until the screen holds about this much.
const PRESENTATION_WINDOW: egui::Vec2 = egui::vec2(1080.0, 660.0);

pub struct App {
    pub(super) ctx: Context,
    /// Seconds since the window opened.
    pub(super) now: f64,
    pub(super) play: Play,
    pub(super) text: Text,
    pub(super) settings: Settings,
    pub(super) records: Records,
    pub(super) board: Board,
    pub(super) panels: Panels,
    pub(super) dialog: Option<Dialog>,
    /// Troubles with files. Each stays until it is dismissed; the last one shows.
    pub(super) alerts: Vec<Message>,
    /// In presentation mode, whether the Learn panel was open before it.
    pub(super) presenting: Option<bool>,
    pub(super) filing: Filing,
    pub(super) table: Option<Job<Option<Solver>>>,
    pub(super) table_goal: Option<(Rules, Position)>,
    pub(super) shuffling: Option<Job<Option<Puzzle>>>,
    pub(super) random: fastrand::Rng,
    outbox: RefCell<Vec<Command>>,
    storage: Option<Storage>,
    /// The game's revision and its clock's second, as last handed to storage.
    kept_game: (u64, u64),
    kept_settings: Settings,
    titled_in: Option<&'static str>,
}

impl App {
    /// Without `shelves`, nothing is kept.
    pub fn new(
        ctx: &Context,
        launch: Launch,
        shelves: Option<Shelves>,
        restored: Restored,
    ) -> Self {
        ctx.set_fonts(fonts::definitions());
        ctx.add_plugin(Pacing::default());
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
        });
        let game = restored
            .attempts
            .map_or_else(|| Game::new(launch.puzzle.unwrap_or_default()), Game::resume);
        let waker = ctx.clone();
        let mut app = Self {
            ctx: ctx.clone(),
            now: 0.0,
            text: restored.settings.language.as_deref().map_or_else(Text::of_system, Text::new),
            kept_settings: restored.settings.clone(),
            settings: restored.settings,
            records: restored.records,
            board: Board::new(game.position()),
            kept_game: (
                if launch.puzzle.is_some() { u64::MAX } else { game.revision() },
                game.attempt().clock.as_secs(),
            ),
            play: Play::new(game),
            panels: Panels::default(),
            dialog: None,
            alerts: Vec::new(),
            presenting: None,
            filing: Filing::default(),
            table: None,
            table_goal: None,
            shuffling: None,
            random: fastrand::Rng::new(),
            outbox: RefCell::default(),
            storage: shelves
                .map(|shelves| Storage::start(shelves, move || waker.request_repaint())),
            titled_in: None,
        };
        restored.troubles.iter().for_each(|trouble| app.report(trouble));
        let attempt = app.play.game.attempt();
        let is_fresh =
            attempt.history().moves() == 0 && attempt.mode == Mode::Free && !attempt.is_assisted();
        if let Some(puzzle) =
            launch.puzzle.filter(|&puzzle| puzzle != attempt.puzzle() || !is_fresh)
        {
            app.start(puzzle, Mode::Free);
        }
        if let Some(file) = launch.file {
            app.open_path(file, launch.spec);
        }
        app
    }

    pub(super) fn view(&self) -> View<'_> {
        view_of!(self)
    }

    /// Starts whatever flight the last change calls for.
    pub(super) fn send_picture_on(&mut self) {
        let seconds = self.view().move_seconds();
        self.board.follow(self.play.position(), self.play.hold, self.now, seconds);
    }

    pub(super) fn keep(&self, change: Change) {
        if let Some(storage) = &self.storage {
            storage.keep(change);
        }
    }

    fn report(&mut self, trouble: &Trouble) {
        let text = &self.text;
        self.alerts.push(match trouble {
            Trouble::SetAside { kept_as, cause } => {
                let detail = tr!(
                    text,
                    "trouble-set-aside-detail",
                    cause = text.load_error(cause),
                    path = kept_as.display().to_string()
                );
                Tone::Warning.say(tr!(text, "trouble-set-aside"), detail)
            }
            Trouble::CannotWrite { path, cause } => {
                let detail = tr!(
                    text,
                    "trouble-cannot-write-detail",
                    cause = cause.to_string(),
                    path = path.display().to_string()
                );
                Tone::Warning.say(tr!(text, "trouble-cannot-write"), detail)
            }
        });
    }

    /// All that goes on even while the window is hidden.
    pub fn advance(&mut self) {
        let now = self.ctx.input(|input| input.time);
        let elapsed = Duration::try_from_secs_f64(now - self.now).unwrap_or_default();
        self.now = now;
        self.play.game.tick(elapsed);
        self.run_playback(elapsed);
        if let Some(puzzle) = Job::finished(&mut self.shuffling).flatten() {
            self.start(puzzle, Mode::Free);
        }
        self.tend_files();
        for news in self.storage.as_ref().map(Storage::news).unwrap_or_default() {
            match news {
                News::Trouble(trouble) => self.report(&trouble),
                News::Records(records) => self.records.merge(&records),
            }
        }
        self.settle();
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        self.read_input();
        self.dress_window();
        let table_percent = self.table.as_ref().map(Job::percent);
        let view = view_of!(self);
        self.panels.show(ui, view, &mut self.board, table_percent);
        super::panels::banner(ui, view, self.alerts.last(), self.filing.busy(&self.text));
        let outcome = self.dialog.as_mut().and_then(|dialog| dialog.show(ui, view));
        if let Some(outcome) = outcome {
            self.close_dialog(outcome);
        }
        self.outbox.take().into_iter().for_each(|command| self.execute(command));
        let uncovered = self.board.layout.filter(|_| !self.is_covered() && self.alerts.is_empty());
        self.ctx
            .with_plugin(|pacing: &mut Pacing| pacing.board = uncovered.map(|layout| layout.area));
        self.settle();
    }

    /// Starts what the changes so far call for: a table, a write, the clock's next tick.
    fn settle(&mut self) {
        self.tend_table();
        let game = &self.play.game;
        let state = (game.revision(), game.attempt().clock.as_secs());
        if std::mem::replace(&mut self.kept_game, state) != state {
            self.keep(Change::Game(Box::new(game.attempts())));
        }
        if self.settings != self.kept_settings {
            self.kept_settings = self.settings.clone();
            let learn_open = self.presenting.unwrap_or(self.settings.learn_open);
            self.keep(Change::Settings(Settings { learn_open, ..self.settings.clone() }));
        }
        if game.clock_runs() {
            let to_next_second = 1001 - u64::from(game.attempt().clock.subsec_millis());
            self.ctx.request_repaint_after(Duration::from_millis(if self.settings.speed_play {
                31
            } else {
                to_next_second
            }));
        }
    }

    fn dress_window(&mut self) {
        let ctx = &self.ctx;
        ctx.set_theme(match self.settings.theme {
            ThemeChoice::System => ThemePreference::System,
            ThemeChoice::Light => ThemePreference::Light,
            ThemeChoice::Dark => ThemePreference::Dark,
        });
        Palette::new(ctx.theme() == Theme::Dark, self.presenting.is_some()).install(ctx);
        let animation_time = if self.settings.reduced_motion { 0.0 } else { 0.1 };
        if (ctx.global_style().animation_time - animation_time).abs() > f32::EPSILON {
            ctx.all_styles_mut(|style| style.animation_time = animation_time);
        }

        let size = ctx.content_rect().size() * ctx.zoom_factor();
        let times = |room: egui::Vec2| ((size / room).min_elem() * 20.0 + 0.1).floor() / 20.0;
        let enlarged =
            times(if self.presenting.is_some() { PRESENTATION_WINDOW } else { ROOMY_WINDOW })
                .max(1.0);
        // Zoom never leaves less room than the smallest window has.
        ctx.set_zoom_factor(
            (enlarged * f32::from(self.settings.zoom_percent) / 100.0)
                .min(times(SMALLEST_WINDOW))
                .max(0.5),
        );

        let (maximized, fullscreen) =
            ctx.input(|input| (input.viewport().maximized, input.viewport().fullscreen));
        if self.presenting.is_none() && fullscreen != Some(true) {
            self.settings.maximized = maximized == Some(true);
            if !self.settings.maximized {
                self.settings.window_size = [size.x, size.y].map(|length| length.round() as u16);
            }
        }
        let title = tr!(self.text, "app-title");
        if self.titled_in.replace(self.text.language()) != Some(self.text.language()) {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
        }
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label(title));
    }
}

/// A view that borrows only the fields it reads, so that the panels' own state stays free.
macro_rules! view_of {
    ($app:expr) => {
        View {
            play: &$app.play,
            text: &$app.text,
            colors: Palette::of(&$app.ctx),
            settings: &$app.settings,
            records: &$app.records,
            presenting: $app.presenting.is_some(),
            outbox: &$app.outbox,
        }
    };
}
use view_of;

impl eframe::App for App {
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
        if self.play.game.clock_runs() {
            self.keep(Change::Game(Box::new(self.play.game.attempts())));
        }
        self.filing.finish();
        self.storage = None;
    }
}
