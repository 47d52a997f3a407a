//! Every sound in the game, made by code as plain samples. Nothing here knows of a device.

mod cue;
mod replacement;
mod score;
mod synth;
#[cfg(test)]
mod tests;

pub use cue::Cue;

/// Samples a second of every [`Cue`]. They are all mono.
pub const SAMPLE_RATE: u32 = 44_100;
