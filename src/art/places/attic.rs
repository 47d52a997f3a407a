//! The attic: bare boards under the gable, with the night just outside.

use super::things::{book_pile, candle, grounded, mouse, yarn};
use super::{Place, Set};
use crate::art::paint::{Painter, rgb, rgba, scatter, vertical};
use crate::art::props::{picture, rug};
use crate::art::sky;
use crate::art::style::{BRASS, CREAM, DARK_WOOD, INK, ROSE, WOOD, gleam, shade};
use crate::rules::Kind;
use macroquad::prelude::*;

pub const PLACE: Place = Place { shell, above, left, right, below };
/// How steeply the roof falls from its ridge. It just clears the play area's top corners.
const PITCH: f32 = 0.78;

fn ridge(s: &Set) -> f32 {
    -s.room.size.x / 2. * PITCH - 4.
}

fn shell(p: &mut Painter, s: &mut Set) {
    s.wall(p, 0xac88c8, 0xd4a8c8);
    let (top, height) = (s.view.y, s.floor - s.view.y);
    s.frieze(p, top, 38., &|p, board| {
        p.rect(0., 0., 1.6, height).fill(shade(0.26)).rect(2., 0., 36., height).fill(gleam(0.18 * scatter(board, 1)));
        for knot in 1..(height / 170.) as i32 + 2 {
            let y = height - 170. * (knot as f32 - scatter(board, knot));
            p.ellipse(12. + 14. * scatter(knot, board), y, 2.6, 6.).stroke(1., shade(0.16));
        }
    });
    let (middle, far) = (s.room.size.x / 2., 1500.);
    p.at(middle, ridge(s), |p| {
        p.poly(&[0., 0., far, far * PITCH, far, -far, -far, -far, -far, far * PITCH])
            .fill(vertical(0x4a58c8, 0x8a9af0));
        for i in 0..60 {
            let (x, y) = (1100. * (scatter(i, 1) - 0.5), 30. + 260. * scatter(i, 2));
            s.spark(p, x, x.abs() * PITCH - y - 24., 1. + scatter(i, 3), 0xfff6d8);
        }
        sky::moon(p, 0., -100., 66.);
        p.mirrored(|p| {
            p.placed(0., 0., 1., PITCH.atan(), |p| {
                p.rect(0., 0., far, 44.).fill(vertical(shade(0.4), shade(0.)));
                for tile in (0..30).rev() {
                    p.rrect(tile as f32 * 30. - 12., -27., 36., 18., 8.).detail(0xf08a78);
                }
                p.slab(-8., -12., far, 22., 1., DARK_WOOD);
            });
        });
    });
    s.floorboards(p, 0xe8a488, 0xc47c70);
    s.skirting(p, DARK_WOOD);
}

fn above(p: &mut Painter, s: &mut Set) {
    let top = ridge(s) - 26.;
    s.light(p, 0., top - 74., 290., 0xffffff);
    s.light(p, 0., top - 74., 170., 0xfff0d0);
    s.light(p, 0., top - 74., 130., 0xffe090);
    for (x, y, scale) in [(-170., -190., 1.4), (190., -250., 1.2), (210., -130., 0.9)] {
        p.cloud(x, y, scale, rgb(0xd8dcff), rgba(0x9aa4f0, 0.4));
    }
    // An owl on the ridge.
    grounded(p, 0., top, 1.2, 0., |p| {
        p.blob(&[-17., -52., 0., -47., 17., -52., 21., -22., 12., -1., -12., -1., -21., -22.]).plump(0xc49a78);
        p.ellipse(0., -14., 12., 12.).fill(CREAM).poly(&[-3., -31., 3., -31., 0., -23.]).fill(BRASS);
        p.mirrored(|p| _ = p.circle(8.5, -35., 8.).fill(CREAM).circle(8.5, -35., 4.6).fill(INK));
    });
    for x in [-11., 9.] {
        s.spark(p, x, top - 43., 1.7, 0xffe9a0);
    }
}

fn left(p: &mut Painter, s: &mut Set) {
    s.put(p, Kind::Trunk, -170., 24., 1.1);
    s.put(p, Kind::Crate, -66., 14., 1.2);
    s.shining(p, Kind::Lantern, -80., -56., 1.);
    book_pile(p, -80., 70., 3);
}

fn right(p: &mut Painter, s: &mut Set) {
    picture(p, Rect::new(24., -80., 70., 88.), 0);
    s.put(p, Kind::Crate, 170., 20., 1.3);
    candle(p, s, 100., 50., 30.);
    mouse(p, 56., 64., -1.);
}

fn gramophone(p: &mut Painter) {
    p.slab(-40., -36., 80., 36., 3., DARK_WOOD);
    p.panel(-30., -27., 60., 19., WOOD);
    p.ellipse(-4., -39., 32., 5.).solid(INK).pen(28., -38.).cubic(46., -70., 26., -84., 10., -90.).rod(7., BRASS);
    p.pen(18., -82.).quad(-10., -80., -40., -62.).to(-20., -146.).quad(-4., -104., 20., -92.).solid(BRASS);
    p.placed(-32., -104., 1., 0.24, |p| {
        _ = p.ellipse(0., 0., 19., 44.).solid(BRASS).ellipse(2., 0., 12., 34.).fill(vertical(0xb9702c, 0xe8a444))
    });
}

fn below(p: &mut Painter, s: &mut Set) {
    rug(p, Rect::new(-190., 190., 400., 130.), rgb(0xb99bff));
    s.put_colored(p, Kind::Trunk, 196., 124., 1.45, 0x6fb8b0);
    s.put(p, Kind::Teddy, 110., 150., 1.15);
    s.put(p, Kind::Crate, -230., 110., 1.5);
    grounded(p, -96., 250., 1.25, 56., gramophone);
    s.shining(p, Kind::Lantern, 30., 250., 1.5);
    s.light(p, -120., 190., 200., 0x8a6038);
    mouse(p, 96., 284., -1.25);
    mouse(p, 146., 284., 1.25);
    book_pile(p, -220., 370., 4);
    yarn(p, 160., 390., ROSE);
}
