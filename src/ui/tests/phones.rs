//! What every screen owes a phone.

use std::sync::Arc;

use eframe::egui::{Galley, Shape};

use super::snapshots::{SCREENS, Screen};
use super::*;
use crate::text::{Text, tr};
use crate::ui::request::{Page, Request};

/// The least that browsers leave of a small phone, upright and sideways.
const SMALLEST: [[u16; 2]; 2] = [[360, 512], [640, 280]];
const USUAL: [[u16; 2]; 2] = [[360, 640], [640, 360]];

/// The screens that have no snapshot.
const MORE_SCREENS: [Screen; 11] = [
    Screen { name: "settings", code: "classic:AAA:C", reach: |it| it.open_page(Page::Settings) },
    Screen { name: "help", code: "classic:AAA:C", reach: |it| it.open_page(Page::Help) },
    Screen { name: "run-over", code: "classic:A:C", reach: Window::finish_a_run },
    Screen { name: "export", code: "classic:AAA:C", reach: |it| it.open_page(Page::Export) },
    Screen { name: "picture", code: "classic:AAA:C", reach: |it| it.open_page(Page::Picture) },
    Screen { name: "holding", code: "four-pegs:AAAA:D", reach: |it| it.keys("1 2 1") },
    Screen { name: "long-hint", code: "classic:ABCAB:B", reach: |it| it.keys("H") },
    Screen {
        name: "set-builder",
        code: "classic:AAA:C",
        reach: |it| it.open_page(Page::Sets).activate("sets-make"),
    },
    Screen {
        name: "set-share",
        code: "classic:AAA:C",
        reach: |it| it.open_page(Page::Sets).activate("sets-share"),
    },
    Screen { name: "class", code: "classic:AAA:C", reach: Window::open_class },
    Screen { name: "table", code: "classic:AAA:C", reach: |it| it.open_class().keys("Enter") },
];

impl Window {
    fn open_page(&mut self, page: Page) -> &mut Self {
        self.0.state_mut().execute(Request::Show(page));
        self.wait(0.2)
    }

    /// Presses the last button whose name has this message in it, in any language.
    fn activate(&mut self, id: &str) -> &mut Self {
        let words = tr!(self.app().preferences.text, id);
        let named = self.0.query_all_by_label_contains(&words);
        let mut buttons = named.filter(|it| it.accesskit_node().role() == Role::Button);
        buttons.next_back().unwrap().click_accesskit();
        drop(buttons);
        self.wait(0.2)
    }

    fn finish_a_run(&mut self) -> &mut Self {
        self.0.state_mut().execute(Request::StartSpeedPlay);
        self.wait(0.2).strike("1 3 3 1")
    }

    fn open_class(&mut self) -> &mut Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/move-lists");
        self.0.state_mut().file_jobs.open(vec![folder.into()]);
        self.until(|it| {
            it.app().screen.dialog.is_some() && it.app().file_jobs.reading_percent().is_none()
        })
    }

    fn painted_text(&self) -> Vec<Arc<Galley>> {
        let mut shapes: Vec<&Shape> = self.0.output().shapes.iter().map(|it| &it.shape).collect();
        let mut galleys = Vec::new();
        while let Some(shape) = shapes.pop() {
            match shape {
                Shape::Vec(parts) => shapes.extend(parts),
                Shape::Text(text) => galleys.push(text.galley.clone()),
                _ => {}
            }
        }
        galleys
    }

    fn small_text(&self) -> Vec<String> {
        let zoom = self.0.ctx.zoom_factor();
        let is_small = |galley: &&Arc<Galley>| {
            galley.job.sections.iter().any(|it| it.format.font_id.size * zoom < 12.0)
        };
        let galleys = self.painted_text();
        galleys.iter().filter(is_small).map(|it| format!("{:?} is small", it.text())).collect()
    }

    /// What scrolls sideways is clipped, and does not count.
    fn text_off_the_edge(&self) -> Vec<String> {
        let screen = self.0.ctx.content_rect();
        let faults = self.0.output().shapes.iter().filter_map(|clipped| {
            let Shape::Text(text) = &clipped.shape else { return None };
            let (rect, clip) = (text.visual_bounding_rect(), clipped.clip_rect);
            let is_off = rect.left() < screen.left() && clip.left() <= screen.left()
                || rect.right() > screen.right() && clip.right() >= screen.right();
            is_off.then(|| format!("{:?} runs off the screen", text.galley.text()))
        });
        faults.collect()
    }

    fn talk_of_keys(&self) -> Vec<String> {
        let english = ["key", "keys", "click", "clicks", "ctrl", "esc", "hover", "mouse"];
        let chinese = ["键", "鼠标", "单击"];
        let is_about_keys = |words: &String| {
            let lower = words.to_lowercase();
            lower.split(|it: char| !it.is_ascii_alphabetic()).any(|word| english.contains(&word))
                || chinese.iter().any(|word| words.contains(word))
        };
        let painted = self.painted_text().into_iter().map(|it| it.text().to_owned());
        painted.filter(is_about_keys).map(|it| format!("{it:?} is not for a finger")).collect()
    }
}

fn assert_every_screen_suits(sizes: [[u16; 2]; 2], zoom_percent: u16) {
    let mut faults = Vec::new();
    for (language, window_size) in Text::languages().flat_map(|it| sizes.map(|size| (it, size))) {
        for screen in SCREENS.iter().chain(&MORE_SCREENS) {
            let settings = Settings {
                window_size,
                zoom_percent,
                language: Some(language.into()),
                reduced_motion: true,
                ..Settings::default()
            };
            let mut window = Window::with(screen.code, settings);
            window.swipe(Pos2::new(1.0, 1.0), Pos2::new(1.0, 1.0));
            (screen.reach)(&mut window).wait(0.3);
            let found = [
                window.misplaced_controls(),
                window.small_text(),
                window.text_off_the_edge(),
                window.talk_of_keys(),
            ];
            let place = format!("{language} {window_size:?} {}", screen.name);
            faults.extend(found.concat().iter().map(|fault| format!("{place}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_screen_suits_the_smallest_phone() {
    assert_every_screen_suits(SMALLEST, 100);
}

#[test]
fn every_screen_suits_a_usual_phone() {
    assert_every_screen_suits(USUAL, 100);
}

#[test]
fn every_screen_suits_the_smallest_phone_enlarged() {
    assert_every_screen_suits(SMALLEST, 125);
}

#[test]
fn interface_size_enlarges_a_phone_and_never_shrinks_it() {
    for window_size in SMALLEST {
        let mut window = Window::touched(&tower(3), window_size);
        window.open_page(Page::Settings).scroll_to("Interface size: 125%");
        assert!((window.tap("Interface size: 125%").0.ctx.zoom_factor() - 1.25).abs() < 0.01);
        assert!((window.keys("ctrl+Minus ctrl+Minus").0.ctx.zoom_factor() - 1.0).abs() < 0.01);
    }
}

#[test]
fn the_timeline_is_in_reach_either_way_up() {
    for window_size in SMALLEST {
        let mut window = Window::touched(&tower(3), window_size);
        window.keys("1 3 1 2");
        if window_size[0] > window_size[1] {
            window.tap("Show the timeline");
        }
        let start = window.control("Timeline").rect().left_center() + vec2(4.0, 0.0);
        assert_eq!(window.misplaced_controls(), [""; 0]);
        window.swipe(start, start).settles_on("AAA", 0);
    }
}

#[test]
fn learn_can_have_the_whole_screen_and_then_the_board_takes_no_taps() {
    for window_size in USUAL {
        let mut window = Window::touched(&tower(3), window_size);
        let peg = window.tap("Learn").peg('A');
        assert!(!window.tap("Widen the panel").tap("Moves").shows("Peg A"));
        assert_eq!(window.swipe(peg, peg).app().play.visible().held(), None);
        window.tap("Narrow the panel").see("Peg A");
    }
}

#[test]
fn learn_takes_the_whole_screen_by_itself_only_while_it_needs_it() {
    let mut lowest = Window::touched(&tower(3), [360, 512]);
    assert!(!lowest.tap("Learn").shows("Peg A"));
    assert!(lowest.tap("Hint").0.get_by_role(Role::Status).rect().height() > 40.0);
    lowest.tap("Learn").see("Peg A");

    let mut usual = Window::touched(&tower(3), [360, 640]);
    assert!(!usual.paste("A->C\nA->B\nA->B\n").until_shown("Illegal").shows("Peg A"));
    usual.tap("Learn").see("Peg A");
    assert!(!usual.app().preferences.settings.learn_wide);
}

#[test]
fn a_retry_brings_the_board_back_and_then_the_panel() {
    let mut window = Window::touched(&tower(3), [360, 512]);
    window.keys("1 2").tap("Learn").tap("Review").tap("Retry").see("Peg A");
    window.tap("Back to the game").see("1 mistake");
}

#[test]
fn a_time_limit_stays_in_sight() {
    for window_size in SMALLEST {
        Window::touched(&tower(3), window_size)
            .paste("set:classic:AA:C;seconds=90")
            .see("Time left");
    }
}

#[test]
fn a_class_table_has_the_screen_to_itself() {
    for (window_size, least_rows) in SMALLEST.into_iter().zip([8, 3]) {
        let mut window = Window::touched(&tower(3), window_size);
        window.open_class().see("files: ").tap("Show the table");
        let screen = window.0.ctx.content_rect();
        let rows = window.0.query_all_by_label_contains(".txt, ");
        assert!(rows.filter(|row| screen.contains_rect(row.rect())).count() >= least_rows);
        window.tap("Back").see("Save the sheet");
    }
}

#[test]
fn the_menu_opens_at_its_top() {
    let mut window = Window::touched(&tower(3), [360, 512]);
    let top = |window: &Window| window.control("Settings…").rect().top();
    let at_first = top(window.tap("Menu"));
    assert!(top(window.scroll_to("Guided lesson")) < at_first - 30.0);
    assert!((top(window.tap("Menu").tap("Menu")) - at_first).abs() < 1.0);
}

#[test]
fn a_dialog_opens_at_its_top() {
    let mut window = Window::touched(&tower(3), [360, 512]);
    let top = |window: &Window| window.control("Your own puzzle").rect().top();
    let at_first = top(window.tap("Play"));
    assert!(top(window.scroll_to("Your own puzzle")) < at_first - 30.0);
    assert!((top(window.tap("Close").tap("Play")) - at_first).abs() < 1.0);
}
