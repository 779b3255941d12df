//! What a mode hides stays hidden, and what was seen counts as help.

use super::*;
use crate::files::settings::Tab;

fn blindfolded_in_speed_play() -> Window {
    let settings = Settings { speed_play: true, blindfold: true, ..Settings::default() };
    Window::with(&tower(3), Settings { learn_open: true, learn_tab: Tab::Code, ..settings })
}

#[test]
fn blindfolded_no_key_runs_the_solver_and_nothing_leaves_as_a_picture_or_a_file() {
    let mut window = blindfolded_in_speed_play();
    window.keys("ArrowRight I O U F ArrowRight PageDown O").settles_on("AAC", 1).click("Game");
    for name in ["Picture for Slides…", "Export Moves…"] {
        assert!(window.control(name).accesskit_node().is_disabled(), "{name}");
    }
    window.keys("Escape");
    for tab in ["Why", "Code", "Map", "Moves", "Review"] {
        window.click(tab).see("hides this too");
        assert!(!["disk 1", "Disk 1", "to go", "Assisted"].iter().any(|it| window.shows(it)));
    }
    assert!(!window.click("Hint").see("Move a disk from A to B").shows("disk 2"));
}

#[test]
fn speed_play_and_the_blindfold_stop_at_the_daily_puzzle_and_at_a_link() {
    let daily: fn(&mut Window) = |window| _ = window.click("Play").click("Daily puzzle");
    let link: fn(&mut Window) = |window| _ = window.paste("https://example.org/#classic:AAA:C");
    for arrive in [daily, link] {
        let mut window = blindfolded_in_speed_play();
        arrive(&mut window);
        window.keys("ctrl+R");
        assert!(!["hidden", "Blindfold", "Speed play"].iter().any(|it| window.shows(it)));
    }
}

#[test]
fn reading_the_moves_tab_and_closing_it_earns_no_record() {
    let settings = Settings { learn_tab: Tab::Moves, ..Settings::default() };
    let mut window = Window::with(&tower(2), settings);
    for step in ["1 2", "1 3", "2 3"] {
        window.keys("ctrl+L").keys("ctrl+L").keys(step);
    }
    window.see("Solved, with help").click("Game").click("Records…").see("No records yet");
}

#[test]
fn a_picture_of_the_map_is_help_too() {
    let mut window = Window::new(&tower(3));
    window.click("Game").click("Picture for Slides…").click("Picture of: Map").click("Copy");
    window.keys("1 3").see("Assisted");
}

#[test]
fn a_switch_during_a_game_waits_for_the_next_and_leaving_speed_play_begins_one() {
    let mut window = Window::new(&tower(2));
    window.strike("1 2 1 3").keys("ctrl+Comma").click("Speed play").keys("Escape");
    window.see("begins with your next game").strike("2 3").see("Perfect");
    window.keys("ctrl+R").see("Your runs will be listed here").keys("D").click("Leave speed play");
    assert!(!window.settles_on("AA", 0).shows("Splits"));
}
