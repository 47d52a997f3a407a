//! Glass and mirrors.

use super::Item;
use crate::art::paint::{Painter, darker, horizontal, lighter, rgba, scatter, vertical};
use crate::art::style::{BRASS, INK, IRON, LEAF, candy, gleam};
use macroquad::prelude::*;

pub fn pane(p: &mut Painter, it: &Item) {
    let tint = it.color(0xbfe6ff);
    it.lengthwise(p, |p, w, h| {
        p.rect(0., 0., w, h).fill(vertical(lighter(tint, 0.35), tint));
        let count = (w / h / 1.4).clamp(1., 30.) as i32;
        let pitch = w / count as f32;
        for x in (0..count).map(|i| i as f32 * pitch) {
            p.poly(&[x, h / 2., x + pitch / 2., h, x + pitch, h / 2., x + pitch / 2., 0.]);
            p.fill(horizontal(lighter(tint, 0.7), lighter(tint, 0.15))).stroke(1., darker(tint, 0.6));
        }
        p.rect(0., 0., w, h).stroke(2., darker(tint, 0.65));
        for x in [-2.5, w - 2.5] {
            p.rrect(x, -2., 5., h + 4., 2.).solid(BRASS);
        }
    });
}

pub fn mirror(p: &mut Painter, it: &Item) {
    it.lengthwise(p, |p, w, h| {
        p.circle(w / 2., h / 2., 11.).detail(BRASS);
        p.rrect(0., 0., w, h, 2.).stroke(2.6, IRON).fill(vertical(WHITE, 0xa8d8ff));
        for share in [0.2, 0.3, 0.72] {
            p.line(&[w * share, h - 1.5, w * share + 5., 1.5]).stroke(2., WHITE);
        }
        for x in [-3., w - 3.] {
            p.rrect(x, -2., 6., h + 4., 3.).detail(BRASS);
        }
    });
}

pub fn prism(p: &mut Painter, it: &Item) {
    it.fit(p, 64., 64., |p| {
        p.poly(&[0., 0., 27.7, 48., -27.7, 48.]).stroke(2.6, 0x6f86d8).fill(rgba(0xe4f6ff, 0.9));
        p.at(0., 32., |p| {
            let mut facets = [0xffd0f0, 0xb8fff0, 0xc4ccff].into_iter().cycle();
            p.around(3, |p| {
                let color = facets.next().unwrap_or_default();
                p.poly(&[0., -32., 27.7, 16., 12., 7., 0., -14.]).fill(vertical(WHITE, color)).stroke(0.8, WHITE);
            });
            p.knob(0., 0., 3., BRASS);
        });
    });
}

pub fn fish_tank(p: &mut Painter, it: &Item) {
    let (w, h) = it.size();
    p.rect(0., 0., w, h).stroke(2.6, 0x3f6fa8).fill(vertical(0xc4f4ff, it.color(0x5cc4f0)));
    p.rect(0., 0., w, 10.).fill(gleam(0.55));
    it.fit(p, 110., 70., |p| {
        for (x, height) in [(-42., 38.), (-34., 26.), (40., 32.)] {
            let sway = (it.time * 1.2 + x).sin() * 3.;
            p.curve(&[x, 64., x - 3., 64. - height * 0.4, x + 3., 64. - height * 0.7, x + sway, 64. - height])
                .taper(5., 2., LEAF);
        }
        for i in 0..13 {
            p.ellipse(-49. + i as f32 * 8.2, 63., 5., 3. + 2. * scatter(i, 3)).fill(lighter(candy(i), 0.55));
        }
        let (swim, heading) = (it.time * 0.5).sin_cos();
        p.stretched(swim * 28., 33. + (it.time * 1.3).sin() * 4., (heading * 5.).clamp(-1., 1.), 1., |p| {
            let flick = (it.time * 6.).sin() * 2.;
            p.poly(&[-7., 0., -19. + flick, -8., -16., 0., -19. + flick, 8.]).rounded(2.).detail(0xff8a4d);
            p.ellipse(0., 0., 11.5, 8.)
                .detail(0xffa040)
                .circle(5.5, -1.5, 2.6)
                .fill(WHITE)
                .circle(6., -1.5, 1.4)
                .fill(INK);
        });
        for i in 0..3 {
            let rise = (it.time * 0.25 + i as f32 / 3.).rem_euclid(1.);
            p.circle(26. + (rise * 9.).sin() * 2., 58. - rise * 46., 1.5 + rise).stroke(0.9, WHITE);
        }
        p.glaze(-48., 13., 14.);
    });
    p.slab(-1., h - 4., w + 2., 4., 1., IRON);
}
