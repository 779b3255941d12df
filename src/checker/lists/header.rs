//! Column headings, which name the values of the rows below them in any order.

use super::fields::{Field, Role, Value};
use super::tokens::Token;
use super::vocabulary::{Cue, side_named};

const MOST_COLUMNS: usize = 64;

pub struct Header {
    /// None where only spaces divide the columns.
    pub delimiter: Option<Token>,
    /// None for a column that has nothing to do with the move.
    columns: Vec<Option<Role>>,
}

impl Header {
    /// The line as a header, if it names the columns of the pegs.
    pub fn read(line: &[Token]) -> Option<Self> {
        // In JSON and Python the headings are the first innermost list.
        let first_list = line.iter().position(|&token| token == Token::Close).and_then(|close| {
            let open = line[..close].iter().rposition(|&token| token == Token::Open)?;
            Self::of_cells(&line[open + 1..close])
        });
        first_list.or_else(|| Self::of_cells(line))
    }

    fn of_cells(tokens: &[Token]) -> Option<Self> {
        use Token::{Arrow, Bar, Colon, Comma, Number, Semicolon, Tab};
        if tokens.iter().any(|token| matches!(token, Number(_) | Arrow | Colon)) {
            return None;
        }
        let delimiter = [Bar, Tab, Semicolon, Comma].into_iter().find(|mark| tokens.contains(mark));
        let columns: Vec<Option<Role>> = if let Some(delimiter) = delimiter {
            tokens.split(|&token| token == delimiter).take(MOST_COLUMNS).map(heading).collect()
        } else {
            let words = tokens.iter().filter(|token| match token {
                Token::Cue(cue) => {
                    !matches!(cue, Cue::Peg | Cue::Tower | Cue::Amount | Cue::Filler)
                }
                other => matches!(other, Token::Name(_) | Token::Word(_)),
            });
            let column = |word: &Token| match word {
                Token::Name(name) if name.letter().is_some_and(|letter| letter != b'n') => None,
                Token::Word(_) => None,
                _ => heading(&[*word]),
            };
            words.take(MOST_COLUMNS).map(|word| column(word).map(Some)).collect::<Option<_>>()?
        };
        let count = |role| columns.iter().filter(|&&column| column == Some(role)).count();
        let is_header = match (count(Role::From), count(Role::To)) {
            (1, 1) => true,
            // The rows under "disk, to" are no moves, and must not pass for pairs of pegs.
            (0, 1) | (1, 0) => {
                delimiter.is_some() && count(Role::Disk) == 1 && !columns.contains(&None)
            }
            _ => false,
        };
        is_header.then_some(Self { delimiter, columns })
    }

    /// Keeps the first value of each useful column, if the line fills both of the pegs' columns.
    /// False for a row of this table that lacks one.
    pub fn label_cells(&self, fields: &mut Vec<Field>) -> bool {
        let role = |field: &Field| self.columns.get(usize::from(field.column)).copied().flatten();
        let has = |side| fields.iter().any(|field| role(field) == Some(side));
        if names_sides(fields) {
            return true;
        }
        if !has(Role::From) || !has(Role::To) {
            return fields.iter().all(|field| field.column == 0 || field.follows_bracket());
        }
        fields.dedup_by_key(|field| field.column);
        fields.retain_mut(|field| role(field).map(|role| field.role = role).is_some());
        true
    }

    /// Labels a row of bare values in order, and returns where its pegs are. Numbers may lead
    /// that have no heading, as a data frame's index does.
    pub fn label_row(&self, row: &mut [Field]) -> Option<(usize, usize)> {
        let unheaded = row.len().checked_sub(self.columns.len()).filter(|&count| count <= 1)?;
        let place =
            |side| Some(self.columns.iter().position(|&role| role == Some(side))? + unheaded);
        let (from, to) = (place(Role::From)?, place(Role::To)?);
        if names_sides(row) || row[from].is_name() != row[to].is_name() {
            return None;
        }
        for (field, role) in row[unheaded..].iter_mut().zip(&self.columns) {
            field.role = role.unwrap_or_default();
        }
        Some((from, to))
    }
}

/// Where pegs are called "source" and "target", a line of those words is a move, not a header.
fn names_sides(fields: &[Field]) -> bool {
    fields.iter().any(|field| {
        matches!(field.value, Value::Name(name)
            if name.letter().is_none() && side_named(name).is_some())
    }) && !fields.iter().any(|field| field.column > 1 || field.number().is_some())
}

fn heading(cell: &[Token]) -> Option<Role> {
    let cues = cell.iter().filter_map(|token| match *token {
        Token::Cue(cue) => Some(cue),
        Token::Name(name) if name.letter() == Some(b'n') => Some(Cue::Amount),
        Token::Name(name) => side_named(name),
        _ => None,
    });
    let has = |wanted: &[Cue]| cues.clone().any(|cue| wanted.contains(&cue));
    // "Disks on A" and "Time to solve" are no side of a move.
    let is_other = has(&[Cue::Disks, Cue::Time])
        || cell.iter().any(|token| matches!(token, Token::Name(name) if name.letter().is_some()));
    match (has(&[Cue::From]), has(&[Cue::To])) {
        (true, false) if !is_other => Some(Role::From),
        (false, true) if !is_other => Some(Role::To),
        (false, false) if has(&[Cue::Disk]) => Some(Role::Disk),
        (false, false) if has(&[Cue::Step, Cue::Steps, Cue::Move, Cue::Amount]) => {
            Some(Role::Loose)
        }
        _ => None,
    }
}
