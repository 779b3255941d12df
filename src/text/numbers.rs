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

/// `m:ss` or `h:mm:ss`, with up to three decimals.
pub fn clock(time: Duration, decimals: usize) -> String {
    let (hours, minutes, seconds) =
        (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60);
    let whole = if hours > 0 {
        format!("{hours}:{minutes:02}:{seconds:02}")
    } else {
        format!("{minutes}:{seconds:02}")
    };
    let millis = format!("{:03}", time.subsec_millis());
    if decimals > 0 { format!("{whole}.{}", &millis[..decimals]) } else { whole }
}

/// A number to about two figures, short at any size: `0.5`, `250`, `1.8×10¹⁹`.
pub fn about(number: f64) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    match format!("{number:.1e}").split_once('e') {
        Some((figures, power)) if number >= 1e6 => {
            let raised: String = power
                .chars()
                .filter_map(|digit| Some(RAISED[digit.to_digit(10)? as usize]))
                .collect();
            format!("{figures}×10{raised}")
        }
        _ if number >= 10.0 => grouped(number.round() as u128),
        _ => format!("{}", (number * 10.0).round() / 10.0),
    }
}

/// A size in bytes, in the largest decimal unit that fits, and at least 0.1 kB.
pub fn byte_size(bytes: u128) -> String {
    const UNITS: [&str; 6] = ["kB", "MB", "GB", "TB", "PB", "EB"];
    let bytes = bytes.max(100);
    let step = (bytes.ilog10() / 3).clamp(1, 6);
    format!("{} {}", about(bytes as f64 / 1000_f64.powf(step.into())), UNITS[step as usize - 1])
}
