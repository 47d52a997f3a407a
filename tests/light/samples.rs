//! Things to put in scenes, shared with the picture tests.

use std::f32::consts::TAU;

use fastrand::Rng;
use macroquad::prelude::*;
use nightglint::light::{Light, Occluder, Polygon, Scene, Shape, Sprite, Surface};

pub const SIZE: Vec2 = vec2(400.0, 300.0);

pub fn dark_scene(lights: Vec<Light>, occluders: Vec<Occluder>) -> Scene {
    Scene { ambient: BLACK, lights, occluders, ..Scene::default() }
}

/// Equally bright everywhere, so that what is read is how much passes.
pub fn even_light(x: f32, y: f32) -> Light {
    Light { falloff: 0.0, ..Light::new(vec2(x, y), 1000.0) }
}

pub fn block(x: f32, y: f32, width: f32, height: f32) -> Occluder {
    Occluder::new(Shape::Rect { size: vec2(width, height) }, vec2(x, y))
}

/// Its hole is half as wide as it is.
pub fn ring() -> Sprite {
    Sprite::from_fn(96, 96, |at| WHITE.with_alpha(f32::from((0.25..0.5).contains(&at.distance(vec2(0.5, 0.5))))))
}

/// A pole at the left, with a flag at its top that points right.
pub fn flag() -> Sprite {
    Sprite::from_fn(64, 64, |at| WHITE.with_alpha(f32::from(at.x < 0.25 || at.y < 0.4)))
}

pub fn between(dice: &mut Rng, low: f32, high: f32) -> f32 {
    low + dice.f32() * (high - low)
}

pub fn random_place(dice: &mut Rng) -> Vec2 {
    vec2(dice.f32(), dice.f32()) * (SIZE + 60.0) - 30.0
}

pub fn random_light(dice: &mut Rng) -> Light {
    let color = Color::new(dice.f32(), dice.f32(), dice.f32(), 1.0);
    let light = Light::new(random_place(dice), between(dice, 80.0, 380.0));
    Light { color, source_radius: between(dice, 0.0, 14.0), shadows: dice.u8(..8) > 0, ..light }
}

/// Each `kind` in turn gives every shape. Some are glass, and some are flipped.
pub fn random_occluder(dice: &mut Rng, kind: usize) -> Occluder {
    let size = vec2(between(dice, 16.0, 60.0), between(dice, 16.0, 60.0));
    let star: Vec<_> =
        (0..10).map(|tip| Vec2::from_angle(tip as f32 * TAU / 10.0) * size * [0.8, 0.35][tip % 2]).collect();
    let shape = match kind % 7 {
        0 => Shape::Rect { size },
        1 => Shape::RoundedRect { size, radius: between(dice, 0.0, 20.0) },
        2 => Shape::Circle { radius: size.x / 2.0 },
        3 => Shape::Segment { from: -size, to: size, thickness: between(dice, 0.5, 6.0) },
        4 => Shape::Polygon(Polygon::new(&star)),
        5 => Shape::Sprite { sprite: ring(), size },
        _ => Shape::Sprite { sprite: flag(), size },
    };
    let tint = Color::new(dice.f32(), dice.f32(), dice.f32(), 1.0);
    Occluder {
        rotation: dice.f32() * TAU,
        scale: vec2(between(dice, 0.7, 1.3) * if dice.bool() { 1.0 } else { -1.0 }, between(dice, 0.7, 1.3)),
        surface: if dice.u8(..5) == 0 { Surface::pane(tint) } else { Surface::Opaque },
        moving: dice.bool(),
        ..Occluder::new(shape, random_place(dice))
    }
}

pub fn random_scene(dice: &mut Rng) -> Scene {
    let lights = (0..3).map(|_| random_light(dice)).collect();
    Scene { lights, occluders: (0..10).map(|kind| random_occluder(dice, kind)).collect(), ..Scene::default() }
}
