//! Small pictures made on first use. The CPU and the GPU sample the same pixels, so each formula is written once.

use std::sync::LazyLock;

use macroquad::prelude::{Color, Vec2, vec2};

use super::smoothstep;
use crate::light::Sprite;

/// How many clouds wide [`CLOUDS`] is.
pub const CLOUDS_ACROSS: f32 = 4.0;
/// How many times its core's width [`SHAFT`] is.
pub const SHAFT_ACROSS: f32 = 3.0;

pub static CLOUDS: LazyLock<Sprite> = LazyLock::new(|| {
    Sprite::from_fn(128, 128, |place| {
        let octaves = [(4, 0.55), (9, 0.28), (19, 0.12), (37, 0.05)];
        white(smoothstep(0.44, 0.6, octaves.iter().map(|&(cells, weight)| noise(place, cells) * weight).sum()))
    })
});

/// One falling streak in about every third column.
pub static RAIN: LazyLock<Sprite> = LazyLock::new(|| {
    Sprite::from_fn(128, 128, |place| {
        let column = (place.x * 128.0) as u32;
        let along = (place.y + random(column, 1)).fract() / (0.07 + 0.08 * random(column, 2));
        white(if random(column, 3) < 0.4 && along < 1.0 { along * (0.4 + 0.6 * random(column, 4)) } else { 0.0 })
    })
});

/// A beam along its whole path: a bright core in a faint halo, fading over the last quarter.
pub static SHAFT: LazyLock<Sprite> = LazyLock::new(|| {
    Sprite::from_fn(32, 96, |place| {
        let from_middle = (place.y - 0.5).abs() * SHAFT_ACROSS;
        let core = smoothstep(0.72, 0.0, from_middle);
        let halo = (1.0 - from_middle / (SHAFT_ACROSS * 0.49)).max(0.0);
        white((0.74 * core + 0.26 * halo * halo) * smoothstep(0.98, 0.75, place.x))
    })
});

fn white(alpha: f32) -> Color {
    Color::new(1.0, 1.0, 1.0, alpha)
}

/// Smooth noise that tiles the unit square.
fn noise(place: Vec2, cells: u32) -> f32 {
    let place = place * cells as f32;
    let cell = place.as_uvec2();
    let share = vec2(smoothstep(0.0, 1.0, place.x.fract()), smoothstep(0.0, 1.0, place.y.fract()));
    let corner = |x: u32, y: u32| random((cell.x + x) % cells + cells * 64, (cell.y + y) % cells);
    let row = |y: u32| corner(0, y) + (corner(1, y) - corner(0, y)) * share.x;
    row(0) + (row(1) - row(0)) * share.y
}

fn random(x: u32, y: u32) -> f32 {
    let mut bits = x.wrapping_mul(0x9E37_79B1) ^ y.wrapping_mul(0x85EB_CA77);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2C1B_3C6D);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}
