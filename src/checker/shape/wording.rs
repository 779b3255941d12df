//! All that is learnt of how a file writes its moves.

use std::cmp::Reverse;

use super::naming::Naming;
use super::slots::Slots;
use super::template::Template;
use super::usage::Usage;
use super::{choice, columns, cues, records};
use crate::checker::assignment::Overrides;
use crate::checker::lines::{Symbol, Token, trimmed};
use crate::puzzle::MAX_DISKS;

/// A person wrote the list if it has this many wordings that come only once, and they are at
/// least half as many as the moves that fit a template.
const FEWEST_PROSE_WORDINGS: usize = 3;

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
}

impl Wording {
    /// A move is taken to span lines only if no line holds a whole one.
    pub fn learn(lines: &[Vec<Token>], given: &Overrides) -> Self {
        let lines: Vec<&[Token]> = lines.iter().map(|line| cues::split_prompt(line).1).collect();
        let by_line = Self::of(&lines, given, false);
        if by_line.moves > 0 {
            return by_line;
        }
        let across_lines = Self::of(&[&lines.concat()], given, true);
        let fewest = if by_line.has_pegs() { 2 } else { 1 };
        if across_lines.moves >= fewest { across_lines } else { by_line }
    }

    fn of(lines: &[&[Token]], given: &Overrides, spans_lines: bool) -> Self {
        let slots = Slots::find(lines, given);
        let found = records::groups(lines, &slots).into_iter().filter_map(|group| {
            let columns = columns::read(&group.rows, &|token| slots.has(token), given)?;
            Some(Template::new(&group, columns))
        });
        // What never varies may be a title. It is left to be read line by line.
        let is_candidate = |it: &Template| it.varies || spans_lines && it.columns.is_linked;
        let (candidates, constant): (Vec<_>, Vec<_>) = found.partition(is_candidate);
        let lone_moves = if spans_lines { Vec::new() } else { likely_moves(constant) };
        let has_plain_move = lone_moves.iter().any(|lone| lone.columns.is_linked);
        let mut templates = choice::choose(candidates, has_plain_move);

        let pegs = pegs_in_order(if templates.is_empty() { &lone_moves } else { &templates });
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
        }
    }

    /// Whether anything like a move was found.
    pub fn has_pegs(&self) -> bool {
        !self.naming.names.is_empty()
    }

    pub fn is_peg(&self, token: &Token) -> bool {
        let is_article = token.letter() == Some('a') && self.has_capitals && !token.is_capital;
        self.naming.is_peg(token.symbol) && !is_article
    }

    /// Whether some template has this word.
    pub fn uses(&self, word: &Token) -> bool {
        self.templates.iter().any(|template| template.words.contains(word))
    }

    /// How many words are neither known, nor pegs, nor in a template.
    pub fn strange_words(&self, row: &[Token]) -> usize {
        let is_known = |it: &Token| it.meaning().is_some() || self.is_peg(it) || self.uses(it);
        row.iter().filter(|token| token.is_word() && !is_known(token)).count()
    }

    /// Whether the line has unknown words where the moves have only values.
    pub fn is_headed_by(&self, line: &[Token]) -> bool {
        let is_under = |it: &Template| it.words.is_empty() && it.parts.len() <= line.len();
        let is_unknown = |token: &Token| !token.is_number() && token.meaning().is_none();
        self.templates.iter().any(is_under) && line.iter().all(is_unknown)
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

/// Of lines that never vary, those with names for pegs if there are any, and no traced calls.
fn likely_moves(mut constant: Vec<Template>) -> Vec<Template> {
    let has_names = constant.iter().any(|template| !template.has_numbered_pegs());
    constant.retain(|template| template.has_numbered_pegs() != has_names && !template.is_trace);
    constant
}

fn pegs_in_order(templates: &[Template]) -> Vec<Token> {
    let mut pegs: Vec<Token> = templates.iter().flat_map(|it| it.pegs.concat()).collect();
    pegs.sort_by_key(|peg| peg.line);
    pegs
}
