//! The words that refine a reading. A list in which none of them occurs is still read.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use super::symbol::Symbol;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub enum Meaning {
    From,
    To,
    On,
    Via,
    /// These three follow their peg, as から, 으로 and 'dan do.
    FromAfter,
    ToAfter,
    ViaAfter,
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
    /// Makes a rate of "moves per disk". In Italian it is also "for".
    Per,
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

impl Meaning {
    pub const POSTPOSITIONS: [Self; 3] = [Self::FromAfter, Self::ToAfter, Self::ViaAfter];
}

/// What a word may be, besides any meaning that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub enum Hint {
    /// These four mean too much else to label a peg by themselves, as "de" and "a" do.
    BeforeSource,
    BeforeTarget,
    AfterSource,
    AfterTarget,
    /// One that is spelt like a peg.
    Article,
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(untagged)]
enum List {
    Meaning(Meaning),
    Hint(Hint),
}

/// `move-words.json`. Spaces divide its words, and `_` is a space within one. `лев/ый/ого` is a stem
/// with its endings, and these forms are one word. In `sol+dan`, a postposition follows the `+`.
#[derive(Deserialize)]
struct File {
    languages: BTreeMap<String, BTreeMap<List, String>>,
    /// From "one" up.
    numbers: String,
    /// A capitalised word stands for that list in every language.
    alphabets: Vec<Alphabet<String>>,
}

/// A well-known way to name the pegs, from the first to the last, each with its synonyms.
#[derive(Deserialize)]
pub struct Alphabet<Names = Synonyms> {
    pub pegs: Vec<Names>,
    /// The names say where the tower starts and where it must end.
    pub states_roles: bool,
}

pub struct Synonyms {
    /// It stands for a peg that the file never names.
    pub first: Symbol,
    pub all: FxHashSet<Symbol>,
}

/// What one spelling stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Form {
    pub word: Symbol,
    /// A postposition that is joined to it, and how many letters that has.
    pub ending: Option<(Symbol, usize)>,
}

#[derive(Default)]
pub struct Vocabulary {
    forms: FxHashMap<Symbol, Form>,
    meanings: FxHashMap<Symbol, Meaning>,
    lists: FxHashMap<List, FxHashSet<Symbol>>,
    particles: FxHashSet<Symbol>,
    peg_names: FxHashSet<Symbol>,
    pub alphabets: Vec<Alphabet>,
}

pub static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let file = serde_json::from_str(include_str!("../../../assets/move-words.json"));
    Vocabulary::new(&file.expect("bundled words"))
});

impl Vocabulary {
    fn new(file: &File) -> Self {
        let mut all = Self::default();
        for (&list, entries) in file.languages.values().flatten() {
            entries.split(' ').for_each(|entry| all.add(list, entry));
        }
        for (value, name) in (1..).zip(file.numbers.split(' ')) {
            all.forms
                .insert(Symbol::word(name), Form { word: Symbol::Number(value), ending: None });
        }
        for Alphabet { pegs, states_roles } in &file.alphabets {
            let pegs = pegs.iter().map(|names| all.synonyms(names)).collect();
            all.alphabets.push(Alphabet { pegs, states_roles: *states_roles });
        }
        // "From" and "to" are in an alphabet too, but are more often labels.
        let is_label =
            |name: &Symbol| matches!(all.meanings.get(name), Some(Meaning::From | Meaning::To));
        let names = all.alphabets.iter().flat_map(|it| &it.pegs).flat_map(|it| &it.all);
        all.peg_names = names.copied().filter(|name| !is_label(name)).collect();
        all
    }

    fn add(&mut self, list: List, entry: &str) {
        let entry = entry.replace('_', " ");
        let (stem, endings) = entry.split_once('/').unwrap_or((&entry, ""));
        let forms: Vec<String> = endings.split('/').map(|ending| [stem, ending].concat()).collect();
        let word = Symbol::word(&forms[0]);
        for spelling in forms.iter().flat_map(|form| spellings(form)) {
            let ending =
                spelling.split_once('+').map(|(_, it)| (Symbol::word(&format!("'{it}")), it.len()));
            let form = Form { word, ending };
            let other = self.forms.insert(Symbol::word(&spelling.replace('+', "")), form);
            debug_assert!(other.is_none_or(|it| it == form), "{spelling} is a form of two words");
        }
        self.lists.entry(list).or_default().insert(word);
        match list {
            List::Hint(Hint::Left | Hint::Middle | Hint::Right) => {}
            List::Hint(_) => _ = self.particles.insert(word),
            List::Meaning(meaning) => {
                let other = self.meanings.insert(word, meaning);
                debug_assert!(other.is_none_or(|it| it == meaning), "{entry} has two meanings");
                if Meaning::POSTPOSITIONS.contains(&meaning) {
                    self.particles.insert(word);
                }
            }
        }
    }

    fn synonyms(&self, names: &str) -> Synonyms {
        let words = |name: &str| match serde_json::from_value::<List>(name.into()) {
            Ok(list) => self.lists[&list].iter().copied().collect(),
            Err(_) => vec![Symbol::word(name)],
        };
        let first = Symbol::word(names.split(' ').next().unwrap_or_default());
        Synonyms { first, all: names.split(' ').flat_map(words).collect() }
    }

    /// An unknown spelling stands for itself.
    pub fn form(&self, spelling: Symbol) -> Form {
        self.forms.get(&spelling).copied().unwrap_or(Form { word: spelling, ending: None })
    }
}

/// A word is known also as it is typed without accents, and as it looks when they were in another
/// encoding. But "à" and "é" must not become pegs' letters.
fn spellings(word: &str) -> Vec<String> {
    const ACCENTED: &str = "áàâãäçéèêëğíîïñóôõöşúûüё";
    const PLAIN: &str = "aaaaaceeeegiiinoooosuuuе";
    if word.is_ascii() || word.chars().count() == 1 {
        return vec![word.to_owned()];
    }
    let plain =
        |c: char| ACCENTED.chars().zip(PLAIN.chars()).find(|it| it.0 == c).map_or(c, |it| it.1);
    let german = word.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue").replace('ß', "ss");
    let lossy = word.replace(|c| ('à'..='ÿ').contains(&c), "\u{fffd}");
    vec![word.to_owned(), word.chars().map(plain).collect(), german, lossy]
}

impl Symbol {
    /// The word of which this spelling is a form.
    pub fn lemma(self) -> Self {
        VOCABULARY.form(self).word
    }

    pub fn meaning(self) -> Option<Meaning> {
        self.is_word().then(|| VOCABULARY.meanings.get(&self).copied()).flatten()
    }

    pub fn means(self, wanted: &[Meaning]) -> bool {
        self.meaning().is_some_and(|meaning| wanted.contains(&meaning))
    }

    pub fn hints(self, hint: Hint) -> bool {
        VOCABULARY.lists[&List::Hint(hint)].contains(&self)
    }

    /// A postposition, or a small word whose sense depends on its place.
    pub fn is_particle(self) -> bool {
        VOCABULARY.particles.contains(&self)
    }

    /// Whether it is in any well-known alphabet.
    pub fn is_peg_name(self) -> bool {
        VOCABULARY.peg_names.contains(&self)
    }

    /// In any of its forms.
    pub fn is_known(self) -> bool {
        VOCABULARY.forms.contains_key(&self) || self.is_peg_name()
    }
}
