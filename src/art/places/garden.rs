//! The garden by day: hills, a mown lawn and a pond.

use super::things::{grounded, mouse};
use super::{Place, Set};
use crate::art::paint::{Painter, darker, lighter, rgb, scatter, vertical};
use crate::art::style::{CREAM, DARK_WOOD, INK, LEAF, ROSE, WOOD, candy, gleam, shade};
use crate::rules::Kind;
use macroquad::prelude::*;

pub const PLACE: Place = Place { shell, above, left, right, below };

fn shell(p: &mut Painter, s: &mut Set) {
    s.wall(p, 0x74c0ff, 0xfff2d4);
    s.frieze(p, 0., 230., &|p, i| {
        p.cloud(
            80. * scatter(i, 1),
            s.floor * (0.22 + 0.3 * scatter(i, 2)),
            0.6 + 0.5 * scatter(i, 3),
            gleam(0.95),
            gleam(0.5),
        );
    });
    for (pitch, height, color) in [(330., 84., 0xb4dcd0), (250., 50., 0x9ad8a0)] {
        s.frieze(p, s.floor, pitch, &|p, i| {
            let peak = height * (1.3 + 0.7 * scatter(i, 4));
            p.pen(-pitch * 0.8, 2.).quad(0., -peak, pitch * 0.8, 2.).fill(vertical(color, lighter(color, 0.3)));
            p.ellipse(20., -peak / 2. - 8., 7., 13.)
                .fill(darker(color, 0.12))
                .ellipse(33., -peak / 2. - 4., 6., 10.)
                .fill(darker(color, 0.12));
        });
    }
    s.frieze(p, s.floor, 24., &|p, i| {
        _ = p.circle(0., -2., 13. + 6. * scatter(i, 5)).fill(vertical(0x7fd07c, 0x4fae6c))
    });
    s.band(p, s.floor, (p.view().bottom() - s.floor).max(0.) + 2., vertical(0xb4e67c, 0x7fd06a));
    for row in 0..((s.view.bottom() - s.floor).max(0.).sqrt() / 2.2) as i32 {
        let (y, size) = (s.floor + (row as f32 * 2.2 + 2.).powi(2), 0.7 + row as f32 * 0.09);
        s.band(p, y, 4. + row as f32 * 5., gleam(0.1));
        s.frieze(p, y, 84., &|p, column| {
            p.placed(84. * scatter(column, row), 14. * scatter(row, column), size, 0., |p| {
                match (column + row).rem_euclid(3) {
                    0 => p.flower(0., 0., 4., WHITE),
                    _ => _ = p.poly(&[-4., 0., -7., -7., -2., -3., 0., -10., 2., -3., 7., -7., 4., 0.]).fill(0x62bd62),
                }
            });
        });
    }
}

fn above(p: &mut Painter, _: &mut Set) {
    for (x, y, scale) in [(-170., -50., 1.5), (190., -250., 1.2), (-40., -330., 1.), (60., -20., 0.8)] {
        p.cloud(x, y, scale, WHITE, rgb(0xd8ecff));
    }
    p.placed(130., -170., 1., 0.06, |p| {
        p.mirrored(|p| _ = p.line(&[16., 66., 11., 88.]).stroke(1.2, INK));
        for (half, color) in [(74., rgb(ROSE)), (50., rgb(CREAM)), (20., rgb(0xffc84d))] {
            p.pen(-half * 0.22, 68.)
                .cubic(-half * 1.3, 0., -half * 0.9, -66., 0., -66.)
                .cubic(half * 0.9, -66., half * 1.3, 0., half * 0.22, 68.)
                .detail(color);
        }
        mouse(p, 3., 100., 0.75);
        p.slab(-15., 88., 30., 20., 4., WOOD);
    });
    p.curve(&[-330., -180., -220., -206., -140., -200., -70., -232.]).taper(22., 5., DARK_WOOD);
    for i in 0..26 {
        let (x, y) = (-290. + i as f32 * 9., -204. - i as f32 * 0.8 - 30. * scatter(i, 1));
        p.leaf(x, y + 14., 34., i as f32 * 2.4, darker(LEAF, 0.2 * scatter(i, 2)));
        if i % 3 == 0 {
            p.flower(x - 9., y, 9., 0xffd0dc);
        }
    }
    for (x, y) in [(-30., -130.), (6., -150.), (-6., -104.)] {
        p.pen(x - 10., y - 2.).quad(x - 4., y - 7., x, y).quad(x + 4., y - 7., x + 10., y - 2.).stroke(1.8, INK);
    }
}

fn left(p: &mut Painter, s: &mut Set) {
    s.put(p, Kind::Fence, -76., 8., 1.);
    s.put(p, Kind::Tree, -170., 20., 1.7);
    s.put(p, Kind::Flowers, -60., 70., 1.1);
}

fn right(p: &mut Painter, s: &mut Set) {
    s.put(p, Kind::Fence, 76., 8., 1.);
    s.put(p, Kind::Tree, 200., 16., 1.5);
    s.put(p, Kind::Bush, 80., 50., 1.2);
    s.put(p, Kind::Flowers, 150., 84., 1.1);
}

fn below(p: &mut Painter, s: &mut Set) {
    for i in 0..6 {
        let (x, y) = (190. + (i as f32 * 1.1).sin() * 36., 40. + i as f32 * (50. + i as f32 * 4.));
        p.ellipse(x, y + 4., 32. + i as f32 * 4., 13. + i as f32 * 2.).fill(shade(0.2));
        p.ellipse(x, y, 32. + i as f32 * 4., 13. + i as f32 * 2.).detail(0xf0e6dc);
    }
    p.blob(&[-260., 200., -170., 120., -20., 116., 100., 170., 90., 260., -40., 300., -200., 280.]);
    p.stroke(20., 0xe8d8b0).stroke(5., 0x4a9ab8).fill(vertical(0x4ab4e8, 0x9ae8f0));
    for (x, y, size) in [(-170., 190., 34.), (20., 176., 26.), (-110., 254., 24.)] {
        p.ellipse(x, y + 2., size + 9., size * 0.45 + 4.).stroke(1.4, gleam(0.6));
        p.stretched(x, y, 1., 0.45, |p| _ = p.arc(0., 0., size, 0.9, 6.7).to(0., 0.).detail(LEAF));
    }
    for i in -2..3 {
        p.leaf(20., 176., 22., i as f32 * 0.55, 0xffc0d8);
    }
    grounded(p, -172., 192., 1.2, 20., |p| {
        p.mirrored(|p| _ = p.ellipse(14., -5., 8., 6.).plump(0x8fdc5a).circle(9., -26., 6.5).plump(0x8fdc5a));
        p.ellipse(0., -14., 17., 14.).plump(0x8fdc5a).pen(-7., -16.).quad(0., -10., 7., -16.).stroke(1.4, INK);
        p.mirrored(|p| _ = p.circle(9., -27., 4.).fill(WHITE).circle(9., -27., 2.2).fill(INK));
    });
    for (x, y, angle) in [(-20., 240., -0.4), (-70., 160., 2.8)] {
        p.placed(x, y, 1., angle, |p| {
            _ = p
                .poly(&[-12., 0., -28., -8., -28., 8.])
                .fill(0xffb070)
                .ellipse(0., 0., 19., 8.)
                .fill(0xff9040)
                .ellipse(3., -1., 6., 5.)
                .fill(CREAM)
        });
    }
    s.put(p, Kind::Bush, -240., 100., 1.3);
    for i in 0..7 {
        s.put_colored(p, Kind::Flowers, -270. + i as f32 * 66., 380. + 30. * scatter(i, 7), 1.6, candy(i * 4 + i / 3));
    }
}
