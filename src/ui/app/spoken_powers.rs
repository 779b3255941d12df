//! Spells out every power in the accessibility tree. A screen reader that normalises its text
//! would otherwise say "2ⁿ" as "2n".

use eframe::egui::accesskit::Role;
use eframe::egui::{Context, FullOutput, Plugin};

use crate::text::PowerWords;

#[derive(Default)]
pub struct SpokenPowers(pub PowerWords);

impl Plugin for SpokenPowers {
    fn debug_name(&self) -> &'static str {
        "spoken powers"
    }

    fn output_hook(&mut self, _ctx: &Context, output: &mut FullOutput) {
        let Some(tree) = &mut output.platform_output.accesskit_update else { return };
        for (_, node) in &mut tree.nodes {
            if let Some(label) = node.label().and_then(|it| self.0.spell(it)) {
                node.set_label(label);
            }
            // Text that has a cursor in it must keep its length.
            let is_plain = matches!(node.role(), Role::Label | Role::Slider);
            if let Some(value) = node.value().filter(|_| is_plain).and_then(|it| self.0.spell(it)) {
                node.set_value(value);
            }
        }
    }
}
