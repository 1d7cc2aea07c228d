//! The frame shared by the screens that are laid out on a whole mat.

use bevy::math::Rect;

use crate::game::ui::prelude::*;

pub struct Page {
    /// Scrolls if it must.
    pub body: Element,
    /// The main action: beside the heading in a wide window, along the bottom in a tall one.
    pub action: Element,
}

pub fn main_button(button: Button) -> Element {
    button.tone(Tone::Main).labelled_at(22.0)
}

/// The main action of a page that only needs leaving.
pub fn done_button() -> Element {
    main_button(Button::new(say!("done"), Action::back()).icon(icon::CHECK))
}

impl Canvas<'_> {
    /// The place for a page, the side of its Back button, the height of its footer, and the gap between its parts.
    fn page_frame(&self) -> (Rect, f32, f32, f32) {
        let roominess = self.viewport.roominess();
        let area = self.viewport.page_mat().inflate(-9.0 - 15.0 * roominess);
        (area, TOUCH_TARGET + 8.0 * roominess, 52.0 + 10.0 * roominess, 2.0 + 8.0 * roominess)
    }

    /// While the heading and the main action each keep to their usual height.
    pub fn page_body_height(&self) -> f32 {
        let (area, side, footer, gap) = self.page_frame();
        area.height() - side - gap - if self.viewport.is_wide() { 0.0 } else { footer + gap }
    }

    /// Adds the heading and the way back to what `build` describes, and the speaker if anything was given to `aloud`.
    pub fn page(&mut self, heading: Phrase, build: &dyn Fn(Fit) -> Page) {
        self.page_of_width(0.0, heading, build);
    }

    /// The same for content that needs this width, even if that takes the mat's margin.
    pub fn page_of_width(&mut self, least_width: f32, heading: Phrase, build: &dyn Fn(Fit) -> Page) {
        let roominess = self.viewport.roominess();
        let corner = self.viewport.free_corner();
        let (area, side, footer, gap) = self.page_frame();
        let area = Rect::from_center_size(area.center(), area.size().with_x(area.width().max(least_width)));
        let unsaved = self.unsaved_mark();
        let speaker = self.speaker_button();
        let has_script = self.has_script();
        if !has_script {
            self.aloud(say!("as-sentence", words = heading.clone()));
        }
        self.status(&heading);
        self.place(area, &|fit| {
            let Page { body, action } = build(fit);
            let back = Button::new(say!("back"), Action::back()).icon(icon::BACK).tone(Tone::Quiet).icon_only();
            let back = stack![back.least_width(side).least_height(side)];
            let name = text(heading.clone(), 23.0 + 7.0 * roominess).left().heading().key("heading");
            let header =
                row![row![name.grow(1.0), speaker().filter(|_| has_script), unsaved()].gap(GAP).grow(1.0), back]
                    .reversed()
                    .gap(2.0 * GAP);
            let body = body.scrolls().grow(1.0);
            let page = if fit.is_wide {
                let action = row![action.grow(1.0)].width(200.0 + 60.0 * roominess).read_last();
                stack![row![header.grow(1.0), action].gap(GAP), body]
            } else {
                // What the free corner takes on the right is given up on the left too.
                let inset = if area.max.y > corner.min.y { (area.max.x - corner.min.x).max(0.0) } else { 0.0 };
                let footer = row![action.grow(1.0)].least_height(footer).pad_unevenly(inset, 4.0, 0.0);
                stack![header, body, footer]
            };
            page.gap(gap).grow(1.0)
        });
    }
}
