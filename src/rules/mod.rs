//! Rooms, play, solver, generator and progress. Never draws, never reads a device or a clock.

mod play;
mod progress;
mod room;

pub use play::*;
pub use progress::*;
pub use room::*;
