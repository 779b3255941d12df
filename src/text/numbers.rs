use std::time::Duration;

/// A count with its digits in threes, exact at any size.
pub fn grouped(count: u128) -> String {
    let digits = count.to_string();
    let mut out = String::with_capacity(digits.len() * 4 / 3);
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            out.push(',');
        }
        out.push(digit);
    }
    out
}

/// A count as people type it, with or without separators between its digits.
pub fn parse_count(typed: &str) -> Option<u128> {
    let separator = |c: char| c.is_whitespace() || matches!(c, ',' | '，' | '_' | '\'');
    typed.chars().filter(|&c| !separator(c)).collect::<String>().parse().ok()
}

/// `m:ss` or `h:mm:ss`, perhaps with milliseconds.
pub fn clock(time: Duration, milliseconds: bool) -> String {
    let (hours, minutes, seconds) =
        (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60);
    let whole = if hours > 0 {
        format!("{hours}:{minutes:02}:{seconds:02}")
    } else {
        format!("{minutes}:{seconds:02}")
    };
    if milliseconds { format!("{whole}.{:03}", time.subsec_millis()) } else { whole }
}
