//! egui's accessibility tree, flattened for the web page's DOM twins and for tests.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::EguiOutput;
use bevy_egui::egui::accesskit::{Action, ActionData, ActionRequest, Node, NodeId, Role, Toggled, TreeId};
use serde::Serialize;

/// A screen reader or a DOM twin asks something of a control.
#[derive(Message)]
pub struct TwinAction(pub ActionRequest);

impl TwinAction {
    pub fn on(twin_id: &str, action: Action, data: Option<ActionData>) -> Option<Self> {
        Some(Self(ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node: NodeId(twin_id.parse().ok()?),
            data,
        }))
    }
}

#[derive(Default, Serialize)]
pub struct Twins {
    /// In reading order.
    pub twins: Vec<Twin>,
    pub status: String,
    pub focus: String,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Twin {
    /// A string, because JavaScript's numbers cannot hold 64 bits.
    pub id: String,
    /// The same in every language.
    pub key: String,
    pub role: &'static str,
    pub name: String,
    pub description: Option<String>,
    pub value: Option<String>,
    pub pressed: Option<bool>,
    pub disabled: bool,
    pub read_only: bool,
    /// Left, top, width and height in logical pixels.
    pub area: [f32; 4],
}

impl Twins {
    pub fn of(output: &EguiOutput, zoom: f32) -> Self {
        let Some(update) = &output.platform_output.accesskit_update else { return Self::default() };
        let nodes: HashMap<NodeId, &Node> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let mut twins = Self { focus: update.focus.0.to_string(), ..default() };
        let mut to_visit: Vec<NodeId> = update.tree.iter().map(|tree| tree.root).collect();
        while let Some((id, node)) = to_visit.pop().and_then(|id| Some((id, nodes.get(&id)?))) {
            to_visit.extend(node.children().iter().rev());
            if node.role() == Role::Status {
                twins.status = node.label().unwrap_or_default().to_owned();
            }
            twins.twins.extend(Twin::of(id, node, zoom));
        }
        twins
    }
}

impl Twin {
    fn of(id: NodeId, node: &Node, zoom: f32) -> Option<Self> {
        let role = match node.role() {
            Role::Button => "button",
            Role::Switch => "switch",
            Role::TextInput => "textbox",
            Role::Heading => "heading",
            Role::Label => "text",
            _ => return None,
        };
        let bounds = node.bounds()?;
        Some(Self {
            id: id.0.to_string(),
            key: node.author_id().unwrap_or_default().to_owned(),
            role,
            name: node.label().or(node.value())?.to_owned(),
            description: node.description().map(str::to_owned),
            value: node.value().filter(|_| role == "textbox").map(str::to_owned),
            pressed: node.toggled().map(|toggled| toggled == Toggled::True),
            disabled: node.is_disabled(),
            read_only: node.is_read_only(),
            area: [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|length| length as f32 * zoom),
        })
    }
}
