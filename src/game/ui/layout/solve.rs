//! From a tree of elements to a rectangle for each, with taffy.

use bevy::math::{Rect, Vec2};
use taffy::prelude::{AvailableSpace, FlexDirection, FlexWrap, JustifyContent, NodeId, Size, Style, TaffyTree};
use taffy::style_helpers::{auto, length, percent};
use taffy::{Overflow, Point};

use super::element::{Content, Element, Flow, Node};
use crate::game::ui::canvas::Canvas;

/// Allows for rounding.
const HAIR: f32 = 0.3;
const VALID: &str = "the node is in the tree";

pub struct Solution {
    /// For each element, parents before their children, from the top left of the whole.
    pub areas: Vec<Rect>,
    pub is_too_wide: bool,
    /// How much would have to be scrolled.
    pub hidden_height: f32,
}

struct FlexNode<'a> {
    node: &'a Node,
    parent: usize,
    style: Style,
    /// In the language being shown.
    text: String,
    /// On one line.
    text_width: f32,
    /// At the width that it was last given.
    text_height: f32,
    id: NodeId,
    area: Rect,
}

struct Solver<'a> {
    canvas: &'a Canvas<'a>,
    text_scale: f32,
    /// A text's context is its place in `entries`.
    tree: TaffyTree<usize>,
    entries: Vec<FlexNode<'a>>,
}

/// No words or controls will lie in `corner`.
pub fn solve(canvas: &Canvas, root: &Element, size: Vec2, corner: Rect, text_scale: f32) -> Solution {
    let mut solver = Solver { canvas, text_scale, tree: TaffyTree::new(), entries: Vec::new() };
    solver.tree.disable_rounding();
    let least_width = solver.add(&root.0, 0);
    solver.restyle(0, &|style| {
        style.size = Size { width: length(size.x), height: length(size.y) };
        style.min_size = auto();
    });
    solver.compute();
    // Each of these looks at the result, and can give cause for another.
    for _ in 0..4 {
        if !(solver.balance_lines() | solver.lift_limits() || solver.clear_corner(corner)) {
            break;
        }
        solver.compute();
    }
    let entries = &solver.entries;
    let sticks_out = |entry: &FlexNode| entry.area.max.x > entries[entry.parent].area.max.x + HAIR;
    Solution {
        is_too_wide: least_width > size.x + HAIR || entries.iter().any(sticks_out) || solver.intruder(corner).is_some(),
        hidden_height: (0..entries.len()).map(|nth| solver.hidden_height(nth)).fold(0.0, f32::max),
        areas: entries.iter().map(|entry| entry.area).collect(),
    }
}

impl<'a> Solver<'a> {
    /// Returns the least width that breaks no word in it.
    fn add(&mut self, node: &'a Node, parent: usize) -> f32 {
        let nth = self.entries.len();
        let flex = node.flex;
        let id = self.tree.new_leaf(Style::DEFAULT).expect(VALID);
        let is_in_row = self.entries.get(parent).is_some_and(|parent| parent.node.flex.flow.is_row());
        let style = style_of(node, is_in_row);
        self.entries.push(FlexNode {
            node,
            parent,
            style,
            text: String::new(),
            text_width: 0.0,
            text_height: 0.0,
            id,
            area: Rect::default(),
        });

        let mut inside = 0.0;
        if let Content::Text(label) = &node.content {
            let text = self.canvas.language.word_with_stress(&label.words);
            inside = self.canvas.least_width(label, &text, label.scaled(self.text_scale));
            let one_line = self.canvas.measure(label, &text, label.scaled(self.text_scale), f32::INFINITY);
            let entry = &mut self.entries[nth];
            entry.text = text;
            entry.text_width = one_line.x;
            entry.text_height = one_line.y;
            self.tree.set_node_context(id, Some(nth)).expect(VALID);
        }
        for (before, child) in node.children.iter().enumerate() {
            let place = self.entries.len();
            let width = self.add(&child.0, nth);
            self.tree.add_child(id, self.entries[place].id).expect(VALID);
            let is_in_line = before > 0 && matches!(flex.flow, Flow::Row | Flow::RowFromRight);
            inside = if is_in_line { inside + flex.gap + width } else { inside.max(width) };
        }
        let least_width = flex.least.x.max(inside + 2.0 * flex.padding[0]);
        self.restyle(nth, &|style| style.min_size.width = length(least_width));
        least_width
    }

    fn restyle(&mut self, nth: usize, change: &dyn Fn(&mut Style)) -> bool {
        let entry = &mut self.entries[nth];
        change(&mut entry.style);
        let has_changed = *self.tree.style(entry.id).expect(VALID) != entry.style;
        if has_changed {
            self.tree.set_style(entry.id, entry.style.clone()).expect(VALID);
        }
        has_changed
    }

    /// Widths come first, and then heights at those widths. In one go, taffy's cache can give a node that ends up at
    /// its least width the height that it had when its text was wrapped at another.
    fn compute(&mut self) {
        self.run_taffy();
        for entry in &mut self.entries {
            if let Content::Text(label) = &entry.node.content {
                let width = entry.area.width() - 2.0 * entry.node.flex.padding[0] + 0.01;
                let height = self.canvas.measure(label, &entry.text, label.scaled(self.text_scale), width).y;
                if std::mem::replace(&mut entry.text_height, height) != height {
                    self.tree.mark_dirty(entry.id).expect(VALID);
                }
            }
        }
        self.run_taffy();
    }

    fn run_taffy(&mut self) {
        let Self { tree, entries, .. } = self;
        let measure = |_, room: Size<AvailableSpace>, _, nth: Option<&mut usize>, _: &Style| {
            nth.map_or(Size::ZERO, |nth| {
                let FlexNode { text_width, text_height, .. } = entries[*nth];
                Size { width: text_width.min(room.width.unwrap_or(f32::MAX)), height: text_height }
            })
        };
        tree.compute_layout_with_measure(entries[0].id, Size::max_content(), measure).expect(VALID);
        for nth in 0..entries.len() {
            let taffy::Layout { location, size, .. } = tree.layout(entries[nth].id).expect(VALID);
            let min = entries[entries[nth].parent].area.min + Vec2::new(location.x, location.y);
            entries[nth].area = Rect { min, max: min + Vec2::new(size.width, size.height) };
        }
    }

    fn children(&self, parent: usize) -> Vec<usize> {
        (parent + 1..self.entries.len()).filter(|&nth| self.entries[nth].parent == parent).collect()
    }

    fn hidden_height(&self, nth: usize) -> f32 {
        if self.entries[nth].node.flex.flow != Flow::Scroll {
            return 0.0;
        }
        let hidden = self.entries[nth + 1].area.height() - self.entries[nth].area.height();
        if hidden > HAIR { hidden } else { 0.0 }
    }

    /// Flexbox breaks six cards into five and one. This makes it three and three.
    fn balance_lines(&mut self) -> bool {
        let mut has_changed = false;
        for parent in 0..self.entries.len() {
            if self.entries[parent].node.flex.flow == Flow::Wrap {
                let children = self.children(parent);
                let top = |nth: &usize| self.entries[*nth].area.min.y;
                let lines = children.chunk_by(|one, next| top(one) == top(next)).count();
                for &child in children.iter().filter(|_| lines > 1) {
                    let just_too_wide_for_one_more = percent(1.0 / (children.len().div_ceil(lines) + 1) as f32);
                    has_changed |= self.restyle(child, &|style| style.flex_basis = just_too_wide_for_one_more);
                }
            }
        }
        has_changed
    }

    /// A limit on height is for growing, and gives way to content.
    fn lift_limits(&mut self) -> bool {
        let mut has_changed = false;
        for nth in 1..self.entries.len() {
            let entry = &self.entries[nth];
            let parent = &self.entries[self.entries[nth].parent];
            let sticks_out = entry.area.max.y > parent.area.max.y - parent.node.flex.padding[2] + HAIR;
            let overflows =
                entry.text_height > entry.area.height() + HAIR || (sticks_out && parent.node.flex.flow != Flow::Scroll);
            let limited =
                self.lineage(nth).find(|&nth| overflows && !self.entries[nth].style.max_size.height.is_auto());
            if let Some(limited) = limited {
                has_changed |= self.restyle(limited, &|style| (style.max_size.height, style.flex_grow) = (auto(), 0.0));
            }
        }
        has_changed
    }

    /// The first words, control or scrolling part that reaches into `corner`.
    fn intruder(&self, corner: Rect) -> Option<usize> {
        let intrudes = |&nth: &usize| {
            let FlexNode { node, area, .. } = &self.entries[nth];
            let matters = !matches!(node.content, Content::Children) || self.hidden_height(nth) > 0.0;
            matters
                && !area.inflate(-0.01).intersect(corner).is_empty()
                && self.lineage(nth).skip(1).all(|outer| self.hidden_height(outer) == 0.0)
        };
        (0..self.entries.len()).find(intrudes)
    }

    /// Narrows the line of the page that reaches into `corner`.
    fn clear_corner(&mut self, corner: Rect) -> bool {
        let Some(nth) = self.intruder(corner) else { return false };
        let piece = self.lineage(nth).filter(|&nth| self.entries[nth].node.flex.is_one_piece).last().unwrap_or(nth);
        let is_a_line = |&nth: &usize| !self.entries[self.entries[nth].parent].node.flex.flow.is_row();
        let line = self.lineage(piece).find(is_a_line).unwrap_or(piece);
        let margin = self.entries[self.entries[line].parent].area.max.x - corner.min.x;
        let padding = self.entries[self.entries[line].parent].node.flex.padding[0];
        self.restyle(line, &|style| style.margin.right = length(margin - padding))
    }

    /// An entry, its parent, and so on up.
    fn lineage(&self, nth: usize) -> impl Iterator<Item = usize> + use<'_> {
        std::iter::successors(Some(nth), |&nth| (nth > 0).then(|| self.entries[nth].parent))
    }
}

/// Heights never shrink, so that too much content shows as overflow. Widths shrink as far as their words allow.
fn style_of(node: &Node, is_in_row: bool) -> Style {
    let (flex, [sides, top, bottom]) = (node.flex, node.flex.padding);
    let scrolls = flex.flow == Flow::Scroll;
    Style {
        flex_direction: match flex.flow {
            Flow::Stack | Flow::Scroll => FlexDirection::Column,
            Flow::Row | Flow::Wrap => FlexDirection::Row,
            Flow::RowFromRight => FlexDirection::RowReverse,
        },
        flex_wrap: if flex.flow == Flow::Wrap { FlexWrap::Wrap } else { FlexWrap::NoWrap },
        justify_content: Some(if flex.packs_at_start || scrolls {
            JustifyContent::Start
        } else {
            JustifyContent::Center
        }),
        overflow: Point { x: Overflow::Visible, y: if scrolls { Overflow::Hidden } else { Overflow::Visible } },
        flex_basis: flex.width.or((scrolls || (is_in_row && flex.grow > 0.0)).then_some(0.0)).map_or(auto(), length),
        flex_grow: flex.grow,
        flex_shrink: f32::from(is_in_row),
        gap: length(flex.gap),
        padding: taffy::Rect { left: length(sides), right: length(sides), top: length(top), bottom: length(bottom) },
        min_size: Size { width: auto(), height: length(flex.least.y) },
        max_size: Size { width: auto(), height: flex.most_height.map_or(auto(), length) },
        ..Style::DEFAULT
    }
}
