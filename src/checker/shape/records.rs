//! Sorts a sample's lines by shape.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::series::{self, Cut, MOST_ROWS};
use super::slots::Slots;
use crate::checker::lines::{Symbol, Token, trimmed};

const MOST_SHAPES: usize = 256;

/// Records that differ only in their numbers and names.
#[derive(Default)]
pub struct Group<'a> {
    pub rows: Vec<&'a [Token]>,
    /// There are several to a line.
    pub is_inline: bool,
    /// The lines that begin with a count which looks like part of a record.
    pub counted_lines: Vec<u32>,
    /// Some line could nearly as well be cut another way.
    pub has_rival_cut: bool,
}

/// The commonest first.
pub fn groups<'a>(lines: &[&'a [Token]], slots: &Slots, cut: Cut) -> Vec<Group<'a>> {
    let lines: Vec<&[Token]> =
        lines.iter().map(|line| trimmed(line)).filter(|line| !line.is_empty()).collect();
    let mut lines_of_shape: FxHashMap<Vec<Symbol>, usize> = FxHashMap::default();
    for line in &lines {
        *lines_of_shape.entry(slots.shape(line)).or_default() += 1;
    }
    let mut groups: Vec<Group<'a>> = Vec::new();
    let mut index_of_shape = FxHashMap::default();
    for line in lines {
        let series = series::cut(line, slots, lines_of_shape[&slots.shape(line)] == 1, cut);
        let rows = series.as_ref().map_or(std::slice::from_ref(&line), |series| &series.rows);
        let index = *index_of_shape.entry(slots.shape(rows[0])).or_insert_with(|| {
            groups.push(Group::default());
            groups.len() - 1
        });
        let group = &mut groups[index];
        group.rows.extend(rows.iter().take(MOST_ROWS - group.rows.len()));
        group.is_inline |= series.is_some();
        group.has_rival_cut |= series.as_ref().is_some_and(|series| series.has_close_rival);
        if series.is_some_and(|series| series.has_leading_count) {
            group.counted_lines.push(line[0].line);
        }
    }
    groups.sort_by_key(|group| Reverse(group.rows.len()));
    groups.truncate(MOST_SHAPES);
    groups
}
