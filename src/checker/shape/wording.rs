//! All that is learnt of how a file writes its moves.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::naming::{Basis, Naming};
use super::template::Template;
use super::usage::Usage;
use crate::checker::assignment::Overrides;
use crate::checker::lines::{Meaning, Symbol, Token, trimmed};
use crate::puzzle::MAX_DISKS;

/// A person wrote the list if it has this many wordings that come only once, and they are at
/// least half as many as the moves that fit a template.
const FEWEST_PROSE_WORDINGS: usize = 3;

/// A faulty list has at most this share of values for pegs that are none.
const MOST_STRAYS: f32 = 0.1;

#[derive(Clone, Default)]
pub struct Wording {
    /// The longest first. There are none in prose.
    pub templates: Vec<Template>,
    pub naming: Naming,
    pub given: Overrides,
    /// A move takes several lines, as in YAML.
    pub spans_lines: bool,
    /// The pegs' names are written with capitals, so that "a" is only a word.
    pub has_capitals: bool,
    /// How many of the sample's moves fit the templates, up to a few hundred for each.
    pub moves: usize,
    /// Many moves have a wording of their own, as when a person writes them.
    pub is_prose: bool,
    /// Where no template varies, the first line that may be a move.
    pub lone_move: Option<Template>,
    /// How the templates' words look when they are cut off.
    pub word_beginnings: FxHashSet<Symbol>,
}

impl Wording {
    /// `lone_moves` are lines that may be moves, though no other line has their shape.
    pub fn new(
        mut templates: Vec<Template>,
        lone_moves: &[Template],
        given: &Overrides,
        spans_lines: bool,
    ) -> Self {
        let mut named_in: Vec<&Template> = templates.iter().collect();
        if !templates.iter().any(Template::has_source) {
            named_in.extend(lone_moves);
        }
        let mut pegs: Vec<Token> = named_in.iter().flat_map(|it| it.pegs.concat()).collect();
        pegs.sort_by_key(|peg| peg.line);
        if pegs.is_empty() {
            return Self { given: *given, spans_lines, is_prose: true, ..Self::default() };
        }
        let naming = Naming::choose(&Usage::of(pegs.iter().map(|peg| peg.symbol)), given);
        templates.retain(|template| template.is_named_by(&naming));
        templates.sort_by_key(|template| Reverse(template.parts.len()));
        let moves = templates.iter().map(Template::rows).sum();
        let lone = lone_moves.iter().filter(|lone| lone.is_named_by(&naming)).count();
        Self {
            templates,
            naming,
            given: *given,
            spans_lines,
            has_capitals: pegs.iter().all(|peg| peg.is_capital),
            moves,
            is_prose: moves == 0 || lone >= FEWEST_PROSE_WORDINGS && lone * 2 >= moves,
            lone_move: lone_moves.first().cloned(),
            word_beginnings: FxHashSet::default(),
        }
    }

    /// Whether anything like a move was found.
    pub fn has_pegs(&self) -> bool {
        !self.naming.names.is_empty()
    }

    /// The template with the most rows.
    pub fn main(&self) -> Option<&Template> {
        let own = self.templates.iter().rev().filter(|it| !it.is_echo);
        own.max_by_key(|it| it.rows()).or(self.lone_move.as_ref())
    }

    /// Whether the lines may be no moves at all: nothing links their values, which are no alphabet's
    /// and have more beside them; or many of those values are no peg.
    pub fn is_unfamiliar(&self) -> bool {
        let Some(main) = self.main() else { return false };
        let values = || main.pegs.iter().flatten();
        let is_stray = |it: &&Token| !self.naming.is_peg(it.symbol) && !it.means(&[Meaning::Null]);
        let strays = values().filter(is_stray).count();
        let has_many_strays = strays > 1 && strays as f32 > values().count() as f32 * MOST_STRAYS;
        let is_bare = !main.columns.is_linked && self.naming.basis == Basis::Own;
        // A minus at the start of a line is a bullet, so pegs from -1 cannot be read.
        let has_negative = values().any(|it| it.number() == Some(u64::MAX));
        has_many_strays || has_negative || is_bare && main.example.len() > 2
    }

    /// Whether its moves give only the disk and where it goes.
    pub fn has_only_destinations(&self) -> bool {
        !self.templates.is_empty() && !self.templates.iter().any(Template::has_source)
    }

    pub fn is_peg(&self, token: &Token) -> bool {
        let is_article = token.is_particle() && self.has_capitals && !token.is_capital;
        self.naming.is_peg(token.symbol) && !is_article
    }

    /// Whether some template has this word.
    pub fn uses(&self, word: &Token) -> bool {
        self.templates.iter().any(|template| template.words.contains(word))
    }

    /// How many words are neither known, nor pegs, nor in a template.
    pub fn strange_words(&self, row: &[Token]) -> usize {
        let is_known = |it: &Token| {
            it.meaning().is_some() || it.is_particle() || self.is_peg(it) || self.uses(it)
        };
        row.iter().filter(|token| token.is_word() && !is_known(token)).count()
    }

    /// Whether the line is a lone number, or a size and its total such as "3 7".
    pub fn is_count(&self, line: &[Token]) -> bool {
        match *trimmed(line) {
            [lone] => lone.is_number(),
            [size, total] => size
                .number()
                .zip(total.number())
                .is_some_and(|(size, total)| self.is_size_and_total(size, total)),
            _ => false,
        }
    }

    /// "1 1" and "2 3" fit the template, so they are counts only above just so many moves.
    fn is_size_and_total(&self, size: u64, total: u64) -> bool {
        match (size, total) {
            (1, 1) => self.moves <= 1 + 1,
            (2, 3) => self.moves == 1 + 3,
            (_, ..=4) => false,
            _ => {
                (1..=MAX_DISKS.into()).contains(&size) && !self.naming.is_peg(Symbol::Number(total))
            }
        }
    }
}
