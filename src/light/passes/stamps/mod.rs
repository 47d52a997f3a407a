//! Draws sprites laid in the world: into the light map, a light's tile, or the map of normals.

use macroquad::prelude::{Affine2, Mat3, Vec2, Vec3, vec2, vec4};

use super::convex::Convex;
use super::textures::{ByTexture, Textures};
use super::{Drawn, View, pair};
use crate::gpu::{Blend, Output, Program, Shader, Target, snap};
use crate::light::world::{BLUR_TAPS, Bounds, Ink, Stamp};

const SHADER: Shader = Shader { vertex: include_str!("stamp.vert"), fragment: include_str!("stamp.frag") };

/// A stamp in the texels of the map.
pub struct Laid {
    to_sprite: Affine2,
    /// How far across the sprite one texel goes.
    per_texel: Vec2,
    blur: Vec2,
    /// Its four sides and its two cuts.
    lines: [Vec3; 6],
}

impl Laid {
    pub fn on(stamp: &Stamp, view: &View) -> Self {
        let to_sprite = stamp.to_sprite * view.to_world;
        let [across, down] = [0, 1].map(|axis| Mat3::from(to_sprite).row(axis));
        let per_texel = vec2(across.truncate().length(), down.truncate().length());
        // A sun shadow is always blurred a little, or its sheared edges would show steps.
        let blur = if stamp.is_shade() && !stamp.repeats { stamp.blur.max(per_texel * 0.6) } else { Vec2::ZERO };
        let margin = blur + per_texel / 2.0;
        let sides = |row: Vec3, margin: f32| [row + Vec3::Z * margin, Vec3::Z * (1.0 + margin) - row];
        let sides = if stamp.repeats { [[Vec3::Z; 2]; 2] } else { [sides(across, margin.x), sides(down, margin.y)] };
        let cuts = stamp.cuts.map(|cut| Mat3::from(view.to_world).transpose() * cut);
        Self {
            to_sprite,
            per_texel,
            blur,
            lines: [sides[0][0], sides[0][1], sides[1][0], sides[1][1], cuts[0], cuts[1]],
        }
    }

    /// Makes `polygon` the part of `area` that it covers.
    pub fn cut(&self, area: Bounds, polygon: &mut Convex) {
        self.lines.into_iter().fold(polygon.set(area.corners()), Convex::cut);
    }
}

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
        let laid = Laid::on(stamp, view);
        let Laid { to_sprite, per_texel, blur, .. } = laid;
        laid.cut(area, &mut self.polygon);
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
        let fans = self.batches[usize::from(blur != Vec2::ZERO)].1.fans(texture, stamp.ink == Ink::Normals);
        let vertex =
            |&texel: &Vec2| [pair(to_clip(texel + offset), to_sprite.transform_point2(snap(texel))), ink, edge, style];
        fans.add(self.polygon.corners.iter().map(vertex));
    }

    pub fn draw(&mut self, output: Output) -> Drawn {
        for (program, queued) in &mut self.batches {
            queued.drain().try_for_each(|(texture, fans)| program.draw(fans, output, &[texture], &[]))?;
        }
        Ok(())
    }
}
