//! Colours the stages of the distance field so that they can be read.

use crate::light::FieldStage;
use crate::screens::lab::easel::Easel;
use crate::screens::{Context, Gfx};
use macroquad::prelude::*;

struct Palette(Material);

impl Default for Palette {
    fn default() -> Self {
        let source = ShaderSource::Glsl { vertex: include_str!("stage.vert"), fragment: include_str!("stage.frag") };
        let params =
            MaterialParams { uniforms: vec![UniformDesc::new("stage", UniformType::Float1)], ..Default::default() };
        Self(load_material(source, params).expect("the lab's shaders are valid GLSL ES 1.00"))
    }
}

/// Draws nothing while shadows are off, since no field is made then.
pub fn draw(cx: &Context, gfx: &mut Gfx, easel: &Easel, stage: FieldStage) {
    let Ok(Some(field)) = gfx.lighting.field(stage) else { return };
    gfx.with(|Palette(material): &mut Palette, _| {
        easel.unlit(cx, |p| {
            gl_use_material(material);
            let index: f32 = match stage {
                FieldStage::Mask => 0.0,
                FieldStage::Flood(_) => 1.0,
                FieldStage::Distance => 2.0,
            };
            material.set_uniform("stage", index);
            p.image(&field.texture, field.area);
            gl_use_default_material();
        });
    });
}
