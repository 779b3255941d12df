use std::sync::LazyLock;

use eframe::egui::{Align2, Ui};

use crate::files::settings::{ThemeChoice, ZOOM_PERCENTS};
use crate::text::{Text, tr};
use crate::ui::request::{Page, Request, Setting};
use crate::ui::style::theme::{self, BODY};
use crate::ui::view::View;
use crate::ui::widgets::{Icon, Slider, caption, choice, control_band, switch};

const VOLUME_STEP: u8 = 10;

/// Each language's tag and its own name for itself.
static LANGUAGES: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| {
    Text::languages().map(|tag| (tag, tr!(Text::new(tag), "language-name"))).collect()
});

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
    let languages = [(None, tr!(text, "language-system"))]
        .into_iter()
        .chain(LANGUAGES.iter().map(|(tag, name)| (Some(*tag), name.clone())));
    let language = settings.language.as_ref().map(|_| text.language());
    set(choice(ui, &tr!(text, "settings-language"), &language, languages).map(Setting::Language));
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
