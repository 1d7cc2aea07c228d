//! What Orca, the screen reader of Linux desktops, needs changed in the accessibility tree.

use std::collections::HashMap;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy_egui::EguiOutput;
use bevy_egui::EguiPostUpdateSet::{PostProcessOutput, ProcessOutput};
use bevy_egui::egui::accesskit::{Live, NodeId, Role, TreeUpdate};

/// Once a node has gone, Orca ignores its id for good. So one that comes back gets a new id.
#[derive(Resource, Default)]
pub struct NodeIds {
    /// By egui's ids, for the nodes that are there now.
    given: HashMap<NodeId, NodeId>,
    count: u64,
}

pub fn plugin(app: &mut App) {
    let adapt = adapt.run_if(|requested: Res<AccessibilityRequested>| requested.get());
    app.init_resource::<NodeIds>().add_systems(PostUpdate, adapt.after(ProcessOutput).before(PostProcessOutput));
}

fn adapt(mut output: Single<&mut EguiOutput>, mut ids: ResMut<NodeIds>) {
    if let Some(update) = &mut output.platform_output.accesskit_update {
        announce_by_window_name(update);
        ids.renumber(update);
    }
}

/// Orca 43 ignores live regions outside a browser, but it reads each change to the name of the window.
fn announce_by_window_name(update: &mut TreeUpdate) {
    let Some((_, status)) = update.nodes.iter_mut().find(|(_, node)| node.role() == Role::Status) else { return };
    status.set_live(Live::Off);
    let words = status.label().unwrap_or_default().to_owned();
    for (_, window) in update.nodes.iter_mut().filter(|(_, node)| node.role() == Role::Window && !words.is_empty()) {
        window.set_label(&*words);
    }
}

impl NodeIds {
    pub fn in_egui(&self, given: NodeId) -> NodeId {
        self.given.iter().find(|(_, other)| **other == given).map_or(given, |(own, _)| *own)
    }

    fn renumber(&mut self, update: &mut TreeUpdate) {
        let before = std::mem::take(&mut self.given);
        for (own, _) in &update.nodes {
            let given = before.get(own).copied().unwrap_or_else(|| {
                self.count += 1;
                NodeId(self.count)
            });
            self.given.insert(*own, given);
        }
        let given = |own: &NodeId| *self.given.get(own).unwrap_or(own);
        for (id, node) in &mut update.nodes {
            *id = given(id);
            node.set_children(node.children().iter().map(given).collect::<Vec<_>>());
            if let Some(mut selection) = node.text_selection().copied() {
                selection.anchor.node = given(&selection.anchor.node);
                selection.focus.node = given(&selection.focus.node);
                node.set_text_selection(selection);
            }
        }
        update.focus = given(&update.focus);
        update.tree.iter_mut().for_each(|tree| tree.root = given(&tree.root));
    }
}
