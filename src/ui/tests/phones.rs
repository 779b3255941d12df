//! What every screen owes a phone.

use super::screens::{MORE_SCREENS, SCREENS};
use super::*;
use crate::text::{LANGUAGES, tr};
use crate::ui::request::Page;

/// The least that browsers leave of a small phone, upright and sideways.
const SMALLEST: [[u16; 2]; 2] = [[360, 512], [640, 280]];
const USUAL: [[u16; 2]; 2] = [[360, 640], [640, 360]];

impl Window {
    fn small_text(&self) -> Vec<String> {
        let zoom = self.0.ctx.zoom_factor();
        let galleys = self.painted_text().into_iter().map(|it| it.galley);
        galleys
            .filter(|it| it.job.sections.iter().any(|it| it.format.font_id.size * zoom < 12.0))
            .map(|it| format!("{:?} is small", it.text()))
            .collect()
    }

    /// The other languages show the same messages.
    fn talk_of_keys(&self) -> Vec<String> {
        if self.app().preferences.text.language() != "en" {
            return Vec::new();
        }
        let keyboard = ["key", "keys", "click", "clicks", "ctrl", "esc", "hover", "mouse"];
        let is_about_keys = |words: &String| {
            let lower = words.to_lowercase();
            lower.split(|it: char| !it.is_alphabetic()).any(|word| keyboard.contains(&word))
        };
        let painted = self.painted_text().into_iter().map(|it| it.galley.text().to_owned());
        painted.filter(is_about_keys).map(|it| format!("{it:?} is not for a finger")).collect()
    }
}

fn assert_every_screen_suits(sizes: [[u16; 2]; 2], zoom_percent: u16) {
    let mut faults = Vec::new();
    for window_size in sizes {
        // Nothing leads a finger to the page of keys.
        for screen in SCREENS.iter().chain(MORE_SCREENS).filter(|it| it.name != "keys") {
            let settings =
                Settings { window_size, zoom_percent, reduced_motion: true, ..Settings::default() };
            let mut window = Window::with(screen.code, settings);
            window.swipe(Pos2::new(1.0, 1.0), Pos2::new(1.0, 1.0));
            (screen.reach)(&mut window).wait(0.3);
            let place = format!("{window_size:?}@{zoom_percent} {}", screen.name);
            let check = |it: &Window| [it.small_text(), it.talk_of_keys()].concat();
            faults.extend(window.faults_in_every_language(&place, check));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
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

#[test]
fn the_menu_is_whole_in_every_language() {
    for &(tag, _) in LANGUAGES {
        let language = Some(tag.to_owned());
        let settings = Settings {
            window_size: SMALLEST[0],
            zoom_percent: 125,
            language,
            ..Settings::default()
        };
        let mut window = Window::with(&tower(3), settings);
        let painted = window.activate("menu-all").painted_text();
        let settings = tr!(window.app().preferences.text, "page-settings");
        assert!(painted.iter().any(|it| it.galley.text().starts_with(&settings)), "{tag}");
        assert_eq!(window.clipped_text(), [""; 0], "{tag}");
    }
}
