//! Follows the arrows, brackets and punctuation between fields.

use super::{LOOKAHEAD, Labeller};
use crate::checker::lists::fields::{Break, Field, Role};
use crate::checker::lists::tokens::Token;
use crate::checker::lists::vocabulary::Cue;

impl Labeller {
    fn open_list(&mut self, fields: &mut Vec<Field>) {
        if self.holder_depth.is_none() && self.total_depth() > 0 {
            (self.holder_depth, self.tone.opens_list) = (Some(self.total_depth()), true);
            let recent = fields.len().saturating_sub(LOOKAHEAD);
            fields.extract_if(recent.., |field| field.is_side()).for_each(drop);
        }
    }

    pub(super) fn mark(&mut self, mark: Token, fields: &mut Vec<Field>) {
        if mark == Token::Open && self.lead.answers && self.lead.noun == Some(Cue::Total) {
            self.open_list(fields);
        }
        if mark == Token::Close && self.holder_depth == Some(self.total_depth()) {
            self.holder_depth = None;
        }
        let lead = &mut self.lead;
        if Some(mark) == self.delimiter && self.depth == 0 && !self.quoted {
            self.column = self.column.saturating_add(1);
        }
        let follows_number = matches!(self.previous, Some(Token::Number(_)));
        let parting = match mark {
            Token::Arrow | Token::BackArrow => {
                let Some(last) = fields.last_mut().filter(|last| last.line == self.line) else {
                    return;
                };
                if mark == Token::BackArrow {
                    last.role = Role::To;
                }
                let side = if mark == Token::Arrow { Cue::To } else { Cue::From };
                (lead.side, lead.noun, lead.strays) = (Some(side), None, 0);
                lead.after = Some(Break::Arrow);
                return;
            }
            Token::Open => {
                self.depth = self.depth.saturating_add(1);
                lead.opened = lead.opened.saturating_add(1);
                if lead.answers && matches!(lead.noun, Some(Cue::Disks | Cue::Total)) {
                    lead.noun = None;
                }
                if lead.closed == 0 {
                    return;
                }
                Break::Brackets
            }
            Token::Close => {
                self.tone.has_empty_brackets |= self.previous == Some(Token::Open);
                self.depth = self.depth.saturating_sub(1);
                (lead.closed, lead.side) = (lead.closed.saturating_add(1), None);
                Break::Colon
            }
            Token::Colon => {
                (lead.answers, lead.in_formula, self.sums_up) = (true, false, false);
                Break::Colon
            }
            Token::Quote => return self.quoted = !self.quoted,
            Token::Power => return lead.in_formula = true,
            Token::Dash => Break::Dash,
            // The stop in "2. A->B" and "No. 2" ends no sentence.
            Token::Stop if follows_number || self.previous == Some(Token::Cue(Cue::Amount)) => {
                Break::Colon
            }
            Token::Stop => Break::Stop,
            Token::Comma => Break::Comma,
            Token::Bar => Break::Bar,
            Token::Semicolon => Break::Semicolon,
            _ => return,
        };
        if parting >= Break::Stop {
            self.sums_up = false;
        }
        // In "move(from, A, to, C)" a comma follows the cue itself.
        if parting >= Break::Comma && !matches!(self.previous, Some(Token::Cue(_))) {
            (lead.side, lead.noun) = (None, None);
        }
        lead.after = lead.after.max(Some(parting));
    }
}
