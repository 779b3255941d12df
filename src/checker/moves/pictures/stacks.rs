//! Lists of numbers that may show the disks on one peg.

use crate::checker::lines::{Meaning, Symbol, Token};
use crate::checker::shape::sides::side;

/// A particle's peg is among so many tokens, from the one before it.
const SIDE_REACH: usize = 5;

#[derive(Clone, Debug)]
pub struct Stack {
    /// Its first token.
    pub start: usize,
    pub label: Option<Symbol>,
    pub disks: Vec<u64>,
}

/// Those that the line ends with, as in `[3, 2] [] [1]`, `A: 3 2 B: C: 1` and `Peg 1 = 3 2`.
pub fn at_end_of(tokens: &[Token]) -> Vec<Stack> {
    let mut stacks: Vec<Stack> = Vec::new();
    let mut is_open = false;
    for (start, &Token { symbol, .. }) in tokens.iter().enumerate() {
        let next = tokens.get(start + 1).map_or(Symbol::Mark(' '), |next| next.symbol);
        let is_label = is_label(symbol, next, is_open);
        match (symbol, stacks.last_mut().filter(|_| is_open)) {
            (Symbol::Mark('('), Some(labelled)) if labelled.disks.is_empty() => {}
            _ if is_label || symbol.is_mark("(") => {
                stacks.push(Stack { start, label: is_label.then_some(symbol), disks: Vec::new() });
                is_open = true;
            }
            (Symbol::Number(disk), Some(stack)) => stack.disks.push(disk),
            (Symbol::Number(_), None) => stacks.clear(),
            _ if belongs_to_move(symbol, next) || gives_side(tokens, start) => stacks.clear(),
            _ if symbol.is_mark(")") || symbol.means(&[Meaning::Peg, Meaning::Tower]) => {
                is_open = false;
            }
            // Other words, such as "empty" and "deque", may stand for or before the disks.
            _ => {}
        }
    }
    stacks
}

/// Within a stack, only a letter or a colon begins the next one.
fn is_label(symbol: Symbol, next: Symbol, is_in_stack: bool) -> bool {
    symbol.is_value() && next.is_mark(":=")
        || symbol.is_peg_name() && (!is_in_stack || symbol.is_letter())
        || symbol.is_number() && next.is_mark("(") && !is_in_stack
}

/// As "de" does in "a C el disco 1 de A", but not in "Torre de origen: 3 2".
fn gives_side(tokens: &[Token], at: usize) -> bool {
    tokens[at].is_particle()
        && (at.saturating_sub(1)..tokens.len())
            .take(SIDE_REACH)
            .any(|it| side(tokens, it).is_some())
}

fn belongs_to_move(symbol: Symbol, next: Symbol) -> bool {
    symbol.means(&[Meaning::From, Meaning::To]) || symbol.is_arrow() && next.is_word()
}
