use std::cell::RefCell;

use eframe::egui::{Response, Ui};

use super::board::MOVE_SECONDS;
use super::command::Command;
use super::play::Play;
use super::shortcuts::keys_for;
use super::theme::Palette;
use super::widgets::Button;
use crate::files::records::Records;
use crate::files::settings::Settings;
use crate::game::Speed;
use crate::text::Text;

/// Below this, a flight would be over within a frame or two.
const SHORTEST_FLIGHT_SECONDS: f32 = 0.04;

/// What a panel gets: everything to read, and commands as its only way to change anything.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub play: &'a Play,
    pub text: &'a Text,
    pub colors: &'static Palette,
    pub settings: &'a Settings,
    pub records: &'a Records,
    pub presenting: bool,
    pub outbox: &'a RefCell<Vec<Command>>,
}

impl View<'_> {
    pub fn send(self, command: Command) {
        self.outbox.borrow_mut().push(command);
    }

    /// A button with the command's own label, to be styled and then handed to [`Self::offer`].
    pub fn button(self, command: Command) -> Button {
        Button::new(command.label(self.text))
    }

    /// Shows a button that sends `command`, with its key as a tooltip.
    pub fn offer(self, ui: &mut Ui, command: Command, button: Button) -> Response {
        let tooltip = button.hidden_label().map(str::to_owned);
        let response = button.show(ui);
        if response.clicked() {
            self.send(command);
        }
        if !response.hovered() {
            return response;
        }
        let words: Vec<String> = tooltip.into_iter().chain(self.key_for(ui, command)).collect();
        if words.is_empty() { response } else { response.on_hover_text(words.join("  ·  ")) }
    }

    pub fn key_for(self, ui: &Ui, command: Command) -> Option<String> {
        keys_for(command, self.settings.speed_play, ui, self.text).into_iter().next()
    }

    pub fn moves_per_second(self) -> f64 {
        Speed::new(self.settings.speed).moves_per_second(self.play.solution_moves())
    }

    /// How long a disk flies. Zero makes it jump.
    pub fn move_seconds(self) -> f32 {
        let seconds = match self.play.playback {
            _ if self.settings.reduced_motion => 0.0,
            Some(_) => (0.88 / self.moves_per_second() as f32).min(1.1),
            None if self.settings.speed_play => MOVE_SECONDS / 3.0,
            None => MOVE_SECONDS,
        };
        if seconds < SHORTEST_FLIGHT_SECONDS { 0.0 } else { seconds }
    }
}
