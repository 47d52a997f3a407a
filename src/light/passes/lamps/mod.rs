//! Adds every light into the light map, in one draw.

use macroquad::prelude::{Vec2, vec4};

use super::atlas::{BLANK, Lit};
use super::convex::Convex;
use super::shadows::Shadows;
use super::{Drawn, View, pair};
use crate::gpu::{Blend, Fans, Output, Program, Shader, Target};

const SHADER: Shader = Shader { vertex: include_str!("lamp.vert"), fragment: include_str!("lamp.frag") };
const FEATURES: [&str; 4] = ["SHADOWS", "TINTS", "CONES", "NORMALS"];

#[derive(Default)]
pub struct Lamps {
    /// One for each set of features.
    programs: [Option<Program>; 1 << FEATURES.len()],
    fans: Fans<4>,
    polygon: Convex,
}

impl Lamps {
    pub fn draw(
        &mut self,
        lights: &[Lit],
        view: &View,
        shadows: &Shadows,
        normals: Option<&Target>,
        map: &Target,
        output: Output,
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
            let extras = Vec2::new((index as f32 * 0.618_034).fract(), slant);
            self.fans.add(view.footprint(source, lit.area, &mut self.polygon).iter().map(|&texel| {
                let offset = (view.to_world.transform_point2(texel) - source.position) / source.radius;
                let in_atlas = lit.offset.map_or(BLANK, |offset| texel + offset) / atlas_size;
                [pair(to_clip(texel), offset), shine, pair(in_atlas, extras), cone]
            }));
        }

        let used = [
            lights.iter().any(|lit| lit.meets.outlines || lit.meets.sprites),
            lights.iter().any(|lit| lit.meets.tints),
            lights.iter().any(|lit| lit.source.cone.is_some()),
            normals.is_some(),
        ];
        let program = self.programs[used.iter().fold(0, |bits, &used| bits * 2 + usize::from(used))]
            .get_or_insert_with(|| {
                let defines: Vec<_> =
                    FEATURES.into_iter().zip(used).filter_map(|(name, used)| used.then_some(name)).collect();
                Program::new(SHADER, Blend::AddColor, &defines)
            });
        let unused = map.id();
        let textures = [shadows.covered.id_or(unused), shadows.tints.id_or(unused), normals.map_or(unused, Target::id)];
        program.draw(&mut self.fans, output, &textures, &[])
    }
}
