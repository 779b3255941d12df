//! Shares a page between a program's text, its variables, its stack and, where there is room, its
//! call tree. A faulty program has the student's list in the tree's place.

use eframe::egui::{Rect, Ui, UiBuilder, vec2};

use super::answer_view::AnswerView;
use super::listing::{Listing, ListingView};
use super::source::SourceText;
use super::stack::{self, ROW_HEIGHT};
use super::{code_style, tree};
use crate::lesson::program::{Execution, Moment, Program};
use crate::text::tr;
use crate::ui::style::theme::{self, GAP};
use crate::ui::widgets::caption;

const NARROWEST_COLUMN: f32 = 230.0;
/// Under the code, a deeper stack is folded.
const MOST_STACK_ROWS: usize = 4;
/// A caption and three lines.
const LOWEST_LIST: f32 = 88.0;
const TALLEST_LIST: f32 = 200.0;
/// Below this height, a row of buttons for a finger would leave the code no room.
const LOWEST_PAGE_WITH_LANGUAGES: f32 = 190.0;

#[derive(Default)]
pub struct CodeView {
    listing: ListingView,
    list: SourceText,
}

/// The heights of what stands under the code, or beside it.
struct Heights {
    variables: f32,
    stack: f32,
    /// Zero leaves it out.
    tree_or_list: f32,
}

impl Heights {
    /// `room` is all that they may take. The tree and the list grow only within `free`.
    fn new(execution: Execution, width: f32, room: f32, free: f32) -> Self {
        let variables = stack::variable_rows(execution.program, width) as f32 * ROW_HEIGHT;
        if execution.program != Program::Recursive {
            return Self { variables, stack: 0.0, tree_or_list: 0.0 };
        }
        let is_faulty = execution.wrong_move.is_some();
        let kept_for_list = if is_faulty { LOWEST_LIST } else { 0.0 };
        let fitting = (((room - variables - kept_for_list) / ROW_HEIGHT) as usize).max(1);
        let wanted = usize::from(execution.depth()).div_ceil(stack::columns(width));
        let rows = |most: usize| wanted.min(fitting).min(most) as f32 * ROW_HEIGHT;
        let stack = rows(MOST_STACK_ROWS);
        let (lowest, tallest) =
            if is_faulty { (LOWEST_LIST, TALLEST_LIST) } else { tree::heights(execution) };
        let used = variables + stack;
        if room - used >= lowest || is_faulty && room - used >= 0.0 {
            Self { variables, stack, tree_or_list: (free - used).clamp(lowest, tallest) }
        } else {
            Self { variables, stack: rows(usize::MAX), tree_or_list: 0.0 }
        }
    }

    fn total(&self) -> f32 {
        self.variables + self.stack + self.tree_or_list
    }
}

impl CodeView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: AnswerView<'_>,
        execution: Execution,
        step: u128,
        moment: &Moment,
    ) {
        let mut page = ui.max_rect();
        let is_low = view.by_finger && page.height() < LOWEST_PAGE_WITH_LANGUAGES;
        let has_languages = !view.presenting && !is_low;
        if has_languages {
            let strip = page.with_max_y(page.top() + theme::target(ui, 26.0));
            code_style::strip(ui, strip, view, execution);
            page.min.y = strip.bottom() + 6.0;
        }
        let listing = Listing::new(view, execution);
        let (code, state, heights) = divide(page, &listing, execution);
        self.listing.show(ui, code, view, &listing, moment.line);
        if !has_languages {
            code_style::corner_button(ui, code, view, execution);
        }

        let (variables, rest) = state.split_top_bottom_at_y(state.top() + heights.variables);
        let (calls, rest) = rest.split_top_bottom_at_y(rest.top() + heights.stack);
        stack::variables(ui, variables, view, execution, moment);
        stack::calls(ui, calls, view, execution, &moment.stack);
        if heights.tree_or_list > 0.0 {
            let rest = rest.with_min_y(rest.top() + 4.0);
            match execution.wrong_move {
                Some(wrong) => self.student_list(ui, rest, view, wrong.moves_before + 1),
                None => tree::show(ui, rest, view, execution, step),
            }
        }
    }

    fn student_list(&mut self, ui: &mut Ui, rect: Rect, view: AnswerView<'_>, wrong_move: u128) {
        let Some(checked) = view.checked else { return };
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("list").max_rect(rect));
        ui.spacing_mut().item_spacing.y = 2.0;
        caption(ui, &tr!(view.text, "code-slip-list"));
        let faulty = checked.report().and_then(|report| report.line_of_move(wrong_move));
        self.list.show(ui, *view, checked, faulty);
    }
}

/// The code's place and that of the rest. They follow from the whole run, so that nothing shifts as
/// calls come and go.
fn divide(page: Rect, listing: &Listing, execution: Execution) -> (Rect, Rect, Heights) {
    let least = listing.least_size();
    let width = least.x.max(page.width() * 0.52);
    if page.width() - width - GAP >= NARROWEST_COLUMN {
        let (code, state) = page.split_left_right_at_x(page.left() + width);
        let state = state.with_min_x(state.left() + GAP);
        return (code, state, Heights::new(execution, state.width(), page.height(), page.height()));
    }
    let room = page.height() - GAP;
    let free = room - listing.comfortable_height();
    let heights = Heights::new(execution, page.width(), room - least.y, free);
    let state = page.with_min_y(page.bottom() - heights.total());
    (Rect::from_min_size(page.min, vec2(page.width(), room - heights.total())), state, heights)
}
