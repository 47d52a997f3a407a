//! The lighting library's CPU half. These need no window.

mod bad_values;
mod free_spots;
mod optics;
mod readme;
mod samples;
mod shadows;
mod sky;
