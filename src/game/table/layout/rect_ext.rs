//! Geometry for the mat and for pictures. Anything with words is placed by `ui::layout`. `y` grows downwards.

use bevy::math::{Rect, Vec2};

pub trait RectExt {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
    fn columns(self, count: usize, gap: f32) -> Vec<Rect>;
    fn rows(self, count: usize, gap: f32) -> Vec<Rect>;
    /// Cells in reading order.
    fn grid(self, columns: usize, rows: usize, gap: f32) -> Vec<Rect>;
    /// The middle of this rectangle, no larger than the given size.
    fn at_most(self, width: f32, height: f32) -> Rect;
    /// The largest square in the middle.
    fn square(self) -> Rect;
    fn moved(self, by: Vec2) -> Rect;
    /// By half a turn.
    fn turned_about(self, pivot: Vec2) -> Rect;
}

impl RectExt for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = Rect::new(self.min.x, self.min.y, self.max.x, self.min.y + height);
        self.min.y = (strip.max.y + gap).min(self.max.y);
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let strip = Rect::new(self.min.x, self.max.y - height, self.max.x, self.max.y);
        self.max.y = (strip.min.y - gap).max(self.min.y);
        strip
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = Rect::new(self.min.x, self.min.y, self.min.x + width, self.max.y);
        self.min.x = (strip.max.x + gap).min(self.max.x);
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let strip = Rect::new(self.max.x - width, self.min.y, self.max.x, self.max.y);
        self.max.x = (strip.min.x - gap).max(self.min.x);
        strip
    }

    fn columns(mut self, count: usize, gap: f32) -> Vec<Rect> {
        let width = (self.width() + gap) / count as f32 - gap;
        (0..count).map(|_| self.cut_left(width, gap)).collect()
    }

    fn rows(mut self, count: usize, gap: f32) -> Vec<Rect> {
        let height = (self.height() + gap) / count as f32 - gap;
        (0..count).map(|_| self.cut_top(height, gap)).collect()
    }

    fn grid(self, columns: usize, rows: usize, gap: f32) -> Vec<Rect> {
        self.rows(rows, gap).into_iter().flat_map(|row| row.columns(columns, gap)).collect()
    }

    fn at_most(self, width: f32, height: f32) -> Rect {
        Rect::from_center_size(self.center(), self.size().min(Vec2::new(width, height)).max(Vec2::ZERO))
    }

    fn square(self) -> Rect {
        self.at_most(self.height(), self.width())
    }

    fn moved(self, by: Vec2) -> Rect {
        Rect { min: self.min + by, max: self.max + by }
    }

    fn turned_about(self, pivot: Vec2) -> Rect {
        Rect { min: 2.0 * pivot - self.max, max: 2.0 * pivot - self.min }
    }
}
