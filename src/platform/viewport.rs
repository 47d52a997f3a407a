//! The size and density of the picture.

use macroquad::math::{Rect, Vec2};

/// The drawing area. Use it in place of macroquad's `screen_width`, which assumes a pixel ratio that never changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In CSS pixels; at least one framebuffer pixel each way.
    pub size: Vec2,
    /// Framebuffer pixels to a CSS pixel.
    pub pixel_ratio: f32,
    /// The part that no notch or browser bar covers, in CSS pixels.
    pub safe: Rect,
}

impl Viewport {
    /// A viewport of `size` CSS pixels that is safe to its edges.
    pub fn new(size: Vec2, pixel_ratio: f32) -> Self {
        Self { size, pixel_ratio, safe: Rect::new(0.0, 0.0, size.x, size.y) }
    }

    /// The whole of the window's framebuffer.
    pub(super) fn of_framebuffer(pixel_ratio: f32) -> Self {
        let pixels = Vec2::from(macroquad::miniquad::window::screen_size()).max(Vec2::ONE);
        Self::new(pixels / pixel_ratio, pixel_ratio)
    }
}
