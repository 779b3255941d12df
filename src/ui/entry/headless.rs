//! The window without a screen, for `benches/ratios.rs`.

use std::hint::black_box;

use eframe::egui::accesskit::{Action, ActionRequest, TreeId};
use eframe::egui::{Context, Event, FullOutput, Pos2, RawInput, Rect, vec2};

use crate::files::settings::{Settings, Tab, Topic};
use crate::launch::Launch;
use crate::platform::persistence::Restored;
use crate::platform::system::Chooser;
use crate::play::Command;
use crate::puzzle::{Peg, Puzzle, Rules};
use crate::text::tr;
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
        let mut headless = Self(App::new(&Context::default(), launch, environment));
        if learn_tab == Some(Tab::Why) {
            headless.unfold_methods();
        }
        headless
    }

    /// The Why tab starts with them folded, and they are most of its work.
    fn unfold_methods(&mut self) {
        let text = &self.0.preferences.text;
        let titles = ["why-tip", "why-gray", "why-recursion"].map(|id| tr!(text, id));
        self.0.ctx.enable_accesskit();
        for title in titles {
            let tree = self.run(Vec::new()).platform_output.accesskit_update;
            let mut nodes = tree.into_iter().flat_map(|tree| tree.nodes);
            let heading = nodes.find(|(_, node)| node.label() == Some(&title));
            let click = heading.map(|(target_node, _)| ActionRequest {
                action: Action::Click,
                target_tree: TreeId::ROOT,
                target_node,
                data: None,
            });
            self.run(click.map(Event::AccessKitActionRequest).into_iter().collect());
        }
        self.0.ctx.disable_accesskit();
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
        // After moves by hand, the panel may be covered.
        if self.0.preferences.settings.learn_open {
            self.0.execute(Command::SeeAnswer);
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
        let output = self.run(Vec::new());
        black_box(self.0.ctx.tessellate(output.shapes, output.pixels_per_point));
    }

    fn run(&mut self, events: Vec<Event>) -> FullOutput {
        let ctx = self.0.ctx.clone();
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1200.0, 760.0))),
            events,
            ..RawInput::default()
        };
        let mut output = ctx.run_ui(input, |ui| {
            self.0.advance();
            self.0.frame(ui);
        });
        output.textures_delta.clear();
        output
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_why_tab_is_measured_uncovered_and_unfolded() {
        let mut headless = Headless::new(8, Some(0));
        headless.play(10, 7);
        headless.0.ctx.enable_accesskit();
        let tree = headless.run(Vec::new()).platform_output.accesskit_update.unwrap();
        for id in ["why-tip", "why-gray", "why-recursion"] {
            let title = tr!(headless.0.preferences.text, id);
            let heading = tree.nodes.iter().find(|(_, node)| node.label() == Some(&title));
            assert_eq!(heading.and_then(|(_, node)| node.is_expanded()), Some(true), "{title}");
        }
    }
}
