//! A program's questions, which often share a line with its first move.

use rustc_hash::FxHashMap;

use super::slots::Slots;
use crate::checker::assignment::Overrides;
use crate::checker::lines::Meaning::{
    Amount, Answer, Bound, Disks, From, Move, Moves, Or, Part, Peg, Prompt, Source, Spare, Target,
    Task, To,
};
use crate::checker::lines::{
    Symbol, Token, ends_with_mark, has_mark, says, starts_with_mark, trimmed,
};

const PROMPT_TOKENS: usize = 48;

/// "How many disks?", "Rings:" and "Solution:" come before the first move, unlike "Hanoi with 3
/// disks:".
pub fn introduces(label: &[Token]) -> bool {
    says(label, &[Prompt, Answer, Amount, Moves]) || asks_for_size(label)
}

fn asks_for_size(label: &[Token]) -> bool {
    let has_number = label.iter().any(|token| token.is_number());
    let asks_for_n =
        matches!(label, [.., name, mark] if name.letter() == Some('n') && mark.is_mark("=:"));
    ends_with_mark(label, "?")
        || asks_for_n
        || says(label, &[Disks]) && !has_number && !says(label, &[Task, Move, From, To])
}

/// Divides a line after a prompt, where a move could follow. With no prompt, the first is empty.
pub fn split(line: &[Token]) -> (&[Token], &[Token]) {
    let is_prompt = |label: &[Token]| {
        says(label, &[Prompt, Answer])
            || introduces(label) && says(label, &[Disks])
            || asks_for_size(label) && !label.iter().any(|token| token.is_arrow())
    };
    let end = match end_of_label(line) {
        0 => end_of_open_prompt(line),
        end => end,
    };
    line.split_at(if is_prompt(&line[..end]) { end } else { 0 })
}

fn end_of_label(line: &[Token]) -> usize {
    line.iter().position(|token| token.is_mark(":?")).map_or(0, |at| at + 1)
}

/// With no colon, as in "Enter the number of disks >>", it ends with what it asks for.
fn end_of_open_prompt(line: &[Token]) -> usize {
    let Some(at) = line.iter().position(|token| token.means(&[Disks])) else { return 0 };
    let is_asked = says(&line[..at], &[Prompt, Amount]);
    if is_asked { at + 1 + usize::from(starts_with_mark(&line[at + 1..], "→=")) } else { 0 }
}

/// The sample's lines without their prompts. In any language, a label is one if it comes only
/// once, and what follows it has the shape of several other lines.
pub fn without_prompts<'a>(lines: &'a [Vec<Token>], given: &Overrides) -> Vec<&'a [Token]> {
    let mut lines: Vec<&[Token]> = lines.iter().map(|line| split(line).1).collect();
    let slots = Slots::find(&lines, given);
    let shape = |tokens: &[Token]| slots.shape(trimmed(tokens));
    let mut counts: FxHashMap<Vec<Symbol>, usize> = FxHashMap::default();
    for line in &lines {
        *counts.entry(shape(line)).or_default() += 1;
    }
    let count = |tokens: &[Token]| counts.get(&shape(tokens)).copied().unwrap_or(0);
    for line in &mut lines {
        let (label, rest) = line.split_at(end_of_label(line));
        let has_words = label.iter().any(|token| token.is_word() && !token.is_peg_name());
        if has_words && slots.count(rest) > 1 && count(line) == 1 && count(rest) > 1 {
            *line = rest;
        }
    }
    lines
}

/// Takes out the brackets in which a question offers its choices, as in "Target peg (A-C):" and
/// "How many (n > 1)?". What is offered is not what was chosen.
pub fn remove_choices(line: &mut Vec<Token>) {
    let mut at = 0;
    // Prompts come before anything else.
    while let Some(open) = (at..line.len().min(PROMPT_TOKENS)).find(|&it| line[it].is_mark("(")) {
        let Some(length) = line[open..].iter().take(PROMPT_TOKENS).position(|it| it.is_mark(")"))
        else {
            return;
        };
        let close = open + length;
        if asks(&line[..open], &line[close + 1..]) && offers(&line[open..close]) {
            line.drain(open..=close);
            at = open;
        } else {
            at = open + 1;
        }
    }
}

fn asks(label: &[Token], after: &[Token]) -> bool {
    let names_input = says(label, &[Prompt, Amount, Disks, Source, Target, Spare, Peg]);
    let ends_question = after.is_empty() && (says(label, &[Prompt]) || has_mark(label, "?"));
    starts_with_mark(after, "?") || names_input && starts_with_mark(after, ":") || ends_question
}

/// A range, a list of options, a comparison or a default.
fn offers(inside: &[Token]) -> bool {
    let compares = inside.windows(2).any(|pair| pair[0].is_arrow() && pair[1].is_number());
    let has_options = has_mark(inside, "-/") || says(inside, &[Or, Bound, Part]);
    let is_number_range = matches!(inside, [_, low, to, ..] if low.is_number() && to.means(&[To]));
    compares || has_options || is_number_range
}
