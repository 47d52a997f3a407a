//! Lights, soft shadows and the light map.
//!
//! Describe what is lit in a [`Scene`], which is plain data. [`Lighting`] draws its light over your picture,
//! and a [`Probe`] answers how much of its light reaches a point, with no window.
//!
//! Lengths are in your world's units with y down, and angles are in radians, turning from +x towards +y.
//! An amount of light is a red, green and blue [`Vec3`](macroquad::math::Vec3), where 1 shows a colour as it was drawn.

mod data;
mod error;
mod lighting;
mod passes;
mod probe;
mod world;

pub use data::{
    Beam, Caster, Cone, Decal, Light, Lightning, Occluder, Polygon, Scene, Shape, Sky, Sprite, Surface, Weather,
    flicker, pulse,
};
pub use error::Error;
pub use lighting::{Lighting, Settings, screen_camera};
pub use passes::{FieldPicture, FieldStage};
pub use probe::{Illumination, Probe};
pub use world::BeamLeg;
