//! Tells what a number counts or names, from the words before and after it.

use super::Labeller;
use crate::checker::lists::fields::{Break, Field, Role, Value};
use crate::checker::lists::tokens::Token;
use crate::checker::lists::vocabulary::Cue;

impl Labeller {
    /// Returns how many of the tokens ahead belong to the number.
    pub(super) fn number(
        &mut self,
        number: u64,
        ahead: &[Token],
        fields: &mut Vec<Field>,
    ) -> usize {
        let (lead, value) = (self.lead, Value::Number(number));
        let is_timing =
            lead.noun == Some(Cue::Time) || ahead.first() == Some(&Token::Cue(Cue::Time));
        if is_timing || lead.in_formula || ahead.first() == Some(&Token::Power) {
            self.lead.noun = lead.noun.filter(|_| !is_timing);
            return usize::from(ahead.first() == Some(&Token::Cue(Cue::Time)));
        }
        if let Some((role, used)) = self.role_from_words_after(number, ahead) {
            if role != Role::Size || lead.modifier != Some(Cue::Part) {
                self.push(value, role, fields);
            }
            self.lead.words = 1;
            return used;
        }
        let is_answer = lead.answers || matches!(ahead, [] | [Token::Stop]);
        match lead.noun {
            Some(Cue::Disk) => {
                self.push(value, Role::Disk, fields);
                // "Onto disk 2 on C" has not named its peg yet.
                self.lead.side = lead.side.filter(|_| lead.after != Some(Break::Arrow));
            }
            Some(Cue::Step) => self.push(value, Role::Step, fields),
            Some(Cue::Disks) if is_answer => self.push(value, Role::Size, fields),
            // The range in "Number of disks (1-10): 3".
            Some(Cue::Disks) if ahead.contains(&Token::Colon) => {}
            Some(Cue::Total) if is_answer => self.push(value, Role::Total, fields),
            Some(Cue::Peg) => self.push_peg(value, Role::Peg, fields),
            _ if lead.strays > 0 => self.push(value, Role::Loose, fields),
            _ => self.push_peg(value, Role::Loose, fields),
        }
        0
    }

    /// "3 disks", "7 moves", "2nd disk", 第1步 and 1号盘, with the number of tokens that say so.
    fn role_from_words_after(&mut self, number: u64, ahead: &[Token]) -> Option<(Role, usize)> {
        use Cue::{Amount, Counter, Disk, Disks, From, Layer, Step, Steps, Suffix};
        let is_ordinal = self.lead.modifier == Some(Cue::Ordinal);
        if !is_ordinal && matches!(self.lead.noun, Some(Disk | Step | Cue::Peg)) {
            return matches!(ahead, [Token::Cue(Suffix), Token::Cue(Disk), ..])
                .then_some((Role::Disk, 2));
        }
        let cue = |index: usize| match ahead.get(index) {
            Some(&Token::Cue(cue)) => Some(cue),
            _ => None,
        };
        let skipped = usize::from(cue(0) == Some(Counter) || ahead.first() == Some(&Token::Dash));
        let has_own_number = matches!(
            ahead.get(skipped + 1),
            Some(Token::Number(_) | Token::Colon | Token::Cue(Amount))
        );
        Some(match (cue(skipped)?, cue(skipped + 1)) {
            (Suffix, Some(Disk)) => (Role::Disk, skipped + 2),
            (Disk | Layer, _) if is_ordinal => (Role::Disk, skipped + 1),
            (Step | Steps, _) if is_ordinal => (Role::Step, skipped + 1),
            (Disk, _) if cue(0) != Some(Counter) => {
                (!has_own_number).then_some((Role::Size, skipped + 1))?
            }
            (Disk | Disks | Layer, _) => {
                self.sums_up |= number != 1;
                (Role::Size, skipped + 1)
            }
            (Steps, Some(From)) => {
                self.sums_up = true;
                (Role::Loose, skipped + 1)
            }
            (Steps, _) => (Role::Total, skipped + 1),
            _ => return None,
        })
    }
}
