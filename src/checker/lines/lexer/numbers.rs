//! Whole numbers, and what only looks like one.

use super::scan::{Lexeme, run_of_digits};
use crate::checker::lines::symbol::{Symbol, half_width};

/// `text` begins with a digit.
pub fn number(text: &str, follows_comma: bool) -> Lexeme {
    if is_date_or_fraction(text) {
        let whole = groups(text, &[':', '-', '/', '.', ','], |width| width > 1);
        return Lexeme::new(Symbol::Mark('%'), whole.end);
    }
    // Commas mark thousands, unless they divide a row's cells.
    let thousands = groups(text, &[','], |width| width == 3);
    let is_cell = follows_comma || text[thousands.end..].starts_with(',');
    let bytes = if is_cell { run_of_digits(text) } else { thousands.end };
    let digits = text[..bytes].chars().filter_map(|c| half_width(c).to_digit(10));
    let value =
        digits.fold(0_u64, |value, digit| value.saturating_mul(10).saturating_add(digit.into()));
    Lexeme::new(Symbol::Number(value), bytes + point_zero(&text[bytes..]))
}

/// A minus after a space is a sign, where in "1-3" it is a link.
pub fn negative(before: &str, text: &str) -> Option<Lexeme> {
    let digits = run_of_digits(text.strip_prefix('-')?);
    (before.ends_with(' ') && digits > 0).then(|| Lexeme::new(Symbol::Number(u64::MAX), 1 + digits))
}

/// One digit after a point is not enough, since "1.2" may be step 1 and disk 2.
fn is_date_or_fraction(text: &str) -> bool {
    groups(text, &[':', '-', '/'], |width| width == 2 || width == 4).count > 1
        || groups(text, &['.'], |width| width > 1).count > 0
}

/// A spreadsheet may write a whole number as 3.0.
fn point_zero(text: &str) -> usize {
    let ends_cell = |rest: &str| rest.is_empty() || rest.starts_with([',', ';', ')', ']', '\t']);
    if text.strip_prefix(".0").is_some_and(ends_cell) { 2 } else { 0 }
}

struct Groups {
    count: usize,
    end: usize,
}

/// The further groups of digits after a number's first, each following one of these marks.
fn groups(text: &str, marks: &[char], is_width: fn(usize) -> bool) -> Groups {
    let mut found = Groups { count: 0, end: run_of_digits(text) };
    while let Some(width) = text[found.end..].strip_prefix(marks).map(run_of_digits)
        && is_width(width)
    {
        found.count += 1;
        found.end += 1 + width;
    }
    found
}
