//! The little of miniquad that the lighting and the sheen share.
//!
//! They draw through miniquad directly, because macroquad's vertices are too narrow for them, and because this
//! leaves the user's camera and material untouched.

mod fans;
mod program;

use macroquad::miniquad::{self, RenderingBackend};
use macroquad::prelude::*;

pub use fans::Fans;
pub use program::{Blend, Output, Program, Shader};

pub fn context() -> &'static mut dyn RenderingBackend {
    // SAFETY: macroquad checks the thread, and no caller holds this across a call back into macroquad.
    unsafe { get_internal_gl() }.quad_context
}

/// Sends what macroquad has queued, so that it lies under what is drawn next.
pub fn flush() {
    // SAFETY: as in `context`.
    unsafe { get_internal_gl() }.flush();
}

/// The matrix and the output of macroquad's current camera.
pub fn camera_in_use() -> (Mat4, Output) {
    // macroquad reports a camera without a viewport as one of the screen's size in points.
    let whole = (0, 0, screen_width() as i32, screen_height() as i32);
    // SAFETY: as in `context`.
    let gl = unsafe { get_internal_gl() }.quad_gl;
    let viewport = Some(gl.get_viewport()).filter(|&viewport| viewport != whole);
    (gl.get_projection_matrix(), Output { pass: gl.get_active_render_pass(), viewport })
}

pub fn screen_size() -> UVec2 {
    Vec2::from(miniquad::window::screen_size()).as_uvec2()
}

/// A render target that is made on first use, and again only when it has to change size.
pub struct Target {
    filter: FilterMode,
    made: Option<RenderTarget>,
}

impl Target {
    pub fn new(filter: FilterMode) -> Self {
        Self { filter, made: None }
    }

    pub fn size(&self) -> UVec2 {
        self.made.as_ref().map_or(UVec2::ZERO, |made| made.texture.size().as_uvec2())
    }

    /// Whether it was made anew, which loses what it held.
    pub fn resize(&mut self, size: UVec2) -> bool {
        let changes = self.size() != size;
        if changes {
            let made = render_target(size.x, size.y);
            made.texture.set_filter(self.filter);
            self.made = Some(made);
        }
        changes
    }

    /// As `resize`, but it only grows, and in steps, so that a changing need seldom makes it anew.
    pub fn reserve(&mut self, size: UVec2) -> bool {
        self.resize(self.size().max((size + 127) / 128 * 128))
    }

    pub fn get(&self) -> &RenderTarget {
        self.made.as_ref().expect("a target is sized before it is used")
    }

    pub fn id(&self) -> miniquad::TextureId {
        self.get().texture.raw_miniquad_id()
    }

    /// For a sampler that the shader in use may leave out.
    pub fn id_or(&self, other: miniquad::TextureId) -> miniquad::TextureId {
        if self.made.is_some() { self.id() } else { other }
    }

    pub fn output(&self) -> Output {
        Output::to(self.get())
    }

    pub fn clear(&self, [r, g, b, a]: [f32; 4]) {
        let action = miniquad::PassAction::Clear { color: Some((r, g, b, a)), depth: None, stencil: None };
        context().begin_pass(self.output().pass, action);
        context().end_render_pass();
    }

    /// From texels, [`snap`]ped, to clip space.
    pub fn clipper(&self) -> impl Fn(Vec2) -> Vec2 + Copy + use<> {
        let scale = 2.0 / self.size().as_vec2();
        move |texel| snap(texel) * scale - 1.0
    }
}

/// Onto a grid that every GPU holds exactly, so that a shape covers the same texels wherever it is put, in a target
/// of any size.
pub fn snap(texel: Vec2) -> Vec2 {
    (texel * 16.0 + 0.5).as_ivec2().as_vec2() / 16.0
}
