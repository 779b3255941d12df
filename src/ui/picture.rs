//! Pictures for slides. They are drawn by the window's own code, but off the screen, so that their
//! sharpness owes nothing to the window's size.

use std::io;

use eframe::egui::epaint::{ImageData, Primitive, Vertex};
use eframe::egui::{Color32, ColorImage, Context, Pos2, RawInput, Rect, TextureId, Ui, Vec2, vec2};

use crate::platform::system::PICTURE_WIDTH;
use crate::ui::style::fonts;
use crate::ui::style::theme::Palette;

const SIZE: Vec2 = vec2(800.0, 450.0);
const PIXELS_PER_POINT: f32 = PICTURE_WIDTH / SIZE.x;

pub fn render(colors: &'static Palette, mut draw: impl FnMut(&mut Ui, Rect)) -> ColorImage {
    let (ctx, whole) = (Context::default(), Rect::from_min_size(Pos2::ZERO, SIZE));
    ctx.set_fonts(fonts::definitions());
    colors.install(&ctx);
    let mut input = RawInput { screen_rect: Some(whole), ..RawInput::default() };
    input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point =
        Some(PIXELS_PER_POINT);
    let mut output = ctx.run_ui(input, |ui| draw(ui, whole.shrink(16.0)));
    // A new context sends its glyphs as one whole image.
    let glyphs =
        output.textures_delta.set.remove(&TextureId::default()).and_then(|mut it| it.pop());
    output.textures_delta.clear();
    let pixels = (SIZE * PIXELS_PER_POINT).round();
    let mut picture = ColorImage::filled([pixels.x as usize, pixels.y as usize], colors.table);
    let Some(ImageData::Color(glyphs)) = glyphs.map(|delta| delta.image) else { return picture };
    for part in ctx.tessellate(output.shapes, PIXELS_PER_POINT) {
        let Primitive::Mesh(mesh) = part.primitive else { continue };
        for corners in mesh.triangles() {
            let clip = part.clip_rect.intersect(whole) * PIXELS_PER_POINT;
            fill(&mut picture, corners.map(|index| mesh.vertices[index as usize]), clip, &glyphs);
        }
    }
    picture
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

/// Fills the pixels whose centres lie in a triangle. Neighbours share no pixel and leave no gap.
fn fill(picture: &mut ColorImage, mut corners: [Vertex; 3], clip: Rect, glyphs: &ColorImage) {
    corners.sort_by(|one, other| one.pos.y.total_cmp(&other.pos.y));
    let [top, middle, bottom] = corners.map(|corner| corner.pos * PIXELS_PER_POINT);
    let cross = |one: Vec2, other: Vec2| one.x * other.y - one.y * other.x;
    let (area, texels) =
        (cross(middle - top, bottom - top), vec2(glyphs.width() as f32, glyphs.height() as f32));
    let centres = |low: f32, high: f32| (low - 0.5).ceil() as usize..(high - 0.5).ceil() as usize;
    for row in centres(top.y.max(clip.top()), bottom.y.min(clip.bottom())) {
        let y = row as f32 + 0.5;
        let edge = |from: Pos2, to: Pos2| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        let (long, short) = (
            edge(top, bottom),
            if y < middle.y { edge(top, middle) } else { edge(middle, bottom) },
        );
        for column in centres(long.min(short).max(clip.left()), long.max(short).min(clip.right())) {
            let offset = Pos2::new(column as f32 + 0.5, y) - top;
            let (second, third) =
                (cross(offset, bottom - top) / area, cross(middle - top, offset) / area);
            let shares = [1.0 - second - third, second, third];
            let mix = |part: &dyn Fn(&Vertex) -> f32| -> f32 {
                corners.iter().zip(shares).map(|(corner, share)| part(corner) * share).sum()
            };
            let texel = vec2(mix(&|it| it.uv.x), mix(&|it| it.uv.y)) * texels;
            let texel = glyphs.pixels().get(texel.y as usize * glyphs.width() + texel.x as usize);
            let [red, green, blue, alpha] =
                [0, 1, 2, 3].map(|channel| mix(&|it| it.color[channel].into()).round() as u8);
            let color = Color32::from_rgba_premultiplied(red, green, blue, alpha)
                * *texel.unwrap_or(&Color32::WHITE);
            picture[(column, row)] = picture[(column, row)].blend(color);
        }
    }
}
