//! The moves played, the undone ones, and the best finish after them.

use eframe::egui::{Align, Rect, Stroke, Ui, UiBuilder, vec2};

use crate::game::Mistake;
use crate::play::Command;
use crate::text::tr;
use crate::ui::style::theme::{self, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{NumberBox, Slider, row};

const MARK_SPACING: f32 = 9.0;
const SHORTEST_TRACK: f32 = 170.0;

#[derive(Default)]
pub struct Timeline {
    number: NumberBox,
}

/// At most `most` of the mistakes, spread over `moves` moves, so that marks do not pile up.
pub fn thinned(mut mistakes: &[Mistake], moves: u128, most: u128) -> impl Iterator<Item = Mistake> {
    std::iter::from_fn(move || {
        let first = *mistakes.first()?;
        mistakes = &mistakes[mistakes
            .partition_point(|mistake| mistake.number <= first.number + moves / most.max(1))..];
        Some(first)
    })
}

impl Timeline {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, view: View<'_>) {
        let Some(timeline) = view.play.timeline() else { return };
        let colors = view.colors;
        let text = view.text;
        let cursor = timeline.at;
        let total = timeline.total;
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("timeline").max_rect(rect));
        if !view.allows(&Command::Seek(0).into()) {
            ui.disable();
        }
        let box_width = (view.text.grouped(total).chars().count() as f32 * 7.6 + 20.0).max(52.0);
        let has_box = rect.width() - box_width > SHORTEST_TRACK;
        let (track, number) =
            rect.split_left_right_at_x(rect.right() - if has_box { box_width + 8.0 } else { 0.0 });

        let name = tr!(text, "timeline");
        let slide = Slider { name: &name, value: cursor, most: total, step: 1, rect: track }
            .interact(ui, "timeline");
        if let Some(moves) = slide.moved_to {
            view.send(Command::Seek(moves));
        }
        let at = slide.moved_to.unwrap_or(cursor);
        if slide.let_go || slide.response.lost_focus() {
            view.send(Command::EndSeek);
        }
        ui.accesskit_node_builder(slide.response.id, |node| {
            node.set_value(tr!(text, "timeline-at", at = at, total = total));
        });
        slide.paint_rail(ui, total, 6.0, colors.line);
        slide.paint_rail(
            ui,
            timeline.recorded,
            6.0,
            colors.accent.strong.lerp_to_gamma(colors.surface, 0.58),
        );
        slide.paint_rail(ui, at, 6.0, colors.accent.strong);
        let marks = || thinned(timeline.mistakes, total, (track.width() / MARK_SPACING) as u128);
        for mistake in marks() {
            ui.painter().circle(
                slide.point_of(mistake.number),
                4.5,
                colors.warning.strong,
                Stroke::new(1.5, colors.surface),
            );
        }
        slide.paint_knob(ui, at, colors.accent.strong);
        if let Some(pointer) = slide.response.hover_pos().filter(|_| !slide.response.dragged()) {
            let words = match marks()
                .find(|mistake| (slide.point_of(mistake.number).x - pointer.x).abs() < 5.0)
            {
                Some(mistake) => {
                    tr!(text, "mistake-title", number = mistake.number, cost = mistake.cost)
                }
                None => tr!(text, "timeline-at", at = slide.value_at(pointer), total = total),
            };
            slide.response.on_hover_text_at_pointer(words);
        }

        if !has_box {
            return;
        }
        let name = tr!(text, "move-number");
        let font = theme::regular(CAPTION + 1.0);
        let ui = &mut row(ui, "number", number, Align::Max);
        if let Some(typed) = self.number.show(
            ui,
            &name,
            &view.text.grouped(cursor),
            vec2(box_width, rect.height() - 2.0),
            font,
            true,
        ) {
            view.send(Command::GoTo(view.text.parse_count(&typed)));
        }
    }
}
