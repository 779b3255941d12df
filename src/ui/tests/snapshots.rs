//! A picture of every main screen, in both themes and at three sizes, against those in
//! `tests/data/snapshots`. `HANOI_UPDATE_SNAPSHOTS=1` writes them anew.

use std::fs;

use eframe::egui::{Color32, ColorImage};

use super::screens::SCREENS;
use super::*;
use crate::files::settings::ThemeChoice;
use crate::ui::picture::rasterize;
use crate::ui::request::{Request, Setting};
use crate::ui::style::theme::Palette;

impl Window {
    fn picture(&self) -> ColorImage {
        let ctx = &self.0.ctx;
        rasterize(ctx, self.0.output().shapes.clone(), Palette::of(ctx).table)
    }
}

/// Averages each square of `factor` pixels, and keeps five bits of each colour. A changed word or
/// a shifted control still shows, and the files stay small.
fn reduced(picture: &ColorImage, factor: usize) -> (usize, Vec<u8>) {
    let width = picture.width() / factor;
    let height = picture.height() / factor;
    let mut sums = vec![0_usize; width * height * 3];
    for (y, row) in picture.pixels().chunks(picture.width()).enumerate() {
        for (x, pixel) in row.iter().enumerate() {
            let [red, green, blue, _] = Color32::to_array(pixel);
            let at = (y / factor * width + x / factor) * 3;
            sums[at] += usize::from(red);
            sums[at + 1] += usize::from(green);
            sums[at + 2] += usize::from(blue);
        }
    }
    (width, sums.into_iter().map(|sum| (sum / factor / factor) as u8 | 0b111).collect())
}

fn write_png(path: &Path, width: usize, rgb: &[u8]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let height = rgb.len() / 3 / width;
    let mut encoder =
        png::Encoder::new(fs::File::create(path).unwrap(), width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header().unwrap().write_image_data(rgb).unwrap();
}

fn read_png(path: &Path) -> Option<Vec<u8>> {
    let file = std::io::BufReader::new(fs::File::open(path).ok()?);
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut rgb = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut rgb).ok()?;
    Some(rgb)
}

/// Systems round a sine differently, which can move a colour by one step, or an edge at a few pixels.
fn is_alike(one: &[u8], other: &[u8]) -> bool {
    let differing = one.iter().zip(other).filter(|(one, other)| one.abs_diff(**other) > 8).count();
    one.len() == other.len() && differing <= 9
}

fn compare_every_screen(size_name: &str, window_size: [u16; 2], factor: usize) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut changed = Vec::new();
    for screen in &SCREENS {
        let settings = Settings { window_size, reduced_motion: true, ..Settings::default() };
        let mut window = Window::with(screen.code, settings);
        match size_name {
            "projector" => _ = window.keys("F11 ctrl+L"),
            "phone" => window.0.state_mut().input.by_finger = true,
            _ => {}
        }
        (screen.reach)(&mut window).wait(1.0);
        for (theme_name, theme) in [("light", ThemeChoice::Light), ("dark", ThemeChoice::Dark)] {
            window.request(Request::Set(Setting::Theme(theme)));
            let (width, rgb) = reduced(&window.picture(), factor);
            let name = format!("{}-{size_name}-{theme_name}.png", screen.name);
            let stored = root.join("tests/data/snapshots").join(&name);
            if read_png(&stored).is_some_and(|stored| is_alike(&stored, &rgb)) {
                continue;
            }
            if std::env::var_os("HANOI_UPDATE_SNAPSHOTS").is_some() {
                write_png(&stored, width, &rgb);
            } else {
                write_png(&root.join("target/snapshots").join(&name), width, &rgb);
                changed.push(name);
            }
        }
    }
    assert!(changed.is_empty(), "these now look as they do in target/snapshots: {changed:#?}");
}

#[test]
fn on_a_desktop() {
    compare_every_screen("desktop", [1200, 760], 2);
}

#[test]
fn at_a_projector() {
    compare_every_screen("projector", [1024, 768], 2);
}

#[test]
fn on_a_phone() {
    compare_every_screen("phone", [360, 640], 1);
}
