//! Draws the shadows of sprites into their lights' tiles. All the texels on a line from a light share one ray, so
//! rays are traced once an angle into a table, and the tile is shaded from the table.

use std::f32::consts::TAU;

use macroquad::prelude::{FilterMode, Vec2, Vec4, uvec2, vec2, vec4};

use super::atlas::Lit;
use super::cells::Cells;
use super::convex::Convex;
use super::field::{Field, RANGE};
use super::{Drawn, LARGEST_TEXTURE, View, pair};
use crate::gpu::{Blend, Fans, Program, Shader, Target, snap};
use crate::light::world::{Bounds, Obstacle, World};

/// Where across the bulb each row's rays start, in radii.
const SIDES: [f32; 5] = [-1.0, -0.5, 0.0, 0.5, 1.0];
/// Rays to each texel of the rim. The light is faint there, and the rays are denser nearer in.
const DENSITY: f32 = 0.55;
/// In texels: how far the field's edges may stand out from a sprite's true ones.
const BLUR: f32 = 1.25;

/// A light waiting for its rays. Lengths are in world units.
struct Traced {
    lit: Lit,
    bulb: f32,
    reach: f32,
    columns: f32,
    /// Where a sprite could shade it.
    shaded: Cells,
}

pub struct Rays {
    waiting: Vec<Traced>,
    table: Target,
    trace: Program,
    shade: Program,
    rows: Fans<3>,
    tiles: Fans<2>,
    polygon: Convex,
}

impl Rays {
    pub fn new() -> Self {
        let trace = Shader { vertex: include_str!("trace.vert"), fragment: include_str!("trace.frag") };
        let shade = Shader { vertex: include_str!("shade.vert"), fragment: include_str!("shade.frag") };
        Self {
            waiting: Vec::new(),
            table: Target::new(FilterMode::Nearest),
            trace: Program::new(trace, Blend::Replace, &[]),
            shade: Program::new(shade, Blend::Add, &[]),
            rows: Fans::default(),
            tiles: Fans::default(),
            polygon: Convex::default(),
        }
    }

    /// Queues a light, unless the field cannot serve it: it lies beyond the field, or so near a sprite that the
    /// field would put it inside. Then the sprites' outlines must cast its shadows.
    pub fn add(&mut self, lit: &Lit, field: &Field, world: &World, view: &View) -> bool {
        let (Some(region), Some(bulb)) = (field.region, lit.source.bulb) else { return false };
        let (position, least) = (lit.source.position, BLUR * region.texel + bulb / 2.0);
        let is_served = region.area.union(lit.exposure(view)) == region.area
            && world.obstacles.clearance(position, least, Obstacle::is_solid_sprite) >= least;
        if is_served {
            let reach = lit.reach(view) + region.texel;
            let columns = (TAU * reach / view.texel * DENSITY).ceil().clamp(32.0, LARGEST_TEXTURE as f32 - 1.0);
            let mut shaded = Cells::over(lit.area);
            lit.each_obstacle(world, view, |obstacle| {
                if obstacle.is_solid_sprite() {
                    shaded.mark_shadow(obstacle.bounds.grown(2.0 * BLUR * region.texel), lit, view, &mut self.polygon);
                }
            });
            self.waiting.push(Traced { lit: lit.clone(), bulb, reach, columns, shaded });
        }
        is_served
    }

    pub fn draw(&mut self, field: &Field, view: &View, atlas: &Target) -> Drawn {
        let Some(region) = field.region else { return Ok(()) };
        let mut waiting = std::mem::take(&mut self.waiting);
        for lights in waiting.chunks(LARGEST_TEXTURE as usize / SIDES.len()) {
            // One column more than there are angles, repeating the first, so that neighbours never wrap.
            let widest = lights.iter().map(|light| light.columns as u32 + 1).max().unwrap_or(0);
            self.table.reserve(uvec2(widest, (lights.len() * SIDES.len()) as u32));
            for (index, light) in lights.iter().enumerate() {
                let first_row = (index * SIDES.len()) as f32;
                let centre = region.to_field().transform_point2(light.lit.source.position);
                self.add_rows(light, first_row, centre, region.texel);
                self.add_tile(light, first_row, region.texel, view, atlas);
            }
            let grid = pair(field.distances.size().as_vec2().recip(), region.area.size() / region.texel);
            self.trace.draw(
                &mut self.rows,
                self.table.output(),
                &[field.distances.id()],
                &[grid, Vec4::splat(RANGE)],
            )?;
            let grid = pair(self.table.size().as_vec2().recip(), Vec2::splat(RANGE));
            self.shade.draw(&mut self.tiles, atlas.output(), &[self.table.id()], &[grid])?;
        }
        waiting.clear();
        self.waiting = waiting;
        Ok(())
    }

    fn add_rows(&mut self, light: &Traced, first_row: f32, centre: Vec2, texel: f32) {
        let (to_clip, step) = (self.table.clipper(), TAU / light.columns);
        let rows = Bounds { min: Vec2::ZERO, max: vec2(light.columns + 1.0, SIDES.len() as f32) };
        // One rectangle for all five rows, since a GPU shades a row one texel tall at half its speed or less.
        self.rows.add(rows.corners().map(|corner| {
            let side = SIDES[0] + (corner.y - 0.5) * (SIDES[1] - SIDES[0]);
            let place = pair(to_clip(corner + vec2(0.0, first_row)), vec2((corner.x - 0.5) * step, step));
            [place, pair(centre, vec2(side * light.bulb, light.reach) / texel), Vec4::splat(light.bulb / texel)]
        }));
    }

    fn add_tile(&mut self, light: &Traced, first_row: f32, texel: f32, view: &View, atlas: &Target) {
        let Traced { lit, bulb, reach, columns, shaded } = light;
        let (to_clip, tile_offset) = (atlas.clipper(), lit.offset.unwrap_or_default());
        let rays = vec4(bulb / reach, texel / reach, *columns, first_row);
        let vertex = |&texel: &Vec2| {
            let texel = snap(texel);
            let offset = view.to_world.transform_point2(texel) - lit.source.position;
            [pair(to_clip(texel + tile_offset), offset / *reach), rays]
        };
        for area in shaded.rects() {
            self.tiles
                .add(view.disc(lit.source.position, lit.source.radius, area, &mut self.polygon).iter().map(vertex));
        }
    }
}
