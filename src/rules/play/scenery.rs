//! Turns a room's things into the lighting library's.

use crate::light::{Beam, Caster, Light, Occluder, Polygon, Probe, Scene, Shape, Sprite, Surface};
use crate::rules::{Kind, Lamp, Piece, Prop, Stop, Storm};
use macroquad::prelude::{BLACK, Color, Vec2, WHITE, vec2};

/// The flashlight's bulb, which is also how near it may come to a solid.
pub const BULB_RADIUS: f32 = 6.0;
const BEAM_WIDTH: f32 = 14.0;
/// Units to a pixel of a silhouette.
const SILHOUETTE_SCALE: f32 = 2.0;

/// The night that a room with this `ambient` level lies in.
pub fn ambient(level: f32) -> Color {
    Color::new(level, (1.1 * level).min(1.0), (1.9 * level).min(1.0), 1.0)
}

pub fn flashlight(position: Vec2, radius: f32) -> Light {
    let color = Color::from_hex(0xfffae6);
    Light { color, strength: 1.1, source_radius: BULB_RADIUS, ..Light::new(position, radius) }
}

/// A light that reaches what the storm's lightning reaches.
pub fn bolt(storm: Storm) -> Light {
    Light { falloff: 0.0, ..Light::new(vec2(storm.x, -600.0), 4000.0) }
}

pub fn glow(prop: &Prop, lamp: Lamp, stop: Stop) -> Light {
    Light {
        color: stop.shine.unwrap_or(BLACK),
        strength: stop.shine.map_or(0.0, |_| lamp.strength),
        shadows: lamp.shadows,
        ..Light::new(stop.pose.place(prop.bulb()), lamp.radius)
    }
}

pub fn beam(prop: &Prop, lamp: Lamp, stop: Stop) -> Beam {
    let Light { position, color, strength, .. } = glow(prop, lamp, stop);
    Beam { origin: position, direction: stop.pose.angle, reach: lamp.radius, width: BEAM_WIDTH, color, strength }
}

/// The prop's occluders, placed as if its centre were the origin.
pub fn occluders(prop: &Prop) -> impl Iterator<Item = Occluder> {
    let surface = match prop.kind {
        Kind::Mirror => Surface::Mirror,
        Kind::Pane => Surface::pane(prop.color.unwrap_or(Color::new(0.95, 0.95, 0.95, 1.0))),
        Kind::Prism => Surface::Glass { tint: Color::new(0.97, 0.97, 0.97, 1.0), index: 1.4, dispersion: 0.2 },
        Kind::FishTank => Surface::Glass { tint: Color::new(0.86, 0.96, 1.0, 1.0), index: 1.33, dispersion: 0.0 },
        _ => Surface::Opaque,
    };
    prop.outline().into_iter().map(move |piece| {
        let (shape, position) = match piece {
            Piece::Board { rect, radius: 0.0 } => (Shape::Rect { size: rect.size() }, rect.center()),
            Piece::Board { rect, radius } => (Shape::RoundedRect { size: rect.size(), radius }, rect.center()),
            Piece::Disc { centre, radius } => (Shape::Circle { radius }, centre),
            Piece::Polygon(corners) => (Shape::Polygon(Polygon::new(&corners)), Vec2::ZERO),
        };
        Occluder { surface, moving: prop.moves(), ..Occluder::new(shape, position) }
    })
}

/// The prop as something that stands in the sun, placed as if its centre were the origin.
pub fn caster(prop: &Prop) -> Option<Caster> {
    Some(Caster { sprite: prop.silhouette(1.0)?, foot: vec2(0.0, prop.size.y / 2.0), size: prop.size })
}

impl Prop {
    /// Its outline as a picture that fills its box, unless nothing of it stops light.
    pub fn silhouette(&self, opacity: f32) -> Option<Sprite> {
        let scene = Scene { occluders: occluders(self).collect(), ..Scene::default() };
        let probe = Probe::new(&scene).ok().filter(|probe| probe.clearance(Vec2::ZERO).is_finite())?;
        let pixels = (self.size / SILHOUETTE_SCALE).ceil().min(Vec2::splat(128.0));
        Some(Sprite::from_fn(pixels.x as u16, pixels.y as u16, |place| {
            let outside = probe.clearance((place - 0.5) * self.size) / SILHOUETTE_SCALE;
            WHITE.with_alpha((1.0 - outside).max(0.0) * opacity)
        }))
    }
}
