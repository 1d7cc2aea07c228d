//! The tree that describes a screen.
//!
//! An element is as small as its content allows, and is stretched across its parent. Spare room along the parent
//! goes to the children that grow, and otherwise lies equally before and after them.

use std::hash::{Hash, Hasher};

use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Align, Color32};

use crate::game::ui::canvas::{Canvas, Field, Label, Look};
use crate::game::ui::widgets::Button;
use crate::model::text::Phrase;

/// Side by side. Each item is an element, an `Option` of one, or many.
macro_rules! row {
    ($($child:expr),* $(,)?) => { $crate::game::ui::prelude::Element::row()$(.and($child))* };
}
/// One above another.
macro_rules! stack {
    ($($child:expr),* $(,)?) => { $crate::game::ui::prelude::Element::default()$(.and($child))* };
}
pub(crate) use {row, stack};

#[derive(Default)]
pub struct Element(pub(super) Box<Node>);

#[derive(Default)]
pub(super) struct Node {
    pub flex: Flex,
    pub children: Vec<Element>,
    pub content: Content,
    /// Under its content.
    pub paint: Option<Box<dyn Fn(&mut Canvas, Rect)>>,
    pub ink: Option<Color32>,
    /// What a screen reader gets for it and everything in it.
    pub spoken: Option<(Role, Phrase)>,
    pub key: Option<String>,
    pub is_hidden: bool,
    pub is_read_last: bool,
}

#[derive(Default)]
pub(super) enum Content {
    #[default]
    Children,
    Text(Label),
    Control(Button, Look),
    Field(Field),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Flex {
    pub flow: Flow,
    pub grow: f32,
    pub gap: f32,
    /// Left and right, top, and bottom.
    pub padding: [f32; 3],
    pub least: Vec2,
    pub width: Option<f32>,
    pub most_height: Option<f32>,
    pub packs_at_start: bool,
    /// To clear the free corner, it is narrowed as a whole.
    pub is_one_piece: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub(super) enum Flow {
    #[default]
    Stack,
    Scroll,
    Row,
    RowFromRight,
    /// A row that breaks into lines of about equal length where it must.
    Wrap,
}

impl Flow {
    pub fn is_row(self) -> bool {
        !matches!(self, Self::Stack | Self::Scroll)
    }
}

/// Text that wraps. Screen readers get it too, unless it is inside a control or something with a caption.
pub fn text(words: impl Into<Phrase>, size: f32) -> Element {
    Label::new(words, size).into()
}

pub fn picture(least_width: f32, least_height: f32, paint: impl Fn(&mut Canvas, Rect) + 'static) -> Element {
    Element::default().least_width(least_width).least_height(least_height).paint(paint)
}

pub fn space() -> Element {
    Element::default().grow(1.0)
}

impl From<Label> for Element {
    fn from(label: Label) -> Self {
        let spoken = Some((Role::Label, label.words.clone()));
        Self(Box::new(Node { content: Content::Text(label), spoken, ..default() }))
    }
}

impl From<Field> for Element {
    fn from(field: Field) -> Self {
        Self(Box::new(Node { content: Content::Field(field), ..default() })).least_width(120.0).least_height(44.0)
    }
}

impl IntoIterator for Element {
    type Item = Self;
    type IntoIter = std::option::IntoIter<Self>;

    fn into_iter(self) -> Self::IntoIter {
        Some(self).into_iter()
    }
}

impl Element {
    pub fn row() -> Self {
        Self::default().flow(Flow::Row)
    }

    pub fn and(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        for child in children {
            self.0.children.push(child);
        }
        self
    }

    pub fn wraps(self) -> Self {
        self.flow(Flow::Wrap)
    }

    /// A row whose first child, in reading order, lies on the right.
    pub fn reversed(self) -> Self {
        self.flow(Flow::RowFromRight)
    }

    /// Fills its place, and scrolls where that is too low.
    pub fn scrolls(self) -> Self {
        stack![stack![stack![self].grow(1.0)].flow(Flow::Scroll).grow(1.0)]
    }

    /// In a row, children that grow share the whole width in these shares, as far as their words allow.
    pub fn grow(mut self, share: f32) -> Self {
        self.0.flex.grow = share;
        self
    }

    pub fn gap(mut self, gap: f32) -> Self {
        self.0.flex.gap = gap;
        self
    }

    pub fn pad(self, sides: f32, ends: f32) -> Self {
        self.pad_unevenly(sides, ends, ends)
    }

    pub fn pad_unevenly(mut self, sides: f32, top: f32, bottom: f32) -> Self {
        self.0.flex.padding = [sides, top, bottom];
        self
    }

    /// In a row: this wide, or as much less as the row needs and its words allow.
    pub fn width(mut self, width: f32) -> Self {
        self.0.flex.width = Some(width);
        self
    }

    pub fn least_width(mut self, width: f32) -> Self {
        self.0.flex.least.x = width;
        self
    }

    pub fn least_height(mut self, height: f32) -> Self {
        self.0.flex.least.y = height;
        self
    }

    /// In a stack: grows until it is this high. Content that needs more still gets it.
    pub fn up_to(mut self, height: f32) -> Self {
        self.0.flex.most_height = Some(height);
        self.0.flex.grow = self.0.flex.grow.max(1.0);
        self
    }

    /// In a stack: centred, and no wider than this.
    pub fn at_most(mut self, width: f32) -> Self {
        let flex = &mut self.0.flex;
        let grow = std::mem::take(&mut flex.grow);
        let most_height = flex.most_height.take();
        let mut outer = row![self.width(width)].grow(grow);
        outer.0.flex.most_height = most_height;
        outer
    }

    /// Spare room comes after its children.
    pub fn at_start(mut self) -> Self {
        self.0.flex.packs_at_start = true;
        self
    }

    pub fn in_one_piece(mut self) -> Self {
        self.0.flex.is_one_piece = true;
        self
    }

    pub fn paint(mut self, paint: impl Fn(&mut Canvas, Rect) + 'static) -> Self {
        self.0.paint = Some(Box::new(paint));
        self
    }

    pub fn on_plate(self, radius: f32, fill: Color32) -> Self {
        self.paint(move |canvas, area| canvas.plate(area, radius, fill))
    }

    /// On a darker piece of the cloth.
    pub fn on_felt(self, radius: f32) -> Self {
        self.paint(move |canvas, area| canvas.plate(area, radius, canvas.deep_felt()))
    }

    pub fn on_card(self) -> Self {
        self.paint(|canvas, area| canvas.card(area))
    }

    pub fn colour(mut self, ink: Color32) -> Self {
        self.0.ink = Some(ink);
        self
    }

    /// For text.
    pub fn left(mut self) -> Self {
        if let Content::Text(label) = &mut self.0.content {
            label.align = Align::Min;
        }
        self
    }

    /// Screen readers get these words in place of any inside it.
    pub fn captioned(mut self, words: Phrase) -> Self {
        self.0.spoken = Some((Role::Label, words));
        self
    }

    pub fn heading(mut self) -> Self {
        self.0.spoken = self.0.spoken.take().map(|(_, words)| (Role::Heading, words));
        self
    }

    /// For text that a control's name says already.
    pub fn unspoken(mut self) -> Self {
        self.0.spoken = None;
        self
    }

    /// Its twin's key, where the id of its message will not do.
    pub fn key(mut self, key: impl Into<String>) -> Self {
        self.0.key = Some(key.into());
        self
    }

    /// Keeps its place, so that nothing jumps when it appears.
    pub fn hidden(mut self, is_hidden: bool) -> Self {
        self.0.is_hidden = is_hidden;
        self
    }

    /// Tab and screen readers reach it after everything else.
    pub fn read_last(mut self) -> Self {
        self.0.is_read_last = true;
        self
    }

    pub(in crate::game::ui) fn into_control(mut self, button: Button, look: Look) -> Self {
        self.0.content = Content::Control(button, look);
        self
    }

    fn flow(mut self, flow: Flow) -> Self {
        self.0.flex.flow = flow;
        self
    }

    /// Cuts short the names in its sentences, though not for screen readers. Says whether there was a longer one.
    pub(super) fn shorten_names(&mut self, most: usize) -> bool {
        let mut is_shorter = false;
        if let Content::Text(label) = &mut self.0.content {
            is_shorter = !label.is_typed_name && label.words.shorten_names(most);
        }
        for child in &mut self.0.children {
            is_shorter |= child.shorten_names(most);
        }
        is_shorter
    }

    /// Itself and everything in it.
    pub(super) fn count(&self) -> usize {
        1 + self.0.children.iter().map(Self::count).sum::<usize>()
    }
}

/// Of everything that decides the layout.
impl Hash for Element {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Flex { flow, grow, gap, padding: [sides, top, bottom], least, width, most_height, .. } = self.0.flex;
        let [width, most_height] = [width, most_height].map(Option::unwrap_or_default);
        [grow, gap, sides, top, bottom, least.x, least.y, width, most_height].map(f32::to_bits).hash(hasher);
        if let Content::Text(label) = &self.0.content {
            (&label.words, label.size.to_bits()).hash(hasher);
        }
        (flow, &self.0.children).hash(hasher);
    }
}
