use eframe::egui::{Align, Align2, Rect, Ui, pos2, vec2};

use crate::challenge::ladder;
use crate::files::records::Record;
use crate::play::Command;
use crate::puzzle::Puzzle;
use crate::text::{Text, clock, tr};
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{self, BODY, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, announce, band, caption, fitted, paragraph, row};

const ROW_HEIGHT: f32 = 44.0;
/// The right edges of the moves and the time, from the row's right edge.
const COLUMNS: [f32; 2] = [222.0, 126.0];

pub fn show(ui: &mut Ui, view: View<'_>, rows: &[(Puzzle, Record)]) {
    let (text, colors) = (view.text, view.colors);
    caption(ui, &tr!(text, "records-detail"));
    if rows.is_empty() {
        paragraph(ui, &tr!(text, "records-none"));
        return;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let figures = |ui: &Ui, rect: Rect, words: [String; 2], font: &eframe::egui::FontId, color| {
        for (inset, words) in COLUMNS.into_iter().zip(words) {
            ui.painter().text(
                pos2(rect.right() - inset, rect.center().y),
                Align2::RIGHT_CENTER,
                words,
                font.clone(),
                color,
            );
        }
    };
    let is_narrow = Shape::of(ui).is_narrow();
    let head = band(ui, 24.0);
    figures(
        ui,
        head,
        [tr!(text, "records-moves"), tr!(text, "records-time")],
        &theme::regular(CAPTION),
        colors.muted,
    );
    for (index, &(puzzle, record)) in rows.iter().enumerate() {
        // In a narrow window the figures go under the name.
        let rect = band(
            ui,
            ROW_HEIGHT
                + if is_narrow { theme::target(ui, 32.0) } else { theme::target(ui, 40.0) - 40.0 },
        );
        let under = rect.with_min_y(rect.top() + if is_narrow { ROW_HEIGHT - 4.0 } else { 0.0 });
        // The row just out of sight is kept, so that Tab can reach it and scroll on.
        if !ui.is_rect_visible(rect.expand(ROW_HEIGHT)) {
            continue;
        }
        let (name, rules, time) = (
            text.puzzle_name(puzzle),
            kind(text, puzzle),
            record.time.map_or(tr!(text, "records-no-time"), |time| clock(time, 3)),
        );
        ui.painter().hline(rect.x_range(), rect.top(), (1.0, colors.hover));
        let room = rect.width() - if is_narrow { 0.0 } else { COLUMNS[0] + 56.0 };
        ui.painter().galley(
            rect.min + vec2(0.0, 5.0),
            fitted(ui, &name, theme::regular(BODY), room),
            colors.ink,
        );
        ui.painter().galley(
            rect.min + vec2(0.0, 24.0),
            fitted(ui, &rules, theme::regular(CAPTION), room),
            colors.muted,
        );
        figures(
            ui,
            under,
            [view.text.grouped(record.moves), time.clone()],
            &theme::bold(BODY),
            colors.ink,
        );
        announce(ui, rect, index, || {
            tr!(
                text,
                "records-row",
                name = &name,
                rules = &rules,
                moves = record.moves,
                time = &time
            )
        });
        let play = Button::new(tr!(text, "play"))
            .name(tr!(text, "play-named", name = &name))
            .width(64.0)
            .height(28.0);
        let buttons = &mut row(ui, &index.to_string(), under, Align::Max);
        view.offer(buttons, Command::Start(puzzle), play);
        if view.play.records().best_game(puzzle).is_some() {
            let replay = Button::new(tr!(text, "records-replay", name = &name)).icon(Icon::Replay);
            view.offer(buttons, Command::ReplayBest(puzzle), replay.icon_only(true).height(28.0));
        }
    }
}

/// The rules, and the puzzle's place if it is on the ladder.
fn kind(text: &Text, puzzle: Puzzle) -> String {
    let rung = ladder::place_of(puzzle).map(|place| tr!(text, "badge-ladder", number = place + 1));
    [text.rules_name(puzzle.rules())].into_iter().chain(rung).collect::<Vec<String>>().join(" · ")
}
