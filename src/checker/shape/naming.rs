//! Decides which peg each name or number in a file stands for.

use std::cmp::Reverse;

use super::usage::Usage;
use crate::checker::assignment::Overrides;
use crate::checker::lines::{Alphabet, Meaning, Symbol, Synonyms, VOCABULARY};
use crate::puzzle::{Peg, Rules};

/// Numbers from here up are labels, such as 21, 22 and 23, rather than places.
const LOWEST_LABEL: u64 = 5;
/// A program's own names replace a well-known alphabet when that explains less than this share of
/// what they do. So one misprinted peg does not make the others unknown.
const KNOWN_SHARE: f32 = 7.0 / 8.0;
/// Fewer uses than this, which is a single move, cannot show names of the program's own.
const FEWEST_OWN_USES: usize = 3;

/// What the pegs' names tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Basis {
    /// The pegs' order. The user may have given it.
    #[default]
    Places,
    /// Which peg is the start and which the goal.
    Roles,
    /// Nothing. The first move is taken to leave A.
    Own,
}

#[derive(Clone, Debug, Default)]
pub struct Naming {
    pub names: Vec<(Symbol, Peg)>,
    pub basis: Basis,
}

impl Naming {
    pub fn choose(usage: &Usage, given: &Overrides) -> Self {
        let mut known = Self::well_known(usage, given);
        let commonest = usage.commonest(given.rules().pegs().len());
        let rest = usage.repeated(|name| known.peg(name).is_none());
        let other = Self::well_known(&rest, given);
        if other.names_used(&rest) >= Rules::Classic.pegs().len() {
            known.add_second_alphabet(other);
        } else if commonest.iter().any(|name| name.means(&[Meaning::Spare, Meaning::Target])) {
            known.fill_roles(usage, &rest, given.rules());
        }
        let is_place = |name: &Symbol| name.number().is_some_and(|number| number < LOWEST_LABEL);
        if commonest.iter().any(is_place) {
            return known;
        }
        let own = Self::own(commonest);
        let explained = own.uses_explained(usage);
        let is_better = (known.uses_explained(usage) as f32) < explained as f32 * KNOWN_SHARE;
        if is_better && explained >= FEWEST_OWN_USES { own } else { known }
    }

    /// The user's names, the numbers or the alphabet that fits best, in that order on a tie.
    pub fn well_known(usage: &Usage, given: &Overrides) -> Self {
        let rules = given.rules();
        let alphabets = VOCABULARY.alphabets.iter().map(|it| Self::in_alphabet(it, usage, rules));
        let users = Self::in_order(given.pegs.symbols(), Basis::Places);
        let all = [users, Self::numbered(usage, rules)].into_iter().chain(alphabets);
        all.rev().max_by_key(|naming| naming.uses_explained(usage)).unwrap_or_default()
    }

    pub fn peg(&self, symbol: Symbol) -> Option<Peg> {
        self.names.iter().find(|&&(name, _)| name == symbol).map(|&(_, peg)| peg)
    }

    pub fn is_peg(&self, symbol: Symbol) -> bool {
        self.peg(symbol).is_some()
    }

    fn in_order(names: impl IntoIterator<Item = Symbol>, basis: Basis) -> Self {
        Self { names: names.into_iter().zip(Peg::ALL).collect(), basis }
    }

    fn uses_explained(&self, usage: &Usage) -> usize {
        self.names.iter().map(|&(name, _)| usage.count(name)).sum()
    }

    fn names_used(&self, usage: &Usage) -> usize {
        self.names.iter().filter(|&&(name, _)| usage.count(name) > 0).count()
    }

    /// From 0 if that comes first, or is commoner than the number that only a count from 1 has.
    fn numbered(usage: &Usage, rules: Rules) -> Self {
        let zero = Symbol::Number(0);
        let last_from_one = Symbol::Number(rules.pegs().len() as u64);
        let is_from_zero =
            usage.values().next() == Some(zero) || usage.count(zero) > usage.count(last_from_one);
        let numbers = if is_from_zero { 0.. } else { 1.. };
        Self::in_order(numbers.map(Symbol::Number), Basis::Places)
    }

    /// Of each peg's synonyms, the one most used.
    fn in_alphabet(alphabet: &Alphabet, usage: &Usage, rules: Rules) -> Self {
        let most_used = |names: &Synonyms| {
            let used = usage.values().filter(|name| names.all.contains(name));
            used.min_by_key(|&name| Reverse(usage.count(name))).unwrap_or(names.first)
        };
        // The last of three names is the last of four pegs too.
        let third = if alphabet.pegs.len() == 3 { rules.last_peg() } else { Peg::C };
        let names = alphabet.pegs.iter().map(most_used).zip([Peg::A, Peg::B, third, Peg::D]);
        let basis = if alphabet.states_roles { Basis::Roles } else { Basis::Places };
        Self { names: names.collect(), basis }
    }

    /// Another run in the same file may use other names.
    fn add_second_alphabet(&mut self, other: Self) {
        if other.basis != Basis::Places {
            self.basis = other.basis;
        }
        self.names.extend(other.names);
    }

    /// Roles settle the rest: beside "source" and "helper", any word is the target.
    fn fill_roles(&mut self, usage: &Usage, unknown: &Usage, rules: Rules) {
        // Four pegs have a second spare, for which no alphabet has a name yet.
        if self.basis == Basis::Roles && rules == Rules::FourPegs && self.names.len() == 3 {
            self.names.push((Symbol::Mark(' '), Peg::C));
        }
        let unused = self.names.iter_mut().filter(|(name, _)| usage.count(*name) == 0);
        for ((name, _), word) in unused.zip(unknown.values()) {
            *name = word;
        }
    }

    /// Letters that follow each other and rising numbers are in order. Other names are not.
    fn own(by_first_use: Vec<Symbol>) -> Self {
        let mut sorted = by_first_use.clone();
        sorted.sort_unstable();
        let follows = |pair: &[Symbol]| match (pair[0].letter(), pair[1].letter()) {
            (Some(low), Some(high)) => low as u8 + 1 == high as u8,
            _ => pair.iter().all(|name| name.is_number()),
        };
        if sorted.windows(2).all(follows) {
            Self::in_order(sorted, Basis::Places)
        } else {
            Self::in_order(by_first_use, Basis::Own)
        }
    }
}
