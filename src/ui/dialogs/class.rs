//! The table of a class's verdicts.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, FontId, Rect, Sense, Ui, pos2, vec2};

use super::{actions, entered, lesser_actions};
use crate::text::{Tone, printable, tr};
use crate::ui::assignment;
use crate::ui::marking::class::{Class, Column, ListId};
use crate::ui::request::Request;
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{self, BODY, CAPTION, GAP};
use crate::ui::view::View;
use crate::ui::widgets::{
    Button, LongList, Look, Shares, band, cut_short, describe, focus_ring, paragraph, sharing,
    squeezed, text_width, tinted, write_in,
};

const ROW_HEIGHT: f32 = 28.0;
const TWO_LINES: f32 = 46.0;
/// Each column, and the shares of the width at which it begins and ends.
const COLUMNS: [(Column, f32, f32); 4] = [
    (Column::File, 0.0, 0.28),
    (Column::Verdict, 0.28, 0.48),
    (Column::Moves, 0.48, 0.65),
    (Column::Diagnosis, 0.65, 1.0),
];
/// What the dialog takes of the window's height, above and below the table.
const AROUND: f32 = 165.0;
/// The same where the table is alone.
const AROUND_ALONE: f32 = 94.0;

#[derive(Default)]
pub struct Table {
    list: LongList,
    shows_details: bool,
    /// A small window shows the summary or the table, and not both. Until the teacher chooses, it
    /// shows the table only on the way back from one of its files.
    wants_rows: Option<bool>,
}

impl Table {
    pub fn is_alone(&self, ui: &Ui, view: View<'_>) -> bool {
        let was_in_a_file = view.class.is_some_and(|class| class.current.is_some());
        Shape::of(ui).is_small() && self.wants_rows.unwrap_or(was_in_a_file)
    }

    pub fn go_back(&mut self) {
        self.wants_rows = Some(false);
    }

    pub fn show(&mut self, ui: &mut Ui, view: View<'_>, class: &Class) {
        let height = ui.content_rect().height();
        if self.is_alone(ui, view) {
            return self.rows(ui, view, class, height - AROUND_ALONE);
        }
        if Shape::of(ui).is_small() {
            return self.summary_alone(ui, view, class);
        }
        let top = ui.cursor().top();
        self.assignment(ui, view, class);
        summary(ui, view, class);
        self.rows(ui, view, class, height - AROUND - (ui.cursor().top() - top));

        let last = last_request(view);
        let row = [
            view.button(&last).look(Look::Primary).min_width(140.0),
            view.button(Request::SaveReports),
            self.details_switch(view),
        ];
        let mut lesser = lesser_actions(ui, false);
        let mut buttons = actions(ui);
        let [main, reports, details] = squeezed(&buttons, row);
        view.offer(&mut buttons, &last, main);
        if view.reading_percent.is_none() {
            view.offer(&mut buttons, Request::SaveReports, reports);
        }
        if entered(ui)
            && !self.shows_details
            && let Some(row) = class.current.or(class.rows.first().copied())
        {
            view.send(Request::ShowClassList(row));
        }
        self.shows_details ^= details.show(&mut lesser).clicked();
    }

    fn summary_alone(&mut self, ui: &mut Ui, view: View<'_>, class: &Class) {
        summary(ui, view, class);
        self.assignment(ui, view, class);
        let [details] = squeezed(ui, [self.details_switch(view)]);
        self.shows_details ^= details.show(ui).clicked();
        if view.reading_percent.is_none() {
            view.offer(ui, Request::SaveReports, view.button(Request::SaveReports));
        }
        let room = (ui.available_width() - GAP).min(320.0);
        let buttons = &mut actions(ui);
        let last = last_request(view);
        let table = Button::new(tr!(view.text, "class-show-table")).look(Look::Primary);
        let [table, other] = sharing(buttons, room, [table, view.button(&last)]);
        if table.show(buttons).clicked() || entered(ui) && !self.shows_details {
            self.wants_rows = Some(true);
        }
        view.offer(buttons, &last, other);
    }

    fn assignment(&self, ui: &mut Ui, view: View<'_>, class: &Class) {
        let seen = class.tally.puzzles.first().map_or(3, |(puzzle, _)| puzzle.disks());
        assignment::puzzle(ui, view, seen);
        if self.shows_details {
            assignment::details(ui, view);
        }
    }

    fn details_switch(&self, view: View<'_>) -> Button {
        let look = if self.shows_details { Look::Soft } else { Look::Plain };
        Button::new(tr!(view.text, "class-details")).look(look)
    }

    /// The headings, and as many rows as there is `room` for with them.
    fn rows(&mut self, ui: &mut Ui, view: View<'_>, class: &Class, room: f32) {
        let shape = Shape::of(ui);
        let one_line = theme::target(ui, ROW_HEIGHT);
        let row_height = if shape.is_narrow() { TWO_LINES } else { one_line };
        let head = band(ui, one_line);
        ui.add_space(-GAP);
        let least = if shape.is_small() { 1.0 } else { 3.0 };
        let shown = ((room - one_line) / row_height).floor().max(least);
        let height = shown.min(class.rows.len() as f32) * row_height + 1.0;
        let rows = class.rows.len() as u128;
        let follow = class.place().unwrap_or(0) as u128;
        let mut width = head.width();
        ui.allocate_ui(vec2(head.width(), height), |ui| {
            let name = tr!(view.text, "class-scroll");
            self.list.show(ui, &name, rows, row_height, follow, |ui, index, rect| {
                width = rect.width();
                line(ui, rect, view, class, class.rows[index as usize]);
            });
        });
        headings(ui, head.with_max_x(head.left() + width), view, class);
    }
}

fn summary(ui: &mut Ui, view: View<'_>, class: &Class) {
    let text = view.text;
    match view.reading_percent {
        Some(percent) => paragraph(ui, &tr!(text, "busy-opening", percent = percent)),
        None => paragraph(ui, &text.tally(&class.tally)),
    };
    if let Some(warning) = text.different_puzzles(&class.tally) {
        tinted(ui, &warning, theme::regular(CAPTION + 1.0), view.colors.warning.strong);
    }
}

fn last_request(view: View<'_>) -> Request {
    if view.reading_percent.is_none() { Request::SaveSheet } else { Request::CancelReading }
}

fn cell(line: Rect, left: f32, right: f32) -> Rect {
    Rect::from_min_max(line.lerp_inside(vec2(left, 0.0)), line.lerp_inside(vec2(right, 1.0)))
}

/// In a narrow window a row has two lines: the file and the verdict, then the rest.
fn place(ui: &Ui, line: Rect, (column, left, right): (Column, f32, f32)) -> Rect {
    let (upper, lower) = line.shrink2(vec2(0.0, 4.0)).split_top_bottom_at_fraction(0.5);
    match column {
        _ if !Shape::of(ui).is_narrow() => cell(line, left, right),
        Column::File => cell(upper, 0.0, 0.58),
        Column::Verdict => cell(upper, 0.58, 1.0),
        Column::Moves => cell(lower, 0.0, 0.26),
        Column::Diagnosis => cell(lower, 0.26, 1.0),
    }
}

fn headings(ui: &Ui, rect: Rect, view: View<'_>, class: &Class) {
    ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, (1.0, view.colors.line));
    let marked_titles = COLUMNS.map(|(column, ..)| {
        let mark = match (class.sorted_by == column, class.descending) {
            (false, _) => "",
            (true, true) => " ↓",
            (true, false) => " ↑",
        };
        Request::SortClass(column).label(view.text) + mark
    });
    let shares =
        Shares::new(ui, marked_titles.each_ref().map(String::as_str), rect.width() - 8.0, 0.0);
    let mut next = rect.left();
    for (index, (column, left, right)) in COLUMNS.into_iter().enumerate() {
        let request = Request::SortClass(column);
        let cell = if Shape::of(ui).is_narrow() {
            rect.with_min_x(next).with_max_x(next + shares.widths[index])
        } else {
            cell(rect, left, right)
        };
        next = cell.right();
        let title = request.label(view.text);
        let sorts = class.sorted_by == column;
        let response =
            ui.interact(cell, ui.scope_id().with(("heading", column as u8)), Sense::click());
        describe(&response, Role::Button, || tr!(view.text, "class-sort", column = &title));
        focus_ring(ui, &response, cell.shrink(3.0), 5);
        if response.clicked() {
            view.send(request);
        }
        let color = if sorts || response.hovered() { view.colors.ink } else { view.colors.muted };
        let font = theme::bold(shares.type_size.min(CAPTION + 1.0));
        let words = cell.with_min_x(cell.left() + 8.0).with_max_x(cell.right() + 4.0);
        write_in(ui, words, Align::Min, &marked_titles[index], font, color);
    }
}

fn line(ui: &Ui, rect: Rect, view: View<'_>, class: &Class, row: ListId) {
    let text = view.text;
    let colors = view.colors;
    let marked = &class.marked[row.file];
    let mut name = printable(&marked.file);
    let mut telling_bytes = class.telling_bytes[row.file];
    if let Some(result) = class.findings(row).ok().and_then(|list| list.pupil.as_deref()) {
        name = text.pupil_and_puzzle(result);
        telling_bytes = 0;
    } else if marked.lists.as_ref().is_ok_and(|lists| lists.len() > 1) {
        name = tr!(text, "class-list", file = name, index = row.list + 1);
        telling_bytes = name.len();
    }
    let (tone, verdict, moves, note, is_diagnosed) = match class.findings(row) {
        Ok(list) => {
            let titles = text.diagnosis_titles(&list.diagnoses);
            let fault = text.findings(list).into_iter().next().unwrap_or_default();
            let note = if titles.is_empty() { fault } else { titles.join(" / ") };
            let moves =
                format!("{} / {}", view.text.grouped(list.moves), view.text.grouped(list.best));
            (Tone::of_list(list), list.verdict.name(), moves, note, !titles.is_empty())
        }
        Err(error) => (Tone::Plain, "unreadable", String::new(), text.check_error(error), false),
    };
    let words = [name, tr!(text, "class-verdict-name", verdict = verdict), moves, note];
    let response = ui.interact(rect, ui.scope_id().with("row"), Sense::click());
    describe(&response, Role::Button, || {
        words.iter().filter(|it| !it.is_empty()).cloned().collect::<Vec<String>>().join(", ")
    });
    if response.hovered() || class.current == Some(row) {
        ui.painter().rect_filled(
            rect.shrink2(vec2(0.0, 1.0)),
            6,
            if response.hovered() { colors.hover } else { colors.accent.soft },
        );
    }
    focus_ring(ui, &response, rect.shrink(3.0), 5);
    if response.clicked() {
        view.send(Request::ShowClassList(row));
    }
    let inks = [
        colors.ink,
        colors.tint(tone).strong,
        colors.muted,
        if is_diagnosed { colors.ink } else { colors.muted },
    ];
    for ((words, ink), (column, left, right)) in words.iter().zip(inks).zip(COLUMNS) {
        let cell = place(ui, rect, (column, left, right));
        if column == Column::Verdict {
            let room = cell.with_min_x(cell.left() + 8.0);
            write_in(ui, room, Align::Min, words, theme::bold(BODY - 1.0), ink);
            continue;
        }
        let font = theme::regular(BODY - 1.0);
        let width = cell.width() - 12.0;
        let kept = if column == Column::File { telling_bytes } else { 0 };
        let galley = cut_short(ui, &scrolled_to(ui, words, kept, &font, width), font, width);
        ui.painter().galley(
            pos2(cell.left() + 8.0, cell.center().y - galley.size().y / 2.0),
            galley,
            ink,
        );
    }
}

/// The words without as much of their beginning as would push the first `kept` bytes out of sight.
fn scrolled_to(ui: &Ui, words: &str, kept: usize, font: &FontId, width: f32) -> String {
    let ellipsis = |is_cut: bool| if is_cut { "…" } else { "" };
    let is_too_wide = |&start: &usize| {
        let shown =
            [ellipsis(start > 0), &words[start..kept], ellipsis(kept < words.len())].concat();
        text_width(ui, &shown, font.clone()) > width
    };
    let starts: Vec<usize> = words[..kept].char_indices().map(|(at, _)| at).collect();
    if !starts.first().is_some_and(is_too_wide) {
        return words.to_owned();
    }
    let start = starts.get(starts.partition_point(is_too_wide)).copied().unwrap_or(0);
    format!("{}{}", ellipsis(start > 0), &words[start..])
}
