//! Decides which peg each name or number in a file stands for.

use crate::checker::lines::{ALPHABETS, Alphabet, Meaning, Symbol};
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

/// How often each value is used as a peg, in the order of first use.
#[derive(Default)]
pub struct Usage(Vec<(Symbol, usize)>);

impl Usage {
    pub fn of(values: impl Iterator<Item = Symbol>) -> Self {
        let mut uses: Vec<(Symbol, usize)> = Vec::new();
        for value in values.filter(|value| !value.means(&[Meaning::Null])) {
            match uses.iter_mut().find(|(name, _)| *name == value) {
                Some((_, count)) => *count += 1,
                None => uses.push((value, 1)),
            }
        }
        Self(uses)
    }

    fn count(&self, name: Symbol) -> usize {
        self.0.iter().find(|&&(used, _)| used == name).map_or(0, |&(_, count)| count)
    }

    pub fn total(&self) -> usize {
        self.0.iter().map(|&(_, count)| count).sum()
    }

    /// The commonest, in the order of first use.
    fn commonest(&self, how_many: usize) -> Vec<Symbol> {
        let mut places: Vec<usize> = (0..self.0.len()).collect();
        places.sort_by_key(|&place| std::cmp::Reverse(self.0[place].1));
        places.truncate(how_many);
        places.sort_unstable();
        places.into_iter().map(|place| self.0[place].0).collect()
    }
}

impl Naming {
    pub fn peg(&self, symbol: Symbol) -> Option<Peg> {
        self.names.iter().find(|&&(name, _)| name == symbol).map(|&(_, peg)| peg)
    }

    pub fn is_numeric(&self) -> bool {
        self.names.first().is_some_and(|(name, _)| name.is_number())
    }

    pub fn in_order(names: impl IntoIterator<Item = Symbol>, basis: Basis) -> Self {
        Self { names: names.into_iter().zip(Peg::ALL).collect(), basis }
    }

    /// Counts one name for each peg, so that two pegs are not taken for synonyms.
    pub fn fit(&self, usage: &Usage) -> usize {
        let names = |peg| self.names.iter().filter(move |named| named.1 == peg);
        let most = |peg| names(peg).map(|&(name, _)| usage.count(name)).max();
        Peg::ALL.into_iter().filter_map(most).sum()
    }

    pub fn choose(usage: &Usage, given: &[Symbol], rules: Rules) -> Self {
        let commonest = usage.commonest(rules.pegs().len());
        let known = ALPHABETS.iter().map(|alphabet| Self::of_alphabet(alphabet, usage, rules));
        let known = known.chain([Self::numbered(usage, rules)]);
        let given = Self::in_order(given.iter().copied(), Basis::Places);
        let mut best =
            known.rev().chain([given]).max_by_key(|naming| naming.fit(usage)).unwrap_or_default();
        best.complete(usage, &commonest, rules);
        let own = Self::own(commonest);
        let is_place =
            |&(name, _): &(Symbol, Peg)| name.number().is_some_and(|peg| peg < LOWEST_LABEL);
        let gain = own.fit(usage).saturating_sub(best.fit(usage));
        if usage.total() > 2 && gain * 8 > own.fit(usage) && !own.names.iter().any(is_place) {
            best = own;
        }
        // Another run in the same file may use other names.
        let rest =
            Usage(usage.0.iter().filter(|&&(name, _)| best.peg(name).is_none()).copied().collect());
        if rest.0.iter().filter(|&&(_, count)| count > 1).count() >= 3
            && rest.0.len() < usage.0.len()
        {
            let other = Self::choose(&rest, &[], rules);
            best.basis = if other.basis == Basis::Places { best.basis } else { other.basis };
            best.names.extend(other.names);
        }
        best
    }

    fn numbered(usage: &Usage, rules: Rules) -> Self {
        let uses = |number| usage.count(Symbol::Number(number));
        let starts_on_zero = usage.0.first().is_some_and(|&(name, _)| name == Symbol::Number(0));
        let first = u64::from(!starts_on_zero && uses(0) <= uses(rules.pegs().len() as u64));
        Self::in_order((first..).map(Symbol::Number), Basis::Places)
    }

    fn of_alphabet(alphabet: &Alphabet, usage: &Usage, rules: Rules) -> Self {
        let mut names = Vec::new();
        for (place, synonyms) in alphabet.pegs.iter().enumerate() {
            // The last of three names is the last of four pegs too.
            let is_last = place + 1 == alphabet.pegs.len();
            let peg = Peg::ALL[place].max(if is_last { rules.last_peg() } else { Peg::A });
            let used = synonyms.iter().rev().max_by_key(|&&name| usage.count(name));
            names.extend(used.map(|&name| (name, peg)));
        }
        let basis = if alphabet.states_roles { Basis::Roles } else { Basis::Places };
        Self { names, basis }
    }

    /// Known words settle the rest: beside "source" and "helper", any word is the target.
    fn complete(&mut self, usage: &Usage, commonest: &[Symbol], rules: Rules) {
        let (known, strange): (Vec<Symbol>, Vec<Symbol>) =
            commonest.iter().partition(|&&name| self.peg(name).is_some());
        let is_told = known.len() > 1
            || known.iter().any(|name| name.means(&[Meaning::Spare, Meaning::Target]));
        if is_told && known.iter().all(|name| name.is_word() && name.letter().is_none()) {
            let is_free = |peg: &Peg| !known.iter().any(|&name| self.peg(name) == Some(*peg));
            let free: Vec<Peg> = rules.pegs().iter().copied().filter(is_free).collect();
            self.names.extend(strange.into_iter().filter(|&name| usage.count(name) > 1).zip(free));
        }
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
