//! Decides which peg each name or number in a file stands for.

use super::tokens::Word;
use super::vocabulary::{ALPHABETS, is_among};
use super::{Convention, Doubt};
use crate::puzzle::{Peg, Rules};

/// Names that no alphabet knows must come in this many moves to be believed.
const MOVES_TO_IMPROVISE: usize = 3;

/// How often each cell value is used as a peg, and the first and the last move.
pub struct Usage {
    uses: [usize; 256],
    moves: usize,
    first_from: u8,
    last_to: u8,
}

impl Usage {
    pub fn of(pairs: impl Iterator<Item = (u8, u8)>) -> Self {
        let mut usage = Self { uses: [0; 256], moves: 0, first_from: 0, last_to: 0 };
        for (from, to) in pairs {
            if usage.moves == 0 {
                usage.first_from = from;
            }
            usage.uses[usize::from(from)] += 1;
            usage.uses[usize::from(to)] += 1;
            (usage.moves, usage.last_to) = (usage.moves + 1, to);
        }
        usage
    }
}

#[derive(Clone)]
pub struct PegMap {
    pegs: [Option<Peg>; 256],
    pub convention: Option<Convention>,
    pub doubt: Option<Doubt>,
}

impl PegMap {
    fn new(places: impl Iterator<Item = (usize, usize)>) -> Self {
        let mut pegs = [None; 256];
        for (cell, place) in places {
            pegs[cell] = Peg::ALL.get(place).copied();
        }
        Self { pegs, convention: None, doubt: None }
    }

    pub fn peg(&self, cell: u8) -> Option<Peg> {
        self.pegs[usize::from(cell)]
    }

    fn coverage(&self, usage: &Usage) -> usize {
        self.pegs.iter().zip(usage.uses).filter_map(|(peg, uses)| peg.and(Some(uses))).sum()
    }

    /// Counts one name for each peg, so that two pegs are not taken for synonyms.
    fn fit(&self, usage: &Usage) -> usize {
        let uses_as =
            |peg| (self.pegs.iter().zip(usage.uses)).filter(move |(named, _)| **named == Some(peg));
        Peg::ALL.into_iter().filter_map(|peg| uses_as(peg).map(|(_, uses)| uses).max()).sum()
    }

    /// None if most of the numbers are no pegs.
    pub fn numbered(usage: &Usage, rules: Rules) -> Option<Self> {
        let (zeros, highest) = (usage.uses[0], usage.uses[rules.pegs().len()]);
        let first = usize::from(usage.first_from != 0 && zeros <= highest);
        let mut map = Self::new((first..).zip(0..Peg::ALL.len()));
        map.convention = Some(Convention::PegsFrom(first as u8));
        map.doubt = (zeros + highest == 0).then_some(Doubt::PegsFromZero);
        map.is_convincing(usage).then_some(map)
    }

    /// None if the names are too many or too strange to be pegs.
    pub fn named(usage: &Usage, names: &[Word], rules: Rules) -> Option<Self> {
        let alphabets = ALPHABETS.iter().map(|alphabet| {
            Self::new(names.iter().enumerate().filter_map(|(cell, &name)| {
                let has_name = |sets: &&[&str]| sets.iter().any(|set| is_among(set, name));
                let place = alphabet.iter().position(has_name)?;
                // The last of three names is the last of four pegs too.
                Some((
                    cell,
                    if place == alphabet.len() - 1 {
                        place.max(rules.last_peg().index())
                    } else {
                        place
                    },
                ))
            }))
        });
        let known = alphabets.rev().max_by_key(|map| map.fit(usage))?;
        let improvised = Self::improvised(usage, names, rules);
        let (fit, known_fit) = (improvised.fit(usage), known.fit(usage));
        let is_better = usage.moves >= MOVES_TO_IMPROVISE
            && fit * 10 >= usage.moves * 2 * 9
            && (fit - known_fit.min(fit)) * 8 > fit;
        let mut map = if is_better { improvised } else { known };
        let mut meanings: Vec<(String, Peg)> = (names.iter().zip(map.pegs).zip(usage.uses))
            .filter(|&(_, uses)| uses > 0)
            .filter_map(|((name, peg), _)| Some((spelling(*name), peg?)))
            .collect();
        meanings.sort_by_key(|&(_, peg)| peg);
        if meanings.iter().any(|(name, peg)| *name != peg.to_string()) {
            map.convention = Some(Convention::PegNames(meanings));
        }
        map.is_convincing(usage).then_some(map)
    }

    /// The commonest names: consecutive letters in order, and others by the part that they play.
    fn improvised(usage: &Usage, names: &[Word], rules: Rules) -> Self {
        let mut cells: Vec<usize> = (0..names.len()).filter(|&cell| usage.uses[cell] > 0).collect();
        cells.sort_by_key(|&cell| std::cmp::Reverse(usage.uses[cell]));
        cells.truncate(rules.pegs().len());
        cells.sort_by_key(|&cell| names[cell].letter());
        let letter = |cell: usize| names[cell].letter();
        let is_run =
            |pair: &[usize]| letter(pair[0]).is_some_and(|low| letter(pair[1]) == Some(low + 1));
        if !cells.windows(2).all(is_run) {
            cells.sort_by_key(|&cell| {
                (cell != usize::from(usage.first_from), cell == usize::from(usage.last_to))
            });
        }
        Self::new(cells.into_iter().zip(0..))
    }

    fn is_convincing(&self, usage: &Usage) -> bool {
        self.coverage(usage) * 10 >= usage.moves * 2 * 7
    }
}

fn spelling(name: Word) -> String {
    match name.letter() {
        Some(letter) => char::from(letter.to_ascii_uppercase()).into(),
        None => name.as_str().into(),
    }
}
