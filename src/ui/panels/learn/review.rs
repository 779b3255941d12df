//! The game's mistakes: what each cost, what was better, and a second try.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Rect, Ui, vec2};

use super::moves::row_button;
use super::{pauses, plot};
use crate::game::Detour;
use crate::lesson::Cause;
use crate::play::Command;
use crate::solver::Solver;
use crate::text::tr;
use crate::ui::style::theme::{self, BODY, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{LongList, caption, fitted, heading, row};

const ROW_HEIGHT: f32 = 104.0;
const RETRY_WIDTH: f32 = 64.0;

pub fn show(ui: &mut Ui, view: View<'_>, solver: &Solver, list: &mut LongList) {
    let (game, text) = (view.play.game(), view.text);
    let (attempt, mistakes) = (game.attempt(), game.attempt().review().detours());
    if attempt.history().moves() == 0 {
        heading(ui, &tr!(text, "review-nothing-yet"));
        caption(ui, &tr!(text, "review-nothing-yet-detail"));
        return;
    }
    let wasted = game.timeline_moves() - solver.distance(game.puzzle().start());
    heading(ui, &tr!(text, "review-summary", mistakes = mistakes.len(), wasted = wasted));
    // The caption is about the plot, so it is the first to give way.
    if ui.available_height() > if mistakes.is_empty() { 220.0 } else { 330.0 } {
        caption(ui, &tr!(text, "review-plot-detail"));
    }
    let hesitated = attempt.log.hesitations().next().is_some();
    if ui.available_height() > if hesitated { 290.0 } else { 170.0 } {
        plot::show(ui, view, solver, (ui.available_height() * 0.3).clamp(92.0, 190.0));
    }
    if ui.available_height() > if mistakes.is_empty() { 70.0 } else { 70.0 + ROW_HEIGHT } {
        pauses::show(ui, view);
    }
    // The mistake that the cursor is at or just before.
    let near = mistakes.partition_point(|it| it.first <= game.cursor() + 1).saturating_sub(1);
    list.show(
        ui,
        &tr!(text, "review-scroll"),
        mistakes.len() as u128,
        ROW_HEIGHT + theme::target(ui, 36.0) - 36.0,
        near as u128,
        |ui, index, rect| {
            mistake_row(ui, rect.shrink2(vec2(0.0, 2.0)), view, solver, mistakes[index as usize]);
        },
    );
}

fn mistake_row(ui: &mut Ui, rect: Rect, view: View<'_>, solver: &Solver, mistake: Detour) {
    let (game, text, colors) = (view.play.game(), view.text, view.colors);
    let before = game.position_at(mistake.first - 1);
    let (Some(played), Some(better)) =
        (before.move_to(game.position_at(mistake.first)), solver.best_move(before))
    else {
        return;
    };
    let retrying = view.play.retry().filter(|retry| retry.cost != Some(0));
    let Detour { first, last, cost } = mistake;
    let cause = Cause::of(mistake, game.attempt().history(), solver).filter(|_| retrying.is_none());
    let cause = cause.map(|cause| text.cause(cause, mistake));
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
        match retrying {
            // Another mistake's better move may be this one's too.
            Some(_) => (tr!(text, "mistake-hidden"), theme::regular(CAPTION + 1.0), colors.muted),
            None => (
                tr!(text, "mistake-better", disk = better.disk, from = better.from, to = better.to),
                theme::regular(CAPTION + 1.0),
                colors.good.strong,
            ),
        },
    ];
    let current =
        view.play.retry().map_or(game.cursor() + 1, |retry| retry.number) == mistake.first;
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
        view.send(Command::Seek(mistake.first - 1));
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
    let (retry, corner) = (
        Command::Retry(mistake.first),
        rect.shrink(8.0).with_min_y(rect.bottom() - 8.0 - theme::target(ui, 28.0)),
    );
    view.offer(
        &mut row(ui, "retry", corner, Align::Max),
        retry,
        view.button(retry).width(RETRY_WIDTH).height(28.0),
    );
}
