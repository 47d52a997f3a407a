//! Draws sprites laid in the world: into the light map, a light's tile, or the map of normals.

use macroquad::prelude::{Vec2, Vec3, vec2, vec4};

use super::convex::Convex;
use super::textures::{ByTexture, Textures};
use super::{Drawn, View, pair};
use crate::gpu::{Blend, Output, Program, Shader, Target};
use crate::light::world::{BLUR_TAPS, Bounds, Ink, Stamp};

const SHADER: Shader = Shader { vertex: include_str!("stamp.vert"), fragment: include_str!("stamp.frag") };

pub struct Stamps {
    /// Sharp ones, then blurred ones.
    batches: [(Program, ByTexture<4>); 2],
    polygon: Convex,
}

impl Stamps {
    pub fn new(blend: Blend, defines: &[&str]) -> Self {
        let taps = BLUR_TAPS.map(|tap| format!("TAP({:?}, {:?})", tap.x, tap.y)).join(" + ");
        let blurred = format!("BLURRED ({taps}) / {}.0", BLUR_TAPS.len());
        let programs = [Program::new(SHADER, blend, defines), Program::new(SHADER, blend, &[&blurred])];
        Self { batches: programs.map(|program| (program, ByTexture::default())), polygon: Convex::default() }
    }

    /// Queues the part of a stamp within `area` of the map, moved by `offset` texels in the target.
    pub fn add(
        &mut self,
        stamp: &Stamp,
        area: Bounds,
        offset: Vec2,
        view: &View,
        target: &Target,
        textures: &mut Textures,
    ) {
        let to_sprite = stamp.to_sprite * view.to_world;
        let slopes = to_sprite.matrix2.transpose();
        let per_texel = vec2(slopes.x_axis.length(), slopes.y_axis.length());
        // A sun shadow is always blurred a little, or its sheared edges would show steps.
        let is_blurred = stamp.is_shade() && !stamp.repeats;
        let blur = if is_blurred { stamp.blur.max(per_texel * 0.6) } else { Vec2::ZERO };

        self.polygon.set(area.corners());
        if !stamp.repeats {
            let margin = blur + per_texel / 2.0;
            let rows = [slopes.x_axis.extend(to_sprite.translation.x), slopes.y_axis.extend(to_sprite.translation.y)];
            for (row, margin) in rows.into_iter().zip(margin.to_array()) {
                self.polygon.cut(row + Vec3::Z * margin).cut(Vec3::Z * (1.0 + margin) - row);
            }
        }
        for cut in stamp.cuts {
            let normal = view.to_world.matrix2.transpose() * cut.truncate();
            self.polygon.cut(normal.extend(cut.dot(view.to_world.translation.extend(1.0))));
        }
        if self.polygon.corners.is_empty() {
            return;
        }

        let axes = stamp.to_world.matrix2;
        let ink = match stamp.ink {
            Ink::Color(color) => color.extend(0.0),
            Ink::Alpha(amount) => Vec3::splat(amount).extend(0.0),
            Ink::Shade(depth) => Vec3::splat(-depth).extend(1.0),
            Ink::Normals => pair(axes.x_axis.normalize_or_zero(), axes.y_axis.normalize_or_zero()),
        };
        let style = vec4(matches!(stamp.ink, Ink::Color(_)).into(), stamp.repeats.into(), 0.0, 0.0);
        let (edge, to_clip) = (pair(per_texel.recip(), blur), target.clipper());
        let texture = textures.of(&stamp.sprite, stamp.repeats);
        let fans = self.batches[usize::from(is_blurred)].1.fans(texture, stamp.ink == Ink::Normals);
        let vertex =
            |&texel: &Vec2| [pair(to_clip(texel + offset), to_sprite.transform_point2(texel)), ink, edge, style];
        fans.add(self.polygon.corners.iter().map(vertex));
    }

    pub fn draw(&mut self, output: Output) -> Drawn {
        for (program, queued) in &mut self.batches {
            queued.drain().try_for_each(|(texture, fans)| program.draw(fans, output, &[texture], &[]))?;
        }
        Ok(())
    }
}
