use macroquad::prelude::*;

use super::{Band, Foil, Shine};
use crate::gpu::{self, Blend, Fans, Output, Program, Shader};
use crate::light::Error;

const SHADER: Shader = Shader { vertex: include_str!("sheen.vert"), fragment: include_str!("sheen.frag") };

/// Draws shining textures with the camera in use, and leaves the camera and material as they are.
/// Make it once the window is open, and keep it.
pub struct Sheen {
    plain: Program,
    foiled: Program,
    copy: Program,
    quads: Fans<4>,
}

impl Sheen {
    /// Compiles the shaders.
    ///
    /// # Errors
    /// The graphics driver refused one.
    pub fn new() -> Result<Self, Error> {
        let compiled = |blend, defines| Program::compiled(SHADER, blend, defines).map_err(Error::Shader);
        Ok(Self {
            plain: compiled(Blend::Over, &[])?,
            foiled: compiled(Blend::Over, &["FOILS"])?,
            copy: compiled(Blend::Replace, &["STRAIGHT"])?,
            quads: Fans::default(),
        })
    }

    /// Draws a texture with straight alpha, such as a loaded PNG, once for each of `shines`, all in one draw call.
    pub fn draw(&mut self, texture: &Texture2D, shines: &[Shine]) {
        self.draw_with_camera(texture, shines, false);
    }

    /// As [`draw`](Self::draw), for a texture whose colour is already multiplied by its alpha.
    pub fn draw_premultiplied(&mut self, texture: &Texture2D, shines: &[Shine]) {
        self.draw_with_camera(texture, shines, true);
    }

    /// Fills `target` with a texture and the band alone, keeping straight alpha, to save or to draw in your own way.
    pub fn copy_to(&mut self, target: &RenderTarget, texture: &Texture2D, band: Band) {
        let shine = Shine { band: Some(band), ..Shine::new(Rect::new(-1.0, -1.0, 2.0, 2.0)) };
        self.quads.add(vertices(&shine, Mat4::IDENTITY, texture.size(), false));
        self.copy.draw_over_queued(&mut self.quads, Output::to(target), &[texture.raw_miniquad_id()]);
    }

    fn draw_with_camera(&mut self, texture: &Texture2D, shines: &[Shine], premultiplied: bool) {
        let ((projection, output), size) = (gpu::camera_in_use(), texture.size());
        for shine in shines {
            self.quads.add(vertices(shine, projection, size, premultiplied));
        }
        let program =
            if shines.iter().all(|shine| shine.foil == Foil::None) { &mut self.plain } else { &mut self.foiled };
        program.draw_over_queued(&mut self.quads, output, &[texture.raw_miniquad_id()]);
    }
}

fn vertices(shine: &Shine, projection: Mat4, size: Vec2, premultiplied: bool) -> [[Vec4; 4]; 4] {
    // At rest the band waits far off the texture.
    let place = shine.band.and_then(|band| band.place(size)).unwrap_or(vec2(-100.0, 1.0));
    let glint = shine.band.filter(|_| shine.glint).map_or(0.0, |band| band.glint(size));
    let band = vec4(place.x, place.y, glint, shine.opacity.clamp(0.0, 1.0));
    let finish = vec4(shine.tilt.x, shine.tilt.y, f32::from(shine.foil as u8), premultiplied.into());
    let (depths, on_texture) = (depths(shine.corners), Shine::new(Rect::new(0.0, 0.0, 1.0, 1.0)).corners);
    std::array::from_fn(|corner| {
        let (position, at) = (projection * shine.corners[corner].extend(0.0).extend(1.0), on_texture[corner]);
        [position * depths[corner], vec4(at.x, at.y, size.x, size.y), band, finish]
    })
}

/// How far away each corner would be if the shape were a rectangle in perspective: the diagonals of a rectangle
/// cross at their middles.
fn depths([a, b, c, d]: [Vec2; 4]) -> [f32; 4] {
    let crossing = vec2((b - a).perp_dot(d - b), (b - a).perp_dot(c - a)) / (c - a).perp_dot(d - b);
    let depths = [1.0 - crossing.x, 1.0 - crossing.y, crossing.x, crossing.y];
    if depths.iter().all(|&depth| depth > 0.0) { depths.map(|depth| depth * 2.0) } else { [1.0; 4] }
}
