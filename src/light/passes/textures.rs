use std::sync::Weak;

use macroquad::miniquad::{TextureId, TextureWrap};
use macroquad::prelude::{FilterMode, Texture2D};

use crate::gpu::{self, Fans};
use crate::light::Sprite;
use crate::light::data::Pixels;

/// A texture for each sprite in use, freed once the user drops the sprite. Sorted by address.
#[derive(Default)]
pub struct Textures(Vec<(Weak<Pixels>, Texture2D)>);

impl Textures {
    pub fn of(&mut self, sprite: &Sprite, repeats: bool) -> TextureId {
        let pixels = sprite.downgrade();
        let index =
            self.0.binary_search_by_key(&pixels.as_ptr(), |(known, _)| known.as_ptr()).unwrap_or_else(|index| {
                let texture = Texture2D::from_image(sprite.image());
                texture.set_filter(FilterMode::Linear);
                if repeats {
                    gpu::context().texture_set_wrap(
                        texture.raw_miniquad_id(),
                        TextureWrap::Repeat,
                        TextureWrap::Repeat,
                    );
                }
                self.0.insert(index, (pixels, texture));
                index
            });
        self.0[index].1.raw_miniquad_id()
    }

    pub fn forget_dropped(&mut self) {
        self.0.retain(|(pixels, _)| pixels.strong_count() > 0);
    }
}

/// Polygons sorted by texture, so that each texture takes one draw however its uses are interleaved.
#[derive(Default)]
pub struct ByTexture<const N: usize> {
    groups: Vec<(TextureId, Fans<N>)>,
    used: usize,
}

impl<const N: usize> ByTexture<N> {
    /// Looking back only this far keeps the cost linear when every use has a texture of its own.
    const LOOK_BACK: usize = 64;

    /// With `in_order`, nothing is drawn before what was added earlier.
    pub fn fans(&mut self, texture: TextureId, in_order: bool) -> &mut Fans<N> {
        let recent = self.used.saturating_sub(if in_order { 1 } else { Self::LOOK_BACK })..self.used;
        let index = recent.rev().find(|&index| self.groups[index].0 == texture).unwrap_or(self.used);
        if index == self.groups.len() {
            self.groups.push((texture, Fans::default()));
        }
        self.used = self.used.max(index + 1);
        self.groups[index].0 = texture;
        &mut self.groups[index].1
    }

    pub fn drain(&mut self) -> impl Iterator<Item = (TextureId, &mut Fans<N>)> {
        self.groups[..std::mem::take(&mut self.used)].iter_mut().map(|(texture, fans)| (*texture, fans))
    }
}
