//! Multiplies the light map into the picture: over what is already drawn, or into each thing as it is drawn.

use std::sync::OnceLock;

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

use super::pair;
use crate::gpu::{self, Blend, Fans, Output, Program, Shader, Target};
use crate::light::world::Bounds;

pub struct Multiply {
    over: (Program, Fans<1>),
    backdrop: (Program, Fans<2>),
    material: &'static Material,
}

impl Multiply {
    pub fn new() -> Result<Self, String> {
        let over = Shader { vertex: include_str!("multiply.vert"), fragment: include_str!("multiply.frag") };
        let backdrop = Shader { vertex: include_str!("backdrop.vert"), fragment: include_str!("backdrop.frag") };
        Ok(Self {
            over: (Program::compiled(over, Blend::Multiply, &[])?, Fans::default()),
            backdrop: (Program::compiled(backdrop, Blend::Replace, &[])?, Fans::default()),
            material: shared_material()?,
        })
    }

    pub fn over(&mut self, map: &Target, clip_to_map: Affine2, camera: &Camera2D) {
        let (program, quad) = &mut self.over;
        quad.add(
            Bounds::around(Vec2::ZERO, 1.0).corners().map(|clip| [pair(clip, clip_to_map.transform_point2(clip))]),
        );
        program.draw_over_queued(quad, Output::of(camera), &[map.id()]);
    }

    pub fn backdrop(&mut self, picture: &Texture2D, area: Rect, map: &Target, clip_to_map: Affine2, camera: &Camera2D) {
        let (program, quad) = &mut self.backdrop;
        quad.add(Bounds::UNIT.corners().map(|corner| {
            let clip = camera.matrix() * (area.point() + corner * area.size()).extend(0.0).extend(1.0);
            [clip, pair(corner, clip_to_map.transform_point2(clip.xy()))]
        }));
        program.draw_over_queued(quad, Output::of(camera), &[picture.raw_miniquad_id(), map.id()]);
    }

    pub fn material(&self, map: &Target, clip_to_map: Affine2) -> &Material {
        // A material holds one texture for all its queued draws.
        gpu::flush();
        let [x, y, origin] = clip_to_map.to_cols_array_2d().map(|[x, y]| vec4(x, y, 0.0, 0.0));
        self.material.set_uniform("clipToMap", Mat4::from_cols(x, y, Vec4::ZERO, origin));
        self.material.set_texture("lightMap", map.get().texture.clone());
        self.material
    }
}

/// One for the whole program, because macroquad has few slots for materials and never frees their shaders.
fn shared_material() -> Result<&'static Material, String> {
    static MATERIAL: OnceLock<Result<Material, String>> = OnceLock::new();
    let load = || {
        let (alpha, rest) = (BlendValue::SourceAlpha, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::Value(alpha), rest));
        let params = MaterialParams {
            pipeline_params: PipelineParams {
                color_blend,
                alpha_blend: Blend::Over.params().color_blend,
                ..Default::default()
            },
            uniforms: vec![UniformDesc::new("clipToMap", UniformType::Mat4)],
            textures: vec!["lightMap".into()],
        };
        let source = ShaderSource::Glsl { vertex: include_str!("lit.vert"), fragment: include_str!("lit.frag") };
        load_material(source, params).map_err(|error| error.to_string())
    };
    MATERIAL.get_or_init(load).as_ref().map_err(String::clone)
}
