//! The little that the core must know of the system it is built for. The rest is in `platform`.

use std::borrow::Cow;

/// Four pegs with 12 disks have 16.7 million positions; each further disk quadruples the table.
/// A web page has no thread to build it on, so there it must be ready within a few frames.
pub const MAX_TABLE_DISKS: u8 = if cfg!(target_family = "wasm") { 10 } else { 12 };

/// UTF-8, or what a byte-order mark says. Other bytes become U+FFFD.
#[cfg(not(target_family = "wasm"))]
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The browser has decoded every file already, which spares the page a decoder's tables.
#[cfg(target_family = "wasm")]
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}
