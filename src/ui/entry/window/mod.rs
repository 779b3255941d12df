//! The app in a desktop's window.

mod desktop_theme;
pub mod screen_reader;

use eframe::egui::{IconData, Vec2, ViewportBuilder};
use winit::dpi::LogicalSize;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::Window;

use crate::launch::Launch;
use crate::platform::desktop::{
    Chooser, Folders, Speaker, StartFailure, guard_window, leave_console,
};
use crate::platform::persistence::Persistence;
use crate::text::Text;
use crate::ui::app::{App, Environment};
use crate::ui::style::shape::SMALLEST_WINDOW;
use screen_reader::ScreenReader;

const LATIN_TITLE: &str = "Hanoi";
const DESKTOP_TRIM: Vec2 = Vec2::new(16.0, 88.0);

/// Runs the window until it is closed. The error is a sentence for standard error.
pub fn open(launch: Launch, text: &Text) -> Result<(), String> {
    guard_window(text, || {
        let (persistence, restored) =
            Folders::of_user().map(|it| Persistence::open(Box::new(it))).unzip();
        let restored = restored.unwrap_or_default();
        let [width, height] = restored.settings.window_size.map(f32::from);
        let viewport = ViewportBuilder::default()
            .with_title(LATIN_TITLE)
            .with_app_id("hanoi")
            .with_icon(icon())
            .with_inner_size(Vec2::new(width, height).max(SMALLEST_WINDOW))
            .with_min_inner_size(SMALLEST_WINDOW)
            .with_maximized(restored.settings.maximized);
        let create: eframe::AppCreator<'_> = Box::new(|creation| {
            desktop_theme::follow(&creation.egui_ctx);
            let window = creation.winit_window().inspect(|window| fit_the_screen(window));
            let chooser = window.map_or_else(Chooser::default, Chooser::over);
            let environment = Environment::new(persistence, restored, chooser);
            let mut app = App::new(&creation.egui_ctx, launch, environment);
            creation.egui_ctx.add_plugin(ScreenReader::default());
            let mut speaker = Speaker::default();
            app.sounds.speaker = Box::new(move |sound, volume| speaker.play(sound, volume));
            // The title bar that winit draws on Wayland has only a Latin font.
            let display = creation.display_handle().map(|display| display.as_raw());
            app.appearance.fixed_title =
                matches!(display, Ok(RawDisplayHandle::Wayland(_))).then_some(LATIN_TITLE);
            leave_console();
            Ok(Box::new(app))
        });
        eframe::run_native(
            "hanoi",
            // No gradient here is wide enough to band, and software OpenGL pays for each pixel.
            eframe::NativeOptions { viewport, dithering: false, ..Default::default() },
            create,
        )
        .map_err(start_failure)
    })
}

/// eframe allows a window the whole screen, which leaves no room for its frame or a task bar.
fn fit_the_screen(window: &Window) {
    let screen = window.current_monitor().filter(|_| !window.is_maximized());
    let Some(screen) = screen.map(|screen| screen.size().to_logical::<f32>(window.scale_factor()))
    else {
        return;
    };
    let size = window.inner_size().to_logical::<f32>(window.scale_factor());
    let room = (Vec2::new(screen.width, screen.height) - DESKTOP_TRIM).max(SMALLEST_WINDOW);
    if size.width > room.x || size.height > room.y {
        _ = window
            .request_inner_size(LogicalSize::new(size.width.min(room.x), size.height.min(room.y)));
    }
}

/// On macOS an empty icon leaves the bundle's own, sharper one in the Dock.
fn icon() -> IconData {
    let png = include_bytes!("../../../../assets/icon/hanoi-128.png");
    eframe::icon_data::from_png_bytes(png)
        .ok()
        .filter(|_| !cfg!(target_os = "macos"))
        .unwrap_or_default()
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
