//! News about files, floating over the top of the window. Play goes on under it.

use eframe::egui::{Align, Align2, Area, Frame, Id, Layout, Margin, ProgressBar, Stroke, Ui, vec2};

use super::message_line::{speak, tint};
use crate::ui::command::Command;
use crate::ui::filing::Busy;
use crate::ui::play::{Message, Tone};
use crate::ui::theme::{self, BODY, CARD_RADIUS};
use crate::ui::view::View;
use crate::ui::widgets::{paragraph, tinted};

pub fn banner(ui: &Ui, view: View<'_>, alert: Option<&Message>, busy: Option<Busy>) {
    let (percent, working) = (
        busy.as_ref().and_then(|busy| busy.percent),
        busy.map(|busy| Tone::Advice.say(busy.words, String::new())),
    );
    let Some(message) = alert.or(working.as_ref()) else { return };
    let percent = percent.filter(|_| alert.is_none());
    let tint = tint(message.tone, view.colors);
    let frame = Frame::new()
        .fill(tint.soft)
        .stroke(Stroke::new(1.0, tint.strong))
        .corner_radius(CARD_RADIUS);
    let width = (ui.content_rect().width() - 60.0).min(if alert.is_some() { 620.0 } else { 380.0 });
    Area::new(Id::unique(("banner", alert.is_some())))
        .anchor(Align2::CENTER_TOP, vec2(0.0, 56.0))
        .show(ui, |ui| {
            let shown = frame
                .shadow(ui.visuals().popup_shadow)
                .inner_margin(Margin::symmetric(14, 10))
                .show(ui, |ui| {
                    ui.set_width(width);
                    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                        if let Some(command) = alert
                            .map(|_| Command::DismissAlert)
                            .or(percent.map(|_| Command::CancelExport))
                        {
                            view.offer(ui, command, view.button(command));
                        }
                        ui.with_layout(Layout::top_down(Align::Min), |ui| {
                            ui.spacing_mut().item_spacing.y = 4.0;
                            tinted(ui, &message.title, theme::bold(BODY), tint.strong);
                            if let Some(percent) = percent {
                                ui.add(
                                    ProgressBar::new(percent as f32 / 100.0)
                                        .desired_height(8.0)
                                        .fill(tint.strong),
                                )
                                .accessible_name(&message.title);
                            } else if !message.detail.is_empty() {
                                paragraph(ui, &message.detail);
                            }
                        });
                    });
                });
            if let Some(alert) = alert {
                speak(ui, view.text, Id::unique("alert"), shown.response.rect, alert);
            }
        });
}
