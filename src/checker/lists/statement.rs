//! Sorts the fields of one line, or of one bracketed record, into rows and claims.

use super::fields::{Break, Field, Role};
use super::groups::{self, Group};
use super::header::Header;
use super::labels::Tone;
use super::sheet::{MOST_CELLS, Shape, Sheet};
use super::{Claim, Gap, Subject};

/// This many unknown words make a line prose.
const PROSE_WORDS: usize = 4;
/// The last moves of an incomplete line may lack fields that are still to come.
const GROUPS_HELD_BACK: usize = 2;

#[derive(Clone, Copy, Default)]
pub struct Context {
    pub tone: Tone,
    pub trailing_words: u8,
    pub is_complete: bool,
    pub is_whole_line: bool,
    pub is_header: bool,
}

#[derive(Default)]
pub struct Recorder {
    pub sheet: Sheet,
    pub header: Option<Header>,
    // Kept between lines to save allocating.
    groups: Vec<Group>,
    cells: Vec<Field>,
}

impl Recorder {
    /// Takes the fields out, except for the end of an incomplete line.
    pub fn record(&mut self, fields: &mut Vec<Field>, context: Context) {
        let header = self.header.as_ref().filter(|_| context.is_whole_line && !context.is_header);
        let lacks_cell = header.is_some_and(|header| !header.label_cells(fields));
        let mut claims = take_claims(fields, context).into_iter().peekable();
        let mut groups = std::mem::take(&mut self.groups);
        groups::find(fields, !context.tone.has_empty_brackets && !lacks_cell, &mut groups);
        let mut end = fields.len();
        if !context.is_complete && groups.len() > GROUPS_HELD_BACK {
            end = groups[groups.len() - GROUPS_HELD_BACK].fields.start;
            groups.truncate(groups.len() - GROUPS_HELD_BACK);
        }
        let alone = groups.len() == 1 && context.is_whole_line;
        let mut read = 0;
        // As in "7 1 3 1 2 …".
        if groups.first().is_some_and(|group| group.fields.start == 1)
            && fields[0].opened == 0
            && let Some(count) = fields[0].number()
        {
            let (subject, line) = (Subject::Unsaid, fields[0].line);
            self.sheet.add_claim(Claim { subject, count, line, before: 0, is_firm: true });
            read = 1;
        }
        for group in &groups {
            while let Some(claim) = claims.next_if(|claim| claim.before <= group.fields.start) {
                self.sheet.add_claim(claim);
            }
            self.pass_over(&fields[read..group.fields.start], true);
            self.add_row(fields, group, alone, context);
            read = group.fields.end;
        }
        claims.for_each(|claim| self.sheet.add_claim(claim));
        self.pass_over(&fields[read..end], lacks_cell || !groups.is_empty());
        // A line of several moves may be a whole list.
        if !alone && context.is_complete && !groups.is_empty() {
            self.sheet.widen_gap(Gap::Blank);
        }
        fields.drain(..end);
        self.groups = groups;
    }

    /// Notes fields that are in no row, and that look like the remains of a move.
    fn pass_over(&mut self, fields: &[Field], among_moves: bool) {
        let has_number = fields.iter().any(|field| field.role == Role::Disk);
        for field in fields {
            let is_arrow_tip = field.is_side() && field.after == Break::Arrow;
            let is_half_move = field.role == Role::From || field.role == Role::To && has_number;
            if among_moves || (is_arrow_tip || is_half_move) && !field.sums_up {
                self.sheet.suspect.insert(field.line);
            }
        }
    }

    fn add_row(&mut self, fields: &mut [Field], group: &Group, alone: bool, context: Context) {
        let start = group.fields.start;
        let row = &mut fields[group.fields.clone()];
        let link = (group.link.map(|(from, to)| (from - start, to - start)))
            .or_else(|| self.header.as_ref()?.label_row(row));
        let mut names = (0..row.len()).filter(|&index| row[index].is_name());
        let pegs =
            link.or_else(|| groups::half_link(row)).or_else(|| names.next().zip(names.next()));
        let mut shape = Shape::default();
        shape.alone = alone;
        if alone {
            shape.words = row
                .iter()
                .fold(context.trailing_words, |sum, field| sum.saturating_add(field.words));
            shape.in_prose = context.tone.unknown_words >= PROSE_WORDS;
        }
        shape.style.linked = link.is_some();
        shape.style.named = pegs.is_some_and(|(from, _)| row[from].is_name());
        shape.style.sums_up = row[pegs.map_or(0, |(from, _)| from)].sums_up
            && row.iter().all(|field| field.role != Role::Disk);
        if row[0].closed > 1 && row[0].opened > 1 {
            self.sheet.widen_gap(Gap::Blank);
        }
        let is_unused = |index: usize| pegs.is_some_and(|(from, to)| index != from && index != to);
        if (0..row.len()).any(|index| row[index].role == Role::From && is_unused(index)) {
            self.sheet.suspect.insert(row[0].line);
        }
        choose_cells(row, pegs, &mut self.cells);
        self.sheet.add_row(shape, &self.cells);
    }
}

/// The pegs, and the numbers that may be the disk or the step.
fn choose_cells(row: &[Field], pegs: Option<(usize, usize)>, cells: &mut Vec<Field>) {
    let last_peg = pegs.map_or(row.len(), |(from, to)| from.max(to));
    // Several values after the pegs picture the stacks.
    let has_picture =
        row.iter().skip(last_peg + 1).filter(|field| field.role == Role::Loose).count() > 1;
    cells.clear();
    for (index, &field) in row.iter().enumerate() {
        let role = match (pegs, field.role) {
            (Some((from, _)), _) if index == from => Role::From,
            (Some((_, to)), _) if index == to => Role::To,
            _ if field.is_name() => continue,
            (_, Role::Disk | Role::Step | Role::Size) => field.role,
            _ if index > last_peg && has_picture => continue,
            _ => Role::Loose,
        };
        if role == Role::Loose || cells.iter().all(|cell| cell.role != role) {
            cells.push(Field { role, ..field });
        }
        // Numbers far ahead of the pegs are dates and times. Five roles leave one cell loose.
        if cells.len() > MOST_CELLS
            && let Some(first) = cells.iter().position(|cell| cell.role == Role::Loose)
        {
            cells.remove(first);
        }
    }
}

/// Removes the counts of disks and moves. Each claim's `before` is its place among the rest.
fn take_claims(fields: &mut Vec<Field>, context: Context) -> Vec<Claim> {
    let is_count = |field: &Field| matches!(field.role, Role::Size | Role::Total);
    let mut claims = Vec::new();
    if fields.len() > 1 && !fields.iter().any(is_count) {
        return claims;
    }
    let has_link = fields.iter().any(|field| field.role == Role::To);
    let is_firm = context.tone.unknown_words < PROSE_WORDS && !(has_link && fields.len() <= 4);
    let is_bare = |field: &Field| field.words == 0 && context.trailing_words == 0;
    let mut kept = 0;
    for index in 0..fields.len() {
        let field = fields[index];
        let next = fields.get(index + 1).filter(|next| !next.follows_bracket());
        let leads_move = next.is_some_and(|next| {
            next.words == 0 && next.after <= Break::Comma
                || next.role == Role::To && next.words <= 1
        });
        let is_in_move = has_link
            && !field.sums_up
            && (next.is_some() || kept > 0 && fields[kept - 1].is_side() && field.closed == 0);
        let subject = match field.role {
            Role::Size if !leads_move && !is_in_move || field.sums_up => Some(Subject::Disks),
            Role::Total if !leads_move || next.is_some_and(|next| next.after == Break::Comma) => {
                Some(Subject::Moves)
            }
            Role::Loose if fields.len() == 1 && (is_bare(&field) || context.tone.prompts) => {
                Some(if context.tone.prompts { Subject::Disks } else { Subject::Unsaid })
            }
            _ => None,
        };
        if let Some((subject, count)) = subject.zip(field.number()) {
            claims.push(Claim { subject, count, line: field.line, before: kept, is_firm });
        } else {
            fields[kept] = field;
            kept += 1;
        }
    }
    fields.truncate(kept);
    claims
}
