//! The teacher's side of puzzle sets: choosing one, making one, and handing it out.

mod builder;
mod share;

use eframe::egui::{Align, Ui};

use super::actions;
use crate::set::{PuzzleSet, Shipped};
use crate::text::{Text, tr};
use crate::ui::request::Request;
use crate::ui::style::theme::CONTROL_HEIGHT;
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look, caption, control_band, heading, row};
use builder::Builder;
use share::Share;

#[derive(Default)]
pub struct Sets {
    /// Each lies on the one before, which its back button leads to.
    builder: Option<Box<Builder>>,
    share: Option<Share>,
}

impl Sets {
    pub fn title(&self, text: &Text) -> String {
        match (&self.share, &self.builder) {
            (Some(_), _) => tr!(text, "sets-share"),
            (_, Some(_)) => tr!(text, "sets-make"),
            _ => tr!(text, "page-sets"),
        }
    }

    pub fn can_go_back(&self) -> bool {
        self.share.is_some() || self.builder.is_some()
    }

    pub fn go_back(&mut self) {
        if self.share.take().is_none() {
            self.builder.take_if(|builder| !builder.go_back());
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: View<'_>) {
        if let Some(share) = &mut self.share {
            return share.show(ui, view);
        }
        let chosen = match &mut self.builder {
            Some(builder) => builder.show(ui, view),
            None => self.list(ui, view),
        };
        self.share = chosen.map(|set| Share::new(set, view));
    }

    /// Returns the set that is to be shared.
    fn list(&mut self, ui: &mut Ui, view: View<'_>) -> Option<PuzzleSet> {
        caption(ui, &tr!(view.text, "sets-about"));
        let begun: Vec<&PuzzleSet> = view.play.sets_begun().collect();
        let others = begun.iter().filter(|set| Shipped::of(set).is_none()).map(|&set| set.clone());
        let mut shared = None;
        for (place, set) in Shipped::ALL.map(Shipped::set).into_iter().chain(others).enumerate() {
            ui.separator();
            if ui.push_id(place, |ui| entry(ui, view, &set, begun.contains(&&set))).inner {
                shared = Some(set);
            }
        }
        let make = Button::new(tr!(view.text, "sets-make")).icon(Icon::Plus).look(Look::Primary);
        if make.show(&mut actions(ui)).clicked() {
            self.builder = Some(Box::default());
        }
        shared
    }
}

/// Returns whether it is to be shared.
fn entry(ui: &mut Ui, view: View<'_>, set: &PuzzleSet, is_begun: bool) -> bool {
    let text = view.text;
    let title = text.set_title(set);
    heading(ui, &title);
    caption(ui, &text.set_summary(set));
    let named = |id: &str| {
        let action = tr!(text, id);
        Button::new(action.clone()).name(tr!(text, "named", title = action, value = &title))
    };
    let band = control_band(ui, CONTROL_HEIGHT);
    let buttons = &mut row(ui, "entry", band, Align::Min);
    let open = named(if is_begun { "sets-go-on" } else { "sets-start" }).look(Look::Soft);
    view.offer(buttons, Request::OpenSet(set.clone().into()), open.icon(Icon::Play));
    named("sets-share").show(buttons).clicked()
}
