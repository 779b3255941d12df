//! Tip rotation, as the state machine sees the board now.

use eframe::egui::{Sense, Ui, vec2};

use super::answer_view::AnswerView;
use crate::lesson::Lesson;
use crate::play::Command;
use crate::puzzle::{Peg, Turn};
use crate::solver::{Leg, Stretch, TipRotation};
use crate::text::{Text, tr};
use crate::ui::board::{RING_SIZE, Ring};
use crate::ui::style::theme::{self, BODY, CAPTION};
use crate::ui::widgets::{Icon, caption, paragraph, tinted};

const STRETCHES_SHOWN: usize = 3;
const LEGS_SHOWN: usize = 4;

fn direction(text: &Text, turn: Turn) -> String {
    match turn {
        Turn::Left => tr!(text, "turn-left"),
        Turn::Right => tr!(text, "turn-right"),
    }
}

pub fn show(ui: &mut Ui, view: AnswerView<'_>, goal: Peg) {
    let game = view.game;
    let text = view.text;
    let mut machine = TipRotation::new(game.position(), goal);
    let stretches = machine.stretches();
    let (Some(step), Some(stretch)) = (machine.next(), stretches.first()) else {
        caption(ui, &tr!(text, "tip-done"));
        return;
    };
    view.background(ui, &tr!(text, "tip-detail"));
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(RING_SIZE, Sense::hover());
        let tip = game.position().peg(1);
        Ring { tip, turn: Some(stretch.turn), is_tips_turn: step.disk == 1 }.show(ui, rect, *view);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let (whose, what) = match step.disk {
                1 => (
                    tr!(text, "tip-turn"),
                    tr!(text, "tip-turn-detail", from = step.from, to = step.to),
                ),
                disk => (
                    tr!(text, "forced-turn"),
                    tr!(text, "forced-turn-detail", disk = disk, from = step.from, to = step.to),
                ),
            };
            tinted(ui, &whose, theme::bold(BODY), view.colors.accent.strong);
            paragraph(ui, &what);
            caption(
                ui,
                &tr!(
                    text,
                    "tip-turns",
                    direction = direction(text, stretch.turn),
                    route = text.route(stretch.turn)
                ),
            );
        });
    });
    let Leg { disk: disks, from, to } = stretch.tower;
    let step_way = direction(text, Turn::between(from, to));
    caption(
        ui,
        &match disks {
            1 => tr!(text, "tip-because-alone", from = from, to = to, side = step_way),
            _ if disks % 2 == 1 => {
                tr!(text, "tip-because-odd", disks = disks, from = from, to = to, side = step_way)
            }
            _ => {
                tr!(text, "tip-because-even", disks = disks, from = from, to = to, side = step_way)
            }
        },
    );
    if stretches.len() > 1 || game.attempt().review().at(game.cursor()).is_some() {
        plan(ui, view, &stretches);
    }
    if !view.presenting {
        let lesson = Command::ResumeLesson(Lesson::Tip);
        view.offer(ui, lesson, view.button(lesson));
    }
}

fn plan(ui: &mut Ui, view: AnswerView<'_>, stretches: &[Stretch]) {
    let text = view.text;
    let colors = view.colors;
    tinted(
        ui,
        &tr!(text, "tip-plan", changes = stretches.len() - 1),
        theme::bold(BODY),
        colors.warning.strong,
    );
    view.background(ui, &tr!(text, "tip-plan-detail"));
    let mut first = view.game.cursor() + 1;
    for stretch in stretches.iter().take(STRETCHES_SHOWN) {
        let leg = |leg: &Leg| tr!(text, "tip-leg", disk = leg.disk, from = leg.from, to = leg.to);
        let mut legs: Vec<String> = stretch.legs.iter().take(LEGS_SHOWN).map(leg).collect();
        if stretch.legs.len() > LEGS_SHOWN {
            legs.splice(LEGS_SHOWN - 2.., ["…".to_owned(), leg(&stretch.tower)]);
        }
        ui.horizontal_top(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(16.0, 16.0), Sense::hover());
            (if stretch.turn == Turn::Left { Icon::TurnLeft } else { Icon::TurnRight }).paint(
                ui.painter(),
                rect.center(),
                16.0,
                colors.accent.strong,
            );
            let words = tr!(
                text,
                "tip-stretch",
                first = first,
                direction = direction(text, stretch.turn),
                legs = view.text.series(legs.into_iter())
            );
            tinted(ui, &words, theme::regular(CAPTION + 1.0), colors.ink);
        });
        first += u128::from(stretch.moves);
    }
    if let Some(more @ 1..) = stretches.len().checked_sub(STRETCHES_SHOWN) {
        caption(ui, &tr!(text, "tip-more-changes", more = more));
    }
}
