//! Adds every light into the light map, in one draw.

use macroquad::prelude::{Vec2, vec4};

use super::atlas::{BLANK, Lit, Meets};
use super::convex::Convex;
use super::shadows::Shadows;
use super::{Drawn, View, pair};
use crate::gpu::{Blend, Fans, Program, Shader, Target, snap};
use crate::light::world::Bounds;

const SHADER: Shader = Shader { vertex: include_str!("lamp.vert"), fragment: include_str!("lamp.frag") };
const FEATURES: [&str; 4] = ["SHADOWS", "TINTS", "CONES", "NORMALS"];
/// The rim of a light is left out where it is fainter than this.
const UNSEEN: f32 = 0.2 / 255.0;
/// From one texel to the next. The steps of the plastic number spread the thresholds evenly.
const DITHER_STEP: Vec2 = Vec2::new(0.754_877_7, 0.569_840_3);

#[derive(Default)]
pub struct Lamps {
    /// One for each set of features.
    programs: [Option<Program>; 1 << FEATURES.len()],
    fans: Fans<5>,
    polygon: Convex,
}

impl Lamps {
    pub fn draw(
        &mut self,
        lights: &[Lit],
        areas: &[Bounds],
        view: &View,
        shadows: &Shadows,
        normals: Option<&Target>,
        map: &Target,
    ) -> Drawn {
        let (to_clip, atlas_size) = (map.clipper(), shadows.size().as_vec2().max(Vec2::ONE));
        for (index, lit) in lights.iter().enumerate() {
            let source = &lit.source;
            let shine = source.color.extend(source.falloff);
            let cone = source
                .cone
                .map_or(vec4(0.0, 0.0, -2.0, -1.0), |cone| vec4(cone.axis.x, cone.axis.y, cone.dark, cone.bright));
            let slant =
                if source.radius.is_finite() { source.radius / source.height.max(source.radius / 100.0) } else { 0.0 };
            // Each light has its own phase, so that their dithers do not pile up.
            let phase = (index as f32 * 0.618_034).fract();
            let seen =
                source.radius * (1.0 - (UNSEEN / source.color.max_element()).min(1.0).powf(source.falloff.recip()));
            let vertex = |&texel: &Vec2| {
                let texel = snap(texel);
                let offset = (view.to_world.transform_point2(texel) - source.position) / source.radius;
                let in_atlas =
                    |has_tile| lit.offset.filter(|_| has_tile).map_or(BLANK, |offset| texel + offset) / atlas_size;
                let [covered, tint] = lit.meets.atlases().map(in_atlas);
                let extras = vec4(texel.dot(DITHER_STEP) + phase, slant, 0.0, 0.0);
                [pair(to_clip(texel), offset), shine, pair(covered, tint), extras, cone]
            };
            for area in
                areas.iter().map(|area| area.intersection(lit.area)).filter(|area| area.size().min_element() > 0.0)
            {
                self.fans.add(view.disc(source.position, seen, area, &mut self.polygon).iter().map(vertex));
            }
        }

        let [shaded, tinted] = Meets::atlases_of_any(lights);
        let used = [shaded, tinted, lights.iter().any(|lit| lit.source.cone.is_some()), normals.is_some()];
        let program = self.programs[used.iter().fold(0, |bits, &used| bits * 2 + usize::from(used))]
            .get_or_insert_with(|| {
                let defines: Vec<_> =
                    FEATURES.into_iter().zip(used).filter_map(|(name, used)| used.then_some(name)).collect();
                Program::new(SHADER, Blend::Add, &defines)
            });
        let unused = map.id();
        let textures = [shadows.covered.id_or(unused), shadows.tints.id_or(unused), normals.map_or(unused, Target::id)];
        program.draw(&mut self.fans, map.output(), &textures, &[])
    }
}
