use eframe::egui::accesskit::Live;

use super::*;
use crate::ui::entry::window::screen_reader::ScreenReader;
use crate::ui::request::{Page, Request};

fn focused(window: &Window) -> Option<String> {
    let node = window.0.root().children_recursive().find(Node::is_focused)?;
    node.accesskit_node().label().or_else(|| node.value())
}

fn tab_to<'a>(window: &'a mut Window, name: &str) -> &'a mut Window {
    for _ in 0..90 {
        if focused(window).is_some_and(|focused| focused.starts_with(name)) {
            return window;
        }
        window.keys("Tab");
    }
    panic!("Tab never reaches {name:?}");
}

#[test]
fn a_whole_game_is_played_and_heard_through_the_accessibility_tree() {
    let mut window = Window::new(&tower(2));
    assert_eq!(window.0.get_by_role(Role::Status).accesskit_node().live(), Live::Polite);
    for (name, heard) in [
        ("Peg A: disks 2, 1", "Holding disk 1 from A"),
        ("Peg B: empty", "Disk 1 went from A to B"),
        ("Peg A: disk 2", "Holding disk 2"),
        ("Peg B: disk 1", "Disk 2 is larger than disk 1"),
        ("Hint", "Move disk 2 from A to C"),
        ("Hint", "Disk 2 is home"),
        ("Peg B: disk 1", "Holding disk 1"),
        ("Peg C: disk 2", "Solved, with help"),
    ] {
        window.control(name).click_accesskit();
        assert!(window.wait(0.2).message().starts_with(heard), "{}", window.message());
    }
}

fn focus_description(window: &Window) -> Option<String> {
    let root = window.0.root();
    let focus = root.children_recursive().find(Node::is_focused).unwrap_or(root);
    focus.accesskit_node().description()
}

#[test]
fn only_an_old_orca_gets_each_message_as_the_description_of_the_focus() {
    for is_old in [true, false] {
        let mut window = Window::new(&tower(3));
        window.0.ctx.add_plugin(ScreenReader::knowing(is_old));
        window.keys("1 3");
        assert_eq!(focus_description(&window), is_old.then(|| window.message()));
        assert_eq!(focus_description(tab_to(&mut window, "Peg A")), None);
        window.keys("Space").see("Holding disk 2");
        assert_eq!(focus_description(&window), is_old.then(|| window.message()));
    }
}

#[test]
fn the_position_is_heard_at_a_muddled_start_and_after_going_back() {
    let mut window = Window::new("classic:ABA:C");
    assert!(window.message().ends_with("Peg A: disks 3, 1; Peg B: disk 2; Peg C: empty"));
    assert_eq!(
        window.keys("1 3 2 1 ctrl+Z").message(),
        "Move 1 of 2. Peg A: disk 3; Peg B: disk 2; Peg C: disk 1"
    );
}

#[test]
fn a_dialog_is_heard_by_name_when_it_opens() {
    let mut window = Window::new(&tower(3));
    window.0.ctx.add_plugin(ScreenReader::knowing(false));
    assert_eq!(focused(window.keys("ctrl+Comma")).as_deref(), Some("Settings"));
}

#[test]
fn a_button_that_has_done_its_last_keeps_the_keyboard() {
    let mut window = Window::new(&tower(3));
    tab_to(window.keys("1 3"), "Undo").keys("Space Space").settles_on("AAA", 0);
    assert_eq!(focused(window.keys("Tab")).as_deref(), Some("Redo"));
}

#[test]
fn a_control_reached_with_tab_takes_its_own_keys_first() {
    let mut window = Window::new(&tower(3));
    tab_to(&mut window, "Peg A").keys("Space Tab Enter").settles_on("AAB", 1);
    tab_to(&mut window, "Step").keys("Space Space ArrowLeft").settles_on("AAC", 2);
    assert_eq!(focused(&window).as_deref(), Some("Step"));
    tab_to(&mut window, "Speed").keys("ArrowLeft Home").settles_on("AAC", 2);
    assert!(window.app().preferences.settings.speed.abs() < f32::EPSILON);
    window
        .click("Move number")
        .keys("3 2 H")
        .settles_on("AAC", 2)
        .keys("Escape 3 2")
        .settles_on("AAB", 3);
}

#[test]
fn menus_dialogs_and_the_learn_panel_work_by_keyboard_alone() {
    let mut window = Window::new(&tower(3));
    tab_to(tab_to(&mut window, "Game").keys("Enter"), "Play…").keys("Enter");
    tab_to(&mut window, "Your own puzzle").keys("Enter");
    tab_to(&mut window, "Goal position").keys("ctrl+A").send([Event::Text("b".into())]);
    tab_to(&mut window, "Play").keys("Enter").see("to peg B").keys("1 3 ctrl+L");
    tab_to(tab_to(&mut window, "Review").keys("Enter"), "Retry").keys("Enter").see("Retry move 1");
    tab_to(&mut window, "Back to the game").keys("Enter");
    tab_to(tab_to(&mut window, "Map").keys("Enter"), "Show the answer").keys("Enter");
    tab_to(&mut window, "Play disk 1 from C to B").keys("Enter").settles_on("AAB", 2);
}

#[test]
fn reduced_motion_moves_disks_at_once() {
    let mut window =
        Window::with(&tower(1), Settings { reduced_motion: true, ..Settings::default() });
    window.keys("1 3").assert_picture_is_true();
    assert!(window.app().screen.board.celebration.is_none());
}

#[test]
fn zoom_grows_the_interface_as_far_as_the_window_allows() {
    let mut window = Window::new(&tower(3));
    assert!((window.keys("ctrl+Plus").0.ctx.zoom_factor() - 1.25).abs() < 0.01);
    let mut small = Window::with(
        &tower(3),
        Settings { window_size: [360, 360], zoom_percent: 200, ..Settings::default() },
    );
    assert!((small.wait(0.2).0.ctx.zoom_factor() - 1.0).abs() < 0.01);
}

#[test]
fn dialogs_promise_no_table_to_a_tower_that_will_have_none() {
    let mut window = Window::new(&format!("four-pegs:{}:D", "A".repeat(14)));
    window.keys("1 2 2 3").0.state_mut().execute(Request::Show(Page::Export));
    window.wait(0.2).click("Moves: With their times").see("has none off its route");
    assert!(!window.click("Moves: The best finish").shows("Working out"));
    window.keys("Escape").0.state_mut().execute(Request::Show(Page::Picture));
    window.wait(0.2).click("Picture of: Call tree").see("The call tree needs classi");
}

#[test]
fn the_language_changes_while_running() {
    let mut window = Window::new(&tower(3));
    window
        .keys("1 3 1 3")
        .send([Event::Paste("classic:X:C".into())])
        .keys("ctrl+Comma")
        .click("Language: 简体中文")
        .keys("Escape")
        .see("2 号盘比 1 号盘大")
        .see("无法使用粘贴的文字")
        .click("提示")
        .see("把 2 号盘从 A 移到 B");
}
