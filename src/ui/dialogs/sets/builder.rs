//! Making a puzzle set.

use std::num::NonZero;

use eframe::egui::{Align, Id, Ui, vec2};

use crate::challenge::{Difficulty, shuffle};
use crate::puzzle::{Peg, Puzzle, Rules};
use crate::set::{MOST_PUZZLES, MOST_TITLE_CHARS, PuzzleSet};
use crate::text::tr;
use crate::ui::board::pieces::miniature;
use crate::ui::dialogs::actions;
use crate::ui::dialogs::editor::{Editor, instant_length};
use crate::ui::dialogs::parts::side_by_side;
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{self, BODY, GAP};
use crate::ui::view::View;
use crate::ui::widgets::{
    Button, Icon, Look, announce, caption, control_band, field, fitted, row, sharing, switch,
    tinted,
};

const ROW_HEIGHT: f32 = 40.0;
const PICTURE_WIDTH: f32 = 84.0;

/// It outlasts the page, so that a stray click beside that loses nothing.
#[derive(Clone, Default)]
struct Draft {
    title: String,
    puzzles: Vec<Puzzle>,
    allows_help: bool,
    forbids_undo: bool,
    seconds: String,
    moves: String,
    /// How many muddles have been dealt, so that each is another.
    dealt: u64,
}

#[derive(Default)]
pub struct Builder {
    /// While a puzzle is being drawn.
    editor: Option<Editor>,
}

impl Builder {
    /// Tells whether there was a step to go back from.
    pub fn go_back(&mut self) -> bool {
        self.editor.take().is_some()
    }

    /// Returns the set once it is finished.
    pub fn show(&mut self, ui: &mut Ui, view: View<'_>) -> Option<PuzzleSet> {
        let id = Id::unique("draft of a set");
        let mut draft: Draft = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let finished = if self.editor.is_some() {
            self.draw_puzzle(ui, view, &mut draft);
            None
        } else {
            self.form(ui, view, &mut draft)
        };
        ui.data_mut(|data| data.insert_temp(id, draft));
        finished
    }

    fn draw_puzzle(&mut self, ui: &mut Ui, view: View<'_>, draft: &mut Draft) {
        let puzzle = self.editor.as_mut().and_then(|editor| editor.show(ui, view));
        let add = Button::new(tr!(view.text, "builder-add")).look(Look::Primary);
        if add.enabled(puzzle.is_some()).show(&mut actions(ui)).clicked() {
            draft.puzzles.extend(puzzle);
            self.editor = None;
        }
    }

    fn form(&mut self, ui: &mut Ui, view: View<'_>, draft: &mut Draft) -> Option<PuzzleSet> {
        let text = view.text;
        labelled_field(ui, &tr!(text, "builder-title"), &mut draft.title);
        draft.title = draft.title.chars().take(MOST_TITLE_CHARS).collect();
        let places = 0..draft.puzzles.len();
        let removed =
            places.filter(|&place| puzzle_row(ui, view, place, draft.puzzles[place])).last();
        if let Some(place) = removed {
            draft.puzzles.remove(place);
        }
        self.adding(ui, view, draft);
        ui.separator();
        if let Some(on) = switch(ui, &tr!(text, "builder-help"), draft.allows_help) {
            draft.allows_help = on;
        }
        if let Some(on) = switch(ui, &tr!(text, "builder-undo"), !draft.forbids_undo) {
            draft.forbids_undo = !on;
        }
        side_by_side(ui, |ui, is_first| {
            if is_first {
                labelled_field(ui, &tr!(text, "builder-seconds"), &mut draft.seconds);
            } else {
                labelled_field(ui, &tr!(text, "builder-moves"), &mut draft.moves);
            }
        });
        let set = draft.set(view);
        if let Err(lack) = &set {
            tinted(ui, lack, theme::regular(BODY), view.colors.warning.strong);
        }
        let done = Button::new(tr!(text, "sets-share")).look(Look::Primary).min_width(110.0);
        let is_done = done.enabled(set.is_ok()).show(&mut actions(ui)).clicked();
        set.ok().filter(|_| is_done)
    }

    fn adding(&mut self, ui: &mut Ui, view: View<'_>, draft: &mut Draft) {
        let has_room = draft.puzzles.len() < MOST_PUZZLES;
        let whole = ui.available_width();
        let mut buttons = ["builder-add-tower", "builder-add-muddle", "builder-draw"]
            .map(|id| Button::new(tr!(view.text, id)).look(Look::Soft).enabled(has_room));
        buttons = if Shape::of(ui).is_pinched() {
            buttons.map(|button| button.width(whole))
        } else {
            sharing(ui, whole - 2.0 * GAP - 1.0, buttons)
        };
        let buttons = ui.horizontal_wrapped(|ui| buttons.map(|button| button.show(ui).clicked()));
        let [adds_tower, adds_muddle, draws] = buttons.inner;
        if adds_tower {
            let last = draft.puzzles.iter().rfind(|puzzle| puzzle.towers().is_some());
            let rules = last.map_or(Rules::Classic, |last| last.rules());
            let disks = last.map_or(1, |last| last.disks() + 1);
            draft.puzzles.push(Puzzle::tower(rules, disks, Peg::D));
        }
        if adds_muddle {
            draft.dealt += 1;
            let is_in_set = |puzzle: Puzzle| draft.puzzles.contains(&puzzle);
            let muddle = shuffle(Rules::Classic, Difficulty::Medium, false, draft.dealt, is_in_set);
            draft.puzzles.extend(muddle);
        }
        if draws {
            self.editor = Some(Editor::new(draft.puzzles.last().copied().unwrap_or_default()));
        }
    }
}

impl Draft {
    /// Otherwise, what it lacks.
    fn set(&self, view: View<'_>) -> Result<PuzzleSet, String> {
        let text = view.text;
        let limit = |typed: &str| -> Result<Option<NonZero<u32>>, String> {
            if typed.trim().is_empty() {
                return Ok(None);
            }
            let count = text.parse_count(typed).and_then(|it| NonZero::new(it.try_into().ok()?));
            count.map(Some).ok_or_else(|| tr!(text, "builder-bad-limit"))
        };
        if self.puzzles.is_empty() {
            return Err(tr!(text, "builder-empty"));
        }
        let moves = limit(&self.moves)?;
        let is_too_long = |puzzle: &Puzzle| {
            moves.is_some_and(|most| instant_length(*puzzle) > Some(most.get().into()))
        };
        if let Some(place) = self.puzzles.iter().position(is_too_long) {
            return Err(tr!(text, "builder-impossible", number = place + 1));
        }
        Ok(PuzzleSet {
            title: self.title.trim().to_owned(),
            puzzles: self.puzzles.clone(),
            allows_help: self.allows_help,
            allows_undo: !self.forbids_undo,
            seconds: limit(&self.seconds)?,
            moves,
        })
    }
}

fn labelled_field(ui: &mut Ui, name: &str, typed: &mut String) {
    caption(ui, name);
    field(ui, name, typed);
}

/// Returns whether it is to be removed.
fn puzzle_row(ui: &mut Ui, view: View<'_>, place: usize, puzzle: Puzzle) -> bool {
    let text = view.text;
    let band = control_band(ui, ROW_HEIGHT);
    let (picture, rest) = band.split_left_right_at_x(band.left() + PICTURE_WIDTH);
    miniature(ui, picture, puzzle.rules(), puzzle.start(), None);
    let remove = Button::new(tr!(text, "builder-remove", number = place + 1)).icon(Icon::Bin);
    let buttons = &mut row(ui, &format!("puzzle {place}"), rest, Align::Max);
    let remove = remove.icon_only(true).look(Look::Quiet).show(buttons);
    let name = tr!(text, "set-row", number = place + 1, puzzle = text.judged_puzzle(puzzle));
    let words = match instant_length(puzzle) {
        Some(moves) => {
            tr!(text, "named", title = name, value = tr!(text, "move-count", moves = moves))
        }
        None => name,
    };
    let rest = rest.with_max_x(remove.rect.left()).shrink2(vec2(GAP, 0.0));
    let galley = fitted(ui, &words, theme::regular(BODY), rest.width());
    let at = rest.left_center() - vec2(0.0, galley.size().y / 2.0);
    ui.painter().galley(at, galley, view.colors.ink);
    announce(ui, rest, place, || words.clone());
    remove.clicked()
}
