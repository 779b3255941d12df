//! Learns how a file writes its moves, from what stays the same down the list and what varies.

pub mod columns;
pub mod cues;
mod names;
mod pegs;
mod records;
mod sample;
mod template;

pub use columns::{Columns, LONGEST_RECORD};
pub use pegs::{Basis, Naming, Usage};
pub use sample::{SAMPLE_BYTES, Sample};
pub use template::Template;

use super::Overrides;
use super::lines::{Symbol, Token, trimmed};
use names::Slots;

const MOST_TEMPLATES: usize = 12;

#[derive(Default)]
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
    pub fn learn(lines: &[Vec<Token>], given: &Overrides) -> Self {
        let lines: Vec<&[Token]> = lines.iter().map(|line| cues::after_prompt(line).1).collect();
        let by_line = Self::of(&lines, given, false);
        let whole = (by_line.moves == 0).then(|| Self::of(&[&lines.concat()], given, true));
        let least = if by_line.naming.names.is_empty() { 1 } else { 2 };
        whole.filter(|whole| whole.moves >= least).unwrap_or(by_line)
    }

    fn of(lines: &[&[Token]], given: &Overrides, spans_lines: bool) -> Self {
        let groups = records::groups(lines, &Slots::find(lines, given)).into_iter();
        let is_choice = |it: &Template| it.variety > 0 || spans_lines && it.columns.is_linked;
        let (varied, mut single): (Vec<_>, Vec<_>) = groups.map(Template::new).partition(is_choice);
        let has_names = single.iter().any(|found| !found.is_numeric());
        single.retain(|it| it.is_numeric() != has_names && !it.is_trace && !spans_lines);
        let mut templates = choose(varied, single.iter().any(|found| found.columns.is_linked));
        let evidence = if templates.is_empty() { &single } else { &templates };
        let mut pegs: Vec<Token> = evidence.iter().flat_map(|found| found.pegs.concat()).collect();
        pegs.sort_by_key(|peg| peg.line);
        let usage = (!pegs.is_empty()).then(|| Usage::of(pegs.iter().map(|peg| peg.symbol)));
        let naming = usage.map(|usage| Naming::choose(&usage, given)).unwrap_or_default();
        let is_named = |found: &Template| {
            let known = found.pegs.iter().flatten().filter_map(|peg| naming.peg(peg.symbol));
            known.count() > found.pegs.len()
        };
        templates.retain(is_named);
        templates.sort_by_key(|template| std::cmp::Reverse(template.parts.len()));
        let moves = templates.iter().map(|template| template.pegs.len()).sum();
        let unique = single.into_iter().filter(is_named).count();
        let is_prose = moves == 0 || unique > 2 && unique * 2 >= moves;
        let has_capitals = !pegs.is_empty() && pegs.iter().all(|peg| peg.is_capital);
        Self { templates, naming, given: *given, spans_lines, has_capitals, moves, is_prose }
    }

    pub fn is_peg(&self, token: &Token) -> bool {
        let is_article = token.letter() == Some('a') && self.has_capitals && !token.is_capital;
        self.naming.peg(token.symbol).is_some() && !is_article
    }

    pub fn strange_words(&self, row: &[Token]) -> usize {
        let is_usual = |word: &Token| self.templates.iter().any(|it| it.words.contains(word));
        let is_known = |it: &Token| it.meaning().is_some() || self.is_peg(it) || is_usual(it);
        row.iter().filter(|token| token.is_word() && !is_known(token)).count()
    }

    /// Whether the line has unknown words where the moves have only values.
    pub fn is_headed_by(&self, line: &[Token]) -> bool {
        let is_under = |it: &Template| it.words.is_empty() && it.parts.len() <= line.len();
        let is_unknown = |token: &Token| !token.is_number() && token.meaning().is_none();
        self.templates.iter().any(is_under) && line.iter().all(is_unknown)
    }

    /// Whether the line is a lone number, or like "3 7". "2 3" is so only above three moves.
    pub fn is_count(&self, line: &[Token]) -> bool {
        match trimmed(line).iter().take(3).map(|token| token.number()).collect::<Vec<_>>()[..] {
            [Some(_)] => true,
            [Some(1..=64), Some(total @ 5..)] => self.naming.peg(Symbol::Number(total)).is_none(),
            [Some(1), Some(1)] => self.moves <= 2,
            [Some(2), Some(3)] => self.moves == 4,
            _ => false,
        }
    }
}

/// The likeliest shape, and those that are other ways to write its moves.
fn choose(mut varied: Vec<Template>, has_plain_move: bool) -> Vec<Template> {
    // Traced calls, and then lines that name all three pegs, are moves only if nothing else is.
    let purity = |found: &Template| (!found.is_trace, !found.columns.names_spare);
    let may_be_moves = |it: &Template| it.pegs.len() > 2 && !it.columns.names_spare;
    varied.retain(|found| !found.is_trace || may_be_moves(found) && !has_plain_move);
    let purest = varied.iter().filter(|found| !found.is_weak()).map(purity).max();
    varied.retain(|found| Some(purity(found)) >= purest);
    // Rows count for more with words or names. The columns' score breaks a tie.
    let each = |it: &Template| if it.is_weak() { 1 + it.words.len().min(1) } else { 64 };
    let weight = |it: &Template| (it.pegs.len() * each(it)) as f32 + it.columns.score / 32.0;
    varied.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    let mut chosen: Vec<Template> = Vec::new();
    for found in varied {
        if chosen.len() < MOST_TEMPLATES && chosen.first().is_none_or(|main| found.joins(main)) {
            let is_echo = chosen.first().is_some_and(|main| found.echoes(main));
            chosen.push(Template { is_echo, ..found });
        }
    }
    chosen
}
