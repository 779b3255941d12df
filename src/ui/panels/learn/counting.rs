//! Why 2ⁿ − 1: a table that a class reveals row by row, and two pictures of its latest row.

use eframe::egui::{Align, Color32, Rect, ScrollArea, Ui, UiBuilder, pos2, vec2};

use crate::puzzle::{MAX_DISKS, Peg, Position, Rules};
use crate::text::tr;
use crate::ui::board::pieces::{chip, miniature};
use crate::ui::request::{Request, Setting};
use crate::ui::style::theme::{self, BODY, CAPTION, CONTROL_HEIGHT, GAP, disk_colors};
use crate::ui::view::View;
use crate::ui::widgets::{
    Button, Icon, Look, announce, band, fitted, heading, paragraph, row, sharing, text_width,
    write_in,
};

const ROW_HEIGHT: f32 = 22.0;
const SPACING: f32 = 4.0;
const ROWS_SHOWN: u8 = 6;
const TWO_COLUMNS: f32 = 500.0;

fn moves(disks: u8) -> u128 {
    (1 << disks) - 1
}

pub fn show(ui: &mut Ui, view: View<'_>) {
    let text = view.text;
    let rows = view.settings.rows_revealed;
    let rest = ui.available_rect_before_wrap();
    let (page, foot) =
        rest.split_top_bottom_at_y(rest.bottom() - theme::target(ui, CONTROL_HEIGHT));
    let page = &mut ui.new_child(UiBuilder::new().max_rect(page.with_max_y(page.bottom() - GAP)));
    ScrollArea::vertical().auto_shrink(false).show(page, |ui| {
        if ui.available_width() >= TWO_COLUMNS {
            let (left, right) = ui.available_rect_before_wrap().split_left_right_at_fraction(0.52);
            let mut column = |rect: Rect| ui.new_child(UiBuilder::new().max_rect(rect));
            let [mut left, mut right] =
                [left, right.with_min_x(right.left() + 3.0 * GAP)].map(&mut column);
            table(&mut left, view, rows);
            frequencies(&mut right, view, rows);
            ui.advance_cursor_after_rect(left.min_rect().union(right.min_rect()));
            doubling(ui, view, rows);
        } else {
            table(ui, view, rows);
            doubling(ui, view, rows);
            frequencies(ui, view, rows);
        }
    });
    let buttons = &mut row(ui, "rows", foot, Align::Min);
    buttons.spacing_mut().item_spacing.x = SPACING;
    let room = foot.width() - theme::target(ui, CONTROL_HEIGHT) - 3.0 * SPACING;
    let reveal = |rows: u8| Request::Set(Setting::RowsRevealed(rows));
    let hide = Button::new(tr!(text, "count-hide")).icon(Icon::Previous).icon_only(true);
    view.offer(buttons, reveal(rows.saturating_sub(1)), hide.enabled(rows > 0));
    let next = Button::new(tr!(text, "count-reveal")).look(Look::Primary);
    let all = Button::new(tr!(text, "count-all"));
    let none = Button::new(tr!(text, "count-none"));
    let [next, all, none] = sharing(buttons, room, [next, all, none]);
    view.offer(buttons, reveal(rows + 1), next.enabled(rows < MAX_DISKS));
    view.offer(buttons, reveal(MAX_DISKS), all.enabled(rows < MAX_DISKS));
    view.offer(buttons, reveal(0), none.enabled(rows > 0));
}

/// Words at the left, in the middle and at the right of a row. The first column is `first` wide.
fn cells(ui: &Ui, rect: Rect, first: f32, words: [&str; 3], size: f32, color: Color32) {
    let (left, rest) = rect.split_left_right_at_x(rect.left() + first);
    let (middle, right) = rest.with_max_x(rest.right() - 6.0).split_left_right_at_fraction(0.58);
    for (words, cell) in words.into_iter().zip([left, middle, right]) {
        let cell = cell.with_min_x(cell.left() + 4.0);
        write_in(ui, cell, Align::Max, words, theme::regular(size), color);
    }
}

fn table(ui: &mut Ui, view: View<'_>, revealed: u8) {
    let text = view.text;
    let colors = view.colors;
    let short = |count: u128| {
        if count < 1_000_000_000 { view.text.grouped(count) } else { view.text.about(count as f64) }
    };
    if revealed < MAX_DISKS {
        heading(ui, &tr!(text, "count-question", disks = revealed + 1));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let head = band(ui, ROW_HEIGHT.max(26.0));
        let mut titles = ["disks", "count-doubling", "count-moves"].map(|id| tr!(text, id));
        // The rule is for the class to find.
        if revealed < 2 {
            titles[1].clear();
        }
        let title_width = text_width(ui, &titles[0], theme::regular(CAPTION));
        let first = (head.width() * 0.16).max(title_width + 4.0);
        cells(ui, head, first, titles.each_ref().map(String::as_str), CAPTION, colors.muted);
        let last = (revealed + 1).min(MAX_DISKS);
        for disks in last.saturating_sub(ROWS_SHOWN) + 1..=last {
            let line = band(ui, ROW_HEIGHT);
            let half = short(moves(disks - 1));
            let (sum, total) = if disks > revealed {
                (String::new(), "?".to_owned())
            } else if disks == 1 {
                (String::new(), short(1))
            } else {
                (format!("{half} + 1 + {half}"), short(moves(disks)))
            };
            if disks == revealed {
                ui.painter().rect_filled(line, 5, colors.accent.soft);
            }
            cells(ui, line, first, [&disks.to_string(), &sum, &total], BODY, colors.ink);
            let exact = if disks > revealed { total } else { view.text.grouped(moves(disks)) };
            announce(ui, line, disks, || tr!(text, "count-row", disks = disks, moves = &exact));
        }
    });
    if revealed > 2 {
        let words = tr!(
            text,
            "count-formula",
            disks = revealed,
            power = moves(revealed) + 1,
            moves = moves(revealed)
        );
        paragraph(ui, &words);
    }
}

fn doubling(ui: &mut Ui, view: View<'_>, disks: u8) {
    if disks < 2 {
        return;
    }
    let text = view.text;
    let start = Position::stacked(disks, Peg::A);
    heading(ui, &tr!(text, "count-doubling"));
    let aside = start.with_smallest(Position::stacked(disks - 1, Peg::B));
    let half = moves(disks - 1);
    let stages = [
        (aside, half, "count-aside"),
        (aside.with(disks, Peg::C), 1, "count-largest"),
        (Position::stacked(disks, Peg::C), half, "count-on-top"),
    ];
    let strip = band(ui, ui.available_height().min(ui.available_width() * 0.24).max(104.0));
    for (index, (position, count, id)) in stages.into_iter().enumerate() {
        let cell = Rect::from_min_size(
            strip.lerp_inside(vec2(index as f32 / 3.0, 0.0)),
            strip.size() / vec2(3.0, 1.0),
        )
        .shrink2(vec2(2.0, 0.0));
        ui.painter().rect_filled(cell, 8, view.colors.table);
        miniature(
            ui,
            cell.shrink(4.0).with_min_y(cell.top() + 46.0),
            Rules::Classic,
            position,
            None,
        );
        let what = tr!(text, id);
        let count = if index == 0 { String::new() } else { "+ ".to_owned() }
            + &view.text.about(count as f64);
        let words = cell.shrink(2.0).with_max_y(cell.top() + 46.0);
        let (upper, lower) = words.split_top_bottom_at_y(cell.top() + 20.0);
        write_in(ui, upper, Align::Center, &count, theme::bold(BODY), view.colors.ink);
        write_in(ui, lower, Align::Center, &what, theme::regular(CAPTION), view.colors.ink);
        announce(ui, cell, ("stage", index), || format!("{count}: {what}"));
    }
}

fn frequencies(ui: &mut Ui, view: View<'_>, disks: u8) {
    if disks < 2 {
        return;
    }
    heading(ui, &tr!(view.text, "count-frequencies"));
    ui.spacing_mut().item_spacing.y = 0.0;
    let is_shown = |disk: &u8| disks <= 8 || *disk <= 5 || *disk + 2 > disks;
    for disk in (1..=disks).filter(is_shown) {
        ui.add_space(if is_shown(&(disk - 1)) { 0.0 } else { GAP });
        let line = band(ui, ROW_HEIGHT);
        let times = 1_u128 << (disks - disk);
        let left = chip(ui.painter(), line.left_center() + vec2(13.0, 0.0), disk).right() + 6.0;
        let length = ((line.right() - left - 76.0) * 0.5_f32.powi((disk - 1).into())).max(1.5);
        let bar = Rect::from_min_size(pos2(left, line.center().y - 6.0), vec2(length, 12.0));
        ui.painter().rect_filled(bar, 3, disk_colors(disk).0);
        let galley = fitted(ui, &view.text.about(times as f64), theme::regular(BODY), 70.0);
        ui.painter().galley(
            bar.right_center() + vec2(6.0, -galley.size().y / 2.0),
            galley,
            view.colors.ink,
        );
        announce(ui, line, ("times", disk), || {
            tr!(view.text, "count-times", disk = disk, times = times)
        });
    }
}
