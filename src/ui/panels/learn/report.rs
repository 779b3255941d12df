//! The findings on a checked move list, and the controls that override how it was read.

use eframe::egui::{Align, ScrollArea, Ui, vec2};

use super::section;
use crate::checker::{Overrides, Verdict};
use crate::puzzle::{Goal, PuzzleSpec, Rules};
use crate::text::{printable, tr};
use crate::ui::checked::Checked;
use crate::ui::panels::message::verdict_tone;
use crate::ui::panels::message_line::tint;
use crate::ui::request::Request;
use crate::ui::theme::{self, BODY, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, band, caption, choice, paragraph, row, tinted};

pub struct ReportCard {
    folded: bool,
    controls_folded: bool,
}

impl Default for ReportCard {
    fn default() -> Self {
        Self { folded: false, controls_folded: true }
    }
}

impl ReportCard {
    pub fn show(&mut self, ui: &mut Ui, view: View<'_>, checked: &Checked) {
        let name = checked.document.as_ref().map(|document| printable(&document.name()));
        let title = tr!(
            view.text,
            "report-title",
            name = name.unwrap_or_else(|| tr!(view.text, "report-pasted"))
        );
        if section(ui, view, &title, &mut self.folded) {
            let share =
                if self.controls_folded && ui.available_height() > 400.0 { 0.56 } else { 0.9 };
            ScrollArea::vertical()
                .max_height(ui.available_height() * share)
                .content_margin(vec2(4.0, 4.0))
                .show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 5.0;
                    findings(ui, view, checked);
                    if section(
                        ui,
                        view,
                        &tr!(view.text, "report-override"),
                        &mut self.controls_folded,
                    ) {
                        controls(ui, view, checked);
                    }
                });
        }
        ui.separator();
    }
}

/// A line of words with a button for one less and one for one more.
fn stepper(ui: &mut Ui, view: View<'_>, words: &str, steps: [(String, Icon, Option<Request>); 2]) {
    let rect = band(ui, 28.0);
    let ui = &mut row(ui, &steps[0].0, rect, Align::Min);
    for (label, icon, command) in steps {
        let button =
            Button::new(label).icon(icon).icon_only(true).height(28.0).enabled(command.is_some());
        if button.show(ui).clicked()
            && let Some(command) = command
        {
            view.send(command);
        }
    }
    paragraph(ui, words);
}

fn findings(ui: &mut Ui, view: View<'_>, checked: &Checked) {
    let (text, report, count) = (view.text, checked.report(), checked.reports.len());
    if count > 1 {
        let (earlier, later) =
            (checked.index.checked_sub(1), Some(checked.index + 1).filter(|&index| index < count));
        let steps = [
            (tr!(text, "report-previous"), Icon::Previous, earlier.map(Request::ShowList)),
            (tr!(text, "report-next"), Icon::Next, later.map(Request::ShowList)),
        ];
        stepper(
            ui,
            view,
            &tr!(
                text,
                "report-list",
                index = checked.index + 1,
                count = count,
                optimal = checked
                    .reports
                    .iter()
                    .filter(|report| report.verdict == Verdict::Optimal)
                    .count()
            ),
            steps,
        );
    }
    tinted(
        ui,
        &text.verdict(report),
        theme::bold(BODY),
        tint(verdict_tone(report.verdict), view.colors).strong,
    );
    for fault in text.faults(report) {
        paragraph(ui, &fault);
    }
    for warning in text.warnings(report) {
        tinted(ui, &warning, theme::regular(CAPTION + 1.0), view.colors.warning.strong);
    }
    for assumption in text.assumptions(report) {
        caption(ui, &assumption);
    }
}

fn controls(ui: &mut Ui, view: View<'_>, checked: &Checked) {
    let (text, puzzle, overrides) = (view.text, checked.report().puzzle, checked.overrides);
    let (spec, disks) = (overrides.spec, puzzle.disks());
    let with = |spec: PuzzleSpec| Request::CheckAgain(Overrides { spec, ..overrides });
    // Whole positions given as flags cannot outlast a change of size.
    let towers = PuzzleSpec {
        start: None,
        goal: spec.goal.filter(|goal| matches!(goal, Goal::Tower(_))),
        ..spec
    };
    let sized = |disks: u8| {
        (1..=puzzle.rules().max_disks())
            .contains(&disks)
            .then(|| with(PuzzleSpec { disks: Some(disks), ..towers }))
    };
    let steps = [
        (tr!(text, "report-fewer-disks"), Icon::Minus, sized(disks - 1)),
        (tr!(text, "report-more-disks"), Icon::Plus, sized(disks + 1)),
    ];
    stepper(
        ui,
        view,
        &tr!(text, "editor-disks", disks = disks, most = puzzle.rules().max_disks()),
        steps,
    );

    let pegs = || puzzle.rules().pegs().iter().map(|&peg| (Some(peg), peg.to_string()));
    if let Some(start_peg) =
        choice(ui, &tr!(text, "report-start"), &puzzle.start().tower_peg(), pegs())
    {
        view.send(Request::CheckAgain(Overrides {
            spec: PuzzleSpec { start: None, ..spec },
            start_peg,
            ..overrides
        }));
    }
    if let Some(peg) = choice(ui, &tr!(text, "report-goal"), &puzzle.goal().tower_peg(), pegs()) {
        view.send(with(PuzzleSpec { goal: peg.map(Goal::Tower), ..spec }));
    }
    if let Some(rules) = choice(
        ui,
        &tr!(text, "rules"),
        &puzzle.rules(),
        Rules::ALL.map(|rules| (rules, text.rules_name(rules))),
    ) {
        view.send(with(PuzzleSpec { rules: Some(rules), ..spec }));
    }
    let infer = Request::CheckAgain(Overrides::default());
    view.offer(ui, infer, view.button(infer).enabled(overrides != Overrides::default()));
}
