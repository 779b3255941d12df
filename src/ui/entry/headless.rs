//! The window without a screen, for `benches/ratios.rs`.

use std::hint::black_box;

use eframe::egui::{Context, Pos2, RawInput, Rect, vec2};

use crate::files::settings::{Settings, Tab, Topic};
use crate::launch::Launch;
use crate::platform::persistence::Restored;
use crate::platform::system::Chooser;
use crate::play::Command;
use crate::puzzle::{Peg, Puzzle, Rules};
use crate::ui::app::{App, Environment};

const TABS: [Tab; 4] = [Tab::Why, Tab::Map, Tab::Moves, Tab::Review];
/// They are numbered on from the other tabs.
const TOPICS: [Topic; 5] =
    [Topic::Recursion, Topic::Tree, Topic::Counting, Topic::TipLoop, Topic::GrayLoop];

/// The real app, driven by the same commands as a player's.
pub struct Headless(App);

impl Headless {
    /// A classic tower with the Learn panel open at the tab with this index, or closed.
    pub fn new(disks: u8, tab: Option<usize>) -> Self {
        Self::under(Rules::Classic, disks, tab)
    }

    /// The same under any rules.
    pub fn under(rules: Rules, disks: u8, tab: Option<usize>) -> Self {
        let learn_tab = tab.map(|index| TABS.get(index).copied().unwrap_or(Tab::Code));
        let topic =
            TOPICS.get(tab.unwrap_or(0).wrapping_sub(TABS.len())).copied().unwrap_or_default();
        let settings = Settings {
            learn_open: tab.is_some(),
            learn_tab: learn_tab.unwrap_or_default(),
            topic,
            rows_revealed: disks,
            reduced_motion: true,
            ..Settings::default()
        };
        let launch =
            Launch { puzzle: Some(Puzzle::tower(rules, disks, Peg::C)), ..Launch::default() };
        let restored = Restored { settings, ..Restored::default() };
        let environment = Environment::new(None, restored, Chooser::default());
        Self(App::new(&Context::default(), launch, environment))
    }

    /// Plays by hand, wasting every `waste_every`th move.
    pub fn play(&mut self, moves: u32, waste_every: u32) {
        for number in 1..=moves {
            let game = self.0.play.game();
            let choices =
                game.solver().map(|solver| solver.choices(game.position())).unwrap_or_default();
            if let Some(&(step, _)) = choices.get(usize::from(number % waste_every == 0)) {
                self.0.execute(Command::Move(step.from, step.to));
            }
        }
    }

    /// Goes to a move number on the timeline.
    pub fn seek(&mut self, moves: u128) {
        self.0.execute(Command::Seek(moves));
    }

    /// The length of the timeline.
    pub fn length(&self) -> u128 {
        self.0.play.game().timeline_moves()
    }

    /// Works out a hint and its sentence.
    pub fn hint(&self) {
        black_box(self.0.play.game().hint().map(|hint| self.0.preferences.text.reason(hint)));
    }

    /// Runs and tessellates one frame.
    pub fn frame(&mut self) {
        let ctx = self.0.ctx.clone();
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1200.0, 760.0))),
            ..RawInput::default()
        };
        let mut output = ctx.run_ui(input, |ui| {
            self.0.advance();
            self.0.frame(ui);
        });
        output.textures_delta.clear();
        black_box(ctx.tessellate(output.shapes, output.pixels_per_point));
    }
}
