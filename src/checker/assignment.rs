//! What the user settles. The rest is inferred from each list.

use std::str::FromStr;

use super::lines::{Symbol, symbols};
use super::pattern::Pattern;
use crate::puzzle::{Goal, Peg, Position, PuzzleSpec, Rules};
use crate::target::Encoding;

/// What every file is checked against, and how it is read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assignment {
    pub given: Overrides,
    /// With any, they alone are moves.
    pub patterns: Vec<Pattern>,
    pub encoding: Encoding,
    /// Extra moves are a failure.
    pub needs_optimal: bool,
}

impl From<Overrides> for Assignment {
    fn from(given: Overrides) -> Self {
        Self { given, ..Self::default() }
    }
}

/// The parts of the puzzle that are stated, and the pegs' names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub spec: PuzzleSpec,
    /// A tower on this peg, of whatever size. A start in `spec` comes first.
    pub start_peg: Option<Peg>,
    pub pegs: PegNames,
}

impl From<PuzzleSpec> for Overrides {
    fn from(spec: PuzzleSpec) -> Self {
        Self { spec, ..Self::default() }
    }
}

impl Overrides {
    pub(super) fn rules(&self) -> Rules {
        self.spec.rules.unwrap_or_default()
    }

    pub(super) fn fixes_start(&self) -> bool {
        self.start_peg.is_some() || self.spec.known_disks().is_some()
    }

    /// The start of a list with this many disks, whose first move leaves `first_from`.
    pub(super) fn start(&self, disks: u8, first_from: Option<Peg>) -> Position {
        let from = first_from.filter(|it| self.rules().pegs().contains(it) && !self.fixes_start());
        let from = from.filter(|&peg| self.spec.goal != Some(Goal::Tower(peg)));
        let peg = self.start_peg.or(from).unwrap_or(Peg::A);
        self.spec.start.unwrap_or(Position::stacked(disks, peg))
    }
}

/// A program's own names for A, B, C and D, parsed from text such as `owl,cat,fox`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PegNames {
    names: [Option<Symbol>; 4],
    /// The word of names such as "aux1" and "aux2", where not every name has a number.
    numbered: Option<Symbol>,
}

impl PegNames {
    pub fn count(self) -> usize {
        self.symbols().count()
    }

    pub(super) fn symbols(self) -> impl Iterator<Item = Symbol> {
        self.names.into_iter().flatten()
    }

    pub(super) fn numbered(self) -> Option<Symbol> {
        self.numbered
    }
}

impl FromStr for PegNames {
    /// The text is not three or four different names.
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let written: Vec<&str> =
            text.split([',', ';', '，', '、']).map(str::trim).take(5).collect();
        let mut parts: Vec<Vec<Symbol>> = written.iter().map(|name| symbols(name)).collect();
        let mut pegs = Self::default();
        if !parts.iter().all(|name| name.iter().any(|part| part.is_number())) {
            for (name, written) in parts.iter_mut().zip(&written) {
                if let [word, Symbol::Number(_)] = name[..]
                    && !written.contains([' ', '_'])
                {
                    pegs.numbered = Some(word);
                    *name = vec![Symbol::word(written)];
                }
            }
        }
        // Of "peg 1", it is the 1 that tells it from the others.
        let is_own = |part: &&Symbol| {
            part.is_value() && parts.iter().filter(|name| name.contains(part)).count() == 1
        };
        for (key, name) in pegs.names.iter_mut().zip(&parts) {
            *key = Some(*name.iter().find(is_own).ok_or(())?);
        }
        (3..=4).contains(&parts.len()).then_some(pegs).ok_or(())
    }
}
