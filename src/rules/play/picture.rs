//! The scene that is drawn: the stage's own, plus what no rule depends on.

use super::{scenery, stage::Stage};
use crate::light::{Light, Lightning, Scene, Sky, Weather, flicker, pulse};
use crate::rules::{Kind, Pointer, Waver};
use macroquad::prelude::Color;
use std::f32::consts::PI;

/// What a night sky leaves of the ambient light.
const NIGHT_SHARE: f32 = 0.35;
/// How much dawn adds to the ambient level.
const DAWN_GLOW: f32 = 0.1;

pub struct Moment {
    pub time: f32,
    pub elapsed: f32,
    /// From 0 to 1.
    pub dawn: f32,
    pub calm: bool,
}

/// Brings `scene`, which began as a copy of the stage's, up to date without allocating.
pub fn update(scene: &mut Scene, stage: &Stage, flashlight: Option<&Light>, moment: Moment) {
    let (room, source) = (&stage.room, stage.scene());
    scene.lights.clone_from(&source.lights);
    scene.beams.clone_from(&source.beams);
    scene.occluders.clone_from(&source.occluders);
    scene.casters.clone_from(&source.casters);
    scene.sky = source.sky;

    let lamps = room.props.iter().filter(|prop| prop.kind != Kind::Projector).filter_map(|prop| prop.lamp);
    let depth = if moment.calm { 0.15 } else { 1.0 };
    for (light, lamp) in scene.lights.iter_mut().zip(lamps) {
        light.strength *= match lamp.waver {
            Waver::Steady => 1.0,
            Waver::Flicker => 1.0 + depth * 0.15 / 0.85 * flicker(moment.time),
            Waver::Pulse => 1.0 + depth * 0.25 / 0.55 * pulse(moment.time),
        };
    }
    scene.lights.extend(flashlight.cloned());

    if room.pointer != Pointer::Sun {
        // In steps too small to see, so that still lights stay cached between them.
        let glow = ((moment.dawn - 0.8).max(0.0) * 5.0 * 24.0).floor() / 24.0 * DAWN_GLOW;
        let night = scenery::ambient(room.ambient);
        scene.ambient = Color::new(night.r + glow * 1.4, night.g + glow, night.b + glow * 0.3, 1.0);
    }
    if let Some(storm) = room.storm {
        let Light { position, radius: reach, .. } = scenery::bolt(storm);
        let strength = if moment.calm { 0.2 } else { 0.8 };
        let lightning = (moment.elapsed > 0.0).then_some(Lightning { position, reach, period: storm.every, strength });
        let time = if lightning.is_some() { moment.elapsed } else { moment.time };
        scene.sky = Some(Sky { sun_angle: 1.5 * PI, time, weather: Weather { lightning, ..Weather::default() } });
        let level = (scene.ambient.r / NIGHT_SHARE).min(1.0);
        scene.ambient = Color::new(level, level, level, 1.0);
    }
}
