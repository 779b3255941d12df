//! The student's own text, with the current move's line and the faulty line marked.

use eframe::egui::{Align2, Ui, pos2};

use super::moves::row_button;
use crate::checker::Report;
use crate::play::Command;
use crate::text::{printable, tr};
use crate::ui::marking::checked::Checked;
use crate::ui::style::theme::{self, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{LongList, cut_short};

const ROW_HEIGHT: f32 = 21.0;

#[derive(Default)]
pub struct SourceText {
    list: LongList,
}

impl SourceText {
    pub fn show(&mut self, ui: &mut Ui, view: View<'_>, checked: &Checked, faulty: Option<u32>) {
        let text = view.text;
        let colors = view.colors;
        let cursor = view.play.moves().unwrap_or(0);
        let report = view.play.history().and_then(|history| checked.report_on(history));
        let current = report.and_then(|report| report.line_of_move(cursor));
        let first = report.and_then(|report| report.line_of_move(1));
        let at_the_fault =
            report.is_none_or(|it| it.line_of_move(cursor + 1) == faulty) || cursor == checked.stop;
        let follow = faulty.filter(|_| at_the_fault).or(current).or(first).unwrap_or(1) - 1;
        let count = checked.lines.count();
        let name = tr!(text, "source-scroll");
        let margin = count.to_string().len() as f32 * 7.5 + 8.0;
        self.list.show(
            ui,
            &name,
            count as u128,
            theme::target(ui, ROW_HEIGHT),
            follow.into(),
            |ui, index, rect| {
                let number = index as u32 + 1;
                let words = printable(&checked.lines.get(index as usize).replace('\t', "  "));
                let (fill, ink, id) = match Some(number) {
                    line if line == faulty => {
                        (Some(colors.bad.soft), colors.bad.strong, "source-faulty")
                    }
                    line if line == current => {
                        (Some(colors.accent.soft), colors.accent.strong, "source-current")
                    }
                    _ => (None, colors.ink, "source-line"),
                };
                if row_button(ui, rect, view, fill, || tr!(text, id, line = number, words = &words))
                    && let Some(report) = report
                {
                    view.send(Command::GoTo(Some(moves_up_to(report, number))));
                }
                let at = pos2(rect.left() + margin, rect.center().y);
                ui.painter().text(
                    at,
                    Align2::RIGHT_CENTER,
                    number,
                    theme::code(CAPTION),
                    colors.muted,
                );
                let galley =
                    cut_short(ui, &words, theme::code(CAPTION), rect.right() - at.x - 14.0);
                ui.painter().galley(pos2(at.x + 10.0, at.y - galley.size().y / 2.0), galley, ink);
            },
        );
    }
}

/// How many legal moves the text has made by the end of a line.
fn moves_up_to(report: &Report, line: u32) -> u128 {
    let mut made = 0;
    let mut beyond = report.moves + 1;
    while beyond - made > 1 {
        let middle = made.midpoint(beyond);
        if report.line_of_move(middle).is_some_and(|its| its <= line) {
            made = middle;
        } else {
            beyond = middle;
        }
    }
    made
}
