//! A slider over whole numbers of any size. egui's own goes through `f64`, which is not exact.

use eframe::egui::accesskit::{Action, ActionData, Role};
use eframe::egui::{
    Context, Event, EventFilter, Id, Key, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, WidgetInfo,
};

use super::focus_ring;
use crate::ui::style::theme::Palette;

const KNOB_RADIUS: f32 = 8.0;

/// The control that last took the arrow keys, Home and End for itself.
#[derive(Clone, Copy, PartialEq)]
struct ArrowOwner(Id);

pub fn owns_arrow_keys(ctx: &Context, id: Id) -> bool {
    ctx.data(|data| data.get_temp(Id::NULL)) == Some(ArrowOwner(id))
}

/// Keeps the arrow keys from the game while this control has the keyboard, and tells whether it has.
pub fn take_arrow_keys(ui: &Ui, response: &Response) -> bool {
    if response.has_focus() {
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        ui.data_mut(|data| data.insert_temp(Id::NULL, ArrowOwner(response.id)));
    }
    response.has_focus()
}

/// `part / whole`, for drawing.
pub fn share(part: u128, whole: u128) -> f32 {
    (part as f64 / whole.max(1) as f64) as f32
}

pub struct Slider<'a> {
    pub name: &'a str,
    pub value: u128,
    pub most: u128,
    /// How far an arrow key goes.
    pub step: u128,
    /// A slider taller than it is wide runs downwards.
    pub rect: Rect,
}

pub struct Slide {
    pub response: Response,
    /// The new value, if it changed.
    pub moved_to: Option<u128>,
    pub let_go: bool,
    rail: [Pos2; 2],
    most: u128,
}

impl Slider<'_> {
    /// Takes input and paints nothing.
    pub fn interact(&self, ui: &Ui, salt: &str) -> Slide {
        let rect = self.rect;
        let response = ui.interact(rect, ui.scope_id().with(salt), Sense::click_and_drag());
        let rail = if rect.height() > rect.width() {
            [
                rect.center_top() + Vec2::Y * KNOB_RADIUS,
                rect.center_bottom() - Vec2::Y * KNOB_RADIUS,
            ]
        } else {
            [
                rect.left_center() + Vec2::X * KNOB_RADIUS,
                rect.right_center() - Vec2::X * KNOB_RADIUS,
            ]
        };
        // egui reports neither a click nor a drag when the move and the release share a frame.
        let (down, released, pointer) = ui.input(|input| {
            (
                input.pointer.primary_down(),
                input.pointer.primary_released(),
                input.pointer.interact_pos(),
            )
        });
        let held = down && response.is_pointer_button_down_on();
        let was_held =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(response.id), held));
        let let_go = released && (was_held || response.clicked());
        let pressed_at = pointer.filter(|_| held || let_go);
        let mut slide = Slide { response, moved_to: None, let_go, rail, most: self.most };
        let value = pressed_at
            .map_or_else(|| self.after_keys(ui, &slide.response), |at| slide.value_at(at));
        slide.moved_to = (value != self.value).then_some(value);
        slide.response.widget_info(|| WidgetInfo {
            value: Some(value as f64),
            ..WidgetInfo::labeled(Role::Slider, true, self.name)
        });
        ui.accesskit_node_builder(slide.response.id, |node| {
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(self.most as f64);
            node.set_numeric_value_step(self.step as f64);
            for action in [Action::Increment, Action::Decrement, Action::SetValue] {
                node.add_action(action);
            }
        });
        slide
    }

    fn after_keys(&self, ui: &Ui, response: &Response) -> u128 {
        let focused = take_arrow_keys(ui, response);
        let more =
            if self.rect.height() > self.rect.width() { Key::ArrowDown } else { Key::ArrowUp };
        let apply = |value: u128, event: &Event| match event {
            Event::Key { key, pressed: true, .. } if focused => match key {
                _ if [more, Key::ArrowRight].contains(key) => value + self.step,
                Key::ArrowLeft | Key::ArrowUp | Key::ArrowDown => value.saturating_sub(self.step),
                Key::Home => 0,
                Key::End => self.most,
                _ => value,
            },
            Event::AccessKitActionRequest(request)
                if request.target_node == response.id.accesskit_id() =>
            {
                match (request.action, &request.data) {
                    (Action::Increment, _) => value + self.step,
                    (Action::Decrement, _) => value.saturating_sub(self.step),
                    (Action::SetValue, Some(ActionData::NumericValue(number))) => {
                        number.round() as u128
                    }
                    _ => value,
                }
            }
            _ => value,
        };
        ui.input(|input| {
            input.events.iter().fold(self.value, |value, event| apply(value, event).min(self.most))
        })
    }

    /// An ordinary slider. Returns the new value, if it changed.
    pub fn show(&self, ui: &Ui, salt: &str) -> Option<u128> {
        let slide = self.interact(ui, salt);
        let colors = Palette::of(ui);
        let value = slide.moved_to.unwrap_or(self.value);
        slide.paint_rail(ui, self.most, 4.0, colors.line);
        slide.paint_rail(ui, value, 4.0, colors.muted);
        slide.paint_knob(ui, value, colors.muted);
        slide.moved_to
    }
}

impl Slide {
    pub fn point_of(&self, value: u128) -> Pos2 {
        self.rail[0].lerp(self.rail[1], share(value, self.most))
    }

    /// Exact at both ends.
    pub fn value_at(&self, at: Pos2) -> u128 {
        let along = self.rail[1] - self.rail[0];
        let share = f64::from((at - self.rail[0]).dot(along) / along.length_sq().max(1.0));
        if share >= 1.0 {
            self.most
        } else {
            ((share * self.most as f64).round() as u128).min(self.most)
        }
    }

    /// The rail from its start up to a value.
    pub fn paint_rail(&self, ui: &Ui, value: u128, thickness: f32, color: eframe::egui::Color32) {
        let rect = Rect::from_two_pos(self.rail[0], self.point_of(value)).expand(thickness / 2.0);
        ui.painter().rect_filled(rect, thickness / 2.0, color);
    }

    pub fn paint_knob(&self, ui: &Ui, value: u128, color: eframe::egui::Color32) {
        let centre = self.point_of(value);
        let colors = Palette::of(ui);
        let radius = KNOB_RADIUS
            - if self.response.hovered() || self.response.dragged() { 0.5 } else { 1.5 };
        ui.painter().circle(centre, radius, colors.surface, Stroke::new(2.0, color));
        focus_ring(
            ui,
            &self.response,
            Rect::from_center_size(centre, Vec2::splat(2.0 * KNOB_RADIUS + 2.0)),
            12,
        );
    }
}
