use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, Color32, FontId, Galley, Label, Margin, Pos2, Rect, Response, RichText, Sense,
    Stroke, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, vec2,
};

use crate::ui::style::theme::{self, BODY, CAPTION, HEADING, Palette};

/// The height of a line, where a label must take two.
const CLOSE_LINE: f32 = 13.0;

/// One line, in smaller type if that makes it fit, and cut short if even that does not. It takes
/// the colour that it is painted with.
pub fn fitted(ui: &Ui, words: &str, mut font: FontId, width: f32) -> Arc<Galley> {
    let natural = ui.painter().layout_no_wrap(words.to_owned(), font.clone(), Color32::PLACEHOLDER);
    if natural.size().x <= width {
        return natural;
    }
    // Whole sizes only, because each size has glyphs of its own to be drawn and kept.
    font.size = (font.size * width / (natural.size().x + 2.0)).floor().max(CAPTION);
    cut_short(ui, words, font, width)
}

/// As [`fitted`], but what one line would cut short takes as many lines as `room` holds. Its `rect`
/// lies around the origin as `align` says.
pub fn fitted_in(ui: &Ui, words: &str, font: FontId, room: Vec2, align: Align) -> Arc<Galley> {
    let line = fitted(ui, words, font.clone(), room.x);
    if !line.elided {
        return line;
    }
    let font = FontId::new(CAPTION, font.family);
    let mut job = LayoutJob::simple(words.to_owned(), font, Color32::PLACEHOLDER, room.x.max(1.0));
    job.sections[0].format.line_height = Some(CLOSE_LINE);
    job.wrap.max_rows = ((room.y / CLOSE_LINE) as usize).max(1);
    job.halign = align;
    ui.painter().layout_job(job)
}

/// Paints words in a rectangle, halfway down it.
pub fn write_in(ui: &Ui, rect: Rect, align: Align, words: &str, font: FontId, color: Color32) {
    let galley = fitted_in(ui, words, font, rect.size(), align);
    let place = Align2([align, Align::Center]).align_size_within_rect(galley.size(), rect);
    ui.painter().galley(place.min - galley.rect.min.to_vec2(), galley, color);
}

/// On one line.
pub fn text_width(ui: &Ui, words: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(words.to_owned(), font, Color32::PLACEHOLDER).size().x.ceil()
}

/// Wrapped at this width.
pub fn text_height(ui: &Ui, words: &str, font: FontId, width: f32) -> f32 {
    ui.painter().layout(words.to_owned(), font, Color32::PLACEHOLDER, width).size().y.ceil()
}

/// One line, with an ellipsis for what does not fit.
pub fn cut_short(ui: &Ui, words: &str, font: FontId, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(words.to_owned(), font, Color32::PLACEHOLDER);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    ui.painter().layout_job(job)
}

/// Tells assistive technology what a painted control is. The name is made only if it listens.
pub fn describe(response: &Response, role: Role, words: impl Fn() -> String) {
    response.widget_info(|| WidgetInfo::labeled(role, true, words()));
}

/// Gives something painted a place in the accessibility tree.
pub fn announce(
    ui: &Ui,
    rect: Rect,
    salt: impl Hash + Debug,
    words: impl Fn() -> String,
) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(salt), Sense::hover());
    describe(&response, Role::Label, words);
    response
}

pub fn tinted(ui: &mut Ui, words: &str, font: FontId, color: Color32) -> Response {
    ui.add(Label::new(RichText::new(words).font(font).color(color)).wrap())
}

pub fn heading(ui: &mut Ui, words: &str) -> Response {
    tinted(ui, words, theme::bold(HEADING), Palette::of(ui).ink)
}

pub fn paragraph(ui: &mut Ui, words: &str) -> Response {
    tinted(ui, words, theme::regular(BODY), Palette::of(ui).ink)
}

pub fn caption(ui: &mut Ui, words: &str) -> Response {
    tinted(ui, words, theme::regular(CAPTION + 1.0), Palette::of(ui).muted)
}

/// A key's name on a cap, placed by `anchor`. Returns where it is.
pub fn keycap(ui: &Ui, anchor: Align2, at: Pos2, key: &str) -> Rect {
    let words = fitted(ui, key, theme::regular(CAPTION), f32::INFINITY);
    let colors = Palette::of(ui);
    let cap = anchor.anchor_size(at, vec2((words.size().x + 12.0).max(22.0), 21.0));
    ui.painter().rect(cap, 5, colors.table, Stroke::new(1.0, colors.line), StrokeKind::Inside);
    ui.painter().galley(cap.center() - words.size() / 2.0, words, colors.ink);
    cap
}

/// A one-line text box that fills the width.
pub fn field(ui: &mut Ui, name: &str, typed: &mut String) -> Response {
    let edit = TextEdit::singleline(typed)
        .id_salt(name)
        .margin(Margin::symmetric(8, if theme::is_for_fingers(ui) { 13 } else { 7 }))
        .char_limit(4096);
    ui.add(edit.desired_width(f32::INFINITY)).accessible_name(name)
}
