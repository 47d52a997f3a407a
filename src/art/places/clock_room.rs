//! The clock room: cogs in the walls, and the back of the great dial.

use super::things::{candle, gear, grounded, mouse};
use super::{Place, Set};
use crate::art::paint::{Painter, darker, mix, radial, rgb, scatter};
use crate::art::props::{clock, rug};
use crate::art::style::{BRASS, CLAY, DARK_WOOD, INK, ROSE, SKY, WOOD, candy, gleam};
use crate::rules::Kind;
use macroquad::prelude::*;

pub const PLACE: Place = Place { shell, above, left, right, below };
const WALL: u32 = 0x5cb4c8;

fn shell(p: &mut Painter, s: &mut Set) {
    s.wall(p, WALL, WALL);
    s.wallpaper(p, vec2(210., 112.), s.floor - 20., &|p, column, row| {
        let radius = 44. + 20. * scatter(column, row);
        gear(p, 0., 0., radius, rgb(0x80cad0), rgb(WALL));
        gear(p, radius + 12., -26., 24., rgb(0x4c9cb8), rgb(WALL));
    });
    s.wainscot(p, 66., 0xe08860);
    s.paving(p, vec2(40., 20.), 0., 0x8a5238, &|column, row| {
        mix(0xffb080, 0xd9805c, (column + row).rem_euclid(2) as f32 * 0.7 + 0.3 * scatter(column, row))
    });
    s.skirting(p, DARK_WOOD);
    s.rail(p, -22., 12., BRASS);
    s.frieze(p, -16., 34., &|p, _| p.knob(0., 0., 2.4, CLAY));
}

fn above(p: &mut Painter, s: &mut Set) {
    for (x, y, radius, color) in [
        (-176., -124., 74., BRASS),
        (-238., -232., 52., CLAY),
        (180., -246., 66., BRASS),
        (196., -130., 52., CLAY),
        (-110., -330., 58., CLAY),
    ] {
        gear(p, x, y, radius, rgb(color), darker(WALL, 0.4));
    }
    p.at(0., -180., |p| {
        p.circle(0., 0., 132.).plump(BRASS).circle(0., 0., 118.).stroke(3., INK).fill(radial(0xfffdf0, 0xffdf9a));
        p.circle(0., 0., 80.).stroke(2., INK).star(0., 0., 78., 34., 12).stroke(1.2, darker(BRASS, 0.3));
        p.around(12, |p| _ = p.line(&[0., -88., 0., -110.]).taper(3., 6., INK));
        for (length, angle) in [(66., -0.9), (104., 0.35)] {
            p.placed(0., 0., 1., angle, |p| {
                _ = p
                    .poly(&[
                        0.,
                        18.,
                        -4.,
                        0.,
                        -2.,
                        28. - length,
                        -9.,
                        22. - length,
                        0.,
                        -length,
                        9.,
                        22. - length,
                        2.,
                        28. - length,
                        4.,
                        0.,
                    ])
                    .fill(INK)
            });
        }
        p.knob(0., 0., 8., BRASS);
        s.light(p, 0., 0., 300., 0xffe0a8);
        for x in [-70., 70.] {
            s.light(p, x, -20., 190., 0xb08850);
        }
    });
}

fn side(p: &mut Painter, s: &mut Set, x: f32) {
    for (i, (along, y, size)) in
        [(0.7, -290., 56.), (1.7, -250., 76.), (0.6, -120., 44.), (2.5, -160., 54.)].into_iter().enumerate()
    {
        clock(
            p,
            Rect::new(x * along - size / 2., y, size, size),
            rgb(candy(i as i32 + x as i32)),
            i as i32 * 4 + x as i32,
        );
    }
    s.shining(p, Kind::Lantern, x * 0.95, -160., 1.);
}

fn left(p: &mut Painter, s: &mut Set) {
    side(p, s, -90.);
    s.put(p, Kind::Dresser, -190., 12., 1.);
    grounded(p, -66., 36., 0.9, 36., hourglass);
}

fn right(p: &mut Painter, s: &mut Set) {
    side(p, s, 90.);
    s.put(p, Kind::Armchair, 190., 22., 1.1);
    grounded(p, 66., 40., 0.8, 36., alarm_clock);
}

fn hourglass(p: &mut Painter) {
    p.pen(-20., -84.).cubic(-22., -54., -3., -52., -3., -44.).cubic(-3., -36., -22., -34., -20., -4.).to(20., -4.);
    p.cubic(22., -34., 3., -36., 3., -44.).cubic(3., -52., 22., -54., 20., -84.).detail(0xe0f4ff);
    p.poly(&[-14., -64., 14., -64., 0., -47.]).fill(ROSE).pen(-19., -6.).quad(0., -38., 19., -6.).fill(ROSE);
    p.line(&[0., -48., 0., -16.]).stroke(1.4, ROSE).line(&[-14., -78., -13., -68.]).stroke(2., gleam(0.9));
    p.mirrored(|p| _ = p.line(&[25., -84., 25., -4.]).rod(3., BRASS));
    for y in [-90., -7.] {
        p.slab(-31., y, 62., 7., 3., WOOD);
    }
}

fn alarm_clock(p: &mut Painter) {
    p.mirrored(|p| _ = p.line(&[16., -12., 24., -1.]).rod(4., BRASS).arc(20., -62., 14., 3.7, 6.9).solid(BRASS));
    clock(p, Rect::new(-32., -69., 64., 64.), rgb(0xff7a70), 7);
}

fn below(p: &mut Painter, s: &mut Set) {
    rug(p, Rect::new(-230., 170., 460., 150.), rgb(SKY));
    for (x, y, radius, color) in
        [(-190., 80., 54., BRASS), (-116., 96., 30., CLAY), (200., 380., 70., BRASS), (-200., 390., 48., CLAY)]
    {
        p.stretched(x, y, 1., 0.45, |p| {
            gear(p, 0., 12., radius, darker(color, 0.45), darker(WOOD, 0.5));
            gear(p, 0., 0., radius, rgb(color), darker(WOOD, 0.5));
        });
    }
    grounded(p, 196., 160., 1.35, 36., hourglass);
    grounded(p, -110., 256., 1.5, 36., alarm_clock);
    candle(p, s, 10., 240., 48.);
    s.light(p, 0., 220., 300., 0x70543c);
    // A clockwork mouse.
    p.line(&[104., 262., 122., 250.])
        .rod(2.5, BRASS)
        .circle(121., 242., 6.)
        .rod(2.4, BRASS)
        .circle(130., 253., 6.)
        .rod(2.4, BRASS);
    mouse(p, 92., 280., 1.4);
}
