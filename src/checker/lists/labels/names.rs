//! Tells the names of pegs from articles, keys and other words.

use super::Labeller;
use crate::checker::lists::fields::Field;
use crate::checker::lists::tokens::{Token, Word};
use crate::checker::lists::vocabulary::{Cue, side_named};

impl Labeller {
    /// Any word is a peg in "from red to blue" and "red -> blue".
    pub(super) fn stands_for_peg(&self, ahead: &[Token]) -> bool {
        if self.improvising {
            return self.lead.side == Some(Cue::To);
        }
        let mut ahead = ahead.iter().filter(|token| {
            use Token::{Colon, Comma, Quote};
            !matches!(
                token,
                Colon | Comma | Quote | Token::Cue(Cue::Peg | Cue::Tower | Cue::Filler)
            )
        });
        let is_linked = match ahead.next() {
            Some(Token::Cue(Cue::To)) => self.lead.side == Some(Cue::From),
            next => next == Some(&Token::Arrow),
        };
        is_linked
            && matches!(ahead.next(), Some(Token::Word(_) | Token::Name(_)))
            && !matches!(ahead.next(), Some(Token::Arrow | Token::Cue(Cue::To)))
    }

    /// Returns how many of the tokens ahead belong to the name.
    pub(super) fn name(&mut self, name: Word, ahead: &[Token], fields: &mut Vec<Field>) -> usize {
        use Token::{Close, Colon, Name, Number, Open, Quote};
        let is_cued = self.lead.side.is_some() || self.lead.noun == Some(Cue::Peg);
        let is_letter = |name: &Word| name.letter().is_some();
        let is_padding =
            |token: &&Token| matches!(token, Quote | Token::Cue(Cue::Peg | Cue::Tower));
        let mut next = ahead.iter().filter(|token| !is_padding(token));
        match (name.letter(), next.next(), next.next()) {
            (Some(b'n'), Some(Colon), _) => {
                self.cue(Cue::Disks, &[]);
                self.sums_up = false;
            }
            (Some(b'a' | b'i'), Some(Token::Word(word)), _)
                if !is_cued && may_follow_article(word.as_str()) =>
            {
                self.unknown_word();
            }
            // "B gives A disk 1" has no article.
            (Some(b'a'), Some(Token::Cue(Cue::Disk | Cue::Amount | Cue::Total)), then)
                if !is_cued && (fields.is_empty() || !matches!(then, Some(Number(_)))) => {}
            // "Source: A" and "the left peg (A)" only introduce the peg.
            (None, Some(Colon), Some(Name(_) | Number(_))) | (None, Some(Number(_)), _)
                if side_named(name).is_some() =>
            {
                self.introduce(name);
            }
            (None, Some(Name(letter)), _) | (None, Some(Open), Some(Name(letter)))
                if is_letter(letter) =>
            {
                self.introduce(name);
            }
            _ => {
                self.peg(name, fields);
                self.improvising = false;
                if let [Open, Name(alias), Close, ..] = ahead
                    && !is_letter(alias)
                {
                    return 3;
                }
            }
        }
        0
    }

    fn introduce(&mut self, name: Word) {
        self.lead.side = self.lead.side.or(side_named(name));
        self.cue(Cue::Peg, &[]);
    }
}

/// "A solution" has an article, but "A receives" and "leaves A for C" have a peg.
fn may_follow_article(word: &str) -> bool {
    let is_verb = word.strip_suffix('s').is_some_and(|stem| !stem.ends_with(['s', 'u', 'i']));
    word.is_ascii() && !is_verb && word != "for"
}
