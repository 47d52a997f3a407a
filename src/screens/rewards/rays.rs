//! The backdrop: a glow with twelve slowly turning rays. It is one opaque mesh, so each pixel is shaded once.

use crate::art::paint::{mix, rgb};
use macroquad::prelude::*;
use std::f32::consts::TAU;

const RAYS: usize = 12;
const TURN_RATE: f32 = 0.09;
/// Where a ray's soft edges begin and end, as shares of the angle between two rays, and whether that is inside it.
const EDGES: [(f32, f32); 4] = [(0.0, 0.0), (0.035, 1.0), (0.43, 1.0), (0.465, 0.0)];
/// Shares of the way to the farthest corner.
const RINGS: [f32; 8] = [0.0, 0.1, 0.2, 0.32, 0.46, 0.62, 0.8, 1.05];

pub struct Rays(Mesh);

impl Default for Rays {
    fn default() -> Self {
        let spokes = (RAYS * EDGES.len()) as u16;
        let quad = |index: u16| {
            let next = index - index % spokes + (index + 1) % spokes;
            [index, next, next + spokes, index, next + spokes, index + spokes]
        };
        let indices = (0..spokes * (RINGS.len() as u16 - 1)).flat_map(quad).collect();
        Self(Mesh { vertices: Vec::new(), indices, texture: None })
    }
}

impl Rays {
    /// Covers a screen of `size`. The alpha of `glow` is how strongly it and the rays show.
    pub fn draw(&mut self, size: Vec2, centre: Vec2, glow: Color, time: f32) {
        let reach = centre.max(size - centre).length();
        self.0.vertices.clear();
        for ring in RINGS {
            let near = 1.0 - ring.min(1.0);
            let night = mix(rgb(0x140c34), rgb(0x3c2488), near);
            for ray in 0..RAYS {
                for (share, inside) in EDGES {
                    let angle = (ray as f32 + share) * TAU / RAYS as f32 + time * TURN_RATE;
                    let at = centre + Vec2::from_angle(angle) * ring * reach;
                    let light = glow.a * (1.1 * near.powi(3) + inside * (0.04 + 0.36 * near * near));
                    // The brightest part warms towards white, as real light does.
                    let color = mix(mix(night, glow.with_alpha(1.0), light), rgb(0xfff0c8), 0.8 * (light - 0.6));
                    self.0.vertices.push(Vertex::new(at.x, at.y, 0.0, 0.0, 0.0, color));
                }
            }
        }
        draw_mesh(&self.0);
    }
}
