//! The tree of the recursion's calls. Only the levels around the running call are drawn, as many
//! as fit; the rest is folded away above and below.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, CursorIcon, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, pos2, vec2,
};

use super::answer_view::AnswerView;
use crate::lesson::program::{Execution, Frame, Recursion, Stride};
use crate::play::Command;
use crate::text::tr;
use crate::ui::style::theme::{self, CAPTION};
use crate::ui::widgets::{describe, focus_ring, text_width};

const NARROWEST_CALL: f32 = 38.0;
const LOWEST_LEVEL: f32 = 40.0;
const NOTE_HEIGHT: f32 = 22.0;
/// Fewer do not look like a tree.
const FEWEST_LEVELS: u8 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Finished,
    Running,
    /// It has called another, and waits for that to return.
    Waiting,
    Future,
}

struct Tree<'a> {
    ui: &'a Ui,
    view: AnswerView<'a>,
    recursion: Recursion,
    step: u128,
    running: Option<Frame>,
    /// Calls with this many disks are not unfolded.
    lowest: u8,
    level_height: f32,
    /// The width of a call.
    size: f32,
}

/// The least height in which it is worth showing beside the code, and the most that it can use.
pub fn heights(execution: Execution) -> (f32, f32) {
    let depth = execution.depth();
    let note = if depth > FEWEST_LEVELS { NOTE_HEIGHT } else { 0.0 };
    let lowest = f32::from(depth.min(FEWEST_LEVELS)) * LOWEST_LEVEL + note + 4.0;
    (lowest, f32::from(depth.min(5)) * 1.5 * LOWEST_LEVEL + 2.0 * NOTE_HEIGHT)
}

pub fn show(ui: &Ui, rect: Rect, view: AnswerView<'_>, execution: Execution, step: u128) {
    let depth = execution.depth();
    let across = ((rect.width() / NARROWEST_CALL).log2() + 1.0) as u8;
    let needed = |levels: u8| {
        f32::from(levels) * LOWEST_LEVEL + if levels < depth { NOTE_HEIGHT } else { 0.0 }
    };
    let fitting = (1..=across.min(depth)).rfind(|&levels| needed(levels) <= rect.height() + 0.5);
    let levels = fitting.unwrap_or(0).max(2).min(depth);
    let has_legend =
        rect.height() >= needed(levels) + NOTE_HEIGHT && rect.width() >= legend_width(ui, view);
    let (room, foot) =
        rect.split_top_bottom_at_y(rect.bottom() - if has_legend { NOTE_HEIGHT } else { 0.0 });
    let stack = execution.at(step).stack;
    let running = stack.last().copied();
    // The running call's caller stays in sight.
    let above = stack.len().saturating_sub(2).min(usize::from(depth - levels));
    let (head, room) =
        room.split_top_bottom_at_y(room.top() + if levels < depth { NOTE_HEIGHT } else { 0.0 });
    if above > 0 {
        let words = tr!(view.text, "code-calls-above", calls = above);
        ui.painter().text(
            head.center(),
            Align2::CENTER_CENTER,
            &words,
            theme::regular(CAPTION),
            view.colors.muted,
        );
        let response = ui.interact(head, ui.scope_id().with("above"), Sense::click());
        describe(&response, Role::Button, || words.clone());
        focus_ring(ui, &response, head.shrink(2.0), 6);
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            view.send(Command::Code(Stride::To(stack[above - 1].entered)));
        }
    }
    let top = stack.get(above).copied().unwrap_or(execution.root);
    let level_height = (room.height() / f32::from(levels)).min(150.0);
    let size = (room.width() / f32::from(1_u16 << (levels - 1)) - 3.0)
        .min((level_height * 0.8).max(NARROWEST_CALL - 3.0))
        .min(68.0);
    let lowest = top.call.disks + 1 - levels;
    let recursion = execution.recursion();
    let tree = Tree { ui, view, recursion, step, running, lowest, level_height, size };
    tree.call(top, pos2(room.center().x, room.top() + level_height * 0.45), room.width());
    if has_legend {
        tree.legend(foot);
    }
}

fn legend_width(ui: &Ui, view: AnswerView<'_>) -> f32 {
    let names = ["tree-finished", "tree-running", "tree-waiting", "tree-future"];
    let entries =
        names.map(|id| text_width(ui, &tr!(view.text, id), theme::regular(CAPTION)) + 24.0);
    entries.iter().sum::<f32>() - 8.0
}

impl Tree<'_> {
    fn state(&self, frame: Frame) -> State {
        match self.step {
            step if step < frame.entered => State::Future,
            step if step >= frame.left => State::Finished,
            _ if self.running == Some(frame) => State::Running,
            _ => State::Waiting,
        }
    }

    /// The fill, the edge, the ink and the name.
    fn look(&self, state: State) -> (Color32, Color32, Color32, &'static str) {
        let colors = self.view.colors;
        match state {
            State::Finished => (
                colors.good.soft,
                colors.good.strong.gamma_multiply(0.5),
                colors.good.strong,
                "tree-finished",
            ),
            State::Running => {
                (colors.accent.strong, colors.accent.strong, colors.on_accent, "tree-running")
            }
            State::Waiting => {
                (colors.accent.soft, colors.accent.strong, colors.accent.strong, "tree-waiting")
            }
            State::Future => (colors.surface, colors.line, colors.muted, "tree-future"),
        }
    }

    fn call(&self, frame: Frame, centre: Pos2, width: f32) {
        let painter = self.ui.painter();
        let (fill, edge, ink, name) = self.look(self.state(frame));
        let rect = Rect::from_center_size(centre, vec2(self.size, self.size * 0.9));
        let response =
            self.ui.interact(rect, self.ui.scope_id().with(frame.entered), Sense::click());
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        describe(&response, Role::Button, || {
            let written = frame.call.written(self.view.settings.parameter_order);
            format!("{written}: {}", tr!(self.view.text, name))
        });
        if response.clicked() {
            self.view.send(Command::Code(Stride::To(frame.entered)));
        }
        let inner_calls = self.recursion.calls(frame);
        let sides = if inner_calls.len() == 1 { [0.0; 2] } else { [-1.0, 1.0] };
        for (inner, side) in inner_calls.into_iter().zip(sides) {
            let (_, color, ink, _) = self.look(self.state(inner));
            let pen = Stroke::new(
                1.5,
                if self.state(inner) == State::Finished { ink.gamma_multiply(0.5) } else { color },
            );
            if frame.call.disks > self.lowest {
                let below = centre + vec2(side * width / 4.0, self.level_height);
                painter.line_segment([centre, below], pen);
                self.call(inner, below, width / 2.0);
            } else {
                let stub = [rect.center_bottom(), rect.center_bottom() + vec2(side * 8.0, 7.0)];
                painter.extend(Shape::dashed_line(&stub, pen, 3.0, 2.0));
            }
        }
        let edge = if response.hovered() { self.view.colors.ink } else { edge };
        painter.rect(rect, self.size * 0.2, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
        let size = (self.size * 0.27).round().max(CAPTION);
        let from = frame.call.from.map(|peg| peg.to_string()).unwrap_or_default();
        painter.text(
            centre + vec2(0.0, size * 0.1),
            Align2::CENTER_BOTTOM,
            frame.call.disks,
            theme::bold(size + 2.0),
            ink,
        );
        painter.text(
            centre - vec2(0.0, size * 0.05),
            Align2::CENTER_TOP,
            format!("{from}→{}", frame.call.to),
            theme::regular(size),
            ink,
        );
        focus_ring(self.ui, &response, rect, 7);
    }

    fn legend(&self, rect: Rect) {
        let painter = self.ui.painter();
        let mut x = rect.left();
        for state in [State::Finished, State::Running, State::Waiting, State::Future] {
            let (fill, edge, _, name) = self.look(state);
            let swatch = Rect::from_center_size(pos2(x + 6.0, rect.center().y), vec2(12.0, 12.0));
            painter.rect(swatch, 3, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
            let at = swatch.right_center() + vec2(4.0, 0.0);
            let font = theme::regular(CAPTION);
            x = painter
                .text(
                    at,
                    Align2::LEFT_CENTER,
                    tr!(self.view.text, name),
                    font,
                    self.view.colors.muted,
                )
                .right()
                + 8.0;
        }
    }
}
