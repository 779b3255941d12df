//! The Learn panel. All that it shows is read from the running solvers.

mod choices;
mod code;
mod counting;
mod gray;
mod listing;
mod map;
mod map_paint;
mod moves;
mod plot;
mod recursion;
mod report;
mod review;
mod source;
mod tip;
mod tree;

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Rect, ScrollArea, Sense, Stroke, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use crate::files::settings::Tab;
use crate::game::Mode;
use crate::lesson::program::Program;
use crate::play::Command;
use crate::solver::Solver;
use crate::text::tr;
use crate::ui::request::{Request, Setting, Subject};
use crate::ui::theme::{self, BODY, GAP};
use crate::ui::view::View;
use crate::ui::widgets::{
    Button, Icon, LongList, Look, band, caption, fitted, focus_ring, paragraph, row,
};

const TABS_HEIGHT: f32 = 44.0;
const FOOTER_HEIGHT: f32 = 48.0;
const MARGIN: f32 = 18.0;

#[derive(Default)]
pub struct Learn {
    /// Which of the three methods, and the plan, are folded away.
    folded: [bool; 4],
    all_calls: bool,
    listing: listing::Listing,
    map: map::Map,
    moves: LongList,
    mistakes: LongList,
    report: report::ReportCard,
}

impl Learn {
    /// Returns the largest disk of the recursive call being pointed at.
    pub fn show(&mut self, ui: &mut Ui, view: View<'_>) -> Option<u8> {
        let (strip, mut body) =
            ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + TABS_HEIGHT);
        tabs(ui, strip, view);
        let wide = view.settings.learn_wide;
        let resize = Request::Set(Setting::Wide(!wide));
        let button =
            view.button(resize).icon(if wide { Icon::Narrow } else { Icon::Widen }).icon_only(true);
        view.offer(
            &mut row(ui, "resize", strip.shrink(4.0), Align::Max),
            resize,
            button.look(Look::Quiet),
        );
        let tab = view.settings.learn_tab;
        // The three methods need all the height, so there the footer scrolls after them.
        let shows_methods = tab == Tab::Why && view.play.game().puzzle().method_goal().is_some();
        let foot = (body.height() > 560.0
            && !view.presenting
            && !shows_methods
            && tab != Tab::Code
            && view.checked.is_none())
        .then(|| body.with_min_y(body.bottom() - FOOTER_HEIGHT));
        body.max.y = foot.map_or(body.bottom(), |foot| foot.top());

        let margin = if body.width() < 330.0 { 10.0 } else { MARGIN };
        let page = if tab == Tab::Why { body } else { body.shrink2(vec2(margin, 12.0)) };
        let inside = &mut ui.new_child(UiBuilder::new().id_salt(tab as u8).max_rect(page));
        inside.shrink_clip_rect(body);
        let checked = view.checked.filter(|_| tab == Tab::Review && view.play.retry().is_none());
        let shows_text = checked.is_some_and(|checked| !self.report.show(inside, view, checked));
        let mut spotlight = None;
        match (view.play.game().solver(), tab) {
            _ if shows_text => {}
            (Some(solver), Tab::Why) => {
                let scroll =
                    ScrollArea::vertical().auto_shrink(false).content_margin(vec2(margin, 10.0));
                scroll.show(inside, |ui| {
                    spotlight = self.why(ui, view, solver);
                    if shows_methods && !view.presenting {
                        let rect = band(ui, FOOTER_HEIGHT);
                        footer(ui, rect.expand2(vec2(margin, 0.0)), view);
                    }
                });
            }
            (Some(_), Tab::Code) => code::show(inside, view, &mut self.listing),
            (Some(_), Tab::Map) => self.map.show(inside, view),
            (Some(_), Tab::Moves) => moves::show(inside, view, &mut self.moves),
            (Some(solver), Tab::Review) => review::show(inside, view, solver, &mut self.mistakes),
            (None, _) => {
                let room = inside.available_rect_before_wrap().intersect(body.shrink(margin));
                paragraph(
                    &mut ui.new_child(UiBuilder::new().max_rect(room)),
                    &tr!(view.text, "waiting-for-table"),
                );
            }
        }
        if let Some(foot) = foot {
            footer(ui, foot, view);
        }
        spotlight
    }

    /// Draws the map or the call tree alone, for a picture.
    pub fn portray(&self, ui: &Ui, rect: Rect, view: View<'_>, subject: Subject) {
        match (subject, view.play.running(Program::Recursive)) {
            (Subject::Tree, Ok((run, step))) => tree::show(ui, rect, view, run, step),
            _ => self.map.portray(ui, rect, view),
        }
    }

    fn why(&mut self, ui: &mut Ui, view: View<'_>, solver: &Solver) -> Option<u8> {
        ui.spacing_mut().item_spacing.y = 6.0;
        let Some(goal) = view.play.game().puzzle().method_goal() else {
            choices::show(ui, view, solver);
            return None;
        };
        if !view.presenting {
            let lesson = Button::new(tr!(view.text, "plan-lesson")).look(Look::Soft);
            view.offer(ui, Command::ResumeLesson, lesson.width(ui.available_width()));
        }
        if section(ui, view, &tr!(view.text, "why-plan"), &mut self.folded[3]) {
            plan(ui, view, solver);
        }
        ui.separator();
        if section(ui, view, &tr!(view.text, "why-tip"), &mut self.folded[0]) {
            tip::show(ui, view, goal);
        }
        ui.separator();
        if section(ui, view, &tr!(view.text, "why-gray"), &mut self.folded[1]) {
            gray::show(ui, view, goal);
        }
        ui.separator();
        section(ui, view, &tr!(view.text, "why-recursion"), &mut self.folded[2])
            .then(|| recursion::show(ui, view, goal, &mut self.all_calls))?
    }
}

fn plan(ui: &mut Ui, view: View<'_>, solver: &Solver) {
    let (text, chain) = (view.text, solver.chain(view.play.game().position()));
    background(ui, view, &tr!(text, "plan-rule"));
    paragraph(
        ui,
        &if chain.is_empty() {
            tr!(text, "already-solved")
        } else {
            tr!(text, "plan-chain", chain = text.chain(&chain))
        },
    );
    background(ui, view, &tr!(text, "plan-same"));
}

/// Words that explain a term. At a projector they are left to the teacher, so that all three
/// methods fit the screen.
fn background(ui: &mut Ui, view: View<'_>, words: &str) {
    if !view.presenting {
        caption(ui, words);
    }
}

/// A heading that folds its section away. Returns whether it is open.
fn section(ui: &mut Ui, view: View<'_>, title: &str, folded: &mut bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::click());
    *folded ^= response.clicked();
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, title));
    ui.accesskit_node_builder(response.id, |node| node.set_expanded(!*folded));
    let words = fitted(ui, title, theme::bold(theme::HEADING), rect.width() - 24.0);
    ui.painter().galley(
        rect.left_center() - vec2(0.0, words.size().y / 2.0),
        words,
        view.colors.ink,
    );
    let (centre, down) = (rect.right_center() - vec2(8.0, 0.0), if *folded { 2.5 } else { -2.5 });
    let color = if response.hovered() { view.colors.ink } else { view.colors.muted };
    ui.painter().line(
        vec![centre + vec2(-5.0, -down), centre + vec2(0.0, down), centre + vec2(5.0, -down)],
        Stroke::new(1.5, color),
    );
    focus_ring(ui, &response, rect, 4);
    !*folded
}

fn tabs(ui: &Ui, strip: Rect, view: View<'_>) {
    let (text, colors) = (view.text, view.colors);
    let tabs = [
        (Tab::Why, tr!(text, "tab-why")),
        (Tab::Code, tr!(text, "tab-code")),
        (Tab::Map, tr!(text, "tab-map")),
        (Tab::Moves, tr!(text, "tab-moves")),
        (Tab::Review, tr!(text, "tab-review")),
    ];
    ui.painter().hline(strip.x_range(), strip.bottom() - 0.5, Stroke::new(1.0, colors.line));
    let width = (strip.width() - GAP - 38.0) / tabs.len() as f32;
    let size = if width < 56.0 { theme::CAPTION } else { BODY };
    for (index, (tab, title)) in tabs.into_iter().enumerate() {
        let rect = Rect::from_min_size(
            pos2(strip.left() + GAP + index as f32 * width, strip.top()),
            vec2(width, strip.height()),
        );
        let (response, open) = (
            ui.interact(rect, ui.scope_id().with(index), Sense::click()),
            tab == view.settings.learn_tab,
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Tab, true, &title));
        ui.accesskit_node_builder(response.id, |node| node.set_selected(open));
        if response.clicked() {
            view.send(Request::Set(Setting::Tab(tab)));
        }
        let words = fitted(
            ui,
            &title,
            if open { theme::bold(size) } else { theme::regular(size) },
            width - 4.0,
        );
        if open {
            let mark = Rect::from_center_size(
                rect.center_bottom() - vec2(0.0, 1.5),
                vec2(words.size().x + 18.0, 3.0),
            );
            ui.painter().rect_filled(mark, 1.5, colors.accent.strong);
        }
        let color = if open {
            colors.accent.strong
        } else if response.hovered() {
            colors.ink
        } else {
            colors.muted
        };
        ui.painter().galley(rect.center() - words.size() / 2.0, words, color);
        focus_ring(ui, &response, rect.shrink(7.0), 6);
    }
}

fn footer(ui: &mut Ui, rect: Rect, view: View<'_>) {
    ui.painter().hline(rect.x_range(), rect.top(), Stroke::new(1.0, view.colors.line));
    let inner = rect.shrink2(vec2(MARGIN, 0.0));
    let (ui, width) = (&mut row(ui, "footer", inner, Align::Min), (inner.width() - GAP) / 2.0);
    let lesson = Command::ResumeLesson;
    view.offer(ui, lesson, view.button(lesson).width(width));
    let look =
        if view.play.game().attempt().mode == Mode::TipOnly { Look::Soft } else { Look::Plain };
    view.offer(
        ui,
        Command::ToggleTipOnly,
        view.button(Command::ToggleTipOnly).look(look).width(width),
    );
}
