//! The kitchen: white tiles, which show coloured light truly, and tea left on the table.

use super::things::{candle, grounded, mouse, tabletop, teacup};
use super::{Place, Set};
use crate::art::paint::{Painter, lighter, rgba};
use crate::art::style::{BRASS, CREAM, ROSE, SKY, WOOD, candy, gleam};
use crate::rules::Kind;
use macroquad::prelude::*;

pub const PLACE: Place = Place { shell, above, left, right, below };

fn shell(p: &mut Painter, s: &mut Set) {
    s.wall(p, 0xb8c8d4, 0xdce4e8);
    s.masonry(p, vec2(52., 26.), rgba(0x6f84a8, 0.42));
    s.band(p, s.floor - 130., 26., 0xd4e6f7);
    s.frieze(p, s.floor - 117., 26., &|p, i| {
        if i % 2 == 0 { p.flower(0., 0., 7., 0x7fa8e0) } else { _ = p.star(0., 0., 5., 2.4, 4).fill(WHITE) }
    });
    s.band(p, s.view.y.min(-20.), (-20. - s.view.y).max(0.), 0x8fd8c8);
    s.rail(p, -24., 9., 0x7fcfc0);
    s.chequers(p, 46., 0xf0e0e0, 0xe88888);
    s.skirting(p, 0x7fcfc0);
}

fn plates(p: &mut Painter, s: &Set, x: f32, y: f32) {
    for i in -1..2 {
        let (x, color) = (x + i as f32 * 58., candy(i * 3 + y as i32));
        p.circle(x, y - 27., 27.).detail(0xffffff).circle(x, y - 27., 21.).stroke(3., lighter(color, 0.2)).flower(
            x,
            y - 27.,
            8.,
            color,
        );
    }
    s.shelf(p, x, y, 190.);
}

fn teapot(p: &mut Painter) {
    p.circle(28., -26., 13.).rod(4., SKY).pen(-22., -18.).cubic(-42., -18., -34., -38., -46., -42.).rod(7., SKY);
    p.ellipse(0., -24., 29., 24.).plump(SKY).ellipse(0., -46., 14., 5.).detail(CREAM).knob(0., -53., 4., BRASS);
    p.flower(0., -22., 9., WHITE);
}

fn above(p: &mut Painter, s: &mut Set) {
    plates(p, s, -170., -166.);
    plates(p, s, 170., -250.);
    plates(p, s, -170., -330.);
    s.put(p, Kind::Utensils, -170., -56., 1.35);
    s.shelf(p, 170., -90., 200.);
    grounded(p, 130., -90., 1., 30., teapot);
    s.put(p, Kind::Plant, 220., -90., 0.9);
    s.put(p, Kind::Clock, 0., -60., 1.1);
    s.shining(p, Kind::Pendant, -36., -250., 1.2);
    s.shining(p, Kind::Pendant, 36., -200., 1.2);
}

fn left(p: &mut Painter, s: &mut Set) {
    s.put(p, Kind::Counter, -96., 8., 1.05);
    s.put(p, Kind::Fridge, -222., 10., 1.2);
    grounded(p, -70., -87., 0.85, 30., teapot);
    s.shining(p, Kind::Pendant, -96., -220., 1.);
}

fn right(p: &mut Painter, s: &mut Set) {
    s.put(p, Kind::Counter, 96., 8., 1.05);
    s.put(p, Kind::Table, 250., 16., 1.);
    s.put(p, Kind::Plant, 240., -60., 0.8);
    s.put(p, Kind::Jar, 54., -87., 1.);
    teacup(p, 104., -87., ROSE);
    s.shining(p, Kind::Pendant, 96., -220., 1.);
    s.put(p, Kind::Utensils, 210., -150., 1.);
}

fn below(p: &mut Painter, s: &mut Set) {
    grounded(p, 210., 76., 1., 44., |p| {
        p.poly(&[-28., -20., 28., -20., 36., 0., -36., 0.])
            .rounded(4.)
            .solid(ROSE)
            .ellipse(0., -20., 28., 6.)
            .detail(0xffffff);
        p.poly(&[4., -8., 13., -13., 13., -3.]).fill(WHITE).ellipse(-3., -8., 9., 4.5).fill(WHITE);
    });
    tabletop(p, -10., 210., 220., 0x7fc4f5);
    grounded(p, -130., 204., 1.3, 30., teapot);
    grounded(p, 86., 214., 1.25, 56., |p| {
        p.ellipse(0., -2., 56., 10.).detail(0xffffff).slab(-42., -44., 84., 42., 8., WOOD);
        p.rect(-42., -22., 84., 5.).fill(ROSE).rrect(-44., -50., 88., 16., 8.).detail(CREAM);
        for x in [-32., -11., 11., 32.] {
            p.line(&[x, -40., x, -31. + x % 4.])
                .stroke(9., CREAM)
                .circle(x, -55., 6.5)
                .plump(0xff5a6a)
                .circle(x - 2., -57., 1.6)
                .fill(gleam(0.9));
        }
    });
    candle(p, s, -20., 206., 50.);
    s.light(p, -10., 230., 300., 0x70543c);
    teacup(p, -62., 244., BRASS);
    mouse(p, 170., 230., 1.15);
}
