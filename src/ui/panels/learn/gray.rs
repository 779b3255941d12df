//! The Gray code now and after the next move, read from the Gray-code solver.

use std::ops::RangeInclusive;

use eframe::egui::{Align2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::answer_view::AnswerView;
use crate::puzzle::Peg;
use crate::solver::GrayCode;
use crate::text::tr;
use crate::ui::board::pieces::chip;
use crate::ui::style::theme::{self, BODY, CAPTION};
use crate::ui::widgets::{announce, band, caption, fitted};

const CELL: f32 = 28.0;
const TITLES_WIDTH: f32 = 76.0;
const HEAD_HEIGHT: f32 = 20.0;

pub fn show(ui: &mut Ui, view: AnswerView<'_>, goal: Peg) {
    let position = view.game.position();
    let text = view.text;
    let mut solver = GrayCode::new(position, goal);
    let now = (solver.number(), solver.code());
    let flips = solver.next().map(|step| step.disk);
    let next = flips.map(|_| (solver.number(), solver.code()));

    let disks = position.disks();
    let room = (((ui.available_width() - TITLES_WIDTH) / CELL) as u8).max(3);
    // The bits that fit, keeping the one that flips and the one to its right in view.
    let highest = flips.unwrap_or(1).saturating_add(2).max(room).min(disks);
    let shown = highest.saturating_sub(room) + 1..=highest;
    view.background(ui, &tr!(text, "gray-detail"));
    let in_titles = now.0 < 9999;
    if !in_titles {
        caption(
            ui,
            &tr!(
                text,
                "gray-counts",
                now = now.0,
                next = next.map_or_else(|| "–".to_owned(), |next| view.text.grouped(next.0.into()))
            ),
        );
    }
    if disks > room {
        overview(ui, view, now.1, flips, &shown);
    }

    let rows =
        [Some((tr!(text, "gray-now"), now)), next.map(|next| (tr!(text, "gray-next"), next))];
    let height = HEAD_HEIGHT + CELL * rows.iter().flatten().count() as f32;
    let rect = band(ui, height);
    let pitch = ((rect.width() - TITLES_WIDTH) / shown.len() as f32).min(CELL * 1.5);
    let x_of = |disk: u8| rect.left() + TITLES_WIDTH + (f32::from(highest - disk) + 0.5) * pitch;
    let painter = ui.painter();
    let colors = view.colors;
    painter.text(
        rect.left_top() + vec2(0.0, 8.5),
        Align2::LEFT_CENTER,
        tr!(text, "gray-disk"),
        theme::regular(CAPTION + 1.0),
        colors.muted,
    );
    shown.clone().for_each(|disk| _ = chip(painter, pos2(x_of(disk), rect.top() + 8.5), disk));
    for (index, (title, (count, code))) in rows.into_iter().flatten().enumerate() {
        let line = Rect::from_min_size(
            rect.left_top() + vec2(0.0, HEAD_HEIGHT + index as f32 * CELL),
            vec2(rect.width(), CELL),
        );
        let titled = if in_titles { format!("{title} ({count})") } else { title.clone() };
        let words = fitted(ui, &titled, theme::regular(BODY), TITLES_WIDTH - 2.0);
        painter.galley(line.left_center() - vec2(0.0, words.size().y / 2.0), words, colors.ink);
        for disk in shown.clone() {
            let cell = Rect::from_center_size(
                pos2(x_of(disk), line.center().y),
                vec2((pitch - 4.0).max(CELL - 3.0), CELL - 3.0),
            );
            let (fill, edge, font, ink) = if flips == Some(disk) {
                (
                    colors.accent.soft,
                    Stroke::new(2.0, colors.accent.strong),
                    theme::bold(BODY),
                    colors.accent.strong,
                )
            } else {
                (colors.table, Stroke::NONE, theme::regular(BODY), colors.ink)
            };
            painter.rect(cell, 6, fill, edge, StrokeKind::Inside);
            painter.text(cell.center(), Align2::CENTER_CENTER, code >> (disk - 1) & 1, font, ink);
        }
        announce(ui, line, ("gray", index), || {
            format!("{title} ({count}): {code:0width$b}", width = usize::from(disks))
        });
    }
    caption(
        ui,
        &match flips {
            Some(1) => tr!(text, "gray-tip"),
            Some(disk) => tr!(text, "gray-forced", disk = disk),
            None => tr!(text, "gray-done"),
        },
    );
}

/// Every bit as a small bar, tall for a 1, with a frame round those that are spelled out.
fn overview(
    ui: &mut Ui,
    view: AnswerView<'_>,
    code: u64,
    flips: Option<u8>,
    shown: &RangeInclusive<u8>,
) {
    let disks = view.game.puzzle().disks();
    let colors = view.colors;
    let rect = band(ui, 18.0);
    let width = rect.width() / f32::from(disks);
    let slot = |disk: u8| {
        Rect::from_min_size(
            rect.min + vec2(f32::from(disks - disk) * width, 0.0),
            vec2(width, rect.height()),
        )
    };
    ui.painter().rect_filled(slot(*shown.start()).union(slot(*shown.end())), 3, colors.accent.soft);
    for disk in 1..=disks {
        let size = vec2(
            (width - 2.0).clamp(1.5, 5.0),
            if code >> (disk - 1) & 1 == 1 { 12.0 } else { 3.0 },
        );
        let color = if flips == Some(disk) {
            colors.accent.strong
        } else {
            colors.muted.gamma_multiply(0.7)
        };
        ui.painter().rect_filled(Rect::from_center_size(slot(disk).center(), size), 0, color);
    }
}
