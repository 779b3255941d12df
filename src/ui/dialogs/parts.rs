//! What the sources of a new puzzle share.

use eframe::egui::{Rect, Response, Sense, Ui, vec2};

use crate::puzzle::Rules;
use crate::text::tr;
use crate::ui::theme::CARD_RADIUS;
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, caption, choice};

pub fn play_button(view: View<'_>) -> Button {
    Button::new(tr!(view.text, "play")).icon(Icon::Play).width(110.0)
}

pub fn choose_rules(ui: &mut Ui, view: View<'_>, current: Rules) -> Rules {
    let options = Rules::ALL.map(|rules| (rules, view.text.rules_name(rules)));
    let rules = choice(ui, &tr!(view.text, "rules"), &current, options).unwrap_or(current);
    caption(ui, &view.text.rules_summary(rules));
    rules
}

/// A well for a small board. Returns the room inside it.
pub fn picture_ground(ui: &mut Ui, view: View<'_>, sense: Sense) -> (Rect, Response) {
    let height = (ui.content_rect().height() - 440.0).clamp(74.0, 170.0);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), sense);
    ui.painter().rect_filled(rect, CARD_RADIUS, view.colors.table);
    (rect.shrink(6.0), response)
}
