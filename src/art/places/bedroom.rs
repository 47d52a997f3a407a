//! A child's bedroom: dotted wallpaper, fairy lights, and someone asleep.

use super::set::WARM;
use super::things::{book_pile, grounded, mouse, yarn};
use super::{Place, Set};
use crate::art::paint::{Painter, ball, darker, lighter, rgb, rgba, scatter, vertical};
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
    for (area, subject) in [(Rect::new(448., 48., 42., 48.), 0), (Rect::new(504., 58., 38., 36.), 3)] {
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
    s.shelf(p, 198., -52., 156.);
    book_row(p, Rect::new(226., -96., 46., 44.), 4);
    s.put(p, Kind::Teddy, 198., -52., 0.9);
    toadstool(p, s, 150., -52., 0.8);
    for (x, y, size) in [(200., -226., 1.15), (-180., -44., 1.), (-30., -64., 0.7)] {
        p.cloud(x, y, size, WHITE, rgb(0xdcd8ff));
        p.face(x, y - 15. * size, 22. * size);
    }
    p.at(-166., -318., |p| mobile(p, s));
    for i in 0..12 {
        s.star(p, -20. + i as f32 * 26., -250. - 120. * scatter(i, 8), 3. + 3. * scatter(i, 9), 0xd8ffc8);
    }
}

/// Stars hung round a moon that is a lamp.
fn mobile(p: &mut Painter, s: &mut Set) {
    p.line(&[0., -700., 0., 60.]).stroke(1.4, INK).pen(-104., 18.).quad(0., -18., 104., 18.).rod(3.5, WOOD);
    for (x, y, color) in [(-100., 84., 0xffe9a0), (-56., 132., 0xffc0d4), (56., 108., 0xb4f0e0), (100., 62., 0xffe9a0)]
    {
        p.line(&[x, x * x / 600., x, y]).stroke(1., INK);
        s.star(p, x, y, 11., color);
    }
    p.glow(0., 78., 120., rgba(0xffdf9a, 0.5));
    p.circle(0., 78., 34.).stroke(2., 0xe8b060).fill(ball(0xfffdf0, 0xffd878)).face(0., 81., 38.);
    s.light(p, 0., 78., 230., 0xffe0a0);
    s.light(p, 0., 78., 120., 0xffd070);
}

/// A night light.
fn toadstool(p: &mut Painter, s: &mut Set, x: f32, y: f32, scale: f32) {
    p.placed(x, y, scale, 0., |p| {
        p.glow(0., -30., 100., rgba(WARM, 0.42));
        p.poly(&[-8., -30., 8., -30., 13., 0., -13., 0.]).rounded(5.).solid(CREAM).face(0., -13., 14.);
        p.pen(-27., -27.).cubic(-27., -62., 27., -62., 27., -27.).quad(0., -20., -27., -27.).plump(0xff7a70);
        for (x, y, radius) in [(-14., -35., 3.4), (1., -44., 4.2), (15., -33., 3.)] {
            p.circle(x, y, radius).fill(WHITE);
            s.spark(p, x, y, radius * scale, 0xffe6c0);
        }
        s.light(p, 0., -30., 220., WARM);
        s.light(p, 0., -30., 70., WARM);
    });
}

fn left(p: &mut Painter, s: &mut Set) {
    s.put_colored(p, Kind::Wardrobe, -196., 10., 1.2, 0xffd9b0);
    s.put_colored(p, Kind::Dresser, -64., 12., 0.95, 0xffc0c8);
    toadstool(p, s, -62., -79., 0.85);
    picture(p, Rect::new(-80., -242., 54., 64.), 4);
    yarn(p, -156., 56., ROSE);
    s.put(p, Kind::Trunk, -240., 80., 1.);
}

fn right(p: &mut Painter, s: &mut Set) {
    s.shelf(p, 110., -170., 150.);
    book_row(p, Rect::new(110., -210., 60., 40.), 9);
    s.shining(p, Kind::Lantern, 64., -170., 0.9);
    s.put(p, Kind::Plant, 44., 12., 1.15);
    s.put_colored(p, Kind::Armchair, 190., 26., 1.25, 0x8fd8c0);
    s.put(p, Kind::Teddy, 118., 40., 0.9);
    s.put(p, Kind::Ball, 270., 70., 0.85);
}

fn below(p: &mut Painter, s: &mut Set) {
    rug(p, Rect::new(-40., 250., 330., 96.), rgb(0x9fd8ff));
    s.put(p, Kind::Train, 190., 76., 0.9);
    book_pile(p, -215., 62., 3);
    mouse(p, -212., 23., -0.8);
    p.placed(-70., 252., 0.82, 0., bed);
    s.put_colored(p, Kind::Dresser, 152., 246., 0.8, 0xffd9b0);
    toadstool(p, s, 150., 169., 0.9);
    s.light(p, 10., 200., 260., 0x8a6448);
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
