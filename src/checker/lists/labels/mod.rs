//! Turns a line's tokens into fields, giving each the role that its wording shows.

mod marks;
mod names;
mod numbers;

use super::fields::{Break, Field, Role, Value};
use super::tokens::{Token, Word};
use super::vocabulary::Cue;

/// No token's meaning depends on more than this many after it.
pub const LOOKAHEAD: usize = 8;
/// "To the top of the empty peg C" still leads to C.
const MOST_WORDS_BEFORE_PEG: u8 = 2;

/// What has been seen since the last field.
#[derive(Clone, Copy, Default)]
struct Lead {
    side: Option<Cue>,
    noun: Option<Cue>,
    /// `Ordinal`, `Amount` or `Part`.
    modifier: Option<Cue>,
    after: Option<Break>,
    opened: u8,
    closed: u8,
    words: u8,
    /// Unknown words since the side was named.
    strays: u8,
    answers: bool,
    in_formula: bool,
}

/// What a line holds besides its fields.
#[derive(Clone, Copy, Default)]
pub struct Tone {
    pub unknown_words: usize,
    pub prompts: bool,
    /// As in a picture of the pegs, `[3, 2] [] [1]`.
    pub has_empty_brackets: bool,
    /// A key such as `"moves": [` shows that the pegs named before it describe the task.
    pub opens_list: bool,
}

#[derive(Default)]
pub struct Labeller {
    pub tone: Tone,
    line: u32,
    lead: Lead,
    sums_up: bool,
    /// The last field was a word that only its place showed to be a peg.
    improvising: bool,
    delimiter: Option<Token>,
    column: u8,
    /// Brackets open since the line began, and from earlier lines.
    depth: u8,
    outer_depth: u8,
    /// The depth of the object whose key, such as `"moves"`, holds the list.
    holder_depth: Option<u8>,
    quoted: bool,
    previous: Option<Token>,
}

impl Labeller {
    /// `delimiter` divides the columns of the table that the line is in.
    pub fn begin_line(&mut self, line: u32, outer_depth: u8, delimiter: Option<Token>) {
        // A key such as `"from": [` still leads to the value on the next line.
        let keeps_side = self.previous == Some(Token::Open) && self.lead.side.is_some();
        let lead = if keeps_side { self.lead } else { Lead::default() };
        let holder_depth = self.holder_depth.filter(|&depth| depth <= outer_depth);
        *self = Self { line, lead, delimiter, outer_depth, holder_depth, ..Self::default() };
    }

    /// A closing colon counts, since it makes a heading of the line.
    pub fn trailing_words(&self) -> u8 {
        self.lead.words.saturating_add(self.lead.answers.into())
    }

    /// Reads at least the tokens before `end`, and returns how many it read.
    pub fn label(&mut self, tokens: &[Token], end: usize, fields: &mut Vec<Field>) -> usize {
        let mut at = 0;
        while at < end {
            let ahead = &tokens[at + 1..tokens.len().min(at + 1 + LOOKAHEAD)];
            let token = tokens[at];
            at += 1;
            match token {
                Token::Number(number) => at += self.number(number, ahead, fields),
                Token::Name(name) => at += self.name(name, ahead, fields),
                Token::Word(word) if self.stands_for_peg(ahead) => {
                    self.peg(word, fields);
                    self.improvising = !self.improvising;
                }
                Token::Word(_) => self.unknown_word(),
                Token::Cue(cue) => self.cue(cue, ahead),
                mark => self.mark(mark, fields),
            }
            self.previous = Some(token);
        }
        at
    }

    fn push(&mut self, value: Value, role: Role, fields: &mut Vec<Field>) {
        let Lead { after, opened, closed, words, .. } = std::mem::take(&mut self.lead);
        let (line, column, sums_up) = (self.line, self.column, self.sums_up);
        let after = after.unwrap_or(Break::Space);
        fields.push(Field { value, role, line, column, after, opened, closed, words, sums_up });
    }

    fn peg(&mut self, name: Word, fields: &mut Vec<Field>) {
        self.push_peg(Value::Name(name), Role::Loose, fields);
    }

    fn push_peg(&mut self, value: Value, otherwise: Role, fields: &mut Vec<Field>) {
        match self.lead.side {
            // The start and the goal, beside the list, are no move.
            Some(_) if self.holder_depth == Some(self.total_depth()) => self.lead.side = None,
            Some(Cue::From) => self.push(value, Role::From, fields),
            Some(Cue::To) => self.push(value, Role::To, fields),
            // A move has no use for a third peg, but the description of a task has.
            Some(_) => {
                self.lead.side = None;
                self.sums_up = true;
                fields.iter_mut().rev().take(2).for_each(|field| field.sums_up = true);
            }
            None => self.push(value, otherwise, fields),
        }
    }

    fn total_depth(&self) -> u8 {
        self.outer_depth.saturating_add(self.depth)
    }

    fn unknown_word(&mut self) {
        self.tone.unknown_words += 1;
        let lead = &mut self.lead;
        (lead.words, lead.strays) = (lead.words.saturating_add(1), lead.strays.saturating_add(1));
        lead.in_formula = false;
        lead.side = lead.side.filter(|_| lead.strays <= MOST_WORDS_BEFORE_PEG);
        lead.noun = lead.noun.filter(|noun| !matches!(noun, Cue::Disk | Cue::Step | Cue::Peg));
    }

    fn cue(&mut self, cue: Cue, ahead: &[Token]) {
        let lead = &mut self.lead;
        lead.words = lead.words.saturating_add(1);
        match cue {
            Cue::From | Cue::To | Cue::Via => {
                (lead.side, lead.strays) = (Some(cue), 0);
                lead.noun = lead.noun.filter(|&noun| noun == Cue::Disks && !lead.answers);
            }
            Cue::Tower if lead.side.is_none() && !starts_with_value(ahead) => self.sums_up = true,
            Cue::Peg | Cue::Tower => lead.noun = Some(Cue::Peg),
            Cue::Disk if lead.modifier == Some(Cue::Amount) && !lead.answers => {
                lead.noun = Some(Cue::Disks);
            }
            Cue::Disk | Cue::Step | Cue::Time => (lead.noun, lead.answers) = (Some(cue), false),
            Cue::Disks | Cue::Layer => {
                (lead.noun, lead.side, lead.answers) = (Some(Cue::Disks), None, false);
                self.sums_up = true;
            }
            Cue::Steps | Cue::Total => (lead.noun, lead.answers) = (Some(Cue::Total), false),
            // 盘子数：3 counts the disks, but "disk number: 1, from A" names one.
            Cue::Amount if lead.noun == Some(Cue::Disk) => {
                if self.tone.prompts || matches!(ahead, [_, Token::Number(_)]) && self.depth == 0 {
                    lead.noun = Some(Cue::Disks);
                }
            }
            Cue::Amount | Cue::Ordinal | Cue::Part => lead.modifier = Some(cue),
            Cue::Move => {
                lead.side = None;
                lead.noun = lead.noun.filter(|_| !lead.answers);
            }
            Cue::Task => self.sums_up = true,
            Cue::Prompt => self.tone.prompts = true,
            Cue::Suffix | Cue::Counter | Cue::Filler => {}
        }
    }
}

fn starts_with_value(tokens: &[Token]) -> bool {
    matches!(tokens.first(), Some(Token::Name(_) | Token::Number(_)))
}
