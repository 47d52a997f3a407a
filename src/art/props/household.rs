//! Clothes, appliances and machines.

use super::Item;
use crate::art::paint::{Painter, ball, darker, lighter, rgba, scatter, vertical};
use crate::art::style::{BRASS, CREAM, DARK_WOOD, INK, IRON, ROSE, SKY, STEEL, WOOD, candy, gleam, shade};
use crate::rules::Theme;
use macroquad::prelude::*;

pub fn coat(p: &mut Painter, it: &Item) {
    let cloth = it.color(0xffcf4d);
    it.fit(p, 52., 104., |p| {
        p.poly(&[-7., 4., 7., 4., 20., 16., 23., 104., -23., 104., -20., 16.]).rounded(6.).solid(cloth);
        p.line(&[0., 22., 0., 103.]).stroke(1.3, darker(cloth, 0.45));
        p.mirrored(|p| {
            p.poly(&[14., 15., 21., 17., 27., 68., 16., 70.]).rounded(4.).detail(darker(cloth, 0.07));
            p.rrect(7., 76., 12., 13., 3.).detail(cloth);
            p.poly(&[0., 25., 6., 4., 15., 12., 10., 24.]).rounded(2.).detail(lighter(cloth, 0.35));
        });
        for y in [36., 50., 64.] {
            p.knob(3.6, y, 2., DARK_WOOD);
        }
        p.knob(0., 2., 4., BRASS);
    });
}

pub fn dummy(p: &mut Painter, it: &Item) {
    let cloth = it.color(0xffb9c0);
    it.fit(p, 56., 140., |p| {
        p.line(&[0., 80., 0., 126.]).rod(4., DARK_WOOD).pen(-19., 138.).quad(0., 112., 19., 138.).rod(4., DARK_WOOD);
        p.slab(-7., 0., 14., 12., 4., WOOD);
        p.blob(&[
            0., 10., 25., 16., 24., 35., 16., 53., 27., 78., 22., 86., 0., 87., -22., 86., -27., 78., -16., 53., -24.,
            35., -25., 16.,
        ]);
        p.solid(cloth)
            .mirrored(|p| _ = p.curve(&[12., 13., 12., 34., 7., 53., 13., 85.]).stroke(1., darker(cloth, 0.3)));
        p.rect(-16., 50., 32., 6.)
            .detail(0xb99bff)
            .curve(&[-13., 44., -11., 16., 0., 13., 10., 18., 13., 66.])
            .rod(3., BRASS);
    });
}

pub fn counter(p: &mut Painter, it: &Item) {
    let (w, h) = it.size();
    let washstand = it.theme == Theme::Bathroom;
    let color = it.color(if washstand { 0xffc4b8 } else { 0x9adfd0 });
    if washstand {
        p.pen(w / 2. + 10., 0.).cubic(w / 2. + 12., -26., w / 2. - 8., -26., w / 2. - 8., -13.).rod(4., BRASS);
    }
    p.rect(0., 0., w, h).solid(darker(color, 0.2));
    let doors = (w / 44.).clamp(1., 40.) as i32;
    let pitch = (w - 4.) / doors as f32;
    for door in 0..doors {
        let x = 4. + pitch * door as f32;
        p.rrect(x, 13., pitch - 4., 14., 2.).detail(color).knob(x + pitch / 2. - 2., 20., 2.6, BRASS);
        p.rrect(x, 31., pitch - 4., h - 39., 2.).detail(color).panel(x + 6., 37., pitch - 16., h - 51., color);
    }
    p.slab(-2., 0., w + 4., 9., 2., if washstand { 0xffffff } else { WOOD });
}

pub fn stove(p: &mut Painter, it: &Item) {
    let color = it.color(0xff8a7a);
    it.fit(p, 80., 90., |p| {
        p.slab(-40., 0., 80., 90., 5., color);
        p.slab(-41., 0., 82., 6., 2., IRON);
        for x in [-27., -9., 9., 27.] {
            p.knob(x, 16., 4., CREAM);
        }
        p.rrect(-33., 27., 66., 53., 5.).detail(CREAM).line(&[-23., 34., 23., 34.]).rod(2.6, STEEL);
        p.rrect(-25., 42., 50., 30., 6.).fill(vertical(INK, 0xb5583c));
        p.ellipse(0., 65., 15., 6.).fill(0xffc070).rect(-17., 66., 34., 4.).fill(STEEL).glaze(-20., 46., 11.);
    });
}

pub fn fridge(p: &mut Painter, it: &Item) {
    let ((w, h), color) = (it.size(), it.color(0xd5f0ff));
    p.slab(0., 0., w, h, 14., color);
    p.line(&[1., h * 0.32, w - 1., h * 0.32]).stroke(2., darker(color, 0.5));
    p.line(&[w - 7., 16., w - 7., h - 16.]).stroke(3., gleam(0.55));
    p.line(&[10., h * 0.14, 10., h * 0.26]).rod(3.5, STEEL).line(&[10., h * 0.38, 10., h * 0.56]).rod(3.5, STEEL);
    p.placed(w * 0.58, h * 0.54, (w / 76.).min(h / 120.), 0.1, |p| {
        p.rect(-14., -16., 28., 34.).detail(0xfffdf2).knob(0., -15., 3., ROSE);
        p.poly(&[3., 2., 10., -3., 10., 7.]).fill(SKY).ellipse(-2., 2., 8., 5.).fill(SKY);
    });
    p.star(w * 0.45, h * 0.16, 7., 3.5, 5).rounded(1.5).detail(candy(1)).heart(w * 0.7, h * 0.21, 5.).detail(ROSE);
}

pub fn bathtub(p: &mut Painter, it: &Item) {
    let color = it.color(0xfff4f0);
    it.fit(p, 190., 78., |p| {
        for i in 0..17 {
            let (x, radius) = (-80. + i as f32 * 8., 6. + 7. * scatter(i, 5));
            p.circle(x, 2. - 6. * scatter(i, 6), radius).fill(ball(WHITE, 0xd4e4ff));
        }
        p.ellipse(68., -3., 12., 8.).detail(0xffdc4d).poly(&[57., -17., 48., -13., 57., -11.]).detail(0xff8a4d);
        p.circle(62., -15., 7.).detail(0xffdc4d).circle(60., -16.5, 1.2).fill(INK);
        p.mirrored(|p| _ = p.pen(56., 62.).quad(58., 76., 67., 75.).rod(6., BRASS));
        p.pen(-90., 8.).cubic(-88., 56., -78., 69., -52., 69.).to(52., 69.).cubic(78., 69., 88., 56., 90., 8.).close();
        p.stroke(2.6, darker(color, 0.55)).fill(vertical(color, darker(color, 0.2)));
        p.rect(-88., 11., 176., 7.).fill(vertical(shade(0.25), shade(0.)));
        p.pen(-78., 24.).quad(-75., 52., -58., 58.).taper(4., 1.5, WHITE).slab(-95., 0., 190., 11., 5.5, color);
    });
}

pub fn pendulum(p: &mut Painter, it: &Item) {
    let ((w, h), brass) = (it.size(), it.color(BRASS));
    let radius = w.min(h) / 2.;
    p.line(&[w / 2., 0., w / 2., h - radius]).rod(3., brass).knob(w / 2., 0., 6., brass);
    // It must not be taken for a coin, so it is a dark enamel dial with a sun's face.
    p.placed(w / 2., h - radius, radius / 35., 0., |p| {
        p.circle(0., 0., 35.).plump(brass).circle(0., 0., 29.).detail(0x6b74d6);
        p.star(0., 0., 27., 17., 12).fill(brass).circle(0., 0., 16.).detail(lighter(brass, 0.4)).face(0., 0., 20.);
    });
}

pub fn fan(p: &mut Painter, it: &Item) {
    let color = it.color(0x7fd6c8);
    it.fit(p, 130., 130., |p| {
        p.at(0., 65., |p| {
            p.around(2, |p| {
                p.poly(&[-7., 0., -30., -36., -32., -56., -15., -66., 15., -66., 32., -56., 30., -36., 7., 0.])
                    .rounded(9.)
                    .solid(color);
                for x in [-14., 0., 14.] {
                    p.line(&[x * 0.3, -18., x, -56.]).taper(1., 3.5, rgba(CREAM, 0.7));
                }
            });
            p.circle(0., 0., 11.).plump(BRASS).knob(0., 0., 4., DARK_WOOD);
        });
    });
}
