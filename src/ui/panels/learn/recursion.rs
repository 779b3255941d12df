//! The recursive solver's call stack.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use super::answer_view::AnswerView;
use crate::puzzle::Peg;
use crate::solver::{Call, Recursion};
use crate::text::tr;
use crate::ui::style::theme::{self, BODY, CAPTION};
use crate::ui::widgets::{Button, Look, band, caption, fitted, focus_ring};

const ROW_HEIGHT: f32 = 24.0;
const PEG_COLUMN: f32 = 46.0;
/// A deeper stack shows this many calls at each end, until it is unfolded.
const CALLS_AT_EACH_END: usize = 4;

/// Returns the number of disks in the call that is pointed at.
pub fn show(ui: &mut Ui, view: AnswerView<'_>, goal: Peg, all_calls: &mut bool) -> Option<u8> {
    let game = view.game;
    let text = view.text;
    // The recursion that has been running since the game last left the shortest way.
    let began =
        game.attempt().review().up_to(game.cursor()).last().map_or(0, |mistake| mistake.number);
    let recursion = Recursion::resumed(game.position_at(began), goal, game.cursor() - began);
    let stack = recursion.stack();
    let Some(step) = stack.last().and_then(|call| call.pending) else {
        caption(ui, &tr!(text, "recursion-done"));
        return None;
    };

    view.background(ui, &tr!(text, "recursion-carry-detail"));
    if stack[0].from.is_none() {
        view.background(ui, &tr!(text, "recursion-gather-detail"));
    }
    let mut pointed = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let head = band(ui, 18.0);
        pegs(
            ui,
            head,
            [tr!(text, "role-from"), tr!(text, "role-to"), tr!(text, "role-spare")],
            CAPTION,
            view.colors.muted,
        );
        let ends = if view.presenting { CALLS_AT_EACH_END / 2 } else { CALLS_AT_EACH_END };
        let hidden = ends..stack.len().saturating_sub(ends);
        let mut depth = 0;
        for (index, &call) in stack.iter().enumerate() {
            if hidden.len() > 1 && index == hidden.start {
                let label = if *all_calls {
                    tr!(text, "recursion-fewer")
                } else {
                    tr!(text, "recursion-more", calls = hidden.len())
                };
                *all_calls ^= Button::new(label)
                    .look(Look::Quiet)
                    .height(ROW_HEIGHT)
                    .width(ui.available_width())
                    .show(ui)
                    .clicked();
            }
            if *all_calls || hidden.len() <= 1 || !hidden.contains(&index) {
                let indent = depth as f32
                    * if *all_calls && hidden.len() > 1 { 64.0 / stack.len() as f32 } else { 8.0 };
                pointed = row(ui, view, call, indent, index + 1 == stack.len())
                    .then_some(call.disks)
                    .or(pointed);
                depth += 1;
            }
        }
    });
    caption(ui, &tr!(text, "recursion-now", disk = step.disk, from = step.from, to = step.to));
    pointed
}

fn pegs(ui: &Ui, row: Rect, words: [String; 3], size: f32, color: eframe::egui::Color32) {
    for (place, words) in [2.5, 1.5, 0.5].into_iter().zip(words) {
        ui.painter().text(
            pos2(row.right() - place * PEG_COLUMN, row.center().y),
            Align2::CENTER_CENTER,
            words,
            theme::regular(size),
            color,
        );
    }
}

/// Returns whether the row is pointed at or has the keyboard.
fn row(ui: &mut Ui, view: AnswerView<'_>, call: Call, indent: f32, innermost: bool) -> bool {
    let text = view.text;
    let colors = view.colors;
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), ROW_HEIGHT),
        Sense::focusable_noninteractive(),
    );
    let title = || match call.from {
        Some(_) => tr!(text, "recursion-carry", disks = call.disks),
        None => tr!(text, "recursion-gather", disks = call.disks),
    };
    let roles = || {
        [call.from, Some(call.to), call.spare()]
            .map(|peg| peg.map_or_else(|| "–".to_owned(), |peg| peg.to_string()))
    };
    response.widget_info(|| {
        let [from, to, spare] = roles();
        WidgetInfo::labeled(
            Role::Label,
            true,
            tr!(text, "recursion-call", title = title(), from = from, to = to, spare = spare),
        )
    });
    let pointed = response.hovered() || response.has_focus();
    let shape = rect.with_min_x(rect.left() + indent);
    focus_ring(ui, &response, shape.shrink(2.0), 6);
    if ui.is_rect_visible(rect) {
        if innermost || pointed {
            ui.painter().rect_filled(
                shape,
                6,
                if innermost { colors.accent.soft } else { colors.hover },
            );
        }
        let color = if innermost { colors.accent.strong } else { colors.ink };
        ui.painter().rect_filled(
            Rect::from_center_size(shape.left_center() + vec2(6.0, 0.0), vec2(4.0, 14.0)),
            2,
            theme::disk_colors(call.disks).0,
        );
        let words =
            fitted(ui, &title(), theme::regular(BODY), shape.width() - 14.0 - 2.8 * PEG_COLUMN);
        ui.painter().galley(shape.left_center() + vec2(14.0, -words.size().y / 2.0), words, color);
        pegs(ui, rect, roles(), BODY, color);
    }
    pointed
}
