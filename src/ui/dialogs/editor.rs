//! Builds a start and a goal, by dragging disks or by typing their letters.

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, Event, PointerButton, Pos2, Rect, Sense, Ui, vec2};

use super::lesser_actions;
use super::parts::{choose_rules, picture_ground, side_by_side};
use crate::puzzle::{Goal, MAX_DISKS, Peg, Position, Puzzle, PuzzleError, Rules};
use crate::solver::{FrameStewart, Solver};
use crate::text::tr;
use crate::ui::board::{Layout, Spot, pieces};
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{self, BODY, CONTROL_HEIGHT};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, caption, describe, field, tinted};

/// How far above a stack a press still takes its top disk.
const REACH: f32 = 16.0;

/// The start or the goal. The letters are what counts; the picture is the last ones that made sense.
struct Side {
    letters: String,
    position: Position,
    /// The disk being dragged, and where it was taken.
    dragged: Option<(u8, Pos2)>,
}

pub struct Editor {
    rules: Rules,
    start: Side,
    goal: Side,
}

impl Editor {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            rules: puzzle.rules(),
            start: Side::new(puzzle.start()),
            goal: Side::new(puzzle.goal()),
        }
    }

    fn puzzle(&self) -> Result<Puzzle, PuzzleError> {
        let start: Position = self.start.letters.trim().parse()?;
        Puzzle::new(
            self.rules,
            start,
            self.goal.letters.trim().parse::<Goal>()?.position(start.disks()),
        )
    }

    /// Returns the puzzle, while there is one to play.
    pub fn show(&mut self, ui: &mut Ui, view: View<'_>) -> Option<Puzzle> {
        let text = view.text;
        let rules = choose_rules(ui, view, self.rules);
        if rules != self.rules {
            self.change_rules(rules);
        }
        let is_narrow = Shape::of(ui).is_narrow();
        if is_narrow {
            self.disk_stepper(&mut lesser_actions(ui, true), view);
        }
        side_by_side(ui, |ui, is_start| {
            let disks = self.start.position.disks();
            let (side, ids) = if is_start {
                (&mut self.start, ["moves-start", "editor-start"])
            } else {
                (&mut self.goal, ["goal", "editor-goal"])
            };
            let names = ids.map(|id| tr!(text, id));
            let typed = side.show(ui, view, &names, rules, (!is_start).then_some(disks));
            // Only a tower can follow the start's size through each keystroke and lose nothing.
            if typed && is_start && self.goal.position.tower_peg().is_some() {
                self.goal.resize(self.start.position.disks());
            }
        });
        caption(ui, &tr!(text, "editor-detail"));

        let puzzle = self.puzzle();
        let (words, color) = match &puzzle {
            Err(error) => (text.puzzle_error(error), view.colors.bad.strong),
            Ok(puzzle) if puzzle.start() == puzzle.goal() => {
                (tr!(text, "editor-same"), view.colors.warning.strong)
            }
            Ok(puzzle) => match instant_length(*puzzle) {
                Some(moves) => (tr!(text, "editor-best", moves = moves), view.colors.ink),
                None => (tr!(text, "editor-best-later"), view.colors.muted),
            },
        };
        tinted(ui, &words, theme::regular(BODY), color);
        if !is_narrow {
            self.disk_stepper(&mut lesser_actions(ui, false), view);
        }
        puzzle.ok().filter(|puzzle| puzzle.start() != puzzle.goal())
    }

    /// A goal tower on the last peg stays on the last peg, and disks on a peg that goes move over.
    fn change_rules(&mut self, rules: Rules) {
        let was_last = self.rules.last_peg();
        let last = rules.last_peg();
        if self.goal.position.tower_peg() == Some(was_last) {
            self.goal = Side::new(Position::stacked(self.goal.position.disks(), last));
        }
        for side in [&mut self.start, &mut self.goal] {
            *side = Side::new(Position::from_fn(side.position.disks(), |disk| {
                side.position.peg(disk).min(last)
            }));
        }
        self.rules = rules;
    }

    fn disk_stepper(&mut self, ui: &mut Ui, view: View<'_>) {
        let disks = self.start.position.disks();
        let are_towers =
            [&self.start, &self.goal].iter().all(|side| side.position.tower_peg().is_some());
        let most = if are_towers { MAX_DISKS } else { self.rules.max_disks() };
        let stepper = |label: String, icon: Icon| {
            Button::new(label).icon(icon).icon_only(true).width(CONTROL_HEIGHT)
        };
        let fewer = stepper(tr!(view.text, "fewer-disks"), Icon::Minus)
            .enabled(disks > 1)
            .show(ui)
            .clicked();
        let more = stepper(tr!(view.text, "more-disks"), Icon::Plus)
            .enabled(disks < most)
            .show(ui)
            .clicked();
        caption(ui, &tr!(view.text, "editor-disks", disks = disks, most = most));
        if fewer || more {
            let disks = if more { disks + 1 } else { (disks - 1).min(most) };
            self.start.resize(disks);
            self.goal.resize(disks);
        }
    }
}

/// The fewest moves, if they can be had within a frame.
pub fn instant_length(puzzle: Puzzle) -> Option<u128> {
    match FrameStewart::of(puzzle) {
        Some(tower) => Some(tower.moves()),
        None => Some(Solver::instant(puzzle)?.distance(puzzle.start())),
    }
}

impl Side {
    fn new(position: Position) -> Self {
        Self { letters: position.to_string(), position, dragged: None }
    }

    /// New disks go under the largest one.
    fn resize(&mut self, disks: u8) {
        let old = self.position;
        if disks != old.disks() {
            *self = Self::new(Position::from_fn(disks, |disk| old.peg(disk.min(old.disks()))));
        }
    }

    /// With `tower_disks`, a single letter stands for a tower of that size. Returns whether letters were typed.
    fn show(
        &mut self,
        ui: &mut Ui,
        view: View<'_>,
        [title, box_name]: &[String; 2],
        rules: Rules,
        tower_disks: Option<u8>,
    ) -> bool {
        caption(ui, title);
        ui.add_space(-4.0);
        let (rect, response) = picture_ground(ui, view);
        describe(&response, Role::Image, || format!("{title}: {}", self.position));
        let layout = Layout::miniature(rect, rules.pegs(), self.position.disks());
        // A finger anywhere else scrolls the dialog.
        for &peg in layout.pegs {
            let id = response.id.with(peg.index());
            ui.interact(self.stack(&layout, peg), id, Sense::CLICK | Sense::DRAG)
                .on_hover_cursor(CursorIcon::Grab);
        }
        let visible = response.rect.intersect(ui.clip_rect());
        for event in ui.input(|input| input.events.clone()) {
            if let Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } = event
            {
                self.pointer(&layout, Some(pos).filter(|&pos| visible.contains(pos)), pressed);
            }
        }
        let flying =
            self.dragged.map(|(disk, _)| disk).filter(|&disk| disk <= self.position.disks());
        pieces::miniature(ui, rect, rules, self.position, flying);
        if let Some((disk, pointer)) = flying.zip(ui.pointer_latest_pos()) {
            let size = layout.disk(disk, Spot::resting(self.position, disk)).size();
            pieces::disk(
                ui.painter(),
                Rect::from_center_size(rect.clamp(pointer), size.max(vec2(0.0, 10.0))),
                disk,
                view.colors,
            );
        }

        let typed = field(ui, box_name, &mut self.letters).changed();
        if typed && let Ok(goal) = self.letters.trim().parse::<Goal>() {
            let position = goal.position(tower_disks.unwrap_or(1));
            self.position = Position::from_fn(position.disks(), |disk| {
                position.peg(disk).min(rules.last_peg())
            });
        }
        typed
    }

    /// Where a press takes one of a peg's disks.
    fn stack(&self, layout: &Layout, peg: Peg) -> Rect {
        let column = layout.column(peg);
        let height = self.position.stack(peg).count() as f32;
        let top = layout.point(Spot { x: 0.0, y: height }).y - REACH;
        column.with_min_y(if height > 0.0 { top.max(column.top()) } else { column.bottom() })
    }

    /// Any disk may be taken, and slips into its place by size. A click sends it to the next peg.
    fn pointer(&mut self, layout: &Layout, pos: Option<Pos2>, pressed: bool) {
        let taken = self.dragged.take();
        let Some((pos, peg)) =
            pos.and_then(|pos| Some((pos, layout.peg_at(layout.area.clamp(pos))?)))
        else {
            return;
        };
        if pressed {
            let away = |&disk: &u8| {
                ((layout.point(Spot::resting(self.position, disk)).y - pos.y).abs() * 8.0) as u32
            };
            let disk = self.position.stack(peg).min_by_key(away);
            self.dragged = disk.zip(Some(pos).filter(|&pos| self.stack(layout, peg).contains(pos)));
        } else if let Some((disk, origin)) = taken {
            let next = Peg::from_index((peg.index() + 1) % layout.pegs.len());
            let clicked = origin.distance(pos) < 4.0 && peg == self.position.peg(disk);
            *self = Self::new(self.position.with(disk, if clicked { next } else { peg }));
        }
    }
}
