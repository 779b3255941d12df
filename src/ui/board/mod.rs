//! The board: it draws the game, and never changes it.

mod confetti;
mod diagram;
mod gesture;
mod layout;
mod marks;
mod motion;
pub mod pieces;
mod ring;
mod roles;
mod small_tower;
mod sparkle;
mod stars;
mod tag;

use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, CursorIcon, Id, Rect, Sense, Stroke, Ui};

pub use diagram::Diagram;
pub use gesture::Press;
pub use layout::{Layout, Spot};
pub use motion::Motion;
pub use ring::{RING_SIZE, Ring};

use crate::lesson::Task;
use crate::play::{Event, Visible};
use crate::puzzle::{Move, Peg, Position};
use crate::text::tr;
use crate::ui::style::theme::CARD_RADIUS;
use crate::ui::view::View;
use crate::ui::widgets::{announce, describe, focus_ring};
use marks::Marks;
use motion::{MOVE_SECONDS, TOWER_SECONDS};

/// Below this, a flight would be over within a frame or two.
const SHORTEST_FLIGHT_SECONDS: f32 = 0.04;

pub fn peg_id(peg: Peg) -> Id {
    Id::unique(("peg", peg))
}

/// How long a disk flies. Zero makes it jump.
fn move_seconds(view: View<'_>) -> f32 {
    let seconds = match view.settings {
        settings if settings.reduced_motion => 0.0,
        _ if view.play.is_solving() => (0.88 / view.play.moves_per_second() as f32).min(1.1),
        _ if view.play.conditions().speed_play => MOVE_SECONDS / 3.0,
        _ => MOVE_SECONDS,
    };
    if seconds < SHORTEST_FLIGHT_SECONDS { 0.0 } else { seconds }
}

fn stars_on_show(view: View<'_>) -> Option<u8> {
    view.play.outcome()?.reward.stars().filter(|_| !view.presenting)
}

#[derive(Debug)]
pub struct Board {
    pub motion: Motion,
    /// The disks were hidden, so the motion has not followed them.
    was_hidden: bool,
    /// As last drawn, which is what the player aims at.
    pub layout: Option<Layout>,
    pub press: Option<Press>,
    /// When the confetti began, and how much there is.
    pub celebration: Option<(f64, u8)>,
    /// When the largest disk came home, and its number.
    homecoming: Option<(f64, u8)>,
    /// Every disk larger than this one is dimmed.
    pub spotlight: Option<u8>,
}

impl Board {
    pub fn new(play: Visible<'_>) -> Self {
        Self {
            motion: Motion::at_rest(play.position().unwrap_or(play.puzzle().start())),
            was_hidden: false,
            layout: None,
            press: None,
            celebration: None,
            homecoming: None,
            spotlight: None,
        }
    }

    pub fn hear(&mut self, event: &Event, view: View<'_>, now: f64) {
        match *event {
            Event::PickedUp | Event::LetGo => self.press = None,
            Event::AttemptChanged => *self = Self { layout: self.layout, ..Self::new(view.play) },
            Event::Moved { via } => {
                self.celebration = None;
                match (view.play.position(), via) {
                    // The two moves of a pair fly one after the other.
                    (Some(position), Some(via)) if !self.was_hidden => {
                        let seconds = move_seconds(view);
                        self.motion.follow(via, None, now, seconds, 0.0);
                        self.motion.follow(position, None, now, seconds, seconds * 0.8);
                    }
                    (Some(position), _) => self.carry_tower(position, view, now),
                    // Every hidden disk lands with the sound of a middling one.
                    (None, _) => self.motion.landed = Some(view.play.puzzle().disks().div_ceil(2)),
                }
            }
            Event::CameHome(disk) if !view.settings.reduced_motion => {
                self.homecoming = Some((now + f64::from(move_seconds(view)) * 0.7, disk));
            }
            Event::Won { perfect } if !view.settings.reduced_motion => {
                let seconds =
                    self.motion.flying_tower().map_or(MOVE_SECONDS * 0.7, |_| TOWER_SECONDS);
                let lands = now + f64::from(seconds);
                self.celebration =
                    Some((lands, if perfect || view.play.ends_journey() { 110 } else { 36 }));
            }
            _ => {}
        }
    }

    /// A call that was stepped over moves its disks as one piece.
    fn carry_tower(&mut self, position: Position, view: View<'_>, now: f64) {
        if let Some(frame) = view.play.call_stepped_over()
            && let Some(layout) = self.layout
            && !view.settings.reduced_motion
        {
            self.motion.carry_tower(position, frame.call.disks, layout.ceiling(), now);
        }
    }

    /// Sends the picture after the position and the disk in the hand.
    pub fn follow(&mut self, view: View<'_>, now: f64) {
        let Some(position) = view.play.position() else {
            self.was_hidden = true;
            return;
        };
        if self.was_hidden {
            self.was_hidden = false;
            self.motion = Motion::at_rest(position);
        }
        let held = view.play.held().and_then(|from| {
            let dragged = self.press.zip(self.layout).map(|(press, layout)| press.spot(&layout));
            Some((position.top(from)?, dragged.unwrap_or(Spot::above(from, position.disks()))))
        });
        self.motion.follow(position, held, now, move_seconds(view), 0.0);
    }

    pub fn show(&mut self, ui: &Ui, area: Rect, view: View<'_>) {
        let play = view.play;
        let now = ui.input(|input| input.time);
        let puzzle = play.puzzle();
        let layout = Layout::new(area, puzzle.rules().pegs(), puzzle.disks());
        self.layout = Some(layout);
        self.follow(view, now);
        let marks = Marks { painter: ui.painter(), layout: &layout, colors: view.colors };

        let pointed = self.pegs(ui, &marks, view);
        pieces::stand(ui.painter(), &layout, view.colors);
        let goals = Self::goal_words(&marks, view);
        let letter = |&peg: &Peg| marks.letter(peg, goals[peg.index()].as_deref());
        let letters: Vec<Rect> = layout.pegs.iter().map(letter).collect();
        if play.is_board_empty() {
            return;
        }
        marks.allowed_moves(puzzle.rules(), &letters);
        let Some(position) = play.position() else {
            for &peg in layout.pegs {
                marks.veil(peg, play.held() == Some(peg));
            }
            if let Some(arrow) = play.arrow() {
                marks.arrow(arrow.from, arrow.to);
            }
            return;
        };
        for &peg in layout.pegs {
            let Some(step) = play.drop_on(peg) else { continue };
            marks.verdict(peg, step.is_ok());
            if let Ok(step) = step {
                marks.landing(position, step, if pointed == Some(peg) { 1.0 } else { 0.45 });
            }
        }
        let shown =
            play.arrow().and_then(|it| Some(Move { disk: it.disk?, from: it.from, to: it.to }));
        if let Some((ghost, _)) = play.ghost() {
            marks.ghost(ghost);
        }
        if let Some(step) = shown {
            marks.arrow(step.from, step.to);
            marks.landing(position, step, 0.8);
        }
        if play.lesson().is_some_and(|part| part.task == Task::SmallTower) && !play.is_solved() {
            small_tower::paint(&marks, position, play.small_tower_goal());
        }
        let running = play.running_call();
        for &(role, peg) in running.iter().flat_map(|it| it.roles.iter().flatten()) {
            roles::label(ui, &marks, view, role, peg);
        }
        if let Some(disks) = self.motion.flying_tower() {
            small_tower::skin(&marks, disks, |disk| self.motion.spot(disk, now));
        }
        self.disks(&marks, now, shown, self.spotlight.or(running.map(|it| it.call.disks)));
        self.sparkle(ui, &marks, now);
        marks.chain(&play.chain(), |disk| layout.disk(disk, self.motion.spot(disk, now)));
        if let Some(earned) = stars_on_show(view) {
            let age = self.celebration.map_or(f32::MAX, |(began, _)| (now - began) as f32);
            let place = stars::paint(ui.painter(), &layout, view.colors, earned, age);
            announce(ui, place, "stars", || tr!(view.text, "won-stars", stars = earned));
        }
        self.celebrate(ui, &layout, position, now);
        if self.motion.is_moving() {
            ui.request_repaint();
        }
    }

    /// What follows each peg's letter: "Goal" for a tower, else the disks that belong there, if they fit.
    fn goal_words(marks: &Marks<'_>, view: View<'_>) -> [Option<String>; 4] {
        if view.play.is_board_empty() {
            return Default::default();
        }
        let goal = view.play.puzzle().goal();
        if let Some(tower) = goal.tower_peg() {
            // Without room for the word, the flag stands alone.
            let word = Some(tr!(view.text, "goal")).filter(|word| marks.fits_after_letter(word));
            return Peg::ALL.map(|peg| (peg == tower).then(|| word.clone().unwrap_or_default()));
        }
        let list = |peg: Peg| {
            goal.stack(peg).map(|disk| disk.to_string()).collect::<Vec<String>>().join(", ")
        };
        let lists = Peg::ALL.map(|peg| Some(list(peg)).filter(|list| !list.is_empty()));
        if lists.iter().flatten().all(|list| marks.fits_after_letter(list)) {
            lists
        } else {
            Default::default()
        }
    }

    /// Makes each column a button and paints its backdrop. Returns the one under the pointer.
    fn pegs(&self, ui: &Ui, marks: &Marks<'_>, view: View<'_>) -> Option<Peg> {
        let play = view.play;
        let colors = view.colors;
        let position = view.play.position();
        let mut pointed = None;
        for &peg in marks.layout.pegs {
            // Its clicks are read from the raw events instead, which keep their order.
            let response = ui.interact(marks.layout.column(peg), peg_id(peg), Sense::click());
            describe(&response, Role::Button, || view.peg_name(peg));
            let under_pointer = response.contains_pointer();
            let is_goal = play.puzzle().goal().tower_peg() == Some(peg) && !play.is_board_empty();
            let takes = play.drop_on(peg).map(|step| step.is_ok());
            let has_disk = position.map_or(play.is_blindfolded(), |it| it.top(peg).is_some());
            let resting = match stars_on_show(view) {
                Some(3) if has_disk => colors.star.gamma_multiply(0.2),
                _ if is_goal => colors.good.soft,
                _ => Color32::TRANSPARENT,
            };
            let (fill, edge) = match takes {
                Some(true) if under_pointer => (colors.accent.soft, colors.accent.strong),
                Some(false) if under_pointer => (colors.bad.soft, colors.bad.strong),
                Some(_) => (resting, colors.line),
                None if under_pointer && has_disk => {
                    (resting.blend(colors.ink.gamma_multiply(0.035)), Color32::TRANSPARENT)
                }
                None => (resting, Color32::TRANSPARENT),
            };
            marks.backdrop(peg, fill, Stroke::new(1.5, edge));
            focus_ring(
                ui,
                &response,
                marks.layout.backdrop(peg).with_max_y(marks.layout.letters.max - 4.0),
                CARD_RADIUS,
            );
            if under_pointer {
                pointed = Some(peg);
                match play.held() {
                    Some(_) if self.press.is_some() => ui.set_cursor_icon(CursorIcon::Grabbing),
                    Some(_) => ui.set_cursor_icon(CursorIcon::PointingHand),
                    None if has_disk => ui.set_cursor_icon(CursorIcon::Grab),
                    None => {}
                }
            }
        }
        pointed
    }

    fn disks(&self, marks: &Marks<'_>, now: f64, shown: Option<Move>, spotlight: Option<u8>) {
        let position = self.motion.position();
        let rect_of = |disk: u8| marks.layout.disk(disk, self.motion.spot(disk, now));
        let (loose, resting): (Vec<u8>, Vec<u8>) =
            (1..=position.disks()).rev().partition(|&disk| self.motion.is_loose(disk));
        let mut dimmed = marks.painter.clone();
        dimmed.multiply_opacity(0.22);
        for disk in resting.into_iter().chain(loose) {
            let painter = if spotlight.is_some_and(|largest| disk > largest) {
                &dimmed
            } else {
                marks.painter
            };
            pieces::disk(painter, rect_of(disk), disk, marks.colors);
        }
        for disk in shown
            .map(|step| step.disk)
            .into_iter()
            .chain(spotlight.filter(|disk| (1..=position.disks()).contains(disk)))
        {
            marks.outline(rect_of(disk));
        }
        marks.side_numbers(position, rect_of, |disk| self.motion.is_loose(disk));
    }

    fn sparkle(&mut self, ui: &Ui, marks: &Marks<'_>, now: f64) {
        self.homecoming.take_if(|(landed, _)| now - *landed > sparkle::SECONDS.into());
        let Some((landed, disk)) = self.homecoming else { return };
        if now >= landed {
            let rect = marks.layout.disk(disk, self.motion.spot(disk, now));
            sparkle::paint(marks.painter, rect, marks.colors, (now - landed) as f32);
        }
        ui.request_repaint();
    }

    fn celebrate(&mut self, ui: &Ui, layout: &Layout, position: Position, now: f64) {
        self.celebration.take_if(|(began, _)| now - *began > confetti::SECONDS.into());
        if let Some((began, pieces)) = self.celebration {
            if now >= began {
                let origin = layout.point(Spot::resting(position, 1));
                confetti::paint(
                    ui.painter(),
                    origin,
                    layout.column_width,
                    pieces,
                    (now - began) as f32,
                );
            }
            ui.request_repaint();
        }
    }
}
