use std::sync::Arc;

use macroquad::prelude::{Color, Vec2};

use super::Sprite;

/// Something in the way of light. Its own face is lit, and its shadow begins behind it.
#[derive(Clone, Debug, PartialEq)]
pub struct Occluder {
    /// Its form, about its own origin.
    pub shape: Shape,
    /// Where its origin lies, in world units.
    pub position: Vec2,
    /// Radians about its origin. Default 0.
    pub rotation: f32,
    /// Stretches the shape before it is turned. A negative one flips it. Default 1.
    pub scale: Vec2,
    /// What it does to light. Default opaque.
    pub surface: Surface,
    /// A hint for speed, never needed for a right picture: a sprite marked as moving has a layer of the distance
    /// field apart from the still ones, which then stay cached as it passes. Default false.
    pub moving: bool,
}

impl Occluder {
    /// An opaque, upright occluder.
    pub fn new(shape: Shape, position: Vec2) -> Self {
        Self { shape, position, rotation: 0.0, scale: Vec2::ONE, surface: Surface::Opaque, moving: false }
    }
}

impl Default for Occluder {
    /// An opaque square, 32 units wide, at the origin.
    fn default() -> Self {
        Self::new(Shape::Rect { size: Vec2::splat(32.0) }, Vec2::ZERO)
    }
}

/// An occluder's form, in world units. A shape of no size casts nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A rectangle centred on the origin.
    Rect {
        /// Width and height.
        size: Vec2,
    },
    /// A rectangle with round corners, centred on the origin.
    RoundedRect {
        /// Width and height.
        size: Vec2,
        /// The radius of the corners.
        radius: f32,
    },
    /// A disc centred on the origin.
    Circle {
        /// Its radius.
        radius: f32,
    },
    /// A straight wall with square ends.
    Segment {
        /// One end.
        from: Vec2,
        /// The other end.
        to: Vec2,
        /// Its whole thickness. Any amount above 0 stops light.
        thickness: f32,
    },
    /// Any outline, concave or not.
    Polygon(Polygon),
    /// A picture centred on the origin, solid where its alpha is a half or more. Holes let light through.
    Sprite {
        /// Its pixels.
        sprite: Sprite,
        /// The width and height that it is stretched to.
        size: Vec2,
    },
}

/// What an occluder does to the light that meets it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Surface {
    /// Stops it.
    #[default]
    Opaque,
    /// Stops lights, and reflects beams.
    Mirror,
    /// Tints lights and beams, and bends beams. Stacked panes multiply.
    Glass {
        /// The share of each colour that passes, from 0 to 1. Alpha is ignored.
        tint: Color,
        /// The refractive index, 1 or more: 1 bends nothing, water is 1.33 and glass 1.5.
        index: f32,
        /// How far a beam's colours part, from 0 to 1: violet bends by this share more than green, and red less.
        /// A prism looks well at 0.15.
        dispersion: f32,
    },
}

impl Surface {
    /// Glass that tints and does not bend.
    pub fn pane(tint: Color) -> Self {
        Self::Glass { tint, index: 1.0, dispersion: 0.0 }
    }
}

/// Closed outlines that do not cross themselves. Cloning one is cheap.
#[derive(Clone, Debug)]
pub struct Polygon {
    /// Each runs with the solid on the side of positive cross products, so holes run the other way round.
    pub(in crate::light) loops: Arc<[Vec<Vec2>]>,
}

impl Polygon {
    /// The outline through `corners`, given in either direction. Fewer than three cast nothing.
    pub fn new(corners: &[Vec2]) -> Self {
        let mut corners = corners.to_vec();
        let twice_area: f32 =
            corners.windows(2).map(|pair| (pair[0] - corners[0]).perp_dot(pair[1] - corners[0])).sum();
        if twice_area < 0.0 {
            corners.reverse();
        }
        Self { loops: Arc::new([corners]) }
    }
}

impl PartialEq for Polygon {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.loops, &other.loops) || self.loops == other.loops
    }
}
