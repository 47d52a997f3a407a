use macroquad::prelude::{Affine2, Vec2, Vec3, Vec4Swizzles, vec2};

use super::{Bounds, placement};
use crate::light::{Decal, Light, Sprite};

/// An even spread over the unit disc.
pub const BLUR_TAPS: [Vec2; 8] = [
    vec2(0.41, 0.17),
    vec2(-0.17, 0.41),
    vec2(-0.41, -0.17),
    vec2(0.17, -0.41),
    vec2(0.81, -0.34),
    vec2(0.34, 0.81),
    vec2(-0.81, 0.34),
    vec2(-0.34, -0.81),
];

/// A sprite laid in the world: a light's texture, a sun shadow, clouds, rain, a beam, a glow or a normal map.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    pub sprite: Sprite,
    /// From the sprite's unit square to the world.
    pub to_world: Affine2,
    pub to_sprite: Affine2,
    pub ink: Ink,
    /// Whether it tiles the whole world.
    pub repeats: bool,
    /// A radius within the sprite's unit square.
    pub blur: Vec2,
    /// Lines that cut it: it is kept where `cut.dot(point.extend(1.0))` is not negative.
    pub cuts: [Vec3; 2],
}

/// What a stamp gives at a pixel of its sprite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    /// This, times the pixel's colour and alpha.
    Color(Vec3),
    /// This, times the pixel's alpha.
    Alpha(f32),
    /// 1, less this times the pixel's alpha.
    Shade(f32),
    /// The direction that the surface faces. Only the picture uses it.
    Normals,
}

impl Stamp {
    /// None if it has no area.
    pub fn new(sprite: &Sprite, to_world: Affine2, ink: Ink) -> Option<Self> {
        let to_sprite = to_world.matrix2.determinant().is_normal().then(|| to_world.inverse())?;
        let cuts = [Vec3::Z; 2];
        Some(Self { sprite: sprite.clone(), to_world, to_sprite, ink, repeats: false, blur: Vec2::ZERO, cuts })
    }

    pub fn centred(sprite: &Sprite, about_centre: Affine2, ink: Ink) -> Option<Self> {
        Self::new(sprite, about_centre * Affine2::from_translation(Vec2::splat(-0.5)), ink)
    }

    pub fn decal(decal: &Decal, ink: Ink) -> Option<Self> {
        Self::centred(&decal.sprite, placement(decal.size, decal.rotation, decal.position), ink)
    }

    pub fn texture_of(light: &Light) -> Option<Self> {
        let sprite = light.texture.as_ref()?;
        let square = placement(Vec2::splat(light.radius * 2.0), light.rotation, light.position);
        Self::centred(sprite, square, Ink::Color(Vec3::ONE))
    }

    pub fn is_shade(&self) -> bool {
        matches!(self.ink, Ink::Shade(_))
    }

    /// The part of the sprite's plane that it covers, unless it repeats.
    pub fn extent(&self) -> Bounds {
        Bounds { min: -self.blur, max: Vec2::ONE + self.blur }
    }

    pub fn at(&self, point: Vec2) -> Vec3 {
        let place = self.to_sprite.transform_point2(point);
        let covers = |area: Bounds, place: Vec2| self.repeats || area.distance_squared(place) == 0.0;
        let pixel_at = |place: Vec2| match covers(Bounds::UNIT, place) {
            true => self.sprite.sample(place, self.repeats),
            false => Default::default(),
        };
        let pixel = if !covers(self.extent(), place) || self.cuts.iter().any(|cut| cut.dot(point.extend(1.0)) < 0.0) {
            Default::default()
        } else if self.blur == Vec2::ZERO {
            pixel_at(place)
        } else {
            BLUR_TAPS.iter().map(|tap| pixel_at(place + *tap * self.blur) / BLUR_TAPS.len() as f32).sum()
        };
        match self.ink {
            Ink::Color(color) => color * pixel.xyz() * pixel.w,
            Ink::Alpha(amount) => Vec3::splat(amount * pixel.w),
            Ink::Shade(depth) => Vec3::splat(1.0 - depth * pixel.w),
            Ink::Normals => Vec3::ZERO,
        }
    }
}
