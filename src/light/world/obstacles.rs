//! The occluders' outlines, kept from one update to the next, with a record of what changed.

use macroquad::prelude::{Affine2, Vec2, Vec3};

use super::grid::Grid;
use super::{Bounds, Edge, Ink, Stamp, outline, rgb};
use crate::light::data::check::Faults;
use crate::light::{Occluder, Shape, Surface};

/// Only outlines this simple are searched for edges that they share, since the search compares every pair.
const MOST_TILE_EDGES: usize = 8;

#[derive(Clone, Default)]
pub struct Obstacle {
    pub occluder: Occluder,
    /// Empty if the occluder is invalid or has no size.
    pub edges: Vec<Edge>,
    pub bounds: Bounds,
}

impl Obstacle {
    pub fn tint(&self) -> Option<Vec3> {
        match self.occluder.surface {
            Surface::Glass { tint, .. } => Some(rgb(tint)),
            Surface::Opaque | Surface::Mirror => None,
        }
    }

    pub fn is_solid(&self) -> bool {
        self.tint().is_none()
    }

    pub fn is_solid_sprite(&self) -> bool {
        self.is_solid() && matches!(self.occluder.shape, Shape::Sprite { .. })
    }

    /// Where a sprite's picture lies. None for other shapes.
    pub fn stamp(&self) -> Option<Stamp> {
        let Shape::Sprite { sprite, size } = &self.occluder.shape else { return None };
        Stamp::centred(sprite, outline::transform(&self.occluder) * Affine2::from_scale(*size), Ink::Alpha(1.0))
    }

    pub fn contains(&self, point: Vec2) -> bool {
        let crosses = |edge: &&Edge| {
            (edge.from.y > point.y) != (edge.to.y > point.y)
                && ((edge.to - edge.from).perp_dot(point - edge.from) > 0.0) == (edge.to.y > edge.from.y)
        };
        self.bounds.distance_squared(point) == 0.0 && self.edges.iter().filter(crosses).count() % 2 == 1
    }

    /// To the outline, from either side.
    pub fn distance(&self, point: Vec2) -> f32 {
        self.edges.iter().map(|edge| edge.nearest(point).distance_squared(point)).fold(f32::INFINITY, f32::min).sqrt()
    }

    /// Lights may enter glass, so for each pane the bulb shrinks until it is wholly on one side of the outline.
    pub fn fit_bulb(&self, light: Vec2, bulb: f32) -> f32 {
        if self.is_solid() || self.bounds.distance_squared(light) > bulb * bulb * 1.1 {
            return bulb;
        }
        let room = if self.contains(light) { 0.0 } else { self.distance(light) / 1.04 };
        room.clamp(bulb * 1e-3, bulb)
    }

    fn is_tile(&self) -> bool {
        self.is_solid() && !self.is_solid_sprite() && self.edges.len() <= MOST_TILE_EDGES
    }

    fn change(&self) -> Option<Change> {
        let sprite_moving = self.is_solid_sprite().then_some(self.occluder.moving);
        (!self.edges.is_empty()).then_some(Change { bounds: self.bounds, sprite_moving })
    }
}

/// A place that an obstacle came to or left.
#[derive(Clone, Copy)]
pub struct Change {
    pub bounds: Bounds,
    /// For a solid sprite, whether it is marked as moving.
    pub sprite_moving: Option<bool>,
}

#[derive(Clone, Default)]
pub struct Obstacles {
    pub all: Vec<Obstacle>,
    /// Since the update before.
    pub changes: Vec<Change>,
    grid: Grid,
    neighbours: Vec<usize>,
}

impl Obstacles {
    pub fn update(&mut self, occluders: &[Occluder], faults: &mut Faults) {
        let kept = self.all.len().min(occluders.len());
        let resized = self.all.len() != occluders.len();
        self.changes.extend(self.all.drain(kept..).filter_map(|gone| gone.change()));
        self.all.resize_with(occluders.len(), Obstacle::default);
        for (index, (obstacle, occluder)) in self.all.iter_mut().zip(occluders).enumerate() {
            if !obstacle.edges.is_empty() && obstacle.occluder == *occluder {
                continue;
            }
            self.changes.extend(obstacle.change());
            obstacle.occluder.clone_from(occluder);
            obstacle.edges.clear();
            if faults.passes("occluders", index, occluder) {
                outline::trace(occluder, &mut obstacle.edges);
            }
            obstacle.bounds = Bounds::of(obstacle.edges.iter().map(|edge| edge.from));
            self.changes.extend(obstacle.change());
        }
        if resized || !self.changes.is_empty() {
            self.grid.rebuild(self.all.iter().map(|obstacle| obstacle.bounds));
            self.bury_shared_edges();
        }
    }

    pub fn each_in<'a>(&'a self, area: Bounds, mut visit: impl FnMut(&'a Obstacle)) {
        self.grid.each_in(area, |index| visit(&self.all[index]));
    }

    /// The distance to the nearest obstacle that `counts`: 0 inside one, and at most `limit`.
    pub fn clearance(&self, point: Vec2, limit: f32, counts: impl Fn(&Obstacle) -> bool) -> f32 {
        let mut nearest = limit;
        self.each_in(Bounds::around(point, limit), |obstacle| {
            if counts(obstacle) && obstacle.bounds.distance_squared(point) < nearest * nearest {
                nearest = if obstacle.contains(point) { 0.0 } else { nearest.min(obstacle.distance(point)) };
            }
        });
        nearest
    }

    /// Without this, each tile of a wall would throw a shadow across its neighbour's face.
    fn bury_shared_edges(&mut self) {
        let slack = |bounds: Bounds| bounds.size().min_element() * 1e-4;
        self.neighbours.clear();
        if self.changes.len() >= self.all.len() {
            self.neighbours.extend(0..self.all.len());
        } else {
            for Change { bounds, .. } in &self.changes {
                self.grid.each_in(bounds.grown(slack(*bounds)), |index| self.neighbours.push(index));
            }
            self.neighbours.sort_unstable();
            self.neighbours.dedup();
        }
        for &index in &self.neighbours {
            let tile = &self.all[index];
            if !tile.is_tile() {
                continue;
            }
            let mut buried = [false; MOST_TILE_EDGES];
            self.each_in(tile.bounds.grown(slack(tile.bounds)), |other| {
                if other.is_tile() && !std::ptr::eq(other, tile) {
                    let slack = slack(tile.bounds).min(slack(other.bounds));
                    let meet = |a: Vec2, b: Vec2| a.abs_diff_eq(b, slack);
                    for (edge, buried) in tile.edges.iter().zip(&mut buried) {
                        *buried |= other.edges.iter().any(|twin| meet(twin.from, edge.to) && meet(twin.to, edge.from));
                    }
                }
            });
            self.all[index].edges.iter_mut().zip(buried).for_each(|(edge, buried)| edge.buried = buried);
        }
    }
}
