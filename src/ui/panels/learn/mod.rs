//! The Learn panel. All that it shows is read from the running solvers.

mod answer_view;
mod choices;
mod code;
mod code_style;
mod code_view;
mod counting;
mod gray;
mod listing;
mod map;
mod map_paint;
mod moves;
mod next_step;
mod pauses;
mod plan;
mod plot;
mod recursion;
mod report;
mod review;
mod section;
mod source;
mod split;
mod stack;
mod tip;
mod tree;
mod why;

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Rect, ScrollArea, Sense, Stroke, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use crate::files::settings::Tab;
use crate::game::Mode;
use crate::lesson::Lesson;
use crate::lesson::program::Program;
use crate::play::{Command, Fact};
use crate::puzzle::Rules;
use crate::text::tr;
use crate::ui::request::{Request, Setting, Subject};
use crate::ui::style::theme::{self, GAP};
use crate::ui::view::View;
use crate::ui::widgets::{
    Icon, LongList, Look, Shares, band, fitted, focus_ring, paragraph, row, sharing,
};
use answer_view::AnswerView;

const TABS_HEIGHT: f32 = 44.0;
const FOOTER_HEIGHT: f32 = 52.0;
const MARGIN: f32 = 18.0;

#[derive(Default)]
pub struct Learn {
    why: why::Why,
    code_view: code_view::CodeView,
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
        let button = view
            .button(&resize)
            .icon(if wide { Icon::Narrow } else { Icon::Widen })
            .icon_only(true);
        view.offer(
            &mut row(
                ui,
                "resize",
                strip.shrink(if view.by_finger { 0.0 } else { 4.0 }),
                Align::Max,
            ),
            resize,
            button.look(Look::Quiet),
        );
        let tab = view.settings.learn_tab;
        // Why needs all the height, so there the footer scrolls after it.
        let foot = (body.height() > 560.0
            && !view.presenting
            && !matches!(tab, Tab::Why | Tab::Code)
            && view.checked.is_none())
        .then(|| body.with_min_y(body.bottom() - FOOTER_HEIGHT));
        body.max.y = foot.map_or(body.bottom(), |foot| foot.top());

        let margin = if body.width() < 380.0 { 10.0 } else { MARGIN };
        let page = if tab == Tab::Why {
            body
        } else {
            body.shrink2(vec2(margin, if body.height() < 330.0 { 4.0 } else { 12.0 }))
        };
        let inside = &mut ui.new_child(UiBuilder::new().id_salt(tab as u8).max_rect(page));
        inside.shrink_clip_rect(body);
        let checked = view.checked.filter(|_| tab == Tab::Review && view.play.shows_checked_file());
        let shows_text = checked.is_some_and(|checked| !self.report.show(inside, view, checked));
        let spotlight = if shows_text { None } else { self.show_tab(inside, view, body, margin) };
        if let Some(foot) = foot {
            footer(ui, foot, view);
        }
        spotlight
    }

    fn show_tab(&mut self, ui: &mut Ui, view: View<'_>, body: Rect, margin: f32) -> Option<u8> {
        let tab = view.settings.learn_tab;
        let scroll = ScrollArea::vertical().auto_shrink(false).content_margin(vec2(margin, 10.0));
        match (tab, AnswerView::of(view), view.play.reviewed()) {
            (Tab::Why, Some(view), _) => {
                let shown = scroll.show(ui, |ui| {
                    let spotlight = self.why.show(ui, view, view.answers.solver);
                    if !view.presenting {
                        let rect = band(ui, FOOTER_HEIGHT);
                        footer(ui, rect.expand2(vec2(margin, 0.0)), *view);
                    }
                    spotlight
                });
                return shown.inner;
            }
            (Tab::Why, None, _) if view.play.split().is_some() => {
                scroll.show(ui, |ui| split::show_alone(ui, view));
            }
            (Tab::Code, Some(view), _) => code::show(ui, view, &mut self.code_view),
            (Tab::Map, Some(view), _) => self.map.show(ui, view),
            (Tab::Moves, Some(view), _) => moves::show(ui, view, &mut self.moves),
            (Tab::Review, _, Some(reviewed)) => {
                review::show(ui, view, reviewed, &mut self.mistakes);
            }
            _ => {
                let room = ui.available_rect_before_wrap().intersect(body.shrink(margin));
                in_place_of_tab(&mut ui.new_child(UiBuilder::new().max_rect(room)), view, tab);
            }
        }
        None
    }

    /// Draws the map or the call tree alone, for a picture.
    pub fn portray(&self, ui: &Ui, rect: Rect, view: View<'_>, subject: Subject) {
        let Some(view) = AnswerView::of(view) else { return };
        match (subject, view.answers.running(Program::Recursive)) {
            (Subject::Tree, Ok((execution, step))) => tree::show(ui, rect, view, execution, step),
            _ => self.map.portray(ui, rect, view),
        }
    }
}

/// Why a tab shows nothing yet.
fn in_place_of_tab(ui: &mut Ui, view: View<'_>, tab: Tab) {
    let fact = if tab == Tab::Review { Fact::Mistakes } else { Fact::BestMoves };
    if let Some(restriction) = view.play.hides(fact) {
        paragraph(ui, &view.text.hidden_by(restriction));
    } else if view.play.covers_answer() {
        ScrollArea::vertical().min_scrolled_height(theme::SHORTEST_SCROLL).show(ui, |ui| {
            paragraph(ui, &tr!(view.text, "learn-covered"));
            let reveal = view.button(Command::SeeAnswer).look(Look::Soft);
            view.offer(ui, Command::SeeAnswer, reveal.icon(Icon::Bulb));
        });
    } else if view.play.puzzle().has_hints_everywhere() {
        paragraph(ui, &tr!(view.text, "waiting-for-table"));
    } else {
        paragraph(ui, &tr!(view.text, "learn-no-table", disks = Rules::FourPegs.max_disks()));
    }
}

fn tabs(ui: &Ui, strip: Rect, view: View<'_>) {
    let text = view.text;
    let colors = view.colors;
    let tabs = [
        (Tab::Why, tr!(text, "tab-why")),
        (Tab::Code, tr!(text, "tab-code")),
        (Tab::Map, tr!(text, "tab-map")),
        (Tab::Moves, tr!(text, "tab-moves")),
        (Tab::Review, tr!(text, "tab-review")),
    ];
    ui.painter().hline(strip.x_range(), strip.bottom() - 0.5, Stroke::new(1.0, colors.line));
    let inset = if strip.width() < 320.0 { 2.0 } else { GAP };
    let room = strip.width() - inset - theme::target(ui, 38.0);
    let titles = tabs.each_ref().map(|(_, title)| title.as_str());
    let Shares { type_size: size, widths } = Shares::new(ui, titles, room, theme::target(ui, 0.0));
    let mut left = strip.left() + inset;
    for (index, ((tab, title), width)) in tabs.into_iter().zip(widths).enumerate() {
        let rect = Rect::from_min_size(pos2(left, strip.top()), vec2(width, strip.height()));
        left += width;
        let response = ui.interact(rect, ui.scope_id().with(index), Sense::click());
        let open = tab == view.settings.learn_tab;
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
                vec2(width.min(words.size().x + 18.0), 3.0),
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
    let ui = &mut row(ui, "footer", inner, Align::Min);
    let lesson = Command::ResumeLesson(Lesson::Chain);
    let look = if view.play.mode() == Mode::TipOnly { Look::Soft } else { Look::Plain };
    let buttons = [view.button(lesson), view.button(Command::ToggleTipOnly).look(look)];
    let [to_lesson, to_tip_only] = sharing(ui, inner.width() - GAP, buttons);
    view.offer(ui, lesson, to_lesson);
    view.offer(ui, Command::ToggleTipOnly, to_tip_only);
}
