//! Which side of a move a value is on, where no plain "from" or "to" stands just before it: by a
//! postposition, or by a word such as "de" or "a" that means other things too.

use crate::checker::lines::Hint::{AfterSource, AfterTarget, Article, BeforeSource, BeforeTarget};
use crate::checker::lines::Meaning::{
    self, Amount, Filler, From, FromAfter, On, Ordinal, Peg, Source, Spare, Target, To, ToAfter,
    Tower, Via, ViaAfter,
};
use crate::checker::lines::Token;

/// The other peg of a move, with its words, is within so many tokens.
const REACH: usize = 24;

#[derive(Clone, Copy)]
struct Side {
    meaning: Meaning,
    /// Its word has no other use.
    is_sure: bool,
}

impl Side {
    fn sure(meaning: Meaning) -> Self {
        Self { meaning, is_sure: true }
    }

    fn hinted(meaning: Meaning) -> Self {
        Self { meaning, is_sure: false }
    }

    /// The side that a word gives to the value after it.
    fn before(word: &Token) -> Option<Self> {
        match word.meaning() {
            Some(side @ (From | To | On | Via)) => Some(Self::sure(side)),
            _ if word.hints(BeforeSource) => Some(Self::hinted(From)),
            _ => word.hints(BeforeTarget).then_some(Self::hinted(To)),
        }
    }

    /// The side that a word gives to the value before it.
    fn after(word: &Token) -> Option<Self> {
        match word.meaning() {
            Some(FromAfter) => Some(Self::sure(From)),
            Some(ToAfter) => Some(Self::sure(To)),
            Some(ViaAfter) => Some(Self::sure(Via)),
            _ if word.hints(AfterSource) => Some(Self::hinted(From)),
            _ => word.hints(AfterTarget).then_some(Self::hinted(To)),
        }
    }
}

/// One of `From`, `To`, `On` and `Via`. A hint holds only if a like value is on the other side, and
/// none is surely on this one. So Polish "z A do C" is not taken for Portuguese.
pub fn side(tokens: &[Token], at: usize) -> Option<Meaning> {
    let start = at.saturating_sub(REACH);
    let near = &tokens[start..tokens.len().min(at + REACH)];
    if !near.iter().any(|token| token.is_particle()) {
        return None;
    }
    let sides = sides(near);
    let own = sides[at - start]?;
    let kind = |token: &Token| (token.is_number(), token.is_peg_name());
    let alike = near.iter().zip(&sides).filter(|(token, _)| kind(token) == kind(&tokens[at]));
    let mut others = alike.filter_map(|(_, side)| side.filter(|it| it.meaning != Via));
    let is_opposite = |other: Side| (other.meaning == From) != (own.meaning == From);
    let is_borne_out = others.clone().any(is_opposite)
        && !others.any(|it| it.is_sure && it.meaning == own.meaning);
    (own.is_sure || is_borne_out).then_some(own.meaning)
}

/// For each token. Reading from the left tells the peg from the preposition in "de a a c".
fn sides(tokens: &[Token]) -> Vec<Option<Side>> {
    let mut sides: Vec<Option<Side>> = vec![None; tokens.len()];
    // A preposition that waits for its value, and a value that may yet get a postposition.
    let mut waiting: Option<Side> = None;
    let mut last: Option<usize> = None;
    for (at, token) in tokens.iter().enumerate() {
        let is_name = token.is_peg_name();
        if waiting.is_some() && is_article(token, tokens.get(at + 1)) {
            continue;
        }
        if let Some((value, side)) = last.zip(Side::after(token)) {
            if sides[value].is_none_or(|it| side.is_sure && !it.is_sure) {
                sides[value] = Some(side);
            }
            (waiting, last) = (None, None);
        } else if let Some(side) = Side::before(token).filter(|_| waiting.is_none() || !is_name) {
            // In "à la tour de droite", the second one only means "of".
            waiting = waiting.filter(|_| !side.is_sure).or(Some(side));
            last = is_name.then_some(at);
        } else if is_name && !last.is_some_and(|it| describes(token, &tokens[it]))
            || is_unknown_value(token)
        {
            sides[at] = waiting.take();
            last = Some(at);
        } else if !is_name && !is_passed_over(tokens, at) {
            (waiting, last) = (None, None);
        }
    }
    sides
}

/// As in "para a haste" and "para a esquerda", but not "de a a c".
fn is_article(token: &Token, next: Option<&Token>) -> bool {
    let is_noun = |next: &Token| {
        let is_name = next.is_peg_name() && (next.is_capital || !next.is_letter());
        next.means(&[Peg, Tower]) || is_name && !token.is_capital
    };
    token.hints(Article) && next.is_some_and(is_noun)
}

/// As the role does in "A (kaynak) çubuğundan", but not in "a destino".
fn describes(role: &Token, peg: &Token) -> bool {
    role.means(&[Source, Spare, Target]) && peg.is_letter() && peg.is_capital
}

fn is_unknown_value(token: &Token) -> bool {
    token.is_value() && !token.is_known()
}

/// What may stand between a value and its word. "De número 1" is no place, but "de la torre número
/// 1" is.
fn is_passed_over(tokens: &[Token], at: usize) -> bool {
    let token = tokens[at];
    token.means(&[Peg, Tower, Filler, Ordinal])
        || token.is_mark("():=#.")
        || token.means(&[Amount]) && at > 0 && tokens[at - 1].means(&[Peg, Tower])
}
