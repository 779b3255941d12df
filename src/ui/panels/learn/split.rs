//! A four-peg tower's Frame–Stewart split, and why it is that one.

use eframe::egui::{Align2, Rect, Ui, pos2, vec2};

use super::plan::step;
use crate::play::Split;
use crate::solver::FrameStewart;
use crate::text::tr;
use crate::ui::style::theme::{self, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{announce, band, caption, heading};

const CHART_HEIGHT: f32 = 84.0;
const LABEL_HEIGHT: f32 = 16.0;
/// Beyond this many bars, only those around the best are drawn.
const MOST_BARS: u8 = 12;
/// Room for a count of five digits.
const WIDE_BAR: f32 = 50.0;

/// For a tower that has no table, and so no other explanation.
pub fn show_alone(ui: &mut Ui, view: View<'_>) {
    if let Some(split) = view.play.split() {
        ui.spacing_mut().item_spacing.y = 6.0;
        heading(ui, &tr!(view.text, "split-title"));
        show(ui, view, &split);
    }
}

pub fn show(ui: &mut Ui, view: View<'_>, Split { tower, route }: &Split) {
    let text = view.text;
    let parking = route.as_ref().map_or(tower.parking(), |route| route.parking);
    let done = route.as_ref().map(|route| route.done);
    let parked = parking.disks;
    let last = tower.disks;
    let peg = tower.to;
    view.background(ui, &tr!(text, "split-detail"));
    let carry =
        tr!(text, "split-carry", count = last - parked, first = parked + 1, last = last, peg = peg);
    let steps = [
        (tr!(text, "split-park", disks = parked, peg = parking.to), parking.moves()),
        (carry, tower.moves() - 2 * parking.moves()),
        (tr!(text, "stage-tower", disks = parked, peg = peg), parking.moves()),
    ];
    let mut before = 0;
    for (words, moves) in steps.into_iter().filter(|&(_, moves)| moves > 0) {
        step(
            ui,
            view,
            &words,
            moves,
            done.is_some_and(|it| (before..before + moves).contains(&it)),
        );
        before += moves;
    }
    if done.is_none() {
        caption(ui, &tr!(text, if view.play.has_solver() { "split-left" } else { "split-lost" }));
    }
    caption(ui, &tr!(text, "split-choice"));
    chart(ui, view, *tower);
}

/// A bar for each number of parked disks. Heights go by the logarithm, so that all can be seen.
fn chart(ui: &mut Ui, view: View<'_>, tower: FrameStewart) {
    let rect = band(ui, CHART_HEIGHT);
    let colors = view.colors;
    let count = if tower.disks <= MOST_BARS {
        tower.disks
    } else {
        ((rect.width() / WIDE_BAR) as u8).clamp(3, MOST_BARS)
    };
    let first = tower.parking().disks.saturating_sub(count / 2).min(tower.disks - count);
    let mut bars: Vec<u8> = (first..first + count).collect();
    let most = bars.iter().map(|&parked| tower.moves_parking(parked)).max().unwrap_or(1);
    let width = (rect.width() / f32::from(count)).min(56.0);
    let scale = |moves: u128| (moves as f32 / tower.moves() as f32).log2() + 1.0;
    let floor = rect.bottom() - LABEL_HEIGHT;
    let room = CHART_HEIGHT - 2.0 * LABEL_HEIGHT;
    // The shortest come first, and a figure that would touch one of theirs is left out.
    let mut figures: Vec<Rect> = Vec::new();
    bars.sort_by_key(|&parked| tower.moves_parking(parked));
    for parked in bars {
        let moves = tower.moves_parking(parked);
        let x = rect.left() + (f32::from(parked - first) + 0.5) * width;
        let top = floor - room * scale(moves) / scale(most);
        let bar = Rect::from_x_y_ranges(x - width * 0.4..=x + width * 0.4, top..=floor);
        let is_best = moves == tower.moves();
        let (fill, ink) = if is_best {
            (colors.good.strong, colors.good.strong)
        } else {
            (colors.line, colors.muted)
        };
        ui.painter().rect_filled(bar, 3, fill);
        let figure =
            ui.painter().layout_no_wrap(view.text.grouped(moves), theme::regular(CAPTION), ink);
        let place = Align2::CENTER_BOTTOM.anchor_size(bar.center_top(), figure.size());
        if figures.iter().all(|it| !it.expand2(vec2(2.0, -2.0)).intersects(place)) {
            ui.painter().galley(place.min, figure, ink);
            figures.push(place);
        }
        ui.painter().text(
            pos2(x, floor + 2.0),
            Align2::CENTER_TOP,
            parked,
            theme::bold(CAPTION),
            ink,
        );
        announce(ui, bar, ("split", parked), || {
            tr!(view.text, "split-bar", parked = parked, moves = moves)
        });
    }
}
