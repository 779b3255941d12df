//! Unfolds JSON and JSON Lines into a row for each record.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};

use serde::de::{Deserializer as _, Error, IgnoredAny, SeqAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::source::LineCounter;
use super::table::Header;
use super::{Flow, MAX_NESTING, Meaning, ReadError, Symbol, Take};

/// An object or a flat array that is longer than this holds more than one move.
const RECORD_BYTES: usize = 4096;

pub fn is_json(text: &str) -> bool {
    text.trim_start().starts_with(['[', '{'])
        && Deserializer::from_str(text).into_iter::<IgnoredAny>().all(|value| value.is_ok())
        && text.trim_end().ends_with([']', '}'])
        // Values that share a line, as in `[3, 2] [] [1]`, are text that only looks like JSON.
        && text.lines().next().is_none_or(|first| {
            Deserializer::from_str(first).into_iter::<IgnoredAny>().take(2).count() < 2
        })
}

pub fn rows(text: &str, take: Take<'_>) -> Flow {
    let mut walk = Walk { text, lines: LineCounter::new(text), header: None, take };
    let mut values = Deserializer::from_str(text).into_iter::<&RawValue>().flatten().peekable();
    let Some(first) = values.next() else { return Continue(()) };
    walk.value(first, usize::from(values.peek().is_some()))?;
    values.try_for_each(|value| walk.value(value, 1))
}

struct Walk<'a, 'b> {
    text: &'a str,
    lines: LineCounter<'a>,
    header: Option<Header>,
    take: Take<'b>,
}

impl<'a> Walk<'a, '_> {
    fn offset(&self, value: &RawValue) -> usize {
        value.get().as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn emit(&mut self, value: &RawValue, text: &str) -> Flow {
        let offset = self.offset(value);
        text.split('\n').try_for_each(|text| (self.take)(self.lines.row(offset, text)))
    }

    fn value(&mut self, value: &'a RawValue, depth: usize) -> Flow {
        let json = value.get();
        if depth > MAX_NESTING {
            let line = self.lines.row(self.offset(value), "").line;
            return Break(Some(ReadError::TooDeep { line }));
        }
        match json.as_bytes()[0] {
            b'{' => self.object(value, depth),
            b'[' => self.array(value, depth),
            _ => self.emit(value, &plain(json)),
        }
    }

    fn array(&mut self, value: &'a RawValue, depth: usize) -> Flow {
        let json = value.get();
        let is_flat = !json[1..].contains(['[', '{']);
        let is_picture =
            || json.len() < RECORD_BYTES && json.matches('[').count() <= 5 && !json.contains('\n');
        if (is_flat || is_picture()) && !json.contains(['"', '{']) && self.header.is_none() {
            self.emit(value, &json.replace(['\n', '\r'], " "))?;
            return if is_flat { Continue(()) } else { self.emit(value, "") };
        }
        if is_flat && json.len() <= RECORD_BYTES {
            let cells: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
            let cells: Vec<String> = cells.iter().map(|cell| plain(cell.get())).collect();
            let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
            if let Some(labelled) = self.header.as_ref().and_then(|header| header.label(&cells)) {
                return self.emit(value, &labelled);
            }
            self.header = Header::of_cells(&cells, None).filter(Header::is_unmistakable);
            if self.header.is_some() {
                return Continue(());
            }
            if cells.iter().all(|cell| cell.chars().all(char::is_alphanumeric)) {
                return self.emit(value, &format!("[{}]", cells.join(", ")));
            }
        }
        let mut flow = Continue(());
        _ = Deserializer::from_str(json).deserialize_seq(Elements(|element| {
            flow = self.value(element, depth + 1);
            flow.is_continue()
        }));
        flow?;
        // The end of a nested list may be the end of a solution.
        self.emit(value, "")
    }

    fn object(&mut self, value: &'a RawValue, depth: usize) -> Flow {
        let members: BTreeMap<String, &RawValue> =
            serde_json::from_str(value.get()).unwrap_or_default();
        let is_list = |member: &RawValue| member.get().starts_with('[');
        let means = |key: &str| Symbol::word(key).meaning();
        let holds_moves = members.iter().any(|(key, member)| match means(key) {
            Some(Meaning::Moves | Meaning::Task) => is_list(member),
            _ => depth == 0 && (member.get().starts_with(['[', '{']) || member.get().len() > 20),
        });
        if !holds_moves && value.get().len() <= RECORD_BYTES {
            // In one order of keys, with any picture of the stacks last.
            let mut members: Vec<_> = members.iter().collect();
            members.sort_by_key(|(_, member)| member.get().starts_with(['[', '{']));
            let labelled =
                members.iter().map(|(key, member)| format!("{key}: {}", plain(member.get())));
            let record = labelled.collect::<Vec<_>>().join(", ");
            return self.emit(value, &record.replace(['\n', '\r'], " "));
        }
        let mut members: Vec<_> = members.into_iter().collect();
        members.sort_by_key(|(_, member)| self.offset(member));
        members.into_iter().try_for_each(|(key, member)| match member.get().as_bytes()[0] {
            b'[' if means(&key) == Some(Meaning::From) => Break(Some(ReadError::NoMoves)),
            b'[' | b'{' => {
                self.emit(member, &key)?;
                self.value(member, depth + 1)
            }
            _ => self.emit(member, &format!("{key}: {}", plain(member.get()))),
        })
    }
}

/// A string without its quotes and escapes, and anything else as it is written.
fn plain(json: &str) -> String {
    match json.starts_with('"').then(|| serde_json::from_str(json)) {
        Some(Ok(Value::String(text))) => text,
        _ => json.to_owned(),
    }
}

/// Hands over an array's elements one at a time, for as long as they are wanted.
struct Elements<Each>(Each);

impl<'a, Each: FnMut(&'a RawValue) -> bool> Visitor<'a> for Elements<Each> {
    type Value = ();

    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("an array")
    }

    fn visit_seq<Seq: SeqAccess<'a>>(mut self, mut elements: Seq) -> Result<(), Seq::Error> {
        while let Some(element) = elements.next_element()? {
            (self.0)(element).then_some(()).ok_or_else(|| Error::custom("stopped"))?;
        }
        Ok(())
    }
}
