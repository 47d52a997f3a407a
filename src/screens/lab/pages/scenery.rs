//! Small things that several pages draw.

use crate::art::paint::{Painter, Tint, lighter, mix, rgba, scatter};
use crate::light::Light;
use crate::screens::Context;
use macroquad::prelude::*;

/// Seconds for things that move by themselves, which reduced motion slows.
pub fn idle_time(cx: &Context) -> f32 {
    cx.time * if cx.reduced_motion() { 0.25 } else { 1.0 }
}

/// Calls `each` with the corner and the number of every cell that touches `area`. Odd rows shift by `stagger` cells.
pub fn each_cell(area: Rect, cell: Vec2, stagger: f32, mut each: impl FnMut(Vec2, i32)) {
    let (first, last) = ((area.point() / cell).floor().as_ivec2(), ((area.point() + area.size()) / cell).as_ivec2());
    for row in first.y..=last.y {
        for column in first.x - 1..=last.x {
            each(vec2(column as f32 + stagger * (row & 1) as f32, row as f32) * cell, row * 131 + column);
        }
    }
}

/// A pale floor, which shows the colour of light truly.
pub fn tiled_floor(p: &mut Painter, area: Rect) {
    p.rect(area.x, area.y, area.w, area.h).fill(0xd8d2dc);
    each_cell(area, Vec2::splat(48.0), 0.0, |Vec2 { x, y }, tile| {
        p.rrect(x + 0.7, y + 0.7, 46.6, 46.6, 4.0).fill(mix(0xffffff, 0xf0e8e4, scatter(tile, 1)));
        p.sparkle(x, y, 5.0).fill(0xcdc4d8);
    });
}

/// The bulb that a light comes from.
pub fn bulb(p: &mut Painter, light: &Light, radius: f32) {
    let Vec2 { x, y } = light.position;
    p.glow(x, y, radius * 5.0, rgba(lighter(light.color, 0.4), 0.55));
    p.circle(x, y, radius).fill(lighter(light.color.color(), 0.85));
}
