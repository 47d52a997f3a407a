//! The plain data that users fill in.

mod beam;
pub(super) mod check;
mod contour;
mod light;
mod occluder;
mod scene;
mod sky;
mod sprite;

pub use beam::Beam;
pub use light::{Cone, Light, flicker, pulse};
pub use occluder::{Occluder, Polygon, Shape, Surface};
pub use scene::{Decal, Scene};
pub use sky::{Caster, Lightning, Sky, Weather};
pub(super) use sprite::Pixels;
pub use sprite::Sprite;
