//! The stairwell: pale stone, a rose window, and more stairs going down.

use super::things::{candle, mouse, yarn};
use super::{Place, Set};
use crate::art::paint::{Painter, darker, lighter, radial, rgba, vertical};
use crate::art::props::picture;
use crate::art::style::{BRASS, CREAM, INK, SKY, WOOD, candy, shade};
use crate::rules::Kind;
use macroquad::prelude::*;
use std::f32::consts::TAU;

pub const PLACE: Place = Place { shell, above, left, right, below };
const STONE: u32 = 0xf2e8f2;
const CARPET: u32 = 0xf2608c;

fn shell(p: &mut Painter, s: &mut Set) {
    s.wall(p, 0xb4a8d4, 0xdcd0e4);
    s.masonry(p, vec2(96., 46.), rgba(0x8a78a8, 0.32));
    s.band(p, s.floor - 74., 74., 0x9a70c0);
    s.frieze(p, s.floor - 60., 46., &|p, _| {
        _ = p.arch(7., 0., 32., 48.).stroke(2., 0xd8b8ee).fill(vertical(0x74509c, 0x8f68b8))
    });
    s.rail(p, s.floor - 76., 7., BRASS);
    s.chequers(p, 60., 0xf2e0e0, 0x70b8c0);
    s.skirting(p, STONE);
    s.frieze(p, -26., 30., &|p, _| _ = p.arch(4., 0., 22., 20.).fill(shade(0.16)));
    s.rail(p, -38., 10., STONE);
}

fn banner(p: &mut Painter, x: f32, y: f32, color: u32) {
    p.at(x, y, |p| {
        p.poly(&[-32., 0., 32., 0., 32., 140., 0., 116., -32., 140.]).solid(color);
        p.poly(&[-25., 10., 25., 10., 25., 126., 0., 107., -25., 126.]).stroke(1.5, BRASS);
        p.crescent(0., 54., 16.).fill(BRASS).line(&[-40., 0., 40., 0.]).rod(4., BRASS);
    });
}

fn above(p: &mut Painter, s: &mut Set) {
    banner(p, -206., -270., CARPET);
    banner(p, 206., -270., 0x5c8ee8);
    p.at(0., -186., |p| {
        p.circle(0., 0., 126.).solid(STONE).circle(0., 0., 112.).fill(INK);
        for i in 0..12 {
            p.placed(0., 0., 1., i as f32 * TAU / 12., |p| {
                let (petal, bead) = ([0xff5a7a, 0x4aa8ff, 0xffc83c][i % 3], candy(i as i32 % 2 * 2 + 2));
                p.pen(-7., -36.).to(-18., -76.).quad(-14., -98., 0., -108.).quad(14., -98., 18., -76.).to(7., -36.);
                p.fill(vertical(petal, lighter(petal, 0.65))).line(&[-18., -74., 0., -62., 18., -74.]).stroke(1.6, INK);
                p.circle(26., -98., 8.).fill(bead);
            });
        }
        p.circle(0., 0., 31.).fill(radial(WHITE, 0xffd45e)).star(0., 0., 28., 14., 8).stroke(1.6, INK);
        s.light(p, 0., 0., 300., 0xffffff);
        for i in 0..5 {
            let at = Vec2::from_angle(i as f32 * TAU / 5. + 0.94) * 78.;
            s.light(p, at.x, at.y, 120., 0x908878);
        }
    });
}

fn column(p: &mut Painter, s: &mut Set, x: f32) {
    p.rect(x - 24., -700., 48., 700.).solid(STONE);
    for flute in [-13., 0., 13.] {
        p.rect(x + flute - 2., -700., 4., 670.).fill(shade(0.12));
    }
    p.slab(x - 32., -22., 64., 32., 4., STONE);
    s.shining(p, Kind::Lantern, x, -170., 1.);
}

fn left(p: &mut Painter, s: &mut Set) {
    column(p, s, -76.);
    banner(p, -190., -270., CARPET);
    s.put(p, Kind::Plant, -190., 20., 1.2);
}

fn right(p: &mut Painter, s: &mut Set) {
    column(p, s, 76.);
    picture(p, Rect::new(150., -250., 80., 100.), 0);
    s.put(p, Kind::Plant, 190., 20., 1.2);
}

fn below(p: &mut Painter, s: &mut Set) {
    let step = |i: i32| (24. + i as f32 * (44. + i as f32 * 2.), 86. + i as f32 * 11.);
    for i in 0..11 {
        let ((y, half), (next, wider)) = (step(i), step(i + 1));
        let riser = (next - y) * 0.52;
        p.rect(-1500., y, 3000., riser).fill(vertical(darker(STONE, 0.42), darker(STONE, 0.2)));
        p.rect(-1500., y + riser, 3000., next - y - riser).fill(vertical(darker(STONE, 0.1), STONE));
        p.rect(-half, y, half * 2., riser).fill(vertical(darker(CARPET, 0.35), darker(CARPET, 0.15)));
        p.poly(&[-half, y + riser, half, y + riser, wider, next, -wider, next])
            .fill(vertical(CARPET, lighter(CARPET, 0.2)));
        p.stretched(0., (y + riser + next) / 2., 1., 0.3, |p| p.flower(0., 0., 16. + i as f32, BRASS));
        p.line(&[-half - 6., y + riser, half + 6., y + riser]).rod(2., BRASS);
    }
    p.mirrored(|p| {
        for i in 0..9 {
            let (y, half) = step(i + 1);
            p.line(&[half + 86., y - 6., half + 86., y - 70.])
                .rod(6., CREAM)
                .ellipse(half + 86., y - 26., 7., 12.)
                .detail(CREAM);
        }
        p.outline((1..10).map(|i| vec2(step(i).1 + 86., step(i).0 - 72.))).open().rod(10., WOOD);
    });
    candle(p, s, -140., 168., 36.);
    candle(p, s, 164., 274., 44.);
    s.light(p, 0., 230., 250., 0x9a7858);
    mouse(p, 60., 220., 1.2);
    yarn(p, -80., 330., SKY);
}
