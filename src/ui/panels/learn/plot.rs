//! Moves to go across the game. It is drawn from differences of exact counts, because near 2⁶⁴ a
//! plotting library's floats cannot tell one move from the next.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Mesh, Pos2, Rect, Sense, Stroke, Ui, pos2, vec2};

use crate::game::Attempt;
use crate::play::{Command, Reviewed};
use crate::text::tr;
use crate::ui::panels::timeline::thinned;
use crate::ui::style::theme::{self, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{describe, share, text_width};

const SAMPLES: u128 = 96;

pub fn show(ui: &mut Ui, view: View<'_>, reviewed: Reviewed<'_>, height: f32) {
    let colors = view.colors;
    let text = view.text;
    let mistakes = reviewed.attempt.review().mistakes();
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    let moves = reviewed.attempt.history().moves();
    let to_go = |moves: u128| reviewed.to_go_after(moves);
    let steps = moves.clamp(1, SAMPLES);
    let marks: Vec<u128> = thinned(mistakes, moves, 40).map(|mistake| mistake.number).collect();
    let mut numbers: Vec<u128> = (0..=steps)
        .map(|step| moves * step / steps)
        .chain(marks.iter().copied())
        .chain([reviewed.cursor])
        .collect();
    numbers.sort_unstable();
    numbers.dedup();
    let samples: Vec<(u128, u128)> =
        numbers.into_iter().map(|number| (number, to_go(number))).collect();
    let (low, high) = samples
        .iter()
        .fold((u128::MAX, 0), |(low, high), &(_, left)| (low.min(left), high.max(left)));
    // The floor is zero unless that would flatten the line, which touches it only at the goal.
    let low = if low / 8 <= high - low + 2 { 0 } else { low - (high - low + 2) };
    describe(&response, Role::Image, || {
        tr!(text, "plot-described", first = to_go(0), last = to_go(moves))
    });

    let painter = ui.painter();
    let inner = rect.shrink2(vec2(12.0, 24.0));
    let point = |&(number, left): &(u128, u128)| -> Pos2 {
        inner.lerp_inside(vec2(share(number, moves), 1.0 - share(left - low, high - low)))
    };
    painter.rect_filled(rect, 10, colors.table);
    let line: Vec<Pos2> = samples.iter().map(point).collect();
    let mut area = Mesh::default();
    for (index, &top) in (0_u32..).zip(&line) {
        area.colored_vertex(top, colors.accent.soft);
        area.colored_vertex(pos2(top.x, inner.bottom()), colors.accent.soft);
        if let Some(first) = (index * 2).checked_sub(2) {
            area.add_triangle(first, first + 1, first + 2);
            area.add_triangle(first + 1, first + 2, first + 3);
        }
    }
    painter.add(area);
    pause_bars(ui, inner, view, reviewed.attempt);
    painter.hline(inner.x_range(), inner.bottom(), Stroke::new(1.0, colors.line));
    painter.line(line, Stroke::new(2.0, colors.accent.strong));
    for sample in &samples {
        if sample.0 == reviewed.cursor {
            painter.vline(point(sample).x, inner.y_range(), Stroke::new(1.0, colors.muted));
            painter.circle(
                point(sample),
                6.0,
                colors.surface,
                Stroke::new(2.0, colors.accent.strong),
            );
        }
        if marks.binary_search(&sample.0).is_ok() {
            painter.circle(
                point(sample),
                4.5,
                colors.warning.strong,
                Stroke::new(1.5, colors.surface),
            );
        }
    }
    let label = |at: Pos2, anchor: Align2, words: String| {
        painter.text(at, anchor, words, theme::regular(CAPTION), colors.muted)
    };
    let height_words = |moves: u128| {
        let exact = tr!(text, "plot-to-go", moves = text.grouped(moves));
        if text_width(ui, &exact, theme::regular(CAPTION)) < inner.width() {
            exact
        } else {
            tr!(text, "plot-to-go", moves = text.about(moves as f64))
        }
    };
    label(inner.left_top() - vec2(0.0, 6.0), Align2::LEFT_BOTTOM, height_words(high));
    let floor = label(inner.left_bottom() + vec2(0.0, 6.0), Align2::LEFT_TOP, height_words(low));
    let last = tr!(text, "plot-move", number = moves);
    if floor.width() + text_width(ui, &last, theme::regular(CAPTION)) + 12.0 < inner.width() {
        label(inner.right_bottom() + vec2(0.0, 6.0), Align2::RIGHT_TOP, last);
    }

    let across =
        |pointer: Pos2| move |sample: &&(u128, u128)| (point(sample).x - pointer.x).abs() as u32;
    if let Some(&(number, left)) =
        response.hover_pos().and_then(|pointer| samples.iter().min_by_key(across(pointer)))
        && response
            .on_hover_text_at_pointer(tr!(text, "plot-point", number = number, left = left))
            .clicked()
    {
        view.send(Command::Seek(number));
    }
}

/// If the player hesitated, a bar for the pause before each move, or in a long game the longest.
fn pause_bars(ui: &Ui, inner: Rect, view: View<'_>, attempt: &Attempt) {
    let log = &attempt.log;
    let moves = attempt.history().moves();
    let Some(longest) = log.hesitations().next() else { return };
    let numbers: Vec<u128> = if moves <= SAMPLES {
        (1..=moves).collect()
    } else {
        log.hesitations().map(|pause| pause.number).collect()
    };
    let stroke =
        Stroke::new((inner.width() / moves as f32 * 0.5).clamp(2.0, 10.0), view.colors.star);
    for number in numbers {
        let height = log.pause_before(number).unwrap_or_default().div_duration_f32(longest.length);
        let top = inner.lerp_inside(vec2(share(2 * number - 1, 2 * moves), 1.0 - height * 0.6));
        ui.painter().vline(top.x, top.y..=inner.bottom(), stroke);
    }
}
