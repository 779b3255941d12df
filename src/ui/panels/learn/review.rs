//! The game's mistakes: what each cost, what was better, and a second try.

use eframe::egui::{Align, Rect, ScrollArea, Ui, pos2, vec2};

use super::moves::row_button;
use super::{pauses, plot};
use crate::game::Detour;
use crate::play::{Command, Reviewed};
use crate::puzzle::{MAX_DISKS, Peg};
use crate::text::tr;
use crate::ui::request::Request;
use crate::ui::style::theme::{self, BODY, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{LongList, caption, fitted, heading, row, text_height, two_line_width};

/// Of a mistake's row, apart from its cause.
const ROW_HEIGHT: f32 = 72.0;
const SUMMARY_HEIGHT: f32 = 30.0;
const RETRY_WIDTH: f32 = 64.0;
const CAUSES: [&str; 7] = [
    "cause-wrong-start",
    "cause-wrong-tower",
    "cause-took-back",
    "stray-missed",
    "stray-blocks",
    "stray-in-place",
    "stray-too-soon",
];

pub fn show(ui: &mut Ui, view: View<'_>, reviewed: Reviewed<'_>, list: &mut LongList) {
    let lowest = SUMMARY_HEIGHT + row_height(ui, view);
    if ui.available_height() >= lowest {
        return page(ui, view, reviewed, list);
    }
    // Without room for one whole mistake, its Retry would be out of reach.
    ScrollArea::vertical().min_scrolled_height(theme::SHORTEST_SCROLL).show(ui, |ui| {
        ui.set_height(lowest);
        page(ui, view, reviewed, list);
    });
}

/// The rows are all as tall as the longest cause needs.
fn row_height(ui: &Ui, view: View<'_>) -> f32 {
    let cause_height = |id: &str| {
        let (disk, number, peg) = (MAX_DISKS, 999_u32, Peg::A);
        let words = tr!(
            view.text,
            id,
            disk = disk,
            disks = disk,
            larger = disk,
            last = number,
            earlier = number,
            peg = peg,
            from = peg,
            to = peg
        );
        // Less the row's margins and the scroll bar.
        text_height(ui, &words, theme::regular(CAPTION + 1.0), ui.available_width() - 36.0)
    };
    let cause = CAUSES.map(cause_height).into_iter().fold(0.0, f32::max);
    ROW_HEIGHT + cause + theme::target(ui, 36.0) - 36.0
}

fn page(ui: &mut Ui, view: View<'_>, reviewed: Reviewed<'_>, list: &mut LongList) {
    let text = view.text;
    let attempt = reviewed.attempt;
    let mistakes = attempt.review().detours();
    if attempt.history().moves() == 0 {
        heading(ui, &tr!(text, "review-nothing-yet"));
        caption(ui, &tr!(text, "review-nothing-yet-detail"));
        return;
    }
    let row_height = row_height(ui, view);
    let wasted = reviewed.wasted();
    heading(ui, &tr!(text, "review-summary", mistakes = mistakes.len(), wasted = wasted));
    // The caption is about the plot, so it is the first to give way.
    if ui.available_height() > if mistakes.is_empty() { 220.0 } else { 330.0 } {
        caption(ui, &tr!(text, "review-plot-detail"));
    }
    let hesitated = attempt.log.hesitations().next().is_some();
    if ui.available_height() > if hesitated { 290.0 } else { 170.0 } {
        plot::show(ui, view, reviewed, (ui.available_height() * 0.3).clamp(92.0, 190.0));
    }
    if ui.available_height() > if mistakes.is_empty() { 70.0 } else { 70.0 + row_height } {
        pauses::show(ui, view, &attempt.log);
    }
    // The mistake that the cursor is at or just before.
    let near = mistakes.partition_point(|it| it.first <= reviewed.cursor + 1).saturating_sub(1);
    list.show(
        ui,
        &tr!(text, "review-scroll"),
        mistakes.len() as u128,
        row_height,
        near as u128,
        |ui, index, rect| {
            mistake_row(ui, rect.shrink2(vec2(0.0, 2.0)), view, reviewed, mistakes[index as usize]);
        },
    );
}

fn mistake_row(ui: &mut Ui, rect: Rect, view: View<'_>, reviewed: Reviewed<'_>, mistake: Detour) {
    let text = view.text;
    let colors = view.colors;
    let Detour { first, last, cost } = mistake;
    let Some(played) = reviewed.attempt.history().move_number(first) else { return };
    let better = reviewed.better_move(mistake);
    // A move made after the goal has no better one.
    if better.is_none() && reviewed.shows_corrections() {
        return;
    }
    let cause = reviewed.cause(mistake).map(|cause| text.cause(cause, mistake));
    let lines = [
        (
            if last == first {
                tr!(text, "mistake-title", number = first, cost = cost)
            } else {
                tr!(text, "detour-title", first = first, last = last, cost = cost)
            },
            theme::bold(BODY),
            colors.warning.strong,
        ),
        (
            tr!(text, "mistake-played", disk = played.disk, from = played.from, to = played.to),
            theme::regular(CAPTION + 1.0),
            colors.muted,
        ),
        match better {
            None => (tr!(text, "mistake-hidden"), theme::regular(CAPTION + 1.0), colors.muted),
            Some(better) => (
                tr!(text, "mistake-better", disk = better.disk, from = better.from, to = better.to),
                theme::regular(CAPTION + 1.0),
                colors.good.strong,
            ),
        },
    ];
    let current = reviewed.cursor + 1 == first;
    let fill = if current { colors.warning.soft } else { colors.table };
    let name = || {
        lines
            .iter()
            .map(|(words, ..)| words)
            .chain(&cause)
            .cloned()
            .collect::<Vec<String>>()
            .join(". ")
    };
    if row_button(ui, rect, view, Some(fill), name) {
        let is_retrying = view.play.retry().is_some();
        view.send(if is_retrying { Command::Retry(first) } else { Command::Seek(first - 1) });
    }
    let inner = rect.shrink2(vec2(10.0, 6.0));
    let font = theme::regular(CAPTION + 1.0);
    let why = ui.painter().layout(cause.unwrap_or_default(), font, colors.ink, inner.width());
    ui.painter().galley(inner.min + vec2(0.0, 19.0), why, colors.ink);
    let retry = Command::Retry(mistake.first);
    let width = two_line_width(ui, &Request::from(retry).label(text)) + 12.0;
    let button = view.button(retry).width(width.max(RETRY_WIDTH)).height(28.0);
    let beside = inner.width() - button.measured_width(ui) - 2.0;
    let places = [
        (inner.top(), inner.width()),
        (inner.bottom() - 34.0, beside),
        (inner.bottom() - 17.0, beside),
    ];
    for ((words, font, color), (top, room)) in lines.into_iter().zip(places) {
        ui.painter().galley(pos2(inner.left(), top), fitted(ui, &words, font, room), color);
    }
    let corner = rect.shrink(8.0).with_min_y(rect.bottom() - 8.0 - theme::target(ui, 28.0));
    view.offer(&mut row(ui, "retry", corner, Align::Max), retry, button);
}
