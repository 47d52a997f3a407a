//! The GPU passes, each in a folder with its shaders, and the geometry that they share.

mod atlas;
mod cells;
mod convex;
mod field;
mod fill;
mod held;
mod lamps;
mod light_map;
mod multiply;
mod penumbra;
mod rays;
mod shadows;
mod stamps;
mod textures;
mod view;

use macroquad::prelude::{Vec2, Vec4, vec4};

pub use field::{FieldPicture, FieldStage};
pub(super) use light_map::LightMap;
pub(super) use multiply::Multiply;
pub(super) use view::View;

/// The driver's complaint about a shader.
type Drawn = Result<(), String>;

/// The least size of a texture that every phone with WebGL allows.
const LARGEST_TEXTURE: u32 = 2048;

fn pair(first: Vec2, second: Vec2) -> Vec4 {
    vec4(first.x, first.y, second.x, second.y)
}
