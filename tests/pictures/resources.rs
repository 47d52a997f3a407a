use fastrand::Rng;
use macroquad::prelude::*;
use macroquad::telemetry::textures_count;
use nightglint::light::Lighting;

use crate::canvas::camera;
use crate::samples::random_scene;

/// Textures left over after many sizes and many sprites. macroquad frees them between frames, so this awaits.
pub async fn leaked_textures() -> usize {
    let mut dice = Rng::with_seed(1);
    let mut counts = Vec::new();
    for sizes in [1, 30] {
        let mut lighting = Lighting::new().unwrap();
        for size in 1..=sizes {
            lighting.render(&random_scene(&mut dice), &camera(Vec2::splat(size as f32 * 9.0))).unwrap();
        }
        drop(lighting);
        next_frame().await;
        counts.push(textures_count());
    }
    counts[1].abs_diff(counts[0])
}
