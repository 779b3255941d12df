//! The window. Only this module knows egui.

mod app;
mod board;
mod command;
mod desktop_theme;
mod dialogs;
mod execute;
mod filing;
mod fonts;
mod input;
mod job;
mod pacing;
mod panels;
mod play;
mod shortcuts;
mod theme;
mod view;
mod widgets;

use eframe::egui::{Vec2, ViewportBuilder};

pub use app::App;

use crate::cli::Launch;
use crate::files::storage::{Folders, Restored, Shelves};
use crate::platform::{StartFailure, guard_window};
use crate::text::{Text, tr};

const SMALLEST_WINDOW: Vec2 = Vec2::new(640.0, 480.0);

/// Runs the window until it is closed. The error is a sentence for standard error.
pub fn open_window(launch: Launch, text: &Text) -> Result<(), String> {
    guard_window(text, || {
        let (shelves, restored) = match Folders::of_user().as_ref().map(Shelves::open) {
            Some((shelves, restored)) => (Some(shelves), restored),
            None => (None, Restored::default()),
        };
        let [width, height] = restored.settings.window_size.map(f32::from);
        let viewport = ViewportBuilder::default()
            .with_title(tr!(text, "app-title"))
            .with_app_id("hanoi")
            .with_icon(
                eframe::icon_data::from_png_bytes(include_bytes!(
                    "../../assets/icon/hanoi-128.png"
                ))
                .unwrap_or_default(),
            )
            .with_inner_size(Vec2::new(width, height).max(SMALLEST_WINDOW))
            .with_min_inner_size(SMALLEST_WINDOW)
            .with_maximized(restored.settings.maximized);
        let create: eframe::AppCreator<'_> = Box::new(|creation| {
            desktop_theme::follow(&creation.egui_ctx);
            Ok(Box::new(App::new(&creation.egui_ctx, launch, shelves, restored)))
        });
        eframe::run_native(
            "hanoi",
            eframe::NativeOptions { viewport, ..Default::default() },
            create,
        )
        .map_err(start_failure)
    })
}

fn start_failure(error: eframe::Error) -> StartFailure {
    match error {
        eframe::Error::WinitEventLoop(cause) => StartFailure::of_event_loop(&cause),
        eframe::Error::Glutin(_)
        | eframe::Error::NoGlutinConfigs(..)
        | eframe::Error::OpenGL(_) => StartFailure::NoOpenGl(error.to_string()),
        _ => StartFailure::Other(error.to_string()),
    }
}

#[cfg(test)]
mod tests;
