//! The tree of the recursion's calls. Only the levels around the running call are drawn, as many
//! as fit; the rest is folded away above and below.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, CursorIcon, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, pos2, vec2,
};

use super::answer_view::AnswerView;
use crate::lesson::program::{Execution, Frame, Stride};
use crate::play::Command;
use crate::text::tr;
use crate::ui::style::theme::{self, CAPTION};
use crate::ui::widgets::{describe, focus_ring};

const NARROWEST_CALL: f32 = 38.0;
const LOWEST_LEVEL: f32 = 42.0;
const NOTE_HEIGHT: f32 = 22.0;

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
    step: u128,
    running: Option<Frame>,
    /// Calls with this many disks are not unfolded.
    lowest: u8,
    level_height: f32,
    /// The width of a call.
    size: f32,
}

pub fn show(ui: &Ui, rect: Rect, view: AnswerView<'_>, execution: Execution, step: u128) {
    let (room, foot) = rect.split_top_bottom_at_y(rect.bottom() - NOTE_HEIGHT);
    let fitting = ((room.width() / NARROWEST_CALL).log2() + 1.0)
        .min((room.height() - NOTE_HEIGHT) / LOWEST_LEVEL);
    let levels = (fitting as u8).max(2).min(execution.root.disks);
    let stack = execution.at(step).stack;
    let running = stack.last().copied();
    let wanted = running.map_or(execution.root.disks, |call| (call.disks + 1).max(levels));
    let above = usize::from(execution.root.disks.saturating_sub(wanted));
    let (head, room) = room.split_top_bottom_at_y(
        room.top() + if levels < execution.root.disks { NOTE_HEIGHT } else { 0.0 },
    );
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
    let size =
        (room.width() / f32::from(1_u16 << (levels - 1)) - 3.0).min(level_height * 0.8).min(68.0);
    let tree = Tree { ui, view, step, running, lowest: top.disks + 1 - levels, level_height, size };
    tree.call(top, pos2(room.center().x, room.top() + level_height * 0.45), room.width());
    tree.legend(foot);
}

impl Tree<'_> {
    fn state(&self, call: Frame) -> State {
        match self.step {
            step if step < call.entered => State::Future,
            step if step >= call.left() => State::Finished,
            _ if self.running == Some(call) => State::Running,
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

    fn call(&self, call: Frame, centre: Pos2, width: f32) {
        let painter = self.ui.painter();
        let (fill, edge, ink, name) = self.look(self.state(call));
        let rect = Rect::from_center_size(centre, vec2(self.size, self.size * 0.9));
        let response =
            self.ui.interact(rect, self.ui.scope_id().with(call.entered), Sense::click());
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        describe(&response, Role::Button, || format!("{call}: {}", tr!(self.view.text, name)));
        if response.clicked() {
            self.view.send(Command::Code(Stride::To(call.entered)));
        }
        for (inner, side) in call.calls().into_iter().flatten().zip([-1.0, 1.0]) {
            let (_, color, ink, _) = self.look(self.state(inner));
            let pen = Stroke::new(
                1.5,
                if self.state(inner) == State::Finished { ink.gamma_multiply(0.5) } else { color },
            );
            if call.disks > self.lowest {
                let below = centre + vec2(side * width / 4.0, self.level_height);
                painter.line_segment([centre, below], pen);
                self.call(inner, below, width / 2.0);
            } else {
                let stub = [rect.center_bottom(), rect.center_bottom() + vec2(side * 8.0, 9.0)];
                painter.extend(Shape::dashed_line(&stub, pen, 3.0, 2.0));
            }
        }
        let edge = if response.hovered() { self.view.colors.ink } else { edge };
        painter.rect(rect, self.size * 0.2, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
        let size = (self.size * 0.27).round().max(10.0);
        painter.text(
            centre + vec2(0.0, size * 0.2),
            Align2::CENTER_BOTTOM,
            call.disks,
            theme::bold(size + 3.0),
            ink,
        );
        painter.text(
            centre + vec2(0.0, size * 0.05),
            Align2::CENTER_TOP,
            format!("{}→{}", call.from, call.to),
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
