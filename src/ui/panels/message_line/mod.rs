//! The card under the board: a live region, with the buttons that its message calls for.

mod words;

use std::cell::RefCell;

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::{Align, Align2, Id, Pos2, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::message;
use super::offers::{self, Offer};
use super::status::Status;
use crate::game::Mode;
use crate::play::Command;
use crate::puzzle::Turn;
use crate::text::{Message, Text, Tone, tr};
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{self, CARD_RADIUS, GAP, LARGE_CONTROL_HEIGHT};
use crate::ui::view::View;
use crate::ui::widgets::{Icon, Look, row};
use words::Words;

const NARROW: f32 = 520.0;
const NARROWEST_WORDS: f32 = 220.0;
const ENOUGH_WORDS: f32 = 360.0;
const ROOMY_WORDS: f32 = 640.0;
const BUTTON_GAP: f32 = 4.0;
const WITH_A_BUTTON_ROW: f32 = 120.0;
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
const DOUBLE_CLICK_SLOP: f32 = 12.0;

#[derive(Default)]
pub struct MessageLine {
    /// When and where one of its buttons was last clicked.
    last_click: Option<(f64, Pos2)>,
}

impl MessageLine {
    /// A click here often puts another button in the same place, which the second half of a double
    /// click must not press.
    pub fn show(&mut self, ui: &mut Ui, strip: Rect, view: View<'_>, card: Card) {
        let outbox = RefCell::default();
        tip_buttons(ui, strip, view);
        card.show(ui, strip, View { outbox: &outbox, ..view });
        let click = ui.input(|input| {
            let place = input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked());
            place.map(|place| (input.time, place))
        });
        let is_second = click.zip(self.last_click).is_some_and(|((now, place), (then, before))| {
            now - then < DOUBLE_CLICK_SECONDS && place.distance(before) < DOUBLE_CLICK_SLOP
        });
        for request in outbox.into_inner().into_iter().filter(|_| !is_second) {
            self.last_click = click;
            view.send(request);
        }
    }
}

/// It depends on the mode and the window only, so the board stays put when a message changes.
fn usual_height(view: View<'_>, shape: Shape, table: Vec2) -> f32 {
    let is_lesson = view.play.lesson().is_some();
    let wordy = is_lesson || view.play.mode() == Mode::TipOnly;
    match (shape.is_narrow() && table.y > 330.0, is_lesson) {
        (true, true) => WITH_A_BUTTON_ROW + 42.0,
        (true, false) => WITH_A_BUTTON_ROW + 2.0,
        (false, true) if shape.is_flat() => 96.0,
        (false, true) if !shape.is_tight() => 104.0,
        (false, _) => {
            let plain = if shape.is_tight() { 54.0 } else { 66.0 };
            plain + if wordy { 16.0 } else { 0.0 } + if table.x < NARROW { 14.0 } else { 0.0 }
        }
    }
}

/// Has assistive technology read a message out whenever it changes.
pub fn speak(ui: &Ui, text: &Text, (id, role): (Id, Role), rect: Rect, message: &Message) {
    let whole = || text.sentences([text.closed(&message.title), message.detail.clone()]);
    ui.interact(rect, id, Sense::hover()).widget_info(|| WidgetInfo::labeled(role, true, whole()));
    ui.accesskit_node_builder(id, |node| node.set_live(Live::Polite));
}

/// The width that the card shares with the tip's buttons.
fn row_width(strip_width: f32, view: View<'_>) -> f32 {
    let widest = match view.play.lesson() {
        Some(_) => 1000.0,
        None if view.play.mode() == Mode::TipOnly => 900.0,
        None => 760.0,
    };
    (strip_width - 20.0).min(widest)
}

fn tip_button_width(strip_width: f32, view: View<'_>) -> f32 {
    if strip_width < NARROW { 48.0 } else { (row_width(strip_width, view) * 0.17).max(108.0) }
}

/// In tip-only play, a button at each end of the strip.
fn tip_buttons(ui: &mut Ui, strip: Rect, view: View<'_>) {
    if view.play.mode() != Mode::TipOnly {
        return;
    }
    let narrow = strip.width() < NARROW;
    let size = vec2(row_width(strip.width(), view), strip.height());
    let rect = Rect::from_center_size(strip.center(), size);
    for (turn, icon, edge) in
        [(Turn::Left, Icon::TurnLeft, Align::Min), (Turn::Right, Icon::TurnRight, Align::Max)]
    {
        let button = view.button(Command::SendTip(turn)).look(Look::Primary);
        let arrow = if turn == Turn::Left { Icon::Previous } else { Icon::Next };
        let button = button.icon(if narrow { arrow } else { icon }).icon_only(narrow);
        view.offer(
            &mut row(ui, &format!("{turn:?}"), rect, edge),
            Command::SendTip(turn),
            button.width(tip_button_width(strip.width(), view)).height(rect.height()),
        );
    }
}

/// The current message and its buttons, laid out but not yet placed.
pub struct Card {
    /// It is taller than usual only where the words would not fit even in the smallest type.
    pub size: Vec2,
    message: Message,
    words: Words,
    offers: Vec<Offer>,
    /// The buttons are under the words, and not beside them.
    is_stacked: bool,
}

impl Card {
    /// `table` is the room that it shares with the board.
    pub fn new(ui: &Ui, view: View<'_>, table: Vec2) -> Self {
        let mut offers = offers::current(view);
        let mut width = row_width(table.x, view);
        if view.play.mode() == Mode::TipOnly {
            width -= 2.0 * (tip_button_width(table.x, view) + GAP);
        } else if view.play.lesson().is_none() {
            // A lesson's buttons keep their place from one part to the next.
            width = width.max(width_of(ui, &offers) + ROOMY_WORDS).min(table.x - 20.0);
        }
        let height = usual_height(view, Shape::of(ui), table);
        let is_stacked = !offers.is_empty() && height >= WITH_A_BUTTON_ROW;
        leave_room_for_words(ui, &mut offers, width, is_stacked);

        let mut size = vec2(width, height);
        let room = words_rect(ui, Rect::from_min_size(Pos2::ZERO, size), &offers, is_stacked);
        let message = message::current(view);
        let words = Words::new(ui, &message, is_win(view), room.size());
        size.y += (words.height() - room.height()).max(0.0).ceil();
        Self { size, message, words, offers, is_stacked }
    }

    fn show(self, ui: &mut Ui, strip: Rect, view: View<'_>) {
        let card = Rect::from_center_size(strip.center(), self.size);
        let tint = view.colors.tint(self.message.tone);
        ui.painter().rect_filled(card, CARD_RADIUS, tint.soft);
        self.speak(ui, card, view);
        let is_plain = self.message.tone == Tone::Plain;
        let detail_color = if is_plain { view.colors.muted } else { view.colors.ink };
        let room = words_rect(ui, card, &self.offers, self.is_stacked);
        self.words.paint(ui, room, tint.strong, detail_color);

        let buttons = if self.is_stacked {
            let height = theme::target(ui, LARGE_CONTROL_HEIGHT);
            let size = vec2(width_of(ui, &self.offers) - BUTTON_GAP, height);
            Align2::CENTER_BOTTOM.align_size_within_rect(size, card.shrink(6.0))
        } else {
            card.shrink2(vec2(10.0, 0.0))
        };
        let buttons = &mut row(ui, "offers", buttons, Align::Max);
        buttons.spacing_mut().item_spacing.x = BUTTON_GAP;
        for (request, button) in self.offers {
            view.offer(buttons, request, button);
        }
    }

    /// The live region, which is there even while the card is out of sight.
    pub fn speak(&self, ui: &Ui, rect: Rect, view: View<'_>) {
        // The stars are only drawn, so it has to say them.
        let stars = view.play.outcome().and_then(|it| it.reward.stars()).filter(|_| is_win(view));
        let stars = stars.map(|stars| tr!(view.text, "won-stars", stars = stars));
        let detail = view.text.sentences([self.message.detail.clone()].into_iter().chain(stars));
        let spoken = with_the_position(view, Message { detail, ..self.message.clone() });
        speak(ui, view.text, (Id::unique("message"), Role::Status), rect, &spoken);
    }
}

/// Whoever cannot see the board knows it only from the moves, so they are told where the disks are
/// after going back, and at a start that is no tower.
fn with_the_position(view: View<'_>, message: Message) -> Message {
    let text = view.text;
    let puzzle = view.play.puzzle();
    let pegs = || {
        let names: Vec<_> = puzzle.rules().pegs().iter().map(|&peg| view.peg_name(peg)).collect();
        names.join("; ")
    };
    match (Status::of(view), view.play.timeline()) {
        (Status::Moved(_), Some(line)) if line.at < line.recorded => {
            let title = tr!(text, "timeline-at", at = line.at, total = line.recorded);
            Message { title, detail: pegs(), ..message }
        }
        (Status::Opening, _) if puzzle.start().tower_peg().is_none() => {
            Message { detail: text.sentences([message.detail, pegs()]), ..message }
        }
        _ => message,
    }
}

/// Whether the message answers what the player has just done, and so needs showing even where
/// the board is not.
pub fn is_an_answer(view: View<'_>) -> bool {
    matches!(
        Status::of(view),
        Status::Reading { .. }
            | Status::Notification(_)
            | Status::Notice(_)
            | Status::Hint(_)
            | Status::WaitingForTable
    )
}

fn is_win(view: View<'_>) -> bool {
    matches!(Status::of(view), Status::Won(_)) && !view.presenting
}

fn width_of(ui: &Ui, offers: &[Offer]) -> f32 {
    offers.iter().map(|(_, it)| it.measured_width(ui) + BUTTON_GAP).sum()
}

/// Buttons give up their labels and then their places, the last first.
fn leave_room_for_words(ui: &Ui, offers: &mut Vec<Offer>, width: f32, is_stacked: bool) {
    let room = width - if is_stacked { 20.0 } else { ENOUGH_WORDS };
    for index in (0..offers.len()).rev() {
        if width_of(ui, offers) > room && (index > 0 || width < NARROW - 60.0 && !is_stacked) {
            offers[index].1 = offers[index].1.clone().icon_only(true);
        }
    }
    while offers.len() > 3 && !is_stacked && width - width_of(ui, offers) < NARROWEST_WORDS {
        offers.pop();
    }
}

fn words_rect(ui: &Ui, card: Rect, offers: &[Offer], is_stacked: bool) -> Rect {
    let mut words = card.shrink2(vec2(14.0, 3.0));
    if is_stacked {
        words.max.y = card.bottom() - theme::target(ui, LARGE_CONTROL_HEIGHT) - GAP;
    } else if !offers.is_empty() {
        words.max.x = card.right() - 10.0 - width_of(ui, offers) - BUTTON_GAP;
    }
    words
}
