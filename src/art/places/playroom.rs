//! The playroom: a painted rainbow, foam mats, balloons and a tent.

use super::set::WARM;
use super::things::{grounded, mouse};
use super::{Place, Set};
use crate::art::paint::{Painter, darker, lighter, mix, radial, rgba, scatter};
use crate::art::props::bunting;
use crate::art::style::{CREAM, ROSE, WOOD, candy, gleam, shade};
use crate::rules::Kind;
use macroquad::prelude::*;
use std::f32::consts::{PI, TAU};

pub const PLACE: Place = Place { shell, above, left, right, below };

fn shell(p: &mut Painter, s: &mut Set) {
    s.wall(p, 0xee8cbc, 0xffb4bc);
    s.wallpaper(p, vec2(70., 46.), s.floor - 40., &|p, column, row| {
        p.placed(20. * scatter(column, row), 0., 1., scatter(row, column) * PI, |p| {
            p.line(&[-4., 0., 4., 0.]).stroke(3.4, rgba(lighter(candy(column + row), 0.5), 0.8));
        });
    });
    let (middle, y) = (s.room.size.x / 2., s.floor - 50.);
    for (i, color) in [0xff8c9c, 0xffb890, 0xf7d898, 0xa0d8b4, 0xa0b8f0].into_iter().enumerate() {
        p.arc(middle, y, 190. - i as f32 * 15., PI, TAU).stroke(15.5, color);
    }
    for side in [-160., 160.] {
        p.cloud(middle + side, y + 14., 1.25, WHITE, lighter(0xe6e6ff, 0.3));
    }
    s.frieze(p, s.floor - 26., 32., &|p, _| _ = p.arch(0., -14., 32., 40.).fill(0xb8ead8));
    s.paving(p, vec2(66., 24.), 0., 0xb08ca8, &|column, row| mix(candy(column + row * 2), 0xd8b8e0, 0.6));
    s.skirting(p, CREAM);
}

fn balloon(p: &mut Painter, x: f32, y: f32, knot: Vec2, color: u32) {
    p.pen(x, y + 34.).quad(x, knot.y - 30., knot.x, knot.y).stroke(1., shade(0.5));
    p.poly(&[x, y + 28., x + 5., y + 37., x - 5., y + 37.]).detail(color).ellipse(x, y, 26., 31.).plump(color);
    p.arc(x, y - 5., 18., 3.4, 4.2).stroke(3.5, gleam(0.75));
}

fn above(p: &mut Painter, s: &mut Set) {
    for x in [-300., 0.] {
        bunting(p, Rect::new(x, -64., 300., 50.), false);
    }
    for (i, (x, y)) in [(-236., -200.), (-156., -214.), (-200., -246.), (-194., -170.)].into_iter().enumerate() {
        balloon(p, x, y, vec2(-196., -46.), candy(i as i32));
    }
    for (x, y, radius, color) in
        [(-60., -200., 36., 0xffe08a), (66., -150., 28., 0xff9db4), (190., -220., 42., 0x9df0d8)]
    {
        p.line(&[x, -900., x, y])
            .stroke(1.2, shade(0.7))
            .rrect(x - 10., y - radius - 3., 20., radius * 2. + 6., 2.)
            .detail(WOOD);
        p.circle(x, y, radius).stroke(2., darker(color, 0.4)).fill(radial(WHITE, color));
        for share in [0.35, 0.72] {
            p.ellipse(x, y, radius * share, radius).stroke(1., rgba(darker(color, 0.3), 0.5));
        }
        s.light(p, x, y, 210., color);
    }
}

fn stacking_rings(p: &mut Painter) {
    for i in 0..5 {
        let half = 30. - i as f32 * 5.;
        p.slab(-half, -13. * (i + 1) as f32, half * 2., 13., 6.5, candy(i));
    }
    p.circle(0., -72., 8.).plump(ROSE);
}

fn tent(p: &mut Painter, s: &mut Set, x: f32, y: f32, scale: f32) {
    p.placed(x, y, scale, 0., |p| {
        p.haze(0., 0., 140., 22., shade(0.6));
        p.mirrored(|p| _ = p.line(&[-14., -196., 90., 0.]).rod(4., WOOD));
        p.poly(&[-7., -168., 7., -168., 100., 0., -100., 0.]).rounded(4.).solid(CREAM).clip(|p| {
            for (i, y) in [-128., -84., -22.].into_iter().enumerate() {
                p.outline((0..21).map(|i| vec2(i as f32 * 10. - 100., y + (i % 2) as f32 * 8.)))
                    .open()
                    .stroke(5., candy(i as i32 * 3 + 3 - i as i32));
            }
        });
        p.pen(0., -112.).quad(-12., -40., -52., 0.).to(52., 0.).quad(12., -40., 0., -112.).solid(0xffb86a);
        p.mirrored(|p| _ = p.pen(0., -112.).quad(12., -40., 52., 0.).quad(52., -50., 0., -112.).detail(ROSE));
        s.put(p, Kind::Teddy, 0., 0., 0.85);
        s.light(p, 0., -50., 250., WARM);
    });
}

fn left(p: &mut Painter, s: &mut Set) {
    tent(p, s, -190., 30., 0.95);
    balloon(p, -56., -200., vec2(-60., -50.), candy(3));
    grounded(p, -60., 30., 1., 36., stacking_rings);
    s.fairy_lights(p, vec2(-300., -290.), vec2(-10., -280.), 30.);
}

fn right(p: &mut Painter, s: &mut Set) {
    s.shelf(p, 130., -150., 190.);
    s.shining(p, Kind::Lantern, 84., -150., 1.);
    s.put(p, Kind::Train, 166., -150., 0.8);
    s.put(p, Kind::Trunk, 180., 24., 1.2);
    s.put(p, Kind::Teddy, 62., 30., 1.2);
    s.fairy_lights(p, vec2(10., -280.), vec2(300., -290.), 30.);
}

fn below(p: &mut Painter, s: &mut Set) {
    for i in 0..36 {
        let spoke = Vec2::from_angle(i as f32 * TAU / 36.) * vec2(1., 0.36);
        let (from, to) = (vec2(90., 270.) + spoke * 138., vec2(90., 270.) + spoke * 182.);
        p.line(&[from.x, from.y, to.x, to.y]).stroke(5., WOOD);
    }
    for radius in [148., 172.] {
        p.ellipse(90., 270., radius, radius * 0.36).rod(2.5, 0xe6e6f5);
    }
    tent(p, s, -160., 226., 1.05);
    grounded(p, 216., 120., 1.2, 36., stacking_rings);
    s.put_colored(p, Kind::Block, 60., 110., 0.7, candy(4));
    s.put_colored(p, Kind::Block, 112., 122., 0.7, candy(3));
    s.shining(p, Kind::Lantern, 130., 256., 1.2);
    mouse(p, 22., 256., -1.);
    s.put(p, Kind::Train, 56., 330., 1.3);
    s.put(p, Kind::Ball, -200., 360., 1.4);
}
