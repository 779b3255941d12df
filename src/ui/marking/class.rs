//! A class's files, marked on one assignment.

use crate::checker::{Assignment, CheckError, Checker, Findings, Marked, Tally};
use crate::platform::background::GoOn;
use crate::platform::document::Document;
use crate::platform::system::LIST_LIMITS;
use crate::text::printable;

/// So many letters after a difference are enough to know a name by.
const LONGEST_WORD: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    File,
    Verdict,
    Moves,
    Diagnosis,
}

/// One list of one file, or a file that has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ListId {
    pub file: usize,
    pub list: usize,
}

#[derive(Debug, Default)]
pub struct Class {
    pub documents: Vec<Document>,
    /// What they were marked on.
    pub assignment: Assignment,
    pub marked: Vec<Marked>,
    /// For each file, how much of its name tells it from the others.
    pub telling_bytes: Vec<usize>,
    pub tally: Tally,
    /// In the table's order.
    pub rows: Vec<ListId>,
    pub sorted_by: Column,
    pub descending: bool,
    /// The one that was last put on the board.
    pub current: Option<ListId>,
}

impl Class {
    /// None if it is cancelled.
    pub fn mark(documents: Vec<Document>, assignment: Assignment, go_on: GoOn<'_>) -> Option<Self> {
        let mut checker = Checker::new(assignment.clone(), LIST_LIMITS);
        let mut class = Self::default();
        for (file, (document, name)) in
            documents.iter().zip(Document::short_names(&documents)).enumerate()
        {
            let mut go_on = |share: f32| go_on((file as f32 + share) / documents.len() as f32);
            let bytes = document.read(LIST_LIMITS.bytes).map_err(CheckError::from);
            let marked =
                Marked::new(name, bytes.and_then(|bytes| checker.check(&bytes, &mut go_on)));
            if !go_on(1.0) {
                return None;
            }
            class.rows.extend(
                (0..marked.lists.as_ref().map_or(1, Vec::len)).map(|list| ListId { file, list }),
            );
            class.tally.add(&marked);
            class.marked.push(marked);
        }
        let names: Vec<String> = class.marked.iter().map(|it| printable(&it.file)).collect();
        Some(Self { documents, assignment, telling_bytes: telling_bytes(&names), ..class })
    }

    pub fn findings(&self, row: ListId) -> Result<&Findings, &CheckError> {
        self.marked[row.file].lists.as_ref().map(|lists| &lists[row.list])
    }

    /// Rows that tie stay in the order of their files.
    pub fn sort(&mut self, column: Column, descending: bool) {
        let mut rows = std::mem::take(&mut self.rows);
        let key = |row: &ListId| match (column, self.findings(*row)) {
            (Column::File, _) => (0, "", Some(*row)),
            (Column::Verdict, Ok(list)) => (list.verdict as u128, "", None),
            (Column::Moves, Ok(list)) => (list.moves, "", None),
            (Column::Diagnosis, Ok(list)) => {
                list.diagnoses.first().map_or((1, "", None), |it| (0, it.bug.names(), None))
            }
            (_, Err(_)) => (u128::MAX, "", None),
        };
        rows.sort_by(|one, other| {
            if descending { key(other).cmp(&key(one)) } else { key(one).cmp(&key(other)) }
                .then(one.cmp(other))
        });
        self.rows = rows;
        self.sorted_by = column;
        self.descending = descending;
    }

    /// Where the current row stands in the table, counting from 0.
    pub fn place(&self) -> Option<usize> {
        self.rows.iter().position(|&row| Some(row) == self.current)
    }

    /// The row after the current one, or before it.
    pub fn neighbour(&self, onward: bool) -> Option<ListId> {
        let place = self
            .place()
            .map_or(Some(0), |place| if onward { Some(place + 1) } else { place.checked_sub(1) });
        self.rows.get(place?).copied()
    }
}

/// For each name, the end of the word in which it parts from the name that is most like it.
fn telling_bytes(names: &[String]) -> Vec<usize> {
    let mut sorted: Vec<&str> = names.iter().map(String::as_str).collect();
    sorted.sort_unstable();
    let telling = |name: &String| {
        let place = sorted.partition_point(|other| *other < name.as_str());
        let neighbours = [place.checked_sub(1), Some(place + 1)].into_iter().flatten();
        let shared =
            |other: &&str| name.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
        let shared = neighbours.filter_map(|it| sorted.get(it)).map(shared).max().unwrap_or(0);
        let mut rest = name.char_indices().filter(|&(at, _)| at > shared).take(LONGEST_WORD);
        let end =
            rest.clone().find(|(_, c)| !c.is_alphanumeric()).or_else(|| rest.nth(LONGEST_WORD - 1));
        end.map_or(name.len(), |(at, _)| at)
    };
    names.iter().map(telling).collect()
}
