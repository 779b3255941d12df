//! No control or text is cut off or covered, in any language, from the smallest window allowed to a
//! projector.

use eframe::egui::Rect;

use super::screens::{MORE_SCREENS, SCREENS};
use super::*;
use crate::files::settings::{Tab, Topic};
use crate::text::LANGUAGES;
use crate::ui::request::{Request, Setting};
use crate::ui::style::shape::SMALLEST_WINDOW;

const SMALLEST: [u16; 2] = [SMALLEST_WINDOW.x as u16, SMALLEST_WINDOW.y as u16];
const SMALL: [[u16; 2]; 4] = [SMALLEST, [360, 640], [480, 400], [640, 360]];
const LARGE: [[u16; 2]; 5] = [[640, 480], [760, 560], [930, 600], [1030, 700], [1200, 760]];
const PROJECTORS: [[u16; 2]; 2] = [[1024, 768], [1920, 1080]];

impl Window {
    /// What is wrong with the controls in front. Those that scroll count as far as they are in sight.
    pub(super) fn misplaced_controls(&self) -> Vec<String> {
        let ctx = &self.0.ctx;
        let widgets = ctx.viewport(|viewport| viewport.prev_pass.widgets.clone());
        let front = ctx.memory(eframe::egui::Memory::top_modal_layer);
        let mut placed: Vec<(String, Rect)> = Vec::new();
        let mut faults = Vec::new();
        for node in self.0.root().children_recursive() {
            let role = node.accesskit_node().role();
            if !matches!(
                role,
                Role::Button | Role::RadioButton | Role::Slider | Role::Tab | Role::TextInput
            ) {
                continue;
            }
            let name = node.accesskit_node().label().unwrap_or_default();
            let mut all = widgets.layers().flat_map(|(_, widgets)| widgets);
            let widget =
                all.find(|it| it.id.accesskit_id() == node.accesskit_node().locate().0).unwrap();
            if front.is_some_and(|front| widget.layer_id != front) {
                continue;
            }
            let seen = widget.interact_rect;
            let is_out_of_sight = !seen.is_positive();
            let screen = ctx.content_rect().expand(0.5);
            let fits_across =
                screen.left() <= widget.rect.left() && widget.rect.right() <= screen.right();
            let is_whole = screen.contains_rect(widget.rect);
            if !fits_across || !(is_whole || self.scrolls(&node)) {
                faults.push(format!("{name} is cut off: {}", widget.rect));
            }
            if is_out_of_sight {
                continue;
            }
            let seen = seen.shrink(0.5);
            for (other, rect) in &placed {
                // A card may hold a button of its own.
                if rect.intersects(seen) && !rect.expand(0.5).contains_rect(seen) {
                    faults.push(format!("{name} at {seen} covers {other} at {rect}"));
                }
            }
            placed.push((name, seen));
        }
        faults
    }

    /// Whether a scroll bar beside it can bring it into sight.
    fn scrolls(&self, control: &Node<'_>) -> bool {
        let bars = self.0.query_all_by_role(Role::ScrollBar);
        bars.map(|bar| bar.rect()).any(|bar| bar.right() >= control.rect().right() - 1.0)
    }

    /// What is wrong with this screen in each language, by `check` and by the checks that all need.
    pub(super) fn faults_in_every_language(
        &mut self,
        place: &str,
        check: fn(&Self) -> Vec<String>,
    ) -> Vec<String> {
        let mut faults = Vec::new();
        for &(tag, _) in LANGUAGES {
            self.0.state_mut().execute(Request::Set(Setting::Language(Some(tag))));
            // Panels and dialogs take their sizes from the frame before.
            self.0.run_steps(3);
            let found = [self.misplaced_controls(), self.clipped_text(), check(self)].concat();
            faults.extend(found.iter().map(|fault| format!("{tag} {place}: {fault}")));
        }
        faults
    }
}

fn assert_every_screen_fits(sizes: &[[u16; 2]], first_keys: &str) {
    let mut faults = Vec::new();
    for &window_size in sizes {
        for screen in SCREENS.iter().chain(MORE_SCREENS) {
            let settings = Settings { window_size, reduced_motion: true, ..Settings::default() };
            let mut window = Window::with(screen.code, settings);
            (screen.reach)(window.keys(first_keys)).wait(0.2);
            let place = format!("{window_size:?} {}", screen.name);
            faults.extend(window.faults_in_every_language(&place, |_| Vec::new()));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn in_a_small_window() {
    assert_every_screen_fits(&SMALL, "");
}

#[test]
fn in_a_large_window() {
    assert_every_screen_fits(&LARGE, "");
}

#[test]
fn at_a_projector() {
    assert_every_screen_fits(&PROJECTORS, "F11 ctrl+L");
}

#[test]
fn with_the_longest_numbers_and_the_most_pegs() {
    let cases = [
        (tower(64), Tab::Review, Topic::Tree, "1 3 3 1"),
        ("four-pegs:ABCDA:DDCBA".to_owned(), Tab::Review, Topic::Tree, "1 3 3 1"),
        (tower(64), Tab::Code, Topic::Tree, "1 2"),
        (tower(64), Tab::Code, Topic::Recursion, "1 2"),
        (tower(64), Tab::Code, Topic::Counting, "1 2"),
    ];
    let mut faults = Vec::new();
    for window_size in SMALL.into_iter().chain(LARGE) {
        for &(ref code, learn_tab, topic, moves) in &cases {
            let settings =
                Settings { window_size, learn_open: true, learn_tab, topic, ..Settings::default() };
            let place = format!("{window_size:?} {learn_tab:?}-{topic:?}");
            let mut window = Window::with(code, settings);
            faults.extend(window.keys(moves).faults_in_every_language(&place, |_| Vec::new()));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
