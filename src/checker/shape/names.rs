//! Finds the words that may be names: those that take turns in the same surroundings.

use std::collections::{HashMap, HashSet};

use super::{Overrides, Symbol, Token};
use crate::checker::lines::Meaning::{self, Disk, From, Move, Null, On, Peg, To, Tower, Via};

/// Four pegs make twelve pairs. A larger set of rivals is prose.
const MOST_RIVALS: usize = 12;
const LONGEST_GLUED_WORD: usize = 32;
const LABELS: [Meaning; 8] = [From, To, On, Via, Peg, Tower, Disk, Move];

/// The same for every number.
fn blank(token: &Token) -> Symbol {
    if token.is_number() { Symbol::Number(0) } else { token.symbol }
}

/// What may vary in a template. A word that proves never to vary is a fixed one after all.
pub struct Slots {
    names: HashSet<Symbol>,
    pub given: Overrides,
}

impl Slots {
    pub fn find(lines: &[impl AsRef<[Token]>], given: &Overrides) -> Self {
        let mut names: HashSet<Symbol> = given.pegs.symbols().filter(|it| it.is_word()).collect();
        let mut rivals: HashMap<_, HashSet<Symbol>> = HashMap::new();
        for line in lines.iter().map(AsRef::as_ref) {
            for (at, word) in line.iter().enumerate().filter(|(_, token)| token.is_word()) {
                let (before, after) = (line[..at].last().map(blank), line.get(at + 1).map(blank));
                let is_side = before.is_some_and(|it| it.means(&[From, To]) || it.is_mark("→"));
                // A label is a name only where a peg belongs, as in "from -> to".
                if is_side || after == Some(Symbol::Mark('→')) || !word.means(&LABELS) {
                    rivals.entry((before, after)).or_default().insert(word.symbol);
                }
                // A slip can leave one name alone on its side of the move.
                let is_alone = is_side && matches!(word.meaning(), None | Some(From | To));
                let is_known = word.letter().is_some() || word.is_peg_name() || word.means(&[Null]);
                names.extend((is_known || is_alone).then_some(word.symbol));
            }
        }
        rivals.retain(|_, set| (2..=MOST_RIVALS).contains(&set.len()));
        names.extend(rivals.into_values().flatten());
        Self { names, given: *given }
    }

    pub fn has(&self, token: &Token) -> bool {
        token.is_number() || self.names.contains(token)
    }

    /// The tokens with their numbers and names blanked.
    pub fn shape(&self, tokens: &[Token]) -> Vec<Symbol> {
        let part = |it: &Token| if self.names.contains(it) { Symbol::Word(0) } else { blank(it) };
        tokens.iter().map(part).collect()
    }

    /// The parts of a word such as "fromlefttoright", in which names and labels take turns.
    pub fn unglued<'a>(&self, word: &'a str) -> Vec<&'a str> {
        let is_known = Symbol::word(word).meaning().is_some() || Symbol::word(word).is_peg_name();
        let ways = (!is_known && word.len() <= LONGEST_GLUED_WORD).then_some([true, false]);
        let mut ways = ways.into_iter().flatten().filter_map(|is_name| self.parts(word, is_name));
        ways.find(|parts| parts.len() > 1).unwrap_or_default()
    }

    fn parts<'a>(&self, word: &'a str, is_name: bool) -> Option<Vec<&'a str>> {
        // Any other letter would make "Sposta" of S, post and A.
        let is_usual = |it: Symbol| it.letter().is_none_or(|letter| "abcdxyz".contains(letter));
        let is_peg = |it: Symbol| (it.is_peg_name() || self.names.contains(&it)) && is_usual(it);
        let fits = |it: Symbol| if it.means(&LABELS) { !is_name } else { is_name && is_peg(it) };
        let cuts = (1..=word.len()).filter_map(|length| word.split_at_checked(length));
        cuts.filter(|(head, _)| fits(Symbol::word(head))).find_map(|(head, rest)| {
            let rest = if rest.is_empty() { Vec::new() } else { self.parts(rest, !is_name)? };
            Some([vec![head], rest].concat())
        })
    }
}
