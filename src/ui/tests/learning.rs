mod lessons;

use super::*;
use crate::files::settings::Tab;

pub fn learning(code: &str, tab: Tab) -> Window {
    Window::with(
        code,
        Settings {
            learn_open: true,
            learn_tab: tab,
            window_size: [1200, 1000],
            ..Settings::default()
        },
    )
}

#[test]
fn why_shows_three_methods_on_the_same_move_forwards_and_backwards() {
    let mut window = Window::new(&tower(3));
    window.click("Learn").see("Disk 3 must reach C, so disks 1–2 first gather on B.");
    assert!(!window.shows("The tip goes") && !window.shows("now (0)") && !window.shows("Carry"));
    window.click("Recursion").click("Gray code").click("Tip rotation");
    window.keys("1 3").see("disk 2 from A to B").see("The tip goes anticlockwise").see("Assisted");
    window.see("now (1): 001").see("next (2): 011").see("Carry 2 disks: from A, to B, spare C");
    window
        .keys("ArrowLeft")
        .see("It goes from A to C")
        .see("3 is odd")
        .see("now (0): 000")
        .see("Carry 1 disk: from A, to C");
}

#[test]
fn after_a_mistake_why_shows_the_new_legs() {
    let mut window = learning(&tower(3), Tab::Why);
    window
        .click("Recursion")
        .click("Tip rotation")
        .keys("1 2")
        .see("change direction once")
        .see("From move 2, clockwise")
        .see("From move 3, anticlockwise");
    window.see("disk 2 A→B, disk 3 A→C").see("Gather 3 disks: from –, to C");
}

#[test]
fn why_copes_with_64_disks() {
    let mut window = learning(&tower(64), Tab::Why);
    window.click("Recursion");
    window
        .see("Carry 64 disks")
        .see("Carry 1 disk")
        .click("Show 56 more calls")
        .see("Carry 30 disks")
        .click("Gray code");
    window
        .type_into("Move number", "9223372036854775807")
        .keys("Enter")
        .see("disk 64, the forced move");
    window.see(&format!("next (9223372036854775808): 11{}", "0".repeat(62)));
}

#[test]
fn pointing_at_a_call_picks_out_its_disks() {
    let mut window = learning(&tower(4), Tab::Why);
    window.click("Recursion");
    let call = window.0.get_by_label_contains("Carry 2 disks").rect().center();
    assert_eq!(window.app().screen.board.spotlight, None);
    assert_eq!(window.send([Event::PointerMoved(call)]).app().screen.board.spotlight, Some(2));
}

#[test]
fn the_map_previews_and_plays_neighbours_at_any_size() {
    for disks in [3, 64] {
        let mut window = learning(&tower(disks), Tab::Map);
        let best = (1_u128 << disks) - 1;
        let worse = if disks == 3 { "Play disk 1 from A to B" } else { "Play disk 1 from A to C" };
        let at = window.control(worse).rect().center();
        window
            .send([Event::PointerMoved(at)])
            .see(&format!("From there: {} to go", crate::text::Text::new("en").grouped(best)));
        window.click(worse).see("Moves: 1").see("Assisted");
    }
}

#[test]
fn the_map_pans_away_and_finds_the_player_again() {
    let mut window = learning(&tower(20), Tab::Map);
    let map = window.control("Map of all positions").rect();
    let from = map.center_bottom() - vec2(0.0, 20.0);
    window
        .send([Event::PointerMoved(from), button(from, true)])
        .send([Event::PointerMoved(map.center_top())]);
    window.send([button(map.center_top(), false)]);
    assert!(!window.shows("Play disk 1"));
    window.click("Find me").see("Play disk 1").click("Whole map");
    assert!(!window.shows("Play disk 1"));
}

#[test]
fn moves_scrolls_exactly_at_ten_quintillion() {
    let mut window = learning(&tower(64), Tab::Moves);
    window
        .type_into("Move number", "10000000000000000000")
        .keys("Enter")
        .see("Move 10,000,000,000,000,000,000: disk 20");
    let rows = |window: &Window| -> Vec<u128> {
        let number = |name: String| {
            crate::text::Text::new("en").parse_count(name.strip_prefix("Move ")?.split_once(':')?.0)
        };
        window.names().into_iter().filter_map(number).collect()
    };
    let before = rows(&window);
    window.control("Scroll the moves").increment_accesskit();
    let after = rows(window.wait(0.2));
    assert!(
        before.windows(2).all(|pair| pair[1] == pair[0] + 1)
            && after[..after.len() - 1] == before[1..]
    );
    let row = window.0.get_by_label_contains("Move 10,000,000,000,000,000,003:").rect().center();
    window.send(click(row)).see("Moves: 10,000,000,000,000,000,003");
}

#[test]
fn review_marks_a_mistake_and_retry_leaves_the_game_alone() {
    let mut window = learning(&tower(3), Tab::Review);
    window.keys("1 3 3 2 2 3 1 2").see("1 mistake added 2 moves");
    window.see("Move 2 wasted 2 moves. Played: disk 1, C → B. Better: disk 2, A → B");
    window.click("Retry").settles_on("AAC", 1);
    assert!(!window.shows("Better:") && !window.shows("Assisted"));
    window
        .keys("3 1")
        .see("Not the best move")
        .click("Try again")
        .keys("1 2")
        .see("Right")
        .see("Better:");
    window.click("Back to the game").settles_on("ABC", 4);
}

#[test]
fn tip_only_play_has_its_buttons_its_keys_and_undoes_in_pairs() {
    let mut window = learning(&tower(2), Tab::Review);
    window
        .keys("Z X")
        .settles_on("AA", 0)
        .click("Tip-only play")
        .click("Tip left")
        .settles_on("BC", 2);
    window
        .keys("2")
        .see("you move only disk 1")
        .keys("Z")
        .see("A → C → B")
        .see("the tower is on B");
    window.keys("ctrl+Z").settles_on("BC", 2).keys("ctrl+Z").settles_on("AA", 0);
    window
        .keys("X")
        .click("Tip right")
        .see("One steady direction is the shortest")
        .settles_on("CC", 3);
}

#[test]
fn presentation_mode_enlarges_and_follows_a_clicker() {
    let mut window =
        Window::with(&tower(3), Settings { window_size: [1920, 1080], ..Settings::default() });
    let ordinary = window.0.ctx.zoom_factor();
    window.keys("F11").see("Tip rotation").keys("PageDown PageDown PageUp").settles_on("AAC", 1);
    assert!(window.0.ctx.zoom_factor() >= ordinary * 1.5);
    assert!(!window.keys("F11").shows("Tip rotation"));
}

#[test]
fn the_wheel_zooms_the_map_on_what_is_pointed_at() {
    let mut window = learning(&tower(5), Tab::Map);
    let map = window.control("Map of all positions").rect();
    let corner = map.center() + vec2(0.5, 0.433) * (map.width() - 48.0);
    window
        .send([Event::PointerMoved(corner)])
        .see("From there: 31 to go")
        .send([Event::Zoom(4.0)])
        .see("From there: 31 to go");
    assert!(!window.shows("Play disk 1"));
}

#[test]
fn review_tells_a_wrong_start_as_one_mistake() {
    let mut window = learning(&tower(4), Tab::Review);
    window.keys("1 3 1 2 3 2 1 3 2 1 2 3 1 3 1 2 3 2").see("1 mistake added 9 moves");
    assert!(
        !window.see("Moves 1–9 were a perfect start for peg B").click("Retry").shows("perfect")
    );
}

#[test]
fn tip_only_play_asks_about_a_change_of_direction_only_after_one() {
    let mut window = learning(&tower(3), Tab::Review);
    window.click("Tip-only play").keys("X X X X X X X X").see("with 7 extra. What if the tip went");
    assert!(!window.shows("changed direction"));
    window.keys("ctrl+R Z X").click("Retry").see("You may move any disk");
    window.click("Back to the game").keys("Space").wait(6.0).see("never changed direction");
}

#[test]
fn learn_says_what_it_costs_before_it_does() {
    let mut window = Window::new(&tower(3));
    window.click("Learn").click("Learn").see("playing on earns one star at most").click("Restart");
    window.keys("1 3").click("Learn").see("can earn only one star");
    assert!(!window.shows("must reach") && !window.keys("1 2").shows("Assisted"));
    window.click("Show the answer").see("Disk 3 must reach C").keys("3 2").see("Assisted");
    window.keys("1 3 2 1 2 3 1 3").see("Solved, with help").see("Earned 1 of 3 stars");
}
