//! The bathroom: sea-green tiles, copper pipes, bubbles and ducks.

use super::things::{bubble, candle, grounded};
use super::{Place, Set};
use crate::art::paint::{Painter, lighter, mix, rgba, scatter, vertical};
use crate::art::props::bunting;
use crate::art::style::{BRASS, CLAY, INK, candy, gleam};
use crate::rules::Kind;
use macroquad::prelude::*;
use std::f32::consts::PI;

pub const PLACE: Place = Place { shell, above, left, right, below };

fn shell(p: &mut Painter, s: &mut Set) {
    s.wall(p, 0x78c4e4, 0xa8e0e8);
    let (top, dado) = (s.view.y, s.floor - 120.);
    s.frieze(p, top, 40., &|p, _| _ = p.rect(-0.8, 0., 1.6, dado - top).fill(gleam(0.6)));
    for row in 1..((dado - top) / 40.) as i32 + 1 {
        s.band(p, dado - row as f32 * 40., 1.6, gleam(0.6));
    }
    s.wallpaper(p, vec2(240., 80.), dado - 20., &|p, column, row| {
        p.stretched(20., 0., 1. - row.rem_euclid(2) as f32 * 2., 1., |p| {
            let color = lighter(candy(column + row), 0.5);
            p.poly(&[4., 0., 13., -6., 13., 6.])
                .fill(color)
                .ellipse(-2., 0., 10., 6.5)
                .fill(color)
                .circle(-7., -1., 1.2)
                .fill(WHITE);
        });
    });
    // Fish-scale tiles, each row lapping over the one below.
    s.band(p, dado, 120., 0x7fd4dc);
    for row in (0..6).rev() {
        s.frieze(p, dado + row as f32 * 19., 38., &|p, column| {
            let color = mix(0x7fd0e0, 0xb0f0e0, scatter(column, row));
            p.arc((row % 2) as f32 * 19., 0., 19., 0., PI).fill(color).stroke(1.4, gleam(0.75));
        });
    }
    s.rail(p, dado - 4., 8., 0xffffff);
    s.paving(p, vec2(40., 16.), 0.5, 0xb49cb8, &|column, row| {
        mix(0xfff4f0, 0xffb4b8, f32::from((column + row * 2).rem_euclid(3) == 0))
    });
    s.skirting(p, 0xffffff);
}

fn bubbles(p: &mut Painter, area: Rect, count: i32) {
    for i in 0..count {
        let at = area.point() + area.size() * vec2(scatter(i, count), scatter(i, count + 1));
        bubble(p, at.x, at.y, 6. + 18. * scatter(i, 3).powi(2));
    }
}

fn above(p: &mut Painter, s: &mut Set) {
    p.line(&[-400., -36., -230., -36., -230., -270., -140., -270., -140., -240.]).rounded(22.).rod(11., CLAY);
    p.line(&[400., -300., 220., -300., 220., -36., 400., -36.]).rounded(22.).rod(11., CLAY);
    for (x, y) in [(-230., -100.), (-230., -200.), (220., -110.), (220., -230.)] {
        p.slab(x - 10., y, 20., 9., 2., BRASS);
    }
    p.arc(-140., -212., 34., PI, 2. * PI).solid(BRASS).slab(-178., -214., 76., 7., 3., BRASS);
    for i in 0..14 {
        let (x, y) = (-168. + (i % 7) as f32 * 9.4, -196. + 70. * scatter(i, 4));
        p.line(&[x, y, x, y + 9.]).taper(1., 3.4, 0x6dbbff);
    }
    bunting(p, Rect::new(-226., -96., 442., 60.), true);
    s.shining(p, Kind::Pendant, 40., -230., 1.4);
    s.light(p, -130., -190., 200., 0x4a7890);
    bubbles(p, Rect::new(-90., -380., 330., 250.), 15);
}

fn duck(p: &mut Painter) {
    p.blob(&[-20., -14., -4., -22., 14., -20., 27., -28., 24., -6., 6., 1., -14., 0.]).plump(0xffdc4d);
    p.ellipse(-27., -30., 8., 4.)
        .detail(0xff8a4d)
        .circle(-12., -32., 13.)
        .plump(0xffdc4d)
        .circle(-17., -35., 2.)
        .fill(INK);
    p.pen(-2., -14.).quad(6., -2., 16., -14.).stroke(1.6, 0xd99a2c).haze(-12., -28., 6., 4., rgba(0xff7d96, 0.8));
}

fn towels(p: &mut Painter) {
    for i in 0..4 {
        let y = -16. * (i + 1) as f32;
        p.rrect(-38. + (i % 2) as f32 * 4., y, 72., 16., 8.)
            .detail(lighter(candy(i * 4), 0.4))
            .rect(14., y, 5., 16.)
            .fill(gleam(0.8));
    }
}

fn left(p: &mut Painter, s: &mut Set) {
    s.put(p, Kind::Counter, -150., 10., 1.);
    s.put(p, Kind::Towel, -52., -130., 1.);
    p.ellipse(-150., -190., 44., 56.)
        .plump(BRASS)
        .ellipse(-150., -190., 38., 50.)
        .fill(vertical(WHITE, 0xa8d8ff))
        .glaze(-172., -220., 26.);
    candle(p, s, -100., -80., 24.);
    grounded(p, -56., 56., -0.9, 30., duck);
}

fn right(p: &mut Painter, s: &mut Set) {
    s.shining(p, Kind::Lantern, 86., -170., 1.);
    s.put(p, Kind::Plant, 180., 18., 1.4);
    grounded(p, 70., 30., 1., 44., towels);
    bubbles(p, Rect::new(30., -300., 220., 130.), 7);
}

fn below(p: &mut Painter, s: &mut Set) {
    p.blob(&[-220., 230., -130., 170., 20., 180., 170., 200., 210., 270., 90., 320., -40., 306., -170., 310.]);
    p.stroke(4., gleam(0.8)).fill(vertical(0x7fd0f5, 0xb4f0ff));
    for (x, y, scale) in [(-110., 256., 1.7), (-10., 262., 1.), (56., 272., 0.9), (118., 262., 0.8)] {
        p.ellipse(x, y, 36. * scale, 8. * scale).stroke(1.6, gleam(0.8));
        p.placed(x, y, scale, 0., duck);
    }
    grounded(p, 204., 120., 1.3, 44., towels);
    candle(p, s, -214., 180., 40.);
    candle(p, s, 196., 226., 30.);
    s.light(p, 0., 250., 290., 0x8a7860);
    bubbles(p, Rect::new(-240., 40., 380., 130.), 9);
    bubbles(p, Rect::new(-260., 330., 520., 90.), 8);
}
