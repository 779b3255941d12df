use eframe::egui::{Align2, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::lesson::program::Stride;
use crate::play::Command;
use crate::puzzle::{Rules, Turn};
use crate::text::tr;
use crate::ui::request::{Page, Request};
use crate::ui::shortcuts::SPEED_PLAY;
use crate::ui::theme::{self, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{Look, announce, caption, fitted, heading, paragraph};

const PLAYING: [Command; 12] = [
    Command::Escape,
    Command::Hint,
    Command::SolveOrPause,
    Command::Forward,
    Command::Back,
    Command::Home,
    Command::End,
    Command::Undo,
    Command::Redo,
    Command::Restart,
    Command::Code(Stride::Into),
    Command::Code(Stride::Over),
];
const ELSEWHERE: [Request; 12] = [
    Request::Show(Page::NewPuzzle),
    Request::Open,
    Request::Save,
    Request::CopyCode,
    Request::Paste,
    Request::ToggleLearn,
    Request::Play(Command::SendTip(Turn::Left)),
    Request::Play(Command::SendTip(Turn::Right)),
    Request::Play(Command::Code(Stride::Out)),
    Request::TogglePresentation,
    Request::Show(Page::Help),
    Request::Quit,
];

pub fn show(ui: &mut Ui, view: View<'_>) {
    let (text, rules) = (view.text, view.play.game().puzzle().rules());
    paragraph(ui, &tr!(text, "help-rules"));
    if rules != Rules::Classic {
        paragraph(ui, &text.rules_summary(rules));
    }
    caption(ui, &tr!(text, "help-moving"));
    let lesson = Command::ResumeLesson;
    view.offer(ui, lesson, view.button(lesson).look(Look::Soft));
    ui.add_space(2.0);
    heading(ui, &tr!(text, "help-keys"));
    ui.columns_const(|[left, right]| {
        let pegs = rules
            .pegs()
            .iter()
            .flat_map(|&peg| view.keys(left, Command::Peg(peg)))
            .collect::<Vec<String>>();
        line(left, view, &tr!(text, "command-peg"), &pegs);
        for (column, commands) in [(left, &PLAYING.map(Request::Play)[..]), (right, &ELSEWHERE[..])]
        {
            for &command in commands {
                let label = match command {
                    Request::Play(Command::Hint) => tr!(text, "help-hint"),
                    Request::Play(Command::SolveOrPause) => tr!(text, "help-solve"),
                    _ => command.label(text),
                };
                let keys = view.keys(column, command);
                line(column, view, &label, &keys);
            }
        }
    });
    if view.settings.speed_play {
        let pairs: Vec<String> = SPEED_PLAY
            .iter()
            .map(|(chord, command)| {
                format!("{}: {}", chord.written(ui, text), Request::Play(*command).label(text))
            })
            .collect();
        paragraph(ui, &pairs.join("   "));
    }
    caption(ui, &tr!(text, "help-version", version = env!("CARGO_PKG_VERSION")));
}

fn line(ui: &mut Ui, view: View<'_>, label: &str, keys: &[String]) {
    if keys.is_empty() {
        return;
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width() - 10.0, 23.0), Sense::hover());
    let mut right = rect.right();
    for key in keys.iter().rev() {
        let words = fitted(ui, key, theme::regular(CAPTION), f32::INFINITY);
        let cap = Align2::RIGHT_CENTER.anchor_size(
            pos2(right, rect.center().y),
            vec2((words.size().x + 12.0).max(22.0), 21.0),
        );
        ui.painter().rect(
            cap,
            5,
            view.colors.table,
            Stroke::new(1.0, view.colors.line),
            StrokeKind::Inside,
        );
        ui.painter().galley(cap.center() - words.size() / 2.0, words, view.colors.ink);
        right = cap.left() - 4.0;
    }
    let words = fitted(ui, label, theme::regular(CAPTION + 1.0), right - rect.left());
    ui.painter().galley(
        pos2(rect.left(), rect.center().y - words.size().y / 2.0),
        words,
        view.colors.ink,
    );
    announce(ui, rect, response.id, || format!("{label}: {}", keys.join(", ")));
}
