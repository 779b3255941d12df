//! Every three-peg position as a point of the Sierpiński triangle, exact at 64 disks.
//!
//! Points are integers. Only their offsets from the camera become floats, so what is near the
//! camera is always precise.

use std::ops::Range;

use crate::puzzle::{Peg, Position, Rules};
use crate::solver::Route;

/// The pegs of the top, right and left corners of the whole map.
const CORNERS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];
/// The camera stands between points too, so coordinates carry this many fractional bits.
const FRACTION_BITS: u32 = 16;
const ONE: f64 = (1_u32 << FRACTION_BITS) as f64;
const ROW_HEIGHT: f64 = 0.866_025_403_784_438_6;
pub const CLOSEST_PIXELS_PER_MOVE: f64 = 110.0;

/// `x` counts half-moves right of the top corner, and `y` rows below it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    x: i128,
    y: i128,
}

impl Point {
    pub fn of(position: Position) -> Self {
        let mut part = Part::whole(position.disks());
        while part.disks > 0 {
            let peg = position.peg(part.disks);
            part = part.child(part.corners.iter().position(|&corner| corner == peg).unwrap_or(0));
        }
        part.top
    }

    /// So many moves towards the top (none), right or left corner.
    fn towards(self, corner: usize, moves: i128) -> Self {
        let (x, y) = [(0, 0), (1, 1), (-1, 1)][corner];
        let moves = moves << FRACTION_BITS;
        Self { x: self.x + x * moves, y: self.y + y * moves }
    }
}

/// The positions that share their larger disks and differ in the smallest `disks`.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub disks: u8,
    top: Point,
    /// At each corner the smallest disks form a tower on this peg.
    corners: [Peg; 3],
    larger: Position,
}

impl Part {
    pub fn whole(disks: u8) -> Self {
        Self {
            disks,
            top: Point::default(),
            corners: CORNERS,
            larger: Position::stacked(disks, Peg::A),
        }
    }

    fn child(self, corner: usize) -> Self {
        // Mirroring each third is what makes the largest disk's moves join neighbouring points.
        let mut corners = self.corners;
        corners.swap((corner + 1) % 3, (corner + 2) % 3);
        Self {
            disks: self.disks - 1,
            top: self.top.towards(corner, 1 << (self.disks - 1)),
            corners,
            larger: self.larger.with(self.disks, self.corners[corner]),
        }
    }

    fn side(self) -> i128 {
        (1 << self.disks) - 1
    }

    pub fn corner_point(self, corner: usize) -> Point {
        self.top.towards(corner, self.side())
    }

    pub fn corner_position(self, corner: usize) -> Position {
        self.larger.with_smallest(Position::stacked(self.disks, self.corners[corner]))
    }
}

/// A move between two points, which the rules may allow either way, one way or not at all.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub points: [Point; 2],
    pub pegs: [Peg; 2],
}

/// What a camera can see: single positions when it is close, whole parts when it is far.
#[derive(Debug, Default)]
pub struct Scene {
    pub parts: Vec<Part>,
    pub edges: Vec<Edge>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub centre: Point,
    pub pixels_per_move: f64,
    /// Half the view's width and height, in pixels.
    pub reach: [f64; 2],
}

impl Camera {
    /// The whole map, with `margin` pixels around it.
    pub fn fitting(disks: u8, reach: [f64; 2], margin: f64) -> Self {
        let side = Part::whole(disks).side();
        let room = (2.0 * (reach[0] - margin)).min(2.0 * (reach[1] - margin) / ROW_HEIGHT).max(1.0);
        Self {
            centre: Point { x: 0, y: side << (FRACTION_BITS - 1) },
            pixels_per_move: (room / side as f64).min(CLOSEST_PIXELS_PER_MOVE),
            reach,
        }
    }

    /// Pixels right of and below the middle of the view.
    pub fn offset(&self, point: Point) -> [f64; 2] {
        let scale = self.pixels_per_move / ONE;
        [
            (point.x - self.centre.x) as f64 * scale / 2.0,
            (point.y - self.centre.y) as f64 * scale * ROW_HEIGHT,
        ]
    }

    /// Moves the view by so many pixels, but not off the map of `disks` disks.
    pub fn pan(&mut self, pixels: [f64; 2], disks: u8) {
        let scale = ONE / self.pixels_per_move;
        let side = Part::whole(disks).side() << FRACTION_BITS;
        self.centre.x =
            self.centre.x.saturating_add((pixels[0] * scale * 2.0) as i128).clamp(-side, side);
        self.centre.y =
            self.centre.y.saturating_add((pixels[1] * scale / ROW_HEIGHT) as i128).clamp(0, side);
    }

    /// Whether anything within `radius` pixels of an offset is in view.
    pub fn sees(&self, offset: [f64; 2], radius: f64) -> bool {
        offset[0].abs() <= self.reach[0] + radius && offset[1].abs() <= self.reach[1] + radius
    }

    /// Splits the map until its parts are single positions or narrower than `finest` pixels.
    pub fn scene(&self, disks: u8, finest: f64) -> Scene {
        let mut scene = Scene::default();
        let mut open = vec![Part::whole(disks)];
        while let Some(part) = open.pop() {
            let [top, right, left] = [0, 1, 2].map(|corner| self.offset(part.corner_point(corner)));
            let [x, y] = self.reach.map(|reach| reach + self.pixels_per_move);
            if right[0] < -x || left[0] > x || right[1] < -y || top[1] > y {
                continue;
            }
            if part.disks == 0 || (part.side() + 1) as f64 * self.pixels_per_move < finest {
                scene.parts.push(part);
                continue;
            }
            let children = [0, 1, 2].map(|corner| part.child(corner));
            for (a, b) in [(0, 1), (1, 2), (2, 0)] {
                let points = [children[a].corner_point(b), children[b].corner_point(a)];
                if self.pixels_per_move >= 1.0
                    && self.sees(self.offset(points[0]), self.pixels_per_move)
                {
                    scene.edges.push(Edge { points, pegs: [part.corners[a], part.corners[b]] });
                }
            }
            open.extend(children);
        }
        scene
    }

    /// The visible pieces of the path through the positions at `moves`, as lines of offsets, to
    /// within `finest` pixels. It asks for at most `budget` positions, the earliest moves first.
    pub fn trace(
        &self,
        (rules, moves): (Rules, Range<u128>),
        finest: f64,
        mut budget: usize,
        position_at: impl Fn(u128) -> Position,
    ) -> Vec<Vec<[f64; 2]>> {
        let stop = |moves: u128| {
            let position = position_at(moves);
            (moves, self.offset(Point::of(position)), position)
        };
        let mut lines: Vec<Vec<[f64; 2]>> = Vec::new();
        let mut from = stop(moves.start);
        let mut ahead = vec![stop(moves.end)];
        while let Some(&to) = ahead.last().filter(|to| to.0 > from.0 && budget > 0) {
            let count = to.0 - from.0;
            let disks = from.2.largest_difference(to.2).unwrap_or(0);
            // However a shortest way winds, it keeps to the part that holds both its ends, and it
            // falls into the parts of that where its largest disk moves.
            let winding = (count > 1 << disks).then(|| seam(rules, [from.2, to.2], count));
            let (reach, split, fine) = match winding.flatten() {
                Some(seam) => (f64::from(disks).exp2(), seam, finest * 2.0),
                None => (count as f64 * 0.51, count / 2, finest / 2.0),
            };
            let radius = reach * self.pixels_per_move;
            let middle = [0, 1].map(|axis| f64::midpoint(from.1[axis], to.1[axis]));
            if self.sees(middle, radius) {
                if count > 1 && radius > fine {
                    budget -= 1;
                    ahead.push(stop(from.0 + split));
                    continue;
                }
                match lines.last_mut() {
                    Some(line) if line.last() == Some(&from.1) => line.push(to.1),
                    _ => lines.push(vec![from.1, to.1]),
                }
            }
            from = to;
            ahead.pop();
        }
        lines
    }
}

/// How far along the largest misplaced disk moves, if `count` moves are a shortest way between the
/// ends. A trail is traced backwards, which under one-way rules is no route of its own.
fn seam(rules: Rules, [from, to]: [Position; 2], count: u128) -> Option<u128> {
    let opening = |from: Position, to: Position| {
        Route::new(rules, from, to).filter(|it| it.moves() == count).map(|it| it.opening().max(1))
    };
    opening(from, to).or_else(|| opening(to, from).map(|opening| count - opening))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::Rules;
    use crate::testing::{position, seeded};

    fn close_on(position: Position) -> Camera {
        Camera { centre: Point::of(position), pixels_per_move: 20.0, reach: [150.0; 2] }
    }

    #[test]
    fn the_whole_map_has_every_position_once_and_every_move_as_an_edge() {
        let scene = Camera::fitting(4, [200.0; 2], 10.0).scene(4, 5.0);
        let positions: HashSet<Position> =
            scene.parts.iter().map(|part| part.corner_position(0)).collect();
        assert_eq!((scene.parts.len(), positions.len(), scene.edges.len()), (81, 81, 120));
        for &here in &positions {
            for step in Rules::Classic.legal_moves(here) {
                let ends = [(Point::of(here), step.from), (Point::of(here.after(step)), step.to)];
                let joins = |edge: &Edge| {
                    ends.iter().all(|end| (0..2).any(|i| (edge.points[i], edge.pegs[i]) == *end))
                };
                assert!(scene.edges.iter().any(joins), "{here} {step:?}");
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(50))]

        #[test]
        fn with_64_disks_neighbours_are_one_step_apart_and_little_is_drawn(letters in "[A-C]{64}|[A-C]A{63}") {
            let here = position(&letters);
            let camera = close_on(here);
            let scene = camera.scene(64, 5.0);
            prop_assert!(scene.parts.len() < 400);
            for next in Rules::Classic.legal_moves(here).map(|step| here.after(step)) {
                let [x, y] = camera.offset(Point::of(next));
                prop_assert!((x.hypot(y) - 20.0).abs() < 1e-9);
                prop_assert!(scene.parts.iter().any(|part| part.corner_position(0) == next));
            }
        }

        #[test]
        fn a_path_of_any_length_is_traced_exactly_where_it_is_seen(letters in "[AB][A-C]{63}", moves in 9..1_u128 << 62, rules in 0..3_usize, backwards: bool) {
            let rules = Rules::ALL[rules];
            let route = Route::new(rules, position(&letters), Position::stacked(64, Peg::C)).unwrap();
            let camera = close_on(route.position_after(moves));
            let along = |moves| if backwards { route.moves() - moves } else { moves };
            let position_at = |moves| route.position_after(along(moves));
            let lines = camera.trace((rules, 0..route.moves()), 3.0, 1000, position_at);
            let near = [0, 1, 2].map(|step| camera.offset(Point::of(position_at(along(moves) + step - 1))));
            prop_assert!(lines.iter().any(|line| line.windows(3).any(|three| three == near)));
        }
    }

    #[test]
    fn a_way_through_every_position_is_traced_to_its_end() {
        let [start, goal] = [Peg::A, Peg::C].map(|peg| Position::stacked(64, peg));
        let route = Route::new(Rules::Adjacent, start, goal).unwrap();
        let camera = Camera::fitting(64, [400.0; 2], 10.0);
        let lines = camera.trace((Rules::Adjacent, 0..route.moves()), 9.0, 5000, |moves| {
            route.position_after(moves)
        });
        assert_eq!(lines.len(), 1);
        assert_eq!(lines[0].last(), Some(&camera.offset(Point::of(goal))));
        assert!(
            lines[0]
                .windows(2)
                .all(|ends| (ends[0][0] - ends[1][0]).hypot(ends[0][1] - ends[1][1]) <= 18.0)
        );
    }
}
