//! Everything that is drawn by code.

pub mod cards;
pub mod coin;
pub mod paint;
pub mod replacement;
