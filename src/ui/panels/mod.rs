//! Everything around the board. Panels read a `View` and send requests.

mod banner;
mod inset;
mod learn;
mod lesson;
mod menus;
mod message;
mod message_line;
mod offers;
mod set;
mod speed;
mod stakes;
mod stats;
mod status;
mod timeline;
mod top_bar;
mod transport;

use eframe::egui::{CentralPanel, Frame, Margin, Panel, Rect, Ui, UiBuilder, Vec2, vec2};

use crate::files::settings::Tab;
use crate::ui::board::Board;
use crate::ui::request::Subject;
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{self, LARGE_CONTROL_HEIGHT};
use crate::ui::view::View;
use learn::Learn;
use message_line::{Card, MessageLine};
use timeline::Timeline;

const NARROWEST_PANEL: f32 = 300.0;
const SPEED_WIDTH: f32 = 128.0;
const NARROWEST_BOARD: f32 = 270.0;
/// With its message line.
const LOWEST_BOARD: f32 = 210.0;
/// The counters give way before the board gets lower than this.
const LOWEST_STAGE: f32 = 150.0;

/// What the panels remember between frames.
#[derive(Default)]
pub struct Panels {
    top_bar: top_bar::TopBar,
    timeline: Timeline,
    /// A flat window has no room for it until it is asked for.
    timeline_wanted: bool,
    message_line: MessageLine,
    learn: Learn,
}

impl Panels {
    /// Draws one subject alone, at rest, for a picture.
    pub fn portray(&self, ui: &Ui, rect: Rect, view: View<'_>, subject: Subject) {
        match subject {
            Subject::Board => {
                Board::new(view.play).show(ui, inset::show(ui, rect, view), view);
            }
            Subject::Map | Subject::Tree => self.learn.portray(ui, rect, view, subject),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: View<'_>, board: &mut Board) {
        let shape = Shape::of(ui);
        let settings = view.settings;
        let has_side = settings.learn_open || view.play.conditions().speed_play && !view.presenting;
        // On a phone, a widened panel takes the board's place.
        let fills = shape.is_small() && settings.learn_open && settings.learn_wide;
        // A checked text needs every line that a flat window has.
        let is_reading = fills && shape.is_flat() && view.checked.is_some();
        if !is_reading && !banner::replaces_top_bar(shape, view) {
            self.top_bar.show(ui, view, has_side);
        }
        banner::show(ui, view);
        board.spotlight = None;
        if fills {
            board.layout = None;
            return self.learn_alone(ui, view);
        }
        let controls_run_under =
            !shape.is_wide() || shape.is_flat() || settings.learn_wide || view.presenting;
        // At a projector the Code tab has controls of its own, and needs the height.
        let steps_code = view.presenting && settings.learn_open && settings.learn_tab == Tab::Code;
        if controls_run_under && !steps_code {
            self.controls(ui, view, has_side);
        }
        if settings.learn_open {
            board.spotlight = learn_panel(shape, ui.available_height(), view)
                .show(ui, |ui| self.learn.show(ui, view))
                .inner;
        } else if has_side {
            let size = vec2((shape.0.x * 0.3).clamp(210.0, 270.0), shape.0.y * 0.3);
            beside_the_board("speed", shape, size, view).show(ui, |ui| speed::show(ui, view));
        }
        if !controls_run_under {
            self.controls(ui, view, has_side);
        }
        // The window is cleared to the table's colour, and software OpenGL pays for each layer.
        CentralPanel::no_frame().show(ui, |ui| self.table(ui, view, board));
    }

    fn learn_alone(&mut self, ui: &mut Ui, view: View<'_>) {
        if !matches!(view.settings.learn_tab, Tab::Code | Tab::Review) {
            self.controls(ui, view, true);
        }
        let card = Card::new(ui, view, vec2(ui.available_width(), 0.0));
        if message_line::is_an_answer(view) {
            let panel = Panel::bottom("answer").exact_size(card.size.y + 12.0).resizable(false);
            panel.frame(Frame::new()).show(ui, |ui| {
                self.message_line.show(ui, ui.max_rect(), view, card);
            });
        } else {
            card.speak(ui, Rect::from_min_size(ui.cursor().min, Vec2::ZERO), view);
        }
        // With an id of its own, it keeps its place when the answer comes and goes.
        let rest = ui.available_rect_before_wrap();
        ui.painter().rect_filled(rest, 0, view.colors.surface);
        self.learn.show(&mut ui.new_child(UiBuilder::new().id_salt("learn").max_rect(rest)), view);
    }

    /// The controls of a flat window: buttons down its side, and on request the timeline.
    fn flat_controls(&mut self, ui: &mut Ui, view: View<'_>, has_line: bool) {
        let bar = Frame::new().fill(view.colors.surface);
        transport::rail(ui, view, has_line.then_some(&mut self.timeline_wanted));
        self.timeline_wanted &= has_line;
        if self.timeline_wanted {
            let panel = Panel::bottom("timeline").exact_size(theme::target(ui, 32.0) + 4.0);
            let frame = bar.inner_margin(Margin::symmetric(12, 2));
            panel.resizable(false).frame(frame).show(ui, |ui| {
                let line = make_room_for_speed(ui, ui.max_rect(), view);
                self.timeline.show(ui, line, view);
            });
        }
    }

    fn controls(&mut self, ui: &mut Ui, view: View<'_>, has_side: bool) {
        if !transport::offers_help(view) && !transport::offers_undo(view) {
            return;
        }
        let shape = Shape::of(ui);
        let bar = Frame::new().fill(view.colors.surface);
        let [line, buttons] = [30.0, LARGE_CONTROL_HEIGHT].map(|height| theme::target(ui, height));
        let has_line =
            !(view.presenting || view.play.lesson().is_some() || shape.is_narrow() && has_side)
                && transport::offers_help(view);
        if shape.is_flat() {
            return self.flat_controls(ui, view, has_line);
        }
        let margin = Margin::symmetric(
            if shape.is_wide() { 24 } else { 12 },
            if shape.is_tight() { 6 } else { 12 },
        );
        let gap = if shape.is_tight() {
            if view.by_finger { 2.0 } else { 6.0 }
        } else {
            if view.by_finger { 8.0 } else { 16.0 }
        };
        let height = margin.sum().y + buttons + if has_line { line + gap } else { 1.0 };
        let panel = Panel::bottom("controls").exact_size(height).resizable(false);
        // The timeline's room is kept, so that the board stays put when it appears.
        let is_bare = !view.shows_counters();
        let bar = if is_bare { Frame::new() } else { bar };
        panel.show_separator_line(!is_bare).frame(bar.inner_margin(margin)).show(ui, |ui| {
            let rect = ui.max_rect();
            let mut line = rect.with_max_y(rect.top() + line);
            // A run has no use for the timeline.
            if has_line
                && view.play.conditions().speed_play
                && view.play.is_own_game()
                && !view.by_finger
            {
                speed::keys(ui, line, view);
            } else if has_line {
                if shape.is_narrow() {
                    line = make_room_for_speed(ui, line, view);
                }
                if !is_bare {
                    self.timeline.show(ui, line, view);
                }
            }
            transport::show(ui, rect.with_min_y(rect.bottom() - buttons), view);
        });
    }

    /// The counters, the board and the message line.
    fn table(&mut self, ui: &mut Ui, view: View<'_>, board: &mut Board) {
        let shape = Shape::of(ui);
        let whole = ui.max_rect().shrink2(vec2(0.0, if shape.is_tight() { 6.0 } else { 16.0 }));
        let card = Card::new(ui, view, whole.size());
        let (rest, foot) = whole.split_top_bottom_at_y(whole.bottom() - card.size.y);
        let counters = if shape.is_tight() { 42.0 } else { 64.0 };
        let is_lesson = view.play.lesson().is_some();
        let has_deadline = view.play.open_set().is_some_and(|open| open.set.time_limit().is_some());
        let gives_way = rest.height() - counters < LOWEST_STAGE && !has_deadline;
        let counters = if is_lesson || gives_way { 0.0 } else { counters };
        let badges = if is_lesson { 0.0 } else { stats::BADGE_HEIGHT };
        let (head, stage) = rest.split_top_bottom_at_y(rest.top() + counters + badges);
        let mut figures = head;
        if shape.is_flat() && !self.timeline_wanted && counters > 0.0 && head.width() > 540.0 {
            let corner =
                Rect::from_min_size(head.right_top() - vec2(150.0, 0.0), vec2(136.0, 44.0));
            if view.shows_counters() {
                figures.max.x = corner.left();
            }
            transport::speed_or_stakes(ui, corner, view);
        }
        if !is_lesson {
            stats::show(ui, figures, view);
        }
        let area =
            inset::show(ui, stage.with_max_y((stage.bottom() - 4.0).max(stage.top() + 1.0)), view);
        board.show(ui, area, view);
        self.message_line.show(ui, foot, view, card);
    }
}

/// Shows the speed at the end of a line, and returns the rest.
fn make_room_for_speed(ui: &Ui, line: Rect, view: View<'_>) -> Rect {
    let (rest, end) = line.split_left_right_at_x(line.right() - SPEED_WIDTH);
    transport::speed_or_stakes(ui, end, view);
    rest.with_max_x(rest.right() - theme::GAP)
}

/// On the right at the width of `size`, or in an upright window underneath at its height.
fn beside_the_board(id: &'static str, shape: Shape, size: Vec2, view: View<'_>) -> Panel {
    let panel = if shape.is_upright() {
        Panel::bottom(id).exact_size(size.y.round())
    } else {
        Panel::right(id).exact_size(size.x.round())
    };
    panel.resizable(false).frame(Frame::new().fill(view.colors.surface))
}

/// `room` is the height that the panel and the board share.
fn learn_panel(shape: Shape, room: f32, view: View<'_>) -> Panel {
    let Shape(window) = shape;
    let size = match (view.settings.learn_wide, view.presenting) {
        (true, _) => vec2((window.x * 0.66).min(window.x - NARROWEST_BOARD), window.y * 0.66),
        (false, true) => window * 0.47,
        (false, false) => vec2((window.x * 0.33).min(500.0), (window.y * 0.48).min(420.0)),
    };
    let lowest = if view.settings.learn_wide { LOWEST_BOARD - 40.0 } else { LOWEST_BOARD };
    let size = vec2(size.x, size.y.min(room - lowest));
    beside_the_board("learn", shape, size.max(vec2(NARROWEST_PANEL, 100.0)), view)
}
