mod colour;
mod light_map;
mod lights;
mod scenery;
mod shadows;
mod sheen;
mod sun;

pub use colour::Colour;
pub use light_map::LightMap;
pub use lights::Lights;
pub use shadows::Shadows;
pub use sheen::Sheen;
pub use sun::Sun;
