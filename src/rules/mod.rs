//! Rooms, play, solver, generator and progress. Never draws, never reads a device or a clock.

mod generator;
mod job;
mod play;
mod progress;
mod room;
mod solver;

pub use generator::{Generated, generate};
pub use job::Job;
pub use play::*;
pub use progress::*;
pub use room::*;
pub use solver::*;
