//! Turns bytes into text a piece at a time, so that a large file is never held twice.

use std::ops::ControlFlow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const SAMPLE_BYTES: usize = 4096;
const PIECE_BYTES: usize = 1 << 16;
const QUOTE_CHARS: usize = 60;
/// PDF, and the archive that holds Word and Excel files. Both can begin much like text.
const DOCUMENT_SIGNATURES: [&[u8]; 2] = [b"%PDF-", b"PK\x03\x04"];

#[derive(Clone, Copy)]
pub struct Source<'a> {
    bytes: &'a [u8],
    encoding: &'static Encoding,
}

impl<'a> Source<'a> {
    /// None if the bytes are not text.
    pub fn new(bytes: &'a [u8]) -> Option<Self> {
        let head = &bytes[..bytes.len().min(SAMPLE_BYTES)];
        let encoding = (Encoding::for_bom(head).map(|(encoding, _)| encoding))
            .or_else(|| unmarked_utf16(head))
            .unwrap_or_else(|| eight_bit_encoding(bytes));
        let sample = encoding.decode(head).0.replace('\0', "");
        let is_stray = |c: &char| c.is_ascii_control() && !c.is_whitespace() && *c != '\x1b';
        let is_binary = sample.chars().filter(is_stray).count() > 2 + sample.len() / 64
            || DOCUMENT_SIGNATURES.iter().any(|signature| head.starts_with(signature));
        (!is_binary).then_some(Self { bytes, encoding })
    }

    /// Hands over the text in order, cut between words, with `\n` as its only line ending.
    pub fn pieces<Stop>(
        self,
        mut take: impl FnMut(&str) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        let mut decoder = self.encoding.new_decoder();
        let mut text = String::new();
        let mut chunks = self.bytes.chunks(PIECE_BYTES).peekable();
        while let Some(chunk) = chunks.next() {
            let last = chunks.peek().is_none();
            text.reserve(decoder.max_utf8_buffer_length(chunk.len()).unwrap_or_default());
            _ = decoder.decode_to_string(chunk, &mut text, last);
            let end = if last { text.len() } else { safe_end(&text) };
            let piece = &text[..end];
            if piece.contains('\r') {
                take(&piece.replace("\r\n", "\n").replace('\r', "\n"))?;
            } else {
                take(piece)?;
            }
            text.drain(..end);
        }
        ControlFlow::Continue(())
    }

    /// The beginning of each of these lines, whose numbers must ascend.
    pub fn quotes(self, lines: &[u32]) -> Vec<String> {
        let mut quotes = vec![String::new(); lines.len()];
        let (mut line, mut next) = (1, 0);
        _ = self.pieces(|piece| {
            for part in piece.split_inclusive('\n') {
                let Some(&wanted) = lines.get(next) else { return ControlFlow::Break(()) };
                if line == wanted && quotes[next].is_empty() {
                    let mut chars = part.trim().chars();
                    quotes[next].extend(chars.by_ref().take(QUOTE_CHARS));
                    quotes[next].extend(chars.next().map(|_| '…'));
                }
                if part.ends_with('\n') {
                    next += usize::from(line == wanted);
                    line += 1;
                }
            }
            ControlFlow::Continue(())
        });
        quotes
    }
}

/// Where to cut so that no word, number, arrow or CR LF is divided.
fn safe_end(text: &str) -> usize {
    let text = text.strip_suffix('\r').unwrap_or(text);
    let cut = (text.rfind(['\n', '\r']))
        .or_else(|| text.rfind([' ', '\t', ']', ')', '}']))
        .or_else(|| text.rfind([',', ';']));
    match cut {
        Some(index) => index + 1,
        None => text.trim_end_matches(|c: char| c != '，' && c != '。').len(),
    }
    .max(if text.len() > 4 * PIECE_BYTES { text.len() } else { 0 })
}

/// ASCII in UTF-16 leaves every other byte zero.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let dominates = |these: usize, those: usize| these > head.len() / 16 && these > 2 * those;
    match (zeros(0), zeros(1)) {
        (even, odd) if dominates(odd, even) => Some(UTF_16LE),
        (even, odd) if dominates(even, odd) => Some(UTF_16BE),
        _ => None,
    }
}

fn eight_bit_encoding(bytes: &[u8]) -> &'static Encoding {
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes)..];
    let sample = &rest[..rest.len().min(SAMPLE_BYTES)];
    let high = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let invalid: usize = sample.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    // Chinese characters are mostly two high bytes; Western accents and dashes stand alone.
    let alone = sample.split(u8::is_ascii).filter(|run| run.len() == 1).count();
    if invalid * 8 <= high {
        UTF_8
    } else if alone * 2 < high {
        GB18030
    } else {
        WINDOWS_1252
    }
}
