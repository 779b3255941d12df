//! Finds text that is cut short, runs out of sight, or lies on other text.

use std::sync::Arc;

use eframe::egui::{FontFamily, Galley, Rect, Shape};

use super::*;

pub struct PaintedText {
    pub galley: Arc<Galley>,
    rect: Rect,
    clip: Rect,
    /// The card or the button that it begins on.
    ground: Option<Rect>,
}

#[derive(Default)]
struct Painted {
    texts: Vec<PaintedText>,
    grounds: Vec<Rect>,
}

impl PaintedText {
    fn in_sight(&self) -> Rect {
        self.rect.intersect(self.clip)
    }

    /// Code and the text of a checked file scroll sideways, or end in an ellipsis, by design.
    fn is_code(&self) -> bool {
        self.galley.job.sections.iter().all(|it| it.format.font_id.family == FontFamily::Monospace)
    }

    fn is_bold(&self) -> bool {
        self.galley
            .job
            .sections
            .iter()
            .all(|it| it.format.font_id.family != FontFamily::Proportional)
    }

    /// A disk takes its number along, wherever it goes.
    fn is_disk_number(&self) -> bool {
        self.galley.text().parse::<u8>().is_ok()
    }

    /// Chinese and Japanese may break anywhere.
    fn breaks_a_word(&self) -> bool {
        let is_letter = |it: char| it.is_alphabetic() && !('\u{3040}'..='\u{9fff}').contains(&it);
        self.galley.rows.windows(2).any(|rows| {
            let ends = rows[0].glyphs.last().zip(rows[1].glyphs.first());
            let is_joined =
                ends.is_some_and(|(last, next)| is_letter(last.chr) && is_letter(next.chr));
            is_joined && !rows[0].ends_with_newline
        })
    }
}

impl Window {
    /// That of the dialog or the menu, if one is open.
    pub(super) fn painted_text(&self) -> Vec<PaintedText> {
        let mut found = Painted::default();
        for clipped in &self.0.output().shapes {
            let clip = clipped.clip_rect.intersect(self.0.ctx.content_rect());
            self.gather(&clipped.shape, clip, &mut found);
        }
        found.texts
    }

    fn gather(&self, shape: &Shape, clip: Rect, found: &mut Painted) {
        let popup = self.0.ctx.global_style().visuals.popup_shadow;
        match shape {
            Shape::Vec(parts) => parts.iter().for_each(|part| self.gather(part, clip, found)),
            Shape::Text(text) if !text.galley.text().trim().is_empty() => {
                let rect = text.visual_bounding_rect();
                let begins =
                    rect.with_max_y(rect.top() + 6.0).shrink2(vec2(rect.width() / 4.0, 0.0));
                let ground = found.grounds.iter().rfind(|it| it.contains_rect(begins)).copied();
                found.texts.push(PaintedText { galley: text.galley.clone(), rect, clip, ground });
            }
            Shape::Rect(shadow) if shadow.blur_width.total_cmp(&popup.blur.into()).is_eq() => {
                *found = Painted::default();
            }
            Shape::Rect(ground) if ground.fill.is_opaque() && ground.corner_radius.nw >= 8 => {
                found.grounds.push(ground.rect.intersect(clip));
            }
            _ => {}
        }
    }

    pub(super) fn clipped_text(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let mut painted = self.painted_text();
        painted.retain(|text| !text.is_code() && !text.is_disk_number());
        // In plain type, a class's table shows only the beginnings of names and notes.
        let has_excerpts = self.0.query_all_by_label_contains(".txt, ").next().is_some();
        for (index, text) in painted.iter().enumerate() {
            let words = text.galley.text();
            let room = text.clip.expand(1.5).x_range();
            if text.breaks_a_word() && !text.galley.elided {
                faults.push(format!("{words:?} is broken inside a word"));
            }
            if text.galley.elided && (text.is_bold() || !has_excerpts) {
                faults.push(format!("{words:?} is cut short"));
            }
            if !text.in_sight().is_positive() {
                continue;
            }
            if text.ground.is_some_and(|ground| !ground.expand(1.0).contains_rect(text.in_sight()))
            {
                faults.push(format!("{words:?} runs over the edge of what it is on"));
            }
            if !room.contains(text.rect.left()) || !room.contains(text.rect.right()) {
                faults.push(format!("{words:?} runs out of sight"));
            }
            for other in &painted[..index] {
                let shared = other.in_sight().intersect(text.in_sight()).size();
                if shared.min_elem() > 2.0 {
                    faults.push(format!("{words:?} lies on {:?}", other.galley.text()));
                }
            }
        }
        faults
    }
}
