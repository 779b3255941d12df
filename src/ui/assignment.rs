//! The controls that state what move lists are checked against.

use eframe::egui::{Align, Id, Ui};

use crate::checker::{Assignment, Overrides, Pattern, PegNames};
use crate::puzzle::{Goal, MAX_DISKS, Peg, Position, PuzzleSpec, Rules};
use crate::target::Encoding;
use crate::text::{printable, tr};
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
    row(ui, words, rect.with_min_x(line.cursor().left().min(rect.right())), Align::Max)
}

/// `seen` is the number of disks to step from while none is stated.
pub fn puzzle(ui: &mut Ui, view: View<'_>, seen: u8) {
    let text = view.text;
    let assignment = view.assignment;
    let spec = assignment.given.spec;
    let stated = spec.known_disks();
    let with = |spec: PuzzleSpec| giving(assignment, Overrides { spec, ..assignment.given });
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
    let words = stated
        .map_or(tr!(text, "assignment-any-disks"), |disks| tr!(text, "disk-count", disks = disks));
    let end = &mut stepper(ui, view, &words, steps);
    if let Some(request) = sized(seen).filter(|_| stated.is_none()) {
        let button = Button::new(tr!(text, "assignment-require", disks = seen)).height(28.0);
        let is_tight = button.measured_width(ui) > end.available_width();
        view.offer(if is_tight { ui } else { end }, request, button);
    }
    if let Some(peg) = choice(ui, &tr!(text, "report-goal"), &goal, pegs(view)) {
        view.send(with(PuzzleSpec { goal: peg.map(Goal::Tower), ..spec }));
    }
}

fn giving(assignment: &Assignment, given: Overrides) -> Request {
    Request::CheckAgain(Box::new(Assignment { given, ..assignment.clone() }))
}

/// The start settles the size, so a whole goal of another size cannot outlast it.
fn from_start(assignment: &Assignment, start: Option<Position>) -> Request {
    let spec = assignment.given.spec;
    let fits = |goal: &Goal| match (goal, start) {
        (Goal::Exact(goal), Some(start)) => goal.disks() == start.disks(),
        _ => true,
    };
    let disks = spec.disks.filter(|_| start.is_none());
    let spec = PuzzleSpec { start, disks, goal: spec.goal.filter(fits), ..spec };
    giving(assignment, Overrides { spec, start_peg: None, ..assignment.given })
}

/// The parts that few assignments need.
pub fn details(ui: &mut Ui, view: View<'_>) {
    let text = view.text;
    let assignment = view.assignment;
    let given = assignment.given;
    let spec = given.spec;
    // First, since most refusals ask for it.
    patterns(ui, view);
    if let Some(start_peg) = choice(ui, &tr!(text, "report-start"), &given.start_peg, pegs(view)) {
        let spec = PuzzleSpec { start: None, ..spec };
        view.send(giving(assignment, Overrides { spec, start_peg, ..given }));
    }
    let rules = spec.rules.unwrap_or_default();
    let all = Rules::ALL.map(|it| (it, text.rules_name(it)));
    if let Some(rules) = choice(ui, &tr!(text, "rules"), &rules, all) {
        let goal = spec.goal.filter(|goal| *goal != Goal::Tower(Peg::D));
        let spec = PuzzleSpec { rules: Some(rules), goal, ..spec };
        view.send(giving(assignment, Overrides { spec, ..given }));
    }
    let infer = Request::CheckAgain(Box::default());
    view.offer(ui, &infer, view.button(&infer).enabled(*assignment != Assignment::default()));
    start_position(ui, view);
    peg_names(ui, view);
    encoding(ui, view);
}

fn start_position(ui: &mut Ui, view: View<'_>) {
    let start = view.assignment.given.spec.start;
    let setting = TypedSetting {
        label: tr!(view.text, "assignment-position"),
        value: start,
        written: start.map(|start| start.to_string()),
    };
    let parse = |typed: &str| typed.parse().map_err(|error| view.text.puzzle_error(&error));
    if let Typed::Changed(start) = setting.show(ui, view, parse) {
        view.send(from_start(view.assignment, start));
    }
}

fn peg_names(ui: &mut Ui, view: View<'_>) {
    let given = view.assignment.given;
    let count = given.spec.rules.unwrap_or_default().pegs().len();
    let value = Some(given.pegs).filter(|pegs| pegs.count() > 0);
    let setting = TypedSetting { label: tr!(view.text, "assignment-names"), value, written: None };
    let parse = |typed: &str| {
        let pegs = typed.parse().ok().filter(|pegs: &PegNames| pegs.count() == count);
        pegs.ok_or_else(|| tr!(view.text, "check-bad-peg-names", count = count))
    };
    if let Typed::Changed(pegs) = setting.show(ui, view, parse) {
        view.send(giving(view.assignment, Overrides { pegs: pegs.unwrap_or_default(), ..given }));
    }
}

/// A box for each pattern, and an empty one for the next.
fn patterns(ui: &mut Ui, view: View<'_>) {
    let patterns = &view.assignment.patterns;
    for index in 0..=patterns.len() {
        let label = match index {
            0 => tr!(view.text, "assignment-pattern"),
            _ => tr!(view.text, "assignment-further-pattern", number = index + 1),
        };
        let value = patterns.get(index).cloned();
        let written = value.as_ref().map(|pattern| pattern.text().to_owned());
        let parse =
            |typed: &str| typed.parse::<Pattern>().map_err(|error| view.text.pattern_error(&error));
        if let Typed::Changed(pattern) =
            (TypedSetting { label, value, written }).show(ui, view, parse)
        {
            let mut patterns = patterns.clone();
            patterns.splice(index..patterns.len().min(index + 1), pattern);
            view.send(Request::CheckAgain(Box::new(Assignment {
                patterns,
                ..view.assignment.clone()
            })));
        }
    }
}

fn encoding(ui: &mut Ui, view: View<'_>) {
    let value = Some(view.assignment.encoding.clone());
    let setting =
        TypedSetting { label: tr!(view.text, "assignment-encoding"), value, written: None };
    let parse = |typed: &str| {
        let unknown = || tr!(view.text, "check-bad-encoding", label = printable(typed));
        Encoding::labelled(typed).ok_or_else(unknown)
    };
    if let Typed::Changed(encoding) = setting.show(ui, view, parse) {
        let encoding = encoding.unwrap_or_default();
        if encoding != view.assignment.encoding {
            view.send(Request::CheckAgain(Box::new(Assignment {
                encoding,
                ..view.assignment.clone()
            })));
        }
    }
}

/// A part of the assignment that is typed. It takes effect when its box is left.
struct TypedSetting<Value> {
    label: String,
    /// None where it is not set.
    value: Option<Value>,
    /// The value as text, where it can be written back.
    written: Option<String>,
}

enum Typed<Value> {
    Unchanged,
    /// To none, where the box was emptied.
    Changed(Option<Value>),
}

impl<Value: PartialEq> TypedSetting<Value> {
    fn show(
        self,
        ui: &mut Ui,
        view: View<'_>,
        parse: impl Fn(&str) -> Result<Value, String>,
    ) -> Typed<Value> {
        // Kept by egui, since both the report and the table show it.
        let id = Id::unique(("assignment", &self.label));
        let mut typed: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        caption(ui, &self.label);
        let response = field(ui, &self.label, &mut typed);
        let parsed = Some(typed.trim()).filter(|it| !it.is_empty()).map(parse).transpose();
        let mut outcome = Typed::Unchanged;
        match parsed {
            _ if response.has_focus() => {}
            Err(cause) => {
                tinted(ui, &cause, theme::regular(CAPTION + 1.0), view.colors.bad.strong);
            }
            Ok(value) if value == self.value => {}
            Ok(value) if response.lost_focus() => outcome = Typed::Changed(value),
            // Something else has changed it.
            Ok(_) => typed = self.written.unwrap_or_default(),
        }
        ui.data_mut(|data| data.insert_temp(id, typed));
        outcome
    }
}

fn pegs(view: View<'_>) -> impl Iterator<Item = (Option<Peg>, String)> {
    let pegs = view.assignment.given.spec.rules.unwrap_or_default().pegs().iter();
    [(None, tr!(view.text, "assignment-any"))]
        .into_iter()
        .chain(pegs.map(|&peg| (Some(peg), peg.to_string())))
}
