//! Resolves the sky into skylight and up to three sources: the sun, lightning and the shine of rain.

use macroquad::prelude::{Affine2, Color, Vec2, Vec3, vec2, vec3};

use super::patterns::{CLOUDS, CLOUDS_ACROSS, RAIN};
use super::{Ink, Source, Stamp, World, heading, smoothstep};
use crate::light::data::check::{Check, Faults};
use crate::light::{Caster, Light, Sky, Sprite};

// Each has a channel at 1, so the darkness of night is by its formula alone.
const DUSK: Vec3 = vec3(1.0, 0.76, 0.58);
const NIGHT: Vec3 = vec3(0.52, 0.66, 1.0);
const OVERCAST: Vec3 = vec3(0.74, 0.78, 0.84);
const LIGHTNING: Color = Color::new(0.86, 0.92, 1.0, 1.0);
const RAIN_SHINE: Vec3 = vec3(0.3, 0.36, 0.44);

impl World {
    pub(super) fn add_sky(&mut self, sky: &Sky, casters: &[Caster], faults: &mut Faults) {
        let (sun, weather) = (heading(sky.sun_angle), &sky.weather);
        let hue = NIGHT.lerp(DUSK, smoothstep(-0.45, 0.1, sun.y)).lerp(Vec3::ONE, smoothstep(0.12, 0.7, sun.y));
        let night = (0.5 * (0.3 - sun.y)).max(0.0);
        let day = self.ambient * hue / hue.max_element() * (1.0 - night) * Vec3::ONE.lerp(OVERCAST, weather.overcast);
        let sun_share = 0.5 * sun.y.max(0.0) * (1.0 - 0.6 * weather.overcast);
        self.ambient = day * (1.0 - sun_share);

        if sun_share > 0.0 {
            let tile = weather.cloud_size * CLOUDS_ACROSS;
            let clouds = (weather.cloud > 0.0).then(|| {
                let axes = Affine2::from_scale(vec2(tile, tile * 0.6));
                drifting(&CLOUDS, axes, weather.wind * sky.time, Ink::Shade(weather.cloud))
            });
            let shadows = faults.good("casters", casters).filter_map(|caster| shadow(caster, sun, weather.overcast));
            self.add_source(Source::everywhere(day * sun_share, true), shadows.chain(clouds.flatten()));
        }
        if weather.rain > 0.0 {
            let fall = vec2(0.22, 1.0) * weather.cloud_size * 1.2;
            let axes = Affine2::from_cols(vec2(weather.cloud_size, 0.0), fall, Vec2::ZERO);
            if let Some(streaks) = drifting(&RAIN, axes, fall * sky.time * 1.9, Ink::Alpha(1.0)) {
                self.add_source(Source::everywhere(RAIN_SHINE * weather.rain, false), [streaks]);
            }
        }
        if let Some(bolt) = weather.lightning.filter(|bolt| bolt.flash(sky.time) > 0.0) {
            let strength = bolt.strength * bolt.flash(sky.time);
            let flash = Light { color: LIGHTNING, strength, falloff: 0.0, ..Light::new(bolt.position, bolt.reach) };
            let flash = Light { source_radius: bolt.reach / 500.0, height: bolt.reach / 4.0, ..flash };
            let shadows = casters.iter().filter(|caster| caster.fault().is_none());
            let away = |caster: &Caster| (caster.foot - bolt.position).normalize_or_zero();
            self.add_source(Source::of(&flash, &self.obstacles), shadows.filter_map(|it| shadow(it, away(it), 0.0)));
        }
    }
}

/// The caster's silhouette sheared along the ground, its bottom edge staying where it stands.
fn shadow(caster: &Caster, away: Vec2, softness: f32) -> Option<Stamp> {
    let (across, tip) = (vec2(caster.size.x, 0.0), vec2(2.0 * away.x, away.y) * caster.size.y);
    let to_world = Affine2::from_cols(across, -tip, caster.foot - across / 2.0 + tip);
    let blur = softness * 0.04 * caster.size.abs().max_element() / caster.size.abs();
    Stamp::new(&caster.sprite, to_world, Ink::Shade(1.0)).map(|stamp| Stamp { blur, ..stamp })
}

/// A pattern that tiles the world. Whole tiles of travel are dropped, to keep its coordinates small and precise.
fn drifting(pattern: &Sprite, axes: Affine2, travel: Vec2, ink: Ink) -> Option<Stamp> {
    let tiles = Stamp::new(pattern, axes, ink)?.to_sprite.transform_vector2(travel);
    let to_world = axes * Affine2::from_translation(tiles - tiles.floor());
    Stamp::new(pattern, to_world, ink).map(|stamp| Stamp { repeats: true, ..stamp })
}
