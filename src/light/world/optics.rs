//! Follows beams through mirrors and glass.

use macroquad::prelude::{Affine2, Vec2, Vec3, vec3};

use super::patterns::{SHAFT, SHAFT_ACROSS};
use super::{Bounds, Ink, Obstacle, Obstacles, Stamp, World, heading, rgb};
use crate::light::{Beam, Shape, Surface};

/// White light from red to violet. Each channel sums to 1, so splitting a beam neither gains nor loses.
const SPECTRUM: [Vec3; 7] = [
    vec3(0.44, 0.0, 0.0),
    vec3(0.28, 0.11, 0.0),
    vec3(0.17, 0.25, 0.0),
    vec3(0.0, 0.39, 0.02),
    vec3(0.0, 0.22, 0.23),
    vec3(0.0, 0.03, 0.42),
    vec3(0.11, 0.0, 0.33),
];

/// One straight stretch of a beam's path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BeamLeg {
    /// Where it starts, in world units.
    pub from: Vec2,
    /// Where it meets a surface or runs out, in world units.
    pub to: Vec2,
    /// The light along its middle, before the fade at the end of the beam's reach.
    pub light: Vec3,
}

#[derive(Clone, Copy)]
struct Ray {
    from: Vec2,
    direction: Vec2,
    /// The normal of the surface that it left, on its own side.
    leaving: Vec2,
    light: Vec3,
    travelled: f32,
    bounces: usize,
    /// From -1 for red to 1 for violet, once it has been split.
    hue: Option<f32>,
}

struct Hit<'a> {
    distance: f32,
    /// Against the ray.
    normal: Vec2,
    obstacle: &'a Obstacle,
}

impl World {
    pub(super) fn add_beam(&mut self, beam: &Beam) {
        if self.obstacles.clearance(beam.origin, beam.width, Obstacle::is_solid) > 0.0 {
            let (direction, light) = (heading(beam.direction), rgb(beam.color) * beam.strength);
            let leaving = direction;
            self.follow(
                beam,
                Ray { from: beam.origin, direction, leaving, light, travelled: 0.0, bounces: 0, hue: None },
            );
        }
    }

    fn follow(&mut self, beam: &Beam, ray: Ray) {
        let left = beam.reach - ray.travelled;
        if ray.light.max_element() <= 0.0 || left <= 0.0 {
            return;
        }
        // How far from a surface a point must be for rounding not to put it on the wrong side.
        let skin = (beam.width * 1e-3).max(ray.from.abs().max_element() * 1e-6);
        let hit = first_hit(&self.obstacles, &ray, left, skin);
        let (length, normal) = hit.as_ref().map_or((left, -ray.direction), |hit| (hit.distance, hit.normal));
        let surface = hit.map(|hit| hit.obstacle.occluder.surface);
        let to = ray.from + ray.direction * length;
        self.add_leg(beam, &ray, to, normal);

        let next = Ray { from: to, travelled: ray.travelled + length, bounces: ray.bounces + 1, ..ray };
        match surface.filter(|_| ray.bounces < Beam::MAX_BOUNCES) {
            None | Some(Surface::Opaque) => {}
            Some(Surface::Mirror) => self.follow(beam, next.reflected(normal)),
            Some(Surface::Glass { .. }) => self.cross(beam, next, normal, skin),
        }
    }

    /// Takes a ray over a surface of glass. Looking at both sides copes with panes that touch or nest.
    fn cross(&mut self, beam: &Beam, ray: Ray, normal: Vec2, skin: f32) {
        let sides = [ray.from + normal * skin, ray.from - normal * skin];
        let (mut media, mut entered) = ([(1.0, 0.0); 2], Vec3::ONE);
        self.obstacles.each_in(Bounds::of(sides), |obstacle| {
            let inside = sides.map(|side| obstacle.contains(side));
            if inside == [false, true] {
                entered *= obstacle.tint().unwrap_or(Vec3::ZERO);
            }
            if let Surface::Glass { index, dispersion, .. } = obstacle.occluder.surface {
                // Where glass overlaps, the densest counts.
                for (medium, _) in media.iter_mut().zip(inside).filter(|(medium, inside)| *inside && index > medium.0) {
                    *medium = (index, dispersion);
                }
            }
        });
        let bent = |ray: Ray| {
            let [before, after] =
                media.map(|(index, spread)| 1.0 + (index - 1.0) * (1.0 + spread * ray.hue.unwrap_or(0.0)));
            ray.refracted(normal, before / after, entered)
        };
        if ray.hue.is_some() || media.iter().all(|&(_, dispersion)| dispersion == 0.0) {
            return self.follow(beam, bent(ray));
        }
        for (band, share) in SPECTRUM.into_iter().enumerate() {
            let hue = Some(band as f32 / (SPECTRUM.len() / 2) as f32 - 1.0);
            self.follow(beam, bent(Ray { light: ray.light * share, hue, ..ray }));
        }
    }

    /// The shaft is cut along the surfaces at its ends, so that its width never pokes through a slanted wall.
    fn add_leg(&mut self, beam: &Beam, ray: &Ray, to: Vec2, normal: Vec2) {
        self.legs.push(BeamLeg { from: ray.from, to, light: ray.light });
        let across = ray.direction.perp() * beam.width * SHAFT_ACROSS;
        let start = ray.from - ray.direction * ray.travelled - across / 2.0;
        let to_world = Affine2::from_cols(ray.direction * beam.reach, across, start);
        let cuts = [ray.leaving.extend(-ray.leaving.dot(ray.from)), normal.extend(-normal.dot(to))];
        self.shafts.extend(Stamp::new(&SHAFT, to_world, Ink::Color(ray.light)).map(|shaft| Stamp { cuts, ..shaft }));
    }
}

impl Ray {
    fn reflected(self, normal: Vec2) -> Self {
        Self { direction: self.direction - 2.0 * self.direction.dot(normal) * normal, leaving: normal, ..self }
    }

    /// Snell's law, where `ratio` is the index before the surface over the index after it.
    fn refracted(self, normal: Vec2, ratio: f32, tint: Vec3) -> Self {
        let along = self.direction.reject_from_normalized(normal) * ratio;
        if along.length_squared() >= 1.0 {
            return self.reflected(normal);
        }
        let direction = along - normal * (1.0 - along.length_squared()).sqrt();
        Self { direction, leaving: -normal, light: self.light * tint, ..self }
    }
}

fn first_hit<'a>(obstacles: &'a Obstacles, ray: &Ray, reach: f32, skin: f32) -> Option<Hit<'a>> {
    let mut first: Option<Hit> = None;
    let start = ray.from + ray.leaving * skin;
    obstacles.each_in(Bounds::of([ray.from, ray.from + ray.direction * reach]).grown(skin), |obstacle| {
        let sides = obstacle.bounds.corners().map(|corner| ray.direction.perp_dot(corner - ray.from));
        if sides.iter().all(|&side| side > skin) || sides.iter().all(|&side| side < -skin) {
            return;
        }
        for edge in &obstacle.edges {
            let [from_side, to_side] = [edge.from, edge.to].map(|end| ray.direction.perp_dot(end - ray.from));
            let entering = from_side > to_side;
            if (from_side > 0.0) == (to_side > 0.0) || (obstacle.is_solid() && !entering) {
                continue;
            }
            let point = edge.from.lerp(edge.to, from_side / (from_side - to_side));
            let distance = (point - ray.from).dot(ray.direction);
            let facing = if entering { edge.outward() } else { -edge.outward() };
            // A ray that starts on a surface is already past it.
            let ahead = distance > -skin && facing.dot(start - point) > 0.0;
            if ahead && distance < first.as_ref().map_or(reach, |hit| hit.distance) {
                let normal = smooth_normal(obstacle, point, facing, ray.direction);
                first = Some(Hit { distance: distance.max(0.0), normal, obstacle });
            }
        }
    });
    first
}

/// A lens bends by its true curve, or a beam would jump from facet to facet as it moved.
fn smooth_normal(obstacle: &Obstacle, point: Vec2, facet: Vec2, direction: Vec2) -> Vec2 {
    let occluder = &obstacle.occluder;
    let is_round = matches!(occluder.shape, Shape::Circle { .. }) && occluder.scale.x.abs() == occluder.scale.y.abs();
    let radial = (point - occluder.position).normalize_or_zero();
    let curved = radial * radial.dot(facet).signum();
    if is_round && curved.dot(direction) < -0.2 { curved } else { facet }
}
