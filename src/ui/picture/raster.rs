//! Draws a frame on the processor, so that it needs no GPU and is the same on every machine.

use std::ops::Range;

use eframe::egui::epaint::{ClippedShape, Primitive, Vertex};
use eframe::egui::{Color32, ColorImage, Context, Pos2, Rect, Vec2, vec2};

/// `shapes` are those of the frame that `ctx` has just run.
pub fn rasterize(ctx: &Context, shapes: Vec<ClippedShape>, background: Color32) -> ColorImage {
    let scale = ctx.pixels_per_point();
    let size = (ctx.content_rect().size() * scale).round();
    let whole = Rect::from_min_size(Pos2::ZERO, size);
    let mut picture = ColorImage::filled([size.x as usize, size.y as usize], background);
    let parts = ctx.tessellate(shapes, scale);
    #[expect(clippy::redundant_closure_for_method_calls, reason = "the method fixes a lifetime")]
    let glyphs = ctx.fonts(|fonts| fonts.image());
    for part in parts {
        let Primitive::Mesh(mesh) = part.primitive else { continue };
        let clip = (part.clip_rect * scale).intersect(whole);
        for indices in mesh.triangles() {
            let corners = indices.map(|index| {
                let vertex = mesh.vertices[index as usize];
                Vertex { pos: vertex.pos * scale, ..vertex }
            });
            fill(&mut picture, corners, clip, &glyphs);
        }
    }
    picture
}

/// Fills the pixels whose centres lie in a triangle. Neighbours share no pixel and leave no gap.
fn fill(picture: &mut ColorImage, mut corners: [Vertex; 3], clip: Rect, glyphs: &ColorImage) {
    corners.sort_by(|one, other| one.pos.y.total_cmp(&other.pos.y));
    let [top, middle, bottom] = corners.map(|corner| corner.pos);
    let is_flat = corners.iter().all(|it| it.color == corners[0].color && it.uv == corners[0].uv);
    let flat_color = is_flat.then(|| shade(&corners, [1.0, 0.0, 0.0], glyphs));
    let area = cross(middle - top, bottom - top);
    let width = picture.width();
    for row in centres(top.y.max(clip.top()), bottom.y.min(clip.bottom())) {
        let y = row as f32 + 0.5;
        let edge = |from: Pos2, to: Pos2| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        let long = edge(top, bottom);
        let short = if y < middle.y { edge(top, middle) } else { edge(middle, bottom) };
        let pixels = &mut picture.pixels_mut()[row * width..][..width];
        for column in centres(long.min(short).max(clip.left()), long.max(short).min(clip.right())) {
            let color = flat_color.unwrap_or_else(|| {
                let offset = Pos2::new(column as f32 + 0.5, y) - top;
                let second = cross(offset, bottom - top) / area;
                let third = cross(middle - top, offset) / area;
                shade(&corners, [1.0 - second - third, second, third], glyphs)
            });
            pixels[column] = pixels[column].blend(color);
        }
    }
}

/// The colour at the point that has these shares of the three corners.
fn shade(corners: &[Vertex; 3], shares: [f32; 3], glyphs: &ColorImage) -> Color32 {
    let [first, second, third] = corners;
    let mix = |a: f32, b: f32, c: f32| a * shares[0] + b * shares[1] + c * shares[2];
    let uv =
        vec2(mix(first.uv.x, second.uv.x, third.uv.x), mix(first.uv.y, second.uv.y, third.uv.y));
    let column = (uv.x * glyphs.width() as f32) as usize;
    let row = (uv.y * glyphs.height() as f32) as usize;
    let texel = glyphs.pixels().get(row * glyphs.width() + column).unwrap_or(&Color32::WHITE);
    let channel = |index: usize| {
        let of = |corner: &Vertex| f32::from(corner.color[index]);
        mix(of(first), of(second), of(third)).round() as u8
    };
    Color32::from_rgba_premultiplied(channel(0), channel(1), channel(2), channel(3)) * *texel
}

fn cross(one: Vec2, other: Vec2) -> f32 {
    one.x * other.y - one.y * other.x
}

/// The rows or columns whose centres lie between two edges.
fn centres(low: f32, high: f32) -> Range<usize> {
    (low - 0.5).ceil() as usize..(high - 0.5).ceil() as usize
}
