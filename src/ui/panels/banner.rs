//! Trouble with a file, or a long export. It has a strip of its own, and so covers nothing.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, FontId, Frame, Id, Layout, Margin, Panel, ProgressBar, Ui};

use super::message_line::speak;
use crate::text::{Tone, tr};
use crate::ui::request::Request;
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{self, BODY, CAPTION, GAP};
use crate::ui::view::View;
use crate::ui::view::notification::Notification;
use crate::ui::widgets::{Icon, tinted};

const BUTTON_WIDTH: f32 = 84.0;

/// In a low window an alert takes the top bar's place, until it is dismissed.
pub fn replaces_top_bar(shape: Shape, view: View<'_>) -> bool {
    shape.0.y < 440.0 && view.notifications.iter().any(Notification::is_alert)
}

pub fn show(ui: &mut Ui, view: View<'_>) {
    let alert = view.notifications.iter().rfind(|notification| notification.is_alert());
    let (message, request, percent) = match (alert, view.export_percent) {
        (Some(alert), _) => (alert.message(view.text), Request::DismissAlert, None),
        (None, Some(percent)) => {
            let title = tr!(view.text, "busy-exporting", percent = percent);
            (Tone::Advice.say(title, String::new()), Request::CancelExport, Some(percent))
        }
        (None, None) => return,
    };
    let tint = view.colors.tint(message.tone);
    let more = view
        .notifications
        .iter()
        .filter(|notification| notification.is_alert())
        .count()
        .saturating_sub(1);
    let title = if more > 0 {
        tr!(view.text, "alert-one-of", title = &message.title, more = more)
    } else {
        message.title.clone()
    };
    // A panel that finds its own height keeps it when the words wrap anew.
    let title_font = theme::bold(BODY);
    let detail_font = theme::regular(CAPTION + 1.0);
    let (button, margin) = if Shape::of(ui).is_small() {
        (view.button(&request).icon(Icon::Cross).icon_only(true), 10)
    } else {
        (view.button(&request).min_width(BUTTON_WIDTH), 20)
    };
    let room = ui.available_width() - 2.0 * f32::from(margin) - GAP - button.measured_width(ui);
    let height = |words: &str, font: &FontId| {
        let wrapped = ui.painter().layout(words.to_owned(), font.clone(), tint.strong, room);
        wrapped.size().y + 2.0 * wrapped.rows.len() as f32
    };
    let height = 18.0
        + (height(&title, &title_font) + height(&message.detail, &detail_font))
            .max(theme::target(ui, 0.0));
    let frame = Frame::new().fill(tint.soft).inner_margin(Margin::symmetric(margin, 8));
    let shown =
        Panel::top("banner").exact_size(height).resizable(false).frame(frame).show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                view.offer(ui, &request, button);
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    tinted(ui, &title, title_font, tint.strong);
                    if let Some(percent) = percent {
                        let bar = ProgressBar::new(percent as f32 / 100.0).desired_height(8.0);
                        ui.add(bar.fill(tint.strong)).accessible_name(&message.title);
                    } else {
                        tinted(ui, &message.detail, detail_font, view.colors.ink);
                    }
                });
            });
        });
    if alert.is_some() {
        speak(ui, view.text, (Id::unique("alert"), Role::Alert), shown.response.rect, &message);
    }
}
