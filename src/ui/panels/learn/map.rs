//! The Map tab: steering the camera, pointing at positions, and playing from the map.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align, CursorIcon, Key, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Tooltip, Ui,
    UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};

use super::answer_view::AnswerView;
use super::map_paint::{Canvas, FINEST, player_mark, start_mark};
use crate::lesson::map::{CLOSEST_PIXELS_PER_MOVE, Camera, Point, Scene};
use crate::play::Command;
use crate::puzzle::{Position, Rules};
use crate::text::tr;
use crate::ui::board::pieces::miniature;
use crate::ui::style::theme::{self, BODY, CAPTION, GAP};
use crate::ui::widgets::{
    Button, Icon, Slider, band, caption, control_band, describe, focus_ring, paragraph, row,
    take_arrow_keys, tinted,
};

const MARGIN: f64 = 24.0;
const AIM_AT_PLAYER: f32 = 20.0;
const ZOOM_STEPS: u128 = 1000;
const PREVIEW_HEIGHT: f32 = 96.0;

#[derive(Default)]
pub struct Map {
    /// With the number of disks that it was set up for.
    camera: Option<(u8, Camera)>,
    /// The player panned away, at this position. The next move brings the camera back.
    strayed_at: Option<Position>,
    /// Where the pointer was for the last zoom. The aim is judged again only once it moves.
    zoomed_at: Option<Pos2>,
    /// Where the player was, and the position that a finger pointed at.
    tapped: Option<(Position, Position)>,
}

impl Map {
    pub fn show(&mut self, ui: &mut Ui, view: AnswerView<'_>) {
        let game = view.game;
        let text = view.text;
        if game.puzzle().rules() == Rules::FourPegs {
            paragraph(ui, &tr!(text, "map-four-pegs"));
            return;
        }
        let tall = ui.available_height() > 440.0;
        if tall {
            caption(ui, &tr!(text, "map-detail"));
        }
        let below =
            theme::target(ui, 28.0) + GAP + 26.0 + if tall { PREVIEW_HEIGHT + GAP } else { 0.0 };
        let size = vec2(
            ui.available_width(),
            (ui.available_height() - below).min(ui.available_width() * 1.05).max(60.0),
        );
        let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!(text, "map-name")));

        let disks = game.puzzle().disks();
        let here = game.position();
        let whole = Camera::fitting(disks, pixels(size / 2.0), MARGIN);
        let first = if disks <= 5 { whole.pixels_per_move } else { playing_zoom(view) };
        let kept = self.camera.filter(|&(of, _)| of == disks).map(|(_, camera)| camera);
        let mut camera = Camera {
            reach: whole.reach,
            ..kept.unwrap_or(Camera { pixels_per_move: first, ..whole })
        };
        // A map that showed everything goes on doing so when the panel changes size.
        if kept.is_some_and(|kept| {
            kept.pixels_per_move <= Camera::fitting(disks, kept.reach, MARGIN).pixels_per_move
        }) {
            camera.pixels_per_move = whole.pixels_per_move;
        }
        if self.strayed_at.take_if(|at| *at != here).is_some() {
            self.zoomed_at = None;
        }
        self.steer(ui, &response, &mut camera, whole, here);
        self.controls(ui, view, &mut camera, whole);
        if camera.pixels_per_move <= whole.pixels_per_move {
            camera = whole;
        } else if self.strayed_at.is_none() {
            camera.centre = Point::of(here);
        }
        self.camera = Some((disks, camera));

        ui.painter().rect_filled(rect, 10, view.colors.table);
        let canvas = Canvas { painter: ui.painter_at(rect.shrink(1.0)), rect, camera, view };
        let scene = canvas.scenery();
        // A finger cannot hover, so a tap points until the next move.
        if let Some(at) =
            response.interact_pointer_pos().filter(|_| response.clicked() && view.by_finger)
        {
            self.tapped = nearest(&canvas, &scene, at).map(|tapped| (here, tapped));
        }
        self.tapped.take_if(|(at, _)| *at != here);
        let pointed = neighbours(ui, &canvas)
            .or_else(|| nearest(&canvas, &scene, response.hover_pos()?))
            .or(self.tapped.map(|(_, tapped)| tapped));
        canvas.landmarks(canvas.landmark_radius());
        if let Some(pointed) = pointed {
            canvas.painter.circle_stroke(
                canvas.at(Point::of(pointed)),
                canvas.node_radius() + 6.0,
                Stroke::new(1.5, view.colors.ink),
            );
        }
        if camera.pixels_per_move > whole.pixels_per_move * 3.0 && size.y > 200.0 {
            inset(ui, rect, view);
        }
        focus_ring(ui, &response, rect.shrink(2.0), 8);
        let strip = band(ui, 18.0);
        legend(ui, strip, view);
        if tall {
            preview(ui, view, pointed);
        } else if pointed.is_some() {
            let tooltip = Tooltip::for_widget(&response);
            (if view.by_finger { tooltip } else { tooltip.at_pointer() }).show(|ui| {
                ui.set_width(260.0);
                preview(ui, view, pointed);
            });
        }
    }

    /// The map with its labels: all of it, unless the player has zoomed in on a part.
    pub fn portray(&self, ui: &Ui, rect: Rect, view: AnswerView<'_>) {
        let (rect, strip) = rect.split_top_bottom_at_y(rect.bottom() - 18.0);
        legend(ui, strip, view);
        let disks = view.game.puzzle().disks();
        let whole = Camera::fitting(disks, pixels(rect.size() / 2.0), MARGIN);
        let is_close = |&(of, camera): &(u8, Camera)| {
            let fitted = Camera::fitting(disks, camera.reach, MARGIN).pixels_per_move;
            of == disks && camera.pixels_per_move > fitted.max(whole.pixels_per_move)
        };
        let camera = self
            .camera
            .filter(is_close)
            .map_or(whole, |(_, it)| Camera { reach: whole.reach, ..it });
        let canvas = Canvas { painter: ui.painter_at(rect), rect, camera, view };
        canvas.scenery();
        canvas.corners();
        canvas.landmarks(canvas.landmark_radius());
    }

    /// Dragging and the arrow keys pan; the wheel and a pinch zoom.
    fn steer(
        &mut self,
        ui: &Ui,
        response: &Response,
        camera: &mut Camera,
        whole: Camera,
        here: Position,
    ) {
        let pinch = ui.multi_touch().filter(|pinch| response.rect.contains(pinch.start_pos));
        let mut pan = -pinch.map_or(response.drag_delta(), |pinch| pinch.translation_delta);
        if take_arrow_keys(ui, response) {
            for (key, way) in [
                (Key::ArrowLeft, Vec2::LEFT),
                (Key::ArrowRight, Vec2::RIGHT),
                (Key::ArrowUp, Vec2::UP),
                (Key::ArrowDown, Vec2::DOWN),
            ] {
                pan += way * 40.0 * ui.input(|input| input.num_presses(key)) as f32;
            }
        }
        if pan != Vec2::ZERO {
            camera.pan(pixels(pan), here.disks());
            self.strayed_at = Some(here);
        }
        let factor = ui.input(|input| {
            f64::from(input.zoom_delta() * (input.smooth_scroll_delta.y / 110.0).exp2())
        });
        let pointer = pinch
            .map(|pinch| pinch.center_pos)
            .or(ui.pointer_hover_pos().filter(|_| response.contains_pointer()));
        if let Some(pointer) = pointer.filter(|_| (factor - 1.0).abs() > 1e-6) {
            // What is pointed at stays put, unless that is the player, whom no hand could aim at exactly.
            let pivot = pointer - response.rect.center();
            let [x, y] = camera.offset(Point::of(here));
            if factor > 1.0 && self.zoomed_at.replace(pointer) != Some(pointer) {
                let away = pivot.to_pos2().distance(pos2(x as f32, y as f32)) > AIM_AT_PLAYER;
                self.strayed_at = away.then_some(here);
            }
            camera.pan(pixels(pivot), here.disks());
            camera.pixels_per_move = (camera.pixels_per_move * factor)
                .clamp(whole.pixels_per_move, CLOSEST_PIXELS_PER_MOVE);
            camera.pan(pixels(-pivot), here.disks());
        }
    }

    fn controls(&mut self, ui: &mut Ui, view: AnswerView<'_>, camera: &mut Camera, whole: Camera) {
        let rect = control_band(ui, 28.0);
        let buttons = &mut row(ui, "map-buttons", rect, Align::Max);
        buttons.spacing_mut().item_spacing.x = 6.0;
        if Button::new(tr!(view.text, "map-find-me")).height(28.0).show(buttons).clicked() {
            self.strayed_at = None;
            camera.pixels_per_move = camera.pixels_per_move.max(playing_zoom(view));
        }
        let all = Button::new(tr!(view.text, "map-whole")).height(28.0).show(buttons);
        if all.clicked() {
            self.strayed_at = None;
            self.zoomed_at = None;
            camera.pixels_per_move = whole.pixels_per_move;
        }
        let range = (CLOSEST_PIXELS_PER_MOVE / whole.pixels_per_move).log2().max(0.01);
        let value = ((camera.pixels_per_move / whole.pixels_per_move).log2() / range
            * ZOOM_STEPS as f64)
            .round() as u128;
        let step = ((ZOOM_STEPS as f64 / range / 2.0) as u128).clamp(1, ZOOM_STEPS);
        let name = tr!(view.text, "map-zoom");
        let slider = Slider {
            name: &name,
            value: value.min(ZOOM_STEPS),
            most: ZOOM_STEPS,
            step,
            rect: rect.with_max_x(all.rect.left() - GAP),
        };
        if let Some(value) = slider.show(ui, "zoom") {
            camera.pixels_per_move =
                whole.pixels_per_move * (value as f64 / ZOOM_STEPS as f64 * range).exp2();
        }
    }
}

/// Pixels to a move: close enough to aim at single positions.
fn playing_zoom(view: AnswerView<'_>) -> f64 {
    if view.by_finger { 52.0 } else { 30.0 }
}

fn pixels(vector: Vec2) -> [f64; 2] {
    [vector.x.into(), vector.y.into()]
}

/// Makes buttons of the positions one move away. Returns the one that is pointed at.
fn neighbours(ui: &Ui, canvas: &Canvas<'_>) -> Option<Position> {
    let view = canvas.view;
    let here = canvas.view.game.position();
    let reach = canvas.camera.pixels_per_move as f32;
    let mut pointed = None;
    for (index, step) in view.game.puzzle().rules().legal_moves(here).enumerate() {
        let at = canvas.at(Point::of(here.after(step)));
        if reach < FINEST as f32 || !canvas.rect.contains(at) {
            continue;
        }
        let rect =
            Rect::from_center_size(at, Vec2::splat((reach * 0.85).min(theme::target(ui, 32.0))));
        let response = ui
            .interact(rect, ui.scope_id().with(("neighbour", index)), Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        describe(&response, Role::Button, || {
            tr!(view.text, "map-play", disk = step.disk, from = step.from, to = step.to)
        });
        canvas.painter.circle(
            at,
            canvas.node_radius() + 1.0,
            view.colors.surface,
            Stroke::new(1.5, view.colors.accent.strong),
        );
        focus_ring(ui, &response, rect, 16);
        if response.clicked() {
            view.send(Command::Move(step.from, step.to));
        }
        pointed =
            (response.hovered() || response.has_focus()).then(|| here.after(step)).or(pointed);
    }
    pointed
}

fn nearest(canvas: &Canvas<'_>, scene: &Scene, pointer: Pos2) -> Option<Position> {
    let corners = scene.parts.iter().flat_map(|part| (0..3).map(move |corner| (part, corner)));
    let away = corners.map(|(part, corner)| {
        (canvas.at(part.corner_point(corner)).distance(pointer), part, corner)
    });
    let (distance, part, corner) = away.min_by(|a, b| a.0.total_cmp(&b.0))?;
    (distance < 18.0).then(|| part.corner_position(corner))
}

/// The whole map in a corner, to show where the close view is.
fn inset(ui: &Ui, map: Rect, view: AnswerView<'_>) {
    let rect = Rect::from_min_size(map.right_top() + vec2(-90.0, 6.0), vec2(84.0, 76.0));
    ui.painter().rect(
        rect,
        8,
        view.colors.surface,
        Stroke::new(1.0, view.colors.line),
        StrokeKind::Inside,
    );
    let disks = view.game.puzzle().disks();
    let canvas = Canvas {
        painter: ui.painter_at(rect),
        rect,
        camera: Camera::fitting(disks, pixels(rect.size() / 2.0), 8.0),
        view,
    };
    canvas.ground(&canvas.camera.scene(disks, FINEST));
    canvas.landmarks(4.0);
}

/// Entries that have no room are left out, from the end.
fn legend(ui: &Ui, rect: Rect, view: AnswerView<'_>) {
    let text = view.text;
    let colors = view.colors;
    let painter = ui.painter();
    let mut x = rect.left();
    let mut entry = |words: String, mark: &dyn Fn(Pos2)| {
        let words = painter.layout_no_wrap(words, theme::regular(CAPTION), colors.muted);
        let right = x + 16.0 + words.size().x;
        if right <= rect.right() {
            mark(pos2(x + 6.0, rect.center().y));
            let corner = pos2(x + 16.0, rect.center().y - words.size().y / 2.0);
            painter.galley(corner, words, colors.muted);
        }
        x = right + GAP;
    };
    let dash =
        |at: Pos2, color| _ = painter.hline(at.x - 6.0..=at.x + 6.0, at.y, Stroke::new(3.0, color));
    entry(tr!(text, "map-you"), &|at| player_mark(painter, at, 5.5, colors.ink));
    entry(tr!(text, "map-trail"), &|at| dash(at, colors.accent.strong));
    entry(tr!(text, "map-way"), &|at| dash(at, colors.good.strong));
    entry(tr!(text, "moves-start"), &|at| start_mark(painter, at, 5.5, colors.surface, colors.ink));
    entry(tr!(text, "goal"), &|at| Icon::Flag.paint(painter, at, 12.0, colors.good.strong));
}

fn preview(ui: &mut Ui, view: AnswerView<'_>, pointed: Option<Position>) {
    let game = view.game;
    let text = view.text;
    let position = pointed.unwrap_or(game.position());
    let rect = band(ui, PREVIEW_HEIGHT);
    let (picture, words) = rect.split_left_right_at_fraction(0.46);
    miniature(ui, picture, game.puzzle().rules(), position, None);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(words.shrink2(vec2(4.0, 6.0))));
    ui.spacing_mut().item_spacing.y = 3.0;
    let left = game.solver().map_or(0, |solver| solver.distance(position));
    let title = if position == game.position() {
        tr!(text, "map-here", left = left)
    } else {
        tr!(text, "map-there", left = left)
    };
    tinted(ui, &title, theme::bold(if left < 1_000_000 { BODY } else { CAPTION }), view.colors.ink);
    caption(
        ui,
        &match game.position().move_to(position) {
            Some(step) if game.check(step.from, step.to).is_ok() => tr!(text, "map-click"),
            _ => tr!(text, "map-point"),
        },
    );
}
