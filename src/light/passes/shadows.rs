//! Fills the tiles of the atlas: how much of each bulb is hidden, and what tints the rest.

use macroquad::prelude::{FilterMode, UVec2, Vec4};

use super::atlas::{Lit, Meets};
use super::field::Field;
use super::fill::Fill;
use super::penumbra::Penumbra;
use super::rays::Rays;
use super::stamps::Stamps;
use super::textures::Textures;
use super::{Drawn, View};
use crate::gpu::{Blend, Target};
use crate::light::world::World;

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
        let grew = self.covered.reserve(size);
        (with_tints && self.tints.resize(self.size())) || grew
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
        let tiled = || lights.iter().zip(stale).filter(|(lit, _)| lit.offset.is_some());
        let redrawn = || tiled().filter(|(_, stale)| **stale).map(|(lit, _)| lit);
        if redrawn().next().is_none() {
            return Ok(());
        }
        let [shaded, tinted] = Meets::by_any(lights);
        let atlases = [(&self.covered, Vec4::ZERO, shaded), (&self.tints, Vec4::ONE, tinted)];
        for (atlas, clear, _) in atlases.into_iter().filter(|(.., is_read)| *is_read) {
            if tiled().all(|(_, stale)| *stale) {
                atlas.clear(clear.to_array());
            } else {
                self.fill.paint(atlas, redrawn().filter_map(Lit::tile), clear)?;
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
