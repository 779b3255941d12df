//! What the user settles. The rest is inferred from each list.

use std::str::FromStr;

use super::lines::{Lexer, Symbol};
use crate::puzzle::{Goal, Peg, Position, PuzzleSpec, Rules};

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
        let is_possible = |&peg: &Peg| {
            !self.fixes_start()
                && self.rules().pegs().contains(&peg)
                && self.spec.goal != Some(Goal::Tower(peg))
        };
        let peg = self.start_peg.or(first_from.filter(is_possible)).unwrap_or(Peg::A);
        self.spec.start.unwrap_or(Position::stacked(disks, peg))
    }
}

/// A program's own names for A, B, C and D, parsed from text such as `owl,cat,fox`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PegNames([Option<Symbol>; 4]);

/// The text is not three or four different names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadPegNames;

impl PegNames {
    pub fn count(self) -> usize {
        self.symbols().len()
    }

    pub(super) fn symbols(self) -> Vec<Symbol> {
        self.0.into_iter().flatten().collect()
    }
}

impl FromStr for PegNames {
    type Err = BadPegNames;

    fn from_str(text: &str) -> Result<Self, BadPegNames> {
        let names: Vec<Vec<Symbol>> =
            text.split([',', ';', '，', '、']).take(5).map(Lexer::symbols).collect();
        let mut keys = [None; 4];
        for (key, name) in keys.iter_mut().zip(&names) {
            // Of "peg 1", it is the 1 that tells it from the others.
            let is_own = |symbol: &&Symbol| {
                symbol.is_value()
                    && names.iter().filter(|other| other.contains(symbol)).count() == 1
            };
            *key = Some(*name.iter().find(is_own).ok_or(BadPegNames)?);
        }
        (3..=4).contains(&names.len()).then_some(Self(keys)).ok_or(BadPegNames)
    }
}
