//! The list of records, each with its puzzle to play again, its Replay and a way to delete it.

use eframe::egui::{Align, Align2, Color32, FontId, Rect, Ui, pos2, vec2};

use crate::challenge::journey::Level;
use crate::files::records::Record;
use crate::platform::system::IS_BROWSER;
use crate::play::Command;
use crate::puzzle::Puzzle;
use crate::text::{Text, clock, tr};
use crate::ui::request::Request;
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{self, BODY, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look, announce, band, caption, fitted, paragraph, row};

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
            let mut head = band(ui, 24.0);
            let titles = [tr!(text, "records-moves"), tr!(text, "records-time")];
            let font = theme::regular(CAPTION);
            // The titles are wider than their figures, and may need the room above the buttons.
            let first = fitted(ui, &titles[0], font.clone(), f32::INFINITY).size().x;
            head.max.x = head.right().max(head.left() + first + columns(ui)[0]);
            figures(ui, head, titles, &font, view.colors.muted);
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
        let time = record.time.map_or(tr!(text, "records-no-time"), |time| clock(time, 3));
        let room = rect.width() - if is_narrow { 0.0 } else { columns(ui)[0] + 56.0 };
        ui.painter().hline(rect.x_range(), rect.top(), (1.0, colors.hover));
        let title = fitted(ui, &name, theme::regular(BODY), room);
        ui.painter().galley(rect.min + vec2(0.0, 5.0), title, colors.ink);
        let is_deleting = self.deleting == Some(puzzle);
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
        if !(is_deleting && is_narrow) {
            let words = [text.grouped(record.moves), time];
            figures(ui, under, words, &theme::bold(BODY), colors.ink);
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
        let play = Button::new(tr!(text, "play")).name(tr!(text, "play-named", name = name));
        view.offer(ui, Command::Start(puzzle), play.width(56.0).height(BUTTON_HEIGHT));
        if view.play.records().best_game(puzzle).is_some() {
            let replay = small(tr!(text, "records-replay", name = name), Icon::Replay);
            view.offer(ui, Command::ReplayBest(puzzle), replay);
        }
    }

    /// Cancel takes the bin's place, so that a double click deletes nothing.
    fn confirm(&mut self, ui: &mut Ui, view: View<'_>, puzzle: Puzzle) {
        let cancel = Button::new(tr!(view.text, "cancel")).width(64.0).height(BUTTON_HEIGHT);
        let cancelled = cancel.show(ui).clicked();
        let delete = Command::DeleteRecord(puzzle);
        let button = view.button(delete).look(Look::Soft).width(64.0).height(BUTTON_HEIGHT);
        if view.offer(ui, delete, button).clicked() || cancelled {
            self.deleting = None;
        }
    }
}

/// The right edges of the moves and the time, from the row's right edge.
fn columns(ui: &Ui) -> [f32; 2] {
    let buttons = 2.0 * theme::target(ui, BUTTON_HEIGHT) + 64.0;
    let time = buttons.max(132.0) + if Shape::of(ui).is_narrow() { 6.0 } else { 18.0 };
    [time + if Shape::of(ui).is_narrow() { 78.0 } else { 96.0 }, time]
}

fn figures(ui: &Ui, rect: Rect, words: [String; 2], font: &FontId, color: Color32) {
    for (inset, words) in columns(ui).into_iter().zip(words) {
        let at = pos2(rect.right() - inset, rect.center().y);
        ui.painter().text(at, Align2::RIGHT_CENTER, words, font.clone(), color);
    }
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
