//! The size of the screen, in the points that the interface is laid out in.

use macroquad::prelude::{Camera2D, Rect, Vec2, vec2};

/// The smallest screen that a layout must fit, as its short and long side. Smaller windows shrink everything.
const SMALLEST: Vec2 = vec2(320.0, 420.0);
/// Past this size the interface grows with the screen.
const ROOMY: Vec2 = vec2(520.0, 900.0);

/// The screen as layouts see it. A point is one CSS pixel on a phone, and more on a big screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The whole screen, in points.
    pub size: Vec2,
    /// The part that no notch or browser bar covers, in points.
    pub safe: Rect,
    /// The framebuffer's size.
    pub pixels: Vec2,
    pub pixels_per_point: f32,
    pub css_per_point: f32,
}

impl View {
    /// A screen of `css` size whose uncovered part is `safe`, both in CSS pixels.
    pub fn new(css: Vec2, pixel_ratio: f32, safe: Rect) -> Self {
        let css = css.max(Vec2::ONE);
        let usable = safe.size().max(css * 0.5);
        let sides = vec2(usable.min_element(), usable.max_element());
        let scale = (sides / ROOMY).min_element().max(1.0).min((sides / SMALLEST).min_element());
        let corner = safe.point().min(css - usable) / scale;
        Self {
            size: css / scale,
            safe: Rect::new(corner.x, corner.y, usable.x / scale, usable.y / scale),
            pixels: (css * pixel_ratio).round().max(Vec2::ONE),
            pixels_per_point: scale * pixel_ratio,
            css_per_point: scale,
        }
    }

    /// A screen with no notch, at pixel ratio 1.
    pub fn plain(width: f32, height: f32) -> Self {
        Self::new(vec2(width, height), 1.0, Rect::new(0.0, 0.0, width, height))
    }

    pub fn rect(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// Whether things sit better side by side than above each other.
    pub fn is_wide(&self) -> bool {
        self.safe.w >= 1.15 * self.safe.h
    }

    /// Draws on the screen in points, y down.
    pub fn camera(&self) -> Camera2D {
        Camera2D { target: self.size / 2.0, zoom: 2.0 / self.size, ..Default::default() }
    }
}
