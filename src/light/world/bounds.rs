use macroquad::prelude::{Affine2, Vec2, vec2};

/// An upright box. One whose `min` passes its `max` is empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec2,
    pub max: Vec2,
}

impl Bounds {
    pub const EMPTY: Self = Self { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
    pub const UNIT: Self = Self { min: Vec2::ZERO, max: Vec2::ONE };

    pub fn around(centre: Vec2, radius: f32) -> Self {
        Self { min: centre - radius, max: centre + radius }
    }

    pub fn of(points: impl IntoIterator<Item = Vec2>) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, point| bounds.union(Self { min: point, max: point }))
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x <= other.max.x && other.min.x <= self.max.x && self.min.y <= other.max.y && other.min.y <= self.max.y
    }

    pub fn distance_squared(self, point: Vec2) -> f32 {
        (self.min - point).max(point - self.max).max(Vec2::ZERO).length_squared()
    }

    pub fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }

    pub fn transformed(self, transform: Affine2) -> Self {
        Self::of(self.corners().map(|corner| transform.transform_point2(corner)))
    }
}

impl Default for Bounds {
    fn default() -> Self {
        Self::EMPTY
    }
}
