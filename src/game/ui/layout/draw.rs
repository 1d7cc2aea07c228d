//! Draws a solved tree, in reading order.

use bevy::math::{Rect, Vec2};

use super::Solved;
use super::element::{Content, Element, Flow};
use crate::game::table::layout::RectExt;
use crate::game::ui::canvas::{Canvas, from_egui, to_egui};

struct Walk<'a> {
    solved: &'a mut Solved,
    later: Vec<(&'a Element, At)>,
    focused: Option<(usize, Rect)>,
    scrollers_passed: usize,
}

#[derive(Clone, Copy)]
struct At {
    /// The element's place in the solution.
    nth: usize,
    offset: Vec2,
    /// Whether something round it has spoken for it already.
    is_spoken_for: bool,
}

pub(super) fn draw(canvas: &mut Canvas, root: &Element, origin: Vec2, solved: &mut Solved) {
    let mut walk = Walk { solved, later: Vec::new(), focused: None, scrollers_passed: 0 };
    walk.element(canvas, root, At { nth: 0, offset: origin, is_spoken_for: false });
    while let Some((element, at)) = walk.later.pop() {
        walk.element(canvas, element, at);
    }
}

impl<'a> Walk<'a> {
    fn element(&mut self, canvas: &mut Canvas, element: &'a Element, mut at: At) {
        let node = &element.0;
        let area = self.solved.solution.areas[at.nth].moved(at.offset);
        if node.is_hidden {
            return;
        }
        let outer_ink = canvas.ink;
        canvas.ink = node.ink.unwrap_or(outer_ink);
        if let Some((role, words)) = node.spoken.as_ref().filter(|_| !at.is_spoken_for) {
            canvas.text_twin(area, *role, node.key.as_deref().or(words.id()).unwrap_or("text"), words);
            at.is_spoken_for = true;
        }
        if let Some(paint) = &node.paint {
            paint(canvas, area);
        }
        let mut has_focus = false;
        match &node.content {
            Content::Children if node.flex.flow == Flow::Scroll => self.scroller(canvas, element, area, at),
            Content::Children => self.children(canvas, element, at),
            Content::Text(label) => {
                let [sides, top, bottom] = node.flex.padding;
                let area = Rect { min: area.min + Vec2::new(sides, top), max: area.max - Vec2::new(sides, bottom) };
                let text = canvas.language.word_with_stress(&label.words);
                canvas.write_at_size(area, label, &text, label.scaled(self.solved.fit.text_scale));
            }
            Content::Field(field) => has_focus = canvas.field(area, field),
            Content::Control(button, look) => {
                has_focus = canvas.control(area, button, *look, &mut |canvas, sunk| {
                    self.children(
                        canvas,
                        element,
                        At { offset: at.offset + Vec2::Y * sunk, is_spoken_for: true, ..at },
                    );
                });
            }
        }
        self.focused = self.focused.or(has_focus.then_some((at.nth, area)));
        canvas.ink = outer_ink;
    }

    fn children(&mut self, canvas: &mut Canvas, element: &'a Element, mut at: At) {
        at.nth += 1;
        for child in &element.0.children {
            if child.0.is_read_last {
                self.later.push((child, at));
            } else {
                self.element(canvas, child, at);
            }
            at.nth += child.count();
        }
    }

    fn scroller(&mut self, canvas: &mut Canvas, element: &'a Element, window: Rect, at: At) {
        let nth = self.scrollers_passed;
        self.scrollers_passed += 1;
        self.solved.scrolls.resize_with(self.solved.scrolls.len().max(nth + 1), Default::default);
        let hidden = self.solved.solution.areas[at.nth + 1].height() - window.height();
        if hidden < 0.5 {
            return self.children(canvas, element, at);
        }
        // Focus rings and ticks reach a little way out at the sides.
        let outer_clip = canvas.ui.clip_rect();
        let margin = Vec2::X * 6.0;
        let clip = Rect { min: window.min - margin, max: window.max + margin };
        canvas.ui.set_clip_rect(to_egui(clip.intersect(from_egui(outer_clip))));
        let outer_drag = canvas.ignores_taps;
        canvas.ignores_taps |= self.solved.scrolls[nth].follow_input(canvas, window, hidden);
        let focused_before = self.focused.take();
        self.children(canvas, element, At { offset: at.offset - Vec2::Y * self.solved.scrolls[nth].offset, ..at });
        self.solved.scrolls[nth].reveal(canvas, window, self.focused);
        self.focused = self.focused.or(focused_before);
        canvas.ignores_taps = outer_drag;
        canvas.ui.set_clip_rect(outer_clip);
        self.solved.scrolls[nth].draw_bar(canvas, window, hidden);
    }
}
