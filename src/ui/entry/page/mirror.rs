//! eframe drops the accessibility tree on the web, so the page gets an element for each node.

use std::collections::{HashMap, HashSet};

use eframe::egui::accesskit::{
    Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use eframe::egui::{Context, Event, Order};
use serde::Serialize;

use crate::platform::web::host;

#[derive(Default)]
pub struct Mirror {
    shown: String,
}

#[derive(Serialize)]
struct Element<'a> {
    /// As text, since a script's numbers cannot hold it.
    id: String,
    role: &'static str,
    name: &'a str,
    /// Left, top, width and height, in the page's pixels.
    place: [i32; 4],
    disabled: bool,
    focused: bool,
    checked: Option<bool>,
    expanded: Option<bool>,
    value: Option<String>,
}

pub fn action(node: &str, click: bool) -> Option<Event> {
    let action = if click { Action::Click } else { Action::Focus };
    let target_node = NodeId(node.parse().ok()?);
    Some(Event::AccessKitActionRequest(ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node,
        data: None,
    }))
}

impl Mirror {
    pub fn show(&mut self, ctx: &Context, tree: &TreeUpdate) {
        let nodes: HashMap<NodeId, &Node> =
            tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let in_front = in_front(ctx);
        let mut elements = Vec::new();
        let mut open = vec![eframe::egui::accesskit_root_id().accesskit_id()];
        while let Some((id, node)) = open.pop().and_then(|id| Some((id, nodes.get(&id)?))) {
            open.extend(node.children().iter().rev().filter(|child| nodes.contains_key(child)));
            if in_front.is_empty() || in_front.contains(&id) || node.live().is_some() {
                elements.extend(element(id, node, tree.focus == id, ctx.zoom_factor().into()));
            }
        }
        let json = serde_json::to_string(&elements).unwrap_or_default();
        if json != self.shown {
            host::mirror(&json, !in_front.is_empty());
            self.shown = json;
        }
    }
}

/// The nodes of an open dialog or menu, which keeps the rest out of reach.
fn in_front(ctx: &Context) -> HashSet<NodeId> {
    ctx.viewport(|viewport| {
        let layers = viewport
            .prev_pass
            .widgets
            .layers()
            .filter(|(layer, _)| layer.order == Order::Foreground);
        layers.flat_map(|(_, widgets)| widgets).map(|widget| widget.id.accesskit_id()).collect()
    })
}

fn element(id: NodeId, node: &Node, focused: bool, zoom: f64) -> Option<Element<'_>> {
    let role = match node.role() {
        Role::Button => "button",
        Role::Tab => "tab",
        Role::RadioButton => "radio",
        Role::CheckBox => "checkbox",
        Role::Slider => "slider",
        Role::TextInput => "textbox",
        Role::Image => "img",
        Role::Status => "status",
        Role::Alert => "alert",
        Role::Label | Role::ProgressIndicator => "paragraph",
        _ => return None,
    };
    let name = node.label().or(node.value())?;
    let bounds = node.bounds()?;
    let value = node.value().map(str::to_owned).or(node.numeric_value().map(|it| it.to_string()));
    Some(Element {
        id: id.0.to_string(),
        role,
        name,
        place: [bounds.x0, bounds.y0, bounds.width(), bounds.height()]
            .map(|it| (it * zoom).round() as i32),
        focused,
        disabled: node.is_disabled(),
        checked: node.toggled().map(|it| it == Toggled::True).or(node.is_selected()),
        expanded: node.is_expanded(),
        value: value.filter(|_| matches!(role, "slider" | "textbox")),
    })
}
