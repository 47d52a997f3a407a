//! The night sky behind the menus.

use super::Context;
use crate::art::paint::{Painter, rgba, scatter, vertical};
use macroquad::prelude::Vec2;

/// Points of sky to a star.
const STAR_SPACING: f32 = 80.0;

/// Covers the screen with a sky whose stars twinkle slowly.
pub fn sky(cx: &Context) {
    paint(&mut Painter::new(), cx.ui.view.size, if cx.reduced_motion() { 0.0 } else { cx.time });
}

pub(super) fn paint(p: &mut Painter, size: Vec2, time: f32) {
    p.rect(-2.0, -2.0, size.x + 4.0, size.y + 4.0).fill(vertical(0x0f1138, 0x3b2f78));
    for star in 0..(size.x * size.y / STAR_SPACING.powi(2)).min(160.0) as i32 {
        let (x, y, kind) = (scatter(star, 1) * size.x, scatter(star, 2).powf(1.4) * size.y, scatter(star, 3));
        let twinkle = 0.65 + 0.35 * (time * (0.6 + kind) + kind * 40.0).sin();
        let color = rgba(0xfff3d0, twinkle * (1.0 - 0.75 * y / size.y));
        if kind > 0.84 {
            p.sparkle(x, y, 3.0 + 2.5 * twinkle).fill(color);
        } else {
            p.circle(x, y, 0.6 + kind).fill(color);
        }
    }
}
