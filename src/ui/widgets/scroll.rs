//! Scrolling for what opens and closes.

use eframe::egui::{ScrollArea, Ui};

/// The first and the latest pass of an unbroken showing.
#[derive(Clone, Copy)]
struct Showing {
    since: u64,
    until: u64,
}

/// A scroll area that starts at its top each time it appears. egui's own remembers its place.
pub fn scroll_from_top(ui: &Ui, salt: &str) -> ScrollArea {
    let id = ui.scope_id().with(("showing", salt));
    let now = ui.cumulative_pass_nr();
    let since = ui.data_mut(|data| {
        let unbroken = data.get_temp::<Showing>(id).filter(|it| it.until + 1 >= now);
        let since = unbroken.map_or(now, |it| it.since);
        data.insert_temp(id, Showing { since, until: now });
        since
    });
    ScrollArea::vertical().id_salt((salt, since))
}
