//! Where the player hesitated, and the way to see the game again.

use eframe::egui::{Align, Ui};

use crate::game::Log;
use crate::play::Command;
use crate::text::tr;
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, caption, control_band, row};

const HEIGHT: f32 = 28.0;

pub fn show(ui: &mut Ui, view: View<'_>, log: &Log) {
    let text = view.text;
    if log.stamps().len() < 2 {
        return;
    }
    let rect = control_band(ui, HEIGHT);
    let replay = view.button(Command::Replay).icon(Icon::Replay).height(HEIGHT);
    let end =
        view.offer(&mut row(ui, "replay", rect, Align::Max), Command::Replay, replay).rect.left();
    let count = log.hesitations().count();
    caption(
        &mut row(ui, "pace", rect.with_max_x(end - 4.0), Align::Min),
        &tr!(text, "review-pace", count = count),
    );
    if count > 0 {
        let rect = control_band(ui, HEIGHT);
        let line = &mut row(ui, "pauses", rect, Align::Min);
        let width = (rect.width() - 8.0) / count.max(2) as f32;
        line.spacing_mut().item_spacing.x = 4.0;
        for pause in log.hesitations() {
            let number = pause.number;
            let seconds = view.text.about(pause.length.as_secs_f64());
            let button =
                Button::new(tr!(text, "review-pause", number = number, seconds = &seconds))
                    .name(tr!(text, "review-pause-named", number = number, seconds = &seconds));
            view.offer(line, Command::Seek(number - 1), button.width(width).height(HEIGHT));
        }
    }
}
