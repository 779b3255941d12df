//! How often each value is used.

use std::cmp::Reverse;

use crate::checker::lines::{Meaning, Symbol};

/// In the order of first use.
#[derive(Clone)]
pub struct Usage(Vec<(Symbol, usize)>);

impl Usage {
    pub fn of(values: impl IntoIterator<Item = Symbol>) -> Self {
        let mut uses: Vec<(Symbol, usize)> = Vec::new();
        for value in values {
            match uses.iter_mut().find(|(name, _)| *name == value) {
                Some((_, count)) => *count += 1,
                None => uses.push((value, 1)),
            }
        }
        Self(uses)
    }

    pub fn count(&self, value: Symbol) -> usize {
        self.0.iter().find(|&&(used, _)| used == value).map_or(0, |&(_, count)| count)
    }

    /// How many different values there are.
    pub fn distinct(&self) -> usize {
        self.0.len()
    }

    pub fn values(&self) -> impl Iterator<Item = Symbol> {
        self.0.iter().map(|&(value, _)| value)
    }

    /// How often the commonest value is used.
    pub fn most_uses(&self) -> usize {
        self.0.iter().map(|&(_, count)| count).max().unwrap_or(0)
    }

    /// The commonest, in the order of first use. A missing value is not among them.
    pub fn commonest(&self, how_many: usize) -> Vec<Symbol> {
        let mut ranked: Vec<Symbol> =
            self.values().filter(|value| !value.means(&[Meaning::Null])).collect();
        ranked.sort_by_key(|&value| Reverse(self.count(value)));
        ranked.truncate(how_many);
        self.values().filter(|value| ranked.contains(value)).collect()
    }

    /// Those used more than once that `keep` accepts.
    pub fn repeated(&self, keep: impl Fn(Symbol) -> bool) -> Self {
        Self(self.0.iter().copied().filter(|&(value, count)| count > 1 && keep(value)).collect())
    }
}
