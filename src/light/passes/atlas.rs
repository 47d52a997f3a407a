//! Gives each shadowed light a tile of one texture, texel for texel with the light map. All shadows are then drawn
//! at once, and so are all lights.

use macroquad::prelude::{UVec2, Vec2, uvec2};

use super::{LARGEST_TEXTURE, View};
use crate::light::world::{Bounds, Obstacle, Source, World};

/// No tile covers this texel, so lights without a tile read it as clear.
pub const BLANK: Vec2 = Vec2::splat(0.5);

/// A source that lights some of the map.
#[derive(Clone, Debug, PartialEq)]
pub struct Lit {
    pub source: Source,
    /// The texels of the map that it reaches.
    pub area: Bounds,
    pub meets: Meets,
    /// Added to a texel of the map, this gives the texel of its tile. None if nothing is in its way.
    pub offset: Option<Vec2>,
    /// When the atlas fills, it is drawn and used again for the next page.
    pub page: usize,
}

/// What lies within a source's reach.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Meets {
    pub outlines: bool,
    pub sprites: bool,
    /// Glass, or a filter of its own.
    pub tints: bool,
}

impl Meets {
    /// Whether a light has a tile in the atlas of hidden bulbs, and in the atlas of tints.
    pub fn atlases(self) -> [bool; 2] {
        [self.outlines || self.sprites, self.tints]
    }

    pub fn atlases_of_any(lights: &[Lit]) -> [bool; 2] {
        [0, 1].map(|atlas| lights.iter().any(|lit| lit.meets.atlases()[atlas]))
    }
}

impl Lit {
    pub fn tile(&self) -> Option<Bounds> {
        self.offset.map(|offset| Bounds { min: self.area.min + offset, max: self.area.max + offset })
    }

    /// The part of the world where an obstacle could shade what it lights of the map.
    pub fn exposure(&self, view: &View) -> Bounds {
        let Source { position, radius, bulb, .. } = self.source;
        let Some(bulb) = bulb else { return Bounds::EMPTY };
        let between = self.area.transformed(view.to_world).union(Bounds::around(position, bulb + view.texel));
        between.grown(view.texel).intersection(Bounds::around(position, radius))
    }

    /// How far from it, in world units, the farthest texel that it lights is.
    pub fn reach(&self, view: &View) -> f32 {
        let distances = self.area.corners().map(|it| view.to_world.transform_point2(it).distance(self.source.position));
        distances.into_iter().fold(0.0, f32::max).min(self.source.radius)
    }

    /// Whether something within `bounds`, which overlaps its exposure, is within its reach.
    pub fn reaches(&self, bounds: Bounds) -> bool {
        bounds.distance_squared(self.source.position) < self.source.radius * self.source.radius
    }

    pub fn each_obstacle<'a>(&self, world: &'a World, view: &View, mut visit: impl FnMut(&'a Obstacle)) {
        world.obstacles.each_in(self.exposure(view), |obstacle| {
            if self.reaches(obstacle.bounds) {
                visit(obstacle);
            }
        });
    }
}

/// Lists the sources that light the view, and returns the size of atlas that their tiles need.
pub fn lay_out(world: &World, view: &View, lights: &mut Vec<Lit>) -> UVec2 {
    lights.clear();
    lights.extend(world.sources.iter().filter_map(|source| {
        let area = view.reached(source)?;
        let mut lit = Lit { source: source.clone(), area, meets: Meets::default(), offset: None, page: 0 };
        let mut meets = Meets { tints: !source.filters.is_empty(), ..Meets::default() };
        lit.each_obstacle(world, view, |obstacle| match (obstacle.is_solid_sprite(), obstacle.is_solid()) {
            (true, _) => meets.sprites = true,
            (false, true) => meets.outlines = true,
            (false, false) => meets.tints = true,
        });
        lit.meets = meets;
        Some(lit)
    }));

    // A slot's size does not depend on where its light is, so a light that moves leaves the other tiles in place.
    let slot = |lit: &Lit| {
        let size = (view.extent(lit.source.radius) * 2.0 + 2.0).min(view.size.as_vec2()).as_uvec2();
        (lit.meets != Meets::default()).then_some(size)
    };
    let texels: u64 = lights.iter().filter_map(slot).map(|size| u64::from(size.x * size.y)).sum();
    let widest = lights.iter().filter_map(slot).map(|size| size.x).max().unwrap_or(0);
    let width = (texels.isqrt() as u32 + widest / 2).min(LARGEST_TEXTURE).max(widest + 1);
    let height = LARGEST_TEXTURE.max(view.size.y);

    let (mut page, mut cursor, mut shelf_end, mut needed) = (0, UVec2::X, 0, UVec2::ZERO);
    for lit in lights {
        if let Some(size) = slot(lit) {
            if cursor.x + size.x > width {
                cursor = uvec2(0, shelf_end);
            }
            if cursor.y + size.y > height {
                (page, cursor, shelf_end) = (page + 1, UVec2::X, 0);
            }
            lit.offset = Some(cursor.as_vec2() - lit.area.min);
            needed = needed.max(cursor + size);
            shelf_end = shelf_end.max(cursor.y + size.y);
            cursor.x += size.x;
        }
        lit.page = page;
    }
    needed
}
