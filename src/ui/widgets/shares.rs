//! Divides a row among labels by their lengths, which differ with the language.

use eframe::egui::Ui;

use super::text_width;
use crate::ui::style::theme::{self, BODY, CAPTION};

/// The room around a label, both sides together.
pub const LEAST_PADDING: f32 = 6.0;
const USUAL_PADDING: f32 = 12.0;

pub struct Shares<const N: usize> {
    pub type_size: f32,
    pub widths: [f32; N],
}

impl<const N: usize> Shares<N> {
    /// As room runs out the widths stop being equal, the type gets smaller, and labels take two
    /// lines. None is narrower than `least`.
    pub fn new(ui: &Ui, labels: [&str; N], room: f32, least: f32) -> Self {
        let needs = |size: f32, padding: f32| {
            labels.map(|it| (text_width(ui, it, theme::bold(size)) + padding).max(least))
        };
        let steps = [BODY, CAPTION + 1.0, CAPTION].map(|size| (size, USUAL_PADDING));
        for (type_size, padding) in steps.into_iter().chain([(CAPTION, LEAST_PADDING)]) {
            let needed = needs(type_size, padding);
            if total(needed) <= room {
                return Self { type_size, widths: levelled(needed, room) };
            }
        }
        let mut widths = needs(CAPTION, LEAST_PADDING);
        let folded = labels.map(|it| two_line_width(ui, it).max(least));
        let mut by_saving: [usize; N] = std::array::from_fn(|index| index);
        let saving = |index: &usize| widths[*index] - folded[*index];
        by_saving.sort_by(|one, other| saving(other).total_cmp(&saving(one)));
        for index in by_saving {
            if total(widths) > room {
                widths[index] = folded[index];
            }
        }
        let scale = room / total(widths);
        Self { type_size: CAPTION, widths: widths.map(|width| width * scale) }
    }
}

/// The least that holds a label, if it is broken at its best space.
pub fn two_line_width(ui: &Ui, label: &str) -> f32 {
    let width = |words: &str| text_width(ui, words, theme::bold(CAPTION));
    // The space stays at the end of the first line.
    let breaks = label.match_indices(' ').map(|(at, _)| label.split_at(at + 1));
    let broken = breaks.map(|(first, second)| width(first).max(width(second)));
    broken.fold(width(label), f32::min) + LEAST_PADDING
}

fn total<const N: usize>(widths: [f32; N]) -> f32 {
    widths.iter().sum()
}

/// Gives what is left of the room to the narrowest, so that the widths are as equal as they can be.
fn levelled<const N: usize>(needed: [f32; N], room: f32) -> [f32; N] {
    let mut widest_first = needed;
    widest_first.sort_by(|one, other| other.total_cmp(one));
    let mut left = room;
    for (index, width) in widest_first.into_iter().enumerate() {
        let level = left / (N - index) as f32;
        if width <= level {
            return needed.map(|it| it.max(level));
        }
        left -= width;
    }
    needed
}
