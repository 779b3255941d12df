//! A message's title and detail, centred, in the largest type that fits.

use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Color32, FontId, Galley, Rect, Ui, Vec2, pos2};

use crate::text::Message;
use crate::ui::style::theme::{self, BODY, CAPTION, HEADING, TITLE};
use crate::ui::widgets::fitted;

const LINE_GAP: f32 = 2.0;
/// Only a message that quotes a long text is longer.
const MOST_ROWS: usize = 8;

pub struct Words {
    title: Arc<Galley>,
    detail: Option<Arc<Galley>>,
}

impl Words {
    /// They may come out taller than `room`, but not wider.
    pub fn new(ui: &Ui, message: &Message, is_win: bool, room: Vec2) -> Self {
        let wrapped = |words: &str, font: FontId| {
            let mut job =
                LayoutJob::simple(words.to_owned(), font, Color32::PLACEHOLDER, room.x.max(1.0));
            job.halign = Align::Center;
            job.wrap.max_rows = MOST_ROWS;
            ui.painter().layout_job(job)
        };
        let size = match (is_win, room.x < 400.0) {
            (true, _) if room.y >= 56.0 => TITLE + 2.0,
            (false, true) => BODY,
            _ => HEADING,
        };
        let mut title = fitted(ui, &message.title, theme::bold(size), room.x);
        if title.elided {
            title = wrapped(&message.title, theme::bold(CAPTION + 1.0));
        }
        let left = room.y - title.size().y - LINE_GAP;
        // Only a lesson's card is this roomy, and its words are the thing to read.
        let is_roomy = room.y > 90.0 && room.x >= 400.0;
        let detail = (!message.detail.is_empty()).then(|| {
            let at_size = |size| wrapped(&message.detail, theme::regular(size));
            let sizes = [HEADING, BODY, CAPTION + 1.0].into_iter().skip(usize::from(!is_roomy));
            sizes.map(at_size).find(|it| it.size().y <= left).unwrap_or_else(|| at_size(CAPTION))
        });
        Self { title, detail }
    }

    pub fn height(&self) -> f32 {
        self.title.size().y + self.detail.as_ref().map_or(0.0, |it| it.size().y + LINE_GAP)
    }

    pub fn paint(self, ui: &Ui, rect: Rect, title_color: Color32, detail_color: Color32) {
        let mut top = rect.center().y - self.height() / 2.0;
        let detail = self.detail.map(|detail| (detail, detail_color));
        for (galley, color) in [(self.title, title_color)].into_iter().chain(detail) {
            let place = pos2(rect.center().x - galley.rect.center().x, top);
            top += galley.size().y + LINE_GAP;
            ui.painter().galley(place, galley, color);
        }
    }
}
