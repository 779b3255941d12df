//! What a panel is given.

pub mod notification;

use std::cell::RefCell;

use eframe::egui::{Response, Ui};

use crate::checker::Assignment;
use crate::files::settings::Settings;
use crate::play::{Command, Source, Visible};
use crate::puzzle::Peg;
use crate::text::{Text, tr};
use crate::ui::marking::checked::Checked;
use crate::ui::marking::class::Class;
use crate::ui::request::keymap::Keymap;
use crate::ui::request::{Page, Request};
use crate::ui::style::theme::Palette;
use crate::ui::view::notification::Notification;
use crate::ui::widgets::{Button, caption};

/// A taller tower is for the solver more than for hands, and needs the solver's controls at once.
const TALLEST_TOY: u8 = 8;

/// What a panel gets: whatever may be shown, and requests as its only way to change anything.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub play: Visible<'a>,
    pub text: &'a Text,
    pub colors: &'static Palette,
    pub settings: &'a Settings,
    pub keymap: &'a Keymap,
    pub notifications: &'a [Notification],
    pub checked: Option<&'a Checked>,
    pub class: Option<&'a Class>,
    pub assignment: &'a Assignment,
    pub work_percent: Option<u32>,
    pub export_percent: Option<u32>,
    pub reading_percent: Option<u32>,
    pub presenting: bool,
    pub by_finger: bool,
    pub outbox: &'a RefCell<Vec<Request>>,
}

impl View<'_> {
    pub fn send(self, request: impl Into<Request>) {
        self.outbox.borrow_mut().push(request.into());
    }

    /// A button with the request's own label, to be styled and then handed to [`Self::offer`].
    pub fn button(self, request: impl Into<Request>) -> Button {
        Button::new(request.into().label(self.text))
    }

    /// Whether a control for this request is to be enabled.
    pub fn allows(self, request: &Request) -> bool {
        let has_a_use = match *request {
            Request::Play(command) => self.play.has_a_use_for(command),
            Request::Show(Page::Class) => self.class.is_some(),
            Request::Show(Page::SetResults) => self.play.open_set().is_some(),
            _ => true,
        };
        let intent = request.intent(self.play, Source::Pointer);
        has_a_use && self.play.may(intent, Source::Pointer).is_ok()
    }

    /// Shows a button that sends `request` if that is allowed, with its key as a tooltip.
    pub fn offer(self, ui: &mut Ui, request: impl Into<Request>, button: Button) -> Response {
        let request = request.into();
        let tooltip = button.hidden_label().map(str::to_owned);
        let button = if self.allows(&request) { button } else { button.enabled(false) };
        let response = button.show(ui);
        if response.clicked() {
            self.send(&request);
        }
        if !response.hovered() || self.by_finger {
            return response;
        }
        let words: Vec<String> =
            tooltip.into_iter().chain(self.keys(request).into_iter().take(1)).collect();
        if words.is_empty() { response } else { response.on_hover_text(words.join("  ·  ")) }
    }

    fn is_a_toy(self) -> bool {
        self.play.is_own_game() && !self.presenting && self.play.puzzle().disks() <= TALLEST_TOY
    }

    /// The counters and the timeline wait for the first move, unless the player is here for them.
    pub fn shows_counters(self) -> bool {
        let has_moves = self.play.has_a_use_for(Command::Replay);
        let is_wanted = self.settings.learn_open || self.play.conditions().speed_play;
        self.play.lesson().is_none() && (has_moves || is_wanted || !self.is_a_toy())
    }

    pub fn shows_speed(self) -> bool {
        let is_taught = self.play.lesson().is_some() || self.play.open_set().is_some();
        self.play.has_used_solver() || !is_taught && !self.is_a_toy()
    }

    /// Words that explain a term. At a projector they are left to the teacher, to save room.
    pub fn background(self, ui: &mut Ui, words: &str) {
        if !self.presenting {
            caption(ui, words);
        }
    }

    /// For assistive technology, which a blindfold covers too.
    pub fn peg_name(self, peg: Peg) -> String {
        match self.play.position() {
            Some(position) => self.text.peg_name(position, peg),
            None if self.play.is_board_empty() => {
                tr!(self.text, "peg-name", peg = peg, count = 0_u8, disks = "")
            }
            None => tr!(self.text, "peg-hidden", peg = peg),
        }
    }

    /// The keys in force for a request, as they are written, the main one first.
    pub fn keys(self, request: impl Into<Request>) -> Vec<String> {
        let request = request.into();
        let speed_play = self.play.conditions().speed_play;
        self.keymap.written(self.text, |it| it.request == request && it.is_on(speed_play))
    }

    /// For a sentence: the main key, else the name of the button, as always for a finger.
    pub fn key(self, request: impl Into<Request>) -> String {
        let request = request.into();
        let key = self.keys(&request).into_iter().find(|_| !self.by_finger);
        key.unwrap_or_else(|| request.label(self.text))
    }
}
