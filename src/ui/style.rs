//! How boxes, text and icons look: plain data, shared by the controls and the pen.

use super::font::text_width;
use super::theme::{CREAM, GOLD_BOTTOM, GOLD_EDGE, GOLD_TOP, fade};
use macroquad::prelude::{BLANK, Color, Rect, Vec2};

/// A rounded box, filled from `top` to `bottom`.
#[derive(Clone, Copy, Debug)]
pub struct Plate {
    pub rect: Rect,
    pub radius: f32,
    pub top: Color,
    pub bottom: Color,
    /// Above zero, only a line this wide inside the edge is drawn.
    pub stroke: f32,
    /// The width over which the edge fades, for shadows and glows.
    pub blur: f32,
    /// A turn about the centre, in radians.
    pub angle: f32,
}

impl Plate {
    pub fn new(rect: Rect, radius: f32, color: Color) -> Self {
        Self { rect, radius, top: color, bottom: color, stroke: 0.0, blur: 0.0, angle: 0.0 }
    }

    pub fn disc(centre: Vec2, radius: f32, color: Color) -> Self {
        Self::new(super::around(centre, Vec2::splat(2.0 * radius)), radius, color)
    }

    /// A straight line with round ends.
    pub fn line(from: Vec2, to: Vec2, width: f32, color: Color) -> Self {
        let rect = super::around((from + to) / 2.0, Vec2::new(from.distance(to) + width, width));
        Self::new(rect, width, color).turned((to - from).to_angle())
    }

    pub fn gradient(self, top: Color, bottom: Color) -> Self {
        Self { top, bottom, ..self }
    }

    pub fn stroke(self, stroke: f32) -> Self {
        Self { stroke, ..self }
    }

    pub fn blur(self, blur: f32) -> Self {
        Self { blur, ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.gradient(fade(self.top, opacity), fade(self.bottom, opacity))
    }
}

/// The look of text or an icon. Its position is the middle of the line: at the centre, unless aligned otherwise.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// The height of an em, or of an icon.
    pub size: f32,
    pub top: Color,
    pub bottom: Color,
    /// The outline's width, up to a seventh of `size`.
    pub outline: f32,
    pub outline_color: Color,
    /// How far a copy in the outline's colour hangs below.
    pub drop: f32,
    /// 0 puts the position at the left end, 1 at the right.
    pub align: f32,
    /// Longer text shrinks to this width.
    pub max_width: f32,
}

impl TextStyle {
    pub fn new(size: f32) -> Self {
        let max_width = f32::INFINITY;
        Self { size, top: CREAM, bottom: CREAM, outline: 0.0, outline_color: BLANK, drop: 0.0, align: 0.5, max_width }
    }

    /// The gold of titles and stars.
    pub fn gold(size: f32) -> Self {
        Self::new(size).gradient(GOLD_TOP, GOLD_BOTTOM).outline(size * 0.075, GOLD_EDGE).drop(size * 0.06)
    }

    pub fn color(self, color: Color) -> Self {
        self.gradient(color, color)
    }

    pub fn gradient(self, top: Color, bottom: Color) -> Self {
        Self { top, bottom, ..self }
    }

    pub fn outline(self, outline: f32, outline_color: Color) -> Self {
        Self { outline, outline_color, ..self }
    }

    pub fn drop(self, drop: f32) -> Self {
        Self { drop, ..self }
    }

    pub fn left(self) -> Self {
        Self { align: 0.0, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub fn fit(self, max_width: f32) -> Self {
        Self { max_width: max_width.max(0.01), ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        // The outline lies under the fill, so it has to go first or it would show through.
        let outline_color = fade(self.outline_color, opacity.powi(3));
        Self { outline_color, ..self.gradient(fade(self.top, opacity), fade(self.bottom, opacity)) }
    }

    /// How wide `text` comes out.
    pub fn width(&self, text: &str) -> f32 {
        text_width(text, self.size).min(self.max_width)
    }
}
