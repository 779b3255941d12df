use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align, Color32, Galley, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::shares::LEAST_PADDING;
use super::{Icon, Shares, caption, fitted_in, focus_ring, text_width, two_line_width, write_in};
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{
    self, BODY, CAPTION, CONTROL_HEIGHT, CONTROL_RADIUS, Palette, target,
};

const ICON_SIZE: f32 = 16.0;
const ICON_GAP: f32 = 7.0;
const PADDING: f32 = 13.0;
const SNUG_PADDING: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    Primary,
    Soft,
    /// No frame until it is pointed at.
    Quiet,
}

#[must_use]
#[derive(Clone)]
pub struct Button {
    label: String,
    /// For assistive technology, where the label alone says too little.
    name: Option<String>,
    icon: Option<Icon>,
    icon_only: bool,
    look: Look,
    width: Option<f32>,
    min_width: Option<f32>,
    height: f32,
    type_size: f32,
    enabled: bool,
    state: Option<(Role, bool)>,
}

impl Button {
    pub fn new(label: String) -> Self {
        Self {
            label,
            name: None,
            icon: None,
            icon_only: false,
            look: Look::Plain,
            width: None,
            min_width: None,
            height: CONTROL_HEIGHT,
            type_size: BODY,
            enabled: true,
            state: None,
        }
    }

    pub fn name(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The label remains its accessible name.
    pub fn icon_only(self, icon_only: bool) -> Self {
        Self { icon_only, ..self }
    }

    pub fn hidden_label(&self) -> Option<&str> {
        self.icon_only.then_some(&self.label)
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// Its share of a row, which the label must fit into.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// It is this wide unless its label needs more.
    pub fn min_width(self, width: f32) -> Self {
        Self { min_width: Some(width), ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it one of a set of options, and tells whether it is the chosen one.
    pub fn option(self, chosen: bool) -> Self {
        Self {
            state: Some((Role::RadioButton, chosen)),
            look: if chosen { Look::Soft } else { Look::Plain },
            ..self
        }
    }

    /// Its label as it is drawn, the width of that with the icon, and its own width.
    fn measure(&self, ui: &Ui) -> (Option<Arc<Galley>>, f32, f32) {
        let font = if matches!(self.look, Look::Primary | Look::Soft) {
            theme::bold
        } else {
            theme::regular
        };
        let icon_room = if self.icon.is_some() { ICON_SIZE + ICON_GAP } else { 0.0 };
        let text_room = self.width.map_or(f32::INFINITY, |it| it - icon_room - LEAST_PADDING);
        let room = vec2(text_room, target(ui, self.height));
        let label = (!self.icon_only)
            .then(|| fitted_in(ui, &self.label, font(self.type_size), room, Align::Center));
        let content = label.as_ref().map_or(ICON_SIZE, |label| icon_room + label.size().x);
        let is_snug = Shape::of(ui).is_pinched() || self.min_width.is_some();
        let padding = if is_snug { SNUG_PADDING } else { PADDING };
        let natural =
            if self.icon_only { target(ui, self.height) } else { (content + 2.0 * padding).ceil() };
        let width = self.width.unwrap_or(natural.max(self.min_width.unwrap_or(0.0)));
        (label, content, target(ui, width))
    }

    pub fn measured_width(&self, ui: &Ui) -> f32 {
        self.measure(ui).2
    }

    pub fn show(mut self, ui: &mut Ui) -> Response {
        // A label that is short of room loses its icon, and one that is still too long gives way to it.
        let is_cramped = |label: Arc<Galley>| label.elided || label.rows.len() > 1;
        if self.icon.is_some() && self.measure(ui).0.is_some_and(is_cramped) {
            if self.width.is_some_and(|width| two_line_width(ui, &self.label) > width + 2.0) {
                self.icon_only = true;
            } else {
                self.icon = None;
            }
        }
        let (label, content, width) = self.measure(ui);
        let sense = if self.enabled {
            Sense::click()
        } else if ui.memory(|memory| memory.has_focus(ui.next_auto_id())) {
            // Or the last press of Undo would send the keyboard back to the top of the window.
            Sense::focusable_noninteractive()
        } else {
            Sense::hover()
        };
        let (rect, response) = ui.allocate_exact_size(vec2(width, target(ui, self.height)), sense);
        let name = self.name.as_ref().unwrap_or(&self.label);
        response.widget_info(|| match self.state {
            Some((role, chosen)) => WidgetInfo::selected(role, self.enabled, chosen, name),
            None => WidgetInfo::labeled(Role::Button, self.enabled, name),
        });
        let ink = self.paint_frame(ui, &response);
        let left = rect.center().x - content / 2.0;
        if let Some(icon) = self.icon {
            icon.paint(ui.painter(), pos2(left + ICON_SIZE / 2.0, rect.center().y), ICON_SIZE, ink);
        }
        if let Some(label) = label {
            let corner = pos2(left + content, rect.center().y + label.size().y / 2.0);
            ui.painter().galley(corner - label.rect.max.to_vec2(), label, ink);
        }
        response
    }

    /// Returns the colour for what goes on it.
    fn paint_frame(&self, ui: &Ui, response: &Response) -> Color32 {
        let colors = Palette::of(ui);
        let (fill, edge, ink) = match self.look {
            Look::Quiet if !self.enabled => {
                (Color32::TRANSPARENT, Color32::TRANSPARENT, colors.line)
            }
            _ if !self.enabled => (colors.surface, colors.hover, colors.muted.gamma_multiply(0.55)),
            Look::Plain => (colors.surface, colors.line, colors.ink),
            Look::Primary => (colors.accent.strong, Color32::TRANSPARENT, colors.on_accent),
            Look::Soft if self.state.is_some() => {
                (colors.accent.soft, colors.accent.strong, colors.accent.strong)
            }
            Look::Soft => (colors.accent.soft, Color32::TRANSPARENT, colors.accent.strong),
            Look::Quiet => (Color32::TRANSPARENT, Color32::TRANSPARENT, colors.ink),
        };
        let pressure =
            match (self.enabled && response.hovered(), response.is_pointer_button_down_on()) {
                (true, true) => 0.14,
                (true, false) => 0.06,
                _ => 0.0,
            };
        let fill = fill.lerp_to_gamma(colors.ink, pressure);
        ui.painter().rect(
            response.rect,
            CONTROL_RADIUS,
            fill,
            Stroke::new(1.0, edge),
            StrokeKind::Inside,
        );
        focus_ring(ui, response, response.rect, CONTROL_RADIUS);
        ink
    }
}

/// Buttons that fill `room` between them, each as its label needs.
pub fn sharing<const N: usize>(ui: &Ui, room: f32, mut buttons: [Button; N]) -> [Button; N] {
    let labels = buttons.each_ref().map(|button| button.label.as_str());
    let Shares { type_size, widths } = Shares::new(ui, labels, room, target(ui, 0.0));
    for (button, width) in buttons.iter_mut().zip(widths) {
        button.type_size = type_size;
        button.width = Some(width);
    }
    buttons
}

/// Buttons as they are if what is left of this row holds them, and else [`sharing`] it.
pub fn squeezed<const N: usize>(row: &Ui, buttons: [Button; N]) -> [Button; N] {
    let room = row.available_width() - (N - 1) as f32 * row.spacing().item_spacing.x;
    let wanted: f32 = buttons.iter().map(|button| button.measured_width(row)).sum();
    if wanted <= room { buttons } else { sharing(row, room, buttons) }
}

/// A large button, to be painted on. One that is `marked` stands out.
pub fn tile(ui: &mut Ui, size: Vec2, marked: bool, name: impl Fn() -> String) -> Response {
    let colors = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    let (fill, edge) = if marked {
        (colors.accent.soft, colors.accent.strong)
    } else {
        (colors.table, colors.hover)
    };
    let fill = if response.hovered() { colors.hover } else { fill };
    ui.painter().rect(rect, 10, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    focus_ring(ui, &response, rect, 10);
    response
}

/// Titled options of equal width, in as few rows as hold them. Returns the one that was clicked.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    title: &str,
    current: &T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    caption(ui, title);
    ui.add_space(-4.0);
    let options: Vec<(T, String)> = options.into_iter().collect();
    let widths = options.iter().map(|(_, label)| text_width(ui, label, theme::bold(CAPTION)));
    let widest = widths.fold(1.0, f32::max);
    let least = target(ui, widest + 10.0) + 6.0;
    let rows = options.len().div_ceil((((ui.available_width() + 6.0) / least) as usize).max(1));
    let columns = options.len().div_ceil(rows.max(1));
    let width = ((ui.available_width() + 6.0) / columns as f32 - 6.0).floor().max(24.0);
    let type_size = (CAPTION * (width - 10.0) / widest).floor().clamp(CAPTION, BODY);
    let mut clicked = None;
    let mut options = options.into_iter();
    for _ in 0..rows {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            for (option, label) in options.by_ref().take(columns) {
                let button = Button { type_size, ..Button::new(label.clone()) };
                let button = button.name(format!("{title}: {label}"));
                if button.option(option == *current).width(width).show(ui).clicked() {
                    clicked = Some(option);
                }
            }
        });
    }
    clicked
}

/// An on-off switch with its label. Returns its new state when it is flipped.
pub fn switch(ui: &mut Ui, label: &str, on: bool) -> Option<bool> {
    let colors = Palette::of(ui);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), target(ui, 26.0)), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, on, label));
    let track = Rect::from_center_size(rect.left_center() + vec2(18.0, 0.0), vec2(36.0, 20.0));
    let (fill, knob, side) = if on {
        (colors.accent.strong, colors.on_accent, 8.0)
    } else {
        (colors.hover, colors.muted, -8.0)
    };
    ui.painter().rect(
        track,
        10,
        fill,
        Stroke::new(1.0, if on { fill } else { colors.muted }),
        StrokeKind::Inside,
    );
    ui.painter().circle_filled(track.center() + Vec2::X * side, 6.5, knob);
    let words = rect.with_min_x(track.right() + 10.0);
    write_in(ui, words, Align::Min, label, theme::regular(BODY), colors.ink);
    focus_ring(ui, &response, track, 10);
    response.clicked().then_some(!on)
}
