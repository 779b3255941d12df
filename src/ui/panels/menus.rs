use eframe::egui::{self, Align, MenuBar, Popup, Rect, RichText, Ui};

use crate::files::settings::ThemeChoice;
use crate::game::Mode;
use crate::lesson::Lesson;
use crate::play::Command;
use crate::text::tr;
use crate::ui::request::Request::Play;
use crate::ui::request::{Page, Request, Setting};
use crate::ui::style::theme::{self, BODY, SHORTEST_SCROLL};
use crate::ui::view::View;
use crate::ui::widgets::{
    Button, Icon, Look, caption, focus_ring, row, scroll_from_top, text_width,
};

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
const HELP: &[&[Request]] = &[&[
    Request::Show(Page::Help),
    Play(Command::ResumeLesson(Lesson::Chain)),
    Play(Command::ResumeLesson(Lesson::Tip)),
]];
const MENUS: [(&str, &[&[Request]]); 4] =
    [("menu-game", GAME), ("menu-edit", EDIT), ("menu-view", VIEW), ("menu-help", HELP)];

/// When all the menus are one long list, these go to its top.
const FIRST: [Request; 3] =
    [Request::Show(Page::Records), Request::Show(Page::Settings), Request::Show(Page::Help)];

/// They become one unless they leave `kept` of the bar free. Returns where they end.
pub fn show(ui: &mut Ui, bar: Rect, kept: f32, view: View<'_>) -> f32 {
    let ui = &mut row(ui, "menus", bar, Align::Min);
    let text = view.text;
    if view.presenting {
        let leave =
            Button::new(tr!(text, "leave-presentation")).icon(Icon::Cross).look(Look::Quiet);
        return view.offer(ui, Request::TogglePresentation, leave).rect.right();
    }
    let titles = MENUS.map(|(id, _)| text_width(ui, &tr!(text, id), theme::regular(BODY)) + 16.0);
    let least = if view.by_finger { 980.0 } else { 615.0 };
    if bar.width() < (titles.iter().sum::<f32>() + kept).max(least) {
        let button = Button::new(tr!(text, "menu-all"))
            .icon(Icon::Menu)
            .icon_only(true)
            .look(Look::Quiet)
            .show(ui);
        Popup::menu(&button).show(|ui| list(ui, view, &MENUS));
        return button.rect.right();
    }
    ui.spacing_mut().interact_size.y = bar.height();
    let menus = MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding =
            egui::vec2(if bar.width() < 820.0 { 6.0 } else { 10.0 }, 6.0);
        let ends = MENUS.map(|menu| {
            let button = ui.menu_button(tr!(text, menu.0), |ui| list(ui, view, &[menu])).response;
            focus_ring(ui, &button, button.rect.shrink(2.0), 6);
            button.rect.right()
        });
        ends[MENUS.len() - 1]
    });
    menus.inner
}

/// Several menus in one list are told apart by their titles.
fn list(ui: &mut Ui, view: View<'_>, menus: &[(&str, &[&[Request]])]) {
    ui.set_min_width(250.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding = egui::vec2(10.0, if view.by_finger { 13.0 } else { 5.0 });
    let room = (ui.content_rect().height() - 76.0).max(SHORTEST_SCROLL);
    scroll_from_top(ui, "menu").max_height(room).min_scrolled_height(room).show(ui, |ui| {
        let first: &[Request] = if menus.len() > 1 { &FIRST } else { &[] };
        for request in first {
            item(ui, view, request);
        }
        for (title, groups) in menus {
            for (index, group) in groups.iter().enumerate() {
                if index > 0 || menus.len() > 1 {
                    ui.separator();
                }
                if menus.len() > 1 && index == 0 {
                    caption(ui, &tr!(view.text, title));
                }
                let offered = group.iter().filter(|it| it.is_offered() && !first.contains(it));
                offered.for_each(|request| item(ui, view, request));
            }
        }
    });
}

fn item(ui: &mut Ui, view: View<'_>, request: &Request) {
    let asks_more =
        matches!(request, Request::Show(_) | Request::Open | Request::OpenFolder | Request::SaveAs);
    let label = request.label(view.text) + if asks_more { "…" } else { "" };
    let ticked = match *request {
        Request::Set(Setting::Theme(theme)) => view.settings.theme == theme,
        Play(Command::ToggleTipOnly) => view.play.mode() == Mode::TipOnly,
        Request::ToggleBlindfold => view.settings.blindfold,
        Request::ToggleMute => view.settings.muted,
        _ => false,
    };
    let enabled = view.allows(request);
    let aside = if ticked {
        tr!(view.text, "menu-tick")
    } else {
        view.keys(request).into_iter().find(|_| !view.by_finger).unwrap_or_default()
    };
    let button =
        egui::Button::new(&label).right_text(RichText::new(aside).color(view.colors.muted));
    let response = ui.add_enabled(enabled, button).accessible_name(label);
    focus_ring(ui, &response, response.rect.shrink(3.0), 5);
    if response.clicked() {
        view.send(request);
        ui.close();
    }
}
