//! The card under the board: a live region, with the buttons that its message calls for.

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Color32, Id, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use super::message;
use crate::game::Mode;
use crate::lesson::Chapter;
use crate::play::Command;
use crate::puzzle::Turn;
use crate::text::{Message, Text, Tone, tr};
use crate::ui::request::Request;
use crate::ui::theme::{self, BODY, CARD_RADIUS, GAP, HEADING};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look, fitted, row};

const NARROW: f32 = 520.0;

/// It depends on the mode and the window only, so the board never jumps when a message changes.
pub fn height(view: View<'_>, width: f32, low: bool) -> f32 {
    let wordy = view.play.lesson().is_some() || view.play.game().attempt().mode == Mode::TipOnly;
    (if low { 54.0 } else { 66.0 })
        + if wordy { 16.0 } else { 0.0 }
        + if width < NARROW { 14.0 } else { 0.0 }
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

pub fn show(ui: &mut Ui, strip: Rect, view: View<'_>) {
    let tip_only = view.play.game().attempt().mode == Mode::TipOnly;
    let narrow = strip.width() < NARROW;
    let width = (strip.width() - 20.0).min(if tip_only { 900.0 } else { 760.0 });
    let mut card = Rect::from_center_size(strip.center(), vec2(width, strip.height()));
    if tip_only {
        let side = if narrow { 60.0 } else { (width * 0.17).max(108.0) };
        for (turn, icon, edge) in
            [(Turn::Left, Icon::TurnLeft, Align::Min), (Turn::Right, Icon::TurnRight, Align::Max)]
        {
            let button = view.button(Command::SendTip(turn)).look(Look::Primary);
            let button = if narrow { button } else { button.icon(icon) };
            view.offer(
                &mut row(ui, &format!("{turn:?}"), card, edge),
                Command::SendTip(turn),
                button.width(side).height(card.height()),
            );
        }
        card = card.shrink2(vec2(side + GAP, 0.0));
    }

    let message = message::current(view);
    let tint = view.colors.tint(message.tone);
    ui.painter().rect_filled(card, CARD_RADIUS, tint.soft);
    speak(ui, view.text, (Id::unique("message"), Role::Status), card, &message);

    let offers: Vec<(Request, Button)> = match view.reading_percent {
        Some(_) => {
            vec![(Request::CancelReading, view.button(Request::CancelReading).icon(Icon::Cross))]
        }
        None => {
            offers(view).into_iter().map(|(command, button)| (command.into(), button)).collect()
        }
    };
    let mut words = card.shrink2(vec2(14.0, 3.0));
    if !offers.is_empty() {
        let buttons = &mut row(ui, "offers", card.shrink2(vec2(10.0, 0.0)), Align::Max);
        buttons.spacing_mut().item_spacing.x = 4.0;
        let tight = card.width() < NARROW - 60.0;
        for (command, button) in offers {
            let response =
                view.offer(buttons, command, if tight { button.icon_only(true) } else { button });
            words.max.x = response.rect.left() - GAP;
        }
    }
    write(
        ui,
        words,
        &message,
        tint.strong,
        if message.tone == Tone::Plain { view.colors.muted } else { view.colors.ink },
    );
}

/// From right to left.
fn offers(view: View<'_>) -> Vec<(Command, Button)> {
    let (play, text) = (view.play, view.text);
    let solved = play.game().attempt().is_solved();
    let help = match (play.is_stuck(), play.shown_hint()) {
        (true, None) => Some((Command::Hint, "show-me-how")),
        (true, Some(_))
            if play.game().puzzle().method_goal().is_some() && play.lesson().is_none() =>
        {
            Some((Command::Lesson(Chapter::Chain), "learn-the-rule"))
        }
        _ => None,
    };
    let help = help.map(|(command, id)| {
        (command, Button::new(tr!(text, id)).icon(Icon::Bulb).look(Look::Soft))
    });
    if let Some(retry) = play.retry() {
        let back = (Command::EndRetry, view.button(Command::EndRetry).icon(Icon::Undo));
        let again = Button::new(tr!(text, "retry-again")).icon(Icon::TurnLeft).look(Look::Primary);
        [
            Some(back),
            retry.cost.filter(|&cost| cost > 0).map(|_| (Command::Retry(retry.number), again)),
        ]
        .into_iter()
        .flatten()
        .collect()
    } else if let Some(chapter) = play.lesson() {
        super::lesson::offers(view, chapter).into_iter().chain(help).collect()
    } else if solved {
        vec![(
            Command::NextPuzzle,
            view.button(Command::NextPuzzle).icon(Icon::Next).look(Look::Primary),
        )]
    } else {
        help.into_iter().collect()
    }
}

/// Centres the title and the detail, in the largest type with which the detail fits.
fn write(ui: &Ui, rect: Rect, message: &Message, title_color: Color32, detail_color: Color32) {
    let title = fitted(
        ui,
        &message.title,
        theme::bold(if rect.width() < 400.0 { BODY } else { HEADING }),
        rect.width(),
    );
    let room = rect.height() - title.size().y - 2.0;
    let lay_out = |size: f32, rows: usize| {
        let mut job = LayoutJob::simple(
            message.detail.clone(),
            theme::regular(size),
            detail_color,
            rect.width().max(1.0),
        );
        (job.halign, job.wrap.max_rows) = (Align::Center, rows);
        ui.painter().layout_job(job)
    };
    let fitting = [BODY, 13.0, 12.0, 11.0]
        .into_iter()
        .map(|size| lay_out(size, usize::MAX))
        .find(|detail| detail.size().y <= room);
    let detail = fitting.unwrap_or_else(|| lay_out(10.0, (room / 12.0).max(1.0) as usize));
    let detail_height = if message.detail.is_empty() { 0.0 } else { detail.size().y + 2.0 };
    let top = rect.center().y - f32::midpoint(title.size().y, detail_height);
    ui.painter().galley(pos2(rect.center().x, top + title.size().y + 2.0), detail, detail_color);
    ui.painter().galley(pos2(rect.center().x - title.size().x / 2.0, top), title, title_color);
}
