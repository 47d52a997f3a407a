//! Things that grow, and things that stand in the weather.

use super::Item;
use crate::art::paint::{Painter, Tint, ball, darker, lighter, mix, scatter};
use crate::art::style::{BRASS, CLAY, CREAM, DARK_WOOD, LEAF, ROSE, candy, gleam};
use crate::rules::Piece;
use macroquad::prelude::*;
use std::f32::consts::TAU;

/// An oval of leafy puffs.
fn foliage(p: &mut Painter, centre: Vec2, radii: Vec2, green: Color) {
    let puff = radii.min_element() * 0.4;
    let at = |i: i32, count: f32, share: f32| {
        centre + Vec2::from_angle(i as f32 * TAU / count + share) * (radii - puff) * share
    };
    for i in 0..12 {
        p.circle(at(i, 12., 1.).x, at(i, 12., 1.).y, puff + 1.3).fill(darker(green, 0.62));
    }
    p.ellipse(centre.x, centre.y, radii.x - puff, radii.y - puff).fill(green);
    for (count, share) in [(12, 1.), (6, 0.5)] {
        for i in 0..count {
            let spot = at(i, count as f32, share);
            let tone = mix(
                mix(green, 0xd0f060, 0.4),
                mix(green, 0x106058, 0.5),
                (spot.y - centre.y) / radii.y * 0.7 + share * 0.6 - 0.1,
            );
            p.circle(spot.x, spot.y, puff).fill(ball(mix(tone, 0xe0ff80, 0.3), tone));
        }
    }
    for i in 0..9 {
        let spot = at(i, 2.6, 0.3 + 0.1 * i as f32);
        p.leaf(spot.x, spot.y, puff * 0.45, i as f32 * 0.3 - 1.2, lighter(green, 0.45));
    }
}

pub fn flowers(p: &mut Painter, it: &Item) {
    let (w, h) = it.size();
    let count = (w / 11.).clamp(1., 60.) as i32;
    for i in 0..count {
        let (x, y) = (w * (i as f32 + 0.5) / count as f32, 6. + h * 0.4 * scatter(i, it.seed()));
        let root = x * 0.8 + w * 0.1;
        p.pen(root, h).quad(root, h * 0.6, x, y).stroke(1.6, darker(LEAF, 0.2));
        p.leaf(root, h, h * 0.4, if i % 2 == 0 { 0.7 } else { -0.7 }, LEAF);
        p.flower(x, y, 6., it.color([0xffffff, ROSE, 0xc9a0ff][(i + it.seed()).rem_euclid(3) as usize]));
    }
}

pub fn plant(p: &mut Painter, it: &Item) {
    let pot = it.color(CLAY);
    it.fit(p, 56., 84., |p| {
        p.line(&[0., 40., 0., 56.]).rod(4., DARK_WOOD);
        foliage(p, vec2(0., 26.), vec2(28., 27.), LEAF.color());
        for (x, y) in [(-14., 20.), (7., 11.), (15., 32.), (-4., 36.)] {
            p.circle(x, y, 3.8).detail(0xffa02c);
        }
        p.poly(&[-17., 58., 17., 58., 13., 84., -13., 84.]).rounded(3.).solid(pot).slab(-19., 53., 38., 9., 3., pot);
        p.line(&[-12., 73., -6., 69., 0., 74., 6., 69., 12., 73.]).stroke(1.8, CREAM);
    });
}

pub fn tree(p: &mut Painter, it: &Item) {
    it.fit(p, 110., 150., |p| {
        p.pen(-10., 90.).quad(-8., 138., -17., 150.).to(17., 150.).quad(8., 138., 10., 90.).solid(DARK_WOOD);
        p.ellipse(1., 126., 3.5, 5.).detail(darker(DARK_WOOD, 0.4));
        foliage(p, vec2(0., 53.), vec2(56., 54.), it.color(LEAF));
        for (x, y) in [(-30., 42.), (-8., 22.), (24., 34.), (4., 60.), (34., 68.), (-22., 78.)] {
            p.circle(x, y, 4.6).detail(0xff4848).circle(x - 1.5, y - 1.6, 1.1).fill(gleam(0.9));
        }
    });
}

pub fn bush(p: &mut Painter, it: &Item) {
    it.fit(p, 70., 48., |p| {
        let green = it.color(0x4fbf78);
        p.rrect(-31., 28., 62., 20., 7.).solid(darker(green, 0.2));
        foliage(p, vec2(0., 24.), vec2(36., 25.), green);
        for (x, y) in [(-20., 24.), (-3., 11.), (19., 20.), (4., 33.)] {
            p.flower(x, y, 4., lighter(candy(it.seed()), 0.5));
        }
    });
}

pub fn fence(p: &mut Painter, it: &Item) {
    let ((w, h), paint) = (it.size(), it.color(CREAM));
    for y in [0.3, 0.72] {
        p.rect(0., h * y, w, 3.5).detail(darker(paint, 0.15));
    }
    for piece in it.prop.outline() {
        if let Piece::Board { rect, .. } = piece {
            let (x, right) = (rect.x + w / 2., rect.right() + w / 2.);
            p.poly(&[x, h, x, 4., (x + right) / 2., -2., right, 4., right, h]).rounded(2.).solid(paint);
        }
    }
}

pub fn umbrella(p: &mut Painter, it: &Item) {
    let cloth = it.color(0xff6b81);
    it.fit(p, 120., 110., |p| {
        p.line(&[0., -4., 0., 108.]).rod(2.6, BRASS).slab(-11., 104., 22., 6., 3., DARK_WOOD);
        for (half, color) in [(60., cloth), (38., lighter(cloth, 0.9)), (13., cloth)] {
            p.pen(-half, 40.).cubic(-half, 16., -half * 0.55, 0., 0., 0.).cubic(half * 0.55, 0., half, 16., half, 40.);
            p.quad(half - 11., 34., (half - 24.).max(0.), 40.).to((24. - half).min(0.), 40.).quad(
                11. - half,
                34.,
                -half,
                40.,
            );
            if half == 60. {
                p.solid(color)
            } else {
                p.detail(color)
            };
        }
        p.pen(-51., 27.).quad(-46., 14., -33., 9.).stroke(2., gleam(0.6));
    });
}

pub fn chimney(p: &mut Painter, it: &Item) {
    let ((w, h), brick) = (it.size(), it.color(0xe8846a));
    p.rect(0., 0., w, h).solid(darker(brick, 0.3)).clip(|p| {
        for row in 0..(h / 12.) as i32 + 1 {
            for column in 0..(w / 22.) as i32 + 2 {
                let (x, tone) = (column as f32 * 22. - (row % 2) as f32 * 11., scatter(row * 31 + column, it.seed()));
                p.rect(x + 0.8, row as f32 * 12. + 0.8, 20.4, 10.4).fill(mix(
                    darker(brick, 0.1),
                    lighter(brick, 0.25),
                    tone,
                ));
            }
        }
    });
    p.slab(-4., 0., w + 8., 12., 2., 0xe6dcea);
}
