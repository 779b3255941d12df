//! Chooses the templates that are the file's moves, from all that could be.

use super::template::Template;
use crate::checker::lines::{Symbol, Token};

const MOST_TEMPLATES: usize = 12;
/// Fewer rows than this may be titles or coincidences.
const FEWEST_TELLING_ROWS: usize = 3;

// The points that decide which template is the main one.

/// For each row with names for pegs, or with an arrow, "from" or "to".
const STRONG_ROW: usize = 64;
/// For each row of numbers among words, which may be a table of anything.
const WORDED_ROW: usize = 2;
/// For each row of bare numbers, which may be a drawing.
const BARE_ROW: usize = 1;
/// By the columns' score, which only breaks a tie.
const COLUMNS: f32 = 1.0 / 32.0;

/// A template with at least this share of the main one's points is a close rival.
const CLOSE_SHARE: f32 = 0.5;

#[derive(Default)]
pub struct Choice {
    /// The likeliest template, and those that are other ways to write its moves.
    pub chosen: Vec<Template>,
    /// The likeliest of those that are not, and whether it is close.
    pub runner_up: Option<(Template, bool)>,
}

/// `has_plain_move` tells that some line outside these templates is plainly a move.
pub fn choose(mut candidates: Vec<Template>, has_plain_move: bool) -> Choice {
    candidates.retain(|it| !it.is_trace || trace_may_be_moves(it) && !has_plain_move);
    let plainest = candidates.iter().filter(|it| !it.is_weak()).map(plainness).max();
    candidates.retain(|it| Some(plainness(it)) >= plainest);
    candidates.sort_by(|a, b| weight(b).total_cmp(&weight(a)));

    let mut candidates = candidates.into_iter();
    let Some(main) = candidates.next() else { return Choice::default() };
    let (others, rest): (Vec<_>, Vec<_>) = candidates.partition(|other| joins(other, &main));
    let others = others.into_iter().take(MOST_TEMPLATES - 1);
    let mut chosen: Vec<Template> =
        others.map(|other| Template { is_echo: echoes(&other, &main), ..other }).collect();
    let runner_up = rest.into_iter().next().map(|rival| {
        let is_close = weight(&rival) >= weight(&main) * CLOSE_SHARE;
        (rival, is_close)
    });
    chosen.insert(0, main);
    Choice { chosen, runner_up }
}

/// Whether it is "A B C" or "1 2 3" again and again, as under each drawing of the pegs.
pub fn labels_drawings(template: &Template) -> bool {
    let values: Vec<Symbol> =
        template.example.iter().map(|it| it.symbol).filter(|it| it.is_value()).collect();
    let are_in_order = values.len() > 2 && values.is_sorted_by(|a, b| a < b);
    let are_labels = values.iter().all(|value| value.is_letter() || value.is_number());
    are_in_order
        && are_labels
        && !template.columns.is_linked
        && !template.varies
        && template.rows() > 1
}

/// Whether a line that never varies comes too often to be a title. A bug can make every move the same.
pub fn is_stuck(constant: &Template) -> bool {
    constant.rows() >= FEWEST_TELLING_ROWS
}

/// Whether a line that never varies comes too often among the main template's to be a title.
pub fn is_stuck_base(constant: &Template, main: &Template) -> bool {
    constant.rows() > main.rows() && constant.columns.is_linked && joins(constant, main)
}

/// Whether a template with no source is one of a program's two print statements, and `whole` are
/// the other. Then one of them has the smallest disk's moves, and the other has all the rest.
pub fn complements(part: &Template, whole: &[&Template]) -> bool {
    let rows: usize = whole.iter().map(|template| template.rows()).sum();
    let is_base = part.disks.distinct() == 1 && part.rows() > 1;
    let are_base = whole.iter().all(|template| template.disks.distinct() == 1);
    let shares_disk =
        whole.iter().any(|other| other.disks.values().any(|disk| part.disks.count(disk) > 0));
    // A base case that does not return prints twice as many.
    let is_about_half = part.rows() * 2 >= rows && rows * 3 >= part.rows();
    let is_cut_off = whole.iter().any(|other| part.begins(other));
    (is_base || are_base) && is_about_half && !shares_disk && !is_cut_off
}

/// Of templates with no source, the commonest and those that share a word with it.
pub fn choose_destinations(mut parts: Vec<Template>) -> Vec<Template> {
    let Some(main) = parts.first().cloned() else { return parts };
    parts.retain(|it| {
        it.parts == main.parts
            || it.words.iter().any(|word| main.words.contains(word)) && it.columns.is_linked
    });
    parts.truncate(MOST_TEMPLATES);
    parts
}

/// "Move 1 of the disks from A to C" only sounds like a call.
fn trace_may_be_moves(trace: &Template) -> bool {
    trace.rows() >= FEWEST_TELLING_ROWS && !trace.columns.names_spare
}

/// Traced calls, and then lines that name all three pegs, are moves only if nothing else is.
fn plainness(template: &Template) -> (bool, bool) {
    (!template.is_trace, !template.columns.names_spare)
}

fn weight(template: &Template) -> f32 {
    let each = match (template.is_weak(), template.words.is_empty()) {
        (false, _) => STRONG_ROW,
        (true, false) => WORDED_ROW,
        (true, true) => BARE_ROW,
    };
    (template.rows() * each) as f32 + template.columns.score * COLUMNS
}

/// Whether it may be another way to write the main template's moves, such as the base case's.
fn joins(other: &Template, main: &Template) -> bool {
    let shares_word = other.words.iter().any(|word| main.words.contains(word));
    let is_marked_as_move = other.is_inline || !other.is_weak() || shares_word;
    let has_same_pegs = other.has_numbered_pegs() == main.has_numbered_pegs();
    let is_another_run = other.columns.is_linked && other.rows() >= FEWEST_TELLING_ROWS;
    // "Source: left, Target: right" repeats its shape too.
    let is_chance =
        other.is_inline && !other.columns.is_linked && other.rows() < FEWEST_TELLING_ROWS;
    has_same_pegs && is_marked_as_move && !is_chance || is_another_run
}

/// Whether it follows or precedes each of the main template's moves with the same two pegs.
fn echoes(other: &Template, main: &Template) -> bool {
    let unordered = |pegs: &Vec<Token>| {
        let symbols = || pegs.iter().map(|peg| peg.symbol);
        (symbols().min(), symbols().max())
    };
    let lines = |row: usize| [other, main].map(|template| template.pegs[row][0].line);
    other.rows() >= FEWEST_TELLING_ROWS
        && other.pegs.iter().map(unordered).eq(main.pegs.iter().map(unordered))
        && lines(0).iter().max() < lines(1).iter().min()
}
