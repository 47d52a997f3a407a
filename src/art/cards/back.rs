//! A card seen from behind, and the place in the album where one is missing.

use super::frame::{blank, outline, trim};
use super::pictures::{Eyes, cat_head, twinkles};
use crate::art::paint::{Painter, ball, radial, rgba, vertical};
use crate::art::replacement;
use crate::rules::Rarity;
use macroquad::prelude::*;

const GOLD: u32 = 0xffd96a;

pub fn draw_back(p: &mut Painter) {
    if replacement::draw(p, "card-back", super::AREA) {
        return;
    }
    blank(p, trim(Rarity::Legendary));
    outline(p, 6.).fill(radial(0x5a3cc0, 0x20155e)).clip(|p| {
        for i in 0..77 {
            let (row, column) = ((i / 7 - 5) as f32, (i % 7 - 3) as f32);
            p.sparkle(column * 20. + row.rem_euclid(2.) * 10., row * 15., 3.2).fill(rgba(0x9a7cf7, 0.3));
        }
        p.glow(0., 0., 80., rgba(0xff9fd0, 0.6));
    });
    outline(p, 6.).stroke(1.2, 0x8a4a0a);
    outline(p, 11.).stroke(0.9, GOLD);
    p.around(2, |p| {
        p.crescent(0., -60., 8.5).fill(vertical(0xfff6c0, 0xffc94a));
        p.mirrored(|p| twinkles(p, GOLD, &[40., -60., 6., 20., -60., 4.]));
    });
    p.star(0., 0., 42., 35., 16).rounded(2.).fill(vertical(0xfff6b0, 0xf0981a));
    p.circle(0., 0., 32.).fill(ball(0x6a4fd8, 0x281a70)).stroke(1.2, 0x8a4a0a);
    p.placed(0., 3., 0.92, 0., |p| cat_head(p, [0xffffff, 0xcdbdf0], Eyes::Asleep));
}

/// A hollow with a thin rim, tinted by the rarity of the card that belongs there.
pub fn draw_empty_slot(p: &mut Painter, rarity: Rarity) {
    let trim = trim(rarity);
    outline(p, 2.).fill(vertical(rgba(0x0e0828, 0.6), rgba(0x180e3c, 0.45))).stroke(2., rgba(trim.shade, 0.5));
    outline(p, 10.).stroke(1.2, rgba(trim.shade, 0.16));
    let pips = rarity as usize + 1;
    for pip in 0..pips {
        p.star((pip as f32 - (pips - 1) as f32 / 2.) * 18., 58., 8., 4., 5).rounded(1.4).fill(rgba(trim.shade, 0.5));
    }
}
