use eframe::egui::Ui;

use super::{actions, main_action};
use crate::lesson::program::Program;
use crate::platform::system::PICTURE_WIDTH;
use crate::puzzle::Rules;
use crate::text::tr;
use crate::ui::request::{Request, Subject};
use crate::ui::view::View;
use crate::ui::widgets::{caption, choice};

pub fn show(ui: &mut Ui, view: View<'_>, subject: &mut Subject) {
    let (play, text) = (view.play, view.text);
    let subjects = [
        (Subject::Board, "picture-board"),
        (Subject::Map, "tab-map"),
        (Subject::Tree, "topic-tree"),
    ];
    let subjects = subjects.map(|(subject, id)| (subject, tr!(text, id)));
    *subject = choice(ui, &tr!(text, "picture-what"), subject, subjects).unwrap_or(*subject);
    let lack = match subject {
        Subject::Map if play.game().puzzle().rules() == Rules::FourPegs => Some("map-four-pegs"),
        Subject::Map if play.game().solver().is_none() => Some("waiting-for-table"),
        Subject::Tree if play.running(Program::Recursive).is_err() => Some("picture-no-tree"),
        _ => None,
    };
    caption(
        ui,
        &tr!(
            text,
            lack.unwrap_or("picture-detail"),
            size = format!("{PICTURE_WIDTH} × {}", PICTURE_WIDTH * 9.0 / 16.0)
        ),
    );
    let (copy, save, buttons) =
        (Request::CopyPicture(*subject), Request::SavePicture(*subject), &mut actions(ui));
    main_action(buttons, view, lack.is_none().then_some(copy), view.button(copy));
    view.offer(buttons, save, view.button(save).enabled(lack.is_none()));
}
