//! Fingers, and the windows of phones and tablets.

use eframe::egui::{Rect, TouchDeviceId, TouchId, TouchPhase};

use super::*;

const SHAPES: [[u16; 2]; 4] = [[360, 640], [640, 360], [768, 1024], [1024, 768]];

fn touch(id: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }
}

/// As a browser tells it, with the press and the release twice over.
pub fn swipe(from: Pos2, to: Pos2) -> [Vec<Event>; 4] {
    let moved = |pos| vec![Event::PointerMoved(pos), touch(0, TouchPhase::Move, pos)];
    [
        vec![button(from, true), button(from, true), touch(0, TouchPhase::Start, from)],
        moved(from.lerp(to, 0.2)),
        moved(to),
        vec![
            button(to, false),
            button(to, false),
            Event::PointerGone,
            touch(0, TouchPhase::End, to),
        ],
    ]
}

impl Window {
    pub(super) fn touched(code: &str, window_size: [u16; 2]) -> Self {
        let mut window = Self::with(code, Settings { window_size, ..Settings::default() });
        window.swipe(Pos2::new(1.0, 1.0), Pos2::new(1.0, 1.0));
        window
    }

    pub(super) fn swipe(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        swipe(from, to).into_iter().fold(self, Self::send)
    }

    pub(super) fn scroll_to(&mut self, name: &str) -> &mut Self {
        self.control(name).focus();
        self.wait(1.0)
    }

    pub(super) fn tap(&mut self, name: &str) -> &mut Self {
        let at = self.control(name).rect().center();
        self.swipe(at, at)
    }
}

#[test]
fn two_taps_or_a_drag_move_a_disk_that_shows_above_the_finger() {
    for shape in SHAPES {
        let mut window = Window::touched(&tower(3), shape);
        window
            .tap("Peg A: disks 3, 2, 1")
            .see("Tap another peg")
            .tap("Peg C: empty")
            .settles_on("AAC", 1);
        let layout = window.app().screen.board.layout.unwrap();
        let from = window.peg('A');
        let to = layout.pole(crate::Peg::B).center_top();
        let [down, start, moved, up] = swipe(from, to);
        let app = window.send(down).send(start).send(moved).wait(0.5).app();
        assert!(
            layout.point(app.screen.board.motion.spot(2, app.clock.now)).y < to.y - 15.0,
            "{shape:?}"
        );
        window.send(up).settles_on("ABC", 2);
    }
}

#[test]
fn a_tap_may_slide_and_linger_but_a_swipe_is_no_tap() {
    let disks = |window: &Window| window.app().play.game().puzzle().disks();
    let mut window = Window::touched(&tower(3), [360, 640]);
    let at = window.control("More disks").rect().center();
    assert_eq!(disks(window.swipe(at, at + vec2(10.0, 10.0))), 4);
    let [down, _, _, up] = swipe(at, at);
    assert_eq!(disks(window.send(down).wait(3.0).send(up)), 5);
    assert_eq!(disks(window.swipe(at, at + vec2(0.0, 40.0))), 5);
}

#[test]
fn on_phones_and_tablets_every_button_fits_a_finger_and_the_window() {
    for shape in SHAPES {
        let mut window = Window::touched("four-pegs:AA:D", shape);
        let screen = Rect::from_min_size(Pos2::ZERO, vec2(shape[0].into(), shape[1].into()));
        for keys in ["", "1 3 3 2 1 4 2 4", "ctrl+L"] {
            let nodes = window.keys(keys).0.root().children_recursive();
            let controls = nodes.filter(|it| {
                matches!(it.accesskit_node().role(), Role::Button | Role::RadioButton | Role::Tab)
            });
            let mut placed: Vec<Rect> = Vec::new();
            for control in controls {
                let rect = control.rect();
                let name = control.accesskit_node().label().unwrap_or_default();
                assert!(rect.size().min_elem() >= 43.0, "{name} is {rect} in {shape:?}");
                assert!(
                    screen.x_range().contains(rect.left()) && rect.right() <= screen.right(),
                    "{name} in {shape:?}"
                );
                if keys != "ctrl+L" && !name.starts_with("Peg") {
                    assert!(
                        screen.contains_rect(rect)
                            && placed.iter().all(|it| !it.shrink(0.5).intersects(rect)),
                        "{name} in {shape:?}"
                    );
                    placed.push(rect);
                }
            }
        }
    }
}

#[test]
fn a_dialog_keeps_its_main_button_in_reach() {
    for shape in SHAPES {
        let mut window = Window::touched(&tower(3), shape);
        window
            .tap("Play")
            .scroll_to("Your own puzzle")
            .tap("Your own puzzle")
            .see("Drag the disks")
            .tap("More disks")
            .tap("Play");
        assert_eq!(window.app().play.game().puzzle().disks(), 4, "{shape:?}");
    }
}

#[test]
fn a_long_list_follows_the_finger_and_the_map_a_pinch() {
    let mut window = Window::touched(&tower(8), [1024, 768]);
    let row =
        window.tap("Learn").tap("Moves").control("Move 7: disk 1 from A to B").rect().center();
    window.swipe(row, row - vec2(0.0, 250.0)).see("Moves: 0").see("Move 15: disk");
    assert!(!window.shows("Move 2: disk"));
    let middle = window.tap("Map").control("Map of all positions").rect().center();
    let zoom =
        |window: &Window| window.control("Map zoom").accesskit_node().numeric_value().unwrap();
    let before = zoom(&window);
    for (phase, apart) in [
        (TouchPhase::Start, 100.0),
        (TouchPhase::Move, 100.0),
        (TouchPhase::Move, 30.0),
        (TouchPhase::End, 30.0),
    ] {
        let [left, right] = [-apart, apart].map(|x| middle + vec2(x, 40.0));
        window.send([Event::PointerMoved(left), touch(0, phase, left), touch(1, phase, right)]);
    }
    assert!(zoom(&window) < before - 100.0);
}

#[test]
fn a_pasted_link_opens_its_puzzle_and_a_bad_one_changes_nothing() {
    let mut window = Window::new(&tower(3));
    window
        .send([Event::Paste("https://example.org/hanoi/#cyclic%3AAB:CC\n".into())])
        .settles_on("AB", 0)
        .keys("2 3");
    window
        .send([Event::Paste("https://example.org/#classic:AXA:C".into())])
        .see("“X” is not a peg")
        .settles_on("AC", 1);
}

#[test]
fn a_swipe_above_the_editors_disks_scrolls_its_dialog() {
    let mut window = Window::touched(&tower(3), [640, 360]);
    let picture = |window: &Window| window.control("Start: AAA").rect();
    let before = picture(window.tap("Play").scroll_to("Your own puzzle").tap("Your own puzzle"));
    window.swipe(before.center(), before.center() - vec2(0.0, 80.0));
    assert!(picture(&window).top() < before.top() - 30.0);
}

#[test]
fn page_down_scrolls_a_dialog() {
    let mut window = Window::touched(&tower(3), [360, 640]);
    let top = |window: &Window| window.control("Your own puzzle").rect().top();
    let before = top(window.tap("Play"));
    assert!(top(window.keys("PageDown").wait(1.0)) < before - 30.0);
}
