//! Finds the lists of numbers in a line that may each show the disks on one peg.

use crate::checker::lines::{Alphabet, Meaning, Symbol, Token};

#[derive(Default)]
pub struct Stack {
    /// Its first token.
    pub start: usize,
    pub label: Option<Symbol>,
    pub disks: Vec<u64>,
}

/// Whether each is labelled as a peg might be, or else none but the first is.
pub fn are_alike(stacks: &[Stack]) -> bool {
    let is_peg = |(at, stack): (usize, &Stack)| {
        stack.label.is_some_and(|label| {
            (label.meaning().is_none() || Alphabet::any_has(label))
                && label.letter() != Some('n')
                && stacks[..at].iter().all(|other| {
                    other.label != stack.label
                        && other.label.map(Symbol::is_word) == Some(label.is_word())
                })
        })
    };
    stacks.iter().enumerate().all(is_peg) || stacks[1..].iter().all(|stack| stack.label.is_none())
}

/// Those that the line ends with, as in `[3, 2] [] [1]`, `A: 3 2 B: C: 1` and `Peg 1 = 3 2`.
pub fn read(tokens: &[Token]) -> Vec<Stack> {
    let mut stacks: Vec<Stack> = Vec::new();
    let (mut is_open, mut is_bracketed) = (false, false);
    for (start, token) in tokens.iter().enumerate() {
        let (symbol, next) = (token.symbol, tokens.get(start + 1).map(|next| next.symbol));
        let is_label = match next {
            Some(Symbol::Mark(':' | '=')) => symbol.is_value(),
            _ if symbol.is_word() => {
                Alphabet::any_has(symbol) && !(is_open && symbol.letter().is_none())
            }
            _ => next == Some(Symbol::Open) && !is_open && symbol.is_value(),
        };
        let open = stacks.last_mut().filter(|_| is_open);
        match (symbol, open) {
            _ if is_label => {
                stacks.push(Stack { start, label: Some(symbol), disks: Vec::new() });
                (is_open, is_bracketed) = (true, false);
            }
            (Symbol::Open, Some(stack)) if stack.disks.is_empty() => is_bracketed = true,
            (Symbol::Open, _) => {
                stacks.push(Stack { start, ..Stack::default() });
                (is_open, is_bracketed) = (true, true);
            }
            (Symbol::Close, _) => (is_open, is_bracketed) = (false, false),
            (Symbol::Number(disk), Some(stack)) => stack.disks.push(disk),
            (Symbol::Number(_), None) => stacks.clear(),
            _ if symbol.means(&[Meaning::From, Meaning::To])
                || symbol.is_arrow() && next.is_some_and(Symbol::is_word) =>
            {
                stacks.clear();
            }
            // Words such as "peg", "empty" and "deque" may stand among the stacks.
            (Symbol::Word(_), Some(stack))
                if !stack.disks.is_empty() || symbol.means(&[Meaning::Peg, Meaning::Tower]) =>
            {
                is_open = is_bracketed;
            }
            _ => {}
        }
    }
    stacks
}
