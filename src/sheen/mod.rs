//! A sweeping band of light, a glint and four foils for any texture. The band and the foils change only colour, so
//! nothing shows outside a shape, in its holes, or as a fringe.
//!
//! ```no_run
//! # use macroquad::prelude::*;
//! # use nightglint::sheen::{Band, Sheen, Shine};
//! # fn frame(sheen: &mut Sheen, coin: &Texture2D) {
//! let band = Band { time: get_time() as f32, ..Band::default() };
//! sheen.draw(coin, &[Shine { band: Some(band), glint: true, ..Shine::new(Rect::new(20.0, 20.0, 96.0, 96.0)) }]);
//! # }
//! ```

mod pass;
mod shine;

pub use pass::Sheen;
pub use shine::{Band, Foil, Shine};
