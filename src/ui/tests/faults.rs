//! Faults that players report of other Hanoi programs.

use eframe::egui::{TouchDeviceId, TouchId, TouchPhase};

use super::*;

#[test]
fn flicks_within_one_frame_all_count() {
    let mut window = Window::new(&tower(3));
    let [a, b, c] = ['A', 'B', 'C'].map(|peg| window.peg(peg));
    window.0.input_mut().events.extend([flick(a, c), flick(a, b), flick(c, b)].concat());
    window.0.step();
    assert_eq!(window.app().play.game().cursor(), 3);
    window.settles_on("ABB", 3);
}

#[test]
fn keys_and_clicks_within_one_frame_keep_their_order() {
    let mut window = Window::new(&tower(3));
    window.keys("1 3 1 2 ctrl+Z 3 Escape 3 2 1 3").settles_on("ACB", 3);
    let undo = window.control("Undo").rect().center();
    window
        .send([click(undo), click(undo), keys("1 2"), click(undo), keys("3 1")].concat())
        .settles_on("AAA", 2);
}

#[test]
fn a_flick_that_ends_on_a_control_does_not_work_it() {
    let mut window = Window::new(&tower(3));
    window.keys("1 3 ArrowLeft");
    for name in ["Timeline", "Step"] {
        let from = window.peg('A');
        let to = window.control(name).rect().center();
        window.send(flick(from, to)).settles_on("AAA", 0);
    }
}

#[test]
fn touching_the_board_pauses_solve() {
    let mut window = Window::new(&tower(3));
    let [a, b] = ['A', 'B'].map(|peg| window.peg(peg));
    window.keys("Space").send(flick(a, b)).settles_on("ABC", 2).see("Solve");
}

#[test]
fn no_command_leaves_a_ghost_of_a_held_disk() {
    for (command, letters, moves) in [
        ("ctrl+R", "AAA", 0),
        ("ctrl+Z", "AAA", 0),
        ("Space Space", "ABC", 2),
        ("ArrowRight", "ABC", 2),
    ] {
        let mut window = Window::new(&tower(3));
        let [a, b] = ['A', 'B'].map(|peg| window.peg(peg));
        window
            .keys("1 3")
            .send([button(a, true), Event::PointerMoved(b)])
            .keys(command)
            .settles_on(letters, moves);
        window.send([button(b, false)]).settles_on(letters, moves);
    }
    Window::new(&tower(3))
        .keys("1 3 1 2 1")
        .click("Fewer disks")
        .settles_on("AA", 0)
        .keys("2")
        .settles_on("AA", 0);
}

#[test]
fn a_disk_can_be_grabbed_while_another_glides_back() {
    let mut window = Window::new(&tower(3));
    let [a, b, c] = ['A', 'B', 'C'].map(|peg| window.peg(peg));
    window
        .keys("1 3")
        .send([button(a, true), Event::PointerMoved(c)])
        .wait(0.5)
        .send([button(c, false), button(c, true)]);
    assert!(
        window.app().screen.board.motion.is_loose(1)
            && window.app().screen.board.motion.is_loose(2)
    );
    window.send([button(b, false)]).settles_on("AAB", 2);
}

#[test]
fn escape_and_a_release_outside_the_window_are_no_drops() {
    let mut window = Window::new(&tower(3));
    let [a, c] = ['A', 'C'].map(|peg| window.peg(peg));
    let dragging = [button(a, true), Event::PointerMoved(c)];
    window.send(dragging.clone()).keys("Escape").send([button(c, false)]).settles_on("AAA", 0);
    window
        .send(dragging.clone())
        .send([Event::PointerGone, button(c + vec2(900.0, 0.0), false)])
        .settles_on("AAA", 0);
    window
        .send(dragging)
        .send([Event::PointerGone, Event::PointerMoved(c), button(c, false)])
        .settles_on("AAC", 1);
}

#[test]
fn a_click_on_an_open_menu_stays_there() {
    let mut window = Window::new(&tower(3));
    let column = window.control("Peg A: disks 3, 2, 1").rect();
    window.click("Edit");
    assert!(column.contains(window.control("Copy the puzzle code").rect().center()));
    window.click("Copy the puzzle code").see("classic:AAA:CCC").settles_on("AAA", 0);
    window.click("Edit").send(click(column.center_bottom() - vec2(0.0, 9.0))).settles_on("AAA", 0);
}

#[test]
fn with_64_disks_the_controls_answer_and_a_wasted_move_is_counted() {
    let mut window = Window::new(&tower(64));
    let speed = window.control("Speed").rect();
    window
        .keys("1 3")
        .send(click(speed.right_center() - vec2(1.0, 0.0)))
        .click("Solve")
        .wait(1.0)
        .click("Pause");
    let paused_at = window.app().play.game().cursor();
    assert!(paused_at > 1 << 58 && window.wait(0.5).app().play.game().cursor() == paused_at);
    window
        .click("Solve")
        .wait(21.0)
        .see("Moves: 18,446,744,073,709,551,616")
        .see("Solved, with help");
}

#[test]
fn a_key_whose_shift_is_let_go_first_is_not_held_for_ever() {
    let stroke = |place, typed, modifiers| {
        let event = |key, pressed| Event::Key {
            key,
            physical_key: Some(place),
            pressed,
            repeat: false,
            modifiers,
        };
        [event(typed, true), event(if typed == place { Key::Quote } else { place }, false)]
    };
    let mut window = Window::new(&tower(3));
    for _ in 0..3 {
        window.send(stroke(Key::Equals, Key::Plus, Modifiers::COMMAND));
    }
    assert_eq!(window.app().preferences.settings.zoom_percent, 175);
    for place in [Key::Num1, Key::Num3, Key::Num3, Key::Num1] {
        window.send(stroke(place, place, Modifiers::SHIFT));
    }
    window.settles_on("AAA", 2);
}

#[test]
fn a_held_paste_acts_once_and_none_acts_behind_a_dialog() {
    let mut window = Window::new(&tower(3));
    let paste = Event::Paste(tower(2));
    let attempts = |window: &Window| window.app().play.game().attempts().earlier.len();
    assert_eq!(attempts(window.send(vec![paste.clone(); 20]).send([paste.clone()])), 1);
    let let_go = key_event(Key::V, Modifiers::COMMAND, false);
    assert_eq!(attempts(window.send([let_go, paste.clone()])), 2);
    assert_eq!(attempts(window.keys("F1").send([paste]).see("Rules and controls")), 2);
}

#[test]
fn a_cancelled_touch_puts_the_disk_back() {
    let mut window = Window::new(&tower(3));
    let [a, pos] = ['A', 'C'].map(|peg| window.peg(peg));
    let device_id = TouchDeviceId(1);
    let id = TouchId(1);
    let cancel = Event::Touch { device_id, id, phase: TouchPhase::Cancel, pos, force: None };
    window.send([button(a, true), Event::PointerMoved(pos), cancel, Event::PointerGone]);
    window.settles_on("AAA", 0);
}

#[test]
fn a_number_that_was_typed_and_left_changes_nothing() {
    for name in ["Disks", "Move number"] {
        let mut window = Window::new(&tower(3));
        let [a, c] = ['A', 'C'].map(|peg| window.peg(peg));
        window.keys("1 3 ArrowLeft");
        window.type_into(name, "5").send([Event::PointerMoved(a), button(a, true)]);
        window.send([Event::PointerMoved(c)]).send([button(c, false)]).keys("1 2");
        window.send(click(a)).keys("Escape").settles_on("ABC", 2);
        window.type_into(name, "5").click("Undo").settles_on("AAC", 1);
    }
}

#[test]
fn a_disk_off_the_goal_and_back_wins_nothing() {
    let mut window = Window::new("classic:CCC:C");
    window.strike("3 1 1 3").see("already solved");
    assert!(!window.shows("stars") && !window.shows("Try for"));
}

#[test]
fn keys_that_a_stall_held_up_and_a_sleep_set_no_time() {
    let speed_play =
        || Window::with(&tower(3), Settings { speed_play: true, ..Settings::default() });
    speed_play().keys("F D K F S L").strike("F").see("no best time").see("Best time: –");
    let mut window = speed_play();
    window.strike("F D K").0.state_mut().clock.local_time =
        Box::new(|| NOON.date().at(13, 0, 0, 0));
    window.strike("F S L F").see("no best time").see("Best time: –");
}

#[test]
fn escape_cancels_a_solve_that_waits_for_the_table() {
    let mut window = Window::new(&tower(3));
    window.send([vec![Event::Paste("four-pegs:AAAAAAAA:D".into())], keys("Space Escape")].concat());
    window.until(|window| window.app().play.game().to_go() == Some(33)).settles_on("AAAAAAAA", 0);
}
