//! Finds the words that may be names: those that take turns in the same surroundings.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::checker::assignment::Overrides;
use crate::checker::lines::Hint::{AfterSource, AfterTarget};
use crate::checker::lines::Meaning::{self, Disk, From, Move, Null, On, Peg, To, Tower, Via};
use crate::checker::lines::{Symbol, Token};

/// Four pegs make twelve pairs. More words than that in one place are prose.
const MOST_NAMES_IN_ONE_PLACE: usize = 12;
const LONGEST_GLUED_WORD: usize = 32;
const LABELS: [Meaning; 8] = [From, To, On, Via, Peg, Tower, Disk, Move];
const ANY_NUMBER: Symbol = Symbol::Number(0);
const ANY_NAME: Symbol = Symbol::Word(0);

/// What may vary in a template. A word that proves never to vary is a fixed one after all.
pub struct Slots {
    names: FxHashSet<Symbol>,
    pub given: Overrides,
}

/// The symbols on either side of a word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Surroundings {
    before: Option<Symbol>,
    after: Option<Symbol>,
}

impl Surroundings {
    fn of(line: &[Token], at: usize) -> Self {
        Self {
            before: line[..at].last().map(without_number),
            after: line.get(at + 1).map(without_number),
        }
    }

    /// After "from", "to" or an arrow.
    fn is_side_of_move(self) -> bool {
        self.before.is_some_and(|before| before.means(&[From, To]) || before.is_mark("→"))
    }

    /// A label is a name only where a peg belongs, as in "from -> to".
    fn may_hold_name(self, word: Symbol) -> bool {
        let is_label = word.means(&LABELS) || word.is_particle() && !word.is_peg_name();
        !is_label || self.is_side_of_move() || self.after == Some(Symbol::Mark('→'))
    }

    /// A bug can leave one name alone on its side of the move, taking turns with no other.
    fn surely_holds_name(self, word: Symbol) -> bool {
        let is_known = word.is_letter() || word.is_peg_name() || word.means(&[Null]);
        let leads_arrow = self.after == Some(Symbol::Mark('→')) && word.meaning().is_none();
        is_known
            || leads_arrow
            || self.is_side_of_move() && matches!(word.meaning(), None | Some(From | To))
    }
}

fn without_number(token: &Token) -> Symbol {
    if token.is_number() { ANY_NUMBER } else { token.symbol }
}

impl Slots {
    pub fn find(lines: &[impl AsRef<[Token]>], given: &Overrides) -> Self {
        let mut names: FxHashSet<Symbol> = given.pegs.symbols().filter(|it| it.is_word()).collect();
        let mut places: FxHashMap<Surroundings, FxHashSet<Symbol>> = FxHashMap::default();
        for line in lines.iter().map(AsRef::as_ref) {
            let may_be_name = |it: &Token| it.is_word() && !it.means(&Meaning::POSTPOSITIONS);
            for (at, word) in line.iter().enumerate().filter(|(_, token)| may_be_name(token)) {
                let place = Surroundings::of(line, at);
                if place.may_hold_name(word.symbol) {
                    places.entry(place).or_default().insert(word.symbol);
                }
                if place.surely_holds_name(word.symbol) {
                    names.insert(word.symbol);
                }
            }
        }
        places.retain(|_, words| (2..=MOST_NAMES_IN_ONE_PLACE).contains(&words.len()));
        names.extend(places.into_values().flatten());
        Self { names, given: *given }
    }

    pub fn has(&self, token: &Token) -> bool {
        token.is_number() || self.names.contains(token)
    }

    /// How many of the tokens are slots.
    pub fn count(&self, tokens: &[Token]) -> usize {
        tokens.iter().filter(|token| self.has(token)).count()
    }

    /// The tokens with their numbers and names blanked.
    pub fn shape(&self, tokens: &[Token]) -> Vec<Symbol> {
        let blanked = |token: &Token| {
            if self.names.contains(token) { ANY_NAME } else { without_number(token) }
        };
        tokens.iter().map(blanked).collect()
    }

    /// The parts of a word such as "fromlefttoright", in which names and labels take turns. None
    /// for any other word.
    pub fn unglued<'a>(&self, word: &'a str) -> Option<Vec<&'a str>> {
        if Symbol::word(word).is_known() || word.len() > LONGEST_GLUED_WORD {
            return None;
        }
        let mut ways = [true, false].into_iter().filter_map(|is_name| self.parts(word, is_name));
        ways.find(|parts| parts.len() > 1)
    }

    fn parts<'a>(&self, word: &'a str, begins_with_name: bool) -> Option<Vec<&'a str>> {
        let is_label = |head: Symbol| {
            head.means(&LABELS)
                || !head.is_letter() && [AfterSource, AfterTarget].iter().any(|&it| head.hints(it))
        };
        let fits = |head: Symbol| match (begins_with_name, is_label(head)) {
            (true, false) => self.may_be_glued_peg(head),
            (false, true) => true,
            _ => false,
        };
        let cuts = (1..=word.len()).filter_map(|length| word.split_at_checked(length));
        cuts.filter(|(head, _)| fits(Symbol::word(head).lemma())).find_map(|(head, rest)| {
            let rest = if rest.is_empty() { vec![] } else { self.parts(rest, !begins_with_name)? };
            Some([vec![head], rest].concat())
        })
    }

    /// Any other letter would make "Sposta" of S, post and A.
    fn may_be_glued_peg(&self, name: Symbol) -> bool {
        let is_usual = name.letter().is_none_or(|letter| "abcdxyz".contains(letter));
        is_usual && (name.is_peg_name() || self.names.contains(&name))
    }
}
