//! Cutting rectangles into smaller ones.

use macroquad::prelude::{Rect, Vec2};

/// The least width and height of a control, in points.
pub const TOUCH: f32 = 44.0;
/// The usual space between controls, and between them and the screen's edge.
pub const GAP: f32 = 8.0;

/// A rectangle of `size` around `centre`.
pub fn around(centre: Vec2, size: Vec2) -> Rect {
    Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}

/// Layout by cutting. Each `cut_*` returns a strip and leaves the rest, less one [`GAP`], in `self`.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// Smaller by `margin` on every side; larger if that is negative.
    fn inset(&self, margin: f32) -> Rect;
    /// The middle part, no larger than `size`.
    fn at_most(&self, size: Vec2) -> Rect;
    /// The largest rectangle with the proportions of `shape` that fits in the middle.
    fn fit(&self, shape: Vec2) -> Rect;
    /// Cell `index`, in reading order, of a grid with a [`GAP`] between cells.
    fn cell(&self, columns: usize, rows: usize, index: usize) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = Rect { h: height, ..*self };
        self.y += height + GAP;
        self.h = (self.h - height - GAP).max(0.0);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip = Rect { y: self.bottom() - height, h: height, ..*self };
        self.h = (self.h - height - GAP).max(0.0);
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = Rect { w: width, ..*self };
        self.x += width + GAP;
        self.w = (self.w - width - GAP).max(0.0);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip = Rect { x: self.right() - width, w: width, ..*self };
        self.w = (self.w - width - GAP).max(0.0);
        strip
    }

    fn inset(&self, margin: f32) -> Rect {
        around(self.center(), (self.size() - 2.0 * margin).max(Vec2::ZERO))
    }

    fn at_most(&self, size: Vec2) -> Rect {
        around(self.center(), self.size().min(size))
    }

    fn fit(&self, shape: Vec2) -> Rect {
        around(self.center(), shape * (self.size() / shape).min_element())
    }

    fn cell(&self, columns: usize, rows: usize, index: usize) -> Rect {
        let step = (self.size() + GAP) / Vec2::new(columns as f32, rows as f32);
        let corner = self.point() + step * Vec2::new((index % columns) as f32, (index / columns) as f32);
        Rect::new(corner.x, corner.y, step.x - GAP, step.y - GAP)
    }
}
