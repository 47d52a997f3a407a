//! Small things that turn up in more than one place. Each stands on `(x, y)`.

use super::Set;
use super::set::WARM;
use crate::art::paint::{Painter, ball, darker, lighter, rgba, vertical};
use crate::art::style::{BRASS, CREAM, INK, ROSE, WOOD, candy, gleam, shade};
use macroquad::prelude::*;
use std::f32::consts::PI;

/// Draws something scaled, over a patch of shade `width` wide.
pub fn grounded(p: &mut Painter, x: f32, y: f32, scale: f32, width: f32, draw: fn(&mut Painter)) {
    p.stretched(x, y, scale, scale.abs(), |p| {
        p.haze(0., 0., width * 0.85, width * 0.16, shade(0.6));
        draw(p);
    });
}

/// Faces left, or right if `scale` is negative.
pub fn mouse(p: &mut Painter, x: f32, y: f32, scale: f32) {
    grounded(p, x, y, scale, 26., |p| {
        const FUR: u32 = 0xd9cfe6;
        p.curve(&[8., -3., 19., -3., 24., -12., 20., -20.]).taper(2.4, 1.2, 0xffa9b8);
        p.ellipse(1., -10., 10., 10.5).detail(FUR).ellipse(-2., -8., 5.5, 7.).fill(lighter(FUR, 0.7));
        for (x, y) in [(-11., -30.), (5., -30.)] {
            p.circle(x, y, 6.5).detail(FUR).circle(x, y, 4.).fill(0xffb9c6);
        }
        p.ellipse(-4., -22., 10., 8.).detail(FUR).face(-5., -22., 13.);
        p.circle(-5., -21., 1.3)
            .fill(ROSE)
            .ellipse(-6., -0.5, 4., 1.8)
            .fill(0xffb9c6)
            .ellipse(4., -0.5, 4., 1.8)
            .fill(0xffb9c6);
    });
}

pub fn candle(p: &mut Painter, s: &mut Set, x: f32, y: f32, height: f32) {
    p.haze(x, y, 26., 6., shade(0.5));
    p.rrect(x - 6., y - height, 12., height, 3.)
        .detail(CREAM)
        .line(&[x + 2., y - height + 2., x + 2., y - height + 9.])
        .stroke(3., WHITE);
    p.rrect(x - 14., y - 4., 28., 5., 2.5).detail(BRASS).line(&[x, y - height, x, y - height - 4.]).stroke(1.2, INK);
    s.spark(p, x, y - height - 8., 4.6, WARM);
    s.light(p, x, y - height - 8., 170., WARM);
}

pub fn yarn(p: &mut Painter, x: f32, y: f32, color: u32) {
    p.at(x, y, |p| {
        p.haze(0., 0., 30., 7., shade(0.6));
        p.curve(&[6., -2., 34., 6., 52., -4., 44., -12., 40., 0., 72., 12., 98., 4.]).stroke(2., color);
        p.circle(0., -17., 18.).plump(color).clip(|p| {
            for radius in [14., 20., 26., 32.] {
                p.arc(16., 3., radius, PI, 1.5 * PI).stroke(1.3, darker(color, 0.35));
            }
            for radius in [8., 14.] {
                p.arc(-13., -33., radius, -0.3, 1.9).stroke(1.3, lighter(color, 0.5));
            }
        });
    });
}

/// Books lying in a pile.
pub fn book_pile(p: &mut Painter, x: f32, y: f32, count: i32) {
    p.haze(x, y, 54., 9., shade(0.6));
    for i in 0..count {
        let (left, top, width) = (x - 34. + (i * 7 % 11) as f32, y - 13. * (i + 1) as f32, 64. - i as f32 * 3.);
        p.rrect(left, top, width, 13., 3.)
            .detail(candy(i * 2 + count))
            .rect(left + 7., top + 3., width - 8., 7.)
            .fill(CREAM);
        p.rect(left + 9., top + 6., width - 11., 0.8).fill(shade(0.25));
    }
}

pub fn teacup(p: &mut Painter, x: f32, y: f32, color: u32) {
    p.at(x, y, |p| {
        p.ellipse(0., -1., 21., 4.5).detail(CREAM).circle(15., -14., 6.).rod(2.4, color);
        p.pen(-15., -23.)
            .cubic(-15., 4., 15., 4., 15., -23.)
            .detail(color)
            .ellipse(0., -23., 15., 3.6)
            .detail(0xc9804e);
        p.heart(0., -11., 4.5).fill(WHITE).curve(&[-2., -30., 2., -37., -3., -45., 1., -53.]).taper(
            3.,
            1.,
            gleam(0.55),
        );
    });
}

/// A cog with its centre at `(x, y)`.
pub fn gear(p: &mut Painter, x: f32, y: f32, radius: f32, color: Color, holes: Color) {
    let teeth = (radius / 5. + 5.) as usize;
    let corner = |i: usize| {
        let along = (i / 4) as f32 + [0., 0.16, 0.44, 0.6][i % 4];
        vec2(x, y) + Vec2::from_angle(along * 2. * PI / teeth as f32 + x) * (radius - [7., 0., 0., 7.][i % 4])
    };
    p.outline((0..teeth * 4).map(corner)).stroke(1.6, darker(color, 0.3)).fill(color);
    p.at(x, y, |p| {
        p.around(5, |p| _ = p.circle(0., radius * 0.48, radius * 0.17).fill(holes));
        p.circle(0., 0., radius * 0.12).fill(holes);
    });
}

pub fn bubble(p: &mut Painter, x: f32, y: f32, radius: f32) {
    p.circle(x, y, radius).fill(ball(gleam(0.05), rgba(0xffe0ff, 0.5))).stroke(1.2, gleam(0.8));
    p.arc(x, y, radius * 0.7, 3.5, 4.4).stroke(radius * 0.14, WHITE);
}

/// A table in the foreground, seen from a little above, under a cloth.
pub fn tabletop(p: &mut Painter, x: f32, y: f32, half: f32, cloth: u32) {
    p.haze(x, y + 150., half * 1.3, 40., shade(0.6));
    for side in [-0.7, 0.7] {
        p.line(&[x + half * side, y + 40., x + half * side * 1.08, y + 150.]).rod(13., WOOD);
    }
    p.pen(x - half, y).to(x - half - 4., y + 52.);
    for i in 0..8 {
        let at = |step: f32| vec2(x, y + 52.) + Vec2::from_angle(PI - step * PI / 8.) * vec2(half + 4., 52.);
        let (dip, end) = (at(i as f32 + 0.5), at(i as f32 + 1.));
        p.quad(dip.x, dip.y + 16., end.x, end.y);
    }
    p.to(x + half, y).close().stroke(2.4, darker(cloth, 0.6)).fill(vertical(darker(cloth, 0.25), cloth));
    p.ellipse(x, y, half, 54.).detail(lighter(cloth, 0.2)).ellipse(x, y, half * 0.8, 41.).fill(lighter(cloth, 0.85));
}
