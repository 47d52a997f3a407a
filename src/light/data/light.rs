use macroquad::prelude::{Color, Vec2, WHITE};

use super::Sprite;

/// A lamp. At distance `d` it adds `color x strength x (1 - d / radius)^falloff`, less what is in the way.
#[derive(Clone, Debug, PartialEq)]
pub struct Light {
    /// Its centre, in world units. A light inside a solid is dark, and fades smoothly as it comes to touch one.
    pub position: Vec2,
    /// How far it reaches, in world units. Default 200.
    pub radius: f32,
    /// Default white. Alpha is ignored.
    pub color: Color,
    /// Multiplies the colour, and may exceed 1. Default 1.
    pub strength: f32,
    /// How quickly it dims with distance: 0 is flat and 1 is linear. Default 1.6.
    pub falloff: f32,
    /// The radius of the bulb in world units: larger gives softer shadows, and 0 hard ones. Default 8.
    /// A bulb shrinks to fit when a solid is nearer than this.
    pub source_radius: f32,
    /// Whether occluders affect it. Default true.
    pub shadows: bool,
    /// Where a cone points and how a texture is turned, in radians. Default 0, along +x.
    pub rotation: f32,
    /// Narrows it to a cone. Default none.
    pub cone: Option<Cone>,
    /// Gives it a shape: the sprite is stretched over the square around `radius`, and its colour times its alpha
    /// multiplies the light. Default none.
    pub texture: Option<Sprite>,
    /// How far in front of the picture it hangs, in world units. Only normal maps see this. Default 60.
    pub height: f32,
}

impl Light {
    /// A white light with soft shadows.
    pub fn new(position: Vec2, radius: f32) -> Self {
        Self { position, radius, ..Self::default() }
    }
}

impl Default for Light {
    fn default() -> Self {
        Self {
            position: Vec2::ZERO,
            radius: 200.0,
            color: WHITE,
            strength: 1.0,
            falloff: 1.6,
            source_radius: 8.0,
            shadows: true,
            rotation: 0.0,
            cone: None,
            texture: None,
            height: 60.0,
        }
    }
}

/// The opening of a cone light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cone {
    /// The whole opening, rim included, in radians up to a full turn. Default 1.
    pub angle: f32,
    /// The share of the opening that is soft rim, from 0 to 1. Default 0.4.
    pub softness: f32,
}

impl Default for Cone {
    fn default() -> Self {
        Self { angle: 1.0, softness: 0.4 }
    }
}

/// An uneven waver from -1 to 1, like a flame's or a loose bulb's: `strength = 0.85 + 0.15 * flicker(seconds)`.
pub fn flicker(seconds: f32) -> f32 {
    libm::sinf(11.0 * seconds) * libm::sinf(5.3 * seconds)
}

/// A slow breath from -1 to 1, about three seconds long: `strength = 0.55 + 0.25 * pulse(seconds)`.
pub fn pulse(seconds: f32) -> f32 {
    libm::sinf(2.0 * seconds)
}
