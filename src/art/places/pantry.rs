//! The pantry: red brick, jam to the ceiling, and a midnight feast.

use super::things::{candle, grounded, mouse};
use super::{Place, Set};
use crate::art::paint::{Painter, mix, rgb, rgba, scatter};
use crate::art::props::jar;
use crate::art::style::{DARK_WOOD, IRON, LEAF, WOOD, candy, shade};
use crate::rules::Kind;
use macroquad::prelude::*;

pub const PLACE: Place = Place { shell, above, left, right, below };

fn shell(p: &mut Painter, s: &mut Set) {
    s.wall(p, 0xe08078, 0xf5a48c);
    s.masonry(p, vec2(58., 25.), rgba(0xffe0cc, 0.5));
    s.paving(p, vec2(70., 22.), 0.5, 0x6a4a70, &|column, row| mix(0xe0c4d0, 0xbc9cb8, scatter(column, row)));
    s.skirting(p, DARK_WOOD);
    s.rail(p, -20., 18., DARK_WOOD);
}

fn preserves(p: &mut Painter, s: &Set, x: f32, y: f32, count: i32) {
    s.shelf(p, x, y, count as f32 * 40. + 10.);
    for i in 0..count {
        let height = 36. + 18. * scatter(i, (x + y) as i32);
        let left = x + (i as f32 - count as f32 / 2.) * 40. + 3.;
        jar(p, Rect::new(left, y - height, 34., height), rgb(candy(i + (x + y) as i32)));
    }
}

fn above(p: &mut Painter, s: &mut Set) {
    for (x, y) in [(-170., -62.), (-170., -152.), (170., -152.), (-170., -242.), (170., -242.), (170., -332.)] {
        preserves(p, s, x, y, 5);
    }
    s.put(p, Kind::Utensils, 170., -44., 1.4);
    s.put(p, Kind::Utensils, -170., -320., 1.4);
    s.shining(p, Kind::Pendant, 0., -230., 1.4);
    s.light(p, -150., -190., 200., 0x8a6038);
    s.light(p, 150., -190., 200., 0x8a6038);
}

fn barrel(p: &mut Painter) {
    for i in 0..9 {
        let (x, y) = if i < 5 { (i as f32 * 15. - 30., -92.) } else { (i as f32 * 15. - 97., -104.) };
        p.circle(x, y, 9.5).plump(if i % 4 == 1 { 0xb4e060 } else { 0xff6458 }).leaf(x, y - 7., 7., 0.8, LEAF);
    }
    p.pen(-38., -90.)
        .quad(-54., -45., -36., 0.)
        .quad(0., 7., 36., 0.)
        .quad(54., -45., 38., -90.)
        .quad(0., -82., -38., -90.)
        .solid(WOOD);
    for x in [-22., 0., 22.] {
        p.pen(x, -86.).quad(x * 1.4, -45., x, 2.).stroke(1.3, shade(0.35));
    }
    for y in [-70., -20.] {
        p.pen(-42., y).quad(0., y + 8., 42., y).rod(5., IRON);
    }
}

fn pumpkin(p: &mut Painter) {
    p.line(&[0., -44., 5., -56.]).rod(5., LEAF);
    p.mirrored(|p| _ = p.ellipse(17., -22., 17., 22.).plump(0xff9a3c));
    p.ellipse(0., -22., 16., 24.).plump(0xffa94d);
}

fn left(p: &mut Painter, s: &mut Set) {
    preserves(p, s, -150., -150., 6);
    preserves(p, s, -190., -240., 4);
    s.shining(p, Kind::Lantern, -78., -236., 1.);
    grounded(p, -170., 24., 1.1, 60., barrel);
    s.put(p, Kind::Sack, -66., 26., 1.1);
}

fn right(p: &mut Painter, s: &mut Set) {
    preserves(p, s, 150., -220., 6);
    s.put(p, Kind::Crate, 84., 16., 1.2);
    s.shining(p, Kind::Lantern, 88., -54., 1.);
    s.put(p, Kind::Sack, 180., 24., 1.3);
    grounded(p, 56., 66., 0.8, 44., pumpkin);
}

fn below(p: &mut Painter, s: &mut Set) {
    s.put(p, Kind::Sack, 150., 124., 1.3);
    grounded(p, 236., 160., 1.25, 60., barrel);
    s.put(p, Kind::Crate, -226., 122., 1.5);
    grounded(p, -150., 146., 1.1, 44., pumpkin);
    grounded(p, -10., 206., 1.5, 70., |p| {
        p.ellipse(0., 0., 62., 13.).solid(WOOD);
        p.poly(&[-40., -24., 16., -44., 40., -28.]).rounded(2.).solid(0xffe98a);
        p.poly(&[-40., -24., 40., -28., 40., 0., -40., 2.]).rounded(2.).solid(0xffd45e);
        for (x, y, radius) in [(-24., -10., 5.), (2., -16., 4.), (22., -9., 6.), (-6., -4., 2.6)] {
            p.circle(x, y, radius).fill(0xe8a438);
        }
    });
    mouse(p, 6., 154., 1.2);
    mouse(p, -140., 236., -1.5);
    mouse(p, 170., 260., 1.1);
    candle(p, s, 112., 216., 44.);
    s.light(p, -30., 220., 260., 0xc88848);
    s.shining(p, Kind::Lantern, -226., 222., 1.3);
    grounded(p, -230., 400., 1.6, 44., pumpkin);
    s.put(p, Kind::Sack, 236., 430., 1.6);
}
