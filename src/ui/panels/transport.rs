//! Undo and Redo, Hint, Solve and Step, and the speed.

use eframe::egui::{Align, Align2, Rect, Ui, pos2, vec2};

use crate::play::Command;
use crate::text::tr;
use crate::ui::request::{Request, Setting};
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{self, CAPTION, GAP, LARGE_CONTROL_HEIGHT};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look, Slider, fitted, row};

const SPEED_STEPS: u128 = 100;

/// What a set rules out is not shown at all, since it will never come back.
pub fn offers_help(view: View<'_>) -> bool {
    view.play.open_set().is_none_or(|open| open.set.allows_help)
}

pub fn offers_undo(view: View<'_>) -> bool {
    view.play.open_set().is_none_or(|open| open.set.allows_undo)
}

fn is_offered(view: View<'_>, command: Command) -> bool {
    if matches!(command, Command::Undo | Command::Redo) {
        offers_undo(view)
    } else {
        offers_help(view)
    }
}

/// Undo, Redo, Hint, Solve and Step.
fn buttons(view: View<'_>) -> [(Command, Button); 5] {
    let play = view.play;
    let large =
        |command: Command, icon: Icon| view.button(command).icon(icon).height(LARGE_CONTROL_HEIGHT);
    // Nothing here is solid until it is the way to stop or go on, so the disks are what invites.
    let hint = if play.is_solved() || play.lesson().is_some() { Look::Plain } else { Look::Soft };
    let solve = match play.replay() {
        Some(replay) if replay.is_paused => {
            let id = if replay.has_ended { "replay-again" } else { "replay-resume" };
            let resume = Button::new(tr!(view.text, id)).icon(Icon::Play);
            resume.height(LARGE_CONTROL_HEIGHT).look(Look::Primary)
        }
        None if !play.is_solving() && !play.is_waiting() => {
            large(Command::SolveOrPause, Icon::Play).look(Look::Quiet)
        }
        _ => large(Command::Interrupt, Icon::Pause).look(Look::Primary),
    };
    [
        (Command::Undo, large(Command::Undo, Icon::Undo)),
        (Command::Redo, large(Command::Redo, Icon::Redo)),
        (Command::Hint, large(Command::Hint, Icon::Bulb).look(hint)),
        (Command::SolveOrPause, solve),
        (Command::Step, large(Command::Step, Icon::Step).look(Look::Quiet)),
    ]
}

pub fn show(ui: &mut Ui, rect: Rect, view: View<'_>) {
    let is_narrow = Shape::of(ui).is_narrow();
    let gap = if is_narrow { 5.0 } else { GAP };
    let rest = (rect.width() - 20.0 - 3.0 * 46.0) / 2.0;
    let widths = match rect.width() {
        _ if is_narrow => [46.0, 46.0, rest, rest, 46.0],
        800.0.. => [88.0, 88.0, 128.0, 116.0, 88.0],
        740.0.. => [88.0, 88.0, 108.0, 108.0, 88.0],
        _ => [48.0, 48.0, 100.0, 108.0, 80.0],
    };
    let line = &mut row(ui, "transport", rect, Align::Min);
    line.spacing_mut().item_spacing.x = gap;
    for ((command, button), width) in buttons(view).into_iter().zip(widths) {
        if !is_offered(view, command) {
            continue;
        }
        if command == Command::Hint && !is_narrow {
            line.add_space(rect.center().x - widths[3] / 2.0 - gap - width - line.cursor().left());
        }
        view.offer(line, command, button.width(width).icon_only(width < 60.0));
    }
    if !is_narrow {
        speed_or_stakes(
            ui,
            rect.with_min_x((rect.right() - 190.0).max(line.cursor().left() + 8.0)),
            view,
        );
    }
}

/// The same buttons, down the side of a flat window.
pub fn rail(ui: &mut Ui, view: View<'_>) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let width = ui.available_width();
    let height = (ui.available_height() + 4.0) / 5.0 - 4.0;
    for (command, button) in buttons(view).into_iter().filter(|it| is_offered(view, it.0)) {
        view.offer(ui, command, button.icon_only(true).width(width).height(height.floor()));
    }
}

/// The speed once it matters, and until then what help would cost.
pub fn speed_or_stakes(ui: &Ui, rect: Rect, view: View<'_>) {
    if view.shows_speed() {
        speed(ui, rect, view);
    } else if view.play.has_stars_at_stake() && !view.play.next_move_costs_stars() {
        super::stakes::show(ui, rect, view);
    }
}

fn speed(ui: &Ui, rect: Rect, view: View<'_>) {
    let name = tr!(view.text, "speed");
    let font = theme::regular(CAPTION);
    let color = view.colors.muted;
    let words = rect.shrink2(vec2(6.0, 0.0));
    let title = ui.painter().text(words.left_top(), Align2::LEFT_TOP, &name, font.clone(), color);
    let rate = tr!(view.text, "speed-rate", moves = view.text.about(view.play.moves_per_second()));
    let galley = fitted(ui, &rate, font, words.width() - title.width() - 6.0);
    ui.painter().galley(pos2(words.right() - galley.size().x, words.top()), galley, color);
    let value = (view.settings.speed * SPEED_STEPS as f32).round() as u128;
    let slider = Slider {
        name: &name,
        value,
        most: SPEED_STEPS,
        step: 5,
        // Its words are part of what a finger can press.
        rect: rect.with_min_y(rect.top() + if view.by_finger { 8.0 } else { 16.0 }),
    };
    if let Some(value) = slider.show(ui, "speed") {
        view.send(Request::Set(Setting::Speed(value as f32 / SPEED_STEPS as f32)));
    }
    ui.accesskit_node_builder(ui.scope_id().with("speed"), |node| node.set_value(rate));
}
