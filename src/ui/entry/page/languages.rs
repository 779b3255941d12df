//! Takes over the languages that `assets/web/languages.js` has fetched.

use crate::platform::web::host;
use crate::text::{Catalogue, Font, LANGUAGES};

pub fn keep_fetched() {
    let lacking = LANGUAGES.iter().filter(|(tag, _)| Catalogue::find(tag).is_none());
    lacking.filter_map(|&(tag, _)| fetched(tag)).for_each(Catalogue::keep);
}

fn fetched(tag: &'static str) -> Option<Catalogue> {
    // Each is kept for as long as the page is open.
    let file = |name: &str| host::language_file(tag, name).map(|bytes| &*bytes.leak());
    let messages = str::from_utf8(file("messages.ftl")?).ok()?;
    let font = file("regular.otf")
        .map(|regular| Font { regular, bold: file("bold.otf").unwrap_or(regular) });
    Some(Catalogue { tag, messages, font })
}
