//! Rewrites typographic forms, escapes and markup as the plain characters that they stand for.

use std::borrow::Cow;

/// No escape or tag that matters is longer.
const MARKUP_BYTES: usize = 24;

const ESCAPES: [(&str, &str); 20] = [
    ("&gt;", ">"),
    ("&lt;", "<"),
    ("&rarr;", "->"),
    ("&nbsp;", " "),
    ("&quot;", "\""),
    ("\\longrightarrow", "->"),
    ("\\rightarrow", "->"),
    ("\\Rightarrow", "->"),
    ("\\leftarrow", "<-"),
    ("\\mapsto", "->"),
    ("\\text", " "),
    ("\\to", "->"),
    ("\\(", " "),
    ("\\)", " "),
    ("\\n", ";"),
    ("\\r", " "),
    ("\\t", " "),
    // A UTF-8 arrow that a Western or a Chinese console took for its own encoding.
    ("â†’", "->"),
    ("ΓåÆ", "->"),
    ("鈫?", "->"),
];

pub fn plain(text: &str) -> Cow<'_, str> {
    let is_special = |byte: u8| !byte.is_ascii() || matches!(byte, b'\\' | b'&' | b'<' | 0x1b | 0);
    if !text.bytes().any(is_special) {
        return text.into();
    }
    let (mut out, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(first) = rest.chars().next() {
        let markup_bytes = match first {
            '\\' | '&' | 'â' | 'Γ' | '鈫' => escape(rest, &mut out),
            '<' => tag(rest, &mut out),
            '\x1b' => terminal_colour(rest),
            _ => None,
        };
        if markup_bytes.is_none() {
            push_plain(first, &mut out);
        }
        rest = &rest[markup_bytes.unwrap_or(first.len_utf8())..];
    }
    out.into()
}

fn escape(text: &str, out: &mut String) -> Option<usize> {
    if let Some((escape, meaning)) = ESCAPES.iter().find(|(escape, _)| text.starts_with(escape)) {
        out.push_str(meaning);
        return Some(escape.len());
    }
    let code = u32::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok()?;
    push_plain(char::from_u32(code).filter(|c| !c.is_control())?, out);
    Some("\\u0000".len())
}

/// `<from>A</from>` reads as `from: A`.
fn tag(text: &str, out: &mut String) -> Option<usize> {
    let end = text.bytes().take(MARKUP_BYTES).position(|byte| byte == b'>')?;
    let name = text[1..end].trim_matches(['/', ' ']);
    if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    out.push(' ');
    if !text.starts_with("</") && !matches!(name, "p" | "br" | "li" | "td" | "tr") {
        out.extend([name, if name.len() > 1 { ":" } else { " " }]);
    }
    Some(end + 1)
}

fn terminal_colour(text: &str) -> Option<usize> {
    let parameters = text.strip_prefix("\x1b[")?.bytes().take(MARKUP_BYTES);
    let last = parameters.take_while(u8::is_ascii_graphic).position(|byte| byte >= b'@')?;
    Some("\x1b[".len() + last + 1)
}

fn push_plain(c: char, out: &mut String) {
    let shifted = |from: char, to: char| char::from_u32(c as u32 - from as u32 + to as u32);
    match c {
        '\0' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}' => {}
        '！'..='～' => out.extend(shifted('！', '!')),
        '①'..='⑳' => out.extend([" ", &(c as u32 - '①' as u32 + 1).to_string(), " "]),
        'Ⅰ'..='Ⅳ' => out.push_str([" I ", " II ", " III ", " IV "][c as usize - 'Ⅰ' as usize]),
        '→' | '⇒' | '⇨' | '⇾' | '↦' | '⟶' | '⟹' | '➔' | '➙'..='➾' | '⭢' | '⮕' | '▶' | '►' | '»' =>
        {
            out.push_str("->");
        }
        '←' | '⇐' | '⟵' | '⬅' => out.push_str("<-"),
        '‐'..='―' | '−' | '─' => out.push('-'),
        '》' | '〉' => out.push('>'),
        '│' | '┃' | '║' => out.push('|'),
        '“' | '”' => out.push('"'),
        '‘' | '’' => out.push('\''),
        '【' | '〔' => out.push('['),
        '】' | '〕' => out.push(']'),
        '、' => out.push(','),
        '。' => out.push('.'),
        '\u{85}' | '\u{2028}' | '\u{2029}' => out.push(';'),
        '²' | '³' | '⁴'..='⁹' | 'ⁿ' => out.push('^'),
        _ if c.is_whitespace() && !c.is_ascii() => out.push(' '),
        _ => out.push(c),
    }
}
