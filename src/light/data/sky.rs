use macroquad::prelude::{Vec2, vec2};

use super::Sprite;

/// The time of day and the weather. It scales and tints [`Scene::ambient`](super::Scene::ambient).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sky {
    /// Radians: 0 is dawn, a quarter turn noon, a half turn dusk, and the rest night. Default noon.
    ///
    /// At angle `a`, a point of a [`Caster`] at height `z` throws its shadow `(2z cos a, z sin a)` from its foot,
    /// a shadow takes `0.5 sin a` of the light, and night takes `max(0, 0.5 (0.3 - sin a))` of everything.
    pub sun_angle: f32,
    /// Seconds. It moves the clouds and the rain, and times the lightning.
    pub time: f32,
    /// Default clear.
    pub weather: Weather,
}

impl Default for Sky {
    fn default() -> Self {
        Self { sun_angle: std::f32::consts::FRAC_PI_2, time: 0.0, weather: Weather::default() }
    }
}

/// Each amount runs from 0, the default, to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weather {
    /// How deep the shade of drifting clouds is. At 1 it is as dark as a sun shadow.
    pub cloud: f32,
    /// Greys the day, and makes sun shadows weaker and softer.
    pub overcast: f32,
    /// How bright the streaks of falling rain are.
    pub rain: f32,
    /// Default none.
    pub lightning: Option<Lightning>,
    /// How fast clouds drift, in world units a second. Default (24, 5).
    pub wind: Vec2,
    /// About how wide a cloud is, in world units. Raindrops scale with it. Default 260.
    pub cloud_size: f32,
}

impl Default for Weather {
    fn default() -> Self {
        Self { cloud: 0.0, overcast: 0.0, rain: 0.0, lightning: None, wind: vec2(24.0, 5.0), cloud_size: 260.0 }
    }
}

/// A bolt that strikes again and again. Both occluders and casters throw shadows away from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lightning {
    /// Where the bolt is, in world units: usually well above the view. Default (0, -600).
    pub position: Vec2,
    /// How far its light carries, undimmed, in world units. Default 4000.
    pub reach: f32,
    /// Seconds between strikes, the first coming after one period. Under 0.5 counts as 0.5, since faster
    /// flashing can cause seizures. Default 6.
    pub period: f32,
    /// The light that a flash adds at its peak. Default 0.8.
    pub strength: f32,
}

impl Lightning {
    /// How bright the flash is at `time`, from 0 to 1. It rises in a twentieth of a second and is over in 0.45.
    pub fn flash(&self, time: f32) -> f32 {
        let period = self.period.max(0.5);
        let age = time % period;
        let fading = (1.0 - (age - 0.05) / 0.4).clamp(0.0, 1.0);
        if time < period { 0.0 } else { (age / 0.05).min(fading * fading) }
    }
}

impl Default for Lightning {
    fn default() -> Self {
        Self { position: vec2(0.0, -600.0), reach: 4000.0, period: 6.0, strength: 0.8 }
    }
}

/// Something that stands on the ground and throws its own silhouette under the sun and lightning.
#[derive(Clone, Debug, PartialEq)]
pub struct Caster {
    /// Its alpha is the silhouette.
    pub sprite: Sprite,
    /// The middle of the sprite's bottom edge, in world units.
    pub foot: Vec2,
    /// Its width and height in world units. A negative width flips the sprite.
    pub size: Vec2,
}

impl Caster {
    /// A caster with one world unit to a pixel, standing on `foot`.
    pub fn new(sprite: &Sprite, foot: Vec2) -> Self {
        Self { sprite: sprite.clone(), foot, size: sprite.size() }
    }
}
