//! A picture of every main screen, in both themes and at three sizes, against those in
//! `tests/data/snapshots`. `HANOI_UPDATE_SNAPSHOTS=1` writes them anew.

use std::fs;

use eframe::egui::{Color32, ColorImage};

use super::*;
use crate::files::settings::Tab;
use crate::files::settings::ThemeChoice;
use crate::lesson::{Lesson, Part};
use crate::play::{Command, SetCommand};
use crate::set::Shipped;
use crate::ui::picture::rasterize;
use crate::ui::request::{Page, Request, Setting};
use crate::ui::style::theme::Palette;

const SLOPPY: &str = "1 2 2 3 1 2 3 2 1 3 2 1 2 3 1 3";

pub struct Screen {
    pub name: &'static str,
    pub code: &'static str,
    pub reach: fn(&mut Window) -> &mut Window,
}

/// The overlap test walks this list too.
pub const SCREENS: [Screen; 26] = [
    Screen { name: "first", code: "classic:AAA:C", reach: |it| it },
    Screen { name: "hint", code: "classic:ABCA:C", reach: |it| it.keys("H") },
    Screen { name: "won", code: "classic:AAA:C", reach: |it| it.strike(SLOPPY) },
    Screen { name: "why", code: "classic:AAAA:C", reach: |it| it.tab(Tab::Why).keys("1 2") },
    Screen { name: "code", code: "classic:AAAA:C", reach: |it| it.tab(Tab::Code).keys("I I I I") },
    Screen {
        name: "gather",
        code: "classic:ABCA:C",
        reach: |it| it.tab(Tab::Code).keys("I I I I I"),
    },
    Screen {
        name: "slip",
        code: "classic:AAA:C",
        reach: |it| {
            let list = include_str!("../../../tests/data/student-output/slip-second-call.txt");
            it.check(list).request(Request::StepSlip).keys("O")
        },
    },
    Screen {
        name: "split",
        code: "four-pegs:AAAAAAAAAAAAAAAAAAAA:D",
        reach: |it| it.tab(Tab::Why),
    },
    Screen { name: "map", code: "classic:AAAA:C", reach: |it| it.tab(Tab::Map).keys("1 3 1 2") },
    Screen {
        name: "retry",
        code: "classic:AAA:C",
        reach: |it| it.strike(SLOPPY).tab(Tab::Review).request(Command::Retry(1)),
    },
    Screen {
        name: "replay",
        code: "classic:AAA:C",
        reach: |it| it.strike(SLOPPY).request(Command::Replay).keys("PageDown PageDown PageDown"),
    },
    Screen { name: "lesson", code: "classic:AAA:C", reach: |it| it.part(10).keys("1 1 2") },
    Screen { name: "small-tower", code: "classic:AAA:C", reach: |it| it.part(12).keys("2") },
    Screen {
        name: "rule",
        code: "classic:AAA:C",
        reach: |it| it.part(9).request(Request::Show(Page::Rule)),
    },
    Screen {
        name: "tip-lesson",
        code: "classic:AAA:C",
        reach: |it| it.request(Command::ResumeLesson(Lesson::Tip)),
    },
    Screen {
        name: "journey",
        code: "classic:AAA:C",
        reach: |it| it.strike(SLOPPY).request(Request::Show(Page::Journey)),
    },
    Screen { name: "covered", code: "classic:AAA:C", reach: |it| it.keys("1 3").tab(Tab::Why) },
    Screen {
        name: "blindfold-run",
        code: "classic:AAA:C",
        reach: |it| {
            it.request(Request::ToggleBlindfold).request(Request::StartSpeedPlay).strike("F D")
        },
    },
    Screen {
        name: "checked",
        code: "classic:AAA:C",
        reach: |it| it.check("A->C\nA->B\nA->B\nA->C\n"),
    },
    Screen { name: "no-list", code: "classic:AAA:C", reach: |it| it.check("I did not finish") },
    Screen {
        name: "set",
        code: "classic:AAA:C",
        reach: |it| it.request(Request::OpenSet(Shipped::Planning.set().into())).strike("2 1"),
    },
    Screen {
        name: "set-table",
        code: "classic:AAA:C",
        reach: |it| {
            it.request(Request::OpenSet(Shipped::Pattern.set().into())).strike("1 3");
            it.request(Command::InSet(SetCommand::Predict(62)));
            it.request(Request::Show(Page::SetResults))
        },
    },
    Screen {
        name: "set-solved",
        code: "classic:AAA:C",
        reach: |it| it.request(Request::OpenSet(Shipped::Pattern.set().into())).strike("1 3"),
    },
    Screen {
        name: "sets",
        code: "classic:AAA:C",
        reach: |it| it.request(Request::Show(Page::Sets)),
    },
    Screen { name: "play-page", code: "classic:AAA:C", reach: |it| it.keys("ctrl+N") },
    Screen {
        name: "records",
        code: "classic:AAA:C",
        reach: |it| it.strike(SLOPPY).request(Request::Show(Page::Records)),
    },
];

impl Window {
    fn request(&mut self, request: impl Into<Request>) -> &mut Self {
        self.0.state_mut().execute(request);
        self.wait(0.2)
    }

    fn part(&mut self, id: u8) -> &mut Self {
        self.request(Command::Lesson(Part::with_id(id).unwrap()))
    }

    fn tab(&mut self, tab: Tab) -> &mut Self {
        self.0.state_mut().preferences.settings.learn_open = true;
        self.request(Request::Set(Setting::Tab(tab)))
    }

    fn check(&mut self, list: &str) -> &mut Self {
        self.paste(list).until(|window| window.app().play.has_checked_file())
    }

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
