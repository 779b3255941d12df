//! Finds text that is cut short, runs out of sight, or lies on other text.

use std::sync::Arc;

use eframe::egui::{FontFamily, Galley, Rect, Shape};

use super::*;

pub struct PaintedText {
    pub galley: Arc<Galley>,
    rect: Rect,
    clip: Rect,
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

fn gather(shape: &Shape, clip: Rect, screen: Rect, found: &mut Vec<PaintedText>) {
    match shape {
        Shape::Vec(parts) => parts.iter().for_each(|part| gather(part, clip, screen, found)),
        Shape::Text(text) if !text.galley.text().trim().is_empty() => {
            let rect = text.visual_bounding_rect();
            found.push(PaintedText { galley: text.galley.clone(), rect, clip });
        }
        // The shade behind a dialog.
        Shape::Rect(shade) if shade.rect.contains_rect(screen) && shade.fill.a() > 0 => {
            found.clear();
        }
        _ => {}
    }
}

impl Window {
    /// That of the dialog, if one is open.
    pub(super) fn painted_text(&self) -> Vec<PaintedText> {
        let screen = self.0.ctx.content_rect();
        let mut found = Vec::new();
        for clipped in &self.0.output().shapes {
            gather(&clipped.shape, clipped.clip_rect.intersect(screen), screen, &mut found);
        }
        found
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
