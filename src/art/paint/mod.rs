//! A vector painter with smooth edges at any pixel ratio, and no multisampling.
//!
//! Name a shape, then say what to do with it: `p.circle(0., 0., 9.).fill(0xffd34d).stroke(1., 0x8a5a00)`.
//! What comes out is ordinary macroquad geometry with straight alpha, so it batches with other draws, keeps its
//! order among them and obeys the current material.

mod bake;
mod color;
mod ink;
mod mesh;
mod shapes;

pub use bake::{Blend, bake, bake_into, blended, canvas, draw_baked};
pub use color::{Paint, Tint, ball, darker, horizontal, lighter, mix, radial, rgb, rgba, vertical};

use macroquad::miniquad::window::screen_size;
use macroquad::prelude::*;
use std::cell::RefCell;

/// Buffers that outlive a painter, so that a warm one allocates nothing.
#[derive(Default)]
struct Scratch {
    /// The current shape, in the units it was given in.
    path: Vec<Vec2>,
    /// Working copies, in the camera's units.
    points: Vec<Vec2>,
    normals: Vec<Vec2>,
    spare: Vec<Vec2>,
    /// The transforms of the scopes that are open.
    outer: Vec<Affine2>,
    mesh: mesh::Batch,
}

thread_local! {
    static IDLE: RefCell<Vec<Scratch>> = const { RefCell::new(Vec::new()) };
}

/// Draws through the camera that was current when it was made.
pub struct Painter {
    scratch: Scratch,
    closed: bool,
    transform: Affine2,
    opacity: f32,
    /// One framebuffer pixel, in the camera's units.
    pixel: f32,
    view: Rect,
}

impl Default for Painter {
    fn default() -> Self {
        Self::new()
    }
}

impl Drop for Painter {
    fn drop(&mut self) {
        IDLE.with_borrow_mut(|idle| idle.push(std::mem::take(&mut self.scratch)));
    }
}

impl Painter {
    /// Cheap: make one wherever it is needed, after `set_camera`.
    pub fn new() -> Self {
        // SAFETY: only reads state, and the borrow ends here.
        let gl = unsafe { get_internal_gl() };
        let viewport = gl.quad_gl.get_viewport();
        // With no viewport, macroquad answers with the window's size in points, whatever the target.
        let width = if viewport != (0, 0, screen_width() as i32, screen_height() as i32) {
            viewport.2 as f32
        } else if let Some(pass) = gl.quad_gl.get_active_render_pass() {
            gl.quad_context.texture_size(gl.quad_context.render_pass_texture(pass)).0 as f32
        } else {
            screen_size().0
        };
        let from_clip = gl.quad_gl.get_projection_matrix().inverse();
        let corners = [(-1., -1.), (1., -1.), (1., 1.), (-1., 1.)];
        let corners = corners.map(|(x, y)| from_clip.transform_point3(vec3(x, y, 0.)).truncate());
        Self {
            scratch: IDLE.with_borrow_mut(Vec::pop).unwrap_or_default(),
            closed: true,
            transform: Affine2::IDENTITY,
            opacity: 1.,
            pixel: corners[0].distance(corners[1]) / width.max(1.),
            view: bounds(&corners),
        }
    }

    /// What the camera sees, in its own units.
    pub fn view(&self) -> Rect {
        self.view
    }

    /// One framebuffer pixel, in the current units.
    pub fn pixel(&self) -> f32 {
        self.pixel / self.magnification()
    }

    /// Where a point given in the current units lies in the camera's.
    pub fn locate(&self, x: f32, y: f32) -> Vec2 {
        self.transform.transform_point2(vec2(x, y))
    }

    /// -1 while drawing is mirrored, else 1.
    pub fn handedness(&self) -> f32 {
        self.transform.matrix2.determinant().signum()
    }

    /// Draws with any further transform.
    pub fn with(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self)) {
        self.push(transform);
        draw(self);
        self.pop();
    }

    /// Draws with the origin moved to `(x, y)`.
    pub fn at(&mut self, x: f32, y: f32, draw: impl FnOnce(&mut Self)) {
        self.placed(x, y, 1., 0., draw);
    }

    /// Draws moved, scaled and turned clockwise by `angle` radians.
    pub fn placed(&mut self, x: f32, y: f32, scale: f32, angle: f32, draw: impl FnOnce(&mut Self)) {
        self.push_placement(x, y, scale, scale, angle);
        draw(self);
        self.pop();
    }

    /// Draws moved and stretched. A negative factor mirrors.
    pub fn stretched(&mut self, x: f32, y: f32, scale_x: f32, scale_y: f32, draw: impl FnOnce(&mut Self)) {
        self.push_placement(x, y, scale_x, scale_y, 0.);
        draw(self);
        self.pop();
    }

    /// Draws twice: as given, and mirrored about `x = 0`.
    pub fn mirrored(&mut self, mut draw: impl FnMut(&mut Self)) {
        self.repeat(2, -1., 0., &mut draw);
    }

    /// Draws `count` times, turned evenly about the origin.
    pub fn around(&mut self, count: usize, mut draw: impl FnMut(&mut Self)) {
        self.repeat(count, 1., std::f32::consts::TAU / count as f32, &mut draw);
    }

    /// Draws each shape more faintly.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.opacity;
        self.opacity *= opacity.clamp(0., 1.);
        if self.opacity > 0. {
            draw(self);
        }
        self.opacity = outer;
    }

    /// Draws only inside the current shape, which must be convex. The cut is hard, so put a frame over it.
    pub fn clip(&mut self, draw: impl FnOnce(&mut Self)) {
        self.trace();
        let outer = self.scratch.mesh.push_clip(&self.scratch.points);
        draw(self);
        self.scratch.mesh.pop_clip(outer);
    }

    // These four are called from hundreds of drawings, and stay out of line to keep the web build small.
    #[inline(never)]
    fn push(&mut self, transform: Affine2) {
        self.scratch.outer.push(self.transform);
        self.transform *= transform;
    }

    #[inline(never)]
    fn push_placement(&mut self, x: f32, y: f32, scale_x: f32, scale_y: f32, angle: f32) {
        self.push(Affine2::from_scale_angle_translation(vec2(scale_x, scale_y), angle, vec2(x, y)));
    }

    #[inline(never)]
    fn pop(&mut self) {
        self.transform = self.scratch.outer.pop().unwrap_or_default();
    }

    #[inline(never)]
    fn repeat(&mut self, count: usize, flip: f32, turn: f32, draw: &mut dyn FnMut(&mut Self)) {
        for i in 0..count {
            self.push_placement(0., 0., [1., flip][i % 2], 1., turn * i as f32);
            draw(self);
            self.pop();
        }
    }

    fn magnification(&self) -> f32 {
        self.transform.matrix2.determinant().abs().sqrt().max(1e-6)
    }
}

/// The smallest rectangle around some points.
pub fn bounds(points: &[Vec2]) -> Rect {
    let (low, high) = points.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &p| (low.min(p), high.max(p)));
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

/// A fixed number from 0 to 1 for each pair of whole numbers: scatter that is the same every time.
pub fn scatter(index: i32, salt: i32) -> f32 {
    let seed = (index as u32 as u64) << 32 | salt as u32 as u64;
    fastrand::Rng::with_seed(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15)).f32()
}

/// Eases from 0 at `from` to 1 at `to`, and stays there.
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0., 1.);
    t * t * (3. - 2. * t)
}
