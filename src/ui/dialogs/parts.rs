//! What several pages share.

use eframe::egui::{Rect, Response, Sense, Ui, vec2};

use crate::puzzle::Rules;
use crate::text::tr;
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{CARD_RADIUS, is_for_fingers};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, caption, choice};

pub fn play_button(view: View<'_>) -> Button {
    Button::new(tr!(view.text, "play")).icon(Icon::Play).min_width(110.0)
}

pub fn choose_rules(ui: &mut Ui, view: View<'_>, current: Rules) -> Rules {
    let options = Rules::ALL.map(|rules| (rules, view.text.rules_name(rules)));
    let rules = choice(ui, &tr!(view.text, "rules"), &current, options).unwrap_or(current);
    caption(ui, &view.text.rules_summary(rules));
    rules
}

/// Two columns, or in a narrow window one part under the other.
pub fn side_by_side(ui: &mut Ui, mut show: impl FnMut(&mut Ui, bool)) {
    if Shape::of(ui).is_narrow() {
        for is_first in [true, false] {
            ui.push_id(is_first, |ui| show(ui, is_first));
        }
    } else {
        ui.columns_const(|[first, second]| {
            show(first, true);
            show(second, false);
        });
    }
}

/// A well for a small board. Returns the room inside it.
pub fn picture_ground(ui: &mut Ui, view: View<'_>) -> (Rect, Response) {
    let height = (ui.content_rect().height() - 440.0).clamp(
        if is_for_fingers(ui) { 120.0 } else { 74.0 },
        if Shape::of(ui).is_narrow() { 120.0 } else { 170.0 },
    );
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.painter().rect_filled(rect, CARD_RADIUS, view.colors.table);
    (rect.shrink(6.0), response)
}
