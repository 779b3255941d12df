//! A program's text with its running line marked, its variables, and its stack of calls.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Align2, Rect, ScrollArea, Sense, TextFormat, Ui, UiBuilder, vec2};

use super::answer_view::AnswerView;
use crate::lesson::listing::Language;
use crate::lesson::program::{Execution, Frame, Line, Moment, Program};
use crate::text::tr;
use crate::ui::request::{Request, Setting};
use crate::ui::style::theme::{self, BODY, CAPTION, GAP, Palette, disk_colors};
use crate::ui::widgets::{Button, announce, band, control_band, fitted, row};

const KEYWORDS: &str =
    "break char class def else for if in int long public return static typedef unsigned void while";
/// The width of a character of code, as a share of the type size.
const CHARACTER_WIDTH: f32 = 0.6;
const LINE_HEIGHT: f32 = 1.45;
/// Enough for the whole recursive function.
const LINES_IN_SIGHT: f32 = 9.0;
const CALL_HEIGHT: f32 = 21.0;
/// From this width on, the stack stands beside the code.
const TWO_COLUMNS: f32 = 500.0;

#[derive(Default)]
pub struct CodeView {
    /// What was last scrolled into view.
    followed: Option<(Execution, Language, Line, u32)>,
}

impl CodeView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: AnswerView<'_>,
        execution: Execution,
        moment: &Moment,
    ) {
        let whole = ui.max_rect();
        // Sized for the whole execution, so that the code stays put as calls come and go.
        let below = match execution.program {
            Program::Recursive => usize::from(execution.root.disks) + 1,
            Program::TipLoop => 1,
            Program::GrayLoop => 3,
        };
        let (code, state) = if whole.width() >= TWO_COLUMNS {
            whole.split_left_right_at_x(whole.right() - (whole.width() * 0.31).max(190.0))
        } else {
            let share = if whole.height() < 260.0 && view.by_finger { 0.0 } else { 0.34 };
            let room = (whole.height() * share / CALL_HEIGHT).floor().min(below as f32).max(1.0);
            whole.split_top_bottom_at_y(whole.bottom() - room * CALL_HEIGHT - GAP)
        };
        // Buttons for a finger would leave a low panel no room for the code, so they scroll with it.
        let strip = theme::target(ui, 26.0);
        let is_low = view.by_finger && whole.height() < 190.0;
        let has_strip = !view.presenting && !is_low;
        if has_strip {
            languages(ui, code.with_max_y(code.top() + strip), view, execution);
        }
        let code = code.with_min_y(code.top() + if has_strip { strip + 6.0 } else { 0.0 });
        self.code(ui, code, view, (execution, moment.line), is_low && !view.presenting);
        let beside = state.top() <= whole.top();
        let state = if beside {
            state.with_min_x(state.left() + GAP * 1.5)
        } else {
            state.with_min_y(state.top() + GAP)
        };
        let values = execution.values(moment, view.game.position());
        let per_row = if beside {
            1
        } else if execution.program == Program::GrayLoop {
            2
        } else {
            4
        };
        let mut top = state.top();
        for some in values.chunks(per_row) {
            variables(
                ui,
                Rect::from_min_size([state.left(), top].into(), vec2(state.width(), CALL_HEIGHT)),
                view.colors,
                some,
            );
            top += CALL_HEIGHT;
        }
        stack(ui, state.with_min_y(if beside { top + GAP } else { top }), view, &moment.stack);
    }

    fn code(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        view: AnswerView<'_>,
        (execution, running): (Execution, Line),
        with_languages: bool,
    ) {
        let rows = view.settings.code_language.listing(execution);
        let colors = view.colors;
        let longest = rows.iter().map(|(code, _)| code.len()).max().unwrap_or(1);
        let across = (rect.width() - 24.0) / (longest as f32 * CHARACTER_WIDTH);
        let fitting = |lines: f32| (rect.height() - 8.0) / (lines * LINE_HEIGHT);
        let size = across
            .min(fitting(LINES_IN_SIGHT))
            .min(fitting(rows.len() as f32).max(BODY - 1.0))
            .floor()
            .clamp(10.0, 18.0);
        let now = Some((execution, view.settings.code_language, running, rect.height() as u32));
        let follows = std::mem::replace(&mut self.followed, now) != now;
        ui.painter().rect_filled(rect, 10, colors.table);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect.shrink(4.0)));
        ScrollArea::both()
            .min_scrolled_height(theme::SHORTEST_SCROLL)
            .auto_shrink(false)
            .animated(false)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let width =
                    (longest as f32 * size * CHARACTER_WIDTH + 14.0).max(ui.available_width());
                for (index, (code, line)) in rows.iter().enumerate() {
                    let height = (size * if code.is_empty() { 0.7 } else { LINE_HEIGHT }).round();
                    let (row, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
                    let is_running = *line == Some(running);
                    if is_running {
                        ui.painter().rect_filled(row, 4, colors.warning.soft);
                        ui.painter().rect_filled(
                            row.with_max_x(row.left() + 3.0),
                            2,
                            colors.warning.strong,
                        );
                        if follows {
                            ui.scroll_to_rect(
                                row.with_max_x(row.left()).expand2(vec2(0.0, height * 2.0)),
                                None,
                            );
                        }
                    }
                    let galley = ui.painter().layout_job(coloured(code, size, colors));
                    ui.painter().galley(
                        row.left_center() + vec2(9.0, -galley.size().y / 2.0),
                        galley,
                        colors.ink,
                    );
                    announce(ui, row, index, || {
                        if is_running {
                            tr!(view.text, "code-running", code = code.trim())
                        } else {
                            code.trim().to_owned()
                        }
                    });
                }
                if with_languages {
                    let strip = control_band(ui, 26.0);
                    languages(ui, strip, view, execution);
                }
            });
    }
}

fn coloured(code: &str, size: f32, colors: &Palette) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut quoted = false;
    let is_word = |c: &u8| c.is_ascii_alphanumeric() || *c == b'_';
    let comment = code.find("# ").or(code.find("//")).unwrap_or(code.len());
    for token in code.as_bytes()[..comment].chunk_by(|one, next| is_word(one) && is_word(next)) {
        let token = str::from_utf8(token).unwrap_or_default();
        let is_quote = ["\"", "'"].contains(&token);
        quoted ^= is_quote;
        let color = match token {
            _ if quoted || is_quote => colors.good.strong,
            _ if KEYWORDS.split(' ').any(|keyword| keyword == token) => colors.accent.strong,
            _ => colors.ink,
        };
        job.append(token, 0.0, TextFormat::simple(theme::code(size), color));
    }
    job.append(&code[comment..], 0.0, TextFormat::simple(theme::code(size), colors.muted));
    job
}

fn languages(ui: &mut Ui, rect: Rect, view: AnswerView<'_>, execution: Execution) {
    let copy = Request::CopyListing(execution);
    let choices = &mut row(ui, "languages", rect, Align::Min);
    choices.spacing_mut().item_spacing.x = 4.0;
    for language in Language::ALL {
        let button =
            Button::new(language.name().to_owned()).option(language == view.settings.code_language);
        view.offer(
            choices,
            Request::Set(Setting::CodeLanguage(language)),
            button.height(rect.height()),
        );
    }
    view.offer(
        &mut row(ui, "copy", rect, Align::Max),
        &copy,
        view.button(&copy).height(rect.height()),
    );
}

fn variables(ui: &Ui, rect: Rect, colors: &Palette, values: &[(&str, String)]) {
    // The low bits are the ones that change.
    let short = |value: &str| {
        value
            .len()
            .checked_sub(13)
            .map_or(value.to_owned(), |cut| format!("…{}", &value[cut + 1..]))
    };
    let said = |value: &dyn Fn(&str) -> String| {
        values
            .iter()
            .map(|(name, it)| format!("{name} = {}", value(it)))
            .collect::<Vec<String>>()
            .join(", ")
    };
    let galley = fitted(ui, &said(&short), theme::code(BODY), rect.width());
    ui.painter().galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley, colors.ink);
    announce(ui, rect, values[0].0, || said(&str::to_owned));
}

/// The innermost calls that fit, under a count of the others.
fn stack(ui: &mut Ui, rect: Rect, view: AnswerView<'_>, calls: &[Frame]) {
    let room = (rect.height() / CALL_HEIGHT + 0.01) as usize;
    let colors = view.colors;
    let hidden =
        if calls.len() > room { calls.len() - if room > 1 { room - 1 } else { room } } else { 0 };
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    ui.spacing_mut().item_spacing.y = 0.0;
    if hidden > 0 && room > 1 {
        let line = band(ui, CALL_HEIGHT);
        let words = tr!(view.text, "code-calls-above", calls = hidden);
        ui.painter().text(
            line.left_center(),
            Align2::LEFT_CENTER,
            &words,
            theme::regular(CAPTION),
            colors.muted,
        );
        announce(ui, line, "above", || words.clone());
    }
    for (depth, call) in calls[hidden..].iter().enumerate() {
        let line = band(ui, CALL_HEIGHT);
        let is_running = Some(call) == calls.last();
        let line =
            line.with_min_x(line.left() + (depth as f32 * 8.0).min(line.width() - 170.0).max(0.0));
        if is_running {
            ui.painter().rect_filled(line, 5, colors.accent.soft);
        }
        ui.painter().rect_filled(
            Rect::from_center_size(line.left_center() + vec2(6.0, 0.0), vec2(4.0, 13.0)),
            2,
            disk_colors(call.disks).0,
        );
        let ink = if is_running { colors.accent.strong } else { colors.ink };
        ui.painter().text(
            line.left_center() + vec2(13.0, 0.0),
            Align2::LEFT_CENTER,
            call,
            theme::code(BODY),
            ink,
        );
        announce(ui, line, depth, || call.to_string());
    }
}
