use eframe::egui::{Rect, Sense, Ui, UiBuilder, pos2, vec2};

use super::{Slider, focus_ring};
use crate::ui::style::theme::{Palette, is_for_fingers};

const BAR_WIDTH: f32 = 14.0;

/// A list that scrolls exactly among 10¹⁹ rows, because its place is a row number and not a
/// distance in pixels.
#[derive(Debug, Default)]
pub struct LongList {
    top: u128,
    /// Wheel or finger movement that does not yet add up to a row.
    loose_pixels: f32,
    followed: Option<u128>,
}

impl LongList {
    /// Fills the rest of `ui`. Whenever `follow` changes, that row is brought into view.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        bar_name: &str,
        rows: u128,
        row_height: f32,
        follow: u128,
        mut show_class_list: impl FnMut(&mut Ui, u128, Rect),
    ) {
        let bar_width = if is_for_fingers(ui) { 2.0 * BAR_WIDTH } else { BAR_WIDTH };
        let (rect, response) = ui
            .allocate_exact_size(ui.available_size().max(vec2(bar_width, row_height)), Sense::DRAG);
        let whole_rows = ((rect.height() / row_height) as u128).max(1);
        if self.followed.replace(follow) != Some(follow) {
            let margin = (whole_rows / 3).min(4);
            self.top = self.top.clamp(
                (follow + margin + 1).saturating_sub(whole_rows),
                follow.saturating_sub(margin),
            );
        }
        if ui.rect_contains_pointer(rect) || response.dragged() {
            let is_drag = ui.input(|input| input.pointer.is_decidedly_dragging());
            let dragged = if is_drag { response.drag_delta().y } else { 0.0 };
            self.loose_pixels -=
                dragged + ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y));
            let turned = (self.loose_pixels / row_height).trunc();
            self.loose_pixels -= turned * row_height;
            self.top = self.top.saturating_add_signed(turned as i128);
        }
        let last_top = rows.saturating_sub(whole_rows);
        self.top = self.top.min(last_top);
        let (body, bar) =
            rect.split_left_right_at_x(rect.right() - if last_top > 0 { bar_width } else { 0.0 });
        if last_top > 0 {
            self.scroll_bar(ui, bar_name, bar, last_top);
        }
        for (slot, row) in (self.top..rows.min(self.top + whole_rows)).enumerate() {
            let place = Rect::from_min_size(
                pos2(body.left(), body.top() + slot as f32 * row_height),
                vec2(body.width(), row_height),
            );
            show_class_list(
                &mut ui.new_child(UiBuilder::new().id_salt(("row", slot)).max_rect(place)),
                row,
                place,
            );
        }
    }

    fn scroll_bar(&mut self, ui: &Ui, name: &str, bar: Rect, last_top: u128) {
        let colors = Palette::of(ui);
        let slide = Slider {
            name,
            value: self.top,
            most: last_top,
            step: 1,
            rect: bar.shrink2(vec2(0.0, 10.0)),
        }
        .interact(ui, "bar");
        self.top = slide.moved_to.unwrap_or(self.top);
        let thumb = Rect::from_center_size(slide.point_of(self.top), vec2(6.0, 36.0));
        ui.painter().rect_filled(
            Rect::from_center_size(bar.center(), vec2(6.0, bar.height())),
            3,
            colors.table,
        );
        ui.painter().rect_filled(
            thumb,
            3,
            colors.muted.gamma_multiply(if slide.response.hovered() { 1.0 } else { 0.6 }),
        );
        focus_ring(ui, &slide.response, thumb, 3);
    }
}
