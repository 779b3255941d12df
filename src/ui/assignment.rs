//! The controls that state what move lists are checked against.

use eframe::egui::{Align, Id, Ui};

use crate::checker::{Overrides, PegNames};
use crate::puzzle::{Goal, MAX_DISKS, Peg, PuzzleSpec, Rules};
use crate::text::tr;
use crate::ui::request::Request;
use crate::ui::style::theme::{self, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{
    Button, Icon, caption, choice, control_band, field, paragraph, row, tinted,
};

/// A line of words with a button for one less and one for one more.
pub fn stepper(
    ui: &mut Ui,
    view: View<'_>,
    words: &str,
    steps: [(String, Icon, Option<Request>); 2],
) -> Ui {
    let rect = control_band(ui, 28.0);
    let mut line = row(ui, &steps[0].0, rect, Align::Min);
    for (label, icon, request) in steps {
        let button =
            Button::new(label).icon(icon).icon_only(true).height(28.0).enabled(request.is_some());
        match request {
            Some(request) => view.offer(&mut line, request, button),
            None => button.show(&mut line),
        };
    }
    paragraph(&mut line, words);
    row(ui, words, rect, Align::Max)
}

/// `seen` is the number of disks to step from while none is stated.
pub fn puzzle(ui: &mut Ui, view: View<'_>, seen: u8) {
    let text = view.text;
    let assignment = view.assignment;
    let spec = view.assignment.spec;
    let stated = spec.known_disks();
    let with = |spec: PuzzleSpec| Request::CheckAgain(Overrides { spec, ..*assignment });
    // Whole positions given as flags cannot outlast a change of size.
    let goal = spec.goal.and_then(|goal| goal.position(1).tower_peg());
    let towers = PuzzleSpec { start: None, goal: goal.map(Goal::Tower), ..spec };
    let sized = |disks: u8| {
        (1..=MAX_DISKS).contains(&disks).then(|| with(PuzzleSpec { disks: Some(disks), ..towers }))
    };
    let disks = stated.unwrap_or(seen);
    let steps = [
        (tr!(text, "report-fewer-disks"), Icon::Minus, sized(disks - 1)),
        (tr!(text, "report-more-disks"), Icon::Plus, sized(disks + 1)),
    ];
    let words = stated.map_or(tr!(text, "assignment-any-disks"), |disks| {
        tr!(text, "assignment-disks", disks = disks)
    });
    let end = &mut stepper(ui, view, &words, steps);
    if let Some(request) = sized(seen).filter(|_| stated.is_none()) {
        let is_tight = end.max_rect().width() < 360.0 && view.by_finger;
        view.offer(
            if is_tight { ui } else { end },
            request,
            Button::new(tr!(text, "assignment-require", disks = seen)).height(28.0),
        );
    }
    if let Some(peg) = choice(ui, &tr!(text, "report-goal"), &goal, pegs(view)) {
        view.send(with(PuzzleSpec { goal: peg.map(Goal::Tower), ..spec }));
    }
}

/// The parts that few assignments need.
pub fn details(ui: &mut Ui, view: View<'_>) {
    // Kept by egui, since both the report and the table show it.
    let id = Id::unique("peg-names");
    let mut names: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let text = view.text;
    let assignment = view.assignment;
    let spec = view.assignment.spec;
    let assign = |assignment: Overrides| view.send(Request::CheckAgain(assignment));
    if let Some(start_peg) =
        choice(ui, &tr!(text, "report-start"), &assignment.start_peg, pegs(view))
    {
        assign(Overrides { spec: PuzzleSpec { start: None, ..spec }, start_peg, ..*assignment });
    }
    let rules = spec.rules.unwrap_or_default();
    let all = Rules::ALL.map(|it| (it, text.rules_name(it)));
    if let Some(rules) = choice(ui, &tr!(text, "rules"), &rules, all) {
        let goal = spec.goal.filter(|goal| *goal != Goal::Tower(Peg::D));
        assign(Overrides { spec: PuzzleSpec { rules: Some(rules), goal, ..spec }, ..*assignment });
    }
    caption(ui, &tr!(text, "assignment-names"));
    let typed = field(ui, &tr!(text, "assignment-names"), &mut names);
    let count = rules.pegs().len();
    let given = names.parse().ok().filter(|pegs: &PegNames| pegs.count() == count);
    match given.or(names.trim().is_empty().then(PegNames::default)) {
        Some(pegs) if typed.lost_focus() && pegs != assignment.pegs => {
            assign(Overrides { pegs, ..*assignment });
        }
        None if !typed.has_focus() => {
            let words = tr!(text, "check-bad-peg-names", count = count);
            tinted(ui, &words, theme::regular(CAPTION + 1.0), view.colors.bad.strong);
        }
        _ => {}
    }
    let infer = Request::CheckAgain(Overrides::default());
    if view
        .offer(ui, &infer, view.button(&infer).enabled(*assignment != Overrides::default()))
        .clicked()
    {
        names.clear();
    }
    ui.data_mut(|data| data.insert_temp(id, names));
}

fn pegs(view: View<'_>) -> impl Iterator<Item = (Option<Peg>, String)> {
    let pegs = view.assignment.spec.rules.unwrap_or_default().pegs().iter();
    [(None, tr!(view.text, "assignment-any"))]
        .into_iter()
        .chain(pegs.map(|&peg| (Some(peg), peg.to_string())))
}
