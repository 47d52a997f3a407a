use macroquad::prelude::{Color, Vec2};

use super::{Beam, Caster, Light, Occluder, Sky, Sprite};

/// Everything that gives or shapes light. Change it freely between frames: what differs is found for you, by
/// comparing each list place by place, so keep things that stay in the same place in their list.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The light where nothing else shines. Under a [`Sky`] it is the light of a clear noon, so use white there.
    pub ambient: Color,
    /// At most [`Scene::MAX_LIGHTS`].
    pub lights: Vec<Light>,
    /// Things that stop or tint lights and beams. At most [`Scene::MAX_ITEMS`].
    pub occluders: Vec<Occluder>,
    /// At most [`Scene::MAX_LIGHTS`].
    pub beams: Vec<Beam>,
    /// The sun, the night and the weather.
    pub sky: Option<Sky>,
    /// Things that throw a shadow of their own shape under the sky. At most [`Scene::MAX_ITEMS`].
    pub casters: Vec<Caster>,
    /// Normal maps, with green pointing up, laid where their sprites are drawn. At most [`Scene::MAX_ITEMS`].
    pub reliefs: Vec<Decal>,
    /// Things that the dark does not dim: each is fully lit where its sprite is opaque. At most [`Scene::MAX_ITEMS`].
    pub glows: Vec<Decal>,
}

impl Scene {
    /// The most lights, and the most beams, that a scene may hold.
    pub const MAX_LIGHTS: usize = 4096;
    /// The most that each of the other lists may hold.
    pub const MAX_ITEMS: usize = 65_536;
}

impl Default for Scene {
    /// An empty scene in dim blue light.
    fn default() -> Self {
        Self {
            ambient: Color::new(0.18, 0.198, 0.342, 1.0),
            lights: Vec::new(),
            occluders: Vec::new(),
            beams: Vec::new(),
            sky: None,
            casters: Vec::new(),
            reliefs: Vec::new(),
            glows: Vec::new(),
        }
    }
}

/// A sprite laid flat in the world.
#[derive(Clone, Debug, PartialEq)]
pub struct Decal {
    /// Its pixels.
    pub sprite: Sprite,
    /// Its centre, in world units.
    pub position: Vec2,
    /// Its width and height in world units. A negative one flips the sprite.
    pub size: Vec2,
    /// Radians about its centre.
    pub rotation: f32,
}

impl Decal {
    /// An upright decal, one world unit to a pixel, centred on `position`.
    pub fn new(sprite: &Sprite, position: Vec2) -> Self {
        Self { sprite: sprite.clone(), position, size: sprite.size(), rotation: 0.0 }
    }
}
