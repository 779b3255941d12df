//! Handing a set out, as a link, a QR code or a line to paste.

use eframe::egui::Ui;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::platform::system::page_address;
use crate::set::PuzzleSet;
use crate::text::tr;
use crate::ui::dialogs::actions;
use crate::ui::request::Request;
use crate::ui::style::theme::{self, BODY};
use crate::ui::view::View;
use crate::ui::view::notification::Notification;
use crate::ui::widgets::{
    Button, Icon, Look, announce, band, caption, field, heading, qr_code, squeezed, tinted,
};

/// All of the page but its QR code.
const OTHER_HEIGHT: f32 = 360.0;

pub struct Share {
    set: PuzzleSet,
    /// As it is being typed.
    address: String,
    /// The link that was last drawn, and its code unless it is too long for one.
    drawn: Option<(String, Option<QrCode>)>,
}

/// Without any puzzle that was copied along with it.
fn page(typed: &str) -> Option<&str> {
    let address = typed.trim().split('#').next()?;
    let host = address.strip_prefix("https://").or_else(|| address.strip_prefix("http://"))?;
    (!host.is_empty() && !host.contains(char::is_whitespace)).then_some(address)
}

impl Share {
    pub fn new(set: PuzzleSet, view: View<'_>) -> Self {
        let address = page_address().unwrap_or_else(|| view.settings.page_address.clone());
        Self { set, address, drawn: None }
    }

    pub fn show(&mut self, ui: &mut Ui, view: View<'_>) {
        let text = view.text;
        heading(ui, &text.set_title(&self.set));
        caption(ui, &text.set_summary(&self.set));
        if page_address().is_none() {
            caption(ui, &tr!(text, "share-address-detail"));
            if field(ui, &tr!(text, "share-address"), &mut self.address).changed() {
                view.send(Request::SetPageAddress(self.address.clone()));
            }
        }
        let link = page(&self.address).map(|page| format!("{page}#{}", self.set));
        if let Some(link) = &link {
            self.draw(ui, view, link);
        } else {
            caption(ui, &tr!(text, "share-code-only"));
        }
        let is_copy = |it: &&Notification| matches!(it, Notification::SetCopied);
        if let Some(copied) = view.notifications.iter().find(is_copy) {
            tinted(ui, &copied.message(text).title, theme::bold(BODY), view.colors.good.strong);
        }
        let buttons = &mut actions(ui);
        let copy = Button::new(tr!(
            text,
            if link.is_some() { "share-copy-link" } else { "share-copy-code" }
        ));
        let copied = Request::CopySet(link.unwrap_or_else(|| self.set.to_string()));
        let start = Button::new(tr!(text, "share-try")).icon(Icon::Play);
        let [copy, start] = squeezed(buttons, [copy.icon(Icon::Copy).look(Look::Primary), start]);
        view.offer(buttons, copied, copy);
        view.offer(buttons, Request::OpenSet(self.set.clone().into()), start);
    }

    fn draw(&mut self, ui: &mut Ui, view: View<'_>, link: &str) {
        self.drawn.take_if(|(drawn, _)| drawn != link);
        let encode = || (link.to_owned(), QrCode::encode_text(link, QrCodeEcc::Low).ok());
        let Some(code) = &self.drawn.get_or_insert_with(encode).1 else {
            caption(ui, &tr!(view.text, "share-too-long"));
            return;
        };
        let side = (ui.content_rect().height() - OTHER_HEIGHT).max(220.0).min(ui.available_width());
        let room = band(ui, side);
        qr_code(ui, room, code);
        announce(ui, room, "qr", || tr!(view.text, "share-qr", link = link));
    }
}
