use super::*;

#[test]
fn the_first_launch_is_three_disks_and_one_line_of_help() {
    let mut window = Window::open(Launch::default(), None, Restored::default());
    window
        .see("Peg A: disks 3, 2, 1")
        .see("Peg B: empty")
        .see("Level 1 of 27")
        .see("Drag a top disk");
    assert!(!window.shows("Tip rotation") && !window.shows("Assisted"));
}

#[test]
fn dragging_clicking_and_keys_mix_freely() {
    let mut window = Window::new(&tower(3));
    let [a, b, c] = ['A', 'B', 'C'].map(|peg| window.peg(peg));
    window
        .send([button(a, true)])
        .send([Event::PointerMoved(b)])
        .see("Holding disk 1")
        .send([button(c, false)]);
    window
        .send(click(a))
        .send(click(b))
        .keys("3 2")
        .keys("1")
        .send(click(c))
        .send(click(b))
        .keys("1");
    window.settles_on("CBA", 5).see("Peg C: disk 3").see("To go: 2");
}

#[test]
fn the_whole_column_takes_a_disk() {
    let mut window = Window::new(&tower(3));
    let [a, c] = ["Peg A: disks 3, 2, 1", "Peg C: empty"]
        .map(|name| window.control(name).rect().shrink(2.0));
    window.send(flick(a.left_top(), c.right_bottom())).settles_on("AAC", 1);
}

#[test]
fn the_number_keys_work_by_place_on_azerty() {
    let mut window = Window::new(&tower(3));
    let place = |key, place| Event::Key {
        key,
        physical_key: Some(place),
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    window.send([place(Key::Num1, Key::Num1), place(Key::Quote, Key::Num3)]).settles_on("AAC", 1);
}

#[test]
fn an_illegal_drop_says_why_and_putting_back_is_no_move() {
    let mut window = Window::new(&tower(3));
    window.keys("1 3 1 2 1 3").see("Disk 3 is larger than disk 1").settles_on("ABC", 2);
    let a = window.peg('A');
    window
        .keys("1 1")
        .send(click(a))
        .send(click(a))
        .send(flick(a, a + vec2(60.0, 0.0)))
        .settles_on("ABC", 2);
    Window::new(&tower(3)).keys("2").see("Peg B is empty").keys("4").see("no peg D");
}

#[test]
fn a_hint_is_shown_then_played() {
    let mut window = Window::new("classic:ABCA:C");
    window.keys("H").see("Assisted").settles_on("ABCA", 0);
    assert_eq!(
        window.message(),
        "Move disk 2 from C to B. Disk 4 must reach C, so disks 1–3 first gather on B. So 2 must reach B."
    );
    window.click("Hint").settles_on("ABBA", 1).keys("ctrl+Z").see("Assisted");
}

#[test]
fn the_buttons_solve_pause_undo_and_redo() {
    let mut window = Window::new(&tower(3));
    window.keys("1 2").click("Solve").click("Pause").settles_on("AAC", 2);
    window.click("Solve").wait(4.0).settles_on("CCC", 8).see("Solved, with help");
    window.click("Undo").settles_on("AAC", 2).click("Redo").settles_on("CCC", 8);
}

#[test]
fn wins_are_told_honestly_and_lead_on() {
    Window::new(&tower(3))
        .keys(PERFECT)
        .see("Perfect")
        .click("Next puzzle")
        .settles_on("AAAA", 0)
        .keys("ctrl+Z")
        .see("Perfect");
    Window::new(&tower(3)).keys("1 2 2 1").keys(PERFECT).see("Solved, with 2 extra moves");
    let mut stray = Window::new(&tower(2));
    stray.keys("1 3 1 2 3 2").see("The tower is on B, but the goal is C");
    assert!(!stray.shows("Next puzzle"));
}

#[test]
fn disks_and_goal_begin_new_attempts_that_can_be_undone() {
    let mut window = Window::new(&tower(3));
    window.keys("1 3").click("More disks").click("Goal A").settles_on("CCCC", 0).see("to peg A");
    window.type_into("Disks", "12").keys("Enter").see("Best possible: 4,095");
    window.type_into("Disks", "65").keys("Enter").see("1 to 64 disks");
    window.keys("ctrl+Z ctrl+Z ctrl+Z").settles_on("AAC", 1);
}

#[test]
fn arrows_walk_the_history_and_a_held_key_stops_at_its_end() {
    let mut window = Window::new(&tower(3));
    window.keys("1 3 1 2 Home").settles_on("AAA", 0).keys("End PageUp").settles_on("AAC", 1);
    window.send(vec![key_event(Key::ArrowRight, Modifiers::NONE, true); 5]).settles_on("ABC", 2);
    assert!(!window.shows("Assisted"));
    window
        .send([key_event(Key::ArrowRight, Modifiers::NONE, false)])
        .keys("PageDown")
        .settles_on("ABB", 3)
        .see("Assisted");
}

#[test]
fn the_timeline_seeks_anywhere_and_takes_an_exact_number() {
    let mut window = Window::new(&tower(64));
    window.type_into("Move number", "9,223,372,036,854,775,809").keys("Enter");
    window.settles_on(&format!("C{}C", "B".repeat(62)), (1 << 63) + 1);
    window
        .type_into("Move number", "18446744073709551616")
        .keys("Enter")
        .see("There is no such move");
    let track = window.control("Timeline").rect();
    window
        .send(flick(track.center(), track.right_center()))
        .settles_on(&"C".repeat(64), u64::MAX.into());
    window.send(click(track.left_center() + vec2(2.0, 0.0))).settles_on(&"A".repeat(64), 0);
}

#[test]
fn a_window_at_rest_only_ticks() {
    let mut window = Window::with(&tower(3), Settings { learn_open: true, ..Settings::default() });
    assert_eq!(window.wait(2.0).see("Time: 0:00").repaint_delay(), Duration::MAX);
    window.keys("1 3").wait(2.0).see("Time: 0:02");
    let waits: Vec<Duration> =
        (0..20).map(|_| window.wait(FRAME_SECONDS).repaint_delay()).collect();
    let longest = waits.iter().max().unwrap().as_millis();
    assert!(
        (900..=1001).contains(&longest) && waits.iter().filter(|wait| wait.is_zero()).count() <= 1,
        "{waits:?}"
    );
    assert_eq!(window.keys("1 2 3 2 1 3 2 1 2 3 1 3").wait(4.0).repaint_delay(), Duration::MAX);
}

#[test]
fn f1_shows_the_rules_and_the_keys() {
    let mut window = Window::new(&tower(3));
    window.keys("F1").see("never put a disk on a smaller one").see("Redo: Ctrl+Shift+Z, Ctrl+Y");
    window.keys("1 3 Escape 1 2").settles_on("AAB", 1);
}
