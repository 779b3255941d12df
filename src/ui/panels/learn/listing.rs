//! A program's text, with its running line marked. Where the whole does not fit, the running
//! function is shown alone.

use std::ops::Range;

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align2, Rect, ScrollArea, Sense, StrokeKind, TextFormat, Ui, UiBuilder, Vec2, vec2,
};

use super::answer_view::AnswerView;
use crate::lesson::listing::Row;
use crate::lesson::program::{Execution, Line, Program};
use crate::text::tr;
use crate::ui::style::theme::{self, BODY, CAPTION, Palette};
use crate::ui::widgets::announce;

const KEYWORDS: &str =
    "break char class def else for if in int long public return static typedef unsigned void while";
/// The width of a character of code, as a share of the type size.
const CHARACTER_WIDTH: f32 = 0.6;
const LINE_HEIGHT: f32 = 1.36;
const LARGEST_TYPE: f32 = 18.0;
const MARGIN: f32 = 4.0;
const INDENT: f32 = 7.0;

/// How much of the program is on show.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    Whole,
    FunctionAndStart,
    Function,
}

pub struct Listing {
    rows: Vec<Row>,
    /// The first line after the start. Its function is the longest of those that have steps.
    first_line: Line,
    /// The loops lean on their helpers, so away from a projector they scroll instead.
    may_fold: bool,
}

impl Listing {
    pub fn new(view: AnswerView<'_>, execution: Execution) -> Self {
        let settings = view.settings;
        Self {
            rows: settings.code_language.listing(execution, settings.parameter_order),
            first_line: execution.at(1).line,
            may_fold: view.presenting || execution.program == Program::Recursive,
        }
    }

    /// The rows around this line, as far as the blank ones.
    fn paragraph(&self, line: Line) -> Option<Range<usize>> {
        let index = self.rows.iter().position(|row| row.line == Some(line))?;
        let is_blank = |row: &Row| row.code.is_empty();
        let first = self.rows[..index].iter().rposition(is_blank).map_or(0, |blank| blank + 1);
        // The brace that closes a class is no part of its last method.
        let indent = |row: &Row| row.code.len() - row.code.trim_start().len();
        let is_inside = |row: &&Row| !is_blank(row) && indent(row) >= indent(&self.rows[first]);
        let length = self.rows[first..].iter().take_while(is_inside).count();
        Some(first..first + length)
    }

    fn shown(&self, extent: Extent, running: Line) -> Vec<&Row> {
        let is_start_added = extent == Extent::FunctionAndStart;
        let running = Some(running).filter(|&line| line != Line::Start || !is_start_added);
        let function = running
            .and_then(|line| self.paragraph(line))
            .or_else(|| self.paragraph(self.first_line))
            .filter(|_| extent != Extent::Whole)
            .unwrap_or(0..self.rows.len());
        let start = self.rows.iter().position(|row| row.line == Some(Line::Start));
        let start = start.filter(|start| is_start_added && !function.contains(start));
        let parting = start
            .map(|start| if start < function.start { function.start - 1 } else { function.end });
        let is_shown = |index| function.contains(&index) || [start, parting].contains(&Some(index));
        self.rows.iter().enumerate().filter(|&(index, _)| is_shown(index)).map(|it| it.1).collect()
    }

    fn size(&self, extent: Extent, type_size: f32) -> Vec2 {
        let rows = self.shown(extent, self.first_line);
        let height: f32 = rows.iter().map(|row| row_height(row, type_size)).sum();
        vec2(width(&rows, type_size), height) + Vec2::splat(2.0 * MARGIN)
    }

    /// What a function needs, to be in sight all at once.
    pub fn least_size(&self) -> Vec2 {
        self.size(if self.may_fold { Extent::Function } else { Extent::Whole }, CAPTION)
    }

    pub fn comfortable_height(&self) -> f32 {
        self.size(Extent::FunctionAndStart, BODY).y
    }

    /// The most that fits, and the largest type in which it does.
    fn fit(&self, room: Vec2) -> (Extent, f32) {
        let largest = |extent: Extent, smallest: f32| {
            let mut sizes = (smallest as u8..=LARGEST_TYPE as u8).rev().map(f32::from);
            let fits = |size: Vec2| size.x <= room.x + 0.5 && size.y <= room.y + 0.5;
            sizes.find(|&size| fits(self.size(extent, size))).map(|size| (extent, size))
        };
        if !self.may_fold {
            return largest(Extent::Whole, CAPTION).unwrap_or((Extent::Whole, CAPTION));
        }
        largest(Extent::Whole, BODY)
            .or_else(|| largest(Extent::FunctionAndStart, CAPTION))
            .or_else(|| largest(Extent::Function, CAPTION))
            .unwrap_or((Extent::Function, CAPTION))
    }
}

fn row_height(row: &Row, type_size: f32) -> f32 {
    (type_size * if row.code.is_empty() { 0.6 } else { LINE_HEIGHT }).round()
}

fn width(rows: &[&Row], type_size: f32) -> f32 {
    let longest = rows.iter().map(|row| row.code.len()).max().unwrap_or(0);
    longest as f32 * type_size * CHARACTER_WIDTH + INDENT + 2.0
}

#[derive(Default)]
pub struct ListingView {
    /// The row that was last scrolled into view, and the height of the view.
    followed: Option<(Row, u32)>,
}

impl ListingView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        view: AnswerView<'_>,
        listing: &Listing,
        running: Line,
    ) {
        let (extent, size) = listing.fit(rect.size());
        let rows = listing.shown(extent, running);
        let running = rows.iter().copied().find(|row| row.line == Some(running));
        let now = running.map(|row| (row.clone(), rect.height() as u32));
        let follows = self.followed != now;
        self.followed = now;
        ui.painter().rect_filled(rect, 10, view.colors.table);
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("code").max_rect(rect.shrink(MARGIN)));
        // Rounding to pixels must not bring a scroll bar to code that fits.
        let needed = listing.size(extent, size);
        let overflows = [needed.x > rect.width() + 0.5, needed.y > rect.height() + 0.5];
        let scroll = ScrollArea::new(overflows).min_scrolled_height(theme::SHORTEST_SCROLL);
        scroll.auto_shrink(false).animated(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let width = width(&rows, size).max(ui.available_width());
            for (index, &row) in rows.iter().enumerate() {
                let height = row_height(row, size);
                let (place, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
                let is_running = running == Some(row);
                if is_running && follows {
                    let around = place.with_max_x(place.left()).expand2(vec2(0.0, height * 2.0));
                    ui.scroll_to_rect(around, None);
                }
                let code = paint_row(ui, place, view, row, size, is_running);
                announce(ui, place, index, || match (is_running, row.is_faulty) {
                    (true, _) => tr!(view.text, "code-running", code = &code),
                    (false, true) => tr!(view.text, "code-faulty", code = &code),
                    (false, false) => code.clone(),
                });
            }
        });
    }
}

/// Returns its words.
fn paint_row(
    ui: &Ui,
    place: Rect,
    view: AnswerView<'_>,
    row: &Row,
    size: f32,
    is_running: bool,
) -> String {
    let colors = view.colors;
    let painter = ui.painter();
    if is_running {
        painter.rect_filled(place, 4, colors.warning.soft);
        painter.rect_filled(place.with_max_x(place.left() + 3.0), 2, colors.warning.strong);
    }
    let galley = painter.layout_job(coloured(&row.code, size, colors));
    let code = row.code.trim();
    let indent = (row.code.len() - code.len()) as f32 * size * CHARACTER_WIDTH;
    let left = place.left_center() + vec2(INDENT, 0.0);
    if row.is_faulty {
        let mark = place.with_min_x(left.x + indent - 3.0).shrink2(vec2(0.0, 0.5));
        let fill = if is_running { colors.warning.soft } else { colors.bad.soft };
        painter.rect(mark, 4, fill, (1.0, colors.bad.strong), StrokeKind::Inside);
    }
    if row.is_faulty && code.is_empty() {
        let words = tr!(view.text, "code-missing");
        let at = left + vec2(indent, 0.0);
        painter.text(at, Align2::LEFT_CENTER, &words, theme::regular(size), colors.bad.strong);
        return words;
    }
    painter.galley(left - vec2(0.0, galley.size().y / 2.0), galley, colors.ink);
    code.to_owned()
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
