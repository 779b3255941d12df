//! The little that the core must know of the system it is built for. The rest is in `platform`.

use std::borrow::Cow;

pub use encoding::Encoding;

/// Four pegs with 12 disks have 16.7 million positions; each further disk quadruples the table.
/// A web page has no thread to build it on, so there it must be ready within a few frames.
pub const MAX_TABLE_DISKS: u8 = if cfg!(target_family = "wasm") { 10 } else { 12 };

/// UTF-8, or what a byte-order mark says. Other bytes become U+FFFD.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    Encoding::default().decode(bytes)
}

#[cfg(not(target_family = "wasm"))]
mod encoding {
    use std::borrow::Cow;

    /// UTF-8 by default.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct Encoding(&'static encoding_rs::Encoding);

    impl Default for Encoding {
        fn default() -> Self {
            Self(encoding_rs::UTF_8)
        }
    }

    impl Encoding {
        /// By a WHATWG label, such as `gbk`.
        pub fn labelled(label: &str) -> Option<Self> {
            encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self)
        }

        /// A byte-order mark overrules it.
        pub fn decode<'a>(&self, bytes: &'a [u8]) -> Cow<'a, str> {
            self.0.decode(bytes).0
        }
    }
}

/// The browser's decoders spare the page their tables.
#[cfg(target_family = "wasm")]
mod encoding {
    use std::borrow::Cow;

    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./files.js")]
    extern "C" {
        fn encoding_name(label: &str) -> Option<String>;
        fn decode(bytes: &[u8], encoding: &str) -> String;
    }

    /// UTF-8 by default.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct Encoding(String);

    impl Default for Encoding {
        fn default() -> Self {
            Self("utf-8".to_owned())
        }
    }

    impl Encoding {
        /// By a WHATWG label, such as `gbk`.
        pub fn labelled(label: &str) -> Option<Self> {
            encoding_name(label).map(Self)
        }

        /// A byte-order mark overrules it.
        pub fn decode<'a>(&self, bytes: &'a [u8]) -> Cow<'a, str> {
            decode(bytes, &self.0).into()
        }
    }
}
