//! The window's theme, scale and title, and its size as a setting.

use eframe::egui::{self, Theme, ThemePreference, ViewportCommand};

use super::App;
use super::spoken_powers::SpokenPowers;
use crate::files::settings::ThemeChoice;
use crate::game::Mode;
use crate::text::tr;
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{self, Palette};

/// The interface is enlarged in windows larger than this, so that 4K does not mean tiny type.
const ROOMY_WINDOW: egui::Vec2 = egui::vec2(1700.0, 1000.0);
/// Zoom always leaves room for one of these, the least that the upright and the flat layout need.
const SNUG_WINDOWS: [egui::Vec2; 2] = [egui::vec2(288.0, 408.0), egui::vec2(512.0, 224.0)];
/// Presentation mode enlarges it until the screen holds about this much.
const PRESENTATION_WINDOW: egui::Vec2 = egui::vec2(760.0, 500.0);

#[derive(Default)]
pub struct Appearance {
    /// In presentation mode, whether the Learn panel was open before it.
    pub presenting: Option<bool>,
    /// While the Learn panel needs the whole window, whether it was wide before.
    learn_was_wide: Option<bool>,
    /// While something goes on on the board, whether the panel was closed to show it.
    learn_gave_way: Option<bool>,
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

    /// Widens the panel when it comes to need a small window to itself, and puts it back after.
    /// In between, the player may still narrow it.
    fn make_room_for_learn(&mut self) {
        let shape = Shape::of(&self.ctx);
        let settings = &mut self.preferences.settings;
        let has_text = shape.is_small() && self.play.has_checked_file();
        let needs_room = settings.learn_open && (shape.is_cramped() || has_text);
        match (needs_room, self.appearance.learn_was_wide) {
            (true, None) => {
                self.appearance.learn_was_wide = Some(settings.learn_wide);
                settings.learn_wide = true;
            }
            (false, Some(was_wide)) => {
                self.appearance.learn_was_wide = None;
                settings.learn_wide = was_wide;
            }
            _ => {}
        }
    }

    /// A lesson or a retry that starts from the full-screen panel must not go on behind it.
    fn make_room_for_the_board(&mut self) {
        let play = self.play.visible();
        let is_busy = play.lesson().is_some()
            || play.retry().is_some()
            || play.replay().is_some()
            || play.open_set().is_some()
            || play.mode() == Mode::TipOnly;
        let settings = &mut self.preferences.settings;
        match (is_busy, self.appearance.learn_gave_way) {
            (true, None) => {
                let is_covered =
                    settings.learn_open && settings.learn_wide && Shape::of(&self.ctx).is_small();
                self.appearance.learn_gave_way = Some(is_covered);
                settings.learn_open &= !is_covered;
            }
            (false, Some(gave_way)) => {
                self.appearance.learn_gave_way = None;
                settings.learn_open |= gave_way;
            }
            _ => {}
        }
    }

    pub(super) fn apply_appearance(&mut self) {
        self.make_room_for_learn();
        self.make_room_for_the_board();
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
        let wanted = enlarged * f32::from(self.preferences.settings.zoom_percent) / 100.0;
        let least = if theme::is_for_fingers(ctx) { 1.0 } else { 0.0 };
        let most = SNUG_WINDOWS.map(times).into_iter().fold(1.0, f32::max);
        ctx.set_zoom_factor(wanted.clamp(least, most));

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
