//! The counters above the board, and the badges under them.

use std::time::Duration;

use eframe::egui::{Rect, Ui, pos2, vec2};

use crate::challenge::journey::Level;
use crate::game::Mode;
use crate::play::Fact;
use crate::puzzle::Rules;
use crate::text::tr;
use crate::ui::style::theme::{self, CAPTION, FIGURE, Tint};
use crate::ui::view::View;
use crate::ui::widgets::{announce, fitted, text_width};

pub const BADGE_HEIGHT: f32 = 20.0;
/// The width of a character in a figure, as a share of the type size.
const CHARACTER_WIDTH: f32 = 0.6;
const SMALLEST_FIGURE: f32 = CAPTION;

pub fn show(ui: &Ui, rect: Rect, view: View<'_>) {
    if view.play.is_board_empty() {
        return;
    }
    let (counters, badges) = rect.split_top_bottom_at_y(rect.bottom() - BADGE_HEIGHT);
    if counters.height() > 2.0 && view.shows_counters() {
        show_counters(ui, counters.with_max_y(counters.bottom() - 2.0), view);
    }
    show_badges(ui, badges, view);
}

fn show_counters(ui: &Ui, rect: Rect, view: View<'_>) {
    let play = view.play;
    let text = view.text;
    let colors = view.colors;
    let longest =
        play.timeline().map_or(play.moves().max(play.best_possible()), |it| Some(it.total));
    let largest = if rect.height() < 50.0 { 20.0 } else { FIGURE };
    // Sized for the whole game, so that nothing shifts as the numbers change.
    let characters = view.text.grouped(longest.unwrap_or(0)).chars().count() as f32;
    let clock_characters = match (view.presenting, play.conditions().speed_play) {
        (true, _) => 0.0,
        (false, true) => 5.8,
        (false, false) => 4.8,
    };
    let clock_width =
        (largest * clock_characters).min(rect.width() * if characters > 9.0 { 0.15 } else { 0.25 });
    let mut counts = vec![("stat-moves", play.moves())];
    // These would answer the question that the table of counts asks.
    if play.hides(Fact::BestCount).is_none() && !view.settings.shows_counting() {
        counts.extend([("stat-to-go", play.to_go()), ("stat-best", play.best_possible())]);
    }
    let width = (characters * largest * CHARACTER_WIDTH + 28.0)
        .max(largest * 4.8)
        .min((rect.width() - 16.0 - clock_width) / counts.len() as f32);
    let exact_size = ((width - 14.0) / (characters * CHARACTER_WIDTH)).floor().min(largest);
    let rounded = exact_size < if view.presenting { 16.0 } else { SMALLEST_FIGURE };
    let size = if rounded { (width / 6.0).floor().clamp(12.0, largest) } else { exact_size };
    let figure = |count: Option<u128>| match count {
        Some(count) if rounded => (view.text.about(count as f64), view.text.grouped(count)),
        Some(count) => (view.text.grouped(count), view.text.grouped(count)),
        None if play.is_off_route() => ("?".to_owned(), tr!(text, "off-route")),
        None => ("…".to_owned(), "…".to_owned()),
    };
    // Each figure that changes costs a frame.
    let decimals = if play.clock_runs() { 1 } else { 3 };
    let spent = play.time().unwrap_or_default();
    let limit = play.open_set().and_then(|open| open.set.time_limit());
    let (clock_title, time) = match limit.filter(|_| play.replay().is_none()) {
        // Rounded up, so that it reads 0:00 only when the time is up.
        Some(limit) => {
            ("set-time-left", limit.saturating_sub(Duration::from_secs(spent.as_secs())))
        }
        None => ("stat-time", spent),
    };
    let time = view.text.clock(time, if view.play.conditions().speed_play { decimals } else { 0 });
    let mut left = rect.center().x - f32::midpoint(counts.len() as f32 * width, clock_width);
    let cells = counts.into_iter().map(|(id, count)| (tr!(text, id), figure(count), width));
    let cells = cells.chain([(tr!(text, clock_title), (time.clone(), time), clock_width)]);
    for (index, (title, (shown, exact), width)) in cells.filter(|cell| cell.2 > 0.0).enumerate() {
        let cell = Rect::from_x_y_ranges(left..=left + width, rect.y_range());
        let baseline = cell.top() + largest * 1.2;
        let number = fitted(ui, &shown, theme::bold(size), width - 6.0);
        ui.painter().galley(
            pos2(cell.center().x - number.size().x / 2.0, baseline - number.size().y),
            number,
            colors.ink,
        );
        // The one long caption has short neighbours.
        let caption = fitted(ui, &title, theme::regular(CAPTION), width + 20.0);
        ui.painter().galley(
            pos2(cell.center().x - caption.size().x / 2.0, baseline + 1.0),
            caption,
            colors.muted,
        );
        let response = announce(ui, cell, ("stat", index), || {
            tr!(text, "named", title = &title, value = &exact)
        });
        if shown != exact {
            response.on_hover_text(exact);
        }
        left += width;
    }
}

fn show_badges(ui: &Ui, rect: Rect, view: View<'_>) {
    let play = view.play;
    let text = view.text;
    let colors = view.colors;
    let puzzle = play.puzzle();
    let plain = Tint { strong: colors.muted, soft: colors.hover };
    let is_on_journey = play.is_own_game() && play.mode() == Mode::Free && !view.presenting;
    let open_set = play.open_set();
    let badges = [
        open_set.map(|open| (text.set_title(open.set), plain)),
        open_set.map(|open| {
            let count = open.set.puzzles.len();
            (tr!(text, "set-place", number = open.place + 1, count = count), colors.accent)
        }),
        open_set
            .and_then(|open| open.set.moves)
            .map(|most| (tr!(text, "set-term-moves", moves = most.get()), plain)),
        Level::of(puzzle).filter(|_| is_on_journey).map(|level| (text.level_name(level), plain)),
        view.play
            .day()
            .filter(|_| open_set.is_none())
            .map(|day| (tr!(text, "badge-daily", day = day.to_string()), plain)),
        (puzzle.rules() != Rules::Classic)
            .then(|| (tr!(text, "badge-rules", rules = text.rules_name(puzzle.rules())), plain)),
        (play.mode() == Mode::TipOnly).then(|| (tr!(text, "command-tip-only"), plain)),
        (view.play.conditions().speed_play && !view.presenting)
            .then(|| (tr!(text, "speed-play"), plain)),
        play.conditions().blindfold.then(|| (tr!(text, "blindfold"), plain)),
        (play.is_assisted() && !view.presenting)
            .then(|| (tr!(text, "badge-assisted"), colors.warning)),
        view.work_percent
            .filter(|_| !play.has_solver())
            .map(|percent| (tr!(text, "badge-table", percent = percent), colors.accent)),
    ];
    let mut badges: Vec<(String, Tint)> = badges.into_iter().flatten().collect();
    let natural =
        |(words, _): &(String, Tint)| text_width(ui, words, theme::regular(CAPTION)) + 24.0;
    // The first plain ones give way, and are left only to screen readers.
    while badges.len() > 1 && badges.iter().map(natural).sum::<f32>() > rect.width() {
        let first_plain = badges.iter().position(|(_, tint)| tint.soft == plain.soft);
        let (words, _) = badges.remove(first_plain.unwrap_or(0));
        announce(ui, rect.with_max_x(rect.left()), ("left out", badges.len()), || words.clone());
    }
    let laid_out = badges.into_iter().map(|(words, tint)| {
        (fitted(ui, &words, theme::regular(CAPTION), rect.width() - 24.0), words, tint)
    });
    let laid_out: Vec<_> = laid_out.collect();
    let mut left = rect.center().x
        - laid_out.iter().map(|(galley, ..)| galley.size().x + 24.0).sum::<f32>() / 2.0;
    for (index, (galley, words, tint)) in laid_out.into_iter().enumerate() {
        let pill = Rect::from_min_size(
            pos2(left + 3.0, rect.top()),
            vec2(galley.size().x + 18.0, BADGE_HEIGHT),
        );
        ui.painter().rect_filled(pill, 10, tint.soft);
        ui.painter().galley(pill.center() - galley.size() / 2.0, galley, tint.strong);
        announce(ui, pill, ("badge", index), || words.clone());
        left += pill.width() + 6.0;
    }
}
