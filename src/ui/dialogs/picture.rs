use eframe::egui::Ui;

use super::{actions, main_action};
use crate::lesson::program::Program;
use crate::platform::system::PICTURE_WIDTH;
use crate::play::Source;
use crate::puzzle::Rules;
use crate::text::tr;
use crate::ui::request::{Request, Subject};
use crate::ui::view::View;
use crate::ui::widgets::{caption, choice};

pub fn show(ui: &mut Ui, view: View<'_>, subject: &mut Subject) {
    let play = view.play;
    let text = view.text;
    let subjects = [
        (Subject::Board, "picture-board"),
        (Subject::Map, "tab-map"),
        (Subject::Tree, "topic-tree"),
    ];
    let subjects = subjects.map(|(subject, id)| (subject, tr!(text, id)));
    *subject = choice(ui, &tr!(text, "picture-what"), subject, subjects).unwrap_or(*subject);
    let copy = Request::CopyPicture(*subject);
    let save = Request::SavePicture(*subject);
    let forbidden = play.may(copy.intent(play, Source::Pointer), Source::Pointer).err();
    let lack = match (*subject, play.answers()) {
        _ if forbidden.is_some() => forbidden.map(|restriction| text.hidden_by(restriction)),
        (Subject::Map, _) if play.puzzle().rules() == Rules::FourPegs => {
            Some(tr!(text, "map-four-pegs"))
        }
        (Subject::Tree, None) if !play.puzzle().has_hints_everywhere() => {
            Some(tr!(text, "picture-no-tree"))
        }
        (Subject::Map | Subject::Tree, None) => Some(tr!(text, "waiting-for-table")),
        (Subject::Tree, Some(answers)) if answers.running(Program::Recursive).is_err() => {
            Some(tr!(text, "picture-no-tree"))
        }
        _ => None,
    };
    let is_possible = lack.is_none();
    let size = format!("{PICTURE_WIDTH} × {}", PICTURE_WIDTH * 9.0 / 16.0);
    caption(ui, &lack.unwrap_or_else(|| tr!(text, "picture-detail", size = size)));
    let buttons = &mut actions(ui);
    main_action(buttons, view, is_possible.then_some(&copy), view.button(&copy));
    view.offer(buttons, &save, view.button(&save).enabled(is_possible));
}
