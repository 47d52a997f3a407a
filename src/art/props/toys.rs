//! Toys.

use super::Item;
use crate::art::paint::{Painter, darker, lighter, rgba, vertical};
use crate::art::style::{BRASS, CREAM, DARK_WOOD, INK, IRON, LEAF, ROSE, SKY, candy, gleam, shade};
use macroquad::prelude::*;

/// Names a digit's stroke, 18 by 28 about the origin.
pub fn digit(p: &mut Painter, digit: u8) -> &mut Painter {
    match digit {
        0 => p.ellipse(0., 0., 9., 14.),
        1 => p.line(&[-6., -8., 2., -14., 2., 14.]).rounded(2.),
        2 => p.pen(-8., -8.).cubic(-5., -18., 15., -14., 6., -2.).to(-7., 11.).quad(-9., 14., -5., 14.).to(9., 14.),
        3 => p
            .pen(-7.5, -11.)
            .cubic(4., -19., 15., -5., 0., -1.)
            .quad(-2., -0.5, 0., 0.)
            .cubic(16., 3., 6., 20., -8., 11.),
        4 => p.line(&[4., 14., 4., -16., -12., 6., 10., 6.]).rounded(4.),
        5 => p.pen(7., -14.).to(-4., -14.).quad(-6., -14., -6.2, -12.).to(-7., -2.).cubic(14., -9., 14., 21., -8., 12.),
        6 => p.curve(&[5., -14., -5., -8., -8., 5., 0., 14., 8., 6., 1., -2., -7., 3.]),
        7 => p.line(&[-9., -13., 11., -13., -2., 14.]).rounded(4.),
        8 => p.blob(&[0., -14., 7., -8., 0., -1., -8., 7., 0., 14., 8., 7., 0., -1., -7., -8.]),
        _ => p.curve(&[-5., 14., 5., 8., 8., -5., 0., -14., -8., -6., -1., 2., 7., -3.]),
    }
}

/// A block's digit, or a star if it has none, moved down by `drop`.
pub fn number(p: &mut Painter, it: &Item, color: Color, drop: f32) {
    let (w, h) = it.size();
    let scale = w.min(h) / 66.;
    p.stretched(w / 2., h / 2. + drop, scale * p.handedness(), scale, |p| match it.prop.number {
        Some(number) => _ = digit(p, number).stroke(7., color),
        None => _ = p.star(0., 1., 19., 9., 5).rounded(3.).fill(color),
    });
}

pub fn block(p: &mut Painter, it: &Item) {
    let (w, h) = it.size();
    let color = it.color(candy(it.prop.number.map_or(it.seed(), i32::from)));
    p.rrect(0., 0., w, h, 9.).solid(darker(color, 0.14));
    p.rrect(0.5, 0.5, w - 1., h - 5., 9.).fill(vertical(lighter(color, 0.42), lighter(color, 0.08)));
    p.rrect(7., 7., w - 14., h - 16., 6.).stroke(2.2, vertical(darker(color, 0.3), lighter(color, 0.6)));
    p.fill(vertical(darker(color, 0.08), color));
    p.pen(3.5, 15.).quad(3.5, 3.5, 15., 3.5).stroke(2., gleam(0.75));
    number(p, it, darker(color, 0.35), 1.4);
    number(p, it, lighter(color, 0.94), -1.);
}

pub fn ball(p: &mut Painter, it: &Item) {
    let (w, h) = it.size();
    let color = it.color(0xff6b81);
    p.placed(w / 2., h / 2., w.min(h) / 44., 0.5, |p| {
        p.circle(0., 0., 22.).plump(color).ellipse(0., 0., 14., 22.).fill(vertical(WHITE, CREAM));
        p.ellipse(0., 0., 5.5, 22.).fill(SKY).circle(0., -19., 3.).fill(BRASS);
        p.arc(0., 0., 19.5, -0.6, 1.9).stroke(5., shade(0.14)).arc(0., 0., 17.5, 3., 3.7).stroke(2.4, gleam(0.8));
    });
}

pub fn teddy(p: &mut Painter, it: &Item) {
    let fur = it.color(0xe3a365);
    let pale = lighter(fur, 0.65);
    it.fit(p, 52., 62., |p| {
        p.mirrored(|p| {
            p.circle(14.5, 7., 6.8).plump(fur).circle(14.5, 7., 3.4).fill(pale);
            p.line(&[12., 33., 19., 42.]).rod(10., fur);
        });
        p.ellipse(0., 44., 17., 17.).plump(fur).ellipse(0., 46., 10., 11.).fill(pale);
        p.ellipse(0., 17., 17., 14.).plump(fur).ellipse(0., 21.5, 7., 5.4).fill(pale);
        p.face(0., 18.5, 26.);
        p.ellipse(0., 18.2, 2.2, 1.5).fill(INK);
        p.mirrored(|p| {
            p.circle(16.5, 53.5, 8.5).plump(fur).circle(17., 54., 4.6).fill(pale);
            p.poly(&[0., 32., 10., 27., 10., 37.]).rounded(2.).detail(ROSE);
        });
        p.circle(0., 32., 2.4).detail(ROSE);
    });
}

pub fn train(p: &mut Painter, it: &Item) {
    let color = it.color(0xff6b6b);
    it.fit(p, 110., 62., |p| {
        p.poly(&[18., 4., 42., 4., 37., 23., 22., 23.]).rounded(2.).solid(BRASS).slab(16., 2., 28., 6., 3., color);
        p.slab(-14., 21., 65., 28., 10., 0x55c98b);
        for x in [2., 20., 38.] {
            p.rect(x, 21., 3., 27.).fill(BRASS);
        }
        p.slab(-53., 4., 40., 45., 3., color);
        p.slab(-56., 0., 46., 7., 3., SKY);
        p.rrect(-45., 12., 24., 17., 5.).detail(0xfff0b8).glaze(-41., 15., 9.);
        p.poly(&[-55., 45., 50., 45., 56., 59., -55., 56.]).rounded(2.).solid(IRON).knob(52., 32., 4.5, BRASS);
        for (x, radius) in [(-34., 14.), (2., 10.), (30., 10.)] {
            p.placed(x, 62. - radius, radius / 10., it.pose.position.x / radius * p.handedness(), |p| {
                p.circle(0., 0., 9.5).detail(BRASS).around(5, |p| _ = p.circle(0., 5.5, 1.7).fill(DARK_WOOD));
                p.circle(0., 0., 2.2).fill(color);
            });
        }
    });
}

pub fn globe(p: &mut Painter, it: &Item) {
    let (w, h) = it.size();
    let radius = w.min(h) / 2.;
    p.line(&[w / 2., radius, w / 2., h - 3.]).rod(4., BRASS).slab(w * 0.2, h - 6., w * 0.6, 6., 3., DARK_WOOD);
    p.placed(w / 2., radius, radius / 24., 0.35, |p| {
        p.circle(0., 0., 23.).plump(SKY);
        p.blob(&[-16., -12., -6., -17., -2., -9., -8., -2., -2., 6., -6., 18., -12., 6., -17., -3.]).fill(LEAF);
        p.blob(&[5., -15., 15., -14., 20., -3., 14., 1., 12., 12., 6., 3., 7., -6.]).fill(lighter(LEAF, 0.3));
        p.arc(0., 0., 19., 3.2, 3.9).stroke(2., rgba(WHITE, 0.7)).arc(0., 0., 25.5, -1.7, 1.7).rod(2., BRASS);
    });
}
