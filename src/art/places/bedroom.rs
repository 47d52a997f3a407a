//! A child's bedroom: dotted wallpaper, fairy lights, and someone asleep.

use super::set::WARM;
use super::things::{book_pile, grounded, mouse, yarn};
use super::{Place, Set};
use crate::art::paint::{Painter, darker, lighter, rgb, rgba, scatter, vertical};
use crate::art::props::{book_row, picture, rug};
use crate::art::style::{BRASS, CREAM, INK, ROSE, SKY, WOOD, candy, gleam, shade};
use crate::rules::Kind;
use macroquad::prelude::*;

pub const PLACE: Place = Place { shell, above, left, right, below };

fn shell(p: &mut Painter, s: &mut Set) {
    s.wall(p, 0x8492e0, 0xaab0f2);
    s.wallpaper(p, vec2(48., 30.), s.floor - 70., &|p, column, row| {
        if (column * 2 + row * 3).rem_euclid(7) == 0 {
            p.star(0., 0., 6., 2.8, 5).fill(rgba(0xfff3c4, 0.8));
        } else {
            p.circle(0., 0., 2.6).fill(gleam(0.5));
        }
    });
    s.wainscot(p, 84., 0xc9b8ea);
    s.floorboards(p, 0xffb27c, 0xe88e62);
    s.skirting(p, CREAM);
    for (area, subject) in [(Rect::new(446., 62., 44., 52.), 0), (Rect::new(502., 76., 38., 38.), 3)] {
        if s.is_bare(area) {
            picture(p, area, subject);
        }
    }
    for swag in -2..5 {
        let x = swag as f32 * 190. - 5.;
        s.fairy_lights(p, vec2(x, 2.), vec2(x + 190., 2.), 20.);
    }
}

fn above(p: &mut Painter, s: &mut Set) {
    s.shelf(p, -150., -78., 210.);
    book_row(p, Rect::new(-248., -122., 72., 44.), 4);
    s.put(p, Kind::Teddy, -140., -78., 0.95);
    toadstool(p, s, -82., -78., 0.9);
    for (x, y, size) in [(-30., -190., 1.1), (200., -70., 0.9)] {
        p.cloud(x, y, size, gleam(0.9), rgba(0xe6e6ff, 0.8));
        p.face(x, y - 15. * size, 22. * size);
    }
    // A mobile, with a sleepy moon that is a lamp.
    p.line(&[170., -900., 170., -268.]).stroke(1.4, INK).pen(76., -250.).quad(170., -286., 264., -250.).rod(3.5, WOOD);
    for (x, y, color) in
        [(78., -190., 0xffe9a0), (122., -140., 0xffc0d4), (226., -150., 0xb4f0e0), (262., -204., 0xffe9a0)]
    {
        p.line(&[x, -252. - (90. - (x - 170_f32).abs()) * 0.2, x, y]).stroke(1., INK);
        s.star(p, x, y, 11., color);
    }
    p.line(&[170., -268., 170., -215.]).stroke(1., INK).circle(170., -196., 30.).plump(0xffefb0);
    p.face(170., -193., 34.);
    s.light(p, 170., -196., 230., 0xffe6b8);
    for i in 0..14 {
        s.star(p, -270. + i as f32 * 25., -240. - 170. * scatter(i, 8), 3. + 3. * scatter(i, 9), 0xd8ffc8);
    }
}

/// A night light.
fn toadstool(p: &mut Painter, s: &mut Set, x: f32, y: f32, scale: f32) {
    p.placed(x, y, scale, 0., |p| {
        p.poly(&[-8., -30., 8., -30., 13., 0., -13., 0.]).rounded(5.).solid(CREAM).face(0., -13., 14.);
        p.pen(-27., -27.).cubic(-27., -62., 27., -62., 27., -27.).quad(0., -20., -27., -27.).plump(0xff7a70);
        for (x, y, radius) in [(-14., -35., 3.4), (1., -44., 4.2), (15., -33., 3.)] {
            p.circle(x, y, radius).fill(WHITE);
            s.spark(p, x, y, radius * scale, 0xffe6c0);
        }
        s.light(p, 0., -30., 220., WARM);
    });
}

fn left(p: &mut Painter, s: &mut Set) {
    s.put_colored(p, Kind::Wardrobe, -196., 10., 1.2, 0xffd9b0);
    s.put_colored(p, Kind::Dresser, -72., 12., 0.95, 0xffc0c8);
    toadstool(p, s, -84., -79., 0.85);
    picture(p, Rect::new(-92., -232., 54., 64.), 4);
    yarn(p, -104., 78., ROSE);
    s.put(p, Kind::Trunk, -240., 80., 1.);
}

fn right(p: &mut Painter, s: &mut Set) {
    s.shelf(p, 110., -170., 150.);
    book_row(p, Rect::new(110., -210., 60., 40.), 9);
    s.shining(p, Kind::Lantern, 78., -170., 0.9);
    s.put(p, Kind::Plant, 36., 12., 1.15);
    s.put_colored(p, Kind::Armchair, 190., 26., 1.25, 0x8fd8c0);
    s.put(p, Kind::Teddy, 84., 66., 1.);
    s.put(p, Kind::Ball, 132., 84., 0.85);
}

fn below(p: &mut Painter, s: &mut Set) {
    rug(p, Rect::new(-40., 250., 330., 96.), rgb(0x9fd8ff));
    s.put(p, Kind::Train, 190., 76., 0.9);
    book_pile(p, -215., 62., 3);
    mouse(p, -212., 23., -0.8);
    p.at(-70., 262., bed);
    s.put_colored(p, Kind::Dresser, 196., 250., 0.95, 0xffd9b0);
    toadstool(p, s, 190., 159., 1.15);
    s.light(p, 40., 190., 260., 0x8a6a58);
    for x in [70., 120.] {
        grounded(p, x, 312., 1.2, 26., |p| {
            p.mirrored(|p| _ = p.line(&[4., -14., 7., -26.]).rod(5., 0xffe6ee));
            p.blob(&[-16., -4., -11., -16., 11., -16., 16., -4., 0., 1.]).detail(0xffe6ee).face(0., -8., 14.);
        });
    }
    s.put(p, Kind::Ball, -200., 372., 1.2);
    yarn(p, -60., 380., SKY);
}

/// Seen from the side, with its head on the right.
fn bed(p: &mut Painter) {
    p.ellipse(0., 0., 185., 6.).soft(22., shade(0.5));
    p.slab(-186., -54., 372., 28., 4., WOOD);
    p.rrect(-180., -92., 360., 44., 16.).solid(CREAM);
    p.placed(128., -104., 1., -0.2, |p| _ = p.rrect(-50., -20., 100., 44., 20.).solid(0xffffff));
    p.placed(118., -126., 1., 0.45, |p| {
        p.circle(0., 0., 29.).plump(0xffd9bc);
        p.pen(-30., 4.)
            .cubic(-38., -44., 38., -44., 30., 4.)
            .quad(22., -4., 18., -14.)
            .quad(-6., -2., -22., -12.)
            .solid(0x8a5a48);
        p.mirrored(|p| p.pen(6., 5.).quad(11., 10., 16., 5.).stroke(1.8, INK).haze(18., 13., 8., 6., rgba(ROSE, 0.8)));
        p.ellipse(0., 16., 2.4, 3.).fill(0xd9607a);
    });
    let quilt = |p: &mut Painter| {
        p.pen(-182., -40.).cubic(-196., -130., -120., -128., -40., -136.).cubic(20., -142., 70., -140., 88., -122.);
        p.quad(108., -90., 100., -36.).close();
    };
    quilt(p);
    p.fill(ROSE).clip(|p| {
        for i in 0..28 {
            let (x, y) = (-196. + (i % 7) as f32 * 44., -148. + (i / 7) as f32 * 30.);
            let color = lighter(candy(i + i / 7 * 2), 0.3);
            p.rect(x, y, 44., 30.).fill(vertical(color, darker(color, 0.1))).stroke(1., gleam(0.6));
            if i % 2 == 0 { p.heart(x + 22., y + 15., 6.) } else { p.star(x + 22., y + 15., 7., 3.4, 5) }
                .fill(gleam(0.75));
        }
    });
    quilt(p);
    p.stroke(2.2, darker(ROSE, 0.6)).pen(72., -132.).quad(104., -104., 97., -44.).rod(20., CREAM);
    for (x, top) in [(-190., -124.), (190., -176.)] {
        p.slab(x - 8., top, 16., -top, 5., WOOD);
        p.circle(x, top - 7., 11.).plump(BRASS);
    }
}
