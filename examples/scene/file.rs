//! The scene file: lights and boxes that circle about fixed places, over a checker.

use std::path::Path;

use macroquad::prelude::*;
use nightglint::light::{Light, Occluder, Scene, Shape, Sprite, Surface};
use serde::Deserialize;

const LARGEST_SIDE: u16 = 8192;

#[derive(Deserialize)]
pub struct SceneFile {
    #[serde(default)]
    pub name: String,
    #[serde(deserialize_with = "side")]
    pub width: u16,
    #[serde(deserialize_with = "side")]
    pub height: u16,
    ambient: [f32; 3],
    checker: Checker,
    occluder_color: [f32; 3],
    lights: Vec<Lamp>,
    occluders: Vec<Block>,
}

#[derive(Deserialize)]
struct Checker {
    #[serde(deserialize_with = "side")]
    cell: u16,
    colors: [[f32; 3]; 2],
}

#[derive(Deserialize)]
struct Lamp {
    #[serde(flatten)]
    orbit: Orbit,
    radius: f32,
    color: [f32; 3],
    source_radius: Option<f32>,
}

#[derive(Deserialize)]
struct Block {
    #[serde(flatten)]
    orbit: Orbit,
    width: f32,
    height: f32,
    tint: Option<[f32; 3]>,
}

#[derive(Deserialize)]
struct Orbit {
    x: f32,
    y: f32,
    #[serde(default)]
    orbit_radius: f32,
    #[serde(default)]
    orbit_speed: f32,
    #[serde(default)]
    orbit_phase: f32,
}

impl Orbit {
    fn at(&self, frame: u32) -> Vec2 {
        let angle = self.orbit_phase + self.orbit_speed * frame as f32 / 60.0;
        vec2(self.x, self.y) + Vec2::from_angle(angle) * self.orbit_radius
    }
}

impl SceneFile {
    pub fn load(path: &Path) -> Result<Self, Box<dyn std::error::Error>> {
        Ok(serde_json::from_str(std::fs::read_to_string(path)?.trim_start_matches('\u{feff}'))?)
    }

    /// With `as_sprites`, each opaque box is given as the alpha of a sprite.
    pub fn scene(&self, as_sprites: bool) -> Scene {
        let sprite = Sprite::from_fn(16, 16, |_| WHITE);
        let lights = self.lights.iter().map(|lamp| {
            let light = Light { color: color(lamp.color), ..Light::new(lamp.orbit.at(0), lamp.radius) };
            Light { source_radius: lamp.source_radius.unwrap_or(light.source_radius), ..light }
        });
        let occluders = self.occluders.iter().map(|block| {
            let size = vec2(block.width, block.height);
            let shape = match as_sprites && block.tint.is_none() {
                true => Shape::Sprite { sprite: sprite.clone(), size },
                false => Shape::Rect { size },
            };
            let surface = block.tint.map_or(Surface::Opaque, |tint| Surface::pane(color(tint)));
            Occluder { surface, moving: block.orbit.orbit_radius != 0.0, ..Occluder::new(shape, block.orbit.at(0)) }
        });
        Scene {
            ambient: color(self.ambient),
            lights: lights.collect(),
            occluders: occluders.collect(),
            ..Scene::default()
        }
    }

    pub fn move_to(&self, frame: u32, scene: &mut Scene) {
        for (light, lamp) in scene.lights.iter_mut().zip(&self.lights) {
            light.position = lamp.orbit.at(frame);
        }
        for (occluder, block) in scene.occluders.iter_mut().zip(&self.occluders) {
            occluder.position = block.orbit.at(frame);
        }
    }

    pub fn background(&self) -> Texture2D {
        let Checker { cell, colors } = self.checker;
        let colors = colors.map(|[r, g, b]| [r, g, b, 1.0].map(|channel| (channel * 255.0).round() as u8));
        let row = |y: u16| (0..self.width).flat_map(move |x| colors[usize::from((x / cell + y / cell) % 2)]);
        let texture =
            Texture2D::from_rgba8(self.width, self.height, &(0..self.height).flat_map(row).collect::<Vec<_>>());
        texture.set_filter(FilterMode::Nearest);
        texture
    }

    pub fn draw_boxes(&self, frame: u32) {
        for block in self.occluders.iter().filter(|block| block.width > 0.0 && block.height > 0.0) {
            let corner = block.orbit.at(frame) - vec2(block.width, block.height) / 2.0;
            draw_rectangle(corner.x, corner.y, block.width, block.height, color(self.occluder_color));
        }
    }
}

fn color([r, g, b]: [f32; 3]) -> Color {
    Color::new(r, g, b, 1.0)
}

/// A whole number of pixels, however it is written.
fn side<'de, D: serde::Deserializer<'de>>(from: D) -> Result<u16, D::Error> {
    let pixels = f64::deserialize(from)?;
    match pixels.fract() == 0.0 && (1.0..=f64::from(LARGEST_SIDE)).contains(&pixels) {
        true => Ok(pixels as u16),
        false => Err(serde::de::Error::custom(format!("{pixels} is not a whole size from 1 to {LARGEST_SIDE}"))),
    }
}
