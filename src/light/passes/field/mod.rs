//! The signed distance field of the solid sprites, made by jump flooding.
//!
//! It lies on a grid fixed to the world. Distances stop at [`RANGE`], so a change needs only its own
//! neighbourhood flooded again. Red holds the still sprites and green the moving ones: readers take the lesser.

mod flood;

use macroquad::prelude::{Affine2, FilterMode, Rect, Texture2D, Vec2};

use super::atlas::Lit;
use super::textures::Textures;
use super::{Drawn, LARGEST_TEXTURE, View};
use crate::gpu::Target;
use crate::light::world::{Bounds, World};
use flood::{Flood, JUMPS, SPREAD};

/// In texels.
pub const RANGE: f32 = 14.0;
/// The field moves in steps of this many texels, so a panning camera seldom makes it start again.
const BLOCK: f32 = 64.0;

/// A step in the making of the distance field, to look at with [`Lighting::field`](crate::light::Lighting::field).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldStage {
    /// Red is the share of each texel that sprites cover.
    Mask,
    /// After this many jumps, up to [`FieldStage::JUMPS`]. Red and green, less 128, are the way to the nearest edge
    /// in eighths of a texel, blue is set inside a sprite, and alpha once an edge is known.
    Flood(usize),
    /// The finished field. The lesser of red (still sprites) and green (moving ones) runs from 0 at `-range`,
    /// inside, to 1 at `range`.
    Distance,
}

impl FieldStage {
    /// How many jumps the flood takes.
    pub const JUMPS: usize = JUMPS.len();
}

/// One stage of the distance field. It holds until the next render.
#[derive(Clone, Debug)]
pub struct FieldPicture {
    /// Encoded as its [`FieldStage`] says.
    pub texture: Texture2D,
    /// The part of the world that the texture covers.
    pub area: Rect,
    /// The greatest distance that the field holds, in world units.
    pub range: f32,
}

/// Where the field lies in the world.
#[derive(Clone, Copy, PartialEq)]
pub struct Region {
    pub area: Bounds,
    /// World units to a texel.
    pub texel: f32,
}

impl Region {
    pub fn to_field(self) -> Affine2 {
        Affine2::from_scale(Vec2::splat(self.texel.recip())) * Affine2::from_translation(-self.area.min)
    }

    /// The view, and the lights outside it that sprites may shade, as far as a texture's size allows.
    fn around(view: &View, lights: &[Lit], divisor: u32) -> Self {
        let seen = view.area().transformed(view.to_world);
        let most = LARGEST_TEXTURE as f32 - 2.0 * (BLOCK + SPREAD);
        // In steps of a quarter octave, so that a zooming camera seldom makes it start again.
        let wanted = (view.pixel * divisor as f32).log2() * 4.0;
        let texel = (wanted.round().max(((seen.size().max_element() / most).log2() * 4.0).ceil()) / 4.0).exp2();
        let needed = lights.iter().filter(|lit| lit.meets.sprites).fold(seen, |needed, lit| {
            let wider = needed.union(lit.exposure(view));
            if wider.size().max_element() <= most * texel { wider } else { needed }
        });
        let (needed, block) = (needed.grown(SPREAD * texel), BLOCK * texel);
        Self {
            area: Bounds { min: (needed.min / block).floor() * block, max: (needed.max / block).ceil() * block },
            texel,
        }
    }

    fn texels(self) -> Bounds {
        Bounds { min: Vec2::ZERO, max: (self.area.size() / self.texel).round() }
    }
}

pub struct Field {
    pub distances: Target,
    /// None while no light meets a sprite.
    pub region: Option<Region>,
    flood: Flood,
    /// The texels being brought up to date.
    dirty: Vec<Bounds>,
}

impl Field {
    pub fn new() -> Self {
        Self { distances: Target::new(FilterMode::Linear), region: None, flood: Flood::new(), dirty: Vec::new() }
    }

    pub fn forget(&mut self) {
        self.region = None;
    }

    /// How far from a sprite, in world units, the field feels it.
    pub fn margin(&self) -> f32 {
        self.region.map_or(0.0, |region| (SPREAD + 2.0) * region.texel)
    }

    /// Returns whether the field moved, and so is new all over.
    pub fn update(
        &mut self,
        world: &World,
        view: &View,
        lights: &[Lit],
        divisor: u32,
        textures: &mut Textures,
    ) -> Result<bool, String> {
        let wanted = lights.iter().any(|lit| lit.meets.sprites).then(|| Region::around(view, lights, divisor));
        let moved = std::mem::replace(&mut self.region, wanted) != wanted;
        let Some(region) = wanted else { return Ok(false) };
        if moved {
            self.distances.reserve(region.texels().max.as_uvec2());
            self.distances.clear([1.0; 4]);
            self.flood.resize(self.distances.size());
        }
        for moving in [false, true] {
            self.dirty.clear();
            if moved {
                world.obstacles.each_in(region.area, |obstacle| {
                    if obstacle.is_solid_sprite() && obstacle.occluder.moving == moving {
                        self.dirty.push(obstacle.bounds);
                    }
                });
            } else {
                let changes = world.obstacles.changes.iter().filter(|change| change.sprite_moving == Some(moving));
                self.dirty.extend(changes.map(|change| change.bounds).filter(|bounds| bounds.overlaps(region.area)));
            }
            if !self.dirty.is_empty() {
                self.dirty_to_texels(region);
                self.flood_dirty(world, region, Some(moving), FieldStage::Distance, textures)?;
                self.flood.store(&self.dirty, &self.distances, moving)?;
            }
        }
        Ok(moved)
    }

    pub fn picture(
        &mut self,
        world: &World,
        stage: FieldStage,
        textures: &mut Textures,
    ) -> Result<Option<FieldPicture>, String> {
        let Some(region) = self.region else { return Ok(None) };
        if stage != FieldStage::Distance {
            self.dirty.clear();
            self.dirty.push(region.texels());
            self.flood_dirty(world, region, None, stage, textures)?;
        }
        let target = if stage == FieldStage::Distance { &self.distances } else { &self.flood.scratch[0] };
        let (corner, size) = (region.area.min, target.size().as_vec2() * region.texel);
        let area = Rect::new(corner.x, corner.y, size.x, size.y);
        Ok(Some(FieldPicture { texture: target.get().texture.clone(), area, range: RANGE * region.texel }))
    }

    /// Widens the changed places to all that they affect, and joins those that are cheaper to flood as one.
    fn dirty_to_texels(&mut self, region: Region) {
        let cost = |area: Bounds| area.grown(SPREAD / 2.0).size().to_array().iter().product::<f32>();
        for area in &mut self.dirty {
            let texels = area.transformed(region.to_field()).grown(SPREAD);
            *area = Bounds { min: texels.min.floor(), max: texels.max.ceil() }.intersection(region.texels());
        }
        self.dirty.dedup_by(|next, kept| {
            let joins = cost(kept.union(*next)) <= cost(*kept) + cost(*next);
            *kept = if joins { kept.union(*next) } else { *kept };
            joins
        });
        let all = self.dirty.iter().fold(Bounds::EMPTY, |all, &area| all.union(area));
        if cost(all) <= self.dirty.iter().copied().map(cost).sum() {
            self.dirty.clear();
            self.dirty.push(all);
        }
    }

    /// Floods one layer's sprites, or those of both.
    fn flood_dirty(
        &mut self,
        world: &World,
        region: Region,
        moving: Option<bool>,
        last: FieldStage,
        textures: &mut Textures,
    ) -> Drawn {
        let to_field = region.to_field();
        world.obstacles.each_in(region.area, |obstacle| {
            if obstacle.is_solid_sprite() && moving.is_none_or(|moving| moving == obstacle.occluder.moving) {
                let felt = obstacle.bounds.transformed(to_field).grown(SPREAD + 1.0);
                if self.dirty.iter().any(|area| area.overlaps(felt)) {
                    self.flood.add_sprite(obstacle, to_field, textures);
                }
            }
        });
        self.flood.run(&self.dirty, last)
    }
}
