//! The screens that the tests of looks and layout walk through, and how to reach each.

use super::*;
use crate::files::settings::{Tab, Topic};
use crate::lesson::{Lesson, Part};
use crate::play::{Command, SetCommand};
use crate::set::Shipped;
use crate::text::tr;
use crate::ui::request::{Page, Request, Setting};

const SLOPPY: &str = "1 2 2 3 1 2 3 2 1 3 2 1 2 3 1 3";

pub struct Screen {
    pub name: &'static str,
    pub code: &'static str,
    pub reach: fn(&mut Window) -> &mut Window,
}

/// Each has a snapshot.
pub const SCREENS: [Screen; 26] = [
    Screen { name: "first", code: "classic:AAA:C", reach: |it| it },
    Screen { name: "hint", code: "classic:ABCA:C", reach: |it| it.keys("H") },
    Screen { name: "won", code: "classic:AAA:C", reach: |it| it.strike(SLOPPY) },
    Screen { name: "why", code: "classic:AAAA:C", reach: |it| it.tab(Tab::Why).keys("1 2") },
    Screen { name: "code", code: "classic:AAAA:C", reach: |it| it.tab(Tab::Code).keys("I I I I") },
    Screen {
        name: "gather",
        code: "classic:ABCA:C",
        reach: |it| it.tab(Tab::Code).keys("I I I I I"),
    },
    Screen {
        name: "slip",
        code: "classic:AAA:C",
        reach: |it| {
            let list = include_str!("../../../tests/data/student-output/slip-second-call.txt");
            it.check(list).request(Request::StepSlip).keys("O")
        },
    },
    Screen {
        name: "split",
        code: "four-pegs:AAAAAAAAAAAAAAAAAAAA:D",
        reach: |it| it.tab(Tab::Why),
    },
    Screen { name: "map", code: "classic:AAAA:C", reach: |it| it.tab(Tab::Map).keys("1 3 1 2") },
    Screen {
        name: "retry",
        code: "classic:AAA:C",
        reach: |it| it.strike(SLOPPY).tab(Tab::Review).request(Command::Retry(1)),
    },
    Screen {
        name: "replay",
        code: "classic:AAA:C",
        reach: |it| it.strike(SLOPPY).request(Command::Replay).keys("PageDown PageDown PageDown"),
    },
    Screen { name: "lesson", code: "classic:AAA:C", reach: |it| it.part(10).keys("1 1 2") },
    Screen { name: "small-tower", code: "classic:AAA:C", reach: |it| it.part(12).keys("2") },
    Screen {
        name: "rule",
        code: "classic:AAA:C",
        reach: |it| it.part(9).request(Request::Show(Page::Rule)),
    },
    Screen {
        name: "tip-lesson",
        code: "classic:AAA:C",
        reach: |it| it.request(Command::ResumeLesson(Lesson::Tip)),
    },
    Screen {
        name: "journey",
        code: "classic:AAA:C",
        reach: |it| it.strike(SLOPPY).request(Request::Show(Page::Journey)),
    },
    Screen { name: "covered", code: "classic:AAA:C", reach: |it| it.keys("1 3").tab(Tab::Why) },
    Screen {
        name: "blindfold-run",
        code: "classic:AAA:C",
        reach: |it| {
            it.request(Request::ToggleBlindfold).request(Request::StartSpeedPlay).strike("F D")
        },
    },
    Screen {
        name: "checked",
        code: "classic:AAA:C",
        reach: |it| it.check("A->C\nA->B\nA->B\nA->C\n"),
    },
    Screen { name: "no-list", code: "classic:AAA:C", reach: |it| it.check("I did not finish") },
    Screen {
        name: "set",
        code: "classic:AAA:C",
        reach: |it| it.request(Request::OpenSet(Shipped::Planning.set().into())).strike("2 1"),
    },
    Screen {
        name: "set-table",
        code: "classic:AAA:C",
        reach: |it| {
            it.request(Request::OpenSet(Shipped::Pattern.set().into())).strike("1 3");
            it.request(Command::InSet(SetCommand::Predict(62)));
            it.request(Request::Show(Page::SetResults))
        },
    },
    Screen {
        name: "set-solved",
        code: "classic:AAA:C",
        reach: |it| it.request(Request::OpenSet(Shipped::Pattern.set().into())).strike("1 3"),
    },
    Screen {
        name: "sets",
        code: "classic:AAA:C",
        reach: |it| it.request(Request::Show(Page::Sets)),
    },
    Screen { name: "play-page", code: "classic:AAA:C", reach: |it| it.keys("ctrl+N") },
    Screen {
        name: "records",
        code: "classic:AAA:C",
        reach: |it| it.strike(SLOPPY).request(Request::Show(Page::Records)),
    },
];

/// The screens that have no snapshot.
pub const MORE_SCREENS: &[Screen] = &[
    Screen { name: "settings", code: "classic:AAA:C", reach: |it| it.open_page(Page::Settings) },
    Screen { name: "help", code: "classic:AAA:C", reach: |it| it.open_page(Page::Help) },
    Screen { name: "run-over", code: "classic:A:C", reach: Window::finish_a_run },
    Screen { name: "export", code: "classic:AAA:C", reach: |it| it.open_page(Page::Export) },
    Screen { name: "picture", code: "classic:AAA:C", reach: |it| it.open_page(Page::Picture) },
    Screen { name: "holding", code: "four-pegs:AAAA:D", reach: |it| it.keys("1 2 1") },
    Screen { name: "long-hint", code: "classic:ABCAB:B", reach: |it| it.keys("H") },
    Screen {
        name: "set-builder",
        code: "classic:AAA:C",
        reach: |it| it.open_page(Page::Sets).activate("sets-make"),
    },
    Screen {
        name: "set-share",
        code: "classic:AAA:C",
        reach: |it| it.open_page(Page::Sets).activate("sets-share"),
    },
    Screen { name: "class", code: "classic:AAA:C", reach: Window::open_class },
    Screen { name: "table", code: "classic:AAA:C", reach: |it| it.open_class().keys("Enter") },
    Screen { name: "keys", code: "classic:AAA:C", reach: |it| it.open_page(Page::Keys) },
    Screen { name: "towers", code: "classic:AAA:C", reach: |it| it.play_card("source-tower") },
    Screen { name: "editor", code: "classic:AAA:C", reach: |it| it.play_card("source-custom") },
    Screen { name: "random", code: "classic:AAA:C", reach: |it| it.play_card("card-options") },
    Screen { name: "daily", code: "classic:AAA:C", reach: |it| it.play_card("card-earlier-days") },
    Screen { name: "tip", code: "classic:ABCA:C", reach: |it| it.method("why-tip") },
    Screen { name: "gray", code: "classic:AAAA:C", reach: |it| it.method("why-gray") },
    Screen { name: "calls", code: "classic:AAAA:C", reach: |it| it.method("why-recursion") },
    Screen { name: "stages", code: "cyclic:ABCA:C", reach: |it| it.method("plan-stages") },
    Screen { name: "choices", code: "adjacent:ABCA:C", reach: |it| it.method("choices-title") },
    Screen { name: "parking", code: "four-pegs:AAAAAA:D", reach: |it| it.method("split-title") },
    Screen { name: "tree", code: "classic:AAAA:C", reach: |it| it.topic(Topic::Tree) },
    Screen { name: "loop", code: "classic:AAAA:C", reach: |it| it.topic(Topic::TipLoop) },
    Screen {
        name: "counts",
        code: "classic:AAAA:C",
        reach: |it| it.topic(Topic::Counting).keys("I I I I"),
    },
    Screen { name: "moves", code: "classic:AAA:C", reach: |it| it.strike(SLOPPY).tab(Tab::Moves) },
    Screen {
        name: "review",
        code: "classic:AAA:C",
        reach: |it| it.strike(SLOPPY).tab(Tab::Review),
    },
    Screen { name: "pictured-goal", code: "adjacent:ABC:CBA", reach: |it| it.keys("H 1 3") },
    Screen {
        name: "tip-only",
        code: "classic:AAA:C",
        reach: |it| it.request(Command::ToggleTipOnly),
    },
    Screen {
        name: "hesitated",
        code: "classic:AAA:C",
        reach: |it| it.strike("1 3 1 2 3 2 1 3").wait(2.0).strike("2 1").tab(Tab::Review),
    },
    Screen {
        name: "alert",
        code: "classic:AAA:C",
        reach: |it| it.paste("set:classic:X").wait(0.2),
    },
    Screen { name: "path-box", code: "classic:AAA:C", reach: |it| it.keys("ctrl+S").wait(0.2) },
    Screen { name: "solving", code: "classic:AAA:C", reach: |it| it.keys("Space").wait(0.5) },
    Screen {
        name: "class-details",
        code: "classic:AAA:C",
        reach: |it| it.open_class().activate("class-details"),
    },
    Screen {
        name: "prediction",
        code: "classic:AAA:C",
        reach: |it| {
            it.request(Request::OpenSet(Shipped::Pattern.set().into())).open_page(Page::SetResults)
        },
    },
    Screen {
        name: "delete-record",
        code: "classic:AAA:C",
        reach: |it| it.strike(SLOPPY).open_page(Page::Records).activate("records-delete"),
    },
];

impl Window {
    pub(super) fn request(&mut self, request: impl Into<Request>) -> &mut Self {
        self.0.state_mut().execute(request);
        self.wait(0.2)
    }

    fn part(&mut self, id: u8) -> &mut Self {
        self.request(Command::Lesson(Part::with_id(id).unwrap()))
    }

    fn tab(&mut self, tab: Tab) -> &mut Self {
        self.0.state_mut().preferences.settings.learn_open = true;
        self.request(Request::Set(Setting::Tab(tab)))
    }

    fn check(&mut self, list: &str) -> &mut Self {
        self.paste(list).until(|window| window.app().play.has_checked_file())
    }

    pub(super) fn open_page(&mut self, page: Page) -> &mut Self {
        self.request(Request::Show(page))
    }

    /// Presses the last button whose name has this message in it, in any language.
    pub(super) fn activate(&mut self, id: &str) -> &mut Self {
        let words = tr!(self.app().preferences.text, id);
        let named = self.0.query_all_by_label_contains(&words);
        let mut buttons = named.filter(|it| it.accesskit_node().role() == Role::Button);
        buttons.next_back().unwrap().click_accesskit();
        drop(buttons);
        self.wait(0.2)
    }

    fn finish_a_run(&mut self) -> &mut Self {
        self.0.state_mut().execute(Request::StartSpeedPlay);
        self.wait(0.2).strike("1 3 3 1")
    }

    pub(super) fn open_class(&mut self) -> &mut Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/move-lists");
        self.0.state_mut().file_jobs.open(vec![folder.into()]);
        self.until(|it| {
            it.app().screen.dialog.is_some() && it.app().file_jobs.reading_percent().is_none()
        })
    }

    fn play_card(&mut self, id: &str) -> &mut Self {
        self.open_page(Page::Play).activate(id)
    }

    fn method(&mut self, id: &str) -> &mut Self {
        self.tab(Tab::Why).activate(id)
    }

    fn topic(&mut self, topic: Topic) -> &mut Self {
        self.tab(Tab::Code).request(Request::Set(Setting::Topic(topic)))
    }
}
