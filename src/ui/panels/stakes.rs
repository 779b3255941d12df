//! What help would cost, shown beside the buttons that give it.

use eframe::egui::{Rect, Ui, pos2, vec2};

use crate::challenge::STARS_WITH_HELP;
use crate::text::tr;
use crate::ui::style::theme::{self, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{announce, fitted, stars};

const STAR: f32 = 12.0;
const LINE_HEIGHT: f32 = 16.0;

pub fn show(ui: &Ui, rect: Rect, view: View<'_>) {
    let right = rect.right() - 3.0 * STAR - 6.0;
    for (id, earned, row) in [("stakes-alone", 3, -0.5), ("stakes-helped", STARS_WITH_HELP, 0.5)] {
        let y = rect.center().y + row * LINE_HEIGHT;
        let words = fitted(ui, &tr!(view.text, id), theme::regular(CAPTION), right - rect.left());
        ui.painter().galley(
            pos2(right, y) - words.size() * vec2(1.0, 0.5),
            words,
            view.colors.muted,
        );
        stars(ui.painter(), pos2(rect.right() - 1.5 * STAR, y), STAR, earned);
    }
    announce(ui, rect, "stakes", || tr!(view.text, "stakes-spoken"));
}
