//! A card of the Play page: a picture, a title, a line of progress and perhaps a small button.

use eframe::egui::{Align, Align2, Rect, Ui, Vec2, vec2};

use crate::puzzle::{Position, Rules};
use crate::text::tr;
use crate::ui::board::pieces::miniature;
use crate::ui::style::theme::{self, CAPTION, FIGURE, HEADING};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, Icon, row, text_height, tile, write_in};

const LOWEST_PROGRESS: f32 = 34.0;
const SMALL_BUTTON: f32 = 28.0;
const MARGIN: Vec2 = vec2(12.0, 8.0);

/// `To` is where a click leads.
pub struct Card<To> {
    pub title: &'static str,
    pub progress: String,
    pub picture: Picture,
    pub stars: Stars,
    pub destination: To,
    pub more: Option<(&'static str, To)>,
}

pub enum Picture {
    Board(Rules, Position),
    Figure(String),
}

pub enum Stars {
    None,
    OfThree(u8),
    Total(usize),
}

/// The height of a card's words and its button.
pub fn words_height(ui: &Ui, progress_height: f32) -> f32 {
    32.0 + progress_height + theme::target(ui, SMALL_BUTTON) + 2.0 * MARGIN.y
}

impl<To: Clone> Card<To> {
    /// That of its line of progress, on a card this wide. It may take the place of a missing button.
    pub fn progress_height(&self, ui: &Ui, width: f32) -> f32 {
        let font = theme::regular(CAPTION + 1.0);
        let height = text_height(ui, &self.progress, font, width - 2.0 * MARGIN.x);
        let free = if self.more.is_some() { 0.0 } else { theme::target(ui, SMALL_BUTTON) };
        (height - free).max(LOWEST_PROGRESS)
    }

    /// With its picture on top. Returns where the click leads.
    pub fn show(&self, ui: &mut Ui, view: View<'_>, size: Vec2, picture_height: f32) -> Option<To> {
        let split = |inner: Rect| inner.split_top_bottom_at_y(inner.top() + picture_height);
        self.show_split(ui, view, size, false, split)
    }

    /// Across the page and standing out, with its picture on the left.
    pub fn show_leading(&self, ui: &mut Ui, view: View<'_>) -> Option<To> {
        let width = ui.available_width();
        let inset = (width - 2.0 * MARGIN.x) * 0.32;
        let split = |inner: Rect| {
            let (picture, words) = inner.split_left_right_at_x(inner.left() + inset);
            (picture, words.with_min_x(words.left() + 2.0 * MARGIN.x))
        };
        let height = words_height(ui, self.progress_height(ui, width - inset - 2.0 * MARGIN.x));
        self.show_split(ui, view, vec2(width, height), true, split)
    }

    fn show_split(
        &self,
        ui: &mut Ui,
        view: View<'_>,
        size: Vec2,
        is_marked: bool,
        split: impl Fn(Rect) -> (Rect, Rect),
    ) -> Option<To> {
        let colors = view.colors;
        let title = tr!(view.text, self.title);
        let response = tile(ui, size, is_marked, || title.clone());
        ui.accesskit_node_builder(response.id, |node| node.set_description(self.progress.as_str()));
        let inner = response.rect.shrink2(MARGIN);
        let (picture, words) = split(inner);
        match &self.picture {
            Picture::Board(rules, position) => _ = miniature(ui, picture, *rules, *position, None),
            Picture::Figure(time) => {
                let font = theme::bold(FIGURE);
                let color = colors.accent.strong;
                ui.painter().text(picture.center(), Align2::CENTER_CENTER, time, font, color);
            }
        }
        let heading = words.with_max_y(words.top() + 27.0);
        write_in(ui, heading, Align::Min, &title, theme::bold(HEADING), colors.ink);
        let font = theme::regular(CAPTION + 1.0);
        let galley = ui.painter().layout(self.progress.clone(), font, colors.muted, words.width());
        let progress = Rect::from_min_size(heading.left_bottom(), galley.size());
        ui.painter().galley(progress.min, galley, colors.muted);
        widgets::announce(ui, progress, self.title, || self.progress.clone());
        self.stars.show(ui, view, inner);
        if let Some((id, destination)) = &self.more {
            let foot = words.with_min_y(inner.bottom() - theme::target(ui, SMALL_BUTTON));
            let button = Button::new(tr!(view.text, id)).height(foot.height());
            let width = button.measured_width(ui).min(foot.width());
            if button.width(width).show(&mut row(ui, id, foot, Align::Min)).clicked() {
                return Some(destination.clone());
            }
        }
        response.clicked().then(|| self.destination.clone())
    }
}

impl Stars {
    /// In the top right corner.
    fn show(&self, ui: &Ui, view: View<'_>, card: Rect) {
        let painter = ui.painter();
        match *self {
            Self::None => {}
            Self::OfThree(earned) => {
                widgets::stars(painter, card.right_top() + vec2(-19.0, 8.0), 14.0, earned);
            }
            Self::Total(total) => {
                let at = card.right_top() + vec2(0.0, 13.0);
                let font = theme::bold(theme::TITLE);
                let figure = painter.text(at, Align2::RIGHT_CENTER, total, font, view.colors.ink);
                let star = figure.left_center() - vec2(14.0, 1.0);
                Icon::Star.paint(painter, star, 22.0, view.colors.star);
                widgets::announce(ui, figure, "total", || {
                    tr!(view.text, "stars-total", stars = total)
                });
            }
        }
    }
}
