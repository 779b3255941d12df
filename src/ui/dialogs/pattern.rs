//! The end of "Find the pattern": a prediction, and then the answers.

use eframe::egui::{Align, Align2, Key, Ui, vec2};

use crate::play::{Command, OpenSet, SetCommand};
use crate::puzzle::MAX_DISKS;
use crate::set::Shipped;
use crate::text::tr;
use crate::ui::style::theme::{self, BODY, CAPTION, CONTROL_HEIGHT, HEADING};
use crate::ui::view::View;
use crate::ui::widgets::{
    Button, Look, announce, band, caption, control_band, field, heading, paragraph, row,
    text_width, tinted,
};

const SECONDS_IN_A_YEAR: u128 = 31_557_600;

fn fewest(disks: u8) -> u128 {
    (1 << disks) - 1
}

pub fn show(ui: &mut Ui, view: View<'_>, open: OpenSet<'_>, typed: &mut String) {
    match open.prediction {
        Some(prediction) => reveal(ui, view, prediction.into()),
        None => ask(ui, view, typed),
    }
}

fn ask(ui: &mut Ui, view: View<'_>, typed: &mut String) {
    let text = view.text;
    let question = tr!(text, "pattern-question", disks = Shipped::PREDICTED_DISKS);
    heading(ui, &question);
    caption(ui, &tr!(text, "pattern-question-detail"));
    let is_entered =
        field(ui, &question, typed).lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    let moves: Option<u32> = text.parse_count(typed).and_then(|count| count.try_into().ok());
    let button =
        Button::new(tr!(text, "pattern-predict")).look(Look::Primary).enabled(moves.is_some());
    let band = control_band(ui, CONTROL_HEIGHT);
    let predict = Command::InSet(SetCommand::Predict(moves.unwrap_or(0)));
    if is_entered && moves.is_some() {
        view.send(predict);
    }
    view.offer(&mut row(ui, "predict", band, Align::Min), predict, button);
}

fn reveal(ui: &mut Ui, view: View<'_>, prediction: u128) {
    let text = view.text;
    let disks = Shipped::PREDICTED_DISKS;
    let (id, color) = if prediction == fewest(disks) {
        ("pattern-right", view.colors.good.strong)
    } else {
        ("pattern-wrong", view.colors.ink)
    };
    let verdict = tr!(text, id, prediction = prediction, disks = disks, moves = fewest(disks));
    tinted(ui, &verdict, theme::bold(HEADING), color);
    table(ui, view);
    paragraph(ui, &tr!(text, "pattern-doubling"));
    let moves = fewest(MAX_DISKS);
    paragraph(ui, &tr!(text, "pattern-legend", moves = moves, years = moves / SECONDS_IN_A_YEAR));
}

/// A column for each tower: its disks, its fewest moves, and how those come from the one before.
fn table(ui: &mut Ui, view: View<'_>) {
    let colors = view.colors;
    let width = ui.available_width() / f32::from(Shipped::PREDICTED_DISKS);
    let named = |disks: u8| tr!(view.text, "disk-count", disks = disks);
    let fits = |disks: u8| text_width(ui, &named(disks), theme::regular(CAPTION)) + 2.0 <= width;
    let is_worded = (1..=Shipped::PREDICTED_DISKS).all(fits);
    if !is_worded {
        caption(ui, &tr!(view.text, "disks"));
    }
    let rect = band(ui, 78.0);
    ui.painter().rect_filled(rect, 10, colors.table);
    for disks in 1..=Shipped::PREDICTED_DISKS {
        let left = rect.left() + f32::from(disks - 1) * width;
        let column = rect.with_min_x(left).with_max_x(left + width);
        let name = named(disks);
        let title = if is_worded { name.clone() } else { disks.to_string() };
        let lines = [
            (title, theme::regular(CAPTION), colors.muted, -24.0),
            (fewest(disks).to_string(), theme::bold(BODY + 6.0), colors.accent.strong, 0.0),
            (format!("2×{}+1", fewest(disks - 1)), theme::regular(CAPTION), colors.muted, 24.0),
        ];
        for (words, font, color, down) in lines {
            let at = column.center() + vec2(0.0, down);
            ui.painter().text(at, Align2::CENTER_CENTER, words, font, color);
        }
        announce(ui, column, disks, || {
            tr!(
                view.text,
                "named",
                title = &name,
                value = tr!(view.text, "move-count", moves = fewest(disks))
            )
        });
    }
}
