//! Undo and Redo, Hint, Solve and Step, and the speed.

use eframe::egui::{Align, Align2, Rect, Ui, pos2, vec2};

use crate::play::Command;
use crate::text::{about, tr};
use crate::ui::request::{Request, Setting};
use crate::ui::theme::{self, CAPTION, GAP, LARGE_CONTROL_HEIGHT};
use crate::ui::view::View;
use crate::ui::widgets::{Icon, Look, Slider, fitted, row};

const SPEED_STEPS: u128 = 100;

pub fn show(ui: &mut Ui, rect: Rect, view: View<'_>) {
    let (play, roomy) = (view.play, rect.width() >= 740.0);
    let large =
        |command: Command, icon: Icon| view.button(command).icon(icon).height(LARGE_CONTROL_HEIGHT);

    let history = &mut row(ui, "history", rect, Align::Min);
    for (command, icon, enabled) in [
        (Command::Undo, Icon::Undo, play.game().can_undo()),
        (Command::Redo, Icon::Redo, play.game().can_redo()),
    ] {
        let button = large(command, icon).icon_only(!roomy).width(if roomy { 88.0 } else { 48.0 });
        view.offer(history, command, button.enabled(enabled));
    }

    let (side, middle) = if roomy { (100.0, 128.0) } else { (88.0, 112.0) };
    let solving = &mut row(
        ui,
        "solving",
        rect.with_min_x(rect.center().x - middle / 2.0 - GAP - side),
        Align::Min,
    );
    let hint = large(Command::Hint, Icon::Bulb).look(if play.activity().hand().hinted {
        Look::Soft
    } else {
        Look::Plain
    });
    view.offer(solving, Command::Hint, hint.width(side));
    let solve = if play.is_solving() {
        large(Command::Interrupt, Icon::Pause)
    } else {
        large(Command::SolveOrPause, Icon::Play)
    };
    view.offer(solving, Command::SolveOrPause, solve.look(Look::Primary).width(middle));
    let end = view
        .offer(solving, Command::Step, large(Command::Step, Icon::Step).width(side))
        .rect
        .right();

    speed(ui, rect.with_min_x((rect.right() - 190.0).max(end + 16.0)), view);
}

fn speed(ui: &Ui, rect: Rect, view: View<'_>) {
    let (name, font, color) = (tr!(view.text, "speed"), theme::regular(CAPTION), view.colors.muted);
    let words = rect.shrink2(vec2(6.0, 0.0));
    let title = ui.painter().text(words.left_top(), Align2::LEFT_TOP, &name, font.clone(), color);
    let rate = tr!(view.text, "speed-rate", moves = about(view.play.moves_per_second()));
    let galley = fitted(ui, &rate, font, words.width() - title.width() - 6.0);
    ui.painter().galley(pos2(words.right() - galley.size().x, words.top()), galley, color);
    let value = (view.settings.speed * SPEED_STEPS as f32).round() as u128;
    let slider = Slider {
        name: &name,
        value,
        most: SPEED_STEPS,
        step: 5,
        rect: rect.with_min_y(rect.top() + 16.0),
    };
    if let Some(value) = slider.show(ui, "speed") {
        view.send(Request::Set(Setting::Speed(value as f32 / SPEED_STEPS as f32)));
    }
}
