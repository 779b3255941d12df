//! Unfolds JSON and JSON Lines into a row for each record.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::table::Header;
use super::{Flow, MAX_NESTING, Meaning, ReadError, Take, offset, symbols};

/// An object or a flat array that is longer than this holds more than one move.
const RECORD_BYTES: usize = 4096;
const FRAME: [char; 7] = ['[', ']', '"', ' ', '\t', '\r', '\n'];

/// The file's values, or none if it is not JSON.
pub fn values(file: &str) -> Result<Vec<&RawValue>, ReadError> {
    let mut opening = file.matches(|c: char| !c.is_whitespace()).take_while(|&c| c == "[");
    opening.nth(MAX_NESTING).map_or(Ok(()), |bracket| Err(too_deep(file, bracket)))?;
    let values = serde_json::Deserializer::from_str(file).into_iter::<&RawValue>();
    let values = values.map(|value| value.ok().filter(|json| json.get().starts_with(['[', '{'])));
    let values: Vec<&RawValue> = values.collect::<Option<_>>().unwrap_or_default();
    // Values that share a line, as in `[3, 2] [] [1]`, are text that only looks like JSON.
    let has_own_line = |it: &&RawValue| file[..offset(file, it.get())].trim_start().contains('\n');
    Ok(if values.get(1).is_none_or(has_own_line) { values } else { Vec::new() })
}

fn too_deep(file: &str, slice: &str) -> ReadError {
    ReadError::TooDeep(file[..=offset(file, slice)].lines().count() as u32)
}

pub fn rows(file: &str, values: &[&RawValue], take: Take<'_>) -> Flow {
    let mut walk = Walk { file, header: None, take };
    // Each of several values is a record, as if they were in an array.
    values.iter().try_for_each(|value| walk.value(value.get(), usize::from(values.len() > 1)))
}

struct Walk<'a> {
    file: &'a str,
    header: Option<Header>,
    take: Take<'a>,
}

impl Walk<'_> {
    fn value(&mut self, json: &str, depth: usize) -> Flow {
        match json.as_bytes()[0] {
            _ if depth > MAX_NESTING => Err(too_deep(self.file, json)),
            b'{' => self.object(json, depth),
            b'[' => self.array(json, depth),
            _ => plain(json).split('\n').try_for_each(|text| (self.take)(json, text)),
        }
    }

    fn array(&mut self, json: &str, depth: usize) -> Flow {
        let (is_short, is_flat) = (json.len() <= RECORD_BYTES, !json[1..].contains(['[', '{']));
        if is_short && is_flat {
            let cells: Vec<&str> = json.split(',').map(|cell| cell.trim_matches(FRAME)).collect();
            if let Some(labelled) = self.header.as_ref().and_then(|header| header.label(&cells)) {
                return (self.take)(json, &labelled);
            }
            let header = json.contains('"').then(|| Header::of_cells(&cells, None)).flatten();
            self.header = header.filter(|header| header.is_unmistakable);
            if cells.iter().all(|cell| cell.chars().all(char::is_alphanumeric)) {
                return (self.take)(json, if self.header.is_some() { "" } else { json });
            }
        }
        let is_picture = is_short && json.matches('[').count() <= 5 && !json.contains('\n');
        if (is_flat || is_picture) && !json.contains(['"', '{']) {
            (self.take)(json, json)?;
        } else {
            let elements: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
            elements.iter().try_for_each(|element| self.value(element.get(), depth + 1))?;
        }
        // The end of a nested list may be the end of a solution.
        (self.take)(json, "")
    }

    fn object(&mut self, json: &str, depth: usize) -> Flow {
        let is_short = json.len() <= RECORD_BYTES;
        if is_short && !json.contains(['[', '\\']) {
            return (self.take)(json, json);
        }
        let members: BTreeMap<String, &RawValue> = serde_json::from_str(json).unwrap_or_default();
        let mut members: Vec<_> = members.iter().map(|(key, member)| (key, member.get())).collect();
        let has_list = |wanted: &[Meaning]| {
            let means = |key| symbols(key).iter().any(|word| word.means(wanted));
            members.iter().any(|(key, member)| member.starts_with('[') && means(key))
        };
        // An array for each column.
        (!has_list(&[Meaning::From])).then_some(()).ok_or(ReadError::NoMoves)?;
        let labelled = |&(key, member): &(&String, &str)| format!("{key}: {}", plain(member));
        if depth > 0 && is_short && !has_list(&[Meaning::Moves, Meaning::Answer]) {
            // A picture of the stacks is looked for at the end of a row.
            members.sort_by_key(|(_, member)| member.starts_with(['[', '{']));
            return (self.take)(json, &members.iter().map(labelled).collect::<Vec<_>>().join(", "));
        }
        members.sort_by_key(|&(_, member)| offset(json, member));
        members.iter().try_for_each(|&(key, member)| match member.as_bytes()[0] {
            b'[' | b'{' => (self.take)(member, key).and_then(|()| self.value(member, depth + 1)),
            _ => labelled(&(key, member)).lines().try_for_each(|text| (self.take)(member, text)),
        })
    }
}

/// A string without its quotes and escapes, and anything else as it is written.
fn plain(json: &str) -> String {
    serde_json::from_str(json).unwrap_or_else(|_| json.to_owned())
}
