//! Lines that fit no template but name two pegs: a move in other words, or a title.

use super::Written;
use crate::checker::lines::{Meaning, Symbol, Token};
use crate::checker::shape::{Columns, LONGEST_RECORD, Naming, Wording, cues, trimmed};

/// A line with more numbers than this is no single move.
const MOST_NUMBERS: usize = 5;

pub struct Loose {
    /// At least one.
    pub moves: Vec<Written>,
    pub is_title: bool,
    /// It is a move wherever it stands, and not only between two others.
    pub is_sure: bool,
}

/// The move in `row`, and its step number.
pub fn written(row: &[Token], columns: Columns, naming: &Naming) -> (Written, Option<u64>) {
    let [from, to] = [columns.from, columns.to].map(|at| naming.peg(row[at].symbol));
    let disk = columns.disk.map(|at| disk_number(row[at]));
    let line = row[columns.from.min(columns.to)].line;
    (
        Written { line, from, to, disk, ..Written::default() },
        columns.step.and_then(|at| row[at].symbol.number()),
    )
}

fn disk_number(token: Token) -> u8 {
    token.symbol.number().and_then(|disk| disk.try_into().ok()).unwrap_or(u8::MAX)
}

pub fn read(tokens: &[Token], wording: &Wording) -> Option<Loose> {
    let is_peg = |at: usize| wording.naming.peg(tokens[at].symbol).is_some();
    if tokens.len() > 4 * LONGEST_RECORD || (0..tokens.len()).filter(|&at| is_peg(at)).count() < 2 {
        return None;
    }
    let moves = if wording.naming.is_numeric() {
        vec![numbered(trimmed(tokens), wording)?]
    } else {
        named(tokens, wording)
    };
    let is_title = cues::speaks_of_task(tokens, is_peg)
        || tokens.last().is_some_and(|last| last.symbol == Symbol::Mark(':'))
        || (0..tokens.len()).any(|at| is_peg(at) && is_assigned_role(tokens, at))
            && moves.first()?.disk.is_none()
            && !wording.templates.is_empty();
    let is_wordless = (0..tokens.len()).all(|at| is_peg(at) || !tokens[at].symbol.is_word());
    let is_sure =
        wording.is_prose || is_wordless || moves.first()?.disk.is_some() || moves.len() > 2;
    (!moves.is_empty()).then_some(Loose { moves, is_title, is_sure })
}

/// Where there is no template to show it, the length of a prompt that the only move follows.
pub fn prompt_length(tokens: &[Token], wording: &Wording) -> usize {
    let colon = tokens.iter().position(|token| matches!(token.symbol, Symbol::Mark(':' | '?')));
    let (prompt, rest) =
        tokens.split_at(colon.filter(|_| wording.templates.is_empty()).map_or(0, |at| at + 1));
    let is_prompt = prompt.iter().any(|token| token.symbol.means(&[Meaning::Prompt]))
        || trimmed(rest).len() <= 3;
    if !prompt.is_empty() && is_prompt && read(rest, wording).is_some() { prompt.len() } else { 0 }
}

/// As in "Source: A".
fn is_assigned_role(tokens: &[Token], at: usize) -> bool {
    let mut before = tokens[..at].iter().rev().take(3);
    before.next().is_some_and(|token| matches!(token.symbol, Symbol::Mark(':' | '=')))
        && before
            .any(|token| token.symbol.means(&[Meaning::Source, Meaning::Spare, Meaning::Target]))
}

/// Numbers are pegs only where words or an arrow say so, or where there is little else.
fn numbered(row: &[Token], wording: &Wording) -> Option<Written> {
    let numbers = row.iter().filter(|token| token.symbol.number().is_some()).count();
    let columns = (numbers <= MOST_NUMBERS).then(|| wording.shaper.columns(&[row]))??;
    let words = || row.iter().filter(|token| token.symbol.is_word());
    let is_familiar =
        |token: &Token| wording.templates.iter().any(|template| template.has_word(token.symbol));
    let strange =
        words().filter(|token| token.symbol.meaning().is_none() && !is_familiar(token)).count();
    let has_source = cues::cue(row, columns.from) == Some(Meaning::From);
    let is_move = columns.is_linked && (has_source || strange <= 2)
        || wording.templates.is_empty()
            && (words().all(|word| word.symbol.means(&[Meaning::Peg])) || columns.disk.is_some())
        || words().any(is_familiar) && columns.disk.is_some();
    let (written, _) = written(row, columns, &wording.naming);
    (is_move && written.from.is_some() && written.to.is_some()).then_some(written)
}

fn named(tokens: &[Token], wording: &Wording) -> Vec<Written> {
    let peg = |at: usize| wording.naming.peg(tokens[at].symbol);
    let is_article = |at: usize| {
        let next = tokens.get(at + 1).map(|next| next.symbol);
        tokens[at].symbol.letter() == Some('a')
            && !tokens[at].is_capital
            && (wording.has_capitals
                || next.is_some_and(|next| {
                    next.means(&[Meaning::Disk, Meaning::Tower, Meaning::Total, Meaning::Task])
                }))
    };
    let mut mentions: Vec<usize> =
        (0..tokens.len()).filter(|&at| peg(at).is_some() && !is_article(at)).collect();
    mentions.retain(|&at| cues::cue(tokens, at) != Some(Meaning::Via));
    let (mut moves, mut rest, mut start) = (Vec::new(), &mentions[..], 0);
    while let [first, second, ..] = *rest {
        let is_linked = cues::is_linked(tokens, first, second)
            && cues::cue(tokens, second) != Some(Meaning::From)
            || cues::is_reversed(tokens, first, second)
                && (mentions.len() == 2 || cues::cue(tokens, first) == Some(Meaning::To));
        let has_verb =
            tokens.iter().any(|token| token.symbol.means(&[Meaning::Move, Meaning::Disk]));
        let is_bare = trimmed(tokens).len() <= 4
            && (second > first + 1 || trimmed(tokens).len() == 2)
            || wording.templates.is_empty() && tokens.len() <= 16;
        let is_familiar = tokens
            .iter()
            .any(|token| wording.templates.iter().any(|template| template.has_word(token.symbol)));
        let has_number = tokens.iter().any(|token| token.symbol.number().is_some());
        if !(is_linked
            || mentions.len() == 2
                && (has_verb || is_bare || is_familiar || has_number && wording.moves == 2))
        {
            rest = &rest[1..];
            continue;
        }
        let (from, to) = if cues::is_reversed(tokens, first, second) {
            (second, first)
        } else {
            (first, second)
        };
        let end = if rest.len() > 3 { second } else { tokens.len() };
        let numbers = || (start..end).filter(|&at| tokens[at].symbol.number().is_some());
        let is_counted = |at: usize| {
            tokens
                .get(at + 1)
                .is_some_and(|next| next.symbol.means(&[Meaning::Disk, Meaning::Counter]))
        };
        let has_disks = wording.templates.iter().any(|template| template.columns.disk.is_some());
        let disk = numbers().find(|&at| match cues::cue(tokens, at) {
            Some(Meaning::Disk) => !is_counted(at) || has_disks,
            cue => cue.is_none() && has_disks && numbers().count() == 1 && at > 0,
        });
        let disk = disk.map(|at| disk_number(tokens[at]));
        moves.push(Written {
            line: tokens[first].line,
            from: peg(from),
            to: peg(to),
            disk,
            ..Written::default()
        });
        (rest, start) = (&rest[2..], second);
    }
    moves
}

/// As in "Move from B to", which is a damaged move in any wording.
pub fn is_half_a_move(tokens: &[Token], naming: &Naming) -> bool {
    let has = |meaning| tokens.iter().any(|token| token.symbol.means(&[meaning]));
    let is_side = |at: usize| {
        naming.peg(tokens[at].symbol).is_some()
            && matches!(cues::cue(tokens, at), Some(Meaning::From | Meaning::To))
    };
    has(Meaning::From)
        && (has(Meaning::To) || has(Meaning::Move))
        && tokens.len() < 32
        && (0..tokens.len()).any(is_side)
}
