//! Colours and gradients.

use macroquad::prelude::*;

/// A colour: either macroquad's, or `0xRRGGBB`.
pub trait Tint: Copy {
    fn color(self) -> Color;
}

impl Tint for Color {
    fn color(self) -> Color {
        self
    }
}

impl Tint for u32 {
    fn color(self) -> Color {
        rgb(self)
    }
}

pub const fn rgb(hex: u32) -> Color {
    Color::from_hex(hex)
}

/// The colour with its opacity multiplied by `alpha`.
#[inline(never)]
pub fn rgba(tint: impl Tint, alpha: f32) -> Color {
    let color = tint.color();
    Color { a: color.a * alpha, ..color }
}

#[inline(never)]
pub fn mix(from: impl Tint, to: impl Tint, share: f32) -> Color {
    Color::from_vec(from.color().to_vec().lerp(to.color().to_vec(), share.clamp(0., 1.)))
}

/// Towards a warm white.
pub fn lighter(tint: impl Tint, share: f32) -> Color {
    mix(tint, 0xfffaf0, share)
}

/// Towards a deep plum, which keeps shade from turning grey.
pub fn darker(tint: impl Tint, share: f32) -> Color {
    mix(tint, 0x2a1238, share)
}

/// What a shape is coloured with. Gradients span the shape's own bounds, and turn with it.
#[derive(Clone, Copy, Debug)]
pub enum Paint {
    Solid(Color),
    /// From the first colour to the second along a direction.
    Linear(Color, Color, Vec2),
    /// From the first colour at a focus (0 to 1 across the bounds) to the second at the outline.
    /// The whole outline must be in sight of the focus.
    Radial(Color, Color, Vec2),
}

impl<T: Tint> From<T> for Paint {
    fn from(tint: T) -> Self {
        Self::Solid(tint.color())
    }
}

#[inline(never)]
pub fn vertical(top: impl Tint, bottom: impl Tint) -> Paint {
    Paint::Linear(top.color(), bottom.color(), Vec2::Y)
}

#[inline(never)]
pub fn horizontal(left: impl Tint, right: impl Tint) -> Paint {
    Paint::Linear(left.color(), right.color(), Vec2::X)
}

#[inline(never)]
pub fn radial(centre: impl Tint, edge: impl Tint) -> Paint {
    Paint::Radial(centre.color(), edge.color(), Vec2::splat(0.5))
}

/// Makes a shape look round, lit from the upper left.
#[inline(never)]
pub fn ball(light: impl Tint, shade: impl Tint) -> Paint {
    Paint::Radial(light.color(), shade.color(), vec2(0.38, 0.3))
}
