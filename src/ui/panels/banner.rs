//! Trouble with a file, or a long export. It has a strip of its own, and so covers nothing.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Frame, Id, Layout, Margin, Panel, ProgressBar, Ui};

use super::message_line::{speak, tint};
use crate::text::{Tone, tr};
use crate::ui::request::Request;
use crate::ui::theme::{self, BODY, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::tinted;

pub fn show(ui: &mut Ui, view: View<'_>) {
    let alert = view.news.iter().rfind(|news| news.is_alert());
    let (message, request, percent) = match (alert, view.export_percent) {
        (Some(alert), _) => (alert.message(view.text), Request::DismissAlert, None),
        (None, Some(percent)) => {
            let title = tr!(view.text, "busy-exporting", percent = percent);
            (Tone::Advice.say(title, String::new()), Request::CancelExport, Some(percent))
        }
        (None, None) => return,
    };
    let tint = tint(message.tone, view.colors);
    let frame = Frame::new().fill(tint.soft).inner_margin(Margin::symmetric(20, 8));
    let shown = Panel::top("banner").resizable(false).frame(frame).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            view.offer(ui, request, view.button(request));
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                tinted(ui, &message.title, theme::bold(BODY), tint.strong);
                if let Some(percent) = percent {
                    let bar = ProgressBar::new(percent as f32 / 100.0).desired_height(8.0);
                    ui.add(bar.fill(tint.strong)).accessible_name(&message.title);
                } else {
                    tinted(ui, &message.detail, theme::regular(CAPTION + 1.0), view.colors.ink);
                }
            });
        });
    });
    if alert.is_some() {
        speak(ui, view.text, (Id::unique("alert"), Role::Alert), shown.response.rect, &message);
    }
}
