//! The sky in a window, which is the room's clock: the moon crosses it, then the sun comes up.

use super::paint::{Painter, ball, ease, mix, rgba, scatter, vertical};
use macroquad::prelude::*;

/// Draws a view about `area`, and spills over it: clip to the glass. `dawn` runs from 0 to 1.
pub fn draw(p: &mut Painter, area: Rect, dawn: f32, time: f32) {
    let Rect { x, y, w, h } = area;
    let (blush, day) = (ease(0.35, 0.85, dawn), ease(0.75, 1., dawn));
    let high = mix(mix(0x16205f, 0x3b3a8f, blush), 0x7aa5f0, day);
    let middle = mix(mix(0x2c44a8, 0x9a5cb4, blush), 0xffc2b4, day);
    let low = mix(mix(0x5f8fe0, 0xff9a8c, blush), 0xffe9a0, day);
    p.rect(x, y, w, h * 0.5 + 1.).fill(vertical(high, middle));
    p.rect(x, y + h * 0.5, w, h * 0.5).fill(vertical(middle, low));
    p.faded(1. - day, |p| stars(p, Rect::new(x, y, w, h * 0.7), 14, time));
    let size = w.min(h);
    p.faded(1. - 0.85 * day, |p| {
        moon(p, x + w * (0.72 - 0.46 * dawn), y + h * (0.27 + 0.2 * dawn * dawn), size * 0.17)
    });
    let sun = vec2(x + w * 0.7, y + h * (1.15 - 0.5 * ease(0.7, 1., dawn)));
    p.glow(sun.x, sun.y, size * 0.9, rgba(0xffdf9a, 0.8 * blush));
    p.circle(sun.x, sun.y, size * 0.14).fill(0xfff6c8);
    let drift = (time * 0.012 + 0.35).rem_euclid(1.);
    let cloud = mix(0xaebdf5, 0xfff0e8, blush);
    p.cloud(x - size * 0.3 + drift * (w + size * 0.6), y + h * 0.56, size / 210., rgba(cloud, 0.7), rgba(cloud, 0.15));
    p.stretched(x, y + h, w / 100., size / 100., |p| village(p, day));
}

fn stars(p: &mut Painter, area: Rect, count: i32, time: f32) {
    for i in 0..count {
        let at = area.point() + area.size() * vec2((i as f32 + scatter(i, 1)) / count as f32, scatter(i, 2));
        let color = rgba(0xfff6d8, 0.7 + 0.3 * (time * (1. + scatter(i, 3)) + i as f32).sin());
        if i % 4 == 0 { p.sparkle(at.x, at.y, 4.) } else { p.circle(at.x, at.y, 0.6 + 0.5 * scatter(i, 4)) }
            .fill(color);
    }
}

pub fn moon(p: &mut Painter, x: f32, y: f32, radius: f32) {
    p.placed(x, y, radius / 16., 0., |p| {
        p.glow(0., 0., 56., rgba(0xdfe8ff, 0.6));
        p.circle(0., 0., 16.).fill(ball(0xfffdf0, 0xffe9a3));
        for (x, y, radius) in [(-6., -5., 3.4), (6., 4., 4.2), (-4., 8., 2.), (5., -8., 1.6)] {
            p.circle(x, y, radius).fill(rgba(0xe8c878, 0.42));
        }
    });
}

/// Hills and roofs 100 wide, standing on the origin.
fn village(p: &mut Painter, day: f32) {
    p.pen(-1., 1.).to(-1., -20.).cubic(25., -36., 50., -8., 101., -24.).to(101., 1.).fill(mix(0x2b3c94, 0xb487b8, day));
    let near = mix(0x151b52, 0x6d5a9c, day);
    for (x, height) in [(12., 15.), (30., 10.), (76., 13.)] {
        p.poly(&[x - 7., 0., x - 7., -height, x, -height - 8., x + 7., -height, x + 7., 0.]).fill(near);
        p.rect(x - 2., -height, 4., 4.5).fill(0xffd77a);
    }
    for x in [52., 60., 92.] {
        p.poly(&[x - 6., 0., x, -14. - x * 0.1, x + 6., 0.]).fill(near);
    }
    p.rect(-1., -5., 102., 6.).fill(near);
}
