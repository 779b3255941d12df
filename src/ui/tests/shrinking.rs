//! Windows with almost no room. Any can be one for a frame, under the scale that suited a larger size.

use super::learning::learning;
use super::*;
use crate::files::settings::Tab;
use crate::ui::request::{Page, Request};

impl Window {
    fn squeeze(&mut self) -> &mut Self {
        for (width, height) in [(20.0, 20.0), (150.0, 110.0), (600.0, 50.0), (50.0, 600.0)] {
            self.0.set_size(vec2(width, height));
            self.0.run_steps(2);
        }
        self.0.set_size(vec2(900.0, 620.0));
        self.wait(0.3)
    }
}

#[test]
fn every_tab_comes_back_after_a_squeeze() {
    for tab in [Tab::Why, Tab::Code, Tab::Map, Tab::Moves, Tab::Review] {
        let mut window = learning(&tower(3), tab);
        window.keys("1 2").squeeze().click("Widen the panel").squeeze().see("Narrow the panel");
    }
}

#[test]
fn every_page_and_mode_comes_back_after_a_squeeze() {
    let pages =
        [Page::Records, Page::Export, Page::Picture, Page::Settings, Page::Keys, Page::Help];
    let modes = [Request::StartSpeedPlay, Request::TogglePresentation];
    for request in pages.map(Request::Show).into_iter().chain(modes) {
        let mut window = Window::new(&tower(3));
        window.0.state_mut().execute(request);
        window.squeeze().keys("Escape 1 3").settles_on("AAC", 1);
    }
}

#[test]
fn a_class_and_its_reports_come_back_after_a_squeeze() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/student-output");
    let mut window = Window::new(&tower(3));
    window.keys("ctrl+shift+O").give_path(&folder).until_shown("files: ");
    window.squeeze().keys("Enter").until_shown("Checked: ").squeeze().see("Checked: ");
}

#[test]
fn every_section_behind_play_comes_back_after_a_squeeze() {
    for section in ["Earlier days", "All levels", "Other rules", "Options", "Your own puzzle"] {
        Window::new(&tower(3)).click("Play").squeeze().click(section).squeeze().see("Back");
    }
}

#[test]
fn a_scroll_bar_with_no_room_can_be_pressed() {
    let mut window = Window::new(&tower(3));
    window.send([Event::Paste("A->C\nA->B\nA->B\n".into())]).until_shown("Illegal");
    window.click("Read it another way").0.set_size(vec2(360.0, 360.0));
    let bar = window.wait(0.3).0.get_by_role(Role::ScrollBar).rect();
    // Just off the handle, and held for a frame.
    let at = bar.center_top() - vec2(0.0, 1.0);
    window.send([Event::PointerMoved(at), button(at, true)]).send([button(at, false)]);
    window.see("Illegal");
}

#[test]
fn the_code_tabs_rows_stay_apart_in_the_smallest_window() {
    let mut window = learning(&tower(3), Tab::Code);
    window.0.set_size(vec2(360.0, 360.0));
    window.wait(0.3);
    let [topic, language, stride] =
        ["Call tree", "Java", "Step into"].map(|name| window.control(name).rect());
    assert!(topic.bottom() <= language.top() && language.bottom() <= stride.top());
}
