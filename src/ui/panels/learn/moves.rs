//! The moves played and the best finish ahead, as a list.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Color32, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use super::answer_view::AnswerView;
use crate::play::Command;
use crate::puzzle::Move;
use crate::text::tr;
use crate::ui::board::pieces::chip;
use crate::ui::style::theme::{self, BODY, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{LongList, caption, fitted, focus_ring};

const ROW_HEIGHT: f32 = 28.0;
const NARROWEST_DIGIT: f32 = 6.0;

/// A move as a button: its number, its disk, its pegs, and a note at the far end.
pub struct MoveRow {
    /// With the width that the longest number needs.
    pub number: Option<(u128, f32)>,
    pub step: Move,
    pub note: (String, Color32),
    pub fill: Option<Color32>,
    pub faint: bool,
}

impl MoveRow {
    /// Returns whether it was clicked.
    pub fn show(self, ui: &Ui, rect: Rect, view: AnswerView<'_>) -> bool {
        let Self { number, step, note, fill, faint } = self;
        let colors = view.colors;
        let clicked = row_button(ui, rect, *view, fill, || {
            let what =
                tr!(view.text, "move-described", disk = step.disk, from = step.from, to = step.to);
            let numbered = number.map_or(what.clone(), |(number, _)| {
                tr!(view.text, "move-numbered", number = number, what = &what)
            });
            if note.0.is_empty() { numbered } else { format!("{numbered}, {}", note.0) }
        });
        let y = rect.center().y;
        let mut x = rect.left() + 8.0;
        if let Some((number, width)) = number {
            let digits = fitted(
                ui,
                &last_digits(&view.text.grouped(number), width),
                theme::regular(CAPTION + 1.0),
                width,
            );
            ui.painter().galley(
                pos2(x + width - digits.size().x, y - digits.size().y / 2.0),
                digits,
                colors.muted,
            );
            x += width + 8.0;
        }
        x = chip(ui.painter(), pos2(x + 13.0, y), step.disk).right() + 8.0;
        let pegs = format!("{} → {}", step.from, step.to);
        let ink = if faint { colors.muted } else { colors.ink };
        x = ui
            .painter()
            .text(pos2(x, y), Align2::LEFT_CENTER, pegs, theme::regular(BODY), ink)
            .right()
            + 6.0;
        let words = fitted(ui, &note.0, theme::regular(CAPTION + 1.0), rect.right() - 8.0 - x);
        ui.painter().galley(
            pos2(rect.right() - 8.0 - words.size().x, y - words.size().y / 2.0),
            words,
            note.1,
        );
        clicked
    }
}

/// Of a count that is too long, the end, which is what tells one row from the next.
fn last_digits(count: &str, width: f32) -> String {
    let length = count.chars().count();
    let room = (width / NARROWEST_DIGIT) as usize;
    if length <= room {
        count.to_owned()
    } else {
        ['…']
            .into_iter()
            .chain(count.chars().skip(length - room.saturating_sub(2) / 4 * 4))
            .collect()
    }
}

/// The clickable ground of a row. Returns whether it was clicked.
pub fn row_button(
    ui: &Ui,
    rect: Rect,
    view: View<'_>,
    fill: Option<Color32>,
    name: impl Fn() -> String,
) -> bool {
    let response = ui.interact(rect, ui.next_auto_id().with("row"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    if let Some(fill) = response.hovered().then_some(view.colors.hover).or(fill) {
        ui.painter().rect_filled(rect.shrink2(vec2(0.0, 1.0)), 7, fill);
    }
    focus_ring(ui, &response, rect.shrink(3.0), 5);
    response.clicked()
}

pub fn show(ui: &mut Ui, view: AnswerView<'_>, list: &mut LongList) {
    let game = view.game;
    let text = view.text;
    let colors = view.colors;
    let cursor = game.cursor();
    let recorded = game.attempt().history().moves();
    let total = game.timeline_moves();
    caption(ui, &tr!(text, "moves-detail"));
    let number_width = (view.text.grouped(total).chars().count() as f32 * 8.0)
        .clamp(20.0, (ui.available_width() - 140.0).max(20.0));
    let roomy = ui.available_width() - number_width > 190.0;
    let mut before = None;
    list.show(
        ui,
        &tr!(text, "moves-scroll"),
        total + 1,
        theme::target(ui, ROW_HEIGHT),
        cursor,
        |ui, number, rect| {
            let fill = (number == cursor).then_some(colors.accent.soft);
            let position = game.position_at(number);
            let earlier =
                before.replace(position).or_else(|| Some(game.position_at(number.checked_sub(1)?)));
            let clicked = if let Some(step) = earlier.and_then(|earlier| earlier.move_to(position))
            {
                let note = match game.attempt().review().at(number) {
                    Some(mistake) if roomy => {
                        (tr!(text, "moves-wasted", cost = mistake.cost), colors.warning.strong)
                    }
                    Some(mistake) => (format!("+{}", mistake.cost), colors.warning.strong),
                    None if roomy && number == recorded + 1 => {
                        (tr!(text, "moves-best-finish"), colors.good.strong)
                    }
                    None if roomy && number > cursor && number <= recorded => {
                        (tr!(text, "moves-undone"), colors.muted)
                    }
                    None => (String::new(), colors.muted),
                };
                if number == recorded + 1 {
                    ui.painter().hline(rect.x_range(), rect.top(), (1.0, colors.good.strong));
                }
                MoveRow {
                    number: Some((number, number_width)),
                    step,
                    note,
                    fill,
                    faint: number > cursor,
                }
                .show(ui, rect, view)
            } else {
                let title = tr!(text, "moves-start");
                let clicked = row_button(ui, rect, *view, fill, || title.clone());
                ui.painter().text(
                    rect.left_center() + vec2(number_width + 16.0, 0.0),
                    Align2::LEFT_CENTER,
                    title,
                    theme::regular(BODY),
                    colors.ink,
                );
                clicked
            };
            if clicked {
                view.send(Command::GoTo(Some(number)));
            }
        },
    );
}
