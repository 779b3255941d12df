//! Unfolds JSON and JSON Lines into a row for each record.

use std::collections::BTreeMap;

use serde::Deserializer as _;
use serde::de::{self, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::row::{Content, offset};
use super::table::Header;
use super::{Meaning, ReadError, ReadResult, Take, symbols};

/// How deep brackets may nest.
pub const MAX_NESTING: usize = 64;
/// An object or a flat array that is longer than this holds more than one move.
const RECORD_BYTES: usize = 4096;
/// A picture of the stacks opens a bracket for itself, and one for each of up to four pegs.
const PICTURE_BRACKETS: usize = 5;
/// What surrounds a value in a flat array.
const CELL_FRAME: [char; 7] = ['[', ']', '"', ' ', '\t', '\r', '\n'];

pub fn is_json(file: &str) -> ReadResult<bool> {
    let mut opening = file.matches(|c: char| !c.is_whitespace()).take_while(|&c| c == "[");
    if let Some(bracket) = opening.nth(MAX_NESTING) {
        return Err(too_deep(file, bracket));
    }
    // Values that share a line, as in `[3, 2] [] [1]`, are text that only looks like JSON.
    let has_own_line = |json: &str| file[..offset(file, json)].trim_start().contains('\n');
    let is_record = |(index, json): (usize, Option<&str>)| {
        json.is_some_and(|json| is_container(json) && (index != 1 || has_own_line(json)))
    };
    Ok(is_container(file.trim_start()) && values(file).enumerate().all(is_record))
}

/// None where the text stops being JSON.
fn values(file: &str) -> impl Iterator<Item = Option<&str>> {
    let values = serde_json::Deserializer::from_str(file).into_iter::<&RawValue>();
    values.map(|value| value.ok().map(RawValue::get))
}

pub fn rows(file: &str, take: Take<'_>) -> ReadResult {
    let mut walk = Walk { file, header: None, take };
    let mut values = values(file).flatten().peekable();
    let first = values.next();
    // Each of several values is a record, as if they were in an array.
    let depth = usize::from(values.peek().is_some());
    first.into_iter().chain(values).try_for_each(|json| walk.value(json, depth))
}

/// Goes through an array without holding its elements.
fn each_element(array: &str, take: impl FnMut(&str) -> ReadResult) -> ReadResult {
    struct Elements<'a, Take> {
        take: Take,
        outcome: &'a mut ReadResult,
    }

    impl<'de, Take: FnMut(&str) -> ReadResult> Visitor<'de> for Elements<'_, Take> {
        type Value = ();

        fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            formatter.write_str("an array")
        }

        fn visit_seq<Seq: SeqAccess<'de>>(mut self, mut elements: Seq) -> Result<(), Seq::Error> {
            while let Some(element) = elements.next_element::<&RawValue>()? {
                *self.outcome = (self.take)(element.get());
                self.outcome.map_err(|_| de::Error::custom("stopped"))?;
            }
            Ok(())
        }
    }

    let mut outcome = Ok(());
    // The array is known to be well formed, so serde fails only where `take` has.
    _ = serde_json::Deserializer::from_str(array)
        .deserialize_seq(Elements { take, outcome: &mut outcome });
    outcome
}

fn is_container(json: &str) -> bool {
    json.starts_with(['[', '{'])
}

fn too_deep(file: &str, slice: &str) -> ReadError {
    ReadError::TooDeep(file[..=offset(file, slice)].lines().count() as u32)
}

struct Walk<'a> {
    file: &'a str,
    /// From an array such as `["disk", "to", "from"]`, for the arrays after it.
    header: Option<Header>,
    take: Take<'a>,
}

impl Walk<'_> {
    fn row(&mut self, slice: &str, text: &str) -> ReadResult {
        (self.take)(slice, Content::Text(text))
    }

    fn value(&mut self, json: &str, depth: usize) -> ReadResult {
        match json.as_bytes()[0] {
            _ if depth > MAX_NESTING => Err(too_deep(self.file, json)),
            b'{' => self.object(json, depth),
            b'[' => self.array(json, depth),
            _ => plain(json).split('\n').try_for_each(|text| self.row(json, text)),
        }
    }

    fn array(&mut self, json: &str, depth: usize) -> ReadResult {
        let is_short = json.len() <= RECORD_BYTES;
        let is_flat = !json[1..].contains(['[', '{']);
        if is_short && is_flat {
            let cells: Vec<&str> =
                json.split(',').map(|cell| cell.trim_matches(CELL_FRAME)).collect();
            if let Some(labelled) = self.header.as_ref().and_then(|header| header.label(&cells)) {
                return self.row(json, &labelled);
            }
            let header = json.contains('"').then(|| Header::of_cells(&cells, None)).flatten();
            self.header = header.filter(|header| header.is_unmistakable);
            if cells.iter().all(|cell| cell.chars().all(char::is_alphanumeric)) {
                return self.row(json, if self.header.is_some() { "" } else { json });
            }
        }
        let is_picture =
            is_short && json.matches('[').count() <= PICTURE_BRACKETS && !json.contains('\n');
        if (is_flat || is_picture) && !json.contains(['"', '{']) {
            self.row(json, json)?;
        } else {
            each_element(json, |element| self.value(element, depth + 1))?;
        }
        // The end of a nested list may be the end of a solution.
        self.row(json, "")
    }

    fn object(&mut self, json: &str, depth: usize) -> ReadResult {
        let is_short = json.len() <= RECORD_BYTES;
        if is_short && !json.contains(['[', '\\']) {
            return self.row(json, json);
        }
        let members: BTreeMap<String, &RawValue> = serde_json::from_str(json).unwrap_or_default();
        let mut members: Vec<Member<'_>> =
            members.iter().map(|(key, value)| Member { key, json: value.get() }).collect();
        let has_list = |wanted: &[Meaning]| members.iter().any(|it| it.is_list_of(wanted));
        // An array for each column is not read.
        if has_list(&[Meaning::From]) {
            return Err(ReadError::NoMoves);
        }
        let is_record = depth > 0 && is_short && !has_list(&[Meaning::Moves, Meaning::Answer]);
        if is_record {
            // A picture of the stacks is looked for at the end of a row.
            members.sort_by_key(|member| is_container(member.json));
            let labelled: Vec<String> = members.iter().map(Member::labelled).collect();
            return self.row(json, &labelled.join(", "));
        }
        members.sort_by_key(|member| offset(json, member.json));
        for member in members {
            if is_container(member.json) {
                self.row(member.json, member.key)?;
                self.value(member.json, depth + 1)?;
            } else {
                member.as_statement().lines().try_for_each(|text| self.row(member.json, text))?;
            }
        }
        Ok(())
    }
}

struct Member<'a> {
    key: &'a str,
    json: &'a str,
}

impl Member<'_> {
    fn is_list_of(&self, wanted: &[Meaning]) -> bool {
        self.json.starts_with('[') && symbols(self.key).iter().any(|word| word.means(wanted))
    }

    /// Beside a list of moves, "from" and "to" are those of the whole tower.
    fn as_statement(&self) -> String {
        let means = |wanted: &[Meaning]| symbols(self.key).iter().any(|word| word.means(wanted));
        if means(&[Meaning::From, Meaning::Source]) {
            format!("all disks from {}", plain(self.json))
        } else if means(&[Meaning::To, Meaning::Target]) {
            format!("all disks to {}", plain(self.json))
        } else {
            self.labelled()
        }
    }

    fn labelled(&self) -> String {
        format!("{}: {}", self.key, plain(self.json))
    }
}

/// A string without its quotes and escapes, and anything else as it is written.
fn plain(json: &str) -> String {
    serde_json::from_str(json).unwrap_or_else(|_| json.to_owned())
}
