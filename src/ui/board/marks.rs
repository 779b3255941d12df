//! What is drawn on the board besides its pieces: the goal, the rules, hints and drop targets.

use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::{
    Align2, Color32, CornerRadius, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2,
};

use super::layout::{Layout, Spot, clear_height, swing_height};
use super::pieces::{self, NUMBERED_THICKNESS};
use super::tag;
use crate::puzzle::{Move, Peg, Position, Rules};
use crate::solver::Crossing;
use crate::ui::style::theme::{self, CAPTION, Palette};
use crate::ui::widgets::{Icon, arrow_head};

pub struct Marks<'a> {
    pub painter: &'a Painter,
    pub layout: &'a Layout,
    pub colors: &'a Palette,
}

impl Marks<'_> {
    pub fn pen_width(&self) -> f32 {
        (self.layout.column_width * 0.01).clamp(2.0, 6.0)
    }

    fn letter_size(&self) -> f32 {
        (self.layout.letters.span() * 0.36).round().max(13.0)
    }

    pub fn backdrop(&self, peg: Peg, fill: Color32, edge: Stroke) {
        let radius = (self.layout.column_width * 0.06) as u8;
        let corners = CornerRadius { nw: radius, ne: radius, sw: 0, se: 0 };
        self.painter.rect(self.layout.backdrop(peg), corners, fill, edge, StrokeKind::Inside);
    }

    pub fn fits_after_letter(&self, words: &str) -> bool {
        let size = self.letter_size();
        let word =
            self.painter.layout_no_wrap(words.to_owned(), theme::bold(size), self.colors.ink);
        word.size().x + 3.3 * size < self.layout.column_width
    }

    /// A peg's letter, and after it a flag and `goal` if that is given.
    pub fn letter(&self, peg: Peg, goal: Option<&str>) -> Rect {
        let size = self.letter_size();
        let y = self.layout.letters.center() + 1.0;
        let color = if goal.is_some() { self.colors.good.strong } else { self.colors.muted };
        let lay_out = |words: String| self.painter.layout_no_wrap(words, theme::bold(size), color);
        let letter = lay_out(peg.to_string());
        let word = goal.map(|goal| lay_out(goal.to_owned()));
        let width = letter.size().x + word.as_ref().map_or(0.0, |word| size * 1.7 + word.size().x);
        let rect =
            Rect::from_center_size(pos2(self.layout.peg_x(peg), y), vec2(width, letter.size().y));
        if let Some(word) = word {
            Icon::Flag.paint(
                self.painter,
                pos2(rect.left() + letter.size().x + size, y),
                size * 0.85,
                color,
            );
            self.painter.galley(rect.right_top() - vec2(word.size().x, 0.0), word, color);
        }
        self.painter.galley(rect.min, letter, color);
        rect
    }

    /// Arrows between the pegs' letters, under rules that do not allow every move.
    pub fn allowed_moves(&self, rules: Rules, letters: &[Rect]) {
        if !matches!(rules, Rules::Adjacent | Rules::Cyclic) {
            return;
        }
        let color = self.colors.muted;
        let head = self.letter_size() * 0.5;
        for (from, to) in rules.linked_pairs() {
            let leaving = letters[from.index()];
            let reaching = letters[to.index()];
            let way = if to > from { 1.0 } else { -1.0 };
            let y = leaving.center().y;
            let beside = |letter: Rect, way: f32| {
                pos2(letter.center().x + way * (letter.width() / 2.0 + head * 1.4), y)
            };
            let points: Vec<Pos2> = if from.index().abs_diff(to.index()) == 1 {
                vec![beside(leaving, way), beside(reaching, -way)]
            } else {
                // The way back round passes under the letters.
                let out = beside(leaving, 1.0);
                let home = beside(reaching, -1.0);
                let low = self.layout.letters.max - 2.0;
                let right = out.x + head;
                let left = home.x - head * 2.2;
                vec![
                    out - vec2(head, 0.0),
                    pos2(right, y),
                    pos2(right, low),
                    pos2(left, low),
                    pos2(left, y),
                    home,
                ]
            };
            let tip = points[points.len() - 1];
            let direction = points[points.len() - 1] - points[points.len() - 2];
            self.painter.add(Shape::line(points, Stroke::new(1.3, color.gamma_multiply(0.7))));
            arrow_head(
                self.painter,
                tip + direction.normalized() * head * 0.6,
                direction,
                head,
                color,
            );
        }
    }

    /// The outline of a disk where it would land.
    pub fn landing(&self, position: Position, step: Move, strength: f32) {
        let rect = self.layout.disk(step.disk, Spot::resting(position.after(step), step.disk));
        let color = self.colors.accent.strong;
        let stroke = Stroke::new(
            self.pen_width().min(rect.height() / 3.0) * 0.7,
            color.gamma_multiply(strength),
        );
        self.painter.rect(
            rect,
            pieces::disk_radius(rect),
            color.gamma_multiply(0.14 * strength),
            stroke,
            StrokeKind::Inside,
        );
    }

    /// Where the disks of the best run are, as faint shapes for the player's own to cover.
    pub fn ghost(&self, position: Position) {
        for disk in 1..=position.disks() {
            let rect = self.layout.disk(disk, Spot::resting(position, disk));
            let color = theme::disk_colors(disk).0;
            let stroke = Stroke::new(rect.height().min(4.5) / 3.0, color.gamma_multiply(0.55));
            self.painter.rect(
                rect,
                pieces::disk_radius(rect),
                color.gamma_multiply(0.13),
                stroke,
                StrokeKind::Inside,
            );
        }
    }

    /// What stands in a peg's place in blindfold play.
    pub fn veil(&self, peg: Peg, is_picked: bool) {
        let layout = self.layout;
        let accent = self.colors.accent;
        let rect =
            layout.backdrop(peg).shrink(layout.column_width * 0.05).with_max_y(layout.base.top());
        let (fill, ink) = if is_picked {
            (accent.soft, accent.strong)
        } else {
            (self.colors.line, self.colors.surface)
        };
        let radius = (rect.size().min_elem() * 0.3) as u8;
        self.painter.rect_filled(rect, CornerRadius { nw: radius, ne: radius, sw: 0, se: 0 }, fill);
        let size = (rect.size().min_elem() * 0.4).clamp(CAPTION, 96.0).round();
        self.painter.text(rect.center(), Align2::CENTER_CENTER, "?", theme::bold(size), ink);
    }

    /// A tick or a cross on a peg: whether it would take the disk in the hand.
    pub fn verdict(&self, peg: Peg, takes: bool) {
        let radius = (self.layout.column_width * 0.045).clamp(9.0, 26.0);
        let centre = self.layout.backdrop(peg).right_top() + vec2(-1.7, 1.7) * radius;
        let (tint, icon) =
            if takes { (self.colors.accent, Icon::Tick) } else { (self.colors.bad, Icon::Cross) };
        self.painter.circle_filled(centre, radius, tint.strong);
        icon.paint(self.painter, centre, radius * 1.35, self.colors.on_accent);
    }

    pub fn outline(&self, disk: Rect) {
        let stroke =
            Stroke::new(self.pen_width().min(disk.height() / 2.0), self.colors.accent.strong);
        self.painter.rect_stroke(
            disk.expand(1.0),
            pieces::disk_radius(disk) + 1.0,
            stroke,
            StrokeKind::Outside,
        );
    }

    /// An arrow from the top of one peg to the top of the other.
    pub fn arrow(&self, from: Peg, to: Peg) {
        let layout = self.layout;
        let color = self.colors.accent.strong;
        let width = self.pen_width() * 1.15;
        let from = layout.pole(from).center_top();
        let to = layout.pole(to).center_top();
        let summit = layout
            .point(Spot {
                x: 0.0,
                y: clear_height(layout.disks) + swing_height(layout.disks) + 0.4,
            })
            .y;
        let lift = (from.y - summit) * 1.2;
        let reach = (to.x - from.x).signum() * layout.column_width * 0.24;
        let start = from + vec2(reach * 0.12, -width * 2.0);
        let end = to - vec2(reach * 0.12, width * 2.0);
        // The curve rises three quarters of its lift, and must stay on the board.
        let lift = lift.min((start.y - layout.area.top() - width) / 0.75).max(1.0);
        let approach = vec2(reach, lift);
        let neck = end - approach.normalized() * width * 3.6;
        let points = [start, start + vec2(reach, -lift), end - approach, neck];
        self.painter.add(CubicBezierShape::from_points_stroke(
            points,
            false,
            Color32::TRANSPARENT,
            Stroke::new(width, color),
        ));
        self.painter.circle_filled(start, width * 1.1, color);
        arrow_head(self.painter, end, approach, width * 4.6, color);
    }

    /// A tag on each disk of a chain with the peg that it must reach. The last link's is filled.
    /// Tags that have no room, or could be any thin disk's, are left out.
    pub fn chain(&self, links: &[Crossing], rect_of: impl Fn(u8) -> Rect) {
        let size = (self.layout.thickness * 0.3).clamp(CAPTION, 20.0).round();
        let accent = self.colors.accent;
        let disks: Vec<Rect> = (1..=self.layout.disks).map(&rect_of).collect();
        let mut tags: Vec<(Crossing, Rect)> = Vec::new();
        let shown = if self.layout.thickness < NUMBERED_THICKNESS { 1 } else { links.len() };
        for link in links.last().into_iter().chain(links.iter().rev().skip(1).rev().take(shown)) {
            let tag = vec2(size * if link.twice { 5.2 } else { 3.1 }, size * 1.55);
            let is_free = |it: &Rect| tags.iter().all(|(_, tag)| !tag.expand(1.0).intersects(*it));
            let place =
                tag::places(tag, rect_of(link.disk), &disks, self.layout.area).find(is_free);
            tags.extend(place.map(|place| (*link, place)));
        }
        for (link, tag) in tags {
            let tie = [tag.center(), rect_of(link.disk).clamp(tag.center())];
            self.painter.line_segment(tie, Stroke::new(2.0, accent.strong));
            let (fill, ink) = if links.last().is_some_and(|last| last.disk == link.disk) {
                (accent.strong, self.colors.on_accent)
            } else {
                (self.colors.surface, accent.strong)
            };
            self.painter.rect(
                tag,
                tag.height() / 2.0,
                fill,
                Stroke::new(1.5, accent.strong),
                StrokeKind::Inside,
            );
            self.painter.text(
                tag.center(),
                Align2::CENTER_CENTER,
                if link.twice {
                    format!("→ {} → {}", link.first_move().to, link.to)
                } else {
                    format!("→ {}", link.to)
                },
                theme::bold(size),
                ink,
            );
        }
    }

    /// Where disks are too thin for their numbers: a tab on each top disk and each loose one, and
    /// a number beside as many of the others as there is room for.
    pub fn side_numbers(
        &self,
        position: Position,
        rect_of: impl Fn(u8) -> Rect,
        is_loose: impl Fn(u8) -> bool,
    ) {
        if rect_of(1).height() >= NUMBERED_THICKNESS {
            return;
        }
        for &peg in self.layout.pegs {
            let mut free_above = self.layout.base.top() + 1.0;
            for disk in position.stack(peg) {
                let rect = rect_of(disk);
                if is_loose(disk) || position.top(peg) == Some(disk) {
                    let right = rect.right_bottom() + vec2(17.0, -9.5);
                    let fits = right.x + 13.0 < self.layout.column(peg).right();
                    let centre = if fits { right } else { rect.center_top() - Vec2::Y * 10.0 };
                    pieces::chip(self.painter, centre, disk);
                } else if rect.center().y + 6.0 <= free_above {
                    // Clear of the wider disks that the number's foot reaches down to.
                    let under = position
                        .stack(peg)
                        .filter(|&other| other >= disk && !is_loose(other))
                        .map(&rect_of);
                    let beside = under
                        .filter(|other| other.top() < rect.center().y + 5.0)
                        .map(|other| other.left());
                    let at = pos2(beside.fold(rect.left(), f32::min) - 3.0, rect.center().y);
                    let color = self.colors.muted;
                    let number = self.painter.layout_no_wrap(
                        disk.to_string(),
                        theme::regular(CAPTION),
                        color,
                    );
                    let place = Align2::RIGHT_CENTER.anchor_size(at, number.size());
                    if place.left() < self.layout.area.left() {
                        continue;
                    }
                    self.painter.galley(place.min, number, color);
                    free_above = at.y - 7.0;
                }
            }
        }
    }
}
