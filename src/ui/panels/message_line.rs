//! The card under the board: a live region, with the buttons that its message calls for.

use std::cell::RefCell;

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Align2, Color32, Id, Pos2, Rect, Sense, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::message;
use super::offers::{self, Offer};
use super::status::Status;
use crate::game::Mode;
use crate::play::Command;
use crate::puzzle::Turn;
use crate::text::{Message, Text, Tone, tr};
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{self, BODY, CARD_RADIUS, GAP, HEADING, LARGE_CONTROL_HEIGHT, TITLE};
use crate::ui::view::View;
use crate::ui::widgets::{Icon, Look, fitted, row};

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
    pub fn show(&mut self, ui: &mut Ui, strip: Rect, view: View<'_>) {
        let outbox = RefCell::default();
        let card = tip_buttons(ui, strip, view);
        show_card(ui, card, strip, View { outbox: &outbox, ..view });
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

/// It depends on the mode and the window only, so the board never jumps when a message changes.
pub fn height(view: View<'_>, shape: Shape, table: Vec2) -> f32 {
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
    let whole = || {
        tr!(
            text,
            "spoken",
            title = message.title.trim_end_matches(['.', '!', '。', '！']),
            detail = &message.detail
        )
    };
    ui.interact(rect, id, Sense::hover()).widget_info(|| WidgetInfo::labeled(role, true, whole()));
    ui.accesskit_node_builder(id, |node| node.set_live(Live::Polite));
}

/// In tip-only play, a button at each end of the strip. Returns the room for the card.
fn tip_buttons(ui: &mut Ui, strip: Rect, view: View<'_>) -> Rect {
    let tip_only = view.play.mode() == Mode::TipOnly;
    let narrow = strip.width() < NARROW;
    let widest = match view.play.lesson() {
        Some(_) => 1000.0,
        None if tip_only => 900.0,
        None => 760.0,
    };
    let width = (strip.width() - 20.0).min(widest);
    let mut card = Rect::from_center_size(strip.center(), vec2(width, strip.height()));
    if tip_only {
        let side = if narrow { 48.0 } else { (width * 0.17).max(108.0) };
        for (turn, icon, edge) in
            [(Turn::Left, Icon::TurnLeft, Align::Min), (Turn::Right, Icon::TurnRight, Align::Max)]
        {
            let button = view.button(Command::SendTip(turn)).look(Look::Primary);
            let arrow = if turn == Turn::Left { Icon::Previous } else { Icon::Next };
            let button = button.icon(if narrow { arrow } else { icon }).icon_only(narrow);
            view.offer(
                &mut row(ui, &format!("{turn:?}"), card, edge),
                Command::SendTip(turn),
                button.width(side).height(card.height()),
            );
        }
        card = card.shrink2(vec2(side + GAP, 0.0));
    }
    card
}

fn show_card(ui: &mut Ui, mut card: Rect, strip: Rect, view: View<'_>) {
    let width = card.width();
    // Buttons go under the words where the card is tall enough. Otherwise they leave room for the
    // words by giving up their labels and then their places, the last first.
    let mut offers = offers::current(view);
    let taken = |offers: &[Offer]| {
        offers.iter().map(|(_, it)| it.measured_width(ui) + BUTTON_GAP).sum::<f32>()
    };
    // A lesson's buttons keep their place from one part to the next.
    if view.play.mode() != Mode::TipOnly && view.play.lesson().is_none() {
        card = card.expand2(vec2(
            (taken(&offers) + ROOMY_WORDS - width).clamp(0.0, strip.width() - 20.0 - width) / 2.0,
            0.0,
        ));
    }
    let control = theme::target(ui, LARGE_CONTROL_HEIGHT);
    let is_stacked = !offers.is_empty() && card.height() >= WITH_A_BUTTON_ROW;
    let room = card.width() - if is_stacked { 20.0 } else { ENOUGH_WORDS };
    for index in (0..offers.len()).rev() {
        if taken(&offers) > room && (index > 0 || card.width() < NARROW - 60.0 && !is_stacked) {
            offers[index].1 = offers[index].1.clone().icon_only(true);
        }
    }
    while offers.len() > 3 && !is_stacked && card.width() - taken(&offers) < NARROWEST_WORDS {
        offers.pop();
    }
    let mut buttons = card.shrink2(vec2(10.0, 0.0));
    let mut words = card.shrink2(vec2(14.0, 3.0));
    if is_stacked {
        let size = vec2(taken(&offers) - BUTTON_GAP, control);
        buttons = Align2::CENTER_BOTTOM.align_size_within_rect(size, card.shrink(6.0));
        words.max.y = buttons.top() - 2.0;
    } else if !offers.is_empty() {
        words.max.x = buttons.right() - taken(&offers) - BUTTON_GAP;
    }

    let message = message::current(view);
    let is_win = matches!(Status::of(view), Status::Won(_)) && !view.presenting;
    let tint = view.colors.tint(message.tone);
    ui.painter().rect_filled(card, CARD_RADIUS, tint.soft);
    // The stars are only drawn, so the live region has to say them.
    let stars = view.play.outcome().and_then(|it| it.reward.stars()).filter(|_| is_win);
    let stars = stars.map(|stars| tr!(view.text, "won-stars", stars = stars));
    let detail = view.text.sentences([message.detail.clone()].into_iter().chain(stars));
    let spoken = Message { detail, ..message.clone() };
    speak(ui, view.text, (Id::unique("message"), Role::Status), card, &spoken);
    let buttons = &mut row(ui, "offers", buttons, Align::Max);
    buttons.spacing_mut().item_spacing.x = BUTTON_GAP;
    for (request, button) in offers {
        view.offer(buttons, request, button);
    }
    write(
        ui,
        words,
        &message,
        is_win,
        tint.strong,
        if message.tone == Tone::Plain { view.colors.muted } else { view.colors.ink },
    );
}

/// Centres the title and the detail, in the largest type with which the detail fits.
fn write(
    ui: &Ui,
    rect: Rect,
    message: &Message,
    is_win: bool,
    title_color: Color32,
    detail_color: Color32,
) {
    let size = match (is_win, rect.width() < 400.0) {
        (true, _) if rect.height() >= 56.0 => TITLE + 2.0,
        (false, true) => BODY,
        _ => HEADING,
    };
    let title = fitted(ui, &message.title, theme::bold(size), rect.width());
    let room = rect.height() - title.size().y - 2.0;
    let lay_out = |size: f32, rows: usize| {
        let mut job = LayoutJob::simple(
            message.detail.clone(),
            theme::regular(size),
            detail_color,
            rect.width().max(1.0),
        );
        job.halign = Align::Center;
        job.wrap.max_rows = rows;
        ui.painter().layout_job(job)
    };
    // Only a lesson's card is this roomy, and its words are the thing to read.
    let is_roomy = rect.height() > 90.0 && rect.width() >= 400.0;
    let fitting = [HEADING, BODY, 13.0, 12.0, 11.0]
        .into_iter()
        .skip(usize::from(!is_roomy))
        .map(|size| lay_out(size, usize::MAX))
        .find(|detail| detail.size().y <= room);
    let detail = fitting.unwrap_or_else(|| lay_out(10.0, (room / 12.0).max(1.0) as usize));
    let detail_height = if message.detail.is_empty() { 0.0 } else { detail.size().y + 2.0 };
    let top = rect.center().y - f32::midpoint(title.size().y, detail_height);
    ui.painter().galley(pos2(rect.center().x, top + title.size().y + 2.0), detail, detail_color);
    ui.painter().galley(pos2(rect.center().x - title.size().x / 2.0, top), title, title_color);
}
