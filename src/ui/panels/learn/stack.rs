//! A running program's variables, and its stack of calls.

use eframe::egui::{Rect, Ui, vec2};

use super::answer_view::AnswerView;
use crate::lesson::program::{Execution, Frame, Moment, Program};
use crate::text::tr;
use crate::ui::style::theme::{self, BODY, CAPTION, disk_colors};
use crate::ui::widgets::{announce, fitted};

pub const ROW_HEIGHT: f32 = 21.0;
const NARROWEST_CALL: f32 = 150.0;
const ROOM_FOR_SEVERAL_VARIABLES: f32 = 320.0;
const LONGEST_VALUE: usize = 13;

/// How many variables a program has at most, and how many share a row.
fn variable_grid(program: Program, width: f32) -> (usize, usize) {
    let is_wide = width >= ROOM_FOR_SEVERAL_VARIABLES;
    match program {
        Program::Recursive => (4, if width >= 250.0 { 4 } else { 2 }),
        Program::TipLoop => (3, if is_wide { 3 } else { 2 }),
        Program::GrayLoop => (5, if is_wide { 2 } else { 1 }),
    }
}

pub fn variable_rows(program: Program, width: f32) -> usize {
    let (count, per_row) = variable_grid(program, width);
    count.div_ceil(per_row)
}

pub fn variables(ui: &Ui, rect: Rect, view: AnswerView<'_>, execution: Execution, moment: &Moment) {
    let values = execution.values(moment, view.game.position(), view.settings.parameter_order);
    let (_, per_row) = variable_grid(execution.program, rect.width());
    // The low bits are the ones that change.
    let short = |value: &str| match value.len().checked_sub(LONGEST_VALUE) {
        Some(cut) => format!("…{}", &value[cut + 1..]),
        None => value.to_owned(),
    };
    for (index, values) in values.chunks(per_row).enumerate() {
        let said = |value: &dyn Fn(&str) -> String| {
            let pairs = values.iter().map(|(name, it)| format!("{name} = {}", value(it)));
            pairs.collect::<Vec<String>>().join(", ")
        };
        let corner = rect.min + vec2(0.0, index as f32 * ROW_HEIGHT);
        let line = Rect::from_min_size(corner, vec2(rect.width(), ROW_HEIGHT));
        let galley = fitted(ui, &said(&short), theme::code(BODY), line.width());
        let at = line.left_center() - vec2(0.0, galley.size().y / 2.0);
        ui.painter().galley(at, galley, view.colors.ink);
        announce(ui, line, values[0].0, || said(&str::to_owned));
    }
}

pub fn columns(width: f32) -> usize {
    ((width / NARROWEST_CALL) as usize).clamp(1, 2)
}

enum Entry {
    Call(Frame),
    /// So many calls that have no room.
    Folded(usize),
    /// The running call, where even their count has no room.
    CallAfterGap(Frame),
}

/// A stack that is too deep keeps its two ends.
fn entries(stack: &[Frame], room: usize) -> Vec<Entry> {
    match *stack {
        [_, .., running] if room == 1 => vec![Entry::CallAfterGap(running)],
        [first, _, .., running] if room == 2 => {
            vec![Entry::Call(first), Entry::CallAfterGap(running)]
        }
        [first, ..] if stack.len() > room => {
            let (folded, innermost) = stack[1..].split_at(stack.len() + 1 - room);
            let start = [Entry::Call(first), Entry::Folded(folded.len())];
            start.into_iter().chain(innermost.iter().copied().map(Entry::Call)).collect()
        }
        _ => stack.iter().copied().map(Entry::Call).collect(),
    }
}

/// Outermost first, down one column and then the next.
pub fn calls(ui: &Ui, rect: Rect, view: AnswerView<'_>, execution: Execution, stack: &[Frame]) {
    let colors = view.colors;
    let rows = (rect.height() / ROW_HEIGHT).round() as usize;
    if rows == 0 {
        return;
    }
    let columns = columns(rect.width()).min(usize::from(execution.depth()).div_ceil(rows));
    let size = vec2(rect.width() / columns as f32, ROW_HEIGHT);
    for (index, entry) in entries(stack, rows * columns).into_iter().enumerate() {
        let place = vec2((index / rows) as f32, (index % rows) as f32);
        let cell = Rect::from_min_size(rect.min + place * size, size);
        let (words, font, ink) = match entry {
            Entry::Folded(calls) => {
                let words = tr!(view.text, "code-calls-folded", calls = calls);
                (words, theme::regular(CAPTION), colors.muted)
            }
            Entry::Call(frame) | Entry::CallAfterGap(frame) => {
                let is_running = Some(&frame) == stack.last();
                if is_running {
                    ui.painter().rect_filled(cell, 5, colors.accent.soft);
                }
                let disks = frame.call.disks;
                let color = if disks == 0 { colors.line } else { disk_colors(disks).0 };
                let tab =
                    Rect::from_center_size(cell.left_center() + vec2(6.0, 0.0), vec2(4.0, 13.0));
                ui.painter().rect_filled(tab, 2, color);
                let ink = if is_running { colors.accent.strong } else { colors.ink };
                let gap = if matches!(entry, Entry::CallAfterGap(_)) { "… " } else { "" };
                let written = frame.call.written(view.settings.parameter_order);
                (format!("{gap}{written}"), theme::code(BODY), ink)
            }
        };
        let galley = fitted(ui, &words, font, cell.width() - 15.0);
        ui.painter().galley(cell.left_center() + vec2(13.0, -galley.size().y / 2.0), galley, ink);
        announce(ui, cell, ("call", index), || words.clone());
    }
}
