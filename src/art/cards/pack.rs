//! The foil pack. It is drawn in two pieces, so that its top can be torn off.

use super::pictures::{Eyes, burst, cat_head, cloud, paw, twinkles};
use crate::art::paint::{Painter, horizontal, radial, rgba, scatter, vertical};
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
        p.placed(0., -34., 1.55, 0.06, |p| cat_head(p, FUR, Eyes::Open));
        p.placed(0., 38., 0.56, -0.06, |p| {
            p.shadow(-64., -84., 128., 172., 12., rgba(0x24103a, 0.5));
            p.rrect(-62., -86., 124., 172., 14.).fill(vertical(0xfff6b0, 0xf0981a));
            p.rrect(-53., -77., 106., 154., 8.).fill(radial(0x7a58e8, 0x281a70));
            p.glow(0., -12., 60., rgba(0xffd96a, 0.7));
            p.star(0., -10., 36., 19., 5).rounded(6.).fill(vertical(WHITE, 0xffc526));
            p.placed(0., -84., 2.7, 0., |p| p.mirrored(|p| paw(p, 13., 0., FUR)));
        });
        for (x, y, scale, tint) in [
            (-50., 86., 1.6, 0xffc8e8),
            (54., 88., 1.7, 0xffc8e8),
            (-22., 98., 1.5, 0xfff0fa),
            (38., 99., 1.4, 0xfff0fa),
        ] {
            cloud(p, x, y, scale, tint, 0xf9a0cc);
        }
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
