//! 2D lighting and a reward sheen for macroquad.
//!
//! - [`light`]: lights, soft shadows, glass, beams, sun and weather, and a query that needs no window.
//! - [`sheen`]: a sweeping band, a glint and foils for any texture.
//!
//! Depend on it with `default-features = false`, which leaves out the game, its assets and its dependencies.
//!
//! ```no_run
#![doc = include_str!("../examples/flashlight.rs")]
//! ```

mod gpu;
#[deny(missing_docs)]
pub mod light;
#[deny(missing_docs)]
pub mod sheen;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Guide;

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
