//! Everything around the board. Panels read a `View` and send requests.

mod banner;
mod learn;
mod lesson;
mod menus;
mod message;
mod message_line;
mod offers;
mod speed;
mod stats;
mod timeline;
mod top_bar;
mod transport;

use eframe::egui::{CentralPanel, Frame, Margin, Panel, Rect, Ui, vec2};

use super::board::{Board, pieces};
use super::request::Subject;
use super::theme::{self, CAPTION, CARD_RADIUS};
use super::view::View;
use super::widgets::{Icon, announce, fitted};
use crate::files::settings::Tab;
use crate::text::tr;
use learn::Learn;
use timeline::Timeline;

/// In a window narrower than this, the controls run under the Learn panel too.
const WIDE_WINDOW: f32 = 1020.0;
const NARROWEST_PANEL: f32 = 290.0;
const NARROWEST_BOARD: f32 = 270.0;
const LOW_WINDOW: f32 = 600.0;

/// What the panels remember between frames.
#[derive(Default)]
pub struct Panels {
    top_bar: top_bar::TopBar,
    timeline: Timeline,
    learn: Learn,
}

impl Panels {
    /// Draws one subject alone, at rest, for a picture.
    pub fn portray(&self, ui: &Ui, rect: Rect, view: View<'_>, subject: Subject) {
        match subject {
            Subject::Board => {
                Board::new(view.play.position()).show(ui, picture_goal(ui, rect, view), view);
            }
            Subject::Map | Subject::Tree => self.learn.portray(ui, rect, view, subject),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: View<'_>, board: &mut Board) {
        let window = ui.max_rect().size();
        let low = window.y < LOW_WINDOW;
        let controls_run_under =
            window.x < WIDE_WINDOW || view.settings.learn_wide || view.presenting;
        let speed_play = view.settings.speed_play && !view.presenting;
        let bar = Frame::new().fill(view.colors.surface);
        let top = Panel::top("top")
            .exact_size(48.0)
            .resizable(false)
            .frame(bar.inner_margin(Margin::symmetric(10, 0)));
        top.show(ui, |ui| self.top_bar.show(ui, view));
        banner::show(ui, view);

        let mut controls = |ui: &mut Ui| {
            let margin = Margin::symmetric(
                if window.x < WIDE_WINDOW { 12 } else { 24 },
                if low { 6 } else { 12 },
            );
            let panel = Panel::bottom("controls")
                .exact_size(
                    if low { 88.0 } else { 110.0 } - if view.presenting { 35.0 } else { 0.0 },
                )
                .resizable(false);
            panel.frame(bar.inner_margin(margin)).show(ui, |ui| {
                let rect = ui.max_rect();
                // A run has no use for the timeline.
                if speed_play {
                    speed::keys(ui, rect.with_max_y(rect.top() + 30.0), view);
                } else if !view.presenting {
                    self.timeline.show(ui, rect.with_max_y(rect.top() + 30.0), view);
                }
                transport::show(
                    ui,
                    rect.with_min_y(rect.bottom() - theme::LARGE_CONTROL_HEIGHT),
                    view,
                );
            });
        };
        // At a projector the Code tab has controls of its own, and needs the height.
        let lecturing =
            view.presenting && view.settings.learn_open && view.settings.learn_tab == Tab::Code;
        if controls_run_under && !lecturing {
            controls(ui);
        }
        board.spotlight = None;
        if view.settings.learn_open {
            let width = match (view.settings.learn_wide, view.presenting) {
                (true, _) => (window.x * 0.66).min(window.x - NARROWEST_BOARD),
                (false, true) => window.x * 0.47,
                (false, false) => (window.x * 0.33).min(500.0),
            };
            let panel = Panel::right("learn")
                .exact_size(width.max(NARROWEST_PANEL).round())
                .resizable(false)
                .frame(bar);
            board.spotlight = panel.show(ui, |ui| self.learn.show(ui, view)).inner;
        } else if speed_play {
            let panel =
                Panel::right("speed").exact_size((window.x * 0.3).clamp(210.0, 270.0).round());
            panel.resizable(false).frame(bar).show(ui, |ui| speed::show(ui, view));
        }
        if !controls_run_under {
            controls(ui);
        }

        // The window is cleared to the table's colour, and software OpenGL pays for each layer.
        CentralPanel::no_frame().show(ui, |ui| {
            let whole = ui.max_rect().shrink2(vec2(0.0, if low { 6.0 } else { 16.0 }));
            let (head, rest) =
                whole.split_top_bottom_at_y(whole.top() + if low { 62.0 } else { 84.0 });
            let (stage, foot) = rest.split_top_bottom_at_y(
                rest.bottom() - message_line::height(view, whole.width(), low),
            );
            stats::show(ui, head, view);
            let area = picture_goal(ui, stage.with_max_y(stage.bottom() - 4.0), view);
            board.show(ui, area, view);
            message_line::show(ui, foot, view);
        });
    }
}

/// Pictures a goal that is not a tower beside or above the board. Returns the room that is left.
fn picture_goal(ui: &Ui, stage: Rect, view: View<'_>) -> Rect {
    let puzzle = view.play.game().puzzle();
    if puzzle.goal().tower_peg().is_some() {
        return stage;
    }
    let (card, rest) = if stage.aspect_ratio() > 1.5 {
        let width = (stage.width() * 0.28).min(340.0);
        let (rest, side) = stage.split_left_right_at_x(stage.right() - width);
        let size = vec2(width - 14.0, (width * 0.8).min(stage.height() - 12.0));
        (Rect::from_center_size(side.center() - vec2(7.0, 0.0), size), rest)
    } else {
        let (strip, rest) =
            stage.split_top_bottom_at_y(stage.top() + (stage.height() * 0.36).min(170.0));
        (
            Rect::from_center_size(
                strip.center(),
                vec2(strip.height() * 2.2, strip.height() - 4.0),
            ),
            rest,
        )
    };
    ui.painter().rect_filled(card, CARD_RADIUS, view.colors.good.soft);
    let (corner, color) = (card.min + vec2(16.0, 14.0), view.colors.good.strong);
    Icon::Flag.paint(ui.painter(), corner, 12.0, color);
    let words = tr!(view.text, "goal");
    let words = fitted(ui, &words, theme::bold(CAPTION + 1.0), card.width() - 32.0);
    ui.painter().galley(corner + vec2(9.0, -words.size().y / 2.0), words, color);
    let picture = card.shrink(4.0).with_min_y(card.top() + (card.height() * 0.2).min(26.0));
    pieces::miniature(ui, picture, puzzle.rules(), puzzle.goal(), None);
    announce(ui, card, "goal", || {
        let pegs: Vec<String> = puzzle
            .rules()
            .pegs()
            .iter()
            .map(|&peg| view.text.peg_name(puzzle.goal(), peg))
            .collect();
        tr!(view.text, "goal-pictured", pegs = pegs.join("; "))
    });
    rest
}
