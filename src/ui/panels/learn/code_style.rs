//! The choice of language, parameter order and base case.

use eframe::egui::{Align, Popup, PopupCloseBehavior, Rect, Response, Ui};

use super::answer_view::AnswerView;
use crate::lesson::listing::Language;
use crate::lesson::program::{BaseCase, Execution, ParameterOrder, Program, Role};
use crate::text::tr;
use crate::ui::request::{Request, Setting};
use crate::ui::style::theme;
use crate::ui::widgets::{Button, Icon, Look, choice, row};

const BUTTON_HEIGHT: f32 = 26.0;
const MENU_WIDTH: f32 = 270.0;

/// The languages in a row, with the rest behind a button.
pub fn strip(ui: &mut Ui, rect: Rect, view: AnswerView<'_>, execution: Execution) {
    let choices = &mut row(ui, "languages", rect, Align::Min);
    choices.spacing_mut().item_spacing.x = 4.0;
    for language in Language::ALL {
        let button =
            Button::new(language.name().to_owned()).option(language == view.settings.code_language);
        let request = Request::Set(Setting::CodeLanguage(language));
        view.offer(choices, request, button.height(BUTTON_HEIGHT));
    }
    let room = choices.available_width();
    let buttons = &mut row(ui, "copy", rect, Align::Max);
    buttons.spacing_mut().item_spacing.x = 4.0;
    let copy = Request::CopyListing(Box::new(execution));
    let pair = [view.button(&copy), Button::new(tr!(view.text, "code-style"))];
    let has_room = pair.iter().map(|it| it.measured_width(buttons) + 4.0).sum::<f32>() <= room;
    let sized = |button: Button, icon: Icon| {
        let button = button.height(BUTTON_HEIGHT);
        if has_room { button } else { button.icon(icon).icon_only(true) }
    };
    let [copy_button, style] = pair;
    view.offer(buttons, &copy, sized(copy_button, Icon::Copy));
    if execution.program == Program::Recursive {
        let style = sized(style, Icon::Menu).show(buttons);
        menu(&style, |ui| recursion_choices(ui, view, execution));
    }
}

/// All of it behind one button, in the corner of the code.
pub fn corner_button(ui: &mut Ui, code: Rect, view: AnswerView<'_>, execution: Execution) {
    let corner = code.with_min_y(code.bottom() - theme::target(ui, BUTTON_HEIGHT));
    let button = Button::new(tr!(view.text, "code-style")).icon(Icon::Menu).icon_only(true);
    let button = button.look(Look::Quiet).height(BUTTON_HEIGHT);
    menu(&button.show(&mut row(ui, "style", corner, Align::Max)), |ui| {
        let title = tr!(view.text, "code-language");
        let languages = Language::ALL.map(|language| (language, language.name().to_owned()));
        if let Some(language) = choice(ui, &title, &view.settings.code_language, languages) {
            view.send(Request::Set(Setting::CodeLanguage(language)));
        }
        if execution.program == Program::Recursive {
            recursion_choices(ui, view, execution);
        }
        let copy = Request::CopyListing(Box::new(execution));
        view.offer(ui, &copy, view.button(&copy).icon(Icon::Copy));
    });
}

fn menu(button: &Response, contents: impl FnOnce(&mut Ui)) {
    Popup::menu(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(MENU_WIDTH);
        ui.spacing_mut().item_spacing.y = 8.0;
        contents(ui);
    });
}

fn recursion_choices(ui: &mut Ui, view: AnswerView<'_>, execution: Execution) {
    let settings = view.settings;
    let written = |order: ParameterOrder| order.arrange(Role::ALL).map(Role::variable).join(", ");
    let orders = ParameterOrder::ALL.map(|order| (order, written(order)));
    let title = tr!(view.text, "code-order");
    if let Some(order) = choice(ui, &title, &settings.parameter_order, orders) {
        view.send(Request::Set(Setting::ParameterOrder(order)));
    }
    // A slip comes with its own base case.
    if execution.wrong_move.is_none() {
        let bases = BaseCase::ALL.map(|base| (base, format!("n == {}", base.disks())));
        if let Some(base) = choice(ui, &tr!(view.text, "code-base"), &settings.base_case, bases) {
            view.send(Request::Set(Setting::BaseCase(base)));
        }
    }
}
