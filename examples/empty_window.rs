//! The yardstick for start-up time, memory and size: an eframe window or page with one label, and
//! the same features, size and typeface as Hanoi's.

use eframe::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use eframe::egui::{FontData, FontFamily, Ui};

struct Empty;

impl eframe::App for Empty {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        ui.label("Nothing to see here");
    }
}

fn creator() -> eframe::AppCreator<'static> {
    Box::new(|creation| {
        let font = FontData::from_static(include_bytes!("../assets/fonts/Inter-Regular.otf"));
        let family =
            InsertFontFamily { family: FontFamily::Proportional, priority: FontPriority::Highest };
        creation.egui_ctx.add_font(FontInsert::new("Inter", font, vec![family]));
        Ok(Box::new(Empty))
    })
}

#[cfg(not(target_family = "wasm"))]
fn main() -> eframe::Result {
    let viewport = eframe::egui::ViewportBuilder::default().with_inner_size([1200.0, 760.0]);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    eframe::run_native("empty", options, creator())
}

#[cfg(target_family = "wasm")]
fn main() {
    use wasm_bindgen::JsCast;
    let document = eframe::web_sys::window().and_then(|window| window.document());
    let Some(canvas) = document.and_then(|it| it.get_element_by_id("canvas")) else { return };
    wasm_bindgen_futures::spawn_local(async {
        let options = eframe::WebOptions { dithering: false, ..Default::default() };
        _ = eframe::WebRunner::new().start(canvas.unchecked_into(), options, creator()).await;
    });
}
