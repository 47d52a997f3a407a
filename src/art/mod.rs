//! Everything that is drawn by code.

pub mod cards;
pub mod cat;
pub mod coin;
pub mod paint;
mod places;
pub mod props;
pub mod replacement;
pub mod room;
mod sky;
mod style;
