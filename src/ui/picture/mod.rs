//! Pictures for slides. They are drawn by the window's own code, but off the screen, so that their
//! sharpness owes nothing to the window's size.

mod raster;

use std::io;

use eframe::egui::{ColorImage, Context, Pos2, RawInput, Rect, Ui, Vec2, vec2};

pub use raster::rasterize;

use crate::platform::system::PICTURE_WIDTH;
use crate::text::Text;
use crate::ui::style::fonts;
use crate::ui::style::theme::Palette;

const SIZE: Vec2 = vec2(800.0, 450.0);
const PIXELS_PER_POINT: f32 = PICTURE_WIDTH / SIZE.x;

pub fn render(
    text: &Text,
    colors: &'static Palette,
    mut draw: impl FnMut(&mut Ui, Rect),
) -> ColorImage {
    let ctx = Context::default();
    let whole = Rect::from_min_size(Pos2::ZERO, SIZE);
    ctx.set_fonts(fonts::definitions(text));
    colors.install(&ctx);
    let mut input = RawInput { screen_rect: Some(whole), ..RawInput::default() };
    input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point =
        Some(PIXELS_PER_POINT);
    let mut output = ctx.run_ui(input, |ui| draw(ui, whole.shrink(16.0)));
    output.textures_delta.clear();
    rasterize(&ctx, output.shapes, colors.table)
}

pub fn png(picture: &ColorImage) -> io::Result<Vec<u8>> {
    let [width, height] = picture.resolution().map(|length| length as u32);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(picture.as_raw())?;
    Ok(bytes)
}
