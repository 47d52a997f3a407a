//! Turns each kind of shape into edges in the world.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::LazyLock;

use macroquad::prelude::{Affine2, Vec2};

use super::{Bounds, heading, placement};
use crate::light::{Occluder, Shape};

/// A circle's outline strays from it by half a percent of the radius.
static CIRCLE: LazyLock<[Vec2; 32]> = LazyLock::new(|| std::array::from_fn(|step| heading(step as f32 * TAU / 32.0)));
static CORNER: LazyLock<[Vec2; 5]> =
    LazyLock::new(|| std::array::from_fn(|step| heading(step as f32 * FRAC_PI_2 / 4.0)));

/// The solid lies where `(to - from).perp_dot(point - from)` is positive.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: Vec2,
    pub to: Vec2,
    /// Shared with a touching solid, as between tiles, so inside the mass that they make together.
    pub buried: bool,
}

/// Which way an edge's outer side faces, as seen from a bulb.
#[derive(Clone, Copy, PartialEq)]
pub enum Facing {
    /// It casts nothing: light enters the solid here, or the edge is buried.
    Toward,
    /// Its line runs through the bulb, so it faces away from only a part.
    EdgeOn,
    Away,
}

impl Edge {
    pub fn facing(&self, light: Vec2, bulb: f32) -> Facing {
        let along = self.to - self.from;
        let inside = along.perp_dot(light - self.from);
        match (self.buried, inside * inside < bulb * bulb * along.length_squared(), inside > 0.0) {
            (false, true, _) => Facing::EdgeOn,
            (false, false, true) => Facing::Away,
            _ => Facing::Toward,
        }
    }

    pub fn nearest(&self, point: Vec2) -> Vec2 {
        let along = self.to - self.from;
        self.from + along * ((point - self.from).dot(along) / along.length_squared()).clamp(0.0, 1.0)
    }

    pub fn outward(&self) -> Vec2 {
        (self.from - self.to).perp().normalize_or_zero()
    }
}

pub fn transform(occluder: &Occluder) -> Affine2 {
    placement(occluder.scale, occluder.rotation, occluder.position)
}

/// Appends the occluder's edges, each loop in order.
pub fn trace(occluder: &Occluder, edges: &mut Vec<Edge>) {
    let to_world = transform(occluder);
    match &occluder.shape {
        Shape::Rect { size } | Shape::RoundedRect { size, .. } | Shape::Sprite { size, .. }
            if size.min_element() == 0.0 => {}
        Shape::Segment { thickness: 0.0, .. } => {}
        Shape::Rect { size } => add_loop(edges, to_world, Bounds { min: *size / -2.0, max: *size / 2.0 }.corners()),
        Shape::RoundedRect { size, radius } => {
            let radius = radius.min(size.min_element() / 2.0);
            let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().flat_map(|turn| {
                CORNER.map(|rim| turn.rotate(Vec2::ONE) * (*size / 2.0 - radius) + turn.rotate(rim) * radius)
            });
            add_loop(edges, to_world, corners);
        }
        Shape::Circle { radius } => add_loop(edges, to_world, CIRCLE.map(|rim| rim * *radius)),
        Shape::Segment { from, to, thickness } => {
            let side = (*to - *from).normalize_or_zero().perp() * *thickness / 2.0;
            add_loop(edges, to_world, [*from - side, *to - side, *to + side, *from + side]);
        }
        Shape::Polygon(polygon) => {
            polygon.loops.iter().for_each(|corners| add_loop(edges, to_world, corners.iter().copied()));
        }
        Shape::Sprite { sprite, size } => {
            let to_world = to_world * Affine2::from_scale(*size / sprite.size());
            sprite.outline().loops.iter().for_each(|corners| add_loop(edges, to_world, corners.iter().copied()));
        }
    }
}

fn add_loop(edges: &mut Vec<Edge>, to_world: Affine2, corners: impl IntoIterator<Item = Vec2>) {
    let mut corners = corners.into_iter().map(|corner| to_world.transform_point2(corner));
    let (Some(first), start) = (corners.next(), edges.len()) else { return };
    let mut from = first;
    for to in corners.chain([first]) {
        if from.distance_squared(to) > 0.0 {
            edges.push(Edge { from, to, buried: false });
            from = to;
        }
    }
    let handedness = to_world.matrix2.determinant();
    if edges.len() - start < 3 || handedness == 0.0 {
        edges.truncate(start);
    } else if handedness < 0.0 {
        edges[start..].reverse();
        edges[start..].iter_mut().for_each(|edge| std::mem::swap(&mut edge.from, &mut edge.to));
    }
}
