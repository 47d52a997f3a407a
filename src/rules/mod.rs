//! Rooms, play, solver, generator and progress. Never draws, never reads a device or a clock.
