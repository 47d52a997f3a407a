//! Fills the tiles of the atlas: how much of each bulb is hidden, and what tints the rest.

use macroquad::prelude::{FilterMode, UVec2, Vec4};

use super::atlas::Lit;
use super::field::Field;
use super::fill::Fill;
use super::penumbra::Penumbra;
use super::rays::Rays;
use super::stamps::Stamps;
use super::textures::Textures;
use super::{Drawn, View};
use crate::gpu::{Blend, Target};
use crate::light::world::World;

/// Nothing hidden, and nothing tinted.
const CLEAR: [Vec4; 2] = [Vec4::ZERO, Vec4::ONE];

pub struct Shadows {
    /// A channel for each quarter of the bulb's width: 1 where it is hidden.
    pub covered: Target,
    /// Made only if some light meets glass or has a filter.
    pub tints: Target,
    pub field: Field,
    fill: Fill,
    solids: Penumbra,
    glass: Penumbra,
    rays: Rays,
    filters: Stamps,
}

impl Shadows {
    pub fn new() -> Self {
        Self {
            covered: Target::new(FilterMode::Nearest),
            tints: Target::new(FilterMode::Nearest),
            field: Field::new(),
            fill: Fill::new(),
            solids: Penumbra::of_solids(),
            glass: Penumbra::of_glass(),
            rays: Rays::new(),
            filters: Stamps::new(Blend::Multiply, &[]),
        }
    }

    pub fn size(&self) -> UVec2 {
        self.covered.size()
    }

    /// Whether the tiles drawn so far were lost.
    pub fn reserve(&mut self, size: UVec2, with_tints: bool) -> bool {
        let made = [self.covered.reserve(size), with_tints && self.tints.resize(self.size())];
        for ((atlas, clear), _) in
            [&self.covered, &self.tints].into_iter().zip(CLEAR).zip(made).filter(|(_, made)| *made)
        {
            atlas.clear(clear.to_array());
        }
        made != [false; 2]
    }

    /// Draws the tiles of those `lights` that are `stale`.
    pub fn draw(
        &mut self,
        lights: &[Lit],
        stale: &[bool],
        world: &World,
        view: &View,
        textures: &mut Textures,
    ) -> Drawn {
        let redrawn = || lights.iter().zip(stale).filter(|(lit, stale)| **stale && lit.offset.is_some()).map(|it| it.0);
        if redrawn().next().is_none() {
            return Ok(());
        }
        for (index, atlas) in [&self.covered, &self.tints].into_iter().enumerate() {
            let is_kept = lights.iter().zip(stale).any(|(lit, stale)| lit.meets.atlases()[index] && !stale);
            let tiles = || redrawn().filter(|lit| lit.meets.atlases()[index]).filter_map(Lit::tile);
            let texels: f32 = tiles().map(|tile| tile.size().x * tile.size().y).sum();
            // Clearing it all is several times quicker for each texel than painting a part.
            if !is_kept && texels * 6.0 > (atlas.size().x * atlas.size().y) as f32 {
                atlas.clear(CLEAR[index].to_array());
            } else if texels > 0.0 {
                self.fill.paint(atlas, tiles(), CLEAR[index])?;
            }
        }

        for lit in redrawn() {
            let is_traced = lit.meets.sprites && self.rays.add(lit, &self.field, world, view);
            if lit.meets.outlines || (lit.meets.sprites && !is_traced) {
                self.solids.add(lit, !is_traced, world, view, &self.covered)?;
            }
            if let (true, Some(offset)) = (lit.meets.tints, lit.offset) {
                self.glass.add(lit, false, world, view, &self.tints)?;
                for filter in &world.filters[lit.source.filters.clone()] {
                    self.filters.add(filter, lit.area, offset, view, &self.tints, textures);
                }
            }
        }
        self.solids.draw(&self.covered)?;
        self.rays.draw(&self.field, view, &self.covered)?;
        if redrawn().any(|lit| lit.meets.tints) {
            self.glass.draw(&self.tints)?;
            self.filters.draw(self.tints.output())?;
        }
        Ok(())
    }
}
