//! The words that refine a reading. A list in which none of them occurs is still read.

use std::collections::HashMap;
use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use super::symbol::Symbol;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Meaning {
    From,
    To,
    On,
    Via,
    Source,
    Spare,
    Target,
    Peg,
    /// Either a peg, as in "tower A", or all the disks, as in "move the tower".
    Tower,
    Disk,
    Disks,
    Step,
    Moves,
    Total,
    /// "Number", which makes a count of "number of disk" and 盘子数.
    Amount,
    Move,
    /// Speaks of the whole task rather than of one move.
    Task,
    Answer,
    /// "The top 2 disks" are not all the disks.
    Part,
    Least,
    /// Makes a number a bound or a suggestion, as in "default 3".
    Bound,
    Or,
    Prompt,
    /// Counts something that is neither disks nor moves.
    Other,
    /// 第, before a number.
    Ordinal,
    /// 个, between a number and what it counts.
    Counter,
    Filler,
    Then,
    /// What a program prints for a missing value.
    Null,
    Crash,
    /// A crash after the moves have begun, but before them perhaps only a mistyped input.
    Trouble,
    Without,
    Exit,
    Status,
}

/// In `move-words.json`, spaces divide them.
#[derive(Deserialize)]
#[serde(from = "String")]
pub struct Words(pub Vec<Symbol>);

impl From<String> for Words {
    /// A word is known also as it looks when its accents were in another encoding.
    fn from(words: String) -> Self {
        let lossy = words.replace(|c| ('à'..='ÿ').contains(&c), "\u{fffd}");
        let others = lossy.split(' ').filter(|word| !words.contains(word));
        Self(words.split(' ').chain(others).map(Symbol::word).collect())
    }
}

/// A well-known way to name the pegs, from the first to the last, each with its synonyms.
#[derive(Deserialize)]
pub struct Alphabet {
    pub pegs: Vec<Words>,
    /// The names say where the tower starts and where it must end.
    pub states_roles: bool,
}

#[derive(Deserialize)]
pub struct Vocabulary {
    meanings: HashMap<Meaning, Words>,
    /// From "one" up.
    numbers: Words,
    /// Words that mean too much else to label a peg, but that confirm which of two is the source.
    pub before_source: Words,
    pub after_source: Words,
    pub alphabets: Vec<Alphabet>,
}

impl Vocabulary {
    /// The value of a word such as "three".
    pub fn spelt_number(&self, word: Symbol) -> Option<u64> {
        let index = self.numbers.0.iter().position(|&number| number == word)?;
        Some(index as u64 + 1)
    }
}

pub static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/move-words.json")).expect("bundled words")
});

static MEANINGS: LazyLock<FxHashMap<Symbol, Meaning>> = LazyLock::new(|| {
    let lists = VOCABULARY.meanings.iter();
    lists.flat_map(|(&meaning, words)| words.0.iter().map(move |&word| (word, meaning))).collect()
});

/// "From" and "to" are in an alphabet too, but are more often labels.
static PEG_NAMES: LazyLock<FxHashSet<Symbol>> = LazyLock::new(|| {
    let pegs = VOCABULARY.alphabets.iter().flat_map(|alphabet| &alphabet.pegs);
    let labels = [Meaning::From, Meaning::To, Meaning::Move, Meaning::Disk];
    pegs.flat_map(|names| names.0.iter().copied()).filter(|name| !name.means(&labels)).collect()
});

impl Symbol {
    pub fn meaning(self) -> Option<Meaning> {
        self.is_word().then(|| MEANINGS.get(&self).copied()).flatten()
    }

    pub fn means(self, wanted: &[Meaning]) -> bool {
        self.meaning().is_some_and(|meaning| wanted.contains(&meaning))
    }

    /// Whether it is in any well-known alphabet.
    pub fn is_peg_name(self) -> bool {
        PEG_NAMES.contains(&self)
    }
}
