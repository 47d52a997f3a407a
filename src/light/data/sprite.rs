use std::fmt;
use std::sync::{Arc, OnceLock, Weak};

use macroquad::prelude::{Color, Image, Vec2, Vec4, vec2};

use super::{Polygon, contour};

/// A picture that shapes light. Its pixels stay on the CPU, so it needs no window.
///
/// Make it once and clone it, which is cheap: two sprites are equal only if one is a clone of the other.
/// For an animation, make one for each frame with [`Image::sub_image`].
#[derive(Clone)]
pub struct Sprite(Arc<Pixels>);

pub(in crate::light) struct Pixels {
    pub image: Image,
    outline: OnceLock<Polygon>,
}

impl Sprite {
    /// The widest and tallest sprite, in pixels, that a scene accepts.
    pub const MAX_SIZE: u16 = 4096;

    /// Copies an image with straight alpha, such as one from `load_image`.
    pub fn new(image: &Image) -> Self {
        Self::owning(image.clone())
    }

    /// Paints each pixel with `color_at(place)`, where `place` runs from (0, 0) at the top left to (1, 1).
    pub fn from_fn(width: u16, height: u16, mut color_at: impl FnMut(Vec2) -> Color) -> Self {
        let size = vec2(width.into(), height.into());
        let bytes = (0..height)
            .flat_map(|y| (0..width).map(move |x| (vec2(x.into(), y.into()) + 0.5) / size))
            .flat_map(|place| color_at(place).to_vec().to_array().map(|channel| (channel * 255.0).round() as u8))
            .collect();
        Self::owning(Image { bytes, width, height })
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> Vec2 {
        vec2(self.0.image.width.into(), self.0.image.height.into())
    }

    /// Its pixels, to make the texture that you draw it with.
    pub fn image(&self) -> &Image {
        &self.0.image
    }

    /// The outline of its alpha, holes included, centred on the origin with one unit to a pixel.
    /// As a [`Shape::Polygon`](super::Shape::Polygon) it casts the sprite's shadow without the distance field,
    /// which is quicker for simple outlines.
    pub fn outline(&self) -> &Polygon {
        self.0.outline.get_or_init(|| Polygon { loops: contour::trace(&self.0.image).into() })
    }

    fn owning(image: Image) -> Self {
        Self(Arc::new(Pixels { image, outline: OnceLock::new() }))
    }

    pub(in crate::light) fn downgrade(&self) -> Weak<Pixels> {
        Arc::downgrade(&self.0)
    }

    /// Samples as a linear texture does, clamped to its edge or repeating.
    pub(in crate::light) fn sample(&self, place: Vec2, repeats: bool) -> Vec4 {
        let image = &self.0.image;
        let texel = place * self.size() - 0.5;
        let (corner, share) = (texel.floor(), texel - texel.floor());
        let fold = |at: f32, size: u16| match repeats {
            true => (at as i64).rem_euclid(size.into()) as usize,
            false => (at as usize).min(usize::from(size) - 1),
        };
        let at = |dx: f32, dy: f32| {
            let index = fold(corner.y + dy, image.height) * image.width() + fold(corner.x + dx, image.width);
            Vec4::from_array(image.get_image_data()[index].map(f32::from))
        };
        at(0.0, 0.0).lerp(at(1.0, 0.0), share.x).lerp(at(0.0, 1.0).lerp(at(1.0, 1.0), share.x), share.y) / 255.0
    }
}

impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sprite({} x {})", self.0.image.width, self.0.image.height)
    }
}
