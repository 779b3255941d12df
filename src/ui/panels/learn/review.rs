//! The game's mistakes: what each cost, what was better, and a second try.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Rect, ScrollArea, Ui, vec2};

use super::moves::row_button;
use super::{pauses, plot};
use crate::game::Detour;
use crate::play::{Command, Reviewed};
use crate::text::tr;
use crate::ui::style::theme::{self, BODY, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{LongList, caption, fitted, heading, row};

const ROW_HEIGHT: f32 = 104.0;
const SUMMARY_HEIGHT: f32 = 30.0;
const RETRY_WIDTH: f32 = 64.0;

pub fn show(ui: &mut Ui, view: View<'_>, reviewed: Reviewed<'_>, list: &mut LongList) {
    let lowest = SUMMARY_HEIGHT + row_height(ui);
    if ui.available_height() >= lowest {
        return page(ui, view, reviewed, list);
    }
    // Without room for one whole mistake, its Retry would be out of reach.
    ScrollArea::vertical().min_scrolled_height(theme::SHORTEST_SCROLL).show(ui, |ui| {
        ui.set_height(lowest);
        page(ui, view, reviewed, list);
    });
}

fn row_height(ui: &Ui) -> f32 {
    ROW_HEIGHT + theme::target(ui, 36.0) - 36.0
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
    if ui.available_height() > if mistakes.is_empty() { 70.0 } else { 70.0 + ROW_HEIGHT } {
        pauses::show(ui, view, &attempt.log);
    }
    // The mistake that the cursor is at or just before.
    let near = mistakes.partition_point(|it| it.first <= reviewed.cursor + 1).saturating_sub(1);
    list.show(
        ui,
        &tr!(text, "review-scroll"),
        mistakes.len() as u128,
        row_height(ui),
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
    let mut why = LayoutJob::simple(
        cause.unwrap_or_default(),
        theme::regular(CAPTION + 1.0),
        colors.ink,
        rect.width() - 20.0,
    );
    why.wrap.max_rows = 2;
    ui.painter().galley(rect.min + vec2(10.0, 25.0), ui.painter().layout_job(why), colors.ink);
    for (index, (words, font, color)) in lines.into_iter().enumerate() {
        let room = rect.width() - 20.0 - if index == 0 { 0.0 } else { RETRY_WIDTH };
        ui.painter().galley(
            rect.min + vec2(10.0, [6.0, 60.0, 77.0][index]),
            fitted(ui, &words, font, room),
            color,
        );
    }
    let retry = Command::Retry(mistake.first);
    let corner = rect.shrink(8.0).with_min_y(rect.bottom() - 8.0 - theme::target(ui, 28.0));
    view.offer(
        &mut row(ui, "retry", corner, Align::Max),
        retry,
        view.button(retry).width(RETRY_WIDTH).height(28.0),
    );
}
