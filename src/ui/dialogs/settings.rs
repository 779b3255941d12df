use eframe::egui::{Align2, Ui};

use crate::files::settings::{ThemeChoice, ZOOM_PERCENTS};
use crate::text::{LANGUAGES, nearest_language, tr};
use crate::ui::request::{Page, Request, Setting};
use crate::ui::style::theme::{self, BODY};
use crate::ui::view::View;
use crate::ui::view::notification::Notification;
use crate::ui::widgets::{Icon, Slider, caption, choice, control_band, switch, tinted};

const VOLUME_STEP: u8 = 10;

pub fn show(ui: &mut Ui, view: View<'_>) {
    let text = view.text;
    let settings = view.settings;
    let set = |setting: Option<Setting>| {
        if let Some(setting) = setting {
            view.send(Request::Set(setting));
        }
    };

    let themes = [ThemeChoice::System, ThemeChoice::Light, ThemeChoice::Dark]
        .map(|theme| (theme, Request::Set(Setting::Theme(theme)).label(text)));
    set(choice(ui, &tr!(text, "settings-theme"), &settings.theme, themes).map(Setting::Theme));
    set(choose_language(ui, view));
    let zooms = ZOOM_PERCENTS.into_iter().filter(|&percent| percent >= 100 || !view.by_finger);
    let zooms = zooms.map(|percent| (percent, tr!(text, "percent", number = u32::from(percent))));
    set(choice(ui, &tr!(text, "settings-zoom"), &settings.zoom_percent, zooms).map(Setting::Zoom));
    caption(ui, &tr!(text, "settings-zoom-detail"));
    ui.separator();
    set(switch(ui, &tr!(text, "settings-reduced-motion"), settings.reduced_motion)
        .map(Setting::ReducedMotion));
    set(switch(ui, &tr!(text, "speed-play"), settings.speed_play).map(Setting::SpeedPlay));
    if switch(ui, &tr!(text, "settings-sound"), !settings.muted).is_some() {
        view.send(Request::ToggleMute);
    }
    let name = tr!(text, "settings-volume");
    let rect = control_band(ui, 26.0);
    let words = ui.painter().text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        &name,
        theme::regular(BODY),
        view.colors.ink,
    );
    let value = settings.volume_percent.div_ceil(VOLUME_STEP).into();
    let rect = rect.with_min_x(words.right() + 12.0);
    let volume = Slider { name: &name, value, most: (100 / VOLUME_STEP).into(), step: 1, rect }
        .show(ui, "volume");
    set(volume.map(|steps| Setting::Volume(steps as u8 * VOLUME_STEP)));
    if !view.by_finger {
        let keys = Request::Show(Page::Keys);
        view.offer(ui, &keys, view.button(&keys).icon(Icon::Next));
    }
}

fn choose_language(ui: &mut Ui, view: View<'_>) -> Option<Setting> {
    let text = view.text;
    let named = LANGUAGES.iter().map(|&(tag, name)| (Some(tag), name.to_owned()));
    let languages = [(None, tr!(text, "language-system"))].into_iter().chain(named);
    let current = view.settings.language.as_deref().map(|tag| nearest_language(Some(tag)));
    let chosen = choice(ui, &tr!(text, "settings-language"), &current, languages);
    // On a phone, this page covers the message line.
    if view.notifications.iter().any(|it| matches!(it, Notification::LanguageUnreachable)) {
        let title = text.closed(&tr!(text, "language-unreachable"));
        let words = text.sentences([title, tr!(text, "language-unreachable-detail")]);
        tinted(ui, &words, theme::regular(BODY), view.colors.bad.strong);
    } else if text.language() != "en" {
        caption(ui, &tr!(text, "settings-language-detail"));
    }
    chosen.map(Setting::Language)
}
