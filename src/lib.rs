//! 2D lighting and a reward sheen for macroquad.

mod gpu;
pub mod light;
pub mod sheen;

// The game. It is public only so that its binary and its tests can reach it.
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod art;
#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod commands;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod platform;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod rules;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod screens;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod sound;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod ui;
