//! The front hall: striped paper, family portraits, boots and post.

use super::set::WARM;
use super::things::{candle, grounded, mouse, tabletop, yarn};
use super::{Place, Set};
use crate::art::paint::{Painter, darker, rgba};
use crate::art::props::picture;
use crate::art::style::{BRASS, CREAM, ROSE, SKY, WOOD, gleam, shade};
use crate::rules::Kind;
use macroquad::prelude::*;

pub const PLACE: Place = Place { shell, above, left, right, below };

fn shell(p: &mut Painter, s: &mut Set) {
    s.wall(p, 0x52b8a0, 0x86d4b0);
    let (top, height) = (s.view.y, s.floor - s.view.y);
    s.frieze(p, top, 56., &|p, _| {
        p.rect(-13., 0., 26., height).fill(rgba(0xe0ffe0, 0.26)).rect(27.4, 0., 1.2, height).fill(rgba(0xfffbe0, 0.6));
    });
    s.wallpaper(p, vec2(112., 44.), s.floor - 90., &|p, _, _| {
        p.line(&[0., 11., 0., -4.]).stroke(1., 0xc8f5d8);
        for (y, angle) in [(-2., 0.), (3., 0.9), (3., -0.9), (9., 1.), (9., -1.)] {
            p.leaf(0., y, 7.5, angle, 0xc8f5d8);
        }
    });
    s.wainscot(p, 96., 0xd98a78);
    s.chequers(p, 52., 0xf2d0d4, 0xb9809c);
    s.skirting(p, WOOD);
    s.rail(p, -26., 7., CREAM);
}

fn above(p: &mut Painter, s: &mut Set) {
    for (i, (x, y, w, h)) in [
        (-256., -150., 70., 88.),
        (-168., -112., 56., 56.),
        (-230., -248., 84., 66.),
        (112., -116., 58., 60.),
        (188., -160., 70., 96.),
        (160., -256., 66., 66.),
    ]
    .into_iter()
    .enumerate()
    {
        picture(p, Rect::new(x, y, w, h), i as i32 * 2);
    }
    // A chandelier.
    p.line(&[0., -900., 0., -170.]).rod(3., BRASS).ellipse(0., -196., 9., 24.).plump(BRASS);
    for x in [-104., -56., 56., 104_f32] {
        let y = -196. - x.abs() * 0.16;
        p.pen(0., -176.).cubic(x * 0.4, -130., x, -136., x, y).rod(3., BRASS);
        p.rrect(x - 4., y - 24., 8., 24., 2.).detail(CREAM).rrect(x - 11., y - 2., 22., 5., 2.).detail(BRASS);
        p.poly(&[x * 0.7, -150., x * 0.7 + 5., -136., x * 0.7, -126., x * 0.7 - 5., -136.]).detail(0xd8f0ff);
        s.spark(p, x, y - 31., 4.6, WARM);
    }
    p.poly(&[0., -170., 9., -146., 0., -126., -9., -146.]).detail(0xd8f0ff);
    s.light(p, -90., -220., 250., WARM);
    s.light(p, 90., -220., 250., WARM);
}

fn boots(p: &mut Painter, x: f32, y: f32, scale: f32, color: u32) {
    p.placed(x, y, scale, 0., |p| {
        p.haze(0., 0., 44., 8., shade(0.6));
        for x in [2., -20.] {
            p.poly(&[x, -46., x + 19., -46., x + 18., -17., x + 33., -12., x + 33., 0., x, 0.])
                .rounded(6.)
                .solid(color);
            p.rrect(x - 1., -48., 21., 7., 3.).detail(CREAM).rrect(x - 1., -3., 35., 4., 2.).fill(darker(color, 0.5));
            p.line(&[x + 4., -36., x + 4., -14.]).stroke(2., gleam(0.6));
        }
    });
}

fn left(p: &mut Painter, s: &mut Set) {
    s.shining(p, Kind::Lantern, -84., -200., 1.);
    s.put(p, Kind::Dresser, -200., 10., 1.1);
    s.put(p, Kind::Plant, -200., -96., 0.9);
    s.put_colored(p, Kind::Coat, -60., -64., 1., ROSE);
    boots(p, -66., 30., 1., 0xffd45e);
}

fn right(p: &mut Painter, s: &mut Set) {
    s.shining(p, Kind::Lantern, 84., -200., 1.);
    picture(p, Rect::new(150., -240., 76., 92.), 5);
    s.put(p, Kind::Plant, 66., 16., 1.4);
    s.put(p, Kind::Armchair, 200., 24., 1.2);
}

fn below(p: &mut Painter, s: &mut Set) {
    for (inset, color) in [(0., 0xd9485a), (12., BRASS), (17., 0xe8646e)] {
        p.poly(&[
            -90. + inset,
            26. + inset * 0.6,
            90. - inset,
            26. + inset * 0.6,
            230. - inset,
            700.,
            -230. + inset,
            700.,
        ])
        .fill(color);
    }
    for i in 0..6 {
        let (y, size) = (76. + i as f32 * (62. + i as f32 * 6.), 1. + i as f32 * 0.2);
        p.stretched(0., y, size, size * 0.55, |p| {
            p.star(0., 0., 40., 22., 8).fill(CREAM).flower(0., 0., 17., 0xd9485a)
        });
    }
    boots(p, -210., 90., 1.2, SKY);
    boots(p, -150., 116., 0.85, ROSE);
    s.shining(p, Kind::Lantern, -200., 250., 1.6);
    for (x, y, angle) in [(-100., 262., -0.3), (-66., 282., 0.2)] {
        p.placed(x, y, 1., angle, |p| {
            p.rect(-26., -15., 52., 30.).detail(CREAM).line(&[-26., -15., 0., 3., 26., -15.]).stroke(1.2, shade(0.4));
            p.heart(0., 3., 5.).fill(ROSE);
        });
    }
    mouse(p, -138., 300., -1.2);
    tabletop(p, 220., 190., 110., 0x8fc8f0);
    candle(p, s, 170., 196., 34.);
    grounded(p, 226., 186., 1.2, 22., |p| {
        _ = p.blob(&[-7., -40., 7., -40., 15., -14., 8., 0., -8., 0., -15., -14.]).plump(CREAM)
    });
    s.put(p, Kind::Flowers, 226., 140., 1.2);
    yarn(p, -230., 380., 0xc08bff);
}
