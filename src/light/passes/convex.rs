use std::f32::consts::FRAC_PI_8;

use macroquad::prelude::{Vec2, Vec3, vec2, vec3};

use crate::light::world::Bounds;

/// A convex polygon being cut to size. It keeps its memory from one polygon to the next.
#[derive(Default)]
pub struct Convex {
    pub corners: Vec<Vec2>,
    spare: Vec<Vec2>,
}

impl Convex {
    pub fn set(&mut self, corners: impl IntoIterator<Item = Vec2>) -> &mut Self {
        self.corners.clear();
        self.corners.extend(corners);
        self
    }

    /// Keeps the part where `line.dot(point.extend(1.0))` is not negative.
    pub fn cut(&mut self, line: Vec3) -> &mut Self {
        let side = |point: Vec2| line.dot(point.extend(1.0));
        if self.corners.iter().all(|&corner| side(corner) >= 0.0) {
            return self;
        }
        self.spare.clear();
        let mut from = self.corners[self.corners.len() - 1];
        for &to in &self.corners {
            if (side(from) >= 0.0) != (side(to) >= 0.0) {
                // Always from the kept end, so that two polygons cut a shared side at the very same point.
                let (kept, lost) = if side(from) >= 0.0 { (from, to) } else { (to, from) };
                self.spare.push(kept.lerp(lost, side(kept) / (side(kept) - side(lost))));
            }
            if side(to) >= 0.0 {
                self.spare.push(to);
            }
            from = to;
        }
        std::mem::swap(&mut self.corners, &mut self.spare);
        self
    }

    pub fn within(&mut self, area: Bounds) -> &[Vec2] {
        if !self.corners.iter().all(|corner| corner.cmpge(area.min).all() && corner.cmple(area.max).all()) {
            self.cut(vec3(1.0, 0.0, -area.min.x)).cut(vec3(-1.0, 0.0, area.max.x));
            self.cut(vec3(0.0, 1.0, -area.min.y)).cut(vec3(0.0, -1.0, area.max.y));
        }
        &self.corners
    }
}

/// The octagon around the unit disc, which has a sixth fewer pixels than the square.
pub fn octagon() -> [Vec2; 8] {
    let side = FRAC_PI_8.tan();
    let corners = [(1.0, side), (side, 1.0), (-side, 1.0), (-1.0, side)].map(|(x, y)| vec2(x, y));
    std::array::from_fn(|index| if index < 4 { corners[index] } else { -corners[index - 4] })
}
