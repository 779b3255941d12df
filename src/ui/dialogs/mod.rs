//! The pages that open over the game. Only the player ever opens one.

mod card;
mod class;
mod daily;
mod editor;
mod export;
mod help;
mod journey;
mod keys;
mod parts;
mod path_box;
mod pattern;
mod picture;
mod play_page;
mod random;
mod records;
mod rule;
mod set_results;
mod sets;
mod settings;
mod towers;

use eframe::egui::{
    Align, Color32, Frame, Id, Key, Margin, Modal, Rect, Stroke, Ui, Vec2, pos2, vec2,
};

pub use path_box::PathBox;

use crate::platform::document::Document;
use crate::play::Visible;
use crate::text::tr;
use crate::ui::file_jobs::file_request::FileRequest;
use crate::ui::request::{Content, Export, Page, Request, Subject};
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{self, CONTROL_HEIGHT, TITLE};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look, control_band, row, scroll_from_top, tinted};
use play_page::{PlayPage, Section};

/// In less, a dialog overflows the window, since its parts would be left with negative sizes.
const LEAST_ROOM: Vec2 = Vec2::splat(200.0);
const CONTENT_MARGIN: Vec2 = vec2(6.0, 5.0);

pub enum Dialog {
    Play(Box<PlayPage>),
    Records(records::RecordList),
    Class(class::Table),
    Export(Export),
    Picture(Subject),
    Settings,
    Keys(keys::Keys),
    Help,
    Rule,
    Sets(sets::Sets),
    SetResults(set_results::SetResults),
    Path(PathBox),
}

/// How a dialog closed itself.
pub enum Outcome {
    Dismissed,
    Chosen(FileRequest, Document),
}

impl Dialog {
    pub fn new(page: Page, play: Visible<'_>) -> Self {
        match page {
            Page::Play => Self::Play(Box::new(PlayPage::new(play, None))),
            Page::Journey => Self::Play(Box::new(PlayPage::new(play, Some(Section::Journey)))),
            Page::Keys => Self::Keys(keys::Keys::default()),
            Page::Class => Self::Class(class::Table::default()),
            Page::Records => Self::Records(records::RecordList::default()),
            Page::Export => {
                let content =
                    if play.moves_to_export() == 0 { Content::BestFinish } else { Content::Played };
                Self::Export(Export { content, ..Export::default() })
            }
            Page::Picture => Self::Picture(Subject::Board),
            Page::Settings => Self::Settings,
            Page::Help => Self::Help,
            Page::Rule => Self::Rule,
            Page::Sets => Self::Sets(sets::Sets::default()),
            Page::SetResults => Self::SetResults(set_results::SetResults::new(play.open_set())),
        }
    }

    pub fn page(&self) -> Option<Page> {
        Some(match self {
            Self::Play(_) => Page::Play,
            Self::Keys(_) => Page::Keys,
            Self::Class(_) => Page::Class,
            Self::Records(_) => Page::Records,
            Self::Export(_) => Page::Export,
            Self::Picture(_) => Page::Picture,
            Self::Settings => Page::Settings,
            Self::Help => Page::Help,
            Self::Rule => Page::Rule,
            Self::Sets(_) => Page::Sets,
            Self::SetResults(_) => Page::SetResults,
            Self::Path(_) => return None,
        })
    }

    pub fn waits_for_a_key(&self) -> bool {
        matches!(self, Self::Keys(keys) if keys.waiting.is_some())
    }

    fn can_go_back(&self, ui: &Ui, view: View<'_>) -> bool {
        match self {
            Self::Class(table) => table.is_alone(ui, view),
            Self::Play(page) => page.section.is_some(),
            Self::Sets(sets) => sets.can_go_back(),
            _ => false,
        }
    }

    fn go_back(&mut self) {
        match self {
            Self::Class(table) => table.go_back(),
            Self::Play(page) => page.section = None,
            Self::Sets(sets) => sets.go_back(),
            _ => {}
        }
    }

    fn has_actions(&self, ui: &Ui, view: View<'_>) -> bool {
        match self {
            Self::Class(table) => !table.is_alone(ui, view),
            Self::Play(page) => {
                !matches!(page.section, None | Some(Section::Journey | Section::Towers))
            }
            Self::Records(_) | Self::Settings | Self::Help | Self::Rule => false,
            _ => true,
        }
    }

    pub fn show(&mut self, ui: &Ui, view: View<'_>) -> Option<Outcome> {
        let colors = view.colors;
        let room = ui.content_rect().size().max(LEAST_ROOM);
        let (title, width) = match self {
            Self::Path(path_box) => (path_box.title(view.text), 520.0),
            Self::Class(_) => (self.page()?.title(view.text), 860.0),
            Self::Play(page) => {
                let width = if page.section == Some(Section::Journey) { 860.0 } else { 680.0 };
                (tr!(view.text, page.section.map_or("page-play", Section::title)), width)
            }
            Self::Sets(sets) => (sets.title(view.text), 620.0),
            Self::Help | Self::Records(_) => (self.page()?.title(view.text), 680.0),
            _ => (self.page()?.title(view.text), 540.0_f32),
        };
        let (margin, rim) =
            if Shape(room).is_small() { (Margin::same(8), 28.0) } else { (Margin::same(16), 56.0) };
        let frame = Frame::new()
            .fill(colors.surface)
            .stroke(Stroke::new(1.0, colors.line))
            .corner_radius(18)
            .shadow(ui.visuals().popup_shadow);
        let id = Id::unique(("dialog", self.page().map(|page| page as u8)));
        let modal = Modal::new(id)
            .area(Modal::default_area(id).accessible_name(&title))
            .backdrop_color(Color32::from_black_alpha(110));
        let shown = modal.frame(frame.inner_margin(margin)).show(ui, |ui| {
            ui.set_width(width.min(room.x - rim));
            ui.set_max_height(room.y - rim);
            let head = control_band(ui, CONTROL_HEIGHT);
            let heading = &mut row(ui, "title", head.shrink2(vec2(6.0, 0.0)), Align::Min);
            let back =
                Button::new(tr!(view.text, "card-back")).icon(Icon::Previous).icon_only(true);
            if self.can_go_back(ui, view) && back.show(heading).clicked() {
                self.go_back();
            }
            tinted(heading, &title, theme::bold(TITLE), colors.ink);
            let foot =
                self.has_actions(ui, view).then(|| head.height() + ui.spacing().item_spacing.y);
            let scroll = scroll_from_top(ui, &title)
                .max_height(room.y - rim - head.height() - 12.0 - foot.unwrap_or(0.0))
                .content_margin(CONTENT_MARGIN);
            let contents = |ui: &mut Ui| {
                let outcome = self.contents(ui, view);
                turn_pages(ui);
                outcome
            };
            let outcome = scroll.show(ui, contents).inner;
            if foot.is_some() {
                control_band(ui, CONTROL_HEIGHT);
            }
            let close = Button::new(tr!(view.text, "close"))
                .icon(Icon::Cross)
                .icon_only(true)
                .look(Look::Quiet);
            outcome.or(close
                .show(&mut row(ui, "close", head, Align::Max))
                .clicked()
                .then_some(Outcome::Dismissed))
        });
        let dismissed = shown.should_close().then_some(Outcome::Dismissed);
        shown.inner.or(dismissed)
    }

    fn contents(&mut self, ui: &mut Ui, view: View<'_>) -> Option<Outcome> {
        match self {
            Self::Play(page) => page.show(ui, view),
            Self::Keys(keys) => keys.show(ui, view),
            Self::Records(list) => list.show(ui, view),
            Self::Class(table) => table.show(ui, view, view.class?),
            Self::Export(export) => export::show(ui, view, export),
            Self::Picture(subject) => picture::show(ui, view, subject),
            Self::Settings => settings::show(ui, view),
            Self::Help => help::show(ui, view),
            Self::Rule => rule::show(ui, view),
            Self::Sets(sets) => sets.show(ui, view),
            Self::SetResults(results) => results.show(ui, view, view.play.open_set()?),
            Self::Path(path_box) => return path_box.show(ui, view),
        }
        None
    }
}

/// The buttons under a dialog's contents, filled from the right. They stay while those scroll.
fn actions(ui: &mut Ui) -> Ui {
    let contents = ui.min_rect();
    let bottom = (contents.bottom() + CONTENT_MARGIN.y).min(ui.clip_rect().bottom());
    let corner = pos2(contents.left(), bottom + ui.spacing().item_spacing.y);
    let size = vec2(ui.max_rect().width(), theme::target(ui, CONTROL_HEIGHT));
    let mut buttons = row(ui, "actions", Rect::from_min_size(corner, size), Align::Max);
    buttons.set_clip_rect(ui.content_rect());
    buttons
}

/// The other end of [`actions`], or a row of its own where they leave no room.
fn lesser_actions(ui: &mut Ui, own_row: bool) -> Ui {
    if own_row {
        let rect = control_band(ui, CONTROL_HEIGHT);
        return row(ui, "lesser", rect, Align::Min);
    }
    let buttons = &mut actions(ui);
    row(buttons, "lesser", buttons.max_rect(), Align::Min)
}

fn turn_pages(ui: &Ui) {
    for (key, share) in [(Key::PageUp, 0.8), (Key::PageDown, -0.8)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, ui.clip_rect().height() * share));
        }
    }
}

/// Whether Enter was pressed, and no control has a use for it.
fn entered(ui: &Ui) -> bool {
    ui.input(|input| input.key_pressed(Key::Enter))
        && ui.memory(|memory| memory.focused().is_none())
}

/// The dialog's main button, which Enter presses too. It needs a request that is allowed.
fn main_action(ui: &mut Ui, view: View<'_>, request: Option<impl Into<Request>>, button: Button) {
    let request = request.map(Into::into).filter(|request| view.allows(request));
    let response = button.look(Look::Primary).enabled(request.is_some()).show(ui);
    if let Some(request) = request.filter(|_| response.clicked() || entered(ui)) {
        view.send(request);
    }
}
