use macroquad::prelude::{Color, Vec2, WHITE};

/// A narrow shaft of light that mirrors reflect, glass bends and tints, and solids stop.
/// Its middle line decides what it meets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beam {
    /// Where it starts, in world units. A beam that starts inside a solid is dark.
    pub origin: Vec2,
    /// Which way it leaves, in radians. Default 0, along +x.
    pub direction: f32,
    /// The length of its whole path in world units. It fades over the last quarter. Default 2000.
    pub reach: f32,
    /// The width of its bright core in world units. A faint halo spreads to three times this. Default 10.
    pub width: f32,
    /// Default white. Alpha is ignored.
    pub color: Color,
    /// Multiplies the colour. A prism shares it among the colours, so a bright rainbow needs about 2. Default 1.
    pub strength: f32,
}

impl Beam {
    /// How many surfaces a beam meets before it ends, so that facing mirrors are safe.
    pub const MAX_BOUNCES: usize = 32;
}

impl Default for Beam {
    fn default() -> Self {
        Self { origin: Vec2::ZERO, direction: 0.0, reach: 2000.0, width: 10.0, color: WHITE, strength: 1.0 }
    }
}
