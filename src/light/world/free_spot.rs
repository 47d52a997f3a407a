//! Finds the nearest place that is clear of solids.

use macroquad::prelude::Vec2;

use super::{Bounds, Edge, Obstacle, Obstacles};

/// Pushes enough to settle into a corner between two walls.
const PUSHES: usize = 6;

impl Obstacles {
    pub fn nearest_free(&self, point: Vec2, margin: f32) -> Vec2 {
        // A little over, so that rounding leaves the answer clear.
        let gap = (margin * 1.001).max(margin + point.abs().max_element() * 1e-6).max(1e-6);
        let is_free = |spot: Vec2| self.clearance(spot, gap, Obstacle::is_solid) >= margin.max(f32::MIN_POSITIVE);
        if !point.is_finite() || !gap.is_finite() || is_free(point) {
            return point;
        }
        let (mut best, mut best_distance) = (point, f32::INFINITY);
        let mut search = gap * 4.0;
        while search.is_finite() {
            // The answer lies beside one edge, or in the corner between two.
            let mut consider = |spot: Vec2| {
                if spot.distance(point) - gap < best_distance {
                    let spot = self.pushed_out(spot, gap);
                    if spot.distance(point) < best_distance && is_free(spot) {
                        (best, best_distance) = (spot, spot.distance(point));
                    }
                }
            };
            self.each_edge_near(point, search, |edge| consider(beside(edge, point, gap)));
            self.each_edge_near(point, search, |edge| {
                let around =
                    Bounds::of([edge.from, edge.to]).grown(2.0 * gap).intersection(Bounds::around(point, search));
                self.each_edge_in(around, |other| corner(edge, other, gap).into_iter().for_each(&mut consider));
            });
            if best_distance + gap <= search {
                break;
            }
            search = (search * 4.0).min(best_distance + gap);
        }
        best
    }

    fn pushed_out(&self, mut spot: Vec2, gap: f32) -> Vec2 {
        for _ in 0..PUSHES {
            let start = spot;
            self.each_edge_near(start, gap, |edge| {
                if edge.nearest(spot).distance(spot) < gap * 0.9995 && edge.outward().dot(spot - edge.from) >= 0.0 {
                    spot = beside(edge, spot, gap);
                }
            });
            if spot == start {
                break;
            }
        }
        spot
    }

    fn each_edge_near(&self, point: Vec2, radius: f32, visit: impl FnMut(&Edge)) {
        self.each_edge_in(Bounds::around(point, radius), visit);
    }

    fn each_edge_in(&self, area: Bounds, mut visit: impl FnMut(&Edge)) {
        self.each_in(area, |obstacle| {
            let counts = |edge: &&Edge| !edge.buried && Bounds::of([edge.from, edge.to]).overlaps(area);
            obstacle.edges.iter().filter(|_| obstacle.is_solid()).filter(counts).for_each(&mut visit);
        });
    }
}

/// The spot `gap` outside the lines of both edges, if it is near them. Each pair answers in only one order.
fn corner(first: &Edge, second: &Edge, gap: f32) -> Option<Vec2> {
    let (a, b) = (first.outward(), second.outward());
    let shortfall = gap - b.dot(first.from + a * gap - second.from);
    let spot = first.from + a * gap + a.perp() * shortfall / a.perp_dot(b);
    let is_near = |edge: &Edge| edge.nearest(spot).distance(spot) < 1.5 * gap;
    (a.perp_dot(b) > 1e-3 && is_near(first) && is_near(second)).then_some(spot)
}

/// The spot `gap` outside the edge that is nearest `point`.
fn beside(edge: &Edge, point: Vec2, gap: f32) -> Vec2 {
    let (nearest, outward) = (edge.nearest(point), edge.outward());
    let away = (point - nearest).try_normalize().filter(|away| away.dot(outward) > 0.0);
    nearest + away.unwrap_or(outward) * gap
}
