use std::f32::consts::{PI, TAU};

use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::ui::style::theme::Palette;

/// Painted, so that they are sharp at any size and need no font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    Step,
    Undo,
    Redo,
    Bulb,
    TurnLeft,
    TurnRight,
    Shuffle,
    Plus,
    Minus,
    Cross,
    Tick,
    Flag,
    Star,
    Previous,
    Next,
    Widen,
    Narrow,
    Copy,
    Menu,
    Lens,
    Replay,
    Bin,
    Slider,
}

type Outline = Vec<(f32, f32)>;

fn arc(centre: (f32, f32), radius: f32, from: f32, to: f32) -> Outline {
    let angles = (0..=16_u8).map(|step| from + (to - from) * f32::from(step) / 16.0);
    angles.map(|angle| (centre.0 + radius * angle.cos(), centre.1 + radius * angle.sin())).collect()
}

impl Icon {
    /// Lines to stroke and convex shapes to fill, in a square from -8 to 8.
    fn drawing(self) -> (Vec<Outline>, Vec<Outline>) {
        let bar =
            |left: f32, right: f32| vec![(left, -5.5), (right, -5.5), (right, 5.5), (left, 5.5)];
        let stroked = |lines: &[&[(f32, f32)]]| {
            (lines.iter().map(|line| line.to_vec()).collect(), Vec::new())
        };
        match self {
            Self::Play => (vec![], vec![vec![(-4.0, -6.0), (6.0, 0.0), (-4.0, 6.0)]]),
            Self::Pause => (vec![], vec![bar(-4.5, -1.2), bar(1.2, 4.5)]),
            Self::Step => {
                (vec![], vec![vec![(-5.5, -5.5), (2.5, 0.0), (-5.5, 5.5)], bar(3.2, 5.4)])
            }
            Self::Undo | Self::Redo => {
                let tail = [
                    vec![(-6.0, -2.5)],
                    arc((2.0, 1.5), 4.0, -PI / 2.0, PI / 2.0),
                    vec![(-2.0, 5.5)],
                ];
                stroked(&[&tail.concat(), &[(-2.8, -6.0), (-6.2, -2.5), (-2.8, 1.0)]])
            }
            Self::Bulb => {
                let glass = [
                    vec![(-2.3, 4.0)],
                    arc((0.0, -2.2), 4.8, PI * 0.72, PI * 2.28),
                    vec![(2.3, 4.0), (-2.3, 4.0)],
                ];
                stroked(&[&glass.concat(), &[(-1.8, 6.8), (1.8, 6.8)]])
            }
            Self::TurnLeft | Self::TurnRight => stroked(&[
                &arc((0.0, 0.0), 6.0, -PI * 0.88, PI * 0.88),
                &[(-6.2, -6.6), (-6.0, -2.0), (-1.6, -2.2)],
            ]),
            Self::Shuffle => stroked(&[
                &[(-7.0, -4.0), (-3.5, -4.0), (2.0, 4.0), (6.5, 4.0)],
                &[(-7.0, 4.0), (-3.5, 4.0), (2.0, -4.0), (6.5, -4.0)],
                &[(4.3, -6.6), (6.9, -4.0), (4.3, -1.4)],
                &[(4.3, 6.6), (6.9, 4.0), (4.3, 1.4)],
            ]),
            Self::Plus => stroked(&[&[(-5.0, 0.0), (5.0, 0.0)], &[(0.0, -5.0), (0.0, 5.0)]]),
            Self::Minus => stroked(&[&[(-5.0, 0.0), (5.0, 0.0)]]),
            Self::Cross => stroked(&[&[(-4.2, -4.2), (4.2, 4.2)], &[(-4.2, 4.2), (4.2, -4.2)]]),
            Self::Tick => stroked(&[&[(-5.0, 0.4), (-1.6, 3.8), (5.0, -3.8)]]),
            Self::Previous => stroked(&[&[(2.5, -5.0), (-2.5, 0.0), (2.5, 5.0)]]),
            Self::Next => stroked(&[&[(-2.5, -5.0), (2.5, 0.0), (-2.5, 5.0)]]),
            Self::Widen | Self::Narrow => stroked(&[
                &[(-1.5, -4.5), (-6.0, 0.0), (-1.5, 4.5)],
                &[(4.5, -4.5), (0.0, 0.0), (4.5, 4.5)],
            ]),
            Self::Copy => stroked(&[
                &[(-2.5, -2.5), (6.0, -2.5), (6.0, 6.0), (-2.5, 6.0), (-2.5, -3.2)],
                &[(-6.0, 2.5), (-6.0, -6.0), (2.5, -6.0)],
            ]),
            Self::Bin => stroked(&[
                &[(-6.0, -4.0), (6.0, -4.0)],
                &[(-2.2, -4.0), (-2.2, -6.5), (2.2, -6.5), (2.2, -4.0)],
                &[(-4.5, -4.0), (-3.8, 6.5), (3.8, 6.5), (4.5, -4.0)],
            ]),
            Self::Menu => stroked(&[
                &[(-7.0, -5.0), (7.0, -5.0)],
                &[(-7.0, 0.0), (7.0, 0.0)],
                &[(-7.0, 5.0), (7.0, 5.0)],
            ]),
            Self::Slider => (
                vec![vec![(-8.0, 0.0), (8.0, 0.0)]],
                vec![arc((-1.5, 0.0), 3.8, 0.0, TAU * 16.0 / 17.0)],
            ),
            Self::Lens => stroked(&[&arc((-1.5, -1.5), 4.8, 0.0, TAU), &[(2.0, 2.0), (6.5, 6.5)]]),
            Self::Replay => (
                vec![arc((0.0, 0.0), 7.0, 0.0, TAU)],
                vec![vec![(-2.0, -3.4), (3.6, 0.0), (-2.0, 3.4)]],
            ),
            Self::Flag => (
                vec![vec![(-4.5, -7.0), (-4.5, 7.0)]],
                vec![vec![(-4.5, -7.0), (6.5, -3.0), (-4.5, 1.0)]],
            ),
            Self::Star => {
                let at = |fifths: f32, radius: f32| {
                    (radius * (fifths * TAU / 5.0).sin(), 0.6 - radius * (fifths * TAU / 5.0).cos())
                };
                let point = |n: f32| vec![at(n, 8.0), at(n + 1.5, 3.4), at(n - 1.5, 3.4)];
                (vec![], [0.0, 1.0, 2.0, 3.0, 4.0].map(point).into())
            }
        }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, color: Color32) {
        let scale = size / 16.0;
        let mirror =
            if matches!(self, Self::Redo | Self::TurnRight | Self::Narrow) { -1.0 } else { 1.0 };
        let place = |outline: Outline| {
            outline.into_iter().map(|(x, y)| centre + vec2(x * mirror, y) * scale).collect()
        };
        let (lines, fills) = self.drawing();
        painter.extend(
            lines.into_iter().map(|line| Shape::line(place(line), Stroke::new(1.6 * scale, color))),
        );
        painter.extend(
            fills.into_iter().map(|fill| Shape::convex_polygon(place(fill), color, Stroke::NONE)),
        );
    }
}

/// Three stars in a row about a point, so many of them earned.
pub fn stars(painter: &Painter, centre: Pos2, size: f32, earned: u8) {
    let colors = Palette::of(painter.ctx());
    for star in 0..3_u8 {
        let (size_of_it, color) =
            if star < earned { (size, colors.star) } else { (size * 0.72, colors.line) };
        Icon::Star.paint(
            painter,
            centre + Vec2::X * (f32::from(star) - 1.0) * size,
            size_of_it,
            color,
        );
    }
}

/// A filled arrowhead of this length, with its point at `tip`.
pub fn arrow_head(painter: &Painter, tip: Pos2, direction: Vec2, length: f32, color: Color32) {
    let along = direction.normalized() * length;
    let across = along.rot90() * 0.52;
    painter.add(Shape::convex_polygon(
        vec![tip, tip - along - across, tip - along + across],
        color,
        Stroke::NONE,
    ));
}
