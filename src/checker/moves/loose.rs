//! Lines that fit no template but name two pegs: a move in other words, or a title.

use super::Written;
use crate::checker::lines::{Meaning, Symbol, Token, says};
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
    let is_total = |at: usize| {
        tokens[at].symbol.number() > Some(1) && cues::cue(tokens, at) == Some(Meaning::Moves)
    };
    let is_title = cues::speaks_of_task(tokens, is_peg)
        || (0..tokens.len()).any(is_total) && moves.len() == 1
        || tokens.last().is_some_and(|last| last.symbol == Symbol::Mark(':'))
        || (0..tokens.len()).any(|at| is_peg(at) && is_assigned_role(tokens, at))
            && moves.first()?.disk.is_none()
            && !wording.templates.is_empty();
    let is_wordless = (0..tokens.len()).all(|at| is_peg(at) || !tokens[at].symbol.is_word());
    let is_top_disk = |at: usize| {
        tokens[at].symbol.means(&[Meaning::Part]) && cues::precedes(tokens, at, &[Meaning::Disk])
    };
    let names_disk = moves.first()?.disk.is_some() || (0..tokens.len()).any(is_top_disk);
    let is_sure = wording.is_prose || is_wordless || names_disk || moves.len() > 2;
    Some(Loose { moves, is_title, is_sure })
}

/// Where there is no template to show it, the length of a prompt that the only move follows.
pub fn prompt_length(tokens: &[Token], wording: &Wording) -> usize {
    let colon = tokens.iter().position(|token| matches!(token.symbol, Symbol::Mark(':' | '?')));
    let (prompt, rest) =
        tokens.split_at(colon.filter(|_| wording.templates.is_empty()).map_or(0, |at| at + 1));
    let is_prompt =
        says(prompt, &[Meaning::Prompt]) || trimmed(rest).len() <= 3 && !cues::states_task(prompt);
    if !prompt.is_empty() && is_prompt && read(rest, wording).is_some() { prompt.len() } else { 0 }
}

/// As in "Source: A".
fn is_assigned_role(tokens: &[Token], at: usize) -> bool {
    let label = &tokens[at.saturating_sub(3)..at];
    label.last().is_some_and(|token| matches!(token.symbol, Symbol::Mark(':' | '=')))
        && says(label, &[Meaning::Source, Meaning::Spare, Meaning::Target])
}

/// Numbers are pegs only where words or an arrow say so, or where there is little else.
fn numbered(row: &[Token], wording: &Wording) -> Option<Written> {
    let numbers = row.iter().filter(|token| token.symbol.is_number()).count();
    let columns = (numbers <= MOST_NUMBERS).then(|| wording.shaper.columns(&[row]))??;
    let words = || row.iter().filter(|token| token.symbol.is_word());
    let strange = words().filter(|word| word.symbol.meaning().is_none() && !wording.has_word(word));
    let has_source = cues::cue(row, columns.from) == Some(Meaning::From);
    // The step of an only move is 0 or 1.
    let parts = [Some(columns.from), Some(columns.to), columns.disk, columns.step];
    let is_explained =
        (0..row.len()).all(|at| parts.contains(&Some(at)) || row[at].symbol.number() <= Some(1));
    let is_move = columns.is_linked && (has_source || strange.count() <= 2)
        || wording.templates.is_empty()
            && is_explained
            && (words().all(|word| word.symbol.means(&[Meaning::Peg])) || columns.disk.is_some())
        || words().any(|word| wording.has_word(word)) && columns.disk.is_some();
    let (written, _) = written(row, columns, &wording.naming);
    (is_move && written.from.is_some() && written.to.is_some()).then_some(written)
}

fn named(tokens: &[Token], wording: &Wording) -> Vec<Written> {
    let peg = |at: usize| wording.naming.peg(tokens[at].symbol);
    let is_article = |at: usize| {
        let nouns = [Meaning::Disk, Meaning::Tower, Meaning::Total, Meaning::Task];
        tokens[at].symbol.letter() == Some('a')
            && !tokens[at].is_capital
            && (wording.has_capitals || cues::precedes(tokens, at, &nouns))
    };
    let mut mentions: Vec<usize> =
        (0..tokens.len()).filter(|&at| peg(at).is_some() && !is_article(at)).collect();
    mentions.retain(|&at| cues::cue(tokens, at) != Some(Meaning::Via));
    let (mut moves, mut rest, mut start) = (Vec::new(), &mentions[..], 0);
    while let [first, second, ..] = *rest {
        let is_reversed = cues::is_reversed(tokens, first, second);
        let is_linked = cues::is_linked(tokens, first, second)
            && cues::cue(tokens, second) != Some(Meaning::From)
            || is_reversed
                && (mentions.len() == 2 || cues::cue(tokens, first) == Some(Meaning::To));
        let has_verb = says(tokens, &[Meaning::Move, Meaning::Disk]);
        let is_bare = trimmed(tokens).len() <= 4
            && (second > first + 1 || trimmed(tokens).len() == 2)
            || wording.templates.is_empty() && tokens.len() <= 16;
        let is_familiar = tokens.iter().any(|token| wording.has_word(token));
        let has_number = tokens.iter().any(|token| token.symbol.is_number());
        if !(is_linked
            || mentions.len() == 2
                && (has_verb || is_bare || is_familiar || has_number && wording.moves == 2))
        {
            rest = &rest[1..];
            continue;
        }
        let (from, to) = if is_reversed { (second, first) } else { (first, second) };
        let end = if rest.len() > 3 { second } else { tokens.len() };
        let numbers = || (start..end).filter(|&at| tokens[at].symbol.is_number());

        let has_disks = wording.templates.iter().any(|template| template.columns.disk.is_some());
        let disk = numbers().find(|&at| match cues::cue(tokens, at) {
            Some(Meaning::Disk) => !cues::counts_disks(tokens, at) || has_disks,
            cue => cue.is_none() && has_disks && numbers().count() == 1 && at > 0,
        });
        let disk = disk.map(|at| disk_number(tokens[at]));
        let (line, from, to) = (tokens[first].line, peg(from), peg(to));
        moves.push(Written { line, from, to, disk, ..Written::default() });
        (rest, start) = (&rest[2..], second);
    }
    moves
}

/// As in "Move from B to", which is a damaged move in any wording.
pub fn is_half_a_move(tokens: &[Token], naming: &Naming) -> bool {
    let is_side = |at: usize| {
        naming.peg(tokens[at].symbol).is_some()
            && matches!(cues::cue(tokens, at), Some(Meaning::From | Meaning::To))
    };
    says(tokens, &[Meaning::From])
        && says(tokens, &[Meaning::To, Meaning::Move])
        && tokens.len() < 32
        && (0..tokens.len()).any(is_side)
}
