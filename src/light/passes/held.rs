//! Remembers what the light map and the atlas hold, to find what a new scene changes.

use macroquad::prelude::Vec3;

use super::View;
use super::atlas::Lit;
use super::cells::Cells;
use super::convex::Convex;
use super::stamps::Laid;
use crate::light::world::{Bounds, Source, Stamp, World};

/// With more changes than this in its reach, a light is simply drawn again whole.
const MOST_WEDGES: usize = 8;

#[derive(Default)]
pub struct Held {
    pub view: Option<View>,
    ambient: Vec3,
    lights: Vec<Lit>,
    filters: Vec<Stamp>,
    shafts: Vec<Stamp>,
    glows: Vec<Stamp>,
    pub reliefs: Vec<Stamp>,
    polygon: Convex,
}

/// What was lost besides the scene's own changes.
pub struct Losses {
    pub tiles: bool,
    /// Every tile that a sprite shades.
    pub field: bool,
    /// How far from a sprite, in world units, the field feels it.
    pub field_margin: f32,
}

impl Held {
    /// Fills `stale` with whether each light's tile must be drawn again, and returns the texels of the map that must.
    pub fn compare(
        &mut self,
        world: &World,
        view: &View,
        lights: &[Lit],
        losses: &Losses,
        stale: &mut Vec<bool>,
    ) -> Cells {
        let moved = self.view != Some(*view);
        let all_lost = moved || losses.tiles;
        let mut dirty = Cells::over(view.area());
        self.lights.iter().skip(lights.len()).for_each(|gone| dirty.mark(gone.area));
        stale.clear();
        for (index, lit) in lights.iter().enumerate() {
            let before = self.lights.get(index);
            let is_lost = all_lost || (losses.field && lit.meets.sprites);
            let is_cast_alike = !is_lost && before.is_some_and(|before| self.casts_alike(before, lit, world));
            if !is_cast_alike || before != Some(lit) {
                dirty.mark(lit.area);
                dirty.mark(before.map_or(Bounds::EMPTY, |before| before.area));
            }
            let margin = if lit.meets.sprites { losses.field_margin } else { view.texel * 2.0 };
            stale.push(!is_cast_alike || self.mark_changes(lit, margin, world, view, &mut dirty));
        }

        // Pages take turns in the atlas, so none of their tiles lasts.
        if [&self.lights, lights].iter().any(|lights| lights.last().is_some_and(|lit| lit.page > 0)) {
            stale.fill(true);
        }
        let overlays = [(&self.shafts, &world.shafts), (&self.glows, &world.glows), (&self.reliefs, &world.reliefs)];
        if moved || self.ambient != world.ambient {
            dirty.mark(view.area());
        }
        for (held, now) in overlays {
            let places = (0..held.len().max(now.len())).map(|index| [held.get(index), now.get(index)]);
            for stamp in places.filter(|[held, now]| held != now).flatten().flatten() {
                Laid::on(stamp, view).cut(view.area(), &mut self.polygon);
                dirty.mark(Bounds::of(self.polygon.corners.iter().copied()).grown(1.0));
            }
        }
        dirty
    }

    pub fn remember(&mut self, world: &World, view: View, lights: &[Lit]) {
        (self.view, self.ambient) = (Some(view), world.ambient);
        lights.clone_into(&mut self.lights);
        self.filters.clone_from(&world.filters);
        self.shafts.clone_from(&world.shafts);
        self.glows.clone_from(&world.glows);
        self.reliefs.clone_from(&world.reliefs);
    }

    /// A light that only changes colour, as a flickering one does, keeps its tile.
    fn casts_alike(&self, before: &Lit, now: &Lit, world: &World) -> bool {
        let place = |lit: &Lit| {
            let Source { position, radius, bulb, .. } = lit.source;
            (position, radius, bulb, lit.meets, lit.offset, lit.page)
        };
        place(before) == place(now)
            && self.filters[before.source.filters.clone()] == world.filters[now.source.filters.clone()]
    }

    /// Marks the shadows of what came or went within a light's reach, and returns whether anything did.
    fn mark_changes(&mut self, lit: &Lit, margin: f32, world: &World, view: &View, dirty: &mut Cells) -> bool {
        let exposure = if lit.offset.is_some() { lit.exposure(view) } else { Bounds::EMPTY };
        let changes = world.obstacles.changes.iter().map(|change| change.bounds.grown(margin));
        let mut within = changes.filter(|&change| change.overlaps(exposure) && lit.reaches(change)).peekable();
        let is_disturbed = within.peek().is_some();
        within.by_ref().take(MOST_WEDGES).for_each(|change| dirty.mark_shadow(change, lit, view, &mut self.polygon));
        if within.next().is_some() {
            dirty.mark(lit.area);
        }
        is_disturbed
    }
}
