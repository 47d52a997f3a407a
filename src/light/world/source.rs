use std::f32::consts::PI;
use std::ops::Range;

use macroquad::prelude::{Vec2, Vec3};

use super::{Obstacle, Obstacles, heading, rgb, smoothstep};
use crate::light::Light;

/// A lamp, the sun, a lightning flash or the shine of rain.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub position: Vec2,
    /// Infinite for what the sky sheds evenly on everything.
    pub radius: f32,
    pub color: Vec3,
    pub falloff: f32,
    /// The bulb's radius, shrunk so that it touches no solid. None if occluders do not affect it.
    pub bulb: Option<f32>,
    pub cone: Option<Opening>,
    pub height: f32,
    pub filters: Range<usize>,
    /// Whether the query reports it as direct light, and not as ambient.
    pub direct: bool,
}

/// A cone, by the cosines of the angles from its axis at which its rim ends and begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opening {
    pub axis: Vec2,
    pub dark: f32,
    pub bright: f32,
}

impl Source {
    pub fn of(light: &Light, obstacles: &Obstacles) -> Self {
        let mut color = rgb(light.color) * light.strength;
        let bulb = light.shadows.then(|| {
            // Fading out before it touches leaves no boundary for a light to flicker across.
            let fade = (light.source_radius / 8.0).max(light.radius / 1000.0).max(f32::MIN_POSITIVE);
            let clearance =
                obstacles.clearance(light.position, fade.max(light.source_radius * 1.05), Obstacle::is_solid);
            color *= smoothstep(0.0, fade, clearance);
            light.source_radius.min(clearance / 1.04).max(light.radius * 1e-6)
        });
        let cone = light.cone.map(|cone| {
            let half = (cone.angle / 2.0).min(PI);
            let dark = libm::cosf(half);
            let bright = libm::cosf(half * (1.0 - cone.softness)).max(dark + 1e-5);
            Opening { axis: heading(light.rotation), dark, bright }
        });
        let Light { position, radius, falloff, height, .. } = *light;
        Self { position, radius, color, falloff, bulb, cone, height, filters: 0..0, direct: true }
    }

    pub fn everywhere(color: Vec3, direct: bool) -> Self {
        let (position, radius) = (Vec2::ZERO, f32::INFINITY);
        Self { position, radius, color, falloff: 0.0, bulb: None, cone: None, height: 1.0, filters: 0..0, direct }
    }

    /// What it sheds on a point with nothing in the way.
    pub fn unshadowed(&self, point: Vec2) -> Vec3 {
        let offset = point - self.position;
        let nearness = 1.0 - offset.length() / self.radius;
        if nearness.is_nan() || nearness <= 0.0 {
            return Vec3::ZERO;
        }
        let in_cone = |cone: Opening| smoothstep(cone.dark, cone.bright, offset.normalize_or_zero().dot(cone.axis));
        self.color * libm::powf(nearness, self.falloff) * self.cone.map_or(1.0, in_cone)
    }
}
