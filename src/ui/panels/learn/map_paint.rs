//! Draws what a camera sees of the map.

use eframe::egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Stroke, vec2};

use super::answer_view::AnswerView;
use crate::lesson::map::{Camera, Point, Scene};
use crate::puzzle::{Position, Rules};
use crate::text::tr;
use crate::ui::style::theme::{self, CAPTION, HEADING, disk_colors};
use crate::ui::widgets::{Icon, arrow_head};

/// Parts of the map narrower than this many pixels are drawn as plain triangles.
pub const FINEST: f64 = 9.0;
/// How many positions one path may look up in a frame.
const PATH_BUDGET: usize = 5000;
/// The trail goes back at most this many mistakes, since a wandering one can be any tangle.
const TRAIL_MISTAKES: usize = 100;

pub struct Canvas<'a> {
    pub painter: Painter,
    pub rect: Rect,
    pub camera: Camera,
    pub view: AnswerView<'a>,
}

impl Canvas<'_> {
    fn at_offset(&self, [x, y]: [f64; 2]) -> Pos2 {
        // Far-off ends are pulled in, since floats for drawing run out long before the map does.
        self.rect.center() + vec2(x.clamp(-1e5, 1e5) as f32, y.clamp(-1e5, 1e5) as f32)
    }

    pub fn at(&self, point: Point) -> Pos2 {
        self.at_offset(self.camera.offset(point))
    }

    pub fn node_radius(&self) -> f32 {
        (self.camera.pixels_per_move as f32 * 0.15).clamp(1.6, 7.0)
    }

    pub fn landmark_radius(&self) -> f32 {
        self.node_radius().max(4.5) + 2.0
    }

    /// Paints all that lies under the landmarks, and returns what is in sight.
    pub fn scenery(&self) -> Scene {
        let scene = self.camera.scene(self.view.game.puzzle().disks(), FINEST);
        self.ground(&scene);
        self.paths();
        self.names(&scene);
        scene
    }

    pub fn ground(&self, scene: &Scene) {
        let colors = self.view.colors;
        let rules = self.view.game.puzzle().rules();
        let faint = colors.line.lerp_to_gamma(colors.muted, 0.35);
        let step = self.camera.pixels_per_move as f32;
        for edge in &scene.edges {
            let [a, b] = edge.points.map(|point| self.at(point));
            let [peg_a, peg_b] = edge.pegs;
            let there = rules.links(peg_a, peg_b);
            let back = rules.links(peg_b, peg_a);
            if there || back {
                self.painter.line_segment([a, b], Stroke::new(1.0, faint));
            }
            if there != back && step >= 24.0 {
                let way = if there { b - a } else { a - b };
                arrow_head(&self.painter, a.lerp(b, 0.5) + way.normalized() * 3.5, way, 7.0, faint);
            }
        }
        let mut triangles = Mesh::default();
        for part in &scene.parts {
            let top = self.at(part.corner_point(0));
            if part.disks > 0 {
                let first = triangles.vertices.len() as u32;
                (0..3).for_each(|corner| {
                    triangles.colored_vertex(self.at(part.corner_point(corner)), faint);
                });
                triangles.add_triangle(first, first + 1, first + 2);
            } else {
                self.painter.circle_filled(top, self.node_radius(), faint);
            }
        }
        self.painter.add(triangles);
    }

    /// Each position's letters, once there is room for them.
    fn names(&self, scene: &Scene) {
        let colors = self.view.colors;
        let disks = self.view.game.puzzle().disks();
        if self.camera.pixels_per_move < 16.0 + 9.0 * f64::from(disks) {
            return;
        }
        for part in &scene.parts {
            let letters = self.painter.layout_no_wrap(
                part.corner_position(0).to_string(),
                theme::regular(CAPTION),
                colors.muted,
            );
            let rect = Align2::CENTER_TOP
                .anchor_size(self.at(part.corner_point(0)) + vec2(0.0, 11.0), letters.size());
            self.painter.rect_filled(rect.expand2(vec2(2.0, 0.0)), 4, colors.table);
            self.painter.galley(rect.min, letters, colors.muted);
        }
    }

    /// Names the three towers, beside the corners.
    pub fn corners(&self) {
        let disks = self.view.game.puzzle().disks();
        for &peg in Rules::Classic.pegs() {
            let at = self.at(Point::of(Position::stacked(disks, peg)));
            let (align, side) = if at.x < self.rect.center().x - 1.0 {
                (Align2::RIGHT_CENTER, -1.0)
            } else {
                (Align2::LEFT_CENTER, 1.0)
            };
            let beside = at + vec2(side * (self.landmark_radius() + 12.0), 0.0);
            let words = tr!(self.view.text, "map-corner", peg = peg);
            self.painter.text(beside, align, words, theme::bold(HEADING), self.view.colors.ink);
        }
    }

    fn path(&self, moves: u128, stroke: Stroke, position_at: impl Fn(u128) -> Position) {
        let rules = self.view.game.puzzle().rules();
        for line in self.camera.trace((rules, 0..moves), FINEST, PATH_BUDGET, position_at) {
            let points: Vec<Pos2> = line.into_iter().map(|offset| self.at_offset(offset)).collect();
            // Piece by piece, because a trail that doubles back makes spikes of a joined line.
            points
                .windows(2)
                .for_each(|pair| _ = self.painter.line_segment([pair[0], pair[1]], stroke));
        }
    }

    fn paths(&self) {
        let game = self.view.game;
        let colors = self.view.colors;
        let cursor = game.cursor();
        let here = game.position();
        let width = self.node_radius().clamp(2.5, 4.0);
        let mistakes = game.attempt().review().up_to(cursor);
        let since =
            mistakes.len().checked_sub(TRAIL_MISTAKES).map_or(0, |index| mistakes[index].number);
        self.path(cursor - since, Stroke::new(width + 1.0, colors.accent.strong), |back| {
            game.position_at(cursor - back)
        });
        self.path(
            game.to_go().unwrap_or(0),
            Stroke::new(width - 0.5, colors.good.strong),
            |moves| game.ahead_of(here, moves),
        );
    }

    pub fn landmarks(&self, radius: f32) {
        let game = self.view.game;
        let colors = self.view.colors;
        let [start, goal, here] = [game.puzzle().start(), game.puzzle().goal(), game.position()]
            .map(|position| self.at(Point::of(position)));
        start_mark(&self.painter, start, radius, colors.surface, colors.ink);
        self.painter.circle_filled(goal, radius * 1.25, colors.good.strong);
        Icon::Flag.paint(&self.painter, goal + vec2(0.5, 0.0), radius * 1.3, colors.on_accent);
        player_mark(&self.painter, here, radius, colors.ink);
    }
}

pub fn start_mark(painter: &Painter, at: Pos2, radius: f32, fill: Color32, edge: Color32) {
    painter.circle(at, radius * 0.75, fill, Stroke::new(2.0, edge));
}

pub fn player_mark(painter: &Painter, at: Pos2, radius: f32, edge: Color32) {
    painter.circle(at, radius * 0.9, disk_colors(1).0, Stroke::new(1.5, edge));
}
