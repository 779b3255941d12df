//! The daily puzzle's streak, and its earlier days.

use eframe::egui::{Align2, Rect, Ui, vec2};
use jiff::civil::Date;

use super::parts::play_button;
use super::{actions, lesser_actions, main_action};
use crate::challenge::{DAYS_ON_OFFER, daily, days_back};
use crate::play::Command;
use crate::solver::Solution;
use crate::text::tr;
use crate::ui::board::pieces::miniature;
use crate::ui::request::Request;
use crate::ui::style::theme::{self, CAPTION};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, Icon, caption, heading, tile};

const DAYS_ON_A_PAGE: usize = 8;
const SPACING: f32 = 6.0;

pub fn show(ui: &mut Ui, view: View<'_>, page: &mut usize) {
    let text = view.text;
    let today = view.play.today();
    heading(ui, &tr!(text, "streak", days = view.play.streak()));
    caption(ui, &tr!(text, "daily-detail"));
    let days: Vec<Date> =
        days_back(today).skip(*page * DAYS_ON_A_PAGE).take(DAYS_ON_A_PAGE).collect();
    let columns = if ui.available_width() < 480.0 { 2 } else { 4 };
    let width = ((ui.available_width() + SPACING) / columns as f32 - SPACING).floor();
    ui.spacing_mut().item_spacing = vec2(SPACING, SPACING);
    for days in days.chunks(columns) {
        ui.horizontal(|ui| days.iter().for_each(|&it| day(ui, view, width, it)));
    }
    let pager = &mut lesser_actions(ui, false);
    let buttons = &mut actions(ui);
    let has_more = (*page + 1) * DAYS_ON_A_PAGE < DAYS_ON_OFFER;
    for (id, icon, to) in [
        ("daily-later", Icon::Previous, page.checked_sub(1)),
        ("card-earlier-days", Icon::Next, has_more.then_some(*page + 1)),
    ] {
        let button = Button::new(tr!(text, id)).icon(icon).icon_only(true).enabled(to.is_some());
        if button.show(pager).clicked() {
            *page = to.unwrap_or(*page);
        }
    }
    main_action(buttons, view, Some(Command::Daily(today)), play_button(view));
    if view.play.records().get(daily(today)).is_some() {
        let copy = Request::CopyResult(today);
        view.offer(buttons, &copy, view.button(&copy).icon(Icon::Copy).icon_only(columns == 2));
    }
}

fn day(ui: &mut Ui, view: View<'_>, width: f32, day: Date) {
    let puzzle = daily(day);
    let is_today = day == view.play.today();
    let best = Solution::new(puzzle).length();
    let earned = view.play.records().stars(puzzle);
    let name = if is_today { tr!(view.text, "daily-today") } else { day.to_string() };
    let height = if ui.content_rect().height() < 700.0 { 92.0 } else { 124.0 };
    let response = tile(ui, vec2(width, height), is_today, || {
        tr!(view.text, "daily-day", day = &name, moves = best, stars = earned)
    });
    let inner: Rect = response.rect.shrink(8.0);
    ui.painter().text(
        inner.left_top(),
        Align2::LEFT_TOP,
        &name,
        theme::bold(CAPTION),
        view.colors.ink,
    );
    widgets::stars(ui.painter(), inner.right_top() + vec2(-18.0, 7.0), 13.0, earned);
    miniature(ui, inner.with_min_y(inner.top() + 22.0), puzzle.rules(), puzzle.start(), None);
    if response.clicked() {
        view.send(Command::Daily(day));
    }
}
