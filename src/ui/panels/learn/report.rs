//! The findings on a checked move list, beside the text that it came from.

use eframe::egui::{Align, ScrollArea, Ui, vec2};

use super::section::section;
use super::source::SourceText;
use crate::checker::{Assignment, Report, Verdict};
use crate::text::{Tone, printable, tr};
use crate::ui::assignment::{self, stepper};
use crate::ui::marking::checked::Checked;
use crate::ui::request::{Page, Request};
use crate::ui::style::theme::{self, BODY, CAPTION, GAP};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look, caption, control_band, paragraph, row, tinted};

const ROOM_FOR_COPY_LABEL: f32 = 320.0;

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each part folds by itself")]
pub struct ReportCard {
    folded: bool,
    shows_reading: bool,
    shows_controls: bool,
    shows_mistakes: bool,
    source: SourceText,
}

impl ReportCard {
    /// Returns whether the game's mistakes are to follow it, in place of the text.
    pub fn show(&mut self, ui: &mut Ui, view: View<'_>, checked: &Checked) -> bool {
        let text = view.text;
        let name = checked.document.as_ref().map(|it| printable(&it.name()));
        ui.spacing_mut().item_spacing.y = 5.0;
        lists(ui, view, checked);
        let title =
            tr!(text, "report-title", name = name.unwrap_or_else(|| tr!(text, "report-pasted")));
        if section(ui, view, &title, &mut self.folded) {
            let height = ui.available_height();
            let height = if self.shows_controls || self.shows_reading {
                height - 70.0
            } else {
                (height - 33.0) * 0.52
            };
            let scroll = ScrollArea::vertical()
                .min_scrolled_height(theme::SHORTEST_SCROLL)
                .max_height(height);
            scroll.content_margin(vec2(4.0, 2.0)).show(ui, |ui| self.findings(ui, view, checked));
        }
        let has_list = !view.play.is_board_empty();
        let strip = control_band(ui, 26.0);
        let copy = view.button(Request::CopyReport).icon(Icon::Copy).height(26.0);
        let copy = copy.icon_only(strip.width() < ROOM_FOR_COPY_LABEL);
        let copying = &mut row(ui, "copy", strip, Align::Max);
        view.offer(copying, Request::CopyReport, copy);
        let strip = strip.with_max_x(copying.min_rect().left() - GAP);
        let switch = &mut row(ui, "switch", strip, Align::Min);
        switch.spacing_mut().item_spacing.x = 0.0;
        for (mistakes, id) in [(false, "report-text"), (true, "report-mistakes")] {
            let chosen = mistakes == (self.shows_mistakes && has_list);
            let button = Button::new(tr!(text, id)).option(chosen).look(if chosen {
                Look::Soft
            } else {
                Look::Quiet
            });
            let button = button.enabled(!mistakes || has_list).height(26.0);
            if button.width(strip.width() / 2.0).show(switch).clicked() {
                self.shows_mistakes = mistakes;
            }
        }
        let shows_mistakes = self.shows_mistakes && has_list;
        if !shows_mistakes {
            self.source.show(ui, view, checked, checked.faulty_line());
        }
        shows_mistakes
    }

    fn findings(&mut self, ui: &mut Ui, view: View<'_>, checked: &Checked) {
        let text = view.text;
        if let Err(error) = &checked.reports {
            tinted(ui, &text.check_error(error), theme::regular(BODY), view.colors.bad.strong);
            if let Some(start) = error.likely_start() {
                let button =
                    Button::new(tr!(text, "report-from-start", start = start)).height(28.0);
                view.offer(ui, Request::CheckFrom(start), button);
            }
        }
        if let Some(report) = checked.report() {
            verdict(ui, view, report, checked.faulty_program().is_some());
        }
        if *view.assignment != Assignment::default() {
            caption(ui, &tr!(text, "assignment-in-force"));
        }
        if let Some(explanation) = checked.explanation() {
            let mut folded = !self.shows_reading;
            self.shows_reading = section(ui, view, &tr!(text, "report-reading"), &mut folded);
            for line in text.explanation(explanation).iter().filter(|_| self.shows_reading) {
                caption(ui, line);
            }
        }
        let mut folded = !self.shows_controls;
        self.shows_controls = section(ui, view, &tr!(text, "report-override"), &mut folded);
        if self.shows_controls {
            assignment::puzzle(
                ui,
                view,
                checked.report().map_or(3, |report| report.puzzle.disks()),
            );
            assignment::details(ui, view);
        }
    }
}

/// The way to the class's other files, or to this file's other lists.
fn lists(ui: &mut Ui, view: View<'_>, checked: &Checked) {
    let text = view.text;
    if let Some((class, place)) =
        view.class.filter(|_| checked.in_class).and_then(|it| Some((it, it.place()?)))
    {
        let steps =
            [(Request::PreviousFile, Icon::Previous, false), (Request::NextFile, Icon::Next, true)];
        let steps = steps.map(|(request, icon, onward)| {
            (request.label(text), icon, class.neighbour(onward).and(Some(request)))
        });
        let words = tr!(text, "class-place", place = place + 1, count = class.rows.len());
        let all = Button::new(tr!(text, "class-all")).height(28.0);
        view.offer(&mut stepper(ui, view, &words, steps), Request::Show(Page::Class), all);
    } else if let Ok(reports @ [_, _, ..]) = checked.reports.as_ref().map(|reports| &reports[..]) {
        let later = Some(checked.index + 1).filter(|&index| index < reports.len());
        let steps = [
            (
                tr!(text, "report-previous"),
                Icon::Previous,
                checked.index.checked_sub(1).map(Request::ShowList),
            ),
            (tr!(text, "report-next"), Icon::Next, later.map(Request::ShowList)),
        ];
        let optimal = reports.iter().filter(|report| report.verdict == Verdict::Optimal).count();
        let words = tr!(
            text,
            "report-list",
            index = checked.index + 1,
            count = reports.len(),
            optimal = optimal
        );
        stepper(ui, view, &words, steps);
    }
}

fn verdict(ui: &mut Ui, view: View<'_>, report: &Report, can_be_stepped: bool) {
    let text = view.text;
    let colors = view.colors;
    tinted(ui, &text.verdict(report), theme::bold(BODY), colors.tint(Tone::of_list(report)).strong);
    if can_be_stepped {
        let button = view.button(Request::StepSlip).icon(Icon::Step).look(Look::Soft);
        view.offer(ui, Request::StepSlip, button.height(28.0));
    }
    for finding in text.findings(report) {
        paragraph(ui, &finding);
    }
    for warning in text.warnings(report) {
        tinted(ui, &warning, theme::regular(CAPTION + 1.0), colors.warning.strong);
    }
    for assumption in text.assumptions(report) {
        caption(ui, &assumption);
    }
}
