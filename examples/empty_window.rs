//! The yardstick for start-up time and memory: an eframe window with one label, and the same
//! features, size and typeface as Hanoi's.

use eframe::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use eframe::egui::{FontData, FontFamily, Ui, ViewportBuilder};

struct Empty;

impl eframe::App for Empty {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        ui.label("Nothing to see here");
    }
}

fn main() -> eframe::Result {
    let viewport = ViewportBuilder::default().with_inner_size([1200.0, 760.0]);
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        let font = FontData::from_static(include_bytes!("../assets/fonts/Inter-Regular.otf"));
        let family =
            InsertFontFamily { family: FontFamily::Proportional, priority: FontPriority::Highest };
        creation.egui_ctx.add_font(FontInsert::new("Inter", font, vec![family]));
        Ok(Box::new(Empty))
    });
    eframe::run_native(
        "empty",
        eframe::NativeOptions { viewport, dithering: false, ..Default::default() },
        create,
    )
}
