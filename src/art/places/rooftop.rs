//! The roof in the rain, high over a sleeping town.

use super::set::WARM;

use super::{Place, Set};
use crate::art::paint::{Painter, darker, mix, rgb, rgba, scatter, vertical};
use crate::art::sky;
use crate::art::style::{BRASS, CREAM, INK, IRON, STEEL};
use crate::rules::Kind;
use macroquad::prelude::*;
use std::f32::consts::PI;

pub const PLACE: Place = Place { shell, above, left, right, below };
/// How far the tiles go on below the play area.
const EAVES: f32 = 70.;

fn shell(p: &mut Painter, s: &mut Set) {
    s.wall(p, 0x8f98ff, 0xffb4d8);
    s.frieze(p, 0., 170., &|p, i| {
        p.cloud(
            60. * scatter(i, 1),
            30. + s.floor * 0.3 * scatter(i, 2),
            1.2 + scatter(i, 3),
            rgb(0xfff0ff),
            rgba(0xd8c4ff, 0.2),
        );
    });
    for (layer, (pitch, height, color)) in [(44., 150., 0xa87cc8), (66., 90., 0x5c54a4)].into_iter().enumerate() {
        s.frieze(p, s.floor, pitch, &|p, i| {
            let top = -height * (0.5 + 0.6 * scatter(i, layer as i32));
            let ridge = top - [20., 0., 34.][i.rem_euclid(3) as usize];
            p.poly(&[0., 0., 0., top, pitch / 2., ridge, pitch - 3., top, pitch - 3., 0.]).fill(color);
            for window in 0..(-top / 20.) as i32 * 2 {
                let lit = if scatter(i, window + 9) < 0.45 { rgb(0xffe070) } else { darker(color, 0.15) };
                p.rect(
                    pitch * (0.22 + 0.36 * (window % 2) as f32),
                    top + 8. + (window / 2) as f32 * 20.,
                    pitch * 0.15,
                    10.,
                )
                .fill(lit);
            }
        });
    }

    let eaves = s.room.size.y + EAVES;
    s.band(p, eaves, (p.view().bottom() - eaves).max(0.) + 2., 0xf7dcc0);
    s.band(p, s.floor, eaves - s.floor, 0x7878b8);
    for row in (0..((eaves - s.floor) / 21.) as i32 + 1).rev() {
        s.frieze(p, s.floor + row as f32 * 21., 42., &|p, column| {
            let color = mix(0xf0d0f0, 0xb8b0f0, scatter(column, row));
            p.arc((row % 2) as f32 * 21., 0., 21., 0., PI)
                .fill(vertical(darker(color, 0.2), color))
                .stroke(1.5, darker(color, 0.45));
        });
    }
    s.frieze(p, s.floor - 8., 46., &|p, _| p.slab(0., 0., 46., 14., 6., 0xf0d0f0));
    s.rail(p, eaves + 12., 13., STEEL);
}

fn above(p: &mut Painter, s: &mut Set) {
    sky::moon(p, 110., -210., 56.);
    s.light(p, 110., -210., 300., 0xfff4dc);
    s.light(p, 110., -210., 130., 0xffffff);
    for (x, y, scale) in
        [(200., -140., 1.7), (-20., -160., 1.3), (-200., -60., 2.), (-190., -280., 1.6), (90., -30., 1.5)]
    {
        p.cloud(x, y, scale, rgb(0xe6e0ff), rgba(0x9a98e8, 0.6));
    }
    for (x, y) in [(-90., -250.), (-40., -330.), (-240., -190.), (250., -330.), (30., -390.), (-150., -380.)] {
        s.star(p, x, y, 4., 0xfff6d8);
    }
}

fn left(p: &mut Painter, s: &mut Set) {
    s.put(p, Kind::Chimney, -180., 16., 1.2);
    // A weathervane.
    p.at(-70., 0., |p| {
        p.line(&[0., 0., 0., -150.])
            .rod(3., IRON)
            .line(&[-24., -110., 24., -110.])
            .rod(2., IRON)
            .knob(0., -110., 5., BRASS);
        p.poly(&[12., -160., 34., -174., 34., -146.])
            .solid(BRASS)
            .ellipse(-6., -160., 24., 12.)
            .solid(BRASS)
            .circle(-19., -163., 2.)
            .fill(INK);
    });
    s.shining(p, Kind::Lantern, -104., 4., 1.);
}

fn right(p: &mut Painter, s: &mut Set) {
    s.put(p, Kind::Chimney, 110., 16., 1.);
    p.line(&[220., 0., 220., -210.]).rod(2.5, IRON);
    for (y, half) in [(-196., 20.), (-178., 30.), (-160., 38.)] {
        p.line(&[220. - half, y, 220. + half, y]).rod(1.6, IRON);
    }
    s.fairy_lights(p, vec2(140., -90.), vec2(220., -140.), 16.);
    s.shining(p, Kind::Lantern, 104., -104., 0.9);
}

fn below(p: &mut Painter, s: &mut Set) {
    s.fairy_lights(p, vec2(-280., 98.), vec2(0., 98.), 20.);
    s.fairy_lights(p, vec2(0., 98.), vec2(280., 98.), 20.);
    for (i, x) in [-170., 0., 170.].into_iter().enumerate() {
        p.at(x, 160., |p| {
            p.mirrored(|p| {
                p.slab(44., 18., 24., 108., 2., 0x6fb8b0);
                p.heart(56., 50., 5.).fill(INK);
            });
            p.arch(-44., 0., 88., 128.).solid(CREAM).arch(-36., 8., 72., 114.).fill(vertical(0xffc060, 0xfff0b8));
            if i == 0 {
                // Someone is watching the rain.
                p.ellipse(0., 108., 20., 18.).fill(0x8a5a58).ellipse(0., 84., 17., 14.).fill(0x8a5a58);
                p.mirrored(|p| _ = p.poly(&[4., 74., 15., 60., 17., 82.]).fill(0x8a5a58));
            }
            p.line(&[0., 8., 0., 56.]).stroke(3., CREAM).line(&[-36., 56., 36., 56.]).stroke(3., CREAM);
            if i != 0 {
                s.put(p, Kind::Flowers, 0., 128., 1.25);
            }
            p.slab(-50., 122., 100., 18., 3., 0xc98a5c);
            s.light(p, 0., 70., 190., WARM);
            s.light(p, 0., 60., 90., WARM);
        });
    }
    p.rect(-700., 340., 1400., 12.).solid(CREAM);
}
