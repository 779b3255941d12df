use eframe::egui::{self, MenuBar, RichText, Ui};

use crate::files::settings::ThemeChoice;
use crate::game::Mode;
use crate::lesson::Chapter;
use crate::text::tr;
use crate::ui::command::{Command, Page, Setting};
use crate::ui::dialogs::theme_name;
use crate::ui::view::View;

const GAME: &[&[Command]] = &[
    &[Command::Show(Page::NewPuzzle), Command::Restart, Command::ToggleTipOnly],
    &[Command::Open, Command::Save, Command::SaveAs, Command::Show(Page::Export)],
    &[Command::Show(Page::Records), Command::Quit],
];
const EDIT: &[&[Command]] = &[
    &[Command::Undo, Command::Redo],
    &[Command::Back, Command::Forward, Command::Home, Command::End],
    &[Command::CopyCode, Command::Paste],
];
const VIEW: &[&[Command]] = &[
    &[Command::ToggleLearn, Command::TogglePresentation],
    &[
        Command::Set(Setting::Theme(ThemeChoice::System)),
        Command::Set(Setting::Theme(ThemeChoice::Light)),
        Command::Set(Setting::Theme(ThemeChoice::Dark)),
    ],
    &[Command::ZoomIn, Command::ZoomOut, Command::Set(Setting::Zoom(100))],
    &[Command::Show(Page::Settings)],
];
const HELP: &[&[Command]] = &[&[Command::Show(Page::Help), Command::Lesson(Chapter::Rules)]];

/// Returns where the menus end.
pub fn show(ui: &mut Ui, view: View<'_>, padding: f32) -> f32 {
    let text = view.text;
    let menus = [
        (tr!(text, "menu-game"), GAME),
        (tr!(text, "menu-edit"), EDIT),
        (tr!(text, "menu-view"), VIEW),
        (tr!(text, "menu-help"), HELP),
    ];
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

fn list(ui: &mut Ui, view: View<'_>, groups: &[&[Command]]) {
    ui.set_min_width(250.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding = egui::vec2(10.0, 5.0);
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        group.iter().for_each(|&command| item(ui, view, command));
    }
}

fn item(ui: &mut Ui, view: View<'_>, command: Command) {
    let game = &view.play.game;
    let (label, ticked) = match command {
        Command::Set(Setting::Theme(theme)) => {
            (theme_name(view.text, theme), view.settings.theme == theme)
        }
        Command::Show(_) | Command::Open | Command::SaveAs => {
            (command.label(view.text) + "…", false)
        }
        Command::ToggleTipOnly => (command.label(view.text), game.attempt().mode == Mode::TipOnly),
        _ => (command.label(view.text), false),
    };
    let enabled = match command {
        Command::Undo => game.can_undo(),
        Command::Redo => game.can_redo(),
        _ => true,
    };
    let aside = if ticked {
        tr!(view.text, "menu-tick")
    } else {
        view.key_for(ui, command).unwrap_or_default()
    };
    let button =
        egui::Button::new(&label).right_text(RichText::new(aside).color(view.colors.muted));
    let response = ui.add_enabled(enabled, button).accessible_name(label);
    crate::ui::widgets::focus_ring(ui, &response, response.rect.shrink(3.0), 5);
    if response.clicked() {
        view.send(command);
        ui.close();
    }
}
