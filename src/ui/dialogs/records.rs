//! The list of records, each with its puzzle to play again, its Replay and a way to delete it.

use eframe::egui::{Align, Align2, Ui, pos2, vec2};

use crate::challenge::journey::Level;
use crate::files::records::Record;
use crate::platform::system::IS_BROWSER;
use crate::play::Command;
use crate::puzzle::Puzzle;
use crate::text::{Text, tr};
use crate::ui::request::Request;
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{self, BODY, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{
    Button, Icon, Look, announce, band, caption, fitted, paragraph, row, two_line_width, write_in,
};

const ROW_HEIGHT: f32 = 44.0;
const BUTTON_HEIGHT: f32 = 28.0;

#[derive(Default)]
pub struct RecordList {
    /// Sorted once, since there can be thousands.
    rows: Option<Vec<(Puzzle, Record)>>,
    /// The player is being asked whether to delete this one.
    deleting: Option<Puzzle>,
}

impl RecordList {
    pub fn show(&mut self, ui: &mut Ui, view: View<'_>) {
        let text = view.text;
        let records = view.play.records();
        let mut rows = self.rows.take().unwrap_or_else(|| records.sorted());
        rows.retain(|&(puzzle, _)| records.get(puzzle).is_some());
        caption(ui, &tr!(text, "records-detail"));
        progress_file(ui, view);
        if rows.is_empty() {
            paragraph(ui, &tr!(text, "records-none"));
        } else {
            ui.spacing_mut().item_spacing.y = 0.0;
            let head = band(ui, 28.0);
            let [moves, time] = columns(ui, view).map(|inset| head.right() - inset);
            // The titles are wider than their figures, and may need the room above the buttons.
            let titles = [tr!(text, "records-moves"), tr!(text, "records-time")];
            let moves = moves.max(head.left() + two_line_width(ui, &titles[0]));
            let time = time.max(moves + two_line_width(ui, &titles[1]));
            let cells = [head.with_max_x(moves), head.with_min_x(moves + 6.0).with_max_x(time)];
            for (title, cell) in titles.iter().zip(cells) {
                write_in(ui, cell, Align::Max, title, theme::regular(CAPTION), view.colors.muted);
            }
        }
        for &(puzzle, record) in &rows {
            self.line(ui, view, puzzle, record);
        }
        self.rows = Some(rows);
    }

    fn line(&mut self, ui: &mut Ui, view: View<'_>, puzzle: Puzzle, record: Record) {
        let text = view.text;
        let colors = view.colors;
        // In a narrow window the figures and the buttons go under the name.
        let is_narrow = Shape::of(ui).is_narrow();
        let extra =
            if is_narrow { theme::target(ui, 32.0) } else { theme::target(ui, 40.0) - 40.0 };
        let rect = band(ui, ROW_HEIGHT + extra);
        let under = rect.with_min_y(rect.top() + if is_narrow { ROW_HEIGHT - 4.0 } else { 0.0 });
        // The row just out of sight is kept, so that Tab can reach it and scroll on.
        if !ui.is_rect_visible(rect.expand(ROW_HEIGHT)) {
            return;
        }
        let name = text.puzzle_name(puzzle);
        let rules = kind(text, puzzle);
        let time =
            record.time.map_or(tr!(text, "records-no-time"), |time| view.text.clock(time, 3));
        let is_deleting = self.deleting == Some(puzzle);
        let taken = match (is_narrow, is_deleting) {
            (true, _) => 0.0,
            (false, true) => answers(view).iter().map(|it| it.measured_width(ui) + 4.0).sum(),
            (false, false) => columns(ui, view)[0] + 44.0,
        };
        let room = rect.width() - taken;
        ui.painter().hline(rect.x_range(), rect.top(), (1.0, colors.hover));
        let title = fitted(ui, &name, theme::regular(BODY), room);
        ui.painter().galley(rect.min + vec2(0.0, 5.0), title, colors.ink);
        let (note, color) = if is_deleting {
            (tr!(text, "records-delete-question"), colors.bad.strong)
        } else {
            (rules.clone(), colors.muted)
        };
        let note = fitted(ui, &note, theme::regular(CAPTION), room);
        ui.painter().galley(rect.min + vec2(0.0, 24.0), note, color);
        announce(ui, rect, puzzle.to_string(), || {
            tr!(
                text,
                "records-row",
                name = &name,
                rules = &rules,
                moves = record.moves,
                time = &time
            )
        });
        if !is_deleting {
            for (inset, words) in
                columns(ui, view).into_iter().zip([text.grouped(record.moves), time])
            {
                let at = pos2(under.right() - inset, under.center().y);
                ui.painter().text(at, Align2::RIGHT_CENTER, words, theme::bold(BODY), colors.ink);
            }
        }
        let buttons = &mut row(ui, &format!("buttons {puzzle}"), under, Align::Max);
        buttons.spacing_mut().item_spacing.x = 4.0;
        if is_deleting {
            self.confirm(buttons, view, puzzle);
        } else {
            self.buttons(buttons, view, puzzle, &name);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, view: View<'_>, puzzle: Puzzle, name: &str) {
        let text = view.text;
        let small = |label: String, icon: Icon| {
            Button::new(label).icon(icon).icon_only(true).height(BUTTON_HEIGHT)
        };
        let delete = small(tr!(text, "records-delete-named", name = name), Icon::Bin);
        if delete.look(Look::Quiet).show(ui).clicked() {
            self.deleting = Some(puzzle);
        }
        let play = play_button(view).name(tr!(text, "play-named", name = name));
        view.offer(ui, Command::Start(puzzle), play);
        if view.play.records().best_game(puzzle).is_some() {
            let replay = small(tr!(text, "records-replay", name = name), Icon::Replay);
            view.offer(ui, Command::ReplayBest(puzzle), replay);
        }
    }

    /// Cancel takes the bin's place, so that a double click deletes nothing.
    fn confirm(&mut self, ui: &mut Ui, view: View<'_>, puzzle: Puzzle) {
        let [cancel, delete] = answers(view);
        let cancelled = cancel.show(ui).clicked();
        if view.offer(ui, Command::DeleteRecord(puzzle), delete).clicked() || cancelled {
            self.deleting = None;
        }
    }
}

fn play_button(view: View<'_>) -> Button {
    Button::new(tr!(view.text, "play")).min_width(56.0).height(BUTTON_HEIGHT)
}

/// Cancel and Delete.
fn answers(view: View<'_>) -> [Button; 2] {
    [("cancel", Look::Plain), ("records-delete", Look::Soft)].map(|(id, look)| {
        Button::new(tr!(view.text, id)).look(look).min_width(64.0).height(BUTTON_HEIGHT)
    })
}

/// The right edges of the moves and the time, from the row's right edge.
fn columns(ui: &Ui, view: View<'_>) -> [f32; 2] {
    let buttons =
        2.0 * theme::target(ui, BUTTON_HEIGHT) + play_button(view).measured_width(ui) + 8.0;
    let time = buttons.max(132.0) + if Shape::of(ui).is_narrow() { 6.0 } else { 18.0 };
    [time + if Shape::of(ui).is_narrow() { 78.0 } else { 96.0 }, time]
}

/// The rules, and the puzzle's level if it is one.
fn kind(text: &Text, puzzle: Puzzle) -> String {
    let level = Level::of(puzzle).map(|level| text.level_name(level));
    [text.rules_name(puzzle.rules())].into_iter().chain(level).collect::<Vec<String>>().join(" · ")
}

fn progress_file(ui: &mut Ui, view: View<'_>) {
    if IS_BROWSER {
        caption(ui, &tr!(view.text, "progress-may-be-deleted"));
    }
    ui.horizontal_wrapped(|ui| {
        view.offer(ui, Request::SaveProgress, view.button(Request::SaveProgress));
        view.offer(ui, Request::Open, Button::new(tr!(view.text, "progress-restore")));
    });
}
