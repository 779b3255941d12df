//! Decides which peg each name or number in a file stands for.

use crate::checker::Overrides;
use crate::checker::lines::{Alphabet, Meaning, Symbol, VOCABULARY, Words};
use crate::puzzle::{Peg, Rules};

/// Numbers from here up are labels, such as 21, 22 and 23, rather than places.
const LOWEST_LABEL: u64 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Basis {
    /// The names tell the pegs' order, or the user did.
    #[default]
    Places,
    /// The names tell which peg is the start and which the goal.
    Roles,
    /// The names tell nothing. The first move is taken to leave A.
    Own,
}

#[derive(Clone, Debug, Default)]
pub struct Naming {
    pub names: Vec<(Symbol, Peg)>,
    pub basis: Basis,
}

/// How often each value is used, in the order of first use.
pub struct Usage(pub Vec<(Symbol, usize)>);

impl Usage {
    pub fn of(values: impl Iterator<Item = Symbol>) -> Self {
        let mut uses: Vec<(Symbol, usize)> = Vec::new();
        for value in values {
            match uses.iter_mut().find(|(name, _)| *name == value) {
                Some((_, count)) => *count += 1,
                None => uses.push((value, 1)),
            }
        }
        Self(uses)
    }

    pub fn count(&self, name: Symbol) -> usize {
        self.0.iter().find(|&&(used, _)| used == name).map_or(0, |&(_, count)| count)
    }

    /// The commonest, in the order of first use.
    pub fn commonest(&self, how_many: usize) -> Vec<Symbol> {
        let mut uses: Vec<_> = self.0.iter().filter(|it| !it.0.means(&[Meaning::Null])).collect();
        uses.sort_by_key(|&&(_, count)| std::cmp::Reverse(count));
        uses.truncate(how_many);
        self.0.iter().filter(|used| uses.contains(used)).map(|&(name, _)| name).collect()
    }
}

impl Naming {
    pub fn peg(&self, symbol: Symbol) -> Option<Peg> {
        self.names.iter().find(|&&(name, _)| name == symbol).map(|&(_, peg)| peg)
    }

    fn in_order(names: impl IntoIterator<Item = Symbol>, basis: Basis) -> Self {
        Self { names: names.into_iter().zip(Peg::ALL).collect(), basis }
    }

    /// How many of the uses it explains.
    pub fn fit(&self, usage: &Usage) -> usize {
        self.names.iter().map(|&(name, _)| usage.count(name)).sum()
    }

    /// The user's names, the numbers or the alphabet that fits best.
    pub fn well_known(usage: &Usage, given: &Overrides) -> Self {
        let (rules, uses) = (given.rules(), |number| usage.count(Symbol::Number(number)));
        let starts_on_zero = usage.0.first().is_some_and(|(name, _)| name.number() == Some(0));
        let first = u64::from(!starts_on_zero && uses(0) <= uses(rules.pegs().len() as u64));
        let numbered = Self::in_order((first..).map(Symbol::Number), Basis::Places);
        let known = VOCABULARY.alphabets.iter().rev().map(|names| Self::of(names, usage, rules));
        let all = known.chain([numbered, Self::in_order(given.pegs.symbols(), Basis::Places)]);
        all.max_by_key(|naming| naming.fit(usage)).unwrap_or_default()
    }

    fn of(alphabet: &Alphabet, usage: &Usage, rules: Rules) -> Self {
        let used = |names: &Words| names.0.iter().copied().rev().max_by_key(|&it| usage.count(it));
        let basis = if alphabet.states_roles { Basis::Roles } else { Basis::Places };
        // The last of three names is the last of four pegs too.
        let third = if alphabet.pegs.len() == 3 { rules.last_peg() } else { Peg::C };
        let names = alphabet.pegs.iter().filter_map(used).zip([Peg::A, Peg::B, third, Peg::D]);
        Self { names: names.collect(), basis }
    }

    pub fn choose(usage: &Usage, given: &Overrides) -> Self {
        let mut best = Self::well_known(usage, given);
        let commonest = usage.commonest(given.rules().pegs().len());
        let mut rest = Usage(usage.0.clone());
        rest.0.retain(|&(name, count)| count > 1 && best.peg(name).is_none());
        // Another run in the same file may use other names.
        let other = Self::well_known(&rest, given);
        if other.names.iter().filter(|&&(name, _)| rest.count(name) > 0).count() > 2 {
            best.basis = if other.basis == Basis::Places { best.basis } else { other.basis };
            best.names.extend(other.names);
        } else if commonest.iter().any(|name| name.means(&[Meaning::Spare, Meaning::Target])) {
            // Roles settle the rest: beside "source" and "helper", any word is the target.
            let unused = best.names.iter_mut().filter(|(name, _)| usage.count(*name) == 0);
            unused.zip(rest.0).for_each(|((name, _), (used, _))| *name = used);
        }
        let is_place = commonest.iter().any(|it| it.number().is_some_and(|it| it < LOWEST_LABEL));
        let own = Self::own(commonest);
        let is_better = own.fit(usage) > 2 && own.fit(usage) * 7 > best.fit(usage) * 8;
        if is_better && !is_place { own } else { best }
    }

    /// Letters that follow each other and rising numbers are in order. Other names are not.
    fn own(mut names: Vec<Symbol>) -> Self {
        let by_use = Self::in_order(names.iter().copied(), Basis::Own);
        names.sort_unstable();
        let follows = |pair: &[Symbol]| match (pair[0].letter(), pair[1].letter()) {
            (Some(low), Some(high)) => low as u8 + 1 == high as u8,
            _ => pair.iter().all(|name| name.is_number()),
        };
        if names.windows(2).all(follows) { Self::in_order(names, Basis::Places) } else { by_use }
    }
}
