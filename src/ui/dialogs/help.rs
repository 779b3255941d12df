use eframe::egui::{Align2, OpenUrl, Sense, Ui, pos2, vec2};

use super::parts::side_by_side;
use crate::lesson::Lesson;
use crate::lesson::program::Stride;
use crate::platform::system::IS_BROWSER;
use crate::play::Command;
use crate::puzzle::{Rules, Turn};
use crate::text::tr;
use crate::ui::request::shortcuts::{SHORTCUTS, Scope};
use crate::ui::request::{Page, Request};
use crate::ui::style::theme::{self, CAPTION, GAP};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Look, announce, caption, fitted, heading, keycap, paragraph};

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
const ELSEWHERE: [Request; 13] = [
    Request::Show(Page::Play),
    Request::Open,
    Request::Save,
    Request::CopyCode,
    Request::Paste,
    Request::ToggleLearn,
    Request::ToggleMute,
    Request::Play(Command::SendTip(Turn::Left)),
    Request::Play(Command::SendTip(Turn::Right)),
    Request::Play(Command::Code(Stride::Out)),
    Request::TogglePresentation,
    Request::Show(Page::Help),
    Request::Quit,
];

pub fn show(ui: &mut Ui, view: View<'_>) {
    let text = view.text;
    let rules = view.play.puzzle().rules();
    paragraph(ui, &tr!(text, "help-rules"));
    if rules != Rules::Classic {
        paragraph(ui, &text.rules_summary(rules));
    }
    caption(ui, &tr!(text, if view.by_finger { "help-moving-touch" } else { "help-moving" }));
    let lesson = Command::ResumeLesson(Lesson::Chain);
    view.offer(ui, lesson, view.button(lesson).look(Look::Soft));
    ui.add_space(2.0);
    if !view.by_finger {
        keys(ui, view);
    }
    caption(ui, &tr!(text, "help-version", version = env!("CARGO_PKG_VERSION")));
    if IS_BROWSER && Button::new(tr!(text, "loader-notices")).show(ui).clicked() {
        ui.open_url(OpenUrl::new_tab("NOTICES.txt"));
    }
}

fn keys(ui: &mut Ui, view: View<'_>) {
    let text = view.text;
    let rules = view.play.puzzle().rules();
    heading(ui, &tr!(text, "page-keys"));
    side_by_side(ui, |ui, is_first| {
        if is_first {
            let pegs: Vec<String> =
                rules.pegs().iter().flat_map(|&peg| view.keys(Command::Peg(peg))).collect();
            line(ui, view, &tr!(text, "command-peg"), &pegs);
        }
        for request in
            if is_first { PLAYING.map(Request::Play).to_vec() } else { ELSEWHERE.to_vec() }
        {
            let label = match request {
                Request::Play(Command::Hint) => tr!(text, "help-hint"),
                Request::Play(Command::SolveOrPause) => tr!(text, "help-solve"),
                _ => request.label(text),
            };
            line(ui, view, &label, &view.keys(request));
        }
    });
    if view.play.conditions().speed_play {
        for shortcut in SHORTCUTS.iter().filter(|it| it.scope == Scope::SpeedPlay) {
            line(ui, view, &shortcut.request.label(text), &view.keys(&shortcut.request));
        }
        ui.add_space(GAP);
    }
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
        right = keycap(ui, Align2::RIGHT_CENTER, pos2(right, rect.center().y), key).left() - 4.0;
    }
    let words = fitted(ui, label, theme::regular(CAPTION + 1.0), right - rect.left());
    ui.painter().galley(
        pos2(rect.left(), rect.center().y - words.size().y / 2.0),
        words,
        view.colors.ink,
    );
    announce(ui, rect, response.id, || format!("{label}: {}", keys.join(", ")));
}
