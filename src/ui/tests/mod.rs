//! The window, driven through input events and read through its accessibility tree.

mod access;
mod clipping;
mod code_stepping;
mod faults;
mod hiding;
mod keeping;
mod learning;
mod marking;
mod overlap;
mod phones;
mod playing;
mod puzzles;
mod rewards;
mod screens;
mod shrinking;
mod side_trips;
mod snapshots;
mod soak;
mod system_keys;
mod touching;
mod training;

use std::path::Path;
use std::time::{Duration, Instant};

use eframe::egui::accesskit::Role;
use eframe::egui::os::OperatingSystem;
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, ViewportId, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use jiff::civil::{DateTime, date};

use crate::files::settings::Settings;
use crate::launch::Launch;
use crate::platform::persistence::{Persistence, Restored};
use crate::platform::system::Chooser;
use crate::platform::system::Folders;
use crate::testing::puzzle;
use crate::ui::app::{App, Environment};
use crate::ui::board::Spot;

const FRAME_SECONDS: f32 = 0.05;
const NOON: DateTime = date(2027, 3, 4).at(12, 0, 0, 0);
const PERFECT: &str = "1 3 1 2 3 2 1 3 2 1 2 3 1 3";

struct Window(Harness<'static, App>);

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

fn click(at: Pos2) -> Vec<Event> {
    flick(at, at)
}

fn flick(from: Pos2, to: Pos2) -> Vec<Event> {
    vec![Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)]
}

fn key_event(key: Key, modifiers: Modifiers, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers }
}

/// Keys written as `"1 3 Escape ctrl+Z"`.
fn keys(names: &str) -> Vec<Event> {
    let stroke = |name: &str| {
        let key = Key::from_name(name.rsplit('+').next().unwrap()).expect(name);
        let modifiers = Modifiers {
            command: name.contains("ctrl+"),
            shift: name.contains("shift+"),
            ..Modifiers::NONE
        };
        [key_event(key, modifiers, true), key_event(key, modifiers, false)]
    };
    names.split_whitespace().flat_map(stroke).collect()
}

fn tower(disks: usize) -> String {
    format!("classic:{}:C", "A".repeat(disks))
}

impl Window {
    fn new(code: &str) -> Self {
        Self::with(code, Settings::default())
    }

    fn with(code: &str, settings: Settings) -> Self {
        let launch = Launch { puzzle: Some(puzzle(code)), ..Launch::default() };
        Self::open(launch, None, Restored { settings, ..Restored::default() })
    }

    /// With its stored files in `home`.
    fn at_home(home: &Path, launch: Launch) -> Self {
        let (persistence, restored) =
            Persistence::open(Box::new(Folders::new(home.into(), home.into())));
        Self::open(launch, Some(persistence), restored)
    }

    /// With Linux's keys, whatever system runs the tests.
    fn open(launch: Launch, persistence: Option<Persistence>, restored: Restored) -> Self {
        Self::open_on(OperatingSystem::Nix, launch, persistence, restored)
    }

    fn open_on(
        system: OperatingSystem,
        launch: Launch,
        persistence: Option<Persistence>,
        mut restored: Restored,
    ) -> Self {
        restored.settings.language.get_or_insert_with(|| "en".to_owned());
        let [width, height] = restored.settings.window_size.map(f32::from);
        let builder = Harness::builder().with_size(vec2(width, height)).with_step_dt(FRAME_SECONDS);
        let mut window = Self(builder.with_os(system).build_eframe(|creation| {
            // The harness sets it only after the app has chosen its keys.
            creation.egui_ctx.set_os(system);
            let environment = Environment {
                local_time: Box::new(|| NOON),
                seed: 1,
                ..Environment::new(persistence, restored, Chooser::default())
            };
            App::new(&creation.egui_ctx, launch, environment)
        }));
        window.0.run_steps(2);
        window
    }

    fn app(&self) -> &App {
        self.0.state()
    }

    /// All in one frame, as on a slow machine. Then a few more frames pass.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.0.input_mut().events.extend(events);
        self.0.step();
        while self
            .0
            .ctx
            .with_plugin(|queue: &mut crate::ui::app::input_queue::InputQueue| queue.is_behind())
            == Some(true)
        {
            self.0.step();
        }
        self.0.run_steps(2);
        self
    }

    fn keys(&mut self, names: &str) -> &mut Self {
        self.send(keys(names))
    }

    /// One key a frame, as from a player whose window keeps up.
    fn strike(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.0.input_mut().events.extend(keys(name));
            self.0.step();
        }
        self.0.run_steps(2);
        self
    }

    fn wait(&mut self, seconds: f32) -> &mut Self {
        self.0.run_steps((seconds / FRAME_SECONDS) as usize);
        self
    }

    /// For work on other threads. The deadline only keeps a broken test from hanging.
    fn until(&mut self, done: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + Duration::from_mins(2);
        while !done(self) {
            assert!(
                Instant::now() < deadline,
                "still waiting; the message is {:?}",
                self.message()
            );
            std::thread::sleep(Duration::from_millis(5));
            self.0.step();
        }
        self.0.run_steps(2);
        self
    }

    /// The last control with this name, which is the one in front.
    fn control<'a>(&'a self, name: &'a str) -> Node<'a> {
        let mut controls = self
            .0
            .query_all_by_label(name)
            .filter(|node| node.accesskit_node().role() != Role::Label);
        controls
            .next_back()
            .unwrap_or_else(|| panic!("no control {name:?} among {:#?}", self.names()))
    }

    fn click(&mut self, name: &str) -> &mut Self {
        let at = self.control(name).rect().center();
        self.send(click(at))
    }

    fn type_into(&mut self, name: &str, typed: &str) -> &mut Self {
        self.click(name).keys("ctrl+A").send([Event::Text(typed.to_owned())])
    }

    /// Everything that assistive technology would read.
    fn names(&self) -> Vec<String> {
        let name = |node: Node<'_>| node.accesskit_node().label().or_else(|| node.value());
        self.0.root().children_recursive().filter_map(name).collect()
    }

    fn shows(&self, words: &str) -> bool {
        self.names().iter().any(|name| name.contains(words))
    }

    #[track_caller]
    fn see(&mut self, words: &str) -> &mut Self {
        assert!(self.shows(words), "no {words:?} among {:#?}", self.names());
        self
    }

    fn message(&self) -> String {
        self.0
            .get_all_by_role(Role::Status)
            .next()
            .unwrap()
            .accesskit_node()
            .label()
            .unwrap()
            .clone()
    }

    fn peg(&self, letter: char) -> Pos2 {
        self.0.get_by_label_contains(&format!("Peg {letter}: ")).rect().center()
    }

    /// Checks the game, and that the board settles on it with nothing in the hand.
    #[track_caller]
    fn settles_on(&mut self, letters: &str, moves: u128) -> &mut Self {
        self.wait(1.3);
        assert_eq!(
            (
                self.app().play.game().position().to_string().as_str(),
                self.app().play.game().cursor()
            ),
            (letters, moves)
        );
        self.assert_picture_is_true();
        self
    }

    #[track_caller]
    fn assert_picture_is_true(&self) {
        let app = self.app();
        let Some(position) = app.play.visible().position() else { return };
        assert_eq!(app.screen.board.motion.position(), position);
        for disk in 1..=position.disks() {
            assert_eq!(
                app.screen.board.motion.spot(disk, app.clock.now),
                Spot::resting(position, disk),
                "disk {disk} of {position}"
            );
        }
    }

    fn repaint_delay(&self) -> Duration {
        self.0.output().viewport_output[&ViewportId::ROOT].repaint_delay
    }
}
