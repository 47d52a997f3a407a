//! The passes that turn sprites into distances: mask, thicken, seed, jumps, distance.

use macroquad::prelude::{Affine2, FilterMode, UVec2, Vec2};

use super::{FieldStage, RANGE};
use crate::gpu::{self, Blend, Fans, Program, Shader, Target};
use crate::light::passes::fill::{RECT_VERTEX, add_rects};
use crate::light::passes::textures::{ByTexture, Textures};
use crate::light::passes::{Drawn, pair};
use crate::light::world::{Bounds, Obstacle};

pub const JUMPS: [f32; 4] = [8.0, 4.0, 2.0, 1.0];
/// How many texels away a change in the mask can be felt: the jumps, the seeding and the thickening.
pub const SPREAD: f32 = JUMPS[0] * 2.0 + 2.0;

pub struct Flood {
    /// Each pass reads the first and writes the second, and then they swap.
    pub scratch: [Target; 2],
    mask: Program,
    sprites: ByTexture<2>,
    /// Thicken, seed and jump.
    steps: [Program; 3],
    /// For the still layer and the moving one.
    distances: [Program; 2],
    rects: Fans<1>,
}

impl Flood {
    pub fn new() -> Self {
        let over_rects = |fragment, blend| Program::new(Shader { vertex: RECT_VERTEX, fragment }, blend, &[]);
        let mask = Shader { vertex: include_str!("mask.vert"), fragment: include_str!("mask.frag") };
        let steps = [include_str!("thicken.frag"), include_str!("seed.frag"), include_str!("flood.frag")];
        let channels = [[true, false, false, false], [false, true, false, false]];
        Self {
            scratch: [(); 2].map(|()| Target::new(FilterMode::Nearest)),
            mask: Program::new(mask, Blend::Add, &[]),
            sprites: ByTexture::default(),
            steps: steps.map(|fragment| over_rects(fragment, Blend::Replace)),
            distances: channels.map(|it| over_rects(include_str!("distance.frag"), Blend::ReplaceChannels(it))),
            rects: Fans::default(),
        }
    }

    pub fn resize(&mut self, size: UVec2) {
        for target in &mut self.scratch {
            target.resize(size);
        }
    }

    pub fn add_sprite(&mut self, obstacle: &Obstacle, to_field: Affine2, textures: &mut Textures) {
        let Some(stamp) = obstacle.stamp() else { return };
        let to_sprite = stamp.to_sprite * to_field.inverse();
        let area = obstacle
            .bounds
            .transformed(to_field)
            .intersection(Bounds { min: Vec2::ZERO, max: self.scratch[0].size().as_vec2() });
        let (steps, to_clip) = (pair(to_sprite.matrix2.x_axis, to_sprite.matrix2.y_axis), self.scratch[0].clipper());
        let corners = Bounds { min: area.min.floor(), max: area.max.ceil() }.corners();
        let fans = self.sprites.fans(textures.of(&stamp.sprite, false), false);
        fans.add(corners.map(|texel| [pair(to_clip(texel), to_sprite.transform_point2(texel)), steps]));
    }

    /// Floods the sprites added, as far as `last`, leaving a result in the first scratch target that holds in `areas`.
    pub fn run(&mut self, areas: &[Bounds], last: FieldStage) -> Drawn {
        self.scratch[0].clear([0.0; 4]);
        let output = self.scratch[0].output();
        self.sprites.drain().try_for_each(|(texture, fans)| self.mask.draw(fans, output, &[texture], &[]))?;

        let passes = match last {
            FieldStage::Mask => 2,
            FieldStage::Flood(jumps) => jumps.saturating_add(3),
            FieldStage::Distance => usize::MAX,
        };
        // Each pass covers only what the passes after it will read.
        let mut margin = SPREAD;
        for (step, jump) in [(0, 1.0), (0, 1.0), (1, 1.0)].into_iter().chain(JUMPS.map(|jump| (2, jump))).take(passes) {
            margin -= jump;
            let [source, target] = &self.scratch;
            add_rects(&mut self.rects, target, areas.iter().map(|area| area.grown(margin)));
            let grid = pair(source.size().as_vec2().recip(), Vec2::splat(jump));
            self.steps[step].draw(&mut self.rects, target.output(), &[source.id()], &[grid])?;
            self.scratch.swap(0, 1);
        }
        Ok(())
    }

    /// Writes the distances that `run` found into one layer of the field.
    pub fn store(&mut self, areas: &[Bounds], field: &Target, moving: bool) -> Drawn {
        add_rects(&mut self.rects, field, areas.iter().copied());
        let grid = pair(field.size().as_vec2().recip(), Vec2::splat(RANGE));
        self.distances[usize::from(moving)].draw(&mut self.rects, field.output(), &[self.scratch[0].id()], &[grid])?;
        // The mask of channels would stay on and spoil the next clear, and only another pipeline resets it.
        gpu::context().apply_pipeline(&self.mask.compile()?);
        gpu::context().end_render_pass();
        Ok(())
    }
}
