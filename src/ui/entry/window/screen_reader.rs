//! Adjusts the accessibility tree where a desktop's screen reader would otherwise stay silent.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use eframe::egui::accesskit::{NodeId, Role, TextSelection, TreeUpdate};
use eframe::egui::{Context, FullOutput, Plugin, accesskit_root_id};

use crate::platform::desktop::orca;

#[derive(Default)]
pub struct ScreenReader {
    /// Asked in the background, and only once something reads the tree.
    is_old_orca: Option<Arc<OnceLock<bool>>>,
    /// What each live region said last.
    said: HashMap<NodeId, String>,
    /// The latest announcement, and the node that had the focus then.
    announcement: Option<(NodeId, String)>,
}

impl ScreenReader {
    #[cfg(test)]
    pub fn knowing(is_old_orca: bool) -> Self {
        Self { is_old_orca: Some(Arc::new(is_old_orca.into())), ..Self::default() }
    }

    fn is_old_orca(&mut self, ctx: &Context) -> bool {
        let answer = self.is_old_orca.get_or_insert_with(|| {
            let answer = Arc::new(OnceLock::new());
            let shared = Arc::clone(&answer);
            let ctx = ctx.clone();
            std::thread::spawn(move || {
                shared.get_or_init(orca::is_old);
                ctx.request_repaint();
            });
            answer
        });
        answer.get() == Some(&true)
    }

    /// An old Orca ignores live regions, but reads out a new description of what has the focus.
    fn announce_through_the_focus(&mut self, tree: &mut TreeUpdate) {
        self.announcement.take_if(|(node, _)| *node != tree.focus);
        let regions = tree.nodes.iter().filter(|(_, node)| node.live().is_some());
        let saying: Vec<(NodeId, String)> =
            regions.filter_map(|(id, node)| Some((*id, node.label()?.to_owned()))).collect();
        let news = saying.iter().filter(|(id, words)| self.said.get(id) != Some(words));
        let news: Vec<&str> = news.map(|(_, words)| words.as_str()).collect();
        if !news.is_empty() {
            self.announcement = Some((tree.focus, news.join(" ")));
        }
        self.said = saying.into_iter().collect();
        if let Some((focus, words)) = &self.announcement
            && let Some((_, node)) = tree.nodes.iter_mut().find(|(id, _)| id == focus)
        {
            node.set_description(words.as_str());
        }
    }
}

/// egui focuses nothing when a dialog opens, so that nothing would say that one had.
fn focus_an_open_dialog(tree: &mut TreeUpdate) {
    let dialog = tree.nodes.iter().find(|(_, node)| node.role() == Role::Dialog);
    if let Some((id, _)) = dialog.filter(|_| tree.focus == accesskit_root_id().accesskit_id()) {
        tree.focus = *id;
    }
}

/// An old Orca reads a selection by a call that is not served, and then says nothing of its box.
fn hide_selections(tree: &mut TreeUpdate) {
    for (_, node) in &mut tree.nodes {
        if let Some(&TextSelection { focus, .. }) = node.text_selection() {
            node.set_text_selection(TextSelection { anchor: focus, focus });
        }
    }
}

impl Plugin for ScreenReader {
    fn debug_name(&self) -> &'static str {
        "screen reader"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let Some(tree) = &mut output.platform_output.accesskit_update else { return };
        focus_an_open_dialog(tree);
        if self.is_old_orca(ctx) {
            self.announce_through_the_focus(tree);
            hide_selections(tree);
        }
    }
}
