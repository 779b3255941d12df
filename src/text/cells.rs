//! What every sheet shares: CSV that a spreadsheet opens safely.

use std::io::{self, Write};

use super::check::printable;

/// With an apostrophe before whatever a spreadsheet would take for a formula, a number or a date.
pub(super) fn as_text(text: &str) -> String {
    let shown = printable(text);
    let start = shown.trim_start();
    let is_value = !start.contains(char::is_alphabetic) || start.parse::<f64>().is_ok();
    let is_risky = !start.is_empty() && is_value
        || start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_risky { format!("'{shown}") } else { shown }
}

/// Without the byte-order mark, Excel takes the file for the system's old encoding.
pub(super) fn write_headings<'a>(
    out: &mut dyn Write,
    headings: impl Iterator<Item = &'a str>,
) -> io::Result<()> {
    out.write_all("\u{feff}".as_bytes())?;
    write_row(out, headings.map(str::to_owned))
}

pub(super) fn write_row(
    out: &mut dyn Write,
    cells: impl Iterator<Item = String>,
) -> io::Result<()> {
    // The writer's own errors would hide a closed pipe, so it writes to memory.
    let mut row = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(vec![]);
    row.write_record(cells)?;
    out.write_all(&row.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
