use eframe::egui::accesskit::Role;
use eframe::egui::{Sense, Stroke, Ui, WidgetInfo, vec2};

use crate::ui::style::theme;
use crate::ui::view::View;
use crate::ui::widgets::{fitted, focus_ring};

/// A heading that folds its section away. Returns whether it is open.
pub fn section(ui: &mut Ui, view: View<'_>, title: &str, folded: &mut bool) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), theme::target(ui, 24.0)), Sense::click());
    *folded ^= response.clicked();
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, title));
    ui.accesskit_node_builder(response.id, |node| node.set_expanded(!*folded));
    let words = fitted(ui, title, theme::bold(theme::HEADING), rect.width() - 24.0);
    ui.painter().galley(
        rect.left_center() - vec2(0.0, words.size().y / 2.0),
        words,
        view.colors.ink,
    );
    let centre = rect.right_center() - vec2(8.0, 0.0);
    let down = if *folded { 2.5 } else { -2.5 };
    let color = if response.hovered() { view.colors.ink } else { view.colors.muted };
    ui.painter().line(
        vec![centre + vec2(-5.0, -down), centre + vec2(0.0, down), centre + vec2(5.0, -down)],
        Stroke::new(1.5, color),
    );
    focus_ring(ui, &response, rect, 4);
    !*folded
}
