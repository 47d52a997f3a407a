//! Draws the shadows of outlines into their lights' tiles.

mod hull;

use macroquad::prelude::Vec3;

use super::atlas::Lit;
use super::convex::Convex;
use super::{Drawn, View, pair};
use crate::gpu::{Blend, Fans, Program, Shader, Target, snap};
use crate::light::world::{Obstacle, World};
use hull::Bulb;

const SHADER: Shader = Shader { vertex: include_str!("penumbra.vert"), fragment: include_str!("penumbra.frag") };

/// The least bulb, in texels: enough to smooth the edge of a hard shadow.
const LEAST_BULB: f32 = 0.7;

pub struct Penumbra {
    program: Program,
    for_glass: bool,
    fans: Fans<3>,
    polygon: Convex,
}

impl Penumbra {
    /// Adds how much of the bulb solids hide.
    pub fn of_solids() -> Self {
        Self::new(Program::new(SHADER, Blend::Add, &[]), false)
    }

    /// Multiplies by what glass lets through.
    pub fn of_glass() -> Self {
        Self::new(Program::new(SHADER, Blend::Multiply, &["GLASS"]), true)
    }

    fn new(program: Program, for_glass: bool) -> Self {
        Self { program, for_glass, fans: Fans::default(), polygon: Convex::default() }
    }

    /// Queues one light's shadows. Solid sprites are left to the rays unless `with_sprites`.
    pub fn add(&mut self, lit: &Lit, with_sprites: bool, world: &World, view: &View, atlas: &Target) -> Drawn {
        let (Some(mut bulb), Some(tile_offset)) = (lit.source.bulb, lit.offset) else { return Ok(()) };
        let (light, to_clip) = (lit.source.position, atlas.clipper());
        if bulb < LEAST_BULB * view.texel {
            bulb = bulb.max(world.obstacles.clearance(light, LEAST_BULB * view.texel, Obstacle::is_solid) / 1.04);
        }
        let (centre, reach) = (view.to_map.transform_point2(light), lit.reach(view));
        lit.each_obstacle(world, view, |obstacle| {
            if obstacle.is_solid() == self.for_glass || (obstacle.is_solid_sprite() && !with_sprites) {
                return;
            }
            let bulb = Bulb { position: light, radius: obstacle.fit_bulb(light, bulb), reach, feather: view.texel };
            let (tint, per_radius) = (obstacle.tint().unwrap_or(Vec3::ZERO), bulb.radius.recip());
            bulb.each_hull(&obstacle.edges, &mut self.polygon, &mut |polygon, hull| {
                polygon.corners.iter_mut().for_each(|corner| *corner = view.to_map.matrix2 * *corner + centre);
                let ends = pair(hull.ends[0], hull.ends[1]) * per_radius;
                self.fans.add(polygon.within(lit.area).iter().map(|&texel| {
                    let texel = snap(texel);
                    let offset = view.to_world.matrix2 * (texel - centre);
                    let ramp = hull.ramp.dot(offset.extend(1.0));
                    [pair(to_clip(texel + tile_offset), offset * per_radius), ends, tint.extend(ramp)]
                }));
            });
        });
        // Drawing as it fills keeps memory flat however many lights meet however many edges.
        if self.fans.is_full() { self.draw(atlas) } else { Ok(()) }
    }

    pub fn draw(&mut self, atlas: &Target) -> Drawn {
        self.program.draw(&mut self.fans, atlas.output(), &[], &[])
    }
}
