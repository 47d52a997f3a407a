//! The foil pack. It is drawn in two pieces, so that its top can be torn off.

use super::pictures::{Eyes, burst, cat_head, cloud, paw, twinkles};
use crate::art::paint::{Painter, horizontal, rgba, scatter, vertical};
use crate::art::replacement;
use macroquad::prelude::*;

/// What the pack covers, in a card's units.
pub const AREA: Rect = Rect::new(-74., -112., 148., 224.);
/// Where it tears.
pub const TEAR_Y: f32 = -84.;

const FUR: [u32; 2] = [0xffffff, 0xcdbdf0];

pub fn draw(p: &mut Painter) {
    if replacement::draw(p, "pack", AREA) {
        return;
    }
    p.pen(-72., -96.).to(72., -96.).quad(66., 0., 72., 96.).to(-72., 96.).quad(-66., 0., -72., -96.);
    p.fill(vertical(0x4a2cc0, 0xf0589e));
    p.rect(-68., -96., 136., 192.).clip(|p| {
        for i in 0..50 {
            let (x, y) = (scatter(i, 1) * 130. - 65., scatter(i, 2) * 150. - 84.);
            p.circle(x, y, 0.4 + scatter(i, 3) * 0.7).fill(rgba(WHITE, 0.6));
        }
        burst(p, 0., -4., 0xffe9a0, 0.6);
        p.glow(0., -6., 78., rgba(0xffd98a, 0.6));
        for (x, angle, tint) in [(-27., -0.36, 0x5a9cf0), (27., 0.36, 0xb06ff0), (0., 0., 0xffb93e)] {
            p.placed(x, x.abs() * 0.3 - 32., 1., angle, |p| {
                p.shadow(-22., -28., 44., 62., 5., rgba(0x24103a, 0.45));
                p.rrect(-21., -30., 42., 60., 5.).fill(WHITE).rrect(-18., -27., 36., 54., 3.).fill(tint);
                p.star(0., -10., 11., 5.5, 5).rounded(1.8).fill(vertical(WHITE, 0xfff0b0));
            });
        }
        p.haze(0., 14., 56., 46., rgba(0x24103a, 0.5));
        p.placed(0., 16., 1.6, 0., |p| cat_head(p, FUR, Eyes::Open));
        for (x, y, scale, tint) in [(-46., 72., 1.6, 0xffc8e8), (46., 72., 1.6, 0xffc8e8), (0., 74., 1.5, 0xffe4f4)] {
            cloud(p, x, y, scale, tint, 0xf9a0cc);
        }
        p.rect(-68., 71., 136., 26.).fill(vertical(0xf9a0cc, 0xf0589e));
        p.placed(0., 46., 1.5, 0., |p| p.mirrored(|p| paw(p, 14., 0., FUR)));
        twinkles(p, 0xffe9a0, &[-52., -62., 7., 50., -68., 5., 54., 14., 6., -54., 20., 4.]);
    });
    // The pouch's bulge: light down one side, and shade down the other.
    p.pen(-62., -76.).quad(-58., 0., -62., 80.).stroke(5., vertical(rgba(WHITE, 0.35), rgba(WHITE, 0.1)));
    p.pen(72., -96.).quad(66., 0., 72., 96.).to(52., 96.).to(52., -96.);
    p.fill(horizontal(rgba(0x24103a, 0.), rgba(0x24103a, 0.4)));
    p.pen(-72., -96.).to(72., -96.).quad(66., 0., 72., 96.).to(-72., 96.).quad(-66., 0., -72., -96.).close();
    p.stroke(2., vertical(0xb79af0, 0xffb0d8));
    for dash in -8..=8 {
        p.line(&[dash as f32 * 8. - 2., TEAR_Y, dash as f32 * 8. + 2., TEAR_Y]).stroke(1.2, rgba(WHITE, 0.75));
    }
    p.around(2, seal);
}

/// A crimped gold end.
fn seal(p: &mut Painter) {
    p.pen(73., -91.).to(-73., -91.);
    for tooth in 0..=32 {
        p.to(tooth as f32 * 146. / 32. - 73., if tooth % 2 == 0 { -106.5 } else { -111. });
    }
    p.fill(horizontal(0xfff0a0, 0xf0a526));
    for y in [-103., -99., -95.] {
        p.line(&[-72., y, 72., y]).stroke(1., rgba(0xb8680c, 0.5));
    }
}
