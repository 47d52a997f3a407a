//! The CPU query: the twin of the light and shadow shaders.

use macroquad::prelude::{Vec2, Vec3, Vec4, vec4};

use super::data::check::Check;
use super::world::{BeamLeg, Bounds, Edge, Facing, Obstacle, Source, Stamp, World};
use super::{Error, Light, Scene};

/// The light at a point, in red, green and blue. Amounts may exceed 1, which the picture cannot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Illumination {
    /// What comes from all around: the ambient colour, skylight, rain and glows.
    pub ambient: Vec3,
    /// What arrives from lights, beams, the sun and lightning.
    pub direct: Vec3,
    /// What lights, the sun and lightning would add to `direct` if nothing were in the way.
    pub blocked: Vec3,
}

impl Illumination {
    /// What the light map holds here: ambient and direct light, capped at 1.
    pub fn total(&self) -> Vec3 {
        (self.ambient + self.direct).min(Vec3::ONE)
    }
}

/// Answers how much light reaches a point. It needs no window, never reads the GPU, and agrees with the picture
/// but for normal maps, which shade a surface and do not change what reaches it.
///
/// ```
/// use macroquad::prelude::*;
/// use nightglint::light::{Light, Occluder, Probe, Scene, Shape};
///
/// let mut scene = Scene::default();
/// scene.lights.push(Light::new(vec2(0.0, 0.0), 300.0));
/// scene.occluders.push(Occluder::new(Shape::Circle { radius: 20.0 }, vec2(50.0, 0.0)));
/// let probe = Probe::new(&scene)?;
/// assert!(probe.at(vec2(0.0, 100.0)).direct.x > 0.5);
/// assert!(probe.at(vec2(100.0, 0.0)).blocked.x > 0.5);
/// # Ok::<(), nightglint::light::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Probe {
    pub(super) world: World,
}

impl Probe {
    /// A probe of `scene`.
    ///
    /// # Errors
    /// As [`Probe::update`]. To go on despite a bad item, update a default probe.
    pub fn new(scene: &Scene) -> Result<Self, Error> {
        let mut probe = Self::default();
        probe.update(scene).map(|()| probe)
    }

    /// Follows the scene's changes. Occluders that did not change cost only a comparison.
    ///
    /// # Errors
    /// The first bad value, which is left out while the rest is updated, or a list past its limit.
    pub fn update(&mut self, scene: &Scene) -> Result<(), Error> {
        self.world.update(scene)
    }

    /// All the light at `point`, in world units.
    pub fn at(&self, point: Vec2) -> Illumination {
        let World { ambient, sources, filters, shafts, glows, .. } = &self.world;
        let sum = |stamps: &[Stamp]| stamps.iter().map(|stamp| stamp.at(point)).sum::<Vec3>();
        let mut light = Illumination { ambient: *ambient + sum(glows), direct: sum(shafts), blocked: Vec3::ZERO };
        for source in sources {
            self.add(source, &filters[source.filters.clone()], point, &mut light);
        }
        light
    }

    /// What one light sheds on `point` past the scene's occluders, whether or not it is in the scene.
    /// A light with a bad value sheds nothing.
    pub fn light_at(&self, light: &Light, point: Vec2) -> Illumination {
        let mut shed = Illumination::default();
        if light.position.distance(point) < light.radius && light.fault().is_none() {
            self.add(&Source::of(light, &self.world.obstacles), Stamp::texture_of(light).as_slice(), point, &mut shed);
        }
        shed
    }

    /// The distance from `point` to the nearest occluder that is not glass: 0 inside one, and infinite with none.
    pub fn clearance(&self, point: Vec2) -> f32 {
        self.world.obstacles.clearance(point, f32::INFINITY, Obstacle::is_solid)
    }

    /// The spot nearest `point` whose [`clearance`](Self::clearance) is `margin` or more, to keep a carried light
    /// out of walls.
    pub fn nearest_free(&self, point: Vec2, margin: f32) -> Vec2 {
        self.world.obstacles.nearest_free(point, margin)
    }

    /// The paths of the scene's beams, beam by beam and colour by colour, each in the order travelled.
    pub fn beam_legs(&self) -> &[BeamLeg] {
        &self.world.legs
    }

    fn add(&self, source: &Source, filters: &[Stamp], point: Vec2, light: &mut Illumination) {
        let unshadowed = source.unshadowed(point);
        if unshadowed == Vec3::ZERO {
            return;
        }
        // A light's texture is part of the light, while shade is something in its way.
        let (mut shed, mut passing) = (unshadowed, self.past_obstacles(source, point));
        for filter in filters {
            *(if filter.is_shade() { &mut passing } else { &mut shed }) *= filter.at(point);
        }
        light.blocked += shed * (Vec3::ONE - passing);
        *(if source.direct { &mut light.direct } else { &mut light.ambient }) += shed * passing;
    }

    /// The share of each colour that gets from the bulb to the point.
    fn past_obstacles(&self, source: &Source, point: Vec2) -> Vec3 {
        let Some(bulb) = source.bulb else { return Vec3::ONE };
        let (mut covered, mut tint) = (Vec4::ZERO, Vec3::ONE);
        let offset = point - source.position;
        let sideways = offset.normalize_or_zero().perp();
        self.world.obstacles.each_in(Bounds::of([point, source.position]).grown(bulb), |obstacle| {
            let Bounds { min, max } = obstacle.bounds;
            if sideways.dot((min + max) / 2.0 - point).abs() > sideways.abs().dot(max - min) / 2.0 + bulb {
                return;
            }
            let bulb = obstacle.fit_bulb(source.position, bulb);
            let slices: Vec4 =
                obstacle.edges.iter().map(|edge| covered_slices(edge, source.position, bulb, offset)).sum();
            match obstacle.tint() {
                // Light may cross a concave pane more than once.
                Some(pane) => {
                    for crossed in 0..slices.max_element().ceil() as u32 {
                        tint *= Vec3::ONE.lerp(pane, mean((slices - crossed as f32).max(Vec4::ZERO)));
                    }
                }
                None => covered += slices,
            }
        });
        tint * (1.0 - mean(covered))
    }
}

fn mean(slices: Vec4) -> f32 {
    slices.min(Vec4::ONE).dot(Vec4::splat(0.25))
}

/// How much of each quarter of the bulb's width the edge hides from a point at `offset` from the light.
/// Only an edge by which light leaves a solid counts, so that the solid's own face is lit.
fn covered_slices(edge: &Edge, light: Vec2, bulb: f32, offset: Vec2) -> Vec4 {
    let (from, to) = (edge.from - light, edge.to - light);
    let (along, squared) = (to - from, offset.length_squared());
    let is_behind = along.perp_dot(offset - from) < 0.0;
    let depths = [from, to].map(|end| squared - offset.dot(end));
    let is_between = match edge.facing(light, bulb) {
        Facing::Toward => false,
        Facing::EdgeOn => {
            let near = if from.length_squared() < to.length_squared() { from } else { to };
            squared > bulb * bulb && (0.0..squared).contains(&offset.dot(near))
        }
        Facing::Away => depths.iter().any(|&depth| depth > 0.0),
    };
    if !is_behind || !is_between {
        return Vec4::ZERO;
    }
    // Where each end appears on the bulb, which runs from -1 to 1. An end beyond the point is off it altogether.
    let scale = (squared - bulb * bulb).max(bulb * bulb * 1e-4).sqrt() / bulb;
    let low = if depths[0] > 0.0 { offset.perp_dot(from) * scale / depths[0] } else { -1.0 };
    let high = if depths[1] > 0.0 { offset.perp_dot(to) * scale / depths[1] } else { 1.0 };
    let slices_below = |place: f32| (place * 2.0 + vec4(2.0, 1.0, 0.0, -1.0)).clamp(Vec4::ZERO, Vec4::ONE);
    (slices_below(high) - slices_below(low)).max(Vec4::ZERO)
}
