use eframe::egui::{self, MenuBar, RichText, Ui};

use crate::files::settings::ThemeChoice;
use crate::game::Mode;
use crate::play::Command;
use crate::text::tr;
use crate::ui::request::Request::Play;
use crate::ui::request::{Page, Request, Setting};
use crate::ui::view::View;

const GAME: &[&[Request]] = &[
    &[Request::Show(Page::Play), Play(Command::Restart), Play(Command::Replay)],
    &[Play(Command::ToggleTipOnly), Request::ToggleBlindfold],
    &[
        Request::Open,
        Request::OpenFolder,
        Request::Save,
        Request::SaveAs,
        Request::Show(Page::Export),
        Request::Show(Page::Picture),
    ],
    &[Request::Show(Page::Records), Request::Show(Page::Class), Request::Quit],
];
const EDIT: &[&[Request]] = &[
    &[Play(Command::Undo), Play(Command::Redo)],
    &[Play(Command::Back), Play(Command::Forward), Play(Command::Home), Play(Command::End)],
    &[Request::CopyCode, Request::Paste],
];
const VIEW: &[&[Request]] = &[
    &[Request::ToggleLearn, Request::TogglePresentation],
    &[
        Request::Set(Setting::Theme(ThemeChoice::System)),
        Request::Set(Setting::Theme(ThemeChoice::Light)),
        Request::Set(Setting::Theme(ThemeChoice::Dark)),
    ],
    &[Request::ZoomIn, Request::ZoomOut, Request::Set(Setting::Zoom(100))],
    &[Request::ToggleMute, Request::Show(Page::Settings)],
];
const HELP: &[&[Request]] = &[&[Request::Show(Page::Help), Play(Command::ResumeLesson)]];

/// Returns where the menus end.
pub fn show(ui: &mut Ui, view: View<'_>, padding: f32) -> f32 {
    let text = view.text;
    let menus = [
        (tr!(text, "menu-game"), GAME),
        (tr!(text, "menu-edit"), EDIT),
        (tr!(text, "menu-view"), VIEW),
        (tr!(text, "menu-help"), HELP),
    ];
    ui.spacing_mut().interact_size.y = ui.available_height();
    let bar = MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding = egui::vec2(padding, 6.0);
        let mut right = 0.0;
        for (title, groups) in menus {
            let button = ui.menu_button(title, |ui| list(ui, view, groups)).response;
            crate::ui::widgets::focus_ring(ui, &button, button.rect.shrink(2.0), 6);
            right = button.rect.right();
        }
        right
    });
    bar.inner
}

fn list(ui: &mut Ui, view: View<'_>, groups: &[&[Request]]) {
    ui.set_min_width(250.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding = egui::vec2(10.0, 5.0);
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        group.iter().for_each(|&request| item(ui, view, request));
    }
}

fn item(ui: &mut Ui, view: View<'_>, request: Request) {
    let game = view.play.game();
    let asks_more =
        matches!(request, Request::Show(_) | Request::Open | Request::OpenFolder | Request::SaveAs);
    let label = request.label(view.text) + if asks_more { "…" } else { "" };
    let ticked = match request {
        Request::Set(Setting::Theme(theme)) => view.settings.theme == theme,
        Play(Command::ToggleTipOnly) => game.attempt().mode == Mode::TipOnly,
        Request::ToggleBlindfold => view.settings.blindfold,
        Request::ToggleMute => view.settings.muted,
        _ => false,
    };
    let enabled = match request {
        Play(Command::Undo) => game.can_undo(),
        Play(Command::Redo) => game.can_redo(),
        Request::Show(Page::Class) => view.class.is_some(),
        Play(Command::Replay) => game.attempt().history().moves() > 0,
        _ => true,
    };
    let aside = if ticked {
        tr!(view.text, "menu-tick")
    } else {
        view.keys(request).into_iter().next().unwrap_or_default()
    };
    let button =
        egui::Button::new(&label).right_text(RichText::new(aside).color(view.colors.muted));
    let response = ui.add_enabled(enabled, button).accessible_name(label);
    crate::ui::widgets::focus_ring(ui, &response, response.rect.shrink(3.0), 5);
    if response.clicked() {
        view.send(request);
        ui.close();
    }
}
