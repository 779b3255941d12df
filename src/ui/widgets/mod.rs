//! The app's own controls. They know nothing of the game.

mod button;
mod icon;
mod long_list;
mod number_box;
mod qr_code;
mod scroll;
mod shares;
mod slider;
mod words;

use eframe::egui::{Align, Layout, Rect, Response, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2};

pub use button::{Button, Look, choice, sharing, squeezed, switch, tile};
pub use icon::{Icon, arrow_head, stars};
pub use long_list::LongList;
pub use number_box::NumberBox;
pub use qr_code::qr_code;
pub use scroll::scroll_from_top;
pub use shares::{Shares, two_line_width};
pub use slider::{Slider, owns_arrow_keys, share, take_arrow_keys};
pub use words::{
    announce, caption, cut_short, describe, field, fitted, fitted_in, heading, keycap, paragraph,
    text_height, text_width, tinted, write_in,
};

use crate::ui::style::theme::{Palette, target};

/// Lays controls out in `rect`, from its left or its right edge.
pub fn row(ui: &mut Ui, salt: &str, rect: Rect, from: Align) -> Ui {
    let layout = if from == Align::Max {
        Layout::right_to_left(Align::Center)
    } else {
        Layout::left_to_right(Align::Center)
    };
    ui.new_child(UiBuilder::new().id_salt(salt).max_rect(rect).layout(layout))
}

/// Takes the next `height` of the whole width, to be painted on.
pub fn band(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

/// A band for controls of this height, which a finger makes taller.
pub fn control_band(ui: &mut Ui, height: f32) -> Rect {
    band(ui, target(ui, height))
}

/// Shows where the keyboard is, and brings that control into view.
pub fn focus_ring(ui: &Ui, response: &Response, rect: Rect, radius: u8) {
    if response.has_focus() {
        let stroke = Stroke::new(2.0, Palette::of(ui).accent.strong);
        ui.painter().rect_stroke(
            rect.expand(1.5),
            radius.saturating_add(2),
            stroke,
            StrokeKind::Outside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}
