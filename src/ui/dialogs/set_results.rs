//! A pupil's own table in a set, from which they try a puzzle again or hand in their results.

use eframe::egui::{Align, Key, Ui, vec2};

use super::{actions, lesser_actions, pattern};
use crate::play::{Command, OpenSet, SetCommand};
use crate::set::{Score, Shipped};
use crate::text::tr;
use crate::ui::request::Request;
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{self, BODY, CONTROL_HEIGHT, GAP};
use crate::ui::view::View;
use crate::ui::widgets::{
    Button, Look, announce, caption, control_band, field, heading, row, tinted, two_line_width,
    write_in,
};

const BUTTON_WIDTH: f32 = 92.0;
const NARROW_BUTTON_WIDTH: f32 = 64.0;

pub struct SetResults {
    pupil: String,
    prediction: String,
    /// Start afresh has been pressed once.
    is_asking: bool,
}

impl SetResults {
    pub fn new(open: Option<OpenSet<'_>>) -> Self {
        let pupil = open.map_or("", |open| open.pupil).to_owned();
        Self { pupil, prediction: String::new(), is_asking: false }
    }

    pub fn show(&mut self, ui: &mut Ui, view: View<'_>, open: OpenSet<'_>) {
        let text = view.text;
        if self.is_asking {
            return self.ask(ui, view);
        }
        heading(ui, &text.set_title(open.set));
        caption(ui, &text.set_summary(open.set));
        let scores = open.scores();
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (place, score) in scores.iter().enumerate() {
                puzzle_row(ui, view, open, place, score);
            }
        });
        let is_through = open.is_on_last() || scores.iter().all(|score| score.is_solved);
        if Shipped::of(open.set) == Some(Shipped::Pattern)
            && (is_through || open.prediction.is_some())
        {
            ui.separator();
            pattern::show(ui, view, open, &mut self.prediction);
        }
        ui.separator();
        let name = tr!(text, "results-name");
        caption(ui, &name);
        let name_box = field(ui, &name, &mut self.pupil);
        let is_entered = name_box.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));

        let afresh = Button::new(tr!(text, "results-afresh")).enabled(open.is_begun());
        self.is_asking = afresh.show(&mut lesser_actions(ui, Shape::of(ui).is_narrow())).clicked();
        let save = Request::SaveResults(self.pupil.clone());
        let is_clicked = view.button(&save).look(Look::Primary).show(&mut actions(ui)).clicked();
        if !self.pupil.trim().is_empty() && (is_clicked || is_entered) {
            view.send(save);
        } else if is_clicked {
            // On a phone, the box is out of sight below the table.
            name_box.request_focus();
            name_box.scroll_to_me(None);
        }
    }

    fn ask(&mut self, ui: &mut Ui, view: View<'_>) {
        let text = view.text;
        let warning = tr!(text, "results-afresh-warning");
        tinted(ui, &warning, theme::regular(BODY), view.colors.warning.strong);
        let buttons = &mut actions(ui);
        let cancel = Button::new(tr!(text, "cancel")).look(Look::Primary);
        self.is_asking = !cancel.show(buttons).clicked();
        let afresh = Button::new(tr!(text, "results-afresh-sure"));
        view.offer(buttons, Command::InSet(SetCommand::StartAfresh), afresh);
    }
}

fn puzzle_row(ui: &mut Ui, view: View<'_>, open: OpenSet<'_>, place: usize, score: &Score) {
    let text = view.text;
    let colors = view.colors;
    let band = control_band(ui, CONTROL_HEIGHT + 4.0);
    if place == open.place {
        ui.painter().rect_filled(band, 8, colors.accent.soft);
    }
    let number = place + 1;
    let name =
        tr!(text, "set-row", number = number, puzzle = text.judged_puzzle(open.set.puzzles[place]));
    let (result, color) = match score {
        Score { is_solved: true, is_assisted: true, moves, .. } => {
            (tr!(text, "results-helped", moves = *moves), colors.ink)
        }
        Score { is_solved: true, moves, .. } => {
            (tr!(text, "move-count", moves = *moves), colors.ink)
        }
        Score { attempts: 0, .. } => ("–".to_owned(), colors.muted),
        _ => (tr!(text, "results-unsolved"), colors.muted),
    };
    let least = if Shape::of(ui).is_pinched() { NARROW_BUTTON_WIDTH } else { BUTTON_WIDTH };
    let needs = ["retry-again", "play"].map(|id| two_line_width(ui, &tr!(text, id)));
    let width = needs.into_iter().fold(least, f32::max);
    let words = band.with_min_x(band.left() + GAP).with_max_x(band.right() - width - 2.0);
    let (first, second) = if Shape::of(ui).is_narrow() {
        words.shrink2(vec2(0.0, 2.0)).split_top_bottom_at_fraction(0.5)
    } else {
        words.split_left_right_at_fraction(0.58)
    };
    for (rect, words, font, color) in [
        (first, &name, theme::regular(BODY), colors.ink),
        (second, &result, theme::bold(BODY), color),
    ] {
        write_in(ui, rect.with_max_x(rect.right() - 4.0), Align::Min, words, font, color);
    }
    announce(ui, words, place, || tr!(text, "named", title = &name, value = &result));
    let action = tr!(text, if score.is_solved { "retry-again" } else { "play" });
    let button =
        Button::new(action.clone()).name(tr!(text, "named", title = action, value = &name));
    let buttons =
        &mut row(ui, &format!("puzzle {place}"), band.shrink2(vec2(2.0, 0.0)), Align::Max);
    view.offer(buttons, Command::InSet(SetCommand::GoTo(place)), button.width(width));
}
