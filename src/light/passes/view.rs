use macroquad::prelude::{Affine2, Camera, Camera2D, UVec2, Vec2, Vec4Swizzles, vec2};

use super::LARGEST_TEXTURE;
use super::convex::{Convex, octagon};
use crate::gpu;
use crate::light::world::{Bounds, Source};

/// Where the light map lies in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// In texels. The first row is the top of the picture.
    pub size: UVec2,
    pub to_map: Affine2,
    pub to_world: Affine2,
    /// World units to a pixel of the screen.
    pub pixel: f32,
    /// World units to a texel.
    pub texel: f32,
}

impl View {
    /// None if the camera flattens the world or is not finite.
    pub fn of(camera: &Camera2D, divisor: u32) -> Option<Self> {
        let whole = camera.render_target.as_ref().map_or_else(gpu::screen_size, |it| it.texture.size().as_uvec2());
        let pixels = camera.viewport.map_or(whole.as_vec2(), |(_, _, width, height)| vec2(width as f32, height as f32));
        let pixels = pixels.max(Vec2::ONE);
        let divisor = (divisor as f32).max((pixels.max_element() / (2 * LARGEST_TEXTURE) as f32).ceil());

        let half = pixels / divisor / 2.0;
        let down = if camera.render_target.is_some() { 1.0 } else { -1.0 };
        let mut to_map = Affine2::from_cols(vec2(half.x, 0.0), vec2(0.0, half.y * down), half) * to_clip(camera);
        // Texels stay fixed to the world, so shadows do not swim as the camera moves by parts of a pixel.
        to_map.translation = to_map.translation.round();
        let area = to_map.matrix2.determinant().abs();
        (area.is_normal() && to_map.is_finite()).then(|| {
            let (size, texel) = ((half * 2.0).ceil().as_uvec2(), area.sqrt().recip());
            Self { size, to_map, to_world: to_map.inverse(), pixel: texel / divisor, texel }
        })
    }

    /// The whole map, in texels.
    pub fn area(&self) -> Bounds {
        Bounds { min: Vec2::ZERO, max: self.size.as_vec2() }
    }

    /// Half the width and height, in texels, of a disc in the world.
    pub fn extent(&self, radius: f32) -> Vec2 {
        let rows = self.to_map.matrix2.transpose();
        vec2(rows.x_axis.length(), rows.y_axis.length()) * radius
    }

    /// The whole texels that a source can reach, or None if it lights none.
    pub fn reached(&self, source: &Source) -> Option<Bounds> {
        let (centre, extent) = (self.to_map.transform_point2(source.position), self.extent(source.radius));
        let area = Bounds { min: (centre - extent).floor(), max: (centre + extent).ceil() }.intersection(self.area());
        (area.size().min_element() > 0.0 && source.radius > 0.0 && source.color.max_element() > 0.0).then_some(area)
    }

    /// A polygon in texels that covers a disc of the world within `area`.
    pub fn disc<'a>(&self, centre: Vec2, radius: f32, area: Bounds, polygon: &'a mut Convex) -> &'a [Vec2] {
        if self.extent(radius).max_element() > 4.0 * self.size.max_element() as f32 {
            return &polygon.set(area.corners()).corners;
        }
        let corners = octagon().map(|corner| self.to_map.transform_point2(centre + corner * radius));
        polygon.set(corners).within(area)
    }

    /// From the clip space of a camera, which may have moved since, to the map's texture coordinates.
    pub fn seen_through(&self, camera: &Camera2D) -> Affine2 {
        Affine2::from_scale(self.size.as_vec2().recip()) * self.to_map * to_clip(camera).inverse()
    }
}

fn to_clip(camera: &Camera2D) -> Affine2 {
    let matrix = camera.matrix();
    Affine2::from_cols(matrix.x_axis.xy(), matrix.y_axis.xy(), matrix.w_axis.xy())
}
