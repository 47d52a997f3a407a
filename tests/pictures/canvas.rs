//! Draws scenes off screen, and reads them back.

use macroquad::prelude::*;
use nightglint::light::{Lighting, Scene, Settings};

use crate::samples::SIZE;

/// One pixel to a unit, with the origin at the top left.
pub fn camera(size: Vec2) -> Camera2D {
    let render_target = Some(render_target(size.x as u32, size.y as u32));
    Camera2D { target: size / 2.0, zoom: 2.0 / size, render_target, ..Default::default() }
}

pub fn lighting(settings: Settings) -> Lighting {
    let mut lighting = Lighting::new().unwrap();
    lighting.settings = settings;
    lighting
}

/// A picture of a part of the world that starts at the origin.
pub struct Picture {
    pub image: Image,
    /// Units to a pixel.
    pub step: f32,
}

impl Picture {
    pub fn light_map(scene: &Scene) -> Self {
        Self::light_map_with(scene, Settings::default())
    }

    pub fn light_map_with(scene: &Scene, settings: Settings) -> Self {
        let mut lighting = lighting(settings);
        lighting.render(scene, &camera(SIZE)).unwrap();
        Self::held_by(&lighting)
    }

    pub fn held_by(lighting: &Lighting) -> Self {
        Self { image: lighting.light_map().get_texture_data(), step: lighting.settings.map_divisor as f32 }
    }

    /// What the camera's target holds.
    pub fn seen_by(camera: &Camera2D) -> Self {
        set_default_camera();
        Self { image: camera.render_target.as_ref().unwrap().texture.get_texture_data(), step: 1.0 }
    }

    /// The light multiplied over white.
    pub fn lit(lighting: &mut Lighting, camera: &Camera2D) -> Self {
        set_camera(camera);
        clear_background(WHITE);
        lighting.multiply(camera);
        Self::seen_by(camera)
    }

    pub fn at(&self, point: Vec2) -> Vec3 {
        let pixel = (point / self.step).as_uvec2();
        self.image.get_pixel(pixel.x, pixel.y).to_vec().truncate()
    }

    /// The middle of each pixel, and its colour.
    pub fn pixels(&self) -> impl Iterator<Item = (Vec2, Vec3)> {
        let row = move |y| (0..self.image.width).map(move |x| (vec2(f32::from(x), f32::from(y)) + 0.5) * self.step);
        (0..self.image.height).flat_map(row).map(|point| (point, self.at(point)))
    }

    /// The mean and the worst difference from `expected`, in 255ths.
    pub fn error(&self, expected: impl Fn(Vec2) -> Vec3) -> (f32, f32) {
        let errors: Vec<_> = self.pixels().map(|(point, color)| difference(color, expected(point))).collect();
        (mean(&errors), errors.into_iter().fold(0.0, f32::max))
    }
}

/// In 255ths, of the channel that differs most.
pub fn difference(a: Vec3, b: Vec3) -> f32 {
    (a - b).abs().max_element() * 255.0
}

pub fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len().max(1) as f32
}
