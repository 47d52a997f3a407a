//! A scene resolved into world-space geometry. The CPU query and the GPU passes both read this, and nothing else.

mod bounds;
mod daylight;
mod free_spot;
mod grid;
mod obstacles;
mod optics;
mod outline;
mod patterns;
mod source;
mod stamp;

use macroquad::prelude::{Affine2, Color, Vec2, Vec3, Vec4Swizzles, vec2};

pub(super) use bounds::Bounds;
pub(super) use obstacles::{Obstacle, Obstacles};
pub use optics::BeamLeg;
pub(super) use outline::{Edge, Facing};
pub(super) use source::Source;
pub(super) use stamp::{BLUR_TAPS, Ink, Stamp};

use super::data::check::{self, Faults};
use super::{Error, Scene};

#[derive(Clone, Default)]
pub(super) struct World {
    /// The light that nothing blocks.
    pub ambient: Vec3,
    pub obstacles: Obstacles,
    pub sources: Vec<Source>,
    /// What the sources shine through: each source names its range.
    pub filters: Vec<Stamp>,
    pub legs: Vec<BeamLeg>,
    /// The light that each of `legs` adds.
    pub shafts: Vec<Stamp>,
    pub glows: Vec<Stamp>,
    pub reliefs: Vec<Stamp>,
}

impl World {
    pub fn update(&mut self, scene: &Scene) -> Result<(), Error> {
        self.obstacles.changes.clear();
        check::limits(scene)?;
        let mut faults = Faults::default();
        self.obstacles.update(&scene.occluders, &mut faults);

        self.sources.clear();
        self.filters.clear();
        self.ambient = if faults.accepts(&scene.ambient) { rgb(scene.ambient) } else { Vec3::ZERO };
        if let Some(sky) = scene.sky.filter(|sky| faults.accepts(sky)) {
            self.add_sky(&sky, &scene.casters, &mut faults);
        }
        for light in faults.good("lights", &scene.lights) {
            self.add_source(Source::of(light, &self.obstacles), Stamp::texture_of(light));
        }

        self.legs.clear();
        self.shafts.clear();
        for beam in faults.good("beams", &scene.beams) {
            self.add_beam(beam);
        }
        self.glows.clear();
        self.glows.extend(faults.good("glows", &scene.glows).filter_map(|glow| Stamp::decal(glow, Ink::Alpha(1.0))));
        self.reliefs.clear();
        self.reliefs.extend(faults.good("reliefs", &scene.reliefs).filter_map(|map| Stamp::decal(map, Ink::Normals)));
        faults.0.map_or(Ok(()), Err)
    }

    fn add_source(&mut self, source: Source, filters: impl IntoIterator<Item = Stamp>) {
        let first = self.filters.len();
        self.filters.extend(filters);
        self.sources.push(Source { filters: first..self.filters.len(), ..source });
    }
}

pub(super) fn rgb(color: Color) -> Vec3 {
    color.to_vec().xyz()
}

/// Through `libm`, like all of this module's functions, so that every platform gives the same bits.
pub(super) fn heading(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    vec2(cos, sin)
}

pub(super) fn placement(scale: Vec2, rotation: f32, position: Vec2) -> Affine2 {
    let across = heading(rotation);
    Affine2::from_cols(across * scale.x, across.perp() * scale.y, position)
}

pub(super) fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
