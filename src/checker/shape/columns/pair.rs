//! Two columns, tried as the pegs of a move.

use super::column::{Column, share};
use super::weights::{self, when};
use crate::checker::assignment::Overrides;
use crate::checker::lines::Meaning::{From, To};
use crate::checker::lines::{Symbol, Token};
use crate::checker::shape::cues;
use crate::checker::shape::naming::Naming;
use crate::checker::shape::usage::Usage;

/// More than this share of the values must be in one well-known alphabet. Three in four is enough.
const FEWEST_KNOWN: f32 = 0.74;
/// Or more than this share must be the program's own three names.
const FEWEST_OWN: f32 = 0.8;
/// A move may go nowhere by mistake. Unlinked names may do so in less than this share of rows.
const MOST_IDLE_NAMES: f32 = 0.51;
/// Numbers coincide so easily that only this share may, or a single row.
const MOST_IDLE_NUMBERS: f32 = 0.1;
/// In up to this many moves, one side may well stay the same.
const FEW_ROWS: usize = 4;

/// What the two columns have in common. The first comes first in the row.
pub struct Pair<'a> {
    first: &'a Column,
    second: &'a Column,
    /// How many different values they have between them.
    distinct: usize,
    /// The share of values in the alphabet that fits best.
    known: f32,
    /// The share of values that are among the commonest, or are well-known names.
    common: f32,
    /// The share of rows in which the two differ.
    differ: f32,
    is_same_case: bool,
    pub is_linked: bool,
    pegs: usize,
}

impl<'a> Pair<'a> {
    /// `row` is the first.
    pub fn new(row: &[Token], first: &'a Column, second: &'a Column, given: &Overrides) -> Self {
        let pegs = given.rules().pegs();
        let values = [&first.values[..], &second.values[..]].concat();
        let usage = Usage::of(values.iter().copied());
        let naming = Naming::well_known(&usage, given);
        let is_linked = cues::is_linked(row, first.at, second.at);
        // A fourth letter is surely a peg, even under three-peg rules. A bare fourth number is not.
        let may_be_fourth = is_linked || !first.is_numeric();
        let is_known =
            |value| naming.peg(value).is_some_and(|peg| may_be_fourth || pegs.contains(&peg));
        let commonest = usage.commonest(pegs.len());
        let is_common = |value: Symbol| commonest.contains(&value) || value.is_peg_name();
        Self {
            first,
            second,
            distinct: usage.distinct(),
            known: share(values.len(), |at| is_known(values[at])),
            common: share(values.len(), |at| is_common(values[at])),
            differ: share(first.rows(), |row| first.values[row] != second.values[row]),
            is_same_case: row[first.at].is_capital == row[second.at].is_capital,
            is_linked,
            pegs: pegs.len(),
        }
    }

    pub fn may_be_pegs(&self) -> bool {
        let are_names = self.known > FEWEST_KNOWN || self.are_own_names();
        are_names && (self.is_linked || self.make_moves_unlinked())
    }

    /// Unknown words are pegs if three of them go round, and appear on both sides.
    fn are_own_names(&self) -> bool {
        let share_names =
            self.distinct < self.first.usage.distinct() + self.second.usage.distinct();
        let go_round = if self.is_linked {
            share_names || self.distinct <= self.pegs
        } else {
            share_names && self.first.rows() > 2 && self.first.varies() && self.second.varies()
        };
        // With both recursive calls wrong, every move is the same two.
        let are_stuck = self.is_linked && self.distinct == 2 && self.first.rows() > 2;
        (go_round && self.distinct > 2 || are_stuck) && self.common > FEWEST_OWN
    }

    /// With nothing to link them, they must be written alike and mostly differ.
    fn make_moves_unlinked(&self) -> bool {
        let just_over_one_row = 1.01 / self.first.rows().max(2) as f32;
        let most_idle = if self.first.is_numeric() {
            MOST_IDLE_NUMBERS.max(just_over_one_row)
        } else {
            MOST_IDLE_NAMES
        };
        // Unlinked with such a label, it is "from A, from B".
        let has_side = matches!(self.first.cue, Some(From | To));
        self.is_same_case && !has_side && self.differ > 1.0 - most_idle
    }

    /// `labels` is what the words beside the two columns add.
    pub fn score(&self, labels: f32) -> f32 {
        let is_brief = self.first.rows() <= FEW_ROWS && self.distinct > 2;
        let varied = share(2, |side| is_brief || [self.first, self.second][side].varies());
        let values = weights::FEW_VALUES * self.common.max(self.known)
            + weights::PEGS_DIFFER * self.differ
            + weights::KNOWN_NAMES * self.known
            + weights::PEGS_VARY * varied;
        let place = (self.first.at + self.second.at) as f32;
        let habit = if self.first.is_numeric() {
            weights::LATER_NUMBERS * place
        } else {
            weights::NAMES_NOT_NUMBERS + weights::LATER_NAMES * place
        };
        values
            + labels
            + habit
            + when(self.is_linked, weights::LINKED)
            + when(self.is_same_case, weights::SAME_CASE)
    }
}
