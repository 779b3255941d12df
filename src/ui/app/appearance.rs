//! The window's theme, scale and title, and its size as a setting.

use eframe::egui::{self, Theme, ThemePreference, ViewportCommand};

use super::App;
use super::spoken_powers::SpokenPowers;
use crate::files::settings::ThemeChoice;
use crate::text::tr;
use crate::ui::style::theme::Palette;

/// The interface is enlarged in windows larger than this, so that 4K does not mean tiny type.
const ROOMY_WINDOW: egui::Vec2 = egui::vec2(1700.0, 1000.0);
/// Zoom never leaves less room than this.
const SNUG_WINDOW: egui::Vec2 = egui::vec2(640.0, 480.0);
/// Presentation mode enlarges it until the screen holds about this much.
const PRESENTATION_WINDOW: egui::Vec2 = egui::vec2(760.0, 500.0);

#[derive(Default)]
pub struct Appearance {
    /// In presentation mode, whether the Learn panel was open before it.
    pub presenting: Option<bool>,
    /// The language that the title and the spoken powers are in.
    titled_in: Option<&'static str>,
    /// For a title bar that cannot draw every language.
    pub fixed_title: Option<&'static str>,
}

impl App {
    pub(super) fn toggle_presentation(&mut self) {
        let settings = &mut self.preferences.settings;
        if let Some(learn_was_open) = self.appearance.presenting.take() {
            settings.learn_open = learn_was_open;
        } else {
            self.appearance.presenting = Some(settings.learn_open);
            settings.learn_open = true;
        }
        let is_presenting = self.appearance.presenting.is_some();
        self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_presenting));
    }

    pub(super) fn apply_appearance(&mut self) {
        let ctx = &self.ctx;
        ctx.set_theme(match self.preferences.settings.theme {
            ThemeChoice::System => ThemePreference::System,
            ThemeChoice::Light => ThemePreference::Light,
            ThemeChoice::Dark => ThemePreference::Dark,
        });
        Palette::new(ctx.theme() == Theme::Dark, self.appearance.presenting.is_some()).install(ctx);
        let animation_time = if self.preferences.settings.reduced_motion { 0.0 } else { 0.1 };
        if (ctx.global_style().animation_time - animation_time).abs() > f32::EPSILON {
            ctx.all_styles_mut(|style| style.animation_time = animation_time);
        }

        let size = ctx.content_rect().size() * ctx.zoom_factor();
        let times = |room: egui::Vec2| ((size / room).min_elem() * 20.0 + 0.1).floor() / 20.0;
        let enlarged = times(if self.appearance.presenting.is_some() {
            PRESENTATION_WINDOW
        } else {
            ROOMY_WINDOW
        })
        .max(1.0);
        ctx.set_zoom_factor(
            (enlarged * f32::from(self.preferences.settings.zoom_percent) / 100.0)
                .min(times(SNUG_WINDOW).max(1.0)),
        );

        let (maximized, fullscreen) =
            ctx.input(|input| (input.viewport().maximized, input.viewport().fullscreen));
        if self.appearance.presenting.is_none() && fullscreen != Some(true) {
            self.preferences.settings.maximized = maximized == Some(true);
            if !self.preferences.settings.maximized {
                self.preferences.settings.window_size =
                    [size.x, size.y].map(|length| length.round() as u16);
            }
        }
        let title = tr!(self.preferences.text, "app-title");
        if self.appearance.titled_in.replace(self.preferences.text.language())
            != Some(self.preferences.text.language())
        {
            ctx.with_plugin(|it: &mut SpokenPowers| it.0 = self.preferences.text.power_words());
            ctx.send_viewport_cmd(ViewportCommand::Title(
                self.appearance.fixed_title.map_or(title.clone(), str::to_owned),
            ));
        }
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label(title));
    }
}
