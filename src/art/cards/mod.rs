//! The album's cards, the pack that they come in, and the flashlight looks that they give.

mod back;
mod frame;
mod look;
pub mod pack;
mod pictures;

pub use back::{draw_back, draw_empty_slot};
pub use frame::{NAME_PLATE, Trim, draw_face, trim};
pub use look::draw_look;

use macroquad::prelude::Rect;

/// What a card covers, in its own units.
pub const AREA: Rect = Rect::new(-62., -86., 124., 172.);
