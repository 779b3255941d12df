//! No control is cut off or covered, in any language, down to the smallest window allowed.

use eframe::egui::Rect;

use super::snapshots::SCREENS;
use super::*;
use crate::files::settings::{Tab, Topic};
use crate::text::Text;
use crate::ui::style::shape::SMALLEST_WINDOW;

const SMALLEST: [u16; 2] = [SMALLEST_WINDOW.x as u16, SMALLEST_WINDOW.y as u16];
const SIZES: [[u16; 2]; 8] =
    [SMALLEST, [360, 640], [480, 400], [640, 360], [640, 480], [760, 560], [930, 600], [1030, 700]];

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
}

fn in_every_size_and_language(check: impl Fn(Settings) -> Vec<String>) {
    let mut faults = Vec::new();
    for language in Text::languages() {
        for window_size in SIZES {
            let settings =
                Settings { window_size, language: Some(language.into()), ..Settings::default() };
            faults.extend(
                check(settings).into_iter().map(|it| format!("{language} {window_size:?} {it}")),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn on_the_main_screens() {
    in_every_size_and_language(|settings| {
        let faults = SCREENS.iter().flat_map(|screen| {
            let mut window = Window::with(screen.code, settings.clone());
            let faults = (screen.reach)(&mut window).wait(0.2).misplaced_controls();
            faults.into_iter().map(|fault| format!("{}: {fault}", screen.name))
        });
        faults.collect()
    });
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
    in_every_size_and_language(|settings| {
        let faults = cases.iter().flat_map(|&(ref code, learn_tab, topic, moves)| {
            let settings = Settings { learn_open: true, learn_tab, topic, ..settings.clone() };
            let faults = Window::with(code, settings).keys(moves).misplaced_controls();
            faults.into_iter().map(move |fault| format!("{learn_tab:?} {topic:?}: {fault}"))
        });
        faults.collect()
    });
}
