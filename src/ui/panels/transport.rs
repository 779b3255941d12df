//! Undo and Redo, Hint, Solve and Step, and the speed.

use eframe::egui::{Align, Align2, Frame, Panel, Rect, Ui, Vec2, pos2, vec2};

use crate::play::Command;
use crate::text::tr;
use crate::ui::request::{Request, Setting};
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{self, CAPTION, CONTROL_HEIGHT, GAP, LARGE_CONTROL_HEIGHT};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look, Slider, fitted, row, text_width};

const SPEED_STEPS: u128 = 100;
const ICON_WIDTH: f32 = 48.0;
const NARROWEST_SPEED: f32 = 140.0;
const RAIL_MARGIN: f32 = 6.0;
const RAIL_GAP: f32 = 3.0;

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
    let widths = if is_narrow {
        let least = theme::target(ui, 36.0);
        let rest = (rect.width() - 4.0 * gap - 3.0 * least) / 2.0;
        [least, least, rest, rest, least]
    } else {
        roomy_widths(ui, rect.width(), view)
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

/// Solve is in the middle, so each side has half of the rest. As that runs out, Undo and Redo lose
/// their words, and so does Step.
fn roomy_widths(ui: &Ui, whole: f32, view: View<'_>) -> [f32; 5] {
    // Measured in bold, so that no button changes its size as its look or its label changes.
    let worded = |command: Command, least: f32| {
        view.button(command).icon(Icon::Play).look(Look::Soft).min_width(least).measured_width(ui)
    };
    let is_wide = whole >= 800.0;
    let hint = worded(Command::Hint, if is_wide { 128.0 } else { 100.0 });
    let solve = worded(Command::SolveOrPause, if is_wide { 116.0 } else { 108.0 });
    let solve = worded(Command::Interrupt, solve);
    let side = (whole - solve) / 2.0;
    let [mut undo, mut redo] = [Command::Undo, Command::Redo].map(|it| worded(it, 88.0));
    if undo + redo + hint + 3.0 * GAP > side {
        [undo, redo] = [ICON_WIDTH; 2];
    }
    let step = worded(Command::Step, 80.0);
    let step = if step + NARROWEST_SPEED + 2.0 * GAP > side { ICON_WIDTH } else { step };
    [undo, redo, hint.min(side - 2.0 * ICON_WIDTH - 3.0 * GAP), solve, step]
}

/// The same buttons down the side of a flat window, in two columns if one would not hold them.
/// After them comes the switch for the timeline, where there is one.
pub fn rail(ui: &mut Ui, view: View<'_>, timeline_wanted: Option<&mut bool>) {
    let offered: Vec<_> = buttons(view).into_iter().filter(|it| is_offered(view, it.0)).collect();
    let count = offered.len() + usize::from(timeline_wanted.is_some());
    let room = ui.available_height() - 2.0 * RAIL_MARGIN + RAIL_GAP;
    let least = theme::target(ui, CONTROL_HEIGHT) + RAIL_GAP;
    let columns = if count as f32 * least <= room { 1 } else { 2 };
    let step = vec2(
        theme::target(ui, LARGE_CONTROL_HEIGHT) + RAIL_GAP,
        (room / count.div_ceil(columns) as f32).floor().clamp(least, least + 12.0),
    );
    let size = step - Vec2::splat(RAIL_GAP);
    let width = columns as f32 * step.x - RAIL_GAP + 2.0 * RAIL_MARGIN;
    let frame = Frame::new().fill(view.colors.surface).inner_margin(RAIL_MARGIN);
    Panel::right("rail").exact_size(width).resizable(false).frame(frame).show(ui, |ui| {
        let spare = room - count.div_ceil(columns) as f32 * step.y;
        let corner = ui.max_rect().min + vec2(0.0, (spare / 2.0).max(0.0).floor());
        let mut cell = |index: usize| {
            let place = vec2((index % columns) as f32, (index / columns) as f32);
            let rect = Rect::from_min_size(corner + place * step, size);
            row(ui, &index.to_string(), rect, Align::Min)
        };
        let fitted = |button: Button| button.icon_only(true).width(size.x).height(size.y);
        for (index, (command, button)) in offered.into_iter().enumerate() {
            view.offer(&mut cell(index), command, fitted(button));
        }
        if let Some(is_wanted) = timeline_wanted {
            let (id, look) = if *is_wanted {
                ("timeline-hide", Look::Soft)
            } else {
                ("timeline-show", Look::Quiet)
            };
            let switch = Button::new(tr!(view.text, id)).icon(Icon::Slider).look(look);
            *is_wanted ^= fitted(switch).show(&mut cell(count - 1)).clicked();
        }
    });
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
    let rate = tr!(view.text, "speed-rate", moves = view.text.about(view.play.moves_per_second()));
    let galley = fitted(ui, &rate, font.clone(), words.width());
    if text_width(ui, &name, font.clone()) + 6.0 + galley.size().x <= words.width() {
        ui.painter().text(words.left_top(), Align2::LEFT_TOP, &name, font, color);
    }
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
